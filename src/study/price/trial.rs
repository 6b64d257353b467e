//! Tries the rounded prices, and the naive ones, on armies, dice and layouts that the fit never saw.

use super::plan::{Plan, SIZES};
use crate::dice::{Dice, Seed};
use crate::engine::total;
use crate::error::Result;
use crate::runner::Score;
use crate::side::{PerSide, Side};
use crate::stats::balance::{Army, Costs, Duels, Fought};
use crate::stats::{Estimate, student, wilson};
use crate::study::Job;
use crate::study::estimates::share_won;
use crate::study::field::armies::PriceList;
use crate::study::field::round_robin::RoundRobin;
use crate::study::field::{Field, LayoutScores};

/// A fight is close if its score is within this of 50%.
pub const CLOSE: f64 = 0.1;
/// The worst match-up of each test is fought again for this many times as long.
const CONFIRMATION: u64 = 4;
/// With fewer battles, a match-up that is at all uneven would have too few losses to be adjusted.
const SHORTEST_TEST: u64 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prices {
    Fitted,
    Naive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Armies {
    Mixed,
    SingleTroop,
}

/// One price list, tried on one kind of army.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setting {
    pub prices: Prices,
    pub armies: Armies,
    pub points: f64,
}

pub struct Test {
    pub setting: Setting,
    /// Never empty.
    pub fought: Vec<Fought>,
    /// The most lopsided match-up, winner first. The worst of many is flattered by its dice, so
    /// this is its score on fresh ones.
    pub worst: Fought,
}

impl Test {
    fn confirm(&mut self, score: Score) {
        self.worst.score = score;
        if self.worst_score().value < 0.5 {
            self.worst.armies.0.reverse();
            self.worst.score = score.reversed();
        }
    }

    pub fn worst_score(&self) -> Estimate {
        score(&self.worst)
    }

    /// The mean distance from 50%.
    pub fn distance(&self) -> Estimate {
        let mean = student(self.fought.iter().map(distance));
        let only = || self.worst_score().map(|score| score - 0.5);
        mean.unwrap_or_else(only).clamp(0.0, 0.5)
    }

    /// The share of match-ups that are at most `limit` from 50%.
    pub fn within(&self, limit: f64) -> Estimate {
        let close = self.fought.iter().filter(|one| distance(one) <= limit);
        wilson(close.count() as u64, self.fought.len() as u64)
    }
}

/// The first army's wins and half the draws.
pub fn score(fought: &Fought) -> Estimate {
    share_won(&fought.score, Side::First)
}

fn distance(fought: &Fought) -> f64 {
    (score(fought).value - 0.5).abs()
}

pub struct Trial {
    /// A setting for which no two equal armies could be bought has no test.
    pub tests: Vec<Test>,
    /// The single-troop armies at the fitted prices.
    pub round_robin: RoundRobin,
    /// The size of the middle armies.
    pub points: f64,
    pub unseen_layouts: bool,
    pub total: Score,
}

impl Trial {
    /// How many mixed match-ups a test has, and how many battles each.
    fn size(field: &Field, plan: Plan) -> (u64, u64) {
        let worth = plan.all_battles(field) / field.troops.len() as u64 * plan.gain;
        let battles = ((worth / 160).clamp(256, 1024) / plan.gain).max(SHORTEST_TEST);
        ((worth / 500).clamp(40, 240), field.whole_rounds(battles))
    }

    /// About how many battles it takes.
    pub fn battles(field: &Field, plan: Plan) -> u64 {
        let (mixed, battles) = Self::size(field, plan);
        let duels = Duels::pairs(field.troops.len()).count() as u64;
        let mixed = mixed + Prices::Naive.matchups(mixed) + 2 * CONFIRMATION;
        battles * (SIZES.len() as u64 * mixed + 2 * (duels + CONFIRMATION))
    }

    pub fn run(field: &Field, costs: &Costs, plan: Plan, job: &Job, seed: Seed) -> Result<Self> {
        let unseen = field.on_unseen_layouts();
        let field = unseen.as_ref().unwrap_or(field);
        let (points, limits) = (plan.points(field, costs), &field.limits(|_| true));
        let (mixed, battles) = Self::size(field, plan);
        let naive = field.naive_costs();
        let naive = naive.scaled(field.standard_cost(costs) / field.standard_cost(&naive));
        let price_list = |prices| PriceList {
            costs: if prices == Prices::Fitted {
                costs
            } else {
                &naive
            },
            limits,
        };

        // One call fights them all, so that the layouts are set up once.
        let mut dice = seed.child(0).dice();
        let draw = |setting: Setting| {
            (
                setting,
                setting.draw(price_list(setting.prices), mixed, &mut dice),
            )
        };
        let drawn: Vec<_> = Setting::all(points).map(draw).collect();
        let all: Vec<_> = drawn
            .iter()
            .flat_map(|(_, armies)| armies.clone())
            .collect();
        let results = field.fight(job, &all, seed.child(1), battles)?;

        let (mut tests, mut duels, mut rest) = (Vec::new(), Vec::new(), &results[..]);
        for (setting, armies) in drawn {
            let (own, later) = rest.split_at(armies.len());
            rest = later;
            tests.extend(setting.test(price_list(setting.prices), &armies, own));
            if setting.is_round_robin() {
                duels = armies.into_iter().zip(own.iter().cloned()).collect();
            }
        }

        let worst: Vec<_> = tests.iter().map(|test| test.worst.armies.clone()).collect();
        let confirmed = field.fight(job, &worst, seed.child(2), CONFIRMATION * battles)?;
        for (test, again) in tests.iter_mut().zip(&confirmed) {
            // So that the report gives one figure for that pairing.
            let duel = duels.iter_mut().find(|duel| duel.0 == test.worst.armies);
            if let Some(duel) = duel.filter(|_| test.setting.is_round_robin()) {
                duel.1 = again.clone();
            }
            test.confirm(again.total());
        }
        Ok(Self {
            tests,
            round_robin: RoundRobin::new("troop", costs.troops.len(), duels),
            points,
            unseen_layouts: unseen.is_some(),
            total: total(results.iter().chain(&confirmed).flat_map(|each| &each.0)),
        })
    }

    /// The test of the fitted prices that has the most lopsided match-up.
    pub fn worst_exploit(&self) -> Option<&Test> {
        let fitted = self
            .tests
            .iter()
            .filter(|test| test.setting.prices == Prices::Fitted);
        fitted.max_by(|a, b| a.worst_score().value.total_cmp(&b.worst_score().value))
    }

    /// The test of the middle size.
    pub fn usual(&self, prices: Prices, armies: Armies) -> Option<&Test> {
        let wanted = Setting {
            prices,
            armies,
            points: self.points,
        };
        self.tests.iter().find(|test| test.setting == wanted)
    }
}

impl Setting {
    fn all(points: f64) -> impl Iterator<Item = Self> {
        let mixed = SIZES.map(|size| (Armies::Mixed, size * points));
        let kinds = mixed.into_iter().chain([(Armies::SingleTroop, points)]);
        kinds.flat_map(|(armies, points)| {
            [Prices::Fitted, Prices::Naive].map(|prices| Self {
                prices,
                armies,
                points,
            })
        })
    }

    fn is_round_robin(self) -> bool {
        (self.prices, self.armies) == (Prices::Fitted, Armies::SingleTroop)
    }

    fn draw(self, price_list: PriceList, mixed: u64, dice: &mut Dice) -> Vec<PerSide<Army>> {
        let mixed = self.prices.matchups(mixed);
        match self.armies {
            Armies::Mixed => (0..4 * mixed)
                .filter_map(|_| price_list.mixed(self.points, dice))
                .take(mixed as usize)
                .collect(),
            Armies::SingleTroop => Duels::pairs(price_list.costs.troops.len())
                .map(|(a, b)| price_list.duel([a, b], self.points))
                .collect(),
        }
    }

    fn test(
        self,
        price_list: PriceList,
        armies: &[PerSide<Army>],
        results: &[LayoutScores],
    ) -> Option<Test> {
        let fought: Vec<_> = (armies.iter().zip(results))
            .filter(|(armies, _)| price_list.is_fair(armies))
            .map(|(armies, results)| Fought::new(armies.clone(), results.total()))
            .collect();
        let worst = fought
            .iter()
            .max_by(|a, b| distance(a).total_cmp(&distance(b)));
        let worst = worst?.clone();
        Some(Test {
            setting: self,
            fought,
            worst,
        })
    }
}

impl Prices {
    /// The naive price is only there for comparison, so a third as many will do.
    fn matchups(self, fitted: u64) -> u64 {
        match self {
            Self::Fitted => fitted,
            Self::Naive => fitted / 3,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Fitted => "fitted",
            Self::Naive => "naive",
        }
    }
}

impl Armies {
    pub fn name(self) -> &'static str {
        match self {
            Self::Mixed => "mixed",
            Self::SingleTroop => "single-troop",
        }
    }
}
