//! Fights armies near balance, and refits the costs until they settle.

use super::list::Scale;
use super::trial::Trial;
use crate::dice::Seed;
use crate::engine::Merge;
use crate::error::Result;
use crate::runner::Score;
use crate::stats::balance::{CostModel, Fought, percentile_intervals, replicates};
use crate::stats::{Estimate, student};
use crate::study::Job;
use crate::study::field::armies::{PriceList, gap};
use crate::study::field::{Field, LayoutScores};
use crate::study::sampling::{Effort, USUAL_GAIN};

/// Counted battles for each troop. Where battles are adjusted, this and the lengths of match-ups
/// below are divided by [`Plan::gain`].
const USUAL_BATTLES: u64 = 200_000;
pub const FEWEST_BATTLES: u64 = 6_144;
/// Most of a match-up's error is in which armies met, so many short ones beat a few long ones.
const SHORTEST_MATCHUP: u64 = 128;
const USUAL_MATCHUPS: u64 = 1000;
/// Of all troops together. It bounds the memory and the time of the bootstrap.
const MOST_MATCHUPS: usize = 120_000;
/// The armies' sizes, as multiples of the usual one.
pub const SIZES: [f64; 3] = [0.5, 1.0, 2.0];

/// The rough rounds only find the neighbourhood, and their battles are then thrown away.
const MOST_ROUGH_ROUNDS: u64 = 12;
const ROUGH: Round = Round {
    matchups: 24,
    battles: 64,
    spread: 0.5,
};
const FINE_ROUNDS: u64 = 3;
const FINE_SPREAD: f64 = 0.25;
/// Costs have settled when a round moves none by more than this, as a logarithm.
const SETTLED: f64 = 0.15;
/// A fit to lopsided fights overshoots, so a rough round moves a cost by at most this factor.
const LONGEST_MOVE: f64 = 3.0;
/// About what the games give. It is only where the search starts.
const STEEPNESS: f64 = 4.0;

/// How much to fight.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// For each troop, in the fine rounds.
    pub battles: u64,
    pub effort: Effort,
    /// How many counted battles each of them is taken to be worth.
    pub gain: u64,
    points: Option<f64>,
    fine: Round,
}

#[derive(Clone, Copy, Debug)]
struct Round {
    /// For each troop.
    matchups: u64,
    battles: u64,
    /// How unequal the armies may be, as a logarithm. Without any, the steepness could not be told.
    spread: f64,
}

impl Plan {
    pub fn new(field: &Field, job: &Job, points: Option<f64>) -> Self {
        let gain = if job.adjusts() { USUAL_GAIN } else { 1 };
        let effort = job.effort.unwrap_or(Effort::Battles(USUAL_BATTLES / gain));
        let battles = match effort {
            Effort::Battles(battles) => battles.max(FEWEST_BATTLES),
            Effort::Precision(_) => 2 * FEWEST_BATTLES,
        };
        let each = field.whole_rounds((battles / USUAL_MATCHUPS).max(SHORTEST_MATCHUP / gain));
        let matchups = (battles / each).max(FEWEST_BATTLES / SHORTEST_MATCHUP);
        let fine = Round {
            matchups: matchups.div_ceil(FINE_ROUNDS),
            battles: each,
            spread: FINE_SPREAD,
        };
        Self {
            battles: FINE_ROUNDS * fine.matchups * each,
            effort,
            gain,
            points,
            fine,
        }
    }

    /// The size of the middle armies at these costs.
    pub fn points(self, field: &Field, costs: &[f64]) -> f64 {
        self.points.unwrap_or_else(|| field.usual_points(costs))
    }
}

pub struct Fit {
    /// As it was carried out.
    pub plan: Plan,
    /// The intervals cover the choice of armies, the dice and the choice of layouts.
    pub costs: Vec<Estimate>,
    /// The costs before better troops were raised to the level of worse ones.
    pub as_played: Vec<f64>,
    pub steepness: f64,
    /// The widest relative margin on these layouts, which is what a precision is held against.
    pub margin: f64,
    /// The troops whose costs were still moving in the last round.
    pub unsettled: Vec<usize>,
    pub matchups: usize,
    /// Of every round.
    pub total: Score,
}

impl Fit {
    /// What the fit predicts for an army with `ratio` times its enemy's points.
    pub fn score_with(&self, ratio: f64) -> f64 {
        1.0 / (1.0 + ratio.powf(-self.steepness))
    }

    pub fn run(field: &Field, scale: &Scale, plan: Plan, job: &Job, seed: Seed) -> Result<Self> {
        let costs = scale.in_points(&field.naive_costs());
        let mut search = Search {
            field,
            scale,
            plan,
            job,
            seed,
            rounds: 0,
            drawn_at: costs.clone(),
            model: CostModel {
                costs,
                steepness: STEEPNESS,
            },
            fought: Vec::new(),
            by_layout: Vec::new(),
            total: Score::default(),
        };
        let rough = search.find_neighbourhood()?;
        // From here on, an interruption leaves enough to report, if only from the last rough round.
        let fine = (0..FINE_ROUNDS).try_for_each(|_| search.fine_round(plan.fine));
        if fine.is_err() && search.fought.is_empty() {
            search.refit(rough);
        }
        let mut costs = search.bootstrap();
        while let Some(round) = search.round_for_precision(widest_margin(&costs))
            && search.fine_round(round).is_ok()
        {
            costs = search.bootstrap();
        }
        Ok(search.finish(&costs))
    }
}

/// As a share of its cost.
pub fn widest_margin(costs: &[Estimate]) -> f64 {
    let margins = costs.iter().map(|cost| cost.margin() / cost.value);
    margins.fold(0.0, f64::max)
}

struct Search<'a> {
    field: &'a Field,
    scale: &'a Scale,
    plan: Plan,
    job: &'a Job<'a>,
    seed: Seed,
    rounds: u64,
    model: CostModel,
    /// The costs at which the last round's armies were bought.
    drawn_at: Vec<f64>,
    /// The match-ups of the fine rounds.
    fought: Vec<Fought>,
    by_layout: Vec<LayoutScores>,
    total: Score,
}

impl Search<'_> {
    /// Gives the battles of the last round.
    fn find_neighbourhood(&mut self) -> Result<(Vec<Fought>, Vec<LayoutScores>)> {
        let field = self.field.on_few_layouts();
        let round = Round {
            battles: ROUGH.battles / self.plan.gain,
            ..ROUGH
        };
        loop {
            let (fought, by_layout) = self.fight(&field, round)?;
            let fitted = self.scale.in_points(&self.model.fit(&fought).costs);
            for (cost, fitted) in self.model.costs.iter_mut().zip(fitted) {
                *cost = fitted.clamp(*cost / LONGEST_MOVE, *cost * LONGEST_MOVE);
            }
            if self.unsettled().is_empty() || self.rounds == MOST_ROUGH_ROUNDS {
                return Ok((fought, by_layout));
            }
        }
    }

    fn fine_round(&mut self, round: Round) -> Result<()> {
        self.fight(self.field, round)
            .map(|fought| self.refit(fought))
    }

    fn refit(&mut self, (fought, by_layout): (Vec<Fought>, Vec<LayoutScores>)) {
        self.fought.extend(fought);
        self.by_layout.extend(by_layout);
        self.model = self.model.fit(&self.fought);
        self.model.costs = self.scale.in_points(&self.model.costs);
    }

    /// Buys armies at the present costs, each troop in turn and each size in turn, and fights them.
    fn fight(&mut self, field: &Field, round: Round) -> Result<(Vec<Fought>, Vec<LayoutScores>)> {
        self.expect();
        self.rounds += 1;
        let (seed, costs) = (self.seed.child(self.rounds), &self.model.costs);
        let (points, room) = (self.plan.points(field, costs), field.room);
        let mut dice = seed.child(0).dice();
        let sizes = SIZES.iter().cycle().take(round.matchups as usize);
        let armies: Vec<_> = sizes
            .flat_map(|size| (0..costs.len()).map(move |troop| (troop, size * points)))
            .map(|(troop, points)| {
                PriceList { costs, room }.near_balance(troop, points, round.spread, &mut dice)
            })
            .collect();
        let results = field.fight(self.job, &armies, seed.child(1), round.battles)?;
        self.drawn_at = costs.clone();
        let fought: Vec<_> = (armies.into_iter().zip(&results))
            .map(|(armies, results)| Fought {
                armies,
                score: results.total(),
            })
            .collect();
        fought.iter().for_each(|one| self.total.merge(&one.score));
        Ok((fought, results))
    }

    fn expect(&self) {
        let fine: u64 = self.fought.iter().map(|one| one.score.battles()).sum();
        let rough = self.total.battles() - fine;
        let all_fine = self.plan.battles * self.field.troops.len() as u64;
        self.job
            .runner
            .expect(rough + all_fine + Trial::battles(self.field, self.plan));
    }

    fn unsettled(&self) -> Vec<usize> {
        let moved = |&troop: &usize| gap(self.model.costs[troop], self.drawn_at[troop]) > SETTLED;
        (0..self.drawn_at.len()).filter(moved).collect()
    }

    /// The round that should bring `margin` down to the precision asked for, if one is due.
    fn round_for_precision(&mut self, margin: f64) -> Option<Round> {
        let Effort::Precision(wanted) = self.plan.effort else {
            return None;
        };
        let troops = self.field.troops.len();
        let growth = (1.1 * (margin / wanted).powi(2)).clamp(1.25, 8.0);
        let all = ((self.fought.len() as f64 * growth) as usize).min(MOST_MATCHUPS);
        let matchups = (all.saturating_sub(self.fought.len()) / troops) as u64;
        (margin > wanted && matchups > 0).then(|| {
            self.plan.battles += matchups * self.plan.fine.battles;
            Round {
                matchups,
                ..self.plan.fine
            }
        })
    }

    fn bootstrap(&self) -> Vec<Estimate> {
        let refit = |n| {
            self.model
                .refit_resampled(&self.fought, self.seed.child(0).child(n))
        };
        let replicates: Vec<_> = replicates(|| self.job.runner.interrupted())
            .map(|n| self.scale.ranked(&refit(n).costs))
            .collect();
        percentile_intervals(&self.scale.ranked(&self.model.costs), &replicates)
    }

    /// For each layout, the costs fitted to its battles alone.
    fn costs_by_layout(&self) -> Vec<Vec<f64>> {
        let mut fought = self.fought.clone();
        let fit = |layout: usize| {
            for (one, results) in fought.iter_mut().zip(&self.by_layout) {
                one.score = results.0[layout];
            }
            self.scale.ranked(&self.model.fit(&fought).costs)
        };
        (0..self.by_layout[0].0.len()).map(fit).collect()
    }

    /// Widens the bootstrap's intervals by Student's over the layouts. Both hold the error of the
    /// dice, so the sum errs on the wide side.
    fn finish(self, on_these_layouts: &[Estimate]) -> Fit {
        let by_layout = self.costs_by_layout();
        let widen = |(troop, cost): (usize, &Estimate)| {
            let logs = by_layout
                .iter()
                .map(|costs| (costs[troop] / cost.value).ln());
            let layouts = student(logs).map_or(0.0, Estimate::margin);
            let factor = |end: f64| gap(end, cost.value).hypot(layouts).exp();
            Estimate {
                value: cost.value,
                low: cost.value / factor(cost.low),
                high: cost.value * factor(cost.high),
            }
        };
        Fit {
            plan: self.plan,
            costs: on_these_layouts.iter().enumerate().map(widen).collect(),
            steepness: self.model.steepness,
            margin: widest_margin(on_these_layouts),
            unsettled: self.unsettled(),
            matchups: self.fought.len(),
            total: self.total,
            as_played: self.model.costs,
        }
    }
}
