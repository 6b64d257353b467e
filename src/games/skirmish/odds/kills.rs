//! The exact chance of each number of kills when several shots are fired.

use crate::skirmish::Amount;
use crate::skirmish::odds::Spread;

/// Leaving out chances under this keeps a volley of thousands quick.
const NEGLIGIBLE: f64 = 1e-30;
/// With dice for shots or several lives to a shot, the limit on the most shots times the square of
/// the most lives. The work grows with that.
const MOST_WORK: usize = 10_000;

/// What one figure fires from one weapon.
pub struct Burst<'a> {
    pub shots: Amount,
    /// By cover, and then by the target's lives left.
    pub losses: &'a [Vec<Spread>; 2],
}

/// The chance of each number of kills from 0, in the open and then in cover, when each of `figures`
/// fires all of `bursts`. `None` if that is too much work.
pub fn chances(
    figures: usize,
    bursts: &[Burst<'_>],
    targets: Option<usize>,
) -> Option<[Vec<f64>; 2]> {
    let shots = Vec::from_iter(bursts.iter().map(|burst| burst.shots.spread()));
    let most_shots = figures * shots.iter().map(Spread::most).sum::<usize>();
    let losses = bursts.iter().flat_map(|burst| burst.losses).flatten();
    let most_lost = losses.map(Spread::most).fold(1, usize::max);
    let is_plain = most_lost == 1 && bursts.iter().all(|burst| burst.shots.dice == 0);
    if !is_plain && most_shots * most_lost * most_lost > MOST_WORK {
        return None;
    }
    let lives = bursts.first()?.losses[0].len();
    let limit = (most_shots * most_lost).min(targets.unwrap_or(most_shots) * lives);
    Some([0, 1].map(|cover| {
        let mut taken = Taken {
            least: 0,
            chances: vec![1.0],
        };
        for _ in 0..figures {
            for (burst, shots) in bursts.iter().zip(&shots) {
                taken = taken.after_burst(shots, &burst.losses[cover], limit);
            }
        }
        let mut kills = vec![0.0; limit / lives + 1];
        for (taken, chance) in taken.iter() {
            kills[taken / lives] += chance;
        }
        kills
    }))
}

/// The chance of each number of lives taken so far, from `least` up.
struct Taken {
    least: usize,
    chances: Vec<f64>,
}

impl Taken {
    fn iter(&self) -> impl Iterator<Item = (usize, f64)> {
        (self.least..).zip(self.chances.iter().copied())
    }

    fn empty(&self) -> Self {
        Self {
            least: self.least,
            chances: Vec::with_capacity(self.chances.len() + 1),
        }
    }

    fn add(&mut self, taken: usize, chance: f64) {
        let at = taken - self.least;
        if at >= self.chances.len() {
            self.chances.resize(at + 1, 0.0);
        }
        self.chances[at] += chance;
    }

    /// No shot is fired once `limit` lives are taken.
    fn after_shot(&self, losses: &[Spread], limit: usize) -> Self {
        let mut next = self.empty();
        for (taken, before) in self.iter() {
            if taken >= limit {
                next.add(taken, before);
                continue;
            }
            let lives_left = losses.len() - taken % losses.len();
            for (lost, chance) in losses[lives_left - 1].iter() {
                next.add(taken + lost, before * chance.value());
            }
        }
        next
    }

    fn after_burst(mut self, shots: &Spread, losses: &[Spread], limit: usize) -> Self {
        let mut next = self.empty();
        let mut fired = 0;
        for (count, chance) in shots.iter() {
            for _ in fired..count {
                self = self.after_shot(losses, limit);
            }
            fired = count;
            for (taken, then) in self.iter() {
                next.add(taken, chance.value() * then);
            }
        }
        next.without_negligible_ends()
    }

    fn without_negligible_ends(mut self) -> Self {
        let matters = |chance: &f64| *chance > NEGLIGIBLE;
        let last = self.chances.iter().rposition(matters).unwrap_or(0);
        self.chances.truncate(last + 1);
        let first = self.chances.iter().position(matters).unwrap_or(0);
        self.chances.drain(..first);
        self.least += first;
        self
    }
}
