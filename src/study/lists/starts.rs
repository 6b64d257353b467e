//! The lists that a player who builds to win tries first. Prices break at such extremes, and small
//! changes to a mixed list seldom get there.

use crate::dice::Dice;
use crate::distinct::distinct;
use crate::stats::balance::{Army, Kit};
use crate::study::field::armies::{Builder, shuffled};

/// The most options of a figure in these lists.
const MOST_LOADED: usize = 5;
/// A supporting troop is tried as one figure, and with this share of the points.
const SUPPORT_SHARE: f64 = 0.3;

impl Builder<'_> {
    /// Up to `count` lists, and more if the troops alone need more: each troop bare, at its
    /// cheapest and fully equipped. Then come the other kits and the pairs of troops, by turns and
    /// in a random order.
    pub(super) fn starts(self, count: usize, dice: &mut Dice) -> Vec<Army> {
        let troops = self.faction.troops.iter().copied();
        let extremes = |troop| {
            [
                Kit::bare(troop),
                self.cheapest(troop),
                self.loaded(Kit::bare(troop)),
            ]
        };
        let first = distinct(troops.clone().flat_map(extremes));
        let mut lists = distinct(
            first
                .iter()
                .filter_map(|&kit| self.around(self.all_of(kit), kit, dice)),
        );

        let singles = Vec::from_iter(troops.clone().flat_map(|troop| self.prices.kits(troop, 1)));
        let pairs = troops.flat_map(|support| first.iter().map(move |&kit| (support, kit)));
        let pairs = pairs.filter(|(support, kit)| *support != kit.troop);
        let mut pairs = shuffled(pairs, dice).into_iter();
        let mut loaded = shuffled(singles.clone(), dice).into_iter();
        let mut singles = shuffled(singles, dice).into_iter();
        while lists.len() < count && singles.len() + pairs.len() > 0 {
            let kits = singles
                .next()
                .into_iter()
                .chain(loaded.next().map(|kit| self.loaded(kit)));
            let mut drafts = Vec::from_iter(kits.map(|kit| (self.all_of(kit), kit)));
            drafts.extend(
                pairs
                    .next()
                    .map(|(support, kit)| self.supported(kit, support, dice)),
            );
            for (army, favoured) in drafts {
                let list = self.around(army, favoured, dice);
                lists.extend(list.filter(|list| !lists.contains(list)));
            }
        }
        lists
    }

    fn all_of(self, kit: Kit) -> Army {
        Army(vec![(kit, self.most(kit))])
    }

    /// A few figures of the `support`, with as many of a kit as the rest of the points buy.
    fn supported(self, kit: Kit, support: usize, dice: &mut Dice) -> (Army, Kit) {
        let support = self.prices.kit(support, self.points, dice);
        let share = Self {
            points: SUPPORT_SHARE * self.points,
            ..self
        };
        let figures = [1, share.most(support).max(1)][dice.below(2)];
        (self.all_of(kit).plus(support, figures), support)
    }

    /// With every option that fits, the dearest first. Options multiply each other's worth and
    /// only add in cost.
    fn loaded(self, mut kit: Kit) -> Kit {
        let cost = |kit: &Kit| self.prices.costs.of(*kit);
        while kit.taken().count() < MOST_LOADED {
            let more = self.prices.additions(kit);
            let more = more.filter(|more| (cost(&kit)..=self.points).contains(&cost(more)));
            match more.max_by(|a, b| cost(a).total_cmp(&cost(b))) {
                Some(more) => kit = more,
                None => break,
            }
        }
        kit
    }
}
