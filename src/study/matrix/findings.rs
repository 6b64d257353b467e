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
    pub troops: Vec<Entrant>,
    pub context: String,
    pub harmless: Vec<String>,
    /// The troops whose lack of a cost ruled out equal points.
    pub unpriced: Vec<String>,
    pub terms: Terms,
    pub round_robin: RoundRobin,
    pub cycles: Vec<Vec<usize>>,
    pub ratings: Vec<Estimate>,
    pub nash: Vec<Estimate>,
    pub asked: Option<Effort>,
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
