//! Makes up armies to a number of points.

use std::ops::RangeInclusive;

use super::Entrant;
use crate::dice::Dice;
use crate::side::PerSide;
use crate::stats::balance::{Army, Costs, Kit, uniform};

/// Larger armies would take most of a study's time, and nobody paints them.
pub const MOST_FIGURES: usize = 100;
/// Whole figures seldom add up to a total, so an army is the nearest of up to this many draws.
const TRIES: usize = 60;
/// Armies count as equal if the logarithm of the ratio of their points is within this.
pub const EQUAL: f64 = 0.05;
/// A draw is near enough to stop at once if it is within this, and its rival within the next.
const NEAR_SIZE: f64 = 0.1;
const NEAR_RIVAL: f64 = 0.015;
/// In a duel, 1% between the two armies is as bad as missing the size by this many percent.
const EQUALITY_WEIGHT: f64 = 12.0;

/// Of twenty entries of a random army, how many take no option, one, two and three.
const OPTIONS_TAKEN: [usize; 4] = [9, 7, 3, 1];

/// Troops that may be in one army.
#[derive(Clone, Debug)]
pub struct Faction {
    pub name: Option<String>,
    pub troops: Vec<usize>,
}

/// What makes an army legal.
#[derive(Clone, Debug)]
pub struct Limits {
    pub factions: Vec<Faction>,
    /// The fewest and the most of each troop, in an army of its faction.
    pub counts: Vec<RangeInclusive<usize>>,
    /// For each troop and each of its options on sale, a bit for those that cannot go with it.
    pub clashes: Vec<Vec<u64>>,
    /// The most figures in an army.
    pub room: usize,
}

impl Limits {
    pub fn min(&self, troop: usize) -> usize {
        *self.counts[troop].start()
    }

    pub fn max(&self, troop: usize) -> usize {
        self.room.min(*self.counts[troop].end())
    }
}

/// Costs, and the limits within which armies are bought at them.
#[derive(Clone, Copy)]
pub struct PriceList<'a> {
    pub costs: &'a Costs,
    pub limits: &'a Limits,
}

impl PriceList<'_> {
    /// A match-up to learn from: the first army holds `troop`, and the second has up to
    /// `spread` more or fewer points, as a logarithm. The size gives way to a troop too dear for
    /// it, or too cheap to matter in it. The second army is of the `rivals`, if any are named.
    pub fn near_balance(
        self,
        troop: usize,
        rivals: Option<&Faction>,
        points: f64,
        spread: f64,
        dice: &mut Dice,
    ) -> PerSide<Army> {
        let cost = self.costs.troops[troop];
        let points = points.min(cost * self.limits.room as f64).max(cost);
        let own = Vec::from_iter(
            self.limits
                .factions
                .iter()
                .filter(|faction| faction.troops.contains(&troop)),
        );
        let faction = own[dice.below(own.len())];
        let mut kinds = self.kinds(faction, points, 1..=4, dice);
        if !kinds.contains(&troop) {
            kinds[0] = troop;
        }
        let army = self.buy(faction, kinds, points, dice);
        let wanted = army.points(self.costs) * libm::exp(spread * (2.0 * uniform(dice) - 1.0));
        let rival = self.nearest(rivals, wanted, NEAR_SIZE, 1..=4, dice);
        if dice.below(2) == 0 {
            PerSide([army, rival])
        } else {
            PerSide([rival, army])
        }
    }

    /// Two different armies of equal points, near `points`, each of two to four troops if so
    /// many can be afforded. `None` if the draw found no such pair.
    pub fn mixed(self, points: f64, dice: &mut Dice) -> Option<PerSide<Army>> {
        let army = self.nearest(None, points, NEAR_SIZE, 2..=4, dice);
        let spent = army.points(self.costs);
        let armies = PerSide([army, self.random(None, spent, dice)]);
        let fits = gap(spent, points) <= NEAR_SIZE && self.equal(&armies);
        (fits && armies.0[0] != armies.0[1]).then_some(armies)
    }

    /// A mixed army as near to `points` as a few draws come, of this faction or of any.
    pub fn random(self, faction: Option<&Faction>, points: f64, dice: &mut Dice) -> Army {
        self.nearest(faction, points, NEAR_RIVAL, 2..=4, dice)
    }

    /// One troop against another, as near to equal and to `points` as whole figures allow.
    pub fn duel(self, troops: [usize; 2], points: f64) -> PerSide<Army> {
        let ([a, b], room) = (
            troops.map(|troop| self.costs.troops[troop]),
            self.limits.room,
        );
        let fault = |(m, n): (usize, usize)| {
            let (first, second) = (m as f64 * a, n as f64 * b);
            EQUALITY_WEIGHT * gap(first, second) + gap((first * second).sqrt(), points)
        };
        let (m, n) = (1..=room)
            .map(|m| (m, ((m as f64 * a / b).round() as usize).clamp(1, room)))
            .min_by(|&x, &y| fault(x).total_cmp(&fault(y)))
            .unwrap_or((1, 1));
        PerSide([Army::of(troops[0], m), Army::of(troops[1], n)])
    }

    pub fn equal(self, armies: &PerSide<Army>) -> bool {
        let [first, second] = armies.0.each_ref().map(|army| army.points(self.costs));
        gap(first, second) <= EQUAL
    }

    /// Whether the armies are equal, and no troop is over its most.
    pub fn is_fair(self, armies: &PerSide<Army>) -> bool {
        let fits = |army: &Army| {
            (army.0.iter()).all(|(kit, _)| army.count(kit.troop) <= self.limits.max(kit.troop))
        };
        self.equal(armies) && armies.0.iter().all(fits)
    }

    /// The options that a figure could add to its kit.
    pub fn open_to(self, kit: Kit) -> Vec<usize> {
        let clashes = self.limits.clashes[kit.troop].iter().enumerate();
        let is_open = |&(option, clashes): &(usize, &u64)| {
            (clashes | 1 << option) & kit.options == 0 && self.costs.of(kit.with(option)) > 0.0
        };
        clashes.filter(is_open).map(|(option, _)| option).collect()
    }

    /// A troop with some random options, as far as `points` go.
    pub fn kit(self, troop: usize, points: f64, dice: &mut Dice) -> Kit {
        let mut kit = Kit::bare(troop);
        if self.limits.clashes[troop].is_empty() {
            return kit;
        }
        let mut lot = dice.below(OPTIONS_TAKEN.iter().sum());
        for share in OPTIONS_TAKEN {
            let mut open = self.open_to(kit);
            open.retain(|&option| self.costs.of(kit.with(option)) <= points);
            if lot < share || open.is_empty() {
                break;
            }
            (lot, kit) = (lot - share, kit.with(open[dice.below(open.len())]));
        }
        kit
    }

    fn nearest(
        self,
        faction: Option<&Faction>,
        points: f64,
        near: f64,
        kinds: RangeInclusive<usize>,
        dice: &mut Dice,
    ) -> Army {
        let mut best = (f64::INFINITY, Army::default());
        for _ in 0..TRIES {
            let faction = faction.unwrap_or_else(|| self.any_faction(dice));
            let army = self.buy(
                faction,
                self.kinds(faction, points, kinds.clone(), dice),
                points,
                dice,
            );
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

    /// That of a random troop.
    fn any_faction(&self, dice: &mut Dice) -> &Faction {
        let factions = self.limits.factions.iter();
        let lots = Vec::from_iter(
            factions.flat_map(|faction| faction.troops.iter().map(move |_| faction)),
        );
        lots[dice.below(lots.len())]
    }

    /// Some different troops that `points` can buy, or else the cheapest.
    fn kinds(
        self,
        faction: &Faction,
        points: f64,
        how_many: RangeInclusive<usize>,
        dice: &mut Dice,
    ) -> Vec<usize> {
        let cost = |troop: usize| match self.limits.max(troop) {
            0 => f64::MAX,
            _ => self.costs.troops[troop],
        };
        let mut affordable = faction.troops.clone();
        let cheapest = affordable
            .iter()
            .map(|&troop| cost(troop))
            .fold(f64::MAX, f64::min);
        affordable.retain(|&troop| cost(troop) <= points.max(cheapest));
        let wanted = how_many.start() + dice.below(how_many.end() - how_many.start() + 1);
        (0..wanted.min(affordable.len()).min(self.limits.room))
            .map(|_| affordable.swap_remove(dice.below(affordable.len())))
            .collect()
    }

    /// At least one of each of `kinds`, in random shares, and whatever the faction demands. The
    /// scarce and the dear are bought first, so that the rank and file make up the difference.
    fn buy(self, faction: &Faction, mut kinds: Vec<usize>, points: f64, dice: &mut Dice) -> Army {
        let (limits, others) = (self.limits, faction.troops.iter().copied());
        let is_scarce = |troop: usize| {
            limits.max(troop) < limits.room
                && limits.max(troop) as f64 * self.costs.troops[troop] < points
        };
        let demanded = Vec::from_iter(
            others
                .clone()
                .filter(|troop| limits.min(*troop) > 0 && !kinds.contains(troop)),
        );
        kinds.extend(demanded);
        let common = Vec::from_iter(
            others.filter(|&troop| !is_scarce(troop) && self.costs.troops[troop] <= points),
        );
        if kinds.iter().all(|&troop| is_scarce(troop)) && !common.is_empty() {
            kinds.push(common[dice.below(common.len())]);
        }
        kinds.truncate(limits.room);
        let mut kits = Vec::from_iter(kinds.iter().map(|&troop| self.kit(troop, points, dice)));
        kits.sort_by(|&a, &b| {
            (is_scarce(a.troop).cmp(&is_scarce(b.troop)))
                .then(self.costs.of(a).total_cmp(&self.costs.of(b)))
        });
        let shares: Vec<_> = kits.iter().map(|_| 0.25 + uniform(dice)).collect();
        let mut army = Army::default();
        for (later, &kit) in kits.iter().enumerate().rev() {
            let share = shares[later] / shares[..=later].iter().sum::<f64>();
            let count = share * (points - army.points(self.costs)) / self.costs.of(kit);
            let count = (count.round() as usize)
                .max(limits.min(kit.troop))
                .min(limits.max(kit.troop));
            army.0
                .push((kit, count.clamp(1, limits.room - army.figures() - later)));
        }
        army.tidied()
    }
}

/// How far apart two amounts are, as the logarithm of their ratio.
pub fn gap(a: f64, b: f64) -> f64 {
    libm::log(a / b).abs()
}

/// As a force is written: `4 marine with jump-pack + 9 cultist`.
pub fn describe(army: &Army, troops: &[Entrant]) -> String {
    let entry = |&(kit, count): &(Kit, usize)| {
        let troop = &troops[kit.troop];
        match &troop.taken(kit)[..] {
            [] => format!("{count} {}", troop.name),
            options => format!("{count} {} with {}", troop.name, options.join(", ")),
        }
    };
    Vec::from_iter(army.0.iter().map(entry)).join(" + ")
}

pub fn describe_both(armies: &PerSide<Army>, troops: &[Entrant]) -> [String; 2] {
    armies.0.each_ref().map(|army| describe(army, troops))
}

#[cfg(test)]
pub(in crate::study) mod tests;
