//! What each troop and option is worth, if an army is worth the sum of its figures:
//! `logit(first side's score) = steepness · ln(its worth / the other's)`.

use super::logistic::{Gradient, Problem, WonLost};
use super::{Army, Costs, Kit};
use crate::side::PerSide;
use crate::stats::Score;

/// A prior so weak that it only matters for a troop of which the battles say nothing. A ridge of 1
/// counts for about as much as one match-up.
const RIDGE: f64 = 1e-3;
/// So strong a prior that nothing moves the troop.
pub(super) const HELD: f64 = 1e9;
/// An option multiplies the worth of any troop by about the same factor. The first prior holds that
/// factor to within about 60% of 1, and the second holds each troop to within 15% of it.
const SHARED_RIDGE: f64 = 0.2;
const DEPARTURE_RIDGE: f64 = 3.0;
/// About what the games give: more figures leave less to luck.
const STEEPNESS: f64 = 4.0;
const GROWTH: f64 = 0.3;
const STEEPNESS_RIDGE: f64 = 1.0;
const GROWTH_RIDGE: f64 = 10.0;

/// Two armies, and how their battles went.
#[derive(Clone, Debug)]
pub struct Fought {
    pub armies: PerSide<Army>,
    pub score: Score,
}

impl Fought {
    pub fn new(armies: PerSide<Army>, score: Score) -> Self {
        Self { armies, score }
    }

    /// With so much weight in all. A draw says nothing of which army is worth more, so it only
    /// takes weight away.
    pub(super) fn record(&self, weight: f64) -> WonLost {
        let each = weight / self.score.battles().max(1) as f64;
        // Outside these bounds, the likelihood of a shut-out would have no peak.
        let decided = (self.score.battles() - self.score.draws) as f64;
        let [won, lost, _] = self.score.adjusted_counts();
        WonLost {
            won: won.clamp(0.0, decided) * each,
            lost: lost.clamp(0.0, decided) * each,
        }
    }
}

/// Only the ratios mean anything: the caller sets the scale.
#[derive(Clone, Debug)]
pub struct Worth {
    /// Logarithms: of each troop's worth, of each option's departure from its shared factor, of
    /// each shared factor, and of the steepness. The last is the steepness's growth with size.
    parameters: Vec<f64>,
    /// Where `parameters` has each troop and each departure.
    pub(super) places: Costs<usize>,
    /// For each troop's options, where it has the shared factor.
    shared: Vec<Vec<usize>>,
    /// The troops whose worth is given.
    pub(super) held: Vec<bool>,
    /// The points of a usual army.
    usual: f64,
}

impl Worth {
    /// A first guess at the `troops`. Their `options` are numbered so that like ones have the same
    /// number. It is to be [rescaled](Self::rescale) before it is fitted.
    pub fn new(troops: &[f64], held: Vec<bool>, options: Vec<Vec<usize>>) -> Self {
        let kinds = options.iter().flatten().max().map_or(0, |last| last + 1);
        let numbers = Costs {
            troops: vec![0; troops.len()],
            options,
        };
        let first_shared = numbers.values().count();
        let mut parameters = Vec::from_iter(troops.iter().copied().map(libm::log));
        parameters.resize(first_shared + kinds, 0.0);
        parameters.extend([libm::log(STEEPNESS), GROWTH]);
        let shared = numbers.refilled(numbers.values().map(|kind| first_shared + kind));
        Self {
            parameters,
            places: numbers.refilled(0..),
            shared: shared.options,
            held,
            usual: 1.0,
        }
    }

    /// What each troop is worth, and what each option adds to it when it is taken alone.
    pub fn costs(&self) -> Costs {
        let worth = |kit| libm::exp(self.log_of(kit, &self.parameters));
        let options = |troop: usize| {
            let bare = Kit::bare(troop);
            let options = 0..self.shared[troop].len();
            Vec::from_iter(options.map(|option| worth(bare.with(option)) - worth(bare)))
        };
        let troops = 0..self.held.len();
        Costs {
            troops: troops.clone().map(Kit::bare).map(worth).collect(),
            options: troops.map(options).collect(),
        }
    }

    /// With every troop's worth multiplied by `factor`, on which scale an army has `usual` points.
    pub fn rescale(&mut self, factor: f64, usual: f64) {
        let troops = &mut self.parameters[..self.held.len()];
        troops.iter_mut().for_each(|log| *log += libm::log(factor));
        self.usual = usual;
    }

    pub fn usual(&self) -> f64 {
        self.usual
    }

    /// The log-odds gained for each unit of the logarithm of the ratio of points, between armies
    /// of about so many `points`.
    pub fn steepness(&self, points: f64) -> f64 {
        self.steepness_at(self.size(points))
    }

    /// How much larger than usual an army is, as a logarithm.
    pub(super) fn size(&self, points: f64) -> f64 {
        libm::log(points / self.usual)
    }

    pub(super) fn steepness_at(&self, size: f64) -> f64 {
        let last = self.parameters.len() - 1;
        libm::exp(self.parameters[last - 1] + self.parameters[last] * size)
    }

    pub(super) fn of(&self, kit: Kit) -> f64 {
        libm::exp(self.log_of(kit, &self.parameters))
    }

    /// The model that best explains `fought`, or as near as so many `steps` come from this one. A
    /// step changes no worth by more than a factor of e.
    pub fn fit<'a>(&self, fought: impl IntoIterator<Item = &'a Fought>, steps: usize) -> Self {
        let fought = Vec::from_iter(fought);
        let troops = self.held.len();
        let first_shared = self.places.values().count();
        let last = self.parameters.len() - 1;
        let mut prior = self.parameters[..troops].to_vec();
        prior.resize(last - 1, 0.0);
        prior.extend([libm::log(STEEPNESS), GROWTH]);
        let ridge = |&is_held: &bool| if is_held { HELD } else { RIDGE };
        let mut ridges = Vec::from_iter(self.held.iter().map(ridge));
        ridges.resize(first_shared, DEPARTURE_RIDGE);
        ridges.resize(last - 1, SHARED_RIDGE);
        ridges.extend([STEEPNESS_RIDGE, GROWTH_RIDGE]);
        // Taken as they stand, so that the scale has no bearing on the fit.
        let sizes = Vec::from_iter(fought.iter().map(|one| self.mean_size(&one.armies)));
        let problem = Problem {
            records: &Vec::from_iter(fought.iter().map(|one| one.record(1.0))),
            log_odds: |index: usize, parameters: &[f64], gradient: &mut Gradient| {
                self.log_odds(&fought[index].armies, sizes[index], parameters, gradient)
            },
            prior: &prior,
            ridges: &ridges,
        };
        Self {
            parameters: problem.solve(&self.parameters, steps),
            ..self.clone()
        }
    }

    fn mean_size(&self, armies: &PerSide<Army>) -> f64 {
        let size = |army: &Army| {
            let entries = army.0.iter();
            self.size(entries.map(|&(kit, n)| n as f64 * self.of(kit)).sum())
        };
        armies.0.iter().map(size).sum::<f64>() / 2.0
    }

    /// The parameters whose sum is the logarithm of a kit's worth.
    fn places_of(&self, kit: Kit) -> impl Iterator<Item = usize> {
        let own = &self.places.options[kit.troop];
        let shared = &self.shared[kit.troop];
        let options = kit.taken().flat_map(|at| [own[at], shared[at]]);
        options.chain([kit.troop])
    }

    fn log_of(&self, kit: Kit, parameters: &[f64]) -> f64 {
        self.places_of(kit).map(|place| parameters[place]).sum()
    }

    fn log_odds(
        &self,
        armies: &PerSide<Army>,
        size: f64,
        parameters: &[f64],
        gradient: &mut Gradient,
    ) -> f64 {
        let last = parameters.len() - 1;
        let steepness = libm::exp(parameters[last - 1] + parameters[last] * size);
        let mut log_odds = 0.0;
        for (army, sign) in armies.0.iter().zip([1.0, -1.0]) {
            let first = gradient.len();
            let mut total = 0.0;
            for &(kit, count) in &army.0 {
                let worth = count as f64 * libm::exp(self.log_of(kit, parameters));
                gradient.extend(self.places_of(kit).map(|place| (place, worth)));
                total += worth;
            }
            for (_, slope) in &mut gradient[first..] {
                *slope *= sign * steepness / total;
            }
            log_odds += sign * steepness * libm::log(total);
        }
        gradient.extend([(last - 1, log_odds), (last, log_odds * size)]);
        log_odds
    }
}
