//! The search for strong lists, which `army`, `matrix --by faction` and `price` share.

mod climb;
mod contest;
mod edits;
mod market;
mod starts;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::Job;
use super::estimates::{share_won, win_rate};
use super::field::armies::{Builder, PriceList};
use super::field::{Field, LayoutScores};
use crate::dice::Seed;
use crate::distinct::distinct;
use crate::engine::{Merge, total};
use crate::error::{Error, Result};
use crate::runner::Score;
use crate::side::{PerSide, Side};
use crate::stats::balance::{Army, Costs};
use crate::stats::{Estimate, student};
use climb::Climb;
pub use contest::{Contest, Fielded};
pub use market::{Market, NO_FACTION};

/// A list that scores more against random armies of its points has broken the prices.
pub const TOO_STRONG: f64 = 0.6;
/// A list is good unless it scores this much less than its faction's best.
pub const GOOD: f64 = 0.02;
/// The battles of a thorough search.
pub const USUAL_SEARCH: u64 = 400_000;
/// A search with too few battles for the most has fewer.
const GENERATIONS: RangeInclusive<u64> = 3..=14;
/// The battles of one look at a list.
const LOOK: u64 = 192;
/// A generation looks at this many lists of a faction at least, and the first at twice as many.
const FEWEST_LOOKS: u64 = 6;
/// More would not find better lists, and would take much memory.
const MOST_LOOKS: u64 = 600;
/// For each list of the first generation, this many starts get a glance: a look with this many
/// times fewer battles, against so few enemies.
const GLANCES: usize = 4;
const GLANCE_ENEMIES: usize = 6;
/// How many random armies a search is against.
const RANDOM_ENEMIES: usize = 24;
/// How many of each faction's best lists go on to be measured.
const FINALISTS: usize = 6;
/// About how many lists of all factions count as the strongest of the field.
const STRONGEST: usize = 6;
/// Lists are alike if this share of their points is spent on the same troops and options.
const ALIKE: f64 = 0.8;

/// A list, and how it did against each of some enemies.
#[derive(Clone, Debug)]
pub struct Found {
    pub army: Army,
    pub faction: usize,
    pub results: Vec<LayoutScores>,
}

impl Found {
    pub fn is_same_list(&self, other: &Self) -> bool {
        (self.faction, &self.army) == (other.faction, &other.army)
    }

    pub fn score(&self) -> Score {
        total(self.results.iter().flat_map(|each| &each.0))
    }

    /// Its wins and half its draws, against those very enemies.
    pub fn share(&self) -> Estimate {
        share_won(&self.score(), Side::First)
    }

    pub fn win_rate(&self) -> Estimate {
        win_rate(&self.score(), Side::First)
    }

    /// A `figure` of it against enemies that were drawn at random, with an interval that covers the draw.
    pub fn against_any(&self, figure: fn(&Self) -> Estimate) -> Estimate {
        let each = self
            .results
            .iter()
            .map(|each| each.total().adjusted_share());
        let here = figure(self);
        let margin = student(each)
            .map_or(0.0, Estimate::margin)
            .max(here.margin());
        Estimate::within(here.value, margin).clamp(0.0, 1.0)
    }
}

pub struct Search<'a> {
    field: &'a Field,
    prices: PriceList<'a>,
    points: f64,
    job: &'a Job<'a>,
    seed: Seed,
    /// How many seeds have been taken from `seed`.
    draws: u64,
    pub total: Score,
}

impl<'a> Search<'a> {
    pub fn new(
        field: &'a Field,
        prices: PriceList<'a>,
        points: f64,
        job: &'a Job,
        seed: Seed,
    ) -> Self {
        Self {
            field,
            prices,
            points,
            job,
            seed,
            draws: 0,
            total: Score::default(),
        }
    }

    fn fresh_seed(&mut self) -> Seed {
        self.draws += 1;
        self.seed.child(self.draws)
    }

    /// New ones at each call.
    pub fn random_armies(&mut self, count: usize) -> Vec<Army> {
        let mut dice = self.fresh_seed().dice();
        (0..count)
            .map(|_| self.prices.random(None, self.points, &mut dice))
            .collect()
    }

    pub fn best_against_random(
        &mut self,
        factions: &[usize],
        known: &[Found],
        battles: u64,
    ) -> Result<Vec<Found>> {
        let enemies = self.random_armies(RANDOM_ENEMIES);
        self.best_against(&enemies, factions, known, battles)
    }

    /// The best lists of `factions` against the strongest of the whole field, and those strongest.
    /// They are the best against random armies, and then the best against those.
    pub fn best_against_strongest(
        &mut self,
        factions: &[usize],
        battles: u64,
    ) -> Result<(Vec<Found>, Vec<Army>)> {
        let all = Vec::from_iter(0..self.prices.limits.factions.len());
        let first = self.best_against_random(&all, &[], battles * 2 / 5)?;
        let enemies = armies(&self.leaders(&first));
        let second = match self.best_against(&enemies, factions, &first, battles * 3 / 5) {
            Err(_) if self.job.runner.interrupted() => first
                .into_iter()
                .filter(|list| factions.contains(&list.faction))
                .collect(),
            second => second?,
        };
        let enemies = distinct(enemies.into_iter().chain(armies(&self.leaders(&second))));
        Ok((second, enemies))
    }

    /// The first few lists of each faction that are unlike each other.
    fn leaders(&self, lists: &[Found]) -> Vec<Found> {
        let each = (STRONGEST / self.prices.limits.factions.len()).clamp(1, 3);
        first_of_each_faction(varied(lists, self.prices.costs), each)
    }

    /// [`Self::best_against`] for each faction in turn, whose enemies are the other factions' `rivals`.
    /// A list that was chosen to beat its own faction's too could sell the faction short.
    pub fn best_against_rivals(
        &mut self,
        rivals: &[Found],
        known: &[Found],
        battles: u64,
    ) -> Result<Vec<Found>> {
        let factions = self.prices.limits.factions.len();
        let each = battles / factions as u64;
        let mut found = Vec::new();
        for faction in 0..factions {
            found.extend(self.best_against(
                &rivals_of(faction, rivals),
                &[faction],
                known,
                each,
            )?);
        }
        Ok(found)
    }

    /// The same for [`Self::measure`].
    pub fn measure_against_rivals(
        &mut self,
        lists: &[Found],
        rivals: &[Found],
        battles: u64,
    ) -> Result<Vec<Found>> {
        let mut measured = Vec::new();
        for faction in 0..self.prices.limits.factions.len() {
            let own = Vec::from_iter(lists.iter().filter(|list| list.faction == faction).cloned());
            measured.extend(self.measure(&own, &rivals_of(faction, rivals), battles)?);
        }
        Ok(measured)
    }

    /// Good lists of each faction, best first, with scores that are flattered by having been picked.
    /// It starts from those `known`. Once interrupted, it gives what it has.
    pub fn best_against(
        &mut self,
        enemies: &[Army],
        factions: &[usize],
        known: &[Found],
        battles: u64,
    ) -> Result<Vec<Found>> {
        let (field, mut dice) = (self.field.on_few_layouts(), self.fresh_seed().dice());
        let each = field.whole_rounds(LOOK.div_ceil(enemies.len().max(1) as u64));
        let all_looks = battles / (each * (enemies.len() * factions.len()).max(1) as u64);
        let generations =
            (all_looks / FEWEST_LOOKS).clamp(*GENERATIONS.start(), *GENERATIONS.end());
        let looks = all_looks / (generations + 3);
        let (looks, each) = (
            looks.clamp(FEWEST_LOOKS, MOST_LOOKS) as usize,
            each * looks.div_ceil(MOST_LOOKS).max(1),
        );
        let (prices, points) = (self.prices, self.points);
        let builders = Vec::from_iter(factions.iter().map(|&faction| Builder {
            prices,
            faction: &prices.limits.factions[faction],
            points,
        }));
        let mut first = self.likely_starts(&field, &builders, enemies, 2 * looks)?;
        for (at, &faction) in factions.iter().enumerate() {
            let known = known.iter().filter(|list| list.faction == faction);
            let rebought =
                known.filter_map(|list| builders[at].rebought(list.army.clone(), &mut dice));
            first[at] = distinct(rebought.chain(first[at].drain(..)));
        }
        let mut climbs = Vec::from_iter(builders.into_iter().map(Climb::new));
        for generation in 0..generations {
            let next = match generation {
                0 => std::mem::take(&mut first),
                _ => Vec::from_iter(
                    climbs
                        .iter()
                        .map(|climb| climb.next_lists(looks, &mut dice)),
                ),
            };
            let lists = unfought(next);
            match self.fight(&field, &lists, enemies, each) {
                Ok(lists) => lists
                    .iter()
                    .for_each(|list| climbs[list.faction].record(&list.army, &list.score())),
                Err(_) if generation > 0 && self.job.runner.interrupted() => break,
                Err(error) => return Err(error),
            }
        }
        let finalists = climbs.iter().zip(factions).flat_map(|(climb, &faction)| {
            let found = move |(army, score)| Found {
                army,
                faction,
                results: vec![LayoutScores(vec![score])],
            };
            climb.finalists(FINALISTS).map(found)
        });
        let mut found = Vec::from_iter(finalists);
        found.sort_by(|a, b| b.share().low.total_cmp(&a.share().low));
        Ok(found)
    }

    /// For each builder, the `count` lists that did best at a glance, and the best with each troop.
    fn likely_starts(
        &mut self,
        field: &Field,
        builders: &[Builder],
        enemies: &[Army],
        count: usize,
    ) -> Result<Vec<Vec<Army>>> {
        let mut dice = self.fresh_seed().dice();
        let starts = |builder: &Builder| {
            let mut lists = builder.starts((GLANCES - 1) * count, &mut dice);
            lists.extend((0..count).filter_map(|_| builder.random(&mut dice)));
            distinct(lists)
        };
        let lists = unfought(builders.iter().map(starts).collect());
        let enemies = &enemies[..enemies.len().min(GLANCE_ENEMIES)];
        let each = LOOK.div_ceil((GLANCES * enemies.len().max(1)) as u64);
        let mut lists = self.fight(field, &lists, enemies, each)?;
        lists.sort_by(|a, b| b.share().value.total_cmp(&a.share().value));
        let likely = |(at, builder): (usize, &Builder)| {
            let own = lists
                .iter()
                .filter(|list| list.faction == at)
                .map(|list| &list.army);
            let best_with = |&troop: &usize| own.clone().find(|army| army.count(troop) > 0);
            let by_troop = builder.faction.troops.iter().filter_map(best_with);
            distinct(own.clone().take(count).chain(by_troop).cloned())
        };
        Ok(builders.iter().enumerate().map(likely).collect())
    }

    /// Fights each list about so many `battles`, on fresh dice and all the layouts. Best first.
    pub fn measure(
        &mut self,
        lists: &[Found],
        enemies: &[Army],
        battles: u64,
    ) -> Result<Vec<Found>> {
        let each = battles.div_ceil(enemies.len().max(1) as u64);
        let mut lists = self.fight(self.field, lists, enemies, each)?;
        lists.sort_by(|a, b| b.share().value.total_cmp(&a.share().value));
        Ok(lists)
    }

    fn fight(
        &mut self,
        field: &Field,
        lists: &[Found],
        enemies: &[Army],
        each: u64,
    ) -> Result<Vec<Found>> {
        if enemies.is_empty() {
            return Err(Error::fault("a list has no enemy to meet"));
        }
        let meetings = lists.iter().flat_map(|list| {
            enemies
                .iter()
                .map(|enemy| PerSide([list.army.clone(), enemy.clone()]))
        });
        let results = field.fight(self.job, &Vec::from_iter(meetings), self.fresh_seed(), each)?;
        let found = |(list, results): (&Found, &[LayoutScores])| Found {
            results: results.to_vec(),
            ..list.clone()
        };
        let lists = Vec::from_iter(lists.iter().zip(results.chunks(enemies.len())).map(found));
        lists
            .iter()
            .for_each(|list| self.total.merge(&list.score()));
        Ok(lists)
    }
}

/// Each faction's lists, with its place among these as its number.
fn unfought(lists: Vec<Vec<Army>>) -> Vec<Found> {
    let of_faction = |(faction, lists): (usize, Vec<Army>)| {
        lists.into_iter().map(move |army| Found {
            army,
            faction,
            results: Vec::new(),
        })
    };
    lists.into_iter().enumerate().flat_map(of_faction).collect()
}

/// The lists, less each that is much like an earlier one.
pub fn varied<'a>(lists: impl IntoIterator<Item = &'a Found>, costs: &Costs) -> Vec<&'a Found> {
    let mut kept: Vec<&Found> = Vec::new();
    for list in lists {
        let shared = |other: &&Found| -> f64 {
            let in_both = list.army.0.iter().filter_map(|&(kit, count)| {
                let (_, theirs) = other.army.0.iter().find(|(same, _)| *same == kit)?;
                Some(count.min(*theirs) as f64 * costs.of(kit))
            });
            in_both.sum()
        };
        if kept
            .iter()
            .all(|other| shared(other) < ALIKE * list.army.points(costs))
        {
            kept.push(list);
        }
    }
    kept
}

/// So many of the first lists of each faction.
pub fn first_of_each_faction<'a>(
    lists: impl IntoIterator<Item = &'a Found>,
    count: usize,
) -> Vec<Found> {
    let mut kept: Vec<Found> = Vec::new();
    for list in lists {
        let earlier = kept.iter().filter(|other| other.faction == list.faction);
        if earlier.count() < count {
            kept.push(list.clone());
        }
    }
    kept
}

pub fn armies<'a>(lists: impl IntoIterator<Item = &'a Found>) -> Vec<Army> {
    Vec::from_iter(lists.into_iter().map(|list| list.army.clone()))
}

fn rivals_of(faction: usize, lists: &[Found]) -> Vec<Army> {
    armies(lists.iter().filter(|list| list.faction != faction))
}
