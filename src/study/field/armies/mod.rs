//! Makes up armies to a number of points.

mod builder;

use std::ops::RangeInclusive;

use super::Entrant;
use super::in_full;
use crate::dice::{Dice, Seed};
use crate::error::{Error, Result};
pub use crate::input::{Faction, Limits};
use crate::report::Cell;
use crate::side::PerSide;
use crate::stats::balance::{Army, Costs, Kit, uniform};
use crate::text::say;
pub use builder::Builder;

/// Whole figures seldom add up to a total, so an army is the nearest of up to this many draws.
const TRIES: usize = 60;
/// Points that buy no legal list are raised by this factor, up to so many times.
const RAISE: f64 = 1.25;
const MOST_RAISES: usize = 100;
/// Armies count as equal if the logarithm of the ratio of their points is within this.
pub const EQUAL: f64 = 0.05;
/// A draw is near enough to stop at once if it is within this, and its rival within the next.
const NEAR_SIZE: f64 = 0.1;
const NEAR_RIVAL: f64 = 0.015;
/// A draw that the points have left with too few troops counts as this much further off.
const UNMIXED: f64 = 0.2;
/// In a duel, 1% between the two armies is as bad as missing the size by this many percent.
const EQUALITY_WEIGHT: f64 = 12.0;

/// Of twenty entries of a random army, how many take no option, one, two and three.
const OPTIONS_TAKEN: [usize; 4] = [9, 7, 3, 1];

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
        let with_it = |points| {
            let mut kinds = self.kinds(faction, points, 1..=4, dice);
            let place = kinds.iter().position(|&kind| kind == troop);
            kinds.swap(0, place.unwrap_or(0));
            kinds[0] = troop;
            let army = self.buy(faction, kinds, points, dice)?;
            (army.count(troop) > 0).then_some(army)
        };
        // A troop that no list may have can still be priced, alone.
        let army = raised(points)
            .find_map(with_it)
            .unwrap_or_else(|| Army::of(troop, ((points / cost) as usize).max(1)));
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

    /// A legal mixed army, of this faction or of any, as near to `points` as a few draws come. It
    /// costs more only if none of them found a list for so few.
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

    /// Refuses a duel in which the table has no room for the points of the other army, or for
    /// those that were `asked` for.
    pub fn check_duel(self, armies: &PerSide<Army>, asked: Option<f64>) -> Result<()> {
        let spent = armies.0.each_ref().map(|army| army.points(self.costs));
        let points = spent[0].max(spent[1]).max(asked.unwrap_or(0.0));
        let room = self.limits.room;
        for &(kit, _) in armies.0.iter().flat_map(|army| &army.0) {
            let most = room as f64 * self.costs.of(kit);
            if most < points && gap(most, points) > EQUAL {
                return Err(no_room(self.limits.name(kit.troop), points, room));
            }
        }
        Ok(())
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

    /// Why an army is not legal, whatever its points.
    pub fn faults(self, army: &Army) -> Vec<String> {
        self.limits.judge(army, self.costs)
    }

    pub fn is_legal(self, army: &Army) -> bool {
        self.faults(army).is_empty()
    }

    /// The options that a figure lacks and could add to its kit.
    pub fn open_to(self, kit: Kit) -> Vec<usize> {
        let options = 0..self.limits.troops[kit.troop].options.len();
        let is_open = |&option: &usize| !kit.has(option) && self.allows(kit.with(option));
        options.filter(is_open).collect()
    }

    /// Each legal kit that has one thing more, which may be a second of the same.
    pub fn additions(self, kit: Kit) -> impl Iterator<Item = Kit> {
        let options = 0..self.limits.troops[kit.troop].options.len();
        let more = options.map(move |option| kit.with_another(option));
        more.filter(move |&more| more != kit && self.allows(more))
    }

    /// Every legal kit of a troop with up to so many options, the plainest first.
    pub fn kits(self, troop: usize, most_options: usize) -> Vec<Kit> {
        let mut kits = vec![Kit::bare(troop)];
        let mut last = kits.clone();
        for _ in 0..most_options {
            last = Vec::from_iter(last.iter().flat_map(|&kit| self.additions(kit)));
            last.sort_unstable();
            last.dedup();
            kits.extend(&last);
        }
        kits
    }

    fn allows(self, kit: Kit) -> bool {
        self.limits.kit_fault(kit, self.costs).is_none()
    }

    /// Refuses `points` that buy a legal list of more figures than the table has room for, since
    /// that list would meet others on less than equal points.
    pub fn check_room(self, points: f64) -> Result<()> {
        let room = self.limits.room;
        let mut limits = self.limits.clone();
        limits.room += 1;
        let prices = PriceList {
            limits: &limits,
            ..self
        };
        let mut dice = Seed::new(0).dice();
        for faction in &limits.factions {
            let builder = Builder {
                prices,
                faction,
                points,
            };
            for &troop in &faction.troops {
                let kit = builder.cheapest(troop);
                let is_cheap = self.costs.of(kit) * limits.room as f64 <= points;
                let horde = is_cheap
                    .then(|| builder.around(Army(vec![(kit, limits.room)]), kit, &mut dice));
                if horde.flatten().is_some_and(|army| army.figures() > room) {
                    return Err(no_room(limits.name(troop), points, room));
                }
            }
        }
        Ok(())
    }

    /// A troop with some random options, as far as `points` go.
    pub fn kit(self, troop: usize, points: f64, dice: &mut Dice) -> Kit {
        let mut kit = Kit::bare(troop);
        if self.limits.troops[troop].options.is_empty() {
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
        let mut nearest_within = |points: f64, tries: usize| {
            let mut best: Option<(f64, Army)> = None;
            for _ in 0..tries {
                let faction = faction.unwrap_or_else(|| self.any_faction(dice));
                let chosen = self.kinds(faction, points, kinds.clone(), dice);
                let fewest = chosen.len().min(*kinds.start());
                let Some(army) = self.buy(faction, chosen, points, dice) else {
                    continue;
                };
                let mut off = gap(army.points(self.costs), points);
                if army.0.len() < fewest {
                    off += UNMIXED;
                }
                if best.as_ref().is_none_or(|(least, _)| off < *least) {
                    best = Some((off, army));
                }
                if off <= near {
                    break;
                }
            }
            best.map(|(_, army)| army)
        };
        let found = nearest_within(points, TRIES)
            .or_else(|| raised(points).find_map(|points| nearest_within(points, 1)));
        // Only limits that contradict each other allow no list of any size.
        found.unwrap_or_else(|| Army::of(faction.unwrap_or(&self.limits.factions[0]).troops[0], 1))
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

    /// A legal list within the points, with `kinds` in random shares as far as the limits allow, the
    /// first of them above all. The scarce and the dear are bought first, so that the rank and file
    /// make up the difference.
    fn buy(
        self,
        faction: &Faction,
        mut kinds: Vec<usize>,
        points: f64,
        dice: &mut Dice,
    ) -> Option<Army> {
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
        let favoured = kits[0];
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
        let builder = Builder {
            prices: self,
            faction,
            points,
        };
        builder.around(army, favoured, dice)
    }
}

/// The points, and then more and more.
fn raised(points: f64) -> impl Iterator<Item = f64> {
    let raise = |points: &f64| Some(points * RAISE);
    std::iter::successors(Some(points), raise).take(MOST_RAISES)
}

fn no_room(troop: &str, points: f64, room: usize) -> Error {
    let message = say!("field-no-room", points = in_full(points), troop, room);
    Error::input(message).help(say!("field-no-room-help"))
}

pub fn shuffled<T>(items: impl IntoIterator<Item = T>, dice: &mut Dice) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    for last in (1..items.len()).rev() {
        items.swap(last, dice.below(last + 1));
    }
    items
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

/// The same in the thread's language, in which it can also be typed.
pub fn in_words(army: &Army, troops: &[Entrant]) -> String {
    let entry = |&(kit, count): &(Kit, usize)| {
        let Entrant { title, options, .. } = &troops[kit.troop];
        let gear = Vec::from_iter(kit.taken().map(|option| &*options[option].in_force));
        if gear.is_empty() {
            format!("{count} {title}")
        } else {
            let kit = say!("rules-troop-with", troop = title, gear = gear.join(", "));
            format!("{count} {kit}")
        }
    };
    Vec::from_iter(army.0.iter().map(entry)).join(" + ")
}

pub fn force_cell(army: &Army, troops: &[Entrant]) -> Cell {
    Cell::tagged(describe(army, troops), in_words(army, troops))
}

pub fn describe_both(armies: &PerSide<Army>, troops: &[Entrant]) -> [String; 2] {
    armies.0.each_ref().map(|army| describe(army, troops))
}

#[cfg(test)]
pub(in crate::study) mod tests;
