//! Forecasts any match-up from those that were fought, so that lists can be compared without battles.
//!
//! An army is more than the sum of its figures' [`Worth`]. The forecast adds a term for each way in
//! which it can be: a troop or option that gains with the size of its army, two that gain from each
//! other, a troop whose mere presence helps another, and one that counters another. A prior holds
//! each term at nothing until battles say otherwise.

use super::logistic::{Gradient, Problem};
use super::{Army, Fought, Worth};

/// The standard deviation of each kind of term before any battle, as a share of an army's worth.
const ALONE: f64 = 0.1;
const WITH_SIZE: f64 = 0.06;
const WITH_SIZE_SQUARED: f64 = 0.04;
const TOGETHER: f64 = 0.12;
const SUPPORT: f64 = 0.05;
const SUPPORT_WITH_SIZE: f64 = 0.03;
const COUNTER: f64 = 0.1;

/// An army as the forecast sees it, or the mean of several. An item is a troop or one troop's option,
/// by its place in [`super::Costs::values`].
#[derive(Clone, Debug)]
pub struct Profile {
    /// The logarithm of its worth over that of a usual army.
    size: f64,
    /// The same, with all the terms that do not depend on the enemy.
    strength: f64,
    /// The share of its worth that is in figures of each item, in the items' order.
    shares: Vec<(usize, f64)>,
}

impl Profile {
    /// An enemy against which any list has the mean of its log-odds against these. There must be one.
    pub fn mean(profiles: &[Self]) -> Self {
        let count = profiles.len() as f64;
        let shares = profiles.iter().flat_map(|profile| &profile.shares);
        Self {
            size: profiles.iter().map(|each| each.size).sum::<f64>() / count,
            strength: profiles.iter().map(|each| each.strength).sum::<f64>() / count,
            shares: summed(shares.map(|&(item, share)| (item, share / count)).collect()),
        }
    }
}

/// In order, with one entry for each item.
pub(super) fn summed<T: Copy + Ord>(mut amounts: Vec<(T, f64)>) -> Vec<(T, f64)> {
    amounts.sort_by_key(|&(item, _)| item);
    amounts.dedup_by(|later, earlier| {
        let is_same = later.0 == earlier.0;
        if is_same {
            earlier.1 += later.1;
        }
        is_same
    });
    amounts
}

/// Where each kind of term begins among all of them.
#[derive(Clone, Copy, Debug)]
struct Places {
    troops: usize,
    with_size: usize,
    with_size_squared: usize,
    together: usize,
    support: usize,
    support_with_size: usize,
    counter: usize,
    end: usize,
}

impl Places {
    fn new(troops: usize, items: usize) -> Self {
        let pairs = pair(0, items);
        let together = 3 * items;
        let support = together + pairs;
        let support_with_size = support + troops * troops;
        let counter = support_with_size + troops * troops;
        Self {
            troops,
            with_size: items,
            with_size_squared: 2 * items,
            together,
            support,
            support_with_size,
            counter,
            end: counter + pairs,
        }
    }

    fn ridges(self) -> Vec<f64> {
        let mut ridges = Vec::new();
        for (end, deviation) in [
            (self.with_size, ALONE),
            (self.with_size_squared, WITH_SIZE),
            (self.together, WITH_SIZE_SQUARED),
            (self.support, TOGETHER),
            (self.support_with_size, SUPPORT),
            (self.counter, SUPPORT_WITH_SIZE),
            (self.end, COUNTER),
        ] {
            ridges.resize(end, 1.0 / (deviation * deviation));
        }
        ridges
    }

    /// Shows `each` term of an army's own, with how much of it the army has.
    fn own_terms(self, army: &Profile, mut each: impl FnMut(usize, f64)) {
        let size = army.size;
        let troops = army.shares.partition_point(|&(item, _)| item < self.troops);
        for (at, &(item, share)) in army.shares.iter().enumerate() {
            each(item, share);
            each(self.with_size + item, share * size);
            each(self.with_size_squared + item, share * size * size);
            for &(other, its_share) in &army.shares[..=at] {
                each(self.together + pair(other, item), share * its_share);
            }
        }
        for &(present, _) in &army.shares[..troops] {
            for &(helped, share) in &army.shares[..troops] {
                if present != helped {
                    let both = present * self.troops + helped;
                    each(self.support + both, share);
                    each(self.support_with_size + both, share * size);
                }
            }
        }
    }

    /// The same for the terms between an army and its enemy, which change sign if they change places.
    fn counter_terms(self, army: &Profile, enemy: &Profile, mut each: impl FnMut(usize, f64)) {
        for &(item, share) in &army.shares {
            for &(other, its_share) in &enemy.shares {
                if item < other {
                    each(self.counter + pair(item, other), share * its_share);
                } else if other < item {
                    each(self.counter + pair(other, item), -share * its_share);
                }
            }
        }
    }
}

/// The place of a pair among all those whose `low` is at most their `high`.
fn pair(low: usize, high: usize) -> usize {
    high * (high + 1) / 2 + low
}

#[derive(Clone, Debug)]
pub struct Forecast {
    pub worth: Worth,
    places: Places,
    terms: Vec<f64>,
}

impl Forecast {
    /// By the figures' worth alone.
    pub fn new(worth: Worth) -> Self {
        let places = Places::new(worth.held.len(), worth.places.values().count());
        Self {
            worth,
            places,
            terms: vec![0.0; places.end],
        }
    }

    /// One step towards the terms that best explain `fought`, which from near by is nearly all the
    /// way. Each match-up tells as much as so many counted `battles`.
    pub fn fit<'a>(&self, fought: impl IntoIterator<Item = &'a Fought>, battles: f64) -> Self {
        let mut records = Vec::new();
        let mut profiles = Vec::new();
        for one in fought {
            records.push(one.record(battles));
            profiles.push(one.armies.0.each_ref().map(|army| self.shares(army)));
        }
        let log_odds = |index: usize, terms: &[f64], gradient: &mut Gradient| {
            let [army, enemy] = &profiles[index];
            let steepness = self.steepness(army, enemy);
            let mut add = |term, amount: f64| gradient.push((term, steepness * amount));
            self.places.own_terms(army, &mut add);
            self.places.counter_terms(army, enemy, &mut add);
            self.places
                .own_terms(enemy, |term, amount| add(term, -amount));
            let added = gradient.iter().map(|&(term, slope)| terms[term] * slope);
            steepness * (army.size - enemy.size) + added.sum::<f64>()
        };
        let problem = Problem {
            records: &records,
            log_odds,
            prior: &vec![0.0; self.terms.len()],
            ridges: &self.places.ridges(),
        };
        Self {
            worth: self.worth.clone(),
            places: self.places,
            terms: problem.solve(&self.terms, 1),
        }
    }

    pub fn profile(&self, army: &Army) -> Profile {
        let profile = self.shares(army);
        let mut strength = profile.size;
        let add = |term: usize, amount: f64| strength += self.terms[term] * amount;
        self.places.own_terms(&profile, add);
        Profile {
            strength,
            ..profile
        }
    }

    /// Those of the first army's winning.
    pub fn log_odds(&self, army: &Profile, enemy: &Profile) -> f64 {
        self.steepness(army, enemy) * self.lead(army, enemy)
    }

    /// How much stronger the first army is, as the logarithm of a ratio of points.
    pub fn lead(&self, army: &Profile, enemy: &Profile) -> f64 {
        let mut lead = army.strength - enemy.strength;
        let add = |term: usize, amount: f64| lead += self.terms[term] * amount;
        self.places.counter_terms(army, enemy, add);
        lead
    }

    fn steepness(&self, army: &Profile, enemy: &Profile) -> f64 {
        self.worth.steepness_at((army.size + enemy.size) / 2.0)
    }

    /// A profile that lacks the terms in its strength.
    fn shares(&self, army: &Army) -> Profile {
        let mut shares = Vec::with_capacity(4 * army.0.len());
        let mut total = 0.0;
        for &(kit, count) in &army.0 {
            let worth = count as f64 * self.worth.of(kit);
            let options = &self.worth.places.options[kit.troop];
            shares.push((kit.troop, worth));
            shares.extend(kit.taken().map(|option| (options[option], worth)));
            total += worth;
        }
        shares.iter_mut().for_each(|(_, share)| *share /= total);
        let size = self.worth.size(total);
        Profile {
            size,
            strength: size,
            shares: summed(shares),
        }
    }
}
