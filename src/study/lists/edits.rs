//! Small changes to a list, by which a search can reach every legal one.

use crate::dice::Dice;
use crate::stats::balance::{Army, Kit, uniform};
use crate::study::field::armies::{Builder, shuffled};

/// One change in this many leaves points unspent, since a weak figure more can make a list worse.
const UNSPENT: usize = 8;

impl Builder<'_> {
    /// A list that may have been bought at other costs, or under other limits.
    pub(super) fn rebought(self, army: Army, dice: &mut Dice) -> Option<Army> {
        let (kept, _) = *army.0.iter().min_by_key(|(_, count)| *count)?;
        self.spent(army, kept, dice)
    }

    pub fn random(self, dice: &mut Dice) -> Option<Army> {
        let army = self.prices.random(Some(self.faction), self.points, dice);
        self.rebought(army, dice)
    }

    /// The list with more or fewer of an entry, a new entry, or other options for some figures.
    pub fn changed(self, army: &Army, dice: &mut Dice) -> Option<Army> {
        let (old, count) = army.0[dice.below(army.0.len())];
        let has_options = !self.prices.limits.troops[old.troop].options.is_empty();
        let army = army.clone();
        let (changed, favoured) = match dice.below(8) {
            0 => (army.plus(old, some(self.most(old) / 2, dice)), old),
            1 => {
                let (other, _) = army.0[dice.below(army.0.len())];
                (army.minus(old, some(count, dice)), other)
            }
            2..=4 if has_options => {
                let figures = if dice.below(2) == 0 {
                    some(count, dice)
                } else {
                    count
                };
                let new = self.refitted(old, dice);
                (army.exchanged(old, new, figures), new)
            }
            5 => {
                let new = self.any_kit(dice);
                (army.minus(old, count).plus(new, 1), new)
            }
            _ => {
                let new = self.any_kit(dice);
                (army.plus(new, some(self.most(new) / 2, dice)), new)
            }
        };
        match dice.below(UNSPENT) {
            0 => self.within(changed, favoured, dice),
            _ => self.spent(changed, favoured, dice),
        }
    }

    /// The nearest legal list, with what its figures leave over spent on options or on other troops.
    pub(super) fn spent(self, army: Army, favoured: Kit, dice: &mut Dice) -> Option<Army> {
        let army = self.around(army, favoured, dice)?;
        Some(match dice.below(2) {
            0 => self.upgraded(army, dice),
            _ => army,
        })
    }

    fn any_kit(self, dice: &mut Dice) -> Kit {
        let troop = self.faction.troops[dice.below(self.faction.troops.len())];
        self.prices.kit(troop, self.points, dice)
    }

    /// With an option dropped, added, or both.
    fn refitted(self, mut kit: Kit, dice: &mut Dice) -> Kit {
        let change = dice.below(3);
        if let Some(&option) = shuffled(kit.taken(), dice).first().filter(|_| change > 0) {
            kit = kit.without(option);
            if change == 1 {
                return kit;
            }
        }
        let more = shuffled(self.prices.additions(kit), dice);
        more.first().copied().unwrap_or(kit)
    }
}

/// From 1 to `most`, and more often a small number.
fn some(most: usize, dice: &mut Dice) -> usize {
    1 + (most as f64 * uniform(dice).powi(2)) as usize
}
