//! Makes any army into a legal list of one faction, within some points.

use super::{Faction, PriceList, shuffled};
use crate::dice::{Dice, Seed};
use crate::input::Fault;
use crate::stats::balance::{Army, Kit};

/// Keeps a sum of tenths from missing the points by a rounding error.
const SLACK: f64 = 1e-9;
/// Limits may contradict each other, so an army is given up after this many changes for each troop.
const MENDS_FOR_EACH_TROOP: usize = 12;
/// Which figures fill a tag is left to chance, so the smallest list is looked for this often.
const TRIES: usize = 32;

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub prices: PriceList<'a>,
    pub faction: &'a Faction,
    pub points: f64,
}

/// How a fault is mended when either would do: a short squad can be filled up or left out.
#[derive(Clone, Copy, PartialEq)]
enum Mend {
    ByAdding,
    ByRemoving,
}

impl Builder<'_> {
    /// The nearest legal list with no points left for another figure. The `favoured` kit is the
    /// last to lose figures and the first to gain them.
    pub fn around(self, army: Army, favoured: Kit, dice: &mut Dice) -> Option<Army> {
        let army = self.within(army, favoured, dice)?;
        Some(self.filled(army, favoured, dice))
    }

    /// A legal list that has the troop, and little else but what the limits demand.
    pub fn smallest_with(self, troop: usize) -> Option<Army> {
        let mut dice = Seed::new(0).dice();
        let kit = self.cheapest(troop);
        let attempt = |_| {
            let army = self.within(Army(vec![(kit, 1)]), kit, &mut dice)?;
            (army.count(troop) > 0).then_some(army)
        };
        (0..TRIES).find_map(attempt)
    }

    /// The troop with the drawbacks that give most points back.
    pub fn cheapest(self, troop: usize) -> Kit {
        let mut kit = Kit::bare(troop);
        loop {
            let more = self.prices.additions(kit);
            match more.min_by(|a, b| self.cost(*a).total_cmp(&self.cost(*b))) {
                Some(cheaper) if self.cost(cheaper) < self.cost(kit) => kit = cheaper,
                _ => return kit,
            }
        }
    }

    /// How many of a kit the points would buy, if the list had nothing else.
    pub fn most(self, kit: Kit) -> usize {
        let bought = (self.points + SLACK) / self.cost(kit);
        (bought as usize).min(self.prices.limits.max(kit.troop))
    }

    /// The nearest legal list within the points, however few of them it spends. A list that is
    /// already that stays as it is.
    pub fn within(self, mut army: Army, favoured: Kit, dice: &mut Dice) -> Option<Army> {
        for (kit, count) in &mut army.0 {
            *count = (*count).min(self.most(*kit).max(1));
        }
        let mut army = self.mended(army, Mend::ByAdding, dice)?;
        while !self.fits(&army) {
            army = self.smaller(&army, favoured, dice)?;
        }
        (army.figures() > 0).then_some(army)
    }

    /// A legal list with figures added for as long as the points and the limits allow: of the
    /// `favoured` kit, then of its other kits, and then of any troop.
    pub fn filled(self, mut army: Army, favoured: Kit, dice: &mut Dice) -> Army {
        loop {
            let present = shuffled(army.0.iter().map(|&(kit, _)| kit), dice);
            let bare = shuffled(self.bare_kits(), dice);
            let mut kits = [favoured].into_iter().chain(present).chain(bare);
            match kits.find_map(|kit| self.with_more(&army, kit)) {
                Some(larger) => army = larger,
                None => return army,
            }
        }
    }

    /// A legal list with its spare points spent on options, one figure at a time.
    pub fn upgraded(self, mut army: Army, dice: &mut Dice) -> Army {
        loop {
            let steps = army.0.iter().flat_map(|&(kit, _)| {
                let dearer = move |more: &Kit| self.cost(*more) > self.cost(kit);
                let more = self.prices.additions(kit).filter(dearer);
                more.map(move |more| (kit, more))
            });
            let steps = shuffled(steps, dice).into_iter();
            let mut armies = steps.map(|(old, new)| army.clone().exchanged(old, new, 1));
            match armies.find(|army| self.allows(army)) {
                Some(better) => army = better,
                None => return army,
            }
        }
    }

    /// With one more figure of a kit, or a whole squad of them.
    fn with_more(self, army: &Army, kit: Kit) -> Option<Army> {
        let squad = self.prices.limits.troops[kit.troop].count.squad;
        let figures = squad.saturating_sub(army.count(kit.troop)).max(1);
        let points = army.points(self.prices.costs) + figures as f64 * self.cost(kit);
        let larger = (points <= self.points + SLACK).then(|| army.clone().plus(kit, figures));
        larger.filter(|army| self.allows(army))
    }

    /// A legal list with a figure less, or if none can be spared, with an option less.
    fn smaller(self, army: &Army, favoured: Kit, dice: &mut Dice) -> Option<Army> {
        let mut kits = shuffled(army.0.iter().map(|&(kit, _)| kit), dice);
        kits.sort_by_key(|&kit| kit == favoured);
        let fewer = kits.iter().map(|&kit| army.clone().minus(kit, 1));
        let plainer = kits.iter().flat_map(|&kit| {
            let all = army.count(kit.troop);
            let without = move |option| {
                [1, all].map(|figures| army.clone().exchanged(kit, kit.without(option), figures))
            };
            let cheapest = army.clone().exchanged(kit, self.cheapest(kit.troop), 1);
            kit.taken().flat_map(without).chain([cheapest])
        });
        let size = |army: &Army| {
            let crowding = army.figures().saturating_sub(self.prices.limits.room);
            (crowding, army.points(self.prices.costs))
        };
        fewer.chain(plainer).find_map(|smaller| {
            let smaller = self.mended(smaller, Mend::ByRemoving, dice)?;
            (size(&smaller) < size(army) && smaller.figures() > 0).then_some(smaller)
        })
    }

    /// Legal, whatever its points. `None` if its faults keep leading to each other.
    fn mended(self, army: Army, way: Mend, dice: &mut Dice) -> Option<Army> {
        let mut army = army.tidied();
        for _ in 0..MENDS_FOR_EACH_TROOP * self.faction.troops.len() {
            match self.faults(&army).first() {
                Some(fault) => army = self.mend(army, fault, way, dice)?,
                None => return Some(army),
            }
        }
        None
    }

    fn mend(self, army: Army, fault: &Fault, way: Mend, dice: &mut Dice) -> Option<Army> {
        let limits = self.prices.limits;
        let of = |troop: usize| move |kit: Kit| kit.troop == troop;
        let may_remove =
            |troop: usize, left: usize| way == Mend::ByRemoving && left >= limits.min(troop);
        match *fault {
            Fault::Strangers(ref troops) => {
                let is_stranger = |kit: Kit| troops.contains(&kit.troop);
                Some(remove(army, is_stranger, usize::MAX, dice))
            }
            Fault::Kit(kit, _) => Some(match shuffled(kit.taken(), dice).first() {
                Some(&option) => army.exchanged(kit, kit.without(option), usize::MAX),
                None => army.minus(kit, usize::MAX),
            }),
            Fault::TooFew { troop, least } => self.add(army, of(troop), least, dice),
            Fault::ShortSquad { troop } if may_remove(troop, 0) => {
                Some(remove(army, of(troop), usize::MAX, dice))
            }
            Fault::ShortSquad { troop } => {
                self.add(army, of(troop), limits.troops[troop].count.squad, dice)
            }
            Fault::OverRatio { troop, most } if !may_remove(troop, most) => {
                let ratio = limits.troops[troop].count.per?;
                let needed = ratio.needed_for(army.count(troop)).min(limits.room);
                let counts = |kit| limits.counts_for(troop, kit);
                let excess = army.count(troop) - most;
                let larger = self.add(army.clone(), counts, needed, dice);
                Some(larger.unwrap_or_else(|| remove(army, of(troop), excess, dice)))
            }
            Fault::TooMany { troop, most } | Fault::OverRatio { troop, most } => {
                let excess = army.count(troop) - most;
                Some(remove(army, of(troop), excess, dice))
            }
            Fault::TooManyTake {
                troop,
                option,
                most,
            } => {
                let mut army = army;
                let takers = army.0.iter().map(|&(kit, _)| kit);
                let takers = takers.filter(|kit| kit.troop == troop && kit.has(option));
                for kit in shuffled(takers, dice) {
                    let excess = army.copies(troop, option).saturating_sub(most);
                    army = army.exchanged(
                        kit,
                        kit.without(option),
                        excess.div_ceil(kit.copies(option)),
                    );
                }
                Some(army)
            }
            Fault::NotAllTake { troop, option } => {
                Some(self.all_or_none(army, troop, option, dice))
            }
            Fault::TooFewTagged { tag } => {
                let limit = &limits.tags[tag];
                self.add(army, |kit| limits.has_tag(kit, &limit.tag), limit.min, dice)
            }
            Fault::TooManyTagged { tag } => {
                let limit = &limits.tags[tag];
                let has_tag = |kit| limits.has_tag(kit, &limit.tag);
                let excess = army.figures_where(has_tag) - limit.max?;
                Some(remove(army, has_tag, excess, dice))
            }
        }
    }

    /// Gives the option to all of the troop, or takes it from all, by the choice of a random figure.
    fn all_or_none(self, army: Army, troop: usize, option: usize, dice: &mut Dice) -> Army {
        let is_for_all = dice.below(army.count(troop)) < army.takers(troop, option);
        let alike = |(kit, count): (Kit, usize)| match kit.troop {
            own if own != troop => (kit, count),
            _ if is_for_all => (kit.with(option), count),
            _ => (kit.without(option), count),
        };
        Army(army.0.into_iter().map(alike).collect()).tidied()
    }

    /// With more figures of one `wanted` kit, towards a `total` of all that are. It prefers a kit
    /// that the army has. `None` if none can be added.
    fn add(
        self,
        army: Army,
        wanted: impl Fn(Kit) -> bool,
        total: usize,
        dice: &mut Dice,
    ) -> Option<Army> {
        let lacking = total.saturating_sub(army.figures_where(&wanted));
        let spare = |kit: Kit| {
            self.prices
                .limits
                .max(kit.troop)
                .saturating_sub(army.count(kit.troop))
        };
        let present = shuffled(army.0.iter().map(|&(kit, _)| kit), dice);
        let mut kits = present.into_iter().chain(shuffled(self.bare_kits(), dice));
        let kit = kits.find(|&kit| wanted(kit) && spare(kit) > 0)?;
        let figures = lacking.min(spare(kit));
        (figures > 0).then(|| army.plus(kit, figures))
    }

    fn bare_kits(self) -> impl Iterator<Item = Kit> {
        self.faction.troops.iter().map(|&troop| Kit::bare(troop))
    }

    fn cost(self, kit: Kit) -> f64 {
        self.prices.costs.of(kit)
    }

    fn faults(self, army: &Army) -> Vec<Fault> {
        let PriceList { costs, limits } = self.prices;
        limits.faults(self.faction, army, costs)
    }

    fn fits(self, army: &Army) -> bool {
        army.points(self.prices.costs) <= self.points + SLACK
            && army.figures() <= self.prices.limits.room
    }

    fn allows(self, army: &Army) -> bool {
        self.fits(army) && self.faults(army).is_empty()
    }
}

/// With up to so many `figures` less of the `unwanted` kits, taken from them in a random order.
fn remove(
    mut army: Army,
    unwanted: impl Fn(Kit) -> bool,
    mut figures: usize,
    dice: &mut Dice,
) -> Army {
    for (kit, count) in shuffled(army.0.clone(), dice) {
        if unwanted(kit) {
            army = army.minus(kit, figures);
            figures = figures.saturating_sub(count);
        }
    }
    army
}
