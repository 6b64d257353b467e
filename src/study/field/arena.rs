//! Teams of gladiators for `matrix` and `price`.

use super::Muster;
use crate::arena::{Entry, Named, Setup, Sheet, Stat};
use crate::side::{PerSide, Side};

fn entry(mirror: &Setup) -> &Entry {
    &mirror.sides[Side::First][0]
}

impl Muster for Setup {
    fn with_armies(&self, armies: PerSide<Vec<(&Self, usize)>>) -> Self {
        let team = |&(mirror, count): &(&Self, usize)| Entry {
            count,
            ..entry(mirror).clone()
        };
        Self {
            sides: PerSide::from_fn(|side| armies[side].iter().map(team).collect()),
            ..self.clone()
        }
    }

    fn room(&self) -> usize {
        self.room_for(Side::First).min(self.room_for(Side::Second))
    }

    fn on_unseen_layouts(&self) -> Option<Self> {
        None
    }

    fn naive_cost(&self) -> f64 {
        let sheet = &entry(self).sheet;
        f64::from(sheet.endurance) + f64::from(sheet.points())
    }

    fn no_worse_than(&self, other: &Self) -> bool {
        let (own, other) = (&entry(self).sheet, &entry(other).sheet);
        let kind = |sheet: &Sheet| (sheet.style, sheet.beast, sheet.kit());
        let no_lower = Stat::all().all(|stat| own.stats[stat] >= other.stats[stat]);
        no_lower && own.endurance >= other.endurance && kind(own) == kind(other)
    }

    /// A critical can get through any armour.
    fn can_hurt(&self) -> bool {
        self.can_attack(&entry(self).sheet)
    }
}
