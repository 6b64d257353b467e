//! What `matrix` found.

use super::Terms;
use crate::dice::Seed;
use crate::error::{Error, Result};
use crate::stats::Estimate;
use crate::stats::balance::{Duels, Ratings, nash_mix, percentile_intervals, replicates};
use crate::study::Job;
use crate::study::field::Entrant;
use crate::study::field::round_robin::RoundRobin;
use crate::study::lists::GOOD;
use crate::study::sampling::Effort;

pub struct Standings {
    /// Of what met.
    pub names: Vec<String>,
    pub titles: Vec<String>,
    pub troops: Vec<Entrant>,
    pub context: String,
    pub kind: Kind,
    /// `None` for lists as they were written.
    pub terms: Option<Terms>,
    /// For each of `names`, the rules that it has and that no battle plays.
    pub left_out: Vec<Vec<String>>,
    pub round_robin: RoundRobin,
    /// Whether `--play` had both sides skilled in that.
    pub is_skilled: bool,
    /// Lists and factions that met by the procedure meet again with both sides skilled.
    pub skilled: Option<Skilled>,
    pub cycles: Vec<Vec<usize>>,
    pub ratings: Vec<Estimate>,
    pub nash: Vec<Estimate>,
    pub asked: Option<Effort>,
}

pub struct Skilled {
    pub round_robin: RoundRobin,
    pub lists: Vec<List>,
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

#[derive(Clone)]
pub struct List {
    pub force: String,
    pub in_words: String,
    pub points: Option<f64>,
    /// What its faction's score would gain if all factions varied their lists.
    pub gain_by_mixing: f64,
}

/// How a faction's best list with a troop, and its best without, compare with its best of all.
pub struct TroopUse {
    pub faction: usize,
    pub troop: usize,
    /// `None` if no such list was tried.
    pub with: Option<Estimate>,
    pub without: Option<Estimate>,
    /// Whether all of the troop's rules are played.
    pub is_whole: bool,
    /// Whether the faction's best list for skilled play takes it, if one was sought besides.
    pub is_in_skilled_list: Option<bool>,
}

impl TroopUse {
    pub fn is_in_no_good_list(&self) -> bool {
        let is_behind = self.with.is_some_and(|change| change.high < -GOOD);
        is_behind && self.is_whole && self.is_in_skilled_list != Some(true)
    }

    pub fn is_in_every_good_list(&self) -> bool {
        let is_missed = self.without.is_some_and(|change| change.high < -GOOD);
        is_missed && self.is_whole && self.is_in_skilled_list != Some(false)
    }
}

impl Standings {
    /// From the highest score down.
    pub fn by_score(&self) -> Vec<usize> {
        let scores = Vec::from_iter((0..self.names.len()).map(|at| self.scores(at)[0].value));
        let mut order = Vec::from_iter(0..scores.len());
        order.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
        order
    }

    pub fn named(&self, places: &[usize]) -> Vec<&str> {
        places.iter().map(|&at| self.names[at].as_str()).collect()
    }

    pub fn lists(&self) -> &[List] {
        match &self.kind {
            Kind::Troops { .. } => &[],
            Kind::Lists(lists) | Kind::Factions { lists, .. } => lists,
        }
    }

    /// Those of skilled play, which for a faction may be other lists.
    pub fn skilled_lists(&self) -> &[List] {
        self.skilled
            .as_ref()
            .map_or(self.lists(), |skilled| &skilled.lists)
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
