//! What `matrix` found.

use super::Terms;
use crate::dice::Seed;
use crate::error::{Error, Result};
use crate::stats::Estimate;
use crate::stats::balance::{Duels, Ratings, nash_mix, percentile_intervals, replicates};
use crate::study::Job;
use crate::study::field::Entrant;
use crate::study::field::round_robin::RoundRobin;
use crate::study::sampling::Effort;

pub struct Standings {
    /// Of what met.
    pub names: Vec<String>,
    pub troops: Vec<Entrant>,
    pub context: String,
    pub kind: Kind,
    /// `None` for lists as they were written.
    pub terms: Option<Terms>,
    pub round_robin: RoundRobin,
    pub cycles: Vec<Vec<usize>>,
    pub ratings: Vec<Estimate>,
    pub nash: Vec<Estimate>,
    pub asked: Option<Effort>,
}

/// What is known of the things that met, besides their results.
pub enum Kind {
    Troops {
        harmless: Vec<String>,
        /// Those whose lack of a cost ruled out equal points.
        unpriced: Vec<String>,
    },
    Lists(Vec<List>),
    Factions {
        lists: Vec<List>,
        uses: Vec<TroopUse>,
        /// Those of the search for the lists.
        battles: u64,
    },
}

pub struct List {
    pub force: String,
    pub points: Option<f64>,
}

/// How a faction's best list with a troop, and its best without, compare with its best of all.
pub struct TroopUse {
    pub faction: usize,
    pub troop: usize,
    /// `None` if no such list was tried.
    pub with: Option<Estimate>,
    pub without: Option<Estimate>,
}

/// A list is good unless it clearly scores this much less than its faction's best.
const GOOD: f64 = 0.02;
/// Factions are balanced if each scores within this of 50% against the others.
pub const BALANCED: f64 = 0.05;

impl TroopUse {
    pub fn is_in_no_good_list(&self) -> bool {
        self.with.is_some_and(|change| change.high < -GOOD)
    }

    pub fn is_in_every_good_list(&self) -> bool {
        self.without.is_some_and(|change| change.high < -GOOD)
    }
}

impl Standings {
    pub fn lists(&self) -> &[List] {
        match &self.kind {
            Kind::Troops { .. } => &[],
            Kind::Lists(lists) | Kind::Factions { lists, .. } => lists,
        }
    }

    /// Against all the others. Their margins are averaged, since the pairings share their layouts.
    pub fn mean_score(&self, of: usize) -> Estimate {
        let others = (0..self.names.len()).filter(|&other| other != of);
        let scores = Vec::from_iter(others.map(|other| self.round_robin.duels.score(of, other)));
        let mean =
            |part: fn(&Estimate) -> f64| scores.iter().map(part).sum::<f64>() / scores.len() as f64;
        Estimate {
            value: mean(|score| score.value),
            low: mean(|score| score.low),
            high: mean(|score| score.high),
        }
    }

    /// `None` if the battles do not settle it.
    pub fn is_balanced(&self) -> Option<bool> {
        let off = Vec::from_iter(
            (0..self.names.len()).map(|of| self.mean_score(of).map(|score| score - 0.5).abs()),
        );
        match off.iter().any(|off| off.low > BALANCED) {
            true => Some(false),
            false => off.iter().all(|off| off.high <= BALANCED).then_some(true),
        }
    }
}

/// Each troop's rating and its share of the Nash mix, with intervals from a bootstrap.
pub fn ratings_and_mix(
    round_robin: &RoundRobin,
    job: &Job,
    seed: Seed,
) -> Result<(Vec<Estimate>, Vec<Estimate>)> {
    let mix =
        |duels: &Duels| nash_mix(duels).ok_or_else(|| Error::fault("the solver found no Nash mix"));
    let (mut ratings, mut mixes) = (Vec::new(), Vec::new());
    for n in replicates(|| job.runner.interrupted()) {
        let duels = round_robin.duels.resampled(seed.child(n));
        ratings.push(Ratings::fit(&duels).0);
        mixes.push(mix(&duels)?);
    }
    let nash = percentile_intervals(&mix(&round_robin.duels)?, &mixes);
    Ok((percentile_intervals(&round_robin.ratings.0, &ratings), nash))
}
