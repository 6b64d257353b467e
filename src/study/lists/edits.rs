//! Legal lists of one faction within some points, and small changes to them.

use crate::dice::Dice;
use crate::distinct::distinct;
use crate::stats::balance::{Army, Kit, uniform};
use crate::study::field::armies::{Faction, PriceList};

/// Keeps a sum of tenths from missing the points by a rounding error.
const SLACK: f64 = 1e-9;
/// The most options of a figure in the lists that a search starts from.
const MOST_LOADED: usize = 5;

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub prices: PriceList<'a>,
    pub faction: &'a Faction,
    pub points: f64,
}

impl Builder<'_> {
    /// What the troops that the faction demands cost.
    fn least_points(self) -> f64 {
        let demanded =
            |&troop: &usize| self.prices.limits.min(troop) as f64 * self.prices.costs.troops[troop];
        self.faction.troops.iter().map(demanded).sum()
    }

    /// Whether some legal list has the troop.
    pub fn can_field(self, troop: usize) -> bool {
        let limits = self.prices.limits;
        let more = if limits.min(troop) > 0 {
            0.0
        } else {
            self.prices.costs.troops[troop]
        };
        limits.max(troop) > 0 && self.least_points() + more <= self.points + SLACK
    }

    /// As many as possible of one kit: each troop bare and fully equipped, and then, in any order,
    /// with each option alone and among others.
    pub fn single_kits(self, dice: &mut Dice) -> Vec<Army> {
        let bare = self.faction.troops.iter().map(|&troop| Kit::bare(troop));
        let first = distinct(bare.clone().flat_map(|kit| [kit, self.loaded(kit)]));
        let mut others = Vec::new();
        for kit in bare {
            for option in self.prices.open_to(kit) {
                others.extend([kit.with(option), self.loaded(kit.with(option))]);
            }
        }
        let shuffled = Vec::from_iter(
            (1..=others.len())
                .rev()
                .map(|left| others.swap_remove(dice.below(left))),
        );
        let list = |kit| self.made_legal(Army(vec![(kit, self.most(kit))]), kit, dice);
        first.into_iter().chain(shuffled).filter_map(list).collect()
    }

    /// With every option that fits, the dearest first. Options multiply each other's worth and
    /// only add in cost, so this is where prices break.
    fn loaded(self, mut kit: Kit) -> Kit {
        let cost = |kit: &Kit| self.prices.costs.of(*kit);
        loop {
            let more = self
                .prices
                .open_to(kit)
                .into_iter()
                .map(|option| kit.with(option));
            let more = more.filter(|more| (cost(&kit)..=self.points).contains(&cost(more)));
            match more.max_by(|a, b| cost(a).total_cmp(&cost(b))) {
                Some(more) if kit.taken().count() < MOST_LOADED => kit = more,
                _ => return kit,
            }
        }
    }

    /// A list that may have been bought at other costs.
    pub fn rebought(self, army: Army, dice: &mut Dice) -> Option<Army> {
        let kept = army.0.first()?.0;
        self.made_legal(army, kept, dice)
    }

    pub fn random(self, dice: &mut Dice) -> Option<Army> {
        self.rebought(
            self.prices.random(Some(self.faction), self.points, dice),
            dice,
        )
    }

    /// The list with more or fewer of an entry, a new entry, or other options for some figures.
    pub fn changed(self, army: &Army, dice: &mut Dice) -> Option<Army> {
        let (mut army, at) = (army.clone(), dice.below(army.0.len()));
        let (old, count) = army.0[at];
        // Small steps are the likelier.
        let some =
            |most: usize, dice: &mut Dice| 1 + (most as f64 * uniform(dice).powi(2)) as usize;
        let (kit, given_up, taken) = match dice.below(6) {
            0 => (old, 0, some(self.most(old) / 2, dice)),
            1 => (army.0[dice.below(army.0.len())].0, some(count, dice), 0),
            2 | 3 if !self.prices.limits.clashes[old.troop].is_empty() => {
                let figures = if dice.below(3) == 0 {
                    some(count, dice)
                } else {
                    count
                };
                (self.refitted(old, dice), figures, figures)
            }
            change => {
                let troop = self.faction.troops[dice.below(self.faction.troops.len())];
                let kit = self.prices.kit(troop, self.points, dice);
                match change {
                    4 => (kit, count, 1),
                    _ => (kit, 0, some(self.most(kit) / 2, dice)),
                }
            }
        };
        army.0[at].1 -= given_up;
        army.0.push((kit, taken));
        self.made_legal(army, kit, dice)
    }

    /// With an option dropped, added, or both.
    fn refitted(self, mut kit: Kit, dice: &mut Dice) -> Kit {
        let (taken, change) = (Vec::from_iter(kit.taken()), dice.below(3));
        if change != 0 && !taken.is_empty() {
            kit.options &= !(1 << taken[dice.below(taken.len())]);
        }
        match &self.prices.open_to(kit)[..] {
            open @ [_, ..] if change != 1 || taken.is_empty() => {
                kit.with(open[dice.below(open.len())])
            }
            _ => kit,
        }
    }

    fn most(self, kit: Kit) -> usize {
        (((self.points + SLACK) / self.prices.costs.of(kit)) as usize)
            .min(self.prices.limits.max(kit.troop))
    }

    /// Within the limits and the points, with nothing left for another figure. The `favoured` kit is
    /// the last to lose figures and the first to gain them. `None` if it cannot be done.
    fn made_legal(self, army: Army, favoured: Kit, dice: &mut Dice) -> Option<Army> {
        let (PriceList { costs, limits }, mut army) = (self.prices, army.tidied());
        army.0.retain(|&(kit, _)| costs.of(kit) > 0.0);
        for &troop in &self.faction.troops {
            let lacking = limits.min(troop).saturating_sub(army.count(troop));
            army.0
                .extend((lacking > 0).then_some((Kit::bare(troop), lacking)));
        }
        let left = |army: &Army| self.points + SLACK - army.points(costs);
        loop {
            let is_over = |troop: usize| army.count(troop) > limits.max(troop);
            let any_over = army.0.iter().any(|(kit, _)| is_over(kit.troop));
            if !any_over && left(&army) >= 0.0 && army.figures() <= limits.room {
                break;
            }
            let is_spare = |(kit, count): (Kit, usize)| {
                count > 0
                    && army.count(kit.troop) > limits.min(kit.troop)
                    && (is_over(kit.troop) || !any_over)
            };
            let spare = (0..army.0.len()).filter(|&at| is_spare(army.0[at]));
            let at = pick(spare, |&at| army.0[at].0 != favoured, dice)?;
            army.0[at].1 -= 1;
        }
        army = army.tidied();
        loop {
            let fits = |kit: &Kit| {
                costs.of(*kit) <= left(&army)
                    && army.count(kit.troop) < limits.max(kit.troop)
                    && army.figures() < limits.room
            };
            let present = army.0.iter().map(|&(kit, _)| kit).filter(fits);
            let bare = self
                .faction
                .troops
                .iter()
                .map(|&troop| Kit::bare(troop))
                .filter(fits);
            let Some(kit) =
                pick(present, |&kit| kit == favoured, dice).or_else(|| pick(bare, |_| true, dice))
            else {
                return (army.figures() > 0).then_some(army);
            };
            army.0.push((kit, 1));
            army = army.tidied();
        }
    }
}

/// One at random, and one that is `preferred` if there are any.
fn pick<T: Copy>(
    items: impl Iterator<Item = T>,
    preferred: impl Fn(&T) -> bool,
    dice: &mut Dice,
) -> Option<T> {
    let (first, others): (Vec<T>, Vec<T>) = items.partition(preferred);
    let among = if first.is_empty() { others } else { first };
    (!among.is_empty()).then(|| among[dice.below(among.len())])
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::dice::Seed;
    use crate::study::field::armies::tests::{is_legal, limited};

    /// Every list that a walk of changes comes to.
    fn walk(faction: usize, points: f64) -> HashSet<Army> {
        let ((costs, limits), mut dice) = (&limited(), Seed::new(1).dice());
        let builder = Builder {
            prices: PriceList { costs, limits },
            faction: &limits.factions[faction],
            points,
        };
        let mut lists = builder.single_kits(&mut dice);
        for step in 0..3000 {
            let changed = lists
                .get(step / 2)
                .and_then(|army| builder.changed(army, &mut dice));
            lists.extend(changed.into_iter().chain(builder.random(&mut dice)));
        }
        lists.into_iter().collect()
    }

    #[test]
    fn every_list_is_legal_and_within_the_points() {
        for (faction, points) in [(0, 20.0), (0, 61.5), (0, 2000.0), (1, 7.0), (1, 300.0)] {
            let lists = walk(faction, points);
            assert!(!lists.is_empty());
            for army in lists {
                assert!(is_legal(&army) && army.figures() <= 100, "{army:?}");
                assert!(army.points(&limited().0) <= points, "{army:?}");
            }
        }
        assert!(walk(0, 19.0).is_empty(), "the leader costs 20");
    }

    #[test]
    fn changes_reach_every_list_that_has_no_room_for_another_figure() {
        let found: HashSet<_> = walk(1, 200.0)
            .iter()
            .map(|army| [3, 4, 2].map(|troop| army.count(troop)))
            .collect();
        let dear = (0..=6_usize).flat_map(|a| (0..=2).map(move |b| (a, b)));
        let full =
            dear.filter_map(|(a, b)| Some([a, b, 200_usize.checked_sub(33 * a + 90 * b)? / 7]));
        assert_eq!(found, full.collect());
    }
}
