//! Fights armies near balance, and refits the costs until they settle.

use super::exploits::{self, Exploit};
use super::list::Scale;
use super::plan::{FINE_ROUNDS, Plan, Round, SIZES, turns};
use super::swings::{self, Swing};
use super::trial::Trial;
use crate::dice::Seed;
use crate::engine::Merge;
use crate::error::Result;
use crate::runner::Score;
use crate::stats::balance::{CostModel, Costs, Fought, percentile_intervals, replicates};
use crate::stats::{Estimate, student};
use crate::study::Job;
use crate::study::field::armies::{Faction, Limits, PriceList, gap};
use crate::study::field::{Field, LayoutScores};
use crate::study::sampling::Effort;

/// Of all troops together. It bounds the memory and the time of the bootstrap.
const MOST_MATCHUPS: usize = 120_000;
/// The rough rounds only find the neighbourhood, and their battles are then thrown away.
const MOST_ROUGH_ROUNDS: u64 = 12;
const ROUGH: Round = Round {
    matchups: 24,
    battles: 64,
    spread: 0.5,
};
/// The usual size matters most. An odd number of them, so that each meets the standard in turn.
const FITTED_SIZES: [f64; 5] = [SIZES[1], SIZES[0], SIZES[1], SIZES[2], SIZES[1]];
/// Costs have settled when a round moves none by more than this, as a logarithm.
const SETTLED: f64 = 0.15;
/// A fit to lopsided fights overshoots, so a rough round moves a cost by at most this factor.
const LONGEST_MOVE: f64 = 3.0;
/// About what the games give. It is only where the search starts.
const STEEPNESS: f64 = 4.0;
/// It takes this many built-in troops to be a standard for the others.
const FEWEST_STANDARD: usize = 3;

pub struct Fit {
    /// As it was carried out.
    pub plan: Plan,
    /// The intervals cover the choice of armies, the dice and the choice of layouts.
    pub costs: Costs<Estimate>,
    /// The costs before better troops and options were raised to the level of worse ones.
    pub as_played: Costs,
    pub steepness: f64,
    /// The widest relative margin on these layouts, which is what a precision is held against.
    pub margin: f64,
    /// The troops whose costs were still moving in the last round.
    pub unsettled: Vec<usize>,
    pub matchups: usize,
    /// Whether half of the match-ups were against built-in troops alone.
    pub has_standard: bool,
    /// For each troop, its lowest cost and its highest in a part of the match-ups.
    pub swings: Vec<Option<[Swing; 2]>>,
    /// `None` if the study was interrupted.
    pub exploit: Option<Exploit>,
    /// Of every round.
    pub total: Score,
}

impl Fit {
    /// What the fit predicts for an army with `ratio` times its enemy's points.
    pub fn score_with(&self, ratio: f64) -> f64 {
        1.0 / (1.0 + libm::pow(ratio, -self.steepness))
    }

    pub fn run(field: &Field, scale: &Scale, plan: Plan, job: &Job, seed: Seed) -> Result<Self> {
        let mut fitting = Fitting::settled(field, scale, plan, job, seed)?;
        if let Effort::Precision(wanted) = plan.effort {
            while let Some(round) = fitting.round_for_precision(wanted)
                && fitting.fine_round(round).is_ok()
            {}
        }
        let (unsettled, before) = (fitting.unsettled(), scale.ranked(&fitting.model.costs));
        let exploit = exploits::resist(&mut fitting);
        Ok(fitting.finish(&before, unsettled, exploit))
    }

    /// The costs alone, and the battles that they took.
    pub fn rough(
        field: &Field,
        scale: &Scale,
        plan: Plan,
        job: &Job,
        seed: Seed,
    ) -> Result<(Costs, Score)> {
        Fitting::settled(field, scale, plan, job, seed)
            .map(|fitting| (fitting.model.costs, fitting.total))
    }
}

/// As a share of its cost.
pub fn widest_margin(costs: &[Estimate]) -> f64 {
    let margins = costs.iter().map(|cost| cost.margin() / cost.value);
    margins.fold(0.0, f64::max)
}

pub(super) struct Fitting<'a> {
    pub field: &'a Field,
    pub limits: Limits,
    pub scale: &'a Scale,
    pub plan: Plan,
    pub job: &'a Job<'a>,
    /// The built-in troops, if there are others. Meeting them half the time keeps a troop's cost
    /// from moving much when the rest of the roster changes.
    standard: Option<Faction>,
    seed: Seed,
    rounds: u64,
    pub model: CostModel,
    /// The costs at which the last round's armies were bought.
    drawn_at: Vec<f64>,
    /// The match-ups of the fine rounds, and then those of strong lists.
    pub fought: Vec<Fought>,
    pub by_layout: Vec<LayoutScores>,
    pub total: Score,
}

impl<'a> Fitting<'a> {
    fn settled(
        field: &'a Field,
        scale: &'a Scale,
        plan: Plan,
        job: &'a Job,
        seed: Seed,
    ) -> Result<Self> {
        let (costs, limits) = (
            scale.in_points(&field.naive_costs()),
            field.limits(|_| true),
        );
        let printed = limits.factions.iter().map(|faction| {
            let troops = faction
                .troops
                .iter()
                .copied()
                .filter(|&troop| field.troops[troop].printed);
            Faction {
                name: None,
                troops: troops.collect(),
            }
        });
        let standard = printed.max_by_key(|faction| faction.troops.len());
        let mut fitting = Self {
            field,
            standard: standard.filter(|faction| {
                (FEWEST_STANDARD..field.troops.len()).contains(&faction.troops.len())
            }),
            limits,
            scale,
            plan,
            job,
            seed,
            rounds: 0,
            drawn_at: costs.troops.clone(),
            model: CostModel {
                costs,
                steepness: STEEPNESS,
            },
            fought: Vec::new(),
            by_layout: Vec::new(),
            total: Score::default(),
        };
        let rough = fitting.find_neighbourhood()?;
        // From here on, an interruption leaves enough to report, if only from the last rough round.
        let fine = (0..FINE_ROUNDS).try_for_each(|_| fitting.fine_round(plan.fine));
        if fine.is_err() && fitting.fought.is_empty() {
            fitting.refit(rough);
        }
        Ok(fitting)
    }

    pub fn fresh_seed(&mut self) -> Seed {
        self.rounds += 1;
        self.seed.child(self.rounds)
    }

    /// Gives the battles of the last round.
    fn find_neighbourhood(&mut self) -> Result<(Vec<Fought>, Vec<LayoutScores>)> {
        let field = self.field.on_few_layouts();
        let round = Round {
            battles: ROUGH.battles / self.plan.gain,
            ..ROUGH
        };
        loop {
            let (fought, by_layout) = self.fight(&field, round)?;
            let (fitted, costs) = (
                self.scale.in_points(&self.model.fit(&fought).costs),
                &mut self.model.costs,
            );
            let towards = |from: f64, to: f64| to.clamp(from / LONGEST_MOVE, from * LONGEST_MOVE);
            for troop in 0..costs.troops.len() {
                let (old, new) = (costs.troops[troop], fitted.troops[troop]);
                costs.troops[troop] = towards(old, new);
                for (option, fitted) in costs.options[troop].iter_mut().zip(&fitted.options[troop])
                {
                    *option = towards(old, new)
                        * (towards(1.0 + *option / old, 1.0 + fitted / new) - 1.0);
                }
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

    pub fn refit(&mut self, (fought, by_layout): (Vec<Fought>, Vec<LayoutScores>)) {
        self.fought.extend(fought);
        self.by_layout.extend(by_layout);
        self.model = self.model.fit(&self.fought);
        self.model.costs = self.scale.in_points(&self.model.costs);
    }

    /// Buys armies at the present costs, each troop in turn and each size in turn, and fights them.
    fn fight(&mut self, field: &Field, round: Round) -> Result<(Vec<Fought>, Vec<LayoutScores>)> {
        self.expect();
        let (seed, costs, turns) = (self.fresh_seed(), &self.model.costs, turns(field));
        let (prices, points) = (
            PriceList {
                costs,
                limits: &self.limits,
            },
            self.plan.points(field, costs),
        );
        let mut dice = seed.child(0).dice();
        let sizes = (0..round.matchups).zip(FITTED_SIZES.iter().cycle());
        let armies: Vec<_> = sizes
            .flat_map(|(number, size)| {
                turns
                    .iter()
                    .map(move |&troop| (number, troop, size * points))
            })
            .map(|(number, troop, points)| {
                let rivals = self.standard.as_ref().filter(|_| number % 2 == 0);
                prices.near_balance(troop, rivals, points, round.spread, &mut dice)
            })
            .collect();
        let results = field.fight(self.job, &armies, seed.child(1), round.battles)?;
        self.drawn_at = costs.troops.clone();
        let fought = armies.into_iter().zip(&results);
        let fought =
            Vec::from_iter(fought.map(|(armies, results)| Fought::new(armies, results.total())));
        fought.iter().for_each(|one| self.total.merge(&one.score));
        Ok((fought, results))
    }

    /// Tells the progress display of the rounds to come, one more search for lists, and the trial.
    pub fn expect(&self) {
        let fine: u64 = self.fought.iter().map(|one| one.score.battles()).sum();
        let to_come = self.plan.all_battles(self.field).saturating_sub(fine);
        let rest = exploits::battles(self.field, self.plan) + Trial::battles(self.field, self.plan);
        self.job
            .runner
            .expect(self.total.battles() + to_come + rest);
    }

    fn unsettled(&self) -> Vec<usize> {
        let moved =
            |&troop: &usize| gap(self.model.costs.troops[troop], self.drawn_at[troop]) > SETTLED;
        (0..self.drawn_at.len()).filter(moved).collect()
    }

    /// The round that should bring the widest margin down to what is `wanted`, if one is due.
    fn round_for_precision(&mut self, wanted: f64) -> Option<Round> {
        let margin = widest_margin(&self.bootstrap().troops);
        let growth = (1.1 * (margin / wanted).powi(2)).clamp(1.25, 8.0);
        let all = ((self.fought.len() as f64 * growth) as usize).min(MOST_MATCHUPS);
        let matchups = (all.saturating_sub(self.fought.len()) / turns(self.field).len()) as u64;
        (margin > wanted && matchups > 0).then(|| {
            self.plan.battles += matchups * self.plan.fine.battles;
            Round {
                matchups,
                ..self.plan.fine
            }
        })
    }

    fn ranked(&self, model: &CostModel) -> Vec<f64> {
        self.scale.ranked(&model.costs).values().collect()
    }

    fn bootstrap(&self) -> Costs<Estimate> {
        let refit = |n| {
            self.model
                .refit_resampled(&self.fought, self.seed.child(0).child(n))
        };
        let replicates = Vec::from_iter(
            replicates(|| self.job.runner.interrupted()).map(|n| self.ranked(&refit(n))),
        );
        self.model
            .costs
            .refilled(percentile_intervals(&self.ranked(&self.model), &replicates))
    }

    /// For each layout, the costs fitted to its battles alone.
    fn costs_by_layout(&self) -> Vec<Vec<f64>> {
        let (mut fought, weights) = (self.fought.clone(), vec![1.0; self.fought.len()]);
        let fit = |layout: usize| {
            for (one, results) in fought.iter_mut().zip(&self.by_layout) {
                one.score = results.0[layout];
            }
            self.ranked(&self.model.refit(&fought, &weights))
        };
        (0..self.by_layout[0].0.len()).map(fit).collect()
    }

    /// Widens the bootstrap's intervals by Student's over the layouts. Both hold the error of the
    /// dice, so the sum errs on the wide side. Another search would have found other strong lists,
    /// so half of how far they moved a cost from what it was `before` is added too.
    fn finish(self, before: &Costs, unsettled: Vec<usize>, exploit: Option<Exploit>) -> Fit {
        let (here, by_layout) = (self.bootstrap(), self.costs_by_layout());
        let widen = |(at, (cost, before)): (usize, (Estimate, f64))| {
            // An option may cost nothing or less, and so has no logarithm.
            let is_troop = at < here.troops.len();
            let scale = |cost: f64| if is_troop { libm::log(cost) } else { cost };
            let off = |other: f64| scale(other) - scale(cost.value);
            let layouts =
                student(by_layout.iter().map(|costs| off(costs[at]))).map_or(0.0, Estimate::margin);
            let [down, up] = [cost.low, cost.high]
                .map(|end| libm::hypot(libm::hypot(off(end), layouts), off(before) / 2.0));
            let end = |off: f64| {
                if is_troop {
                    cost.value * libm::exp(off)
                } else {
                    cost.value + off
                }
            };
            Estimate {
                low: end(-down),
                high: end(up),
                ..cost
            }
        };
        Fit {
            plan: self.plan,
            costs: here.refilled(here.values().zip(before.values()).enumerate().map(widen)),
            steepness: self.model.steepness,
            margin: widest_margin(&here.troops),
            unsettled,
            matchups: self.fought.len(),
            has_standard: self.standard.is_some(),
            swings: swings::find(&self),
            exploit,
            total: self.total,
            as_played: self.model.costs,
        }
    }
}
