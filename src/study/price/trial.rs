//! Tries the rounded prices, and the naive ones, on armies, dice and layouts that the fit never saw.

use super::fit::Fit;
use super::plan::{Plan, SIZES};
use super::pool::Pool;
use super::setting::Setting;
use crate::dice::{Dice, Seed};
use crate::engine::total;
use crate::error::Result;
use crate::runner::Score;
use crate::side::{PerSide, Side};
use crate::stats::balance::{Army, Duels, Fought};
use crate::stats::{Estimate, student, wilson};
use crate::study::estimates::share_won;
use crate::study::field::LayoutScores;
use crate::study::field::armies::PriceList;
use crate::study::field::round_robin::RoundRobin;

/// A fight is close if its score is within this of 50%.
pub const CLOSE: f64 = 0.1;
/// The worst match-up of each test is fought again for this many times as long.
const CONFIRMATION: u64 = 4;
/// The counted battles that each match-up is worth. With fewer, its dice would pass for unfairness.
const TEST_BATTLES: u64 = 512;
/// How many mixed match-ups a test has.
const MIXED: usize = 120;
const FEWEST_MIXED: usize = 40;
/// The naive price is only there for comparison, so it has one match-up for so many.
const NAIVE_EVERY: usize = 4;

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
pub struct Terms {
    pub prices: Prices,
    pub armies: Armies,
    pub points: f64,
}

pub struct Test {
    pub terms: Terms,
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
    /// Terms on which no two equal armies could be bought have no test.
    pub tests: Vec<Test>,
    /// The troops in play, and their single-troop armies at the fitted prices, in that order.
    pub troops: Vec<usize>,
    pub round_robin: RoundRobin,
    /// The size of the middle armies.
    pub points: f64,
    pub total: Score,
}

impl Trial {
    /// How many mixed match-ups a test has, and how many battles each.
    fn size(plan: Plan) -> (usize, u64) {
        (
            plan.scaled(MIXED).max(FEWEST_MIXED),
            TEST_BATTLES / plan.gain,
        )
    }

    /// About how many battles it takes.
    pub fn battles(pool: &Pool, plan: Plan) -> u64 {
        let (mixed, battles) = Self::size(plan);
        let duels = Duels::pairs(pool.troops_in_play().len()).count();
        let tests = [mixed; SIZES.len()].into_iter().chain([duels]);
        let matchups = tests.map(|each| each + each / NAIVE_EVERY + 2 * CONFIRMATION as usize);
        battles * matchups.sum::<usize>() as u64
    }

    pub fn run(setting: Setting, fit: &Fit, seed: Seed) -> Result<Self> {
        let Setting {
            field, pool, job, ..
        } = setting;
        let costs = &fit.to_pay;
        let limits = &pool.in_play;
        let troops = pool.troops_in_play();
        let (mixed, battles) = Self::size(setting.plan);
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
        let draw = |terms: Terms| {
            (
                terms,
                terms.draw(price_list(terms.prices), &troops, mixed, &mut dice),
            )
        };
        let drawn: Vec<_> = Terms::all(fit).map(draw).collect();
        let all: Vec<_> = drawn
            .iter()
            .flat_map(|(_, armies)| armies.clone())
            .collect();
        let results = field.fight(job, &all, seed.child(1), battles)?;

        let (mut tests, mut duels, mut rest) = (Vec::new(), Vec::new(), &results[..]);
        for (terms, armies) in drawn {
            let (own, later) = rest.split_at(armies.len());
            rest = later;
            tests.extend(terms.test(price_list(terms.prices), &armies, own));
            if terms.is_round_robin() {
                duels = armies.into_iter().zip(own.iter().cloned()).collect();
            }
        }

        let worst: Vec<_> = tests.iter().map(|test| test.worst.armies.clone()).collect();
        let confirmed = field.fight(job, &worst, seed.child(2), CONFIRMATION * battles)?;
        for (test, again) in tests.iter_mut().zip(&confirmed) {
            // So that the report gives one figure for that pairing.
            let duel = duels.iter_mut().find(|duel| duel.0 == test.worst.armies);
            if let Some(duel) = duel.filter(|_| test.terms.is_round_robin()) {
                duel.1 = again.clone();
            }
            test.confirm(again.total());
        }
        Ok(Self {
            tests,
            round_robin: RoundRobin::new("troop", troops.len(), duels),
            troops,
            points: fit.points(),
            total: total(results.iter().chain(&confirmed).flat_map(|each| &each.0)),
        })
    }

    /// The test of the middle size.
    pub fn usual(&self, prices: Prices, armies: Armies) -> Option<&Test> {
        let wanted = Terms {
            prices,
            armies,
            points: self.points,
        };
        self.tests.iter().find(|test| test.terms == wanted)
    }
}

impl Terms {
    fn all(fit: &Fit) -> impl Iterator<Item = Self> {
        let sizes = fit.rivals.iter().map(|size| size.points);
        let mut mixed = Vec::from_iter(sizes.map(|points| (Armies::Mixed, points)));
        mixed.dedup();
        let kinds = mixed
            .into_iter()
            .chain([(Armies::SingleTroop, fit.points())]);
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

    fn draw(
        self,
        price_list: PriceList,
        troops: &[usize],
        mixed: usize,
        dice: &mut Dice,
    ) -> Vec<PerSide<Army>> {
        let every = match self.prices {
            Prices::Fitted => 1,
            Prices::Naive => NAIVE_EVERY,
        };
        match self.armies {
            Armies::Mixed => (0..4 * mixed / every)
                .filter_map(|_| price_list.mixed(self.points, dice))
                .take(mixed / every)
                .collect(),
            Armies::SingleTroop => Duels::pairs(troops.len())
                .step_by(every)
                .map(|(a, b)| price_list.duel([troops[a], troops[b]], self.points))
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
            terms: self,
            fought,
            worst,
        })
    }
}

impl Prices {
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
