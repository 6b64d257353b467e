//! Which troops are priced, and the random match-ups that show what they are worth.

use super::plan::{SIZES, attention};
use crate::dice::Seed;
use crate::error::Result;
use crate::side::PerSide;
use crate::stats::balance::{Army, Costs, Kit, uniform};
use crate::study::field::Field;
use crate::study::field::armies::{Faction, Limits, PriceList};

/// The usual size matters most.
const DRAWN_SIZES: [f64; 5] = [SIZES[1], SIZES[0], SIZES[1], SIZES[2], SIZES[0]];
/// The share of match-ups that are against the built-in troops: of a roster of one faction, whose
/// enemies they are, and of several, for which they only set the scale.
const AGAINST_BUILT_IN: [f64; 2] = [0.5, 0.1];
/// A troop that every list must have shows its worth only where some lack it. So this share of
/// match-ups ignores the troops' `min`.
const WITHOUT_MINIMUMS: f64 = 0.35;
/// A troop that can be at most this share of an army is harder to measure, and gets up to so many
/// more turns.
const SMALL_SHARE: f64 = 0.25;
const MORE_TURNS: f64 = 2.0;
/// The share of a troop's turns in which it meets itself, with an option and without.
const WITH_AND_WITHOUT: f64 = 0.2;
/// Its multiples are spread more evenly round a circle than those of any other number.
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

pub struct Pool {
    /// Beside homebrew, the built-in troops keep their costs, and are a standard to measure against.
    pub held: Vec<bool>,
    /// The lists of the others, which are the ones that `army` would search.
    pub own: Limits,
    /// The armies that are to be even: those, and the built-in ones too if there is only one faction.
    pub in_play: Limits,
    without_minimums: Limits,
    standard: Option<Faction>,
}

impl Pool {
    pub fn new(field: &Field) -> Result<Self> {
        let has_homebrew = field.troops.iter().any(|troop| !troop.printed);
        let mut held = field.as_shipped()?;
        held.iter_mut().for_each(|is_held| *is_held &= has_homebrew);
        let is_held = |name: &str| field.position(name).is_some_and(|troop| held[troop]);
        let own = field.limits(|name| !is_held(name));
        let mut without_minimums = own.clone();
        for troop in &mut without_minimums.troops {
            troop.count.min = 0;
        }
        let standards = field.limits(is_held).factions.into_iter();
        Ok(Self {
            standard: standards.max_by_key(|faction| faction.troops.len()),
            in_play: field.limits(|name| own.factions.len() == 1 || !is_held(name)),
            held,
            own,
            without_minimums,
        })
    }

    pub fn priced(&self) -> impl Iterator<Item = usize> {
        (0..self.held.len()).filter(|&troop| !self.held[troop])
    }

    pub fn is_in_play(&self, troop: usize) -> bool {
        !self.held[troop] || self.own.factions.len() == 1
    }

    pub fn troops_in_play(&self) -> Vec<usize> {
        Vec::from_iter((0..self.held.len()).filter(|&troop| self.is_in_play(troop)))
    }

    /// The troop with each of its options, if an army of `points` may be of it alone. Those armies
    /// against the plain troop are the first test that a player gives an option's cost.
    pub fn lone_kits(&self, troop: usize, costs: &Costs, points: f64) -> Vec<Kit> {
        let limits = &self.own;
        let prices = PriceList { costs, limits };
        let bare = Kit::bare(troop);
        let mut options = prices.open_to(bare);
        if !options.is_empty() && !prices.is_legal(&army_of(bare, costs, points, limits.room)) {
            options.clear();
        }
        Vec::from_iter(options.into_iter().map(|option| bare.with(option)))
    }

    /// Match-ups of about `points`, and of half and twice that, whose armies differ in points by up
    /// to `spread`, as a logarithm. Each has dice of its own, so that a change to one troop leaves
    /// the armies without it much as they were.
    pub fn matchups(
        &self,
        field: &Field,
        costs: &Costs,
        points: f64,
        spread: f64,
        count: usize,
        seed: Seed,
    ) -> Vec<PerSide<Army>> {
        let turns = Vec::from_iter(self.priced().scan(0.0, |before, troop| {
            let most = self.own.max(troop) as f64 * costs.troops[troop] / points;
            *before += attention(field, troop) + MORE_TURNS * (1.0 - most / SMALL_SHARE).max(0.0);
            Some((troop, *before))
        }));
        let all_turns = turns.last().map_or(0.0, |&(_, end)| end);
        let against_built_in = AGAINST_BUILT_IN[usize::from(self.own.factions.len() > 1)];
        let matchup = |(number, size): (usize, &f64)| {
            let turn = (number as f64 * GOLDEN_RATIO).fract() * all_turns;
            let (troop, _) = turns[turns.partition_point(|&(_, end)| end <= turn)];
            let mut dice = seed.child(number as u64).dice();
            let points = size * points;
            if uniform(&mut dice) < WITH_AND_WITHOUT
                && let kits @ [_, ..] = &self.lone_kits(troop, costs, points)[..]
            {
                let army = army_of(kits[dice.below(kits.len())], costs, points, self.own.room);
                let wanted =
                    army.points(costs) * libm::exp(spread * (2.0 * uniform(&mut dice) - 1.0));
                return PerSide([
                    army,
                    army_of(Kit::bare(troop), costs, wanted, self.own.room),
                ]);
            }
            let is_against_built_in = uniform(&mut dice) < against_built_in;
            let rivals = self.standard.as_ref().filter(|_| is_against_built_in);
            let limits = if uniform(&mut dice) < WITHOUT_MINIMUMS {
                &self.without_minimums
            } else {
                &self.own
            };
            PriceList { costs, limits }.near_balance(troop, rivals, points, spread, &mut dice)
        };
        let sizes = (0..count).zip(DRAWN_SIZES.iter().cycle());
        sizes.map(matchup).collect()
    }
}

/// As near to `points` as whole figures come, and at least one.
pub fn army_of(kit: Kit, costs: &Costs, points: f64, room: usize) -> Army {
    let figures = (points / costs.of(kit)).round() as usize;
    Army(vec![(kit, figures.clamp(1, room))])
}
