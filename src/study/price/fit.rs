//! Fights in rounds, and after each one refits the forecast and the costs.

use super::balance::Balance;
use super::check::Checker;
use super::plan::{MOST_MATCHUPS, Plan, ROUNDS, SIZES, USUAL};
use super::proposal::{Proposal, with_margins};
use super::rivals::{REMEMBERED, Rivals};
use super::rough::Rough;
use super::setting::Setting;
use super::swings::{self, Swing};
use super::{rounding, wording};
use crate::dice::Seed;
use crate::engine::Merge;
use crate::error::Result;
use crate::runner::Score;
use crate::side::PerSide;
use crate::stats::balance::{Army, Costs, Forecast, Fought};
use crate::stats::{Estimate, student};
use crate::study::field::LAYOUT_SETS;
use crate::study::field::armies::{PriceList, gap};
use crate::study::sampling::Effort;

/// How unequal random armies may be, as a logarithm. Without any, the steepness could not be told.
const SPREAD: f64 = 0.2;
/// The first rounds fight only random armies. In the later ones, half of the match-ups are of good lists.
const RANDOM_ROUNDS: u64 = 2;
/// After a round the best lists are searched for so many times, with so many changes to a climb.
const SEARCHES: usize = 12;
pub const CHANGES: usize = 32;
/// After the last round, enough for the costs to answer only lists of the last forecast.
const LAST_SEARCHES: usize = REMEMBERED * 5 / 4;
/// So many of the costs that those pass through are tried, and so many searches apart.
const PROPOSALS: usize = 10;
const PROPOSALS_APART: usize = 4;
/// A size of army that the table has no room for is shrunk by this factor until it has.
const SHRINK: f64 = 0.9;

pub struct Fit {
    pub plan: Plan,
    pub costs: Costs<Estimate>,
    pub to_pay: Costs,
    /// The costs that suit random armies, before any list or order was heard.
    pub plain: Costs,
    pub forecast: Forecast,
    /// At half the usual size, at it, and at twice it.
    pub rivals: Vec<Rivals>,
    pub matchups: usize,
    /// The rounds in which good lists were fought.
    pub refits: u64,
    /// For each troop, its lowest cost and its highest in a part of the match-ups.
    pub swings: Vec<Option<[Swing; 2]>>,
    /// Of every round.
    pub total: Score,
}

impl Fit {
    /// `later` is about how many battles the study will fight after this.
    pub fn run(setting: Setting, later: u64, seed: Seed) -> Result<Self> {
        let Setting { plan, job, .. } = setting;
        let each = plan.scaled(Proposal::battles(setting.pool.own.factions.len()));
        let later = later + (proposals(setting) * each) as u64;
        job.runner.expect(ROUNDS * plan.round_battles() + later);
        let rough = Rough::run(setting, seed.child(0))?;
        let costs = rough.worth.costs();
        check_reach(setting, &costs)?;
        let mut fitting = Fitting {
            setting,
            seed: seed.child(1),
            rounds: 0,
            rivals: sizes(setting, &costs)?.map(Rivals::new).into(),
            costs,
            earlier_costs: Vec::new(),
            forecast: Forecast::new(rough.worth),
            random: Vec::new(),
            good: Vec::new(),
            total: rough.total,
        };
        // From here on, an interruption leaves enough to report, if only from the last rough round.
        if fitting.fight_rounds(ROUNDS, later).is_err() && fitting.random.is_empty() {
            fitting.random = rough.fought;
        }
        let mut margins = fitting.settle();
        while let Effort::Precision(wanted) = plan.effort
            && let widest = widest_margin(&with_margins(&fitting.costs, &margins).troops)
            && let rounds @ 1.. = fitting.rounds_for(widest / wanted)
            && fitting.fight_rounds(rounds, later).is_ok()
        {
            margins = fitting.settle();
        }
        let proposal = fitting.propose(&margins);
        Ok(fitting.finish(proposal))
    }

    /// The size of the middle armies.
    pub fn points(&self) -> f64 {
        self.rivals[USUAL].points
    }
}

/// As a share of its cost.
pub fn widest_margin(costs: &[Estimate]) -> f64 {
    let margins = costs.iter().map(|cost| cost.margin() / cost.value);
    margins.fold(0.0, f64::max)
}

/// How many proposals are tried. One faction has no others to be even with.
fn proposals(setting: Setting) -> usize {
    match setting.pool.own.factions.len() {
        0 | 1 => 0,
        _ => setting.plan.scaled(PROPOSALS),
    }
}

/// Fails if some troop is so strong or so weak that no army that the table holds could be its match.
fn check_reach(setting: Setting, costs: &Costs) -> Result<()> {
    let room = setting.pool.own.room;
    let reach = libm::log(1.1 * room as f64);
    let is_alone = |&troop: &usize| {
        let mut others = costs
            .troops
            .iter()
            .enumerate()
            .filter(|&(at, _)| at != troop);
        others.all(|(_, &cost)| gap(cost, costs.troops[troop]) > reach)
    };
    match setting.pool.priced().find(is_alone) {
        Some(troop) => Err(wording::out_of_reach(
            &setting.field.troops[troop].title,
            room,
        )),
        None => Ok(()),
    }
}

/// The three sizes of army, or less where the table has no room for a list of so many points.
fn sizes(setting: Setting, costs: &Costs) -> Result<[f64; 3]> {
    let limits = &setting.pool.own;
    let prices = PriceList { costs, limits };
    if let Some(asked) = setting.plan.points {
        prices.check_room(asked)?;
    }
    let fitting = |mut points: f64| {
        while prices.check_room(points).is_err() {
            points = rounding::to_step(points * SHRINK, f64::floor);
        }
        points
    };
    let mut listed = costs.clone();
    for (cost, fixed) in listed.troops.iter_mut().zip(&setting.scale.fixed) {
        *cost = fixed.unwrap_or(*cost);
    }
    let standard = rounding::to_step(setting.field.usual_points(&listed), f64::round);
    let usual = fitting(setting.plan.points.unwrap_or(standard));
    Ok(SIZES.map(|size| fitting(size * usual)))
}

struct Fitting<'a> {
    setting: Setting<'a>,
    seed: Seed,
    rounds: u64,
    forecast: Forecast,
    /// In points, and in order.
    costs: Costs,
    /// Those at which the latest lists were searched for, the last one last.
    earlier_costs: Vec<Costs>,
    rivals: Vec<Rivals>,
    /// The match-ups of random armies, and those of good lists.
    random: Vec<Fought>,
    good: Vec<Fought>,
    total: Score,
}

impl Fitting<'_> {
    fn fight_rounds(&mut self, rounds: u64, later: u64) -> Result<()> {
        let Setting { plan, job, .. } = self.setting;
        let to_come = rounds * plan.round_battles() + later;
        job.runner.expect(self.total.battles() + to_come);
        for _ in 0..rounds {
            if self.rounds >= RANDOM_ROUNDS {
                self.answer_lists(plan.searched(SEARCHES));
            }
            self.fight_round()?;
        }
        Ok(())
    }

    fn fight_round(&mut self) -> Result<()> {
        let Setting {
            field, pool, plan, ..
        } = self.setting;
        let seed = self.seed.child(self.rounds);
        let good = self.good_matchups(plan.matchups / 2, seed.child(0));
        let count = plan.matchups - good.len();
        let worth = self.forecast.worth.costs();
        let points = self.rivals[USUAL].points;
        let mut matchups = pool.matchups(field, &worth, points, SPREAD, count, seed.child(1));
        matchups.extend(good);
        let mut fought = self.setting.fight(matchups, seed.child(2), plan.battles)?;
        fought.iter().for_each(|one| self.total.merge(&one.score));
        self.good.extend(fought.split_off(count));
        self.random.extend(fought);
        self.rounds += 1;
        self.forecast.worth = self.setting.refit(&self.forecast.worth, &self.random);
        self.forecast = self.refit(|_| true);
        Ok(())
    }

    /// There are none until lists have been searched for.
    fn good_matchups(&self, count: usize, seed: Seed) -> Vec<PerSide<Army>> {
        let prices = PriceList {
            costs: &self.costs,
            limits: &self.setting.pool.own,
        };
        let mut dice = seed.dice();
        let sizes = [1, 0, 1, 2, 0].into_iter().cycle().take(count);
        let matchups = sizes.filter_map(|size| self.rivals[size].matchup(prices, &mut dice));
        let mut matchups = Vec::from_iter(matchups);
        // So that a match-up's number goes on telling its layouts.
        matchups.truncate(matchups.len() - matchups.len() % LAYOUT_SETS);
        matchups
    }

    /// The forecast from the match-ups whose numbers are `wanted`.
    fn refit(&self, wanted: impl Fn(usize) -> bool) -> Forecast {
        let fought = self.random.iter().enumerate();
        let fought = fought.chain(self.good.iter().enumerate());
        let fought = fought.filter(|&(at, _)| wanted(at)).map(|(_, one)| one);
        self.forecast.fit(fought, self.setting.plan.information())
    }

    /// By turns, so many `times`, searches for the best lists and moves the costs to answer them.
    fn answer_lists(&mut self, times: usize) {
        let Setting {
            pool,
            scale,
            plan,
            job,
            ..
        } = self.setting;
        let balance = Balance::new(pool, scale, &self.forecast, &self.random);
        if self.good.is_empty() {
            self.costs = scale.ranked(&balance.plain);
        }
        let mut dice = self.seed.child(self.rounds).child(3).dice();
        for size in &mut self.rivals {
            let costs = &self.costs;
            let limits = &pool.own;
            size.redraw(PriceList { costs, limits }, &mut dice);
        }
        let mut solved = balance.solve(&self.rivals, &balance.plain);
        self.earlier_costs.clear();
        for _ in (0..times).take_while(|_| !job.runner.interrupted()) {
            let costs = scale.ranked(&solved);
            balance.search(&mut self.rivals, &costs, plan.searched(CHANGES), &mut dice);
            solved = balance.solve(&self.rivals, &solved);
            self.earlier_costs.push(costs);
        }
        self.costs = scale.ranked(&solved);
    }

    /// Answers the lists of the last forecast, and gives each cost's margin. That is the jackknife's,
    /// from refits that each leave out the match-ups of one set of layouts.
    fn settle(&mut self) -> Costs {
        self.answer_lists(self.setting.plan.searched(LAST_SEARCHES));
        let Setting { pool, scale, .. } = self.setting;
        let without = |set: usize| {
            let forecast = self.refit(|number| number % LAYOUT_SETS != set);
            let balance = Balance::new(pool, scale, &forecast, &self.random);
            let costs = scale.ranked(&balance.solve(&self.rivals, &balance.plain));
            Vec::from_iter(costs.values())
        };
        let refits = Vec::from_iter((0..LAYOUT_SETS).map(without));
        let margin = |at: usize| {
            let mean = student(refits.iter().map(|costs| costs[at]));
            // Each refit shares all but one set with the others, so they differ this much less
            // than fits to the sets alone would.
            mean.map_or(0.0, Estimate::margin) * (LAYOUT_SETS - 1) as f64
        };
        self.costs.refilled((0..refits[0].len()).map(margin))
    }

    /// How many more rounds should bring down a margin that is so many `times` too wide.
    fn rounds_for(&self, times: f64) -> u64 {
        if times <= 1.0 {
            return 0;
        }
        let growth = (1.1 * times * times).clamp(1.25, 8.0);
        let most = (MOST_MATCHUPS / self.setting.plan.matchups) as u64;
        let all = ((self.rounds as f64 * growth).ceil() as u64).min(most);
        all.saturating_sub(self.rounds)
    }

    /// One step of a cost can let another list in, and move a faction by ten wins in a hundred. So
    /// several of the last costs are rounded and tried, and those that prove most even are kept.
    fn propose(&mut self, margins: &Costs) -> Proposal {
        let setting @ Setting { pool, scale, .. } = self.setting;
        let balance = Balance::new(pool, scale, &self.forecast, &self.random);
        let proposal = |costs| Proposal::new(setting, &balance, &self.rivals, costs, margins);
        let seed = self.seed.child(self.rounds).child(4);
        let mut checker = Checker::new(setting, &self.forecast, seed);
        let latest = self.earlier_costs.iter().rev().step_by(PROPOSALS_APART);
        let tried = latest.take(proposals(setting)).map_while(|costs| {
            let proposal = proposal(costs);
            let unevenness = proposal.unevenness(&mut checker, &self.rivals).ok()?;
            Some((unevenness, proposal))
        });
        let best = tried.min_by(|a, b| a.0.total_cmp(&b.0));
        self.total.merge(&checker.total);
        best.map_or_else(|| proposal(&self.costs), |(_, best)| best)
    }

    fn finish(self, Proposal { costs, to_pay }: Proposal) -> Fit {
        let Setting {
            pool, scale, plan, ..
        } = self.setting;
        let balance = Balance::new(pool, scale, &self.forecast, &self.random);
        Fit {
            plan,
            to_pay,
            costs,
            plain: scale.in_points(&balance.plain),
            matchups: self.random.len() + self.good.len(),
            refits: self.rounds.saturating_sub(RANDOM_ROUNDS),
            swings: swings::find(
                self.setting,
                &self.forecast.worth,
                &self.random,
                &self.costs,
            ),
            total: self.total,
            forecast: self.forecast,
            rivals: self.rivals,
        }
    }
}
