//! Makes up armies to a number of points.

use std::ops::RangeInclusive;

use crate::dice::Dice;
use crate::side::PerSide;
use crate::stats::balance::{Army, uniform};

/// Larger armies would take most of a study's time, and nobody paints them.
pub const MOST_FIGURES: usize = 100;
/// Whole figures seldom add up to a total, so an army is the nearest of up to this many draws.
const TRIES: usize = 60;
/// Armies count as equal if the logarithm of the ratio of their points is within this.
const EQUAL: f64 = 0.05;
/// A draw is near enough to stop at once if it is within this, and its rival within the next.
const NEAR_SIZE: f64 = 0.1;
const NEAR_RIVAL: f64 = 0.015;
/// In a duel, 1% between the two armies is as bad as missing the size by this many percent.
const EQUALITY_WEIGHT: f64 = 12.0;

/// A price list, and the most figures that an army may have.
#[derive(Clone, Copy)]
pub struct PriceList<'a> {
    pub costs: &'a [f64],
    pub room: usize,
}

impl PriceList<'_> {
    /// A match-up to learn from: the first army holds `troop`, and the second has up to
    /// `spread` more or fewer points, as a logarithm. The size gives way to a troop too dear for
    /// it, or too cheap to matter in it.
    pub fn near_balance(
        self,
        troop: usize,
        points: f64,
        spread: f64,
        dice: &mut Dice,
    ) -> PerSide<Army> {
        let cost = self.costs[troop];
        let points = points.min(cost * self.room as f64).max(cost);
        let mut kinds = self.kinds(points, 1..=4, dice);
        if !kinds.contains(&troop) {
            kinds[0] = troop;
        }
        let army = self.buy(kinds, points, dice);
        let wanted = army.points(self.costs) * (spread * (2.0 * uniform(dice) - 1.0)).exp();
        let rival = self.nearest(wanted, NEAR_SIZE, 1..=4, dice);
        if dice.below(2) == 0 {
            PerSide([army, rival])
        } else {
            PerSide([rival, army])
        }
    }

    /// Two different armies of equal points, near `points`, each of two to four troops if so
    /// many can be afforded. `None` if the draw found no such pair.
    pub fn mixed(self, points: f64, dice: &mut Dice) -> Option<PerSide<Army>> {
        let army = self.nearest(points, NEAR_SIZE, 2..=4, dice);
        let spent = army.points(self.costs);
        let armies = PerSide([army, self.nearest(spent, NEAR_RIVAL, 2..=4, dice)]);
        let fits = gap(spent, points) <= NEAR_SIZE && self.equal(&armies);
        (fits && armies.0[0] != armies.0[1]).then_some(armies)
    }

    /// One troop against another, as near to equal and to `points` as whole figures allow.
    pub fn duel(self, troops: [usize; 2], points: f64) -> PerSide<Army> {
        let [a, b] = troops.map(|troop| self.costs[troop]);
        let fault = |(m, n): (usize, usize)| {
            let (first, second) = (m as f64 * a, n as f64 * b);
            EQUALITY_WEIGHT * gap(first, second) + gap((first * second).sqrt(), points)
        };
        let (m, n) = (1..=self.room)
            .map(|m| (m, ((m as f64 * a / b).round() as usize).clamp(1, self.room)))
            .min_by(|&x, &y| fault(x).total_cmp(&fault(y)))
            .unwrap_or((1, 1));
        PerSide([Army::of(troops[0], m), Army::of(troops[1], n)])
    }

    pub fn equal(self, armies: &PerSide<Army>) -> bool {
        let [first, second] = armies.0.each_ref().map(|army| army.points(self.costs));
        gap(first, second) <= EQUAL
    }

    fn nearest(
        self,
        points: f64,
        near: f64,
        kinds: RangeInclusive<usize>,
        dice: &mut Dice,
    ) -> Army {
        let mut best = (f64::INFINITY, Army::default());
        for _ in 0..TRIES {
            let army = self.buy(self.kinds(points, kinds.clone(), dice), points, dice);
            let off = gap(army.points(self.costs), points);
            if off < best.0 {
                best = (off, army);
            }
            if off <= near {
                break;
            }
        }
        best.1
    }

    /// Some different troops that `points` can buy, or else the cheapest.
    fn kinds(self, points: f64, how_many: RangeInclusive<usize>, dice: &mut Dice) -> Vec<usize> {
        let limit = points.max(self.costs.iter().copied().fold(f64::INFINITY, f64::min));
        let mut affordable: Vec<_> = (0..self.costs.len())
            .filter(|&troop| self.costs[troop] <= limit)
            .collect();
        let wanted = how_many.start() + dice.below(how_many.end() - how_many.start() + 1);
        (0..wanted.min(affordable.len()).min(self.room))
            .map(|_| affordable.swap_remove(dice.below(affordable.len())))
            .collect()
    }

    /// At least one of each of `kinds`, in random shares. The dearest are bought first, so that
    /// the cheap ones make up the difference.
    fn buy(self, mut kinds: Vec<usize>, points: f64, dice: &mut Dice) -> Army {
        kinds.sort_by(|&a, &b| self.costs[a].total_cmp(&self.costs[b]));
        let shares: Vec<_> = kinds.iter().map(|_| 0.25 + uniform(dice)).collect();
        let mut army = Army::default();
        for (cheaper, &troop) in kinds.iter().enumerate().rev() {
            let share = shares[cheaper] / shares[..=cheaper].iter().sum::<f64>();
            let count = share * (points - army.points(self.costs)) / self.costs[troop];
            let room = self.room - army.figures() - cheaper;
            army.0
                .push((troop, (count.round() as usize).clamp(1, room)));
        }
        army.0.sort_unstable();
        army
    }
}

/// How far apart two amounts are, as the logarithm of their ratio.
pub fn gap(a: f64, b: f64) -> f64 {
    (a / b).ln().abs()
}

/// Each army as a force is written: `4 marine + 9 cultist`.
pub fn describe(armies: &PerSide<Army>, names: &[&str]) -> [String; 2] {
    let entry = |&(troop, count): &(usize, usize)| format!("{count} {}", names[troop]);
    let force = |army: &Army| Vec::from_iter(army.0.iter().map(entry)).join(" + ");
    armies.0.each_ref().map(force)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;

    const PRICES: PriceList = PriceList {
        costs: &[20.0, 5.5, 7.0, 33.0, 90.0],
        room: 100,
    };

    #[test]
    fn mixed_armies_are_mixed_equal_and_near_the_size() {
        let mut dice = Seed::new(1).dice();
        let drawn: Vec<_> = (0..300)
            .filter_map(|_| PRICES.mixed(160.0, &mut dice))
            .collect();
        assert!(drawn.len() > 280);
        for PerSide([army, rival]) in &drawn {
            let points = army.points(PRICES.costs);
            assert!(gap(points, 160.0) <= NEAR_SIZE, "{army:?}");
            assert!(gap(points, rival.points(PRICES.costs)) <= EQUAL);
            assert!(army.0.len() > 1 && rival.0.len() > 1);
        }
    }

    #[test]
    fn a_match_up_near_balance_holds_its_troop_and_fits_the_zone_at_any_prices() {
        let (costs, mut dice) = (&[0.001, 1.0, 20.0, 1e6], Seed::new(2).dice());
        for room in [1, 2, 7, 100] {
            for troop in (0..costs.len()).cycle().take(200) {
                let armies = PriceList { costs, room }
                    .near_balance(troop, 160.0, 0.3, &mut dice)
                    .0;
                assert!(
                    armies
                        .iter()
                        .all(|army| (1..=room).contains(&army.figures()))
                );
                let mut entries = armies.iter().flat_map(|army| &army.0);
                assert!(entries.any(|entry| entry.0 == troop));
            }
        }
    }

    #[test]
    fn a_duel_gives_up_size_to_be_equal() {
        let counts =
            |price_list: PriceList, troops| price_list.duel(troops, 160.0).0.map(|a| a.figures());
        assert_eq!(counts(PRICES, [0, 1]), [8, 29]);
        assert_eq!(counts(PRICES, [4, 0]), [2, 9]);
        assert_eq!(counts(PriceList { room: 12, ..PRICES }, [0, 1]), [3, 11]);
    }
}
