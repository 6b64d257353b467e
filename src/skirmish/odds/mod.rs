//! Exact chances, found by putting every face of the dice through the rules that a battle uses.

mod chance;
mod shot;

use std::ops::Range;

use super::amount::Amount;
use super::event::Id;
use super::rolls::{self, FACES, Natural, Save, Test, ToHit};
use super::setup::{Entry, Setup};
use super::table::d2_at;
use super::traits::{Effect, Held, Near, Part, Reroll, Situation, Trait, When, bounded};
use super::troop::Fire;
use crate::side::{PerSide, Side};
pub use chance::{Chance, Spread};
pub use shot::Shot;
use shot::{Wound, passes, standing};

/// No table has two cells this many inches apart.
const FARTHEST: u32 = 254;
/// The `d2` between the fighters of a melee.
const IN_CONTACT: u16 = 1;

/// The distances, in inches between base edges, over which an attack is the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub from: u32,
    /// `None` if it has no end on any table.
    pub under: Option<u32>,
}

impl Band {
    pub fn contains(self, inches: u32) -> bool {
        inches >= self.from && self.under.is_none_or(|under| inches < under)
    }

    /// The distances that any of `bands` covers, cut wherever one of them begins or ends.
    pub fn cut(bands: &[Self]) -> Vec<Self> {
        let edges = bands.iter().flat_map(|band| [Some(band.from), band.under]);
        let mut edges = Vec::from_iter(edges.flatten());
        edges.sort_unstable();
        edges.dedup();
        let pieces = edges.iter().enumerate().map(|(at, &from)| Self {
            from,
            under: edges.get(at + 1).copied(),
        });
        let is_covered = |piece: &Self| bands.iter().any(|band| band.contains(piece.from));
        pieces.filter(is_covered).collect()
    }
}

/// What holds at a `d2`, in each band, nearest first.
fn bands<T: PartialEq + Copy>(at: impl Fn(u16) -> T) -> impl Iterator<Item = (Band, T)> {
    // An aura also reaches a figure at exactly its radius, so each inch is judged by its far end.
    let all = Vec::from_iter((0..FARTHEST).map(|inches| (inches, at(d2_at(inches + 1) - 1))));
    let band = |run: &[(u32, T)]| {
        let (from, same) = run[0];
        let under = Some(from + run.len() as u32).filter(|&end| end < FARTHEST);
        (Band { from, under }, same)
    };
    Vec::from_iter(all.chunk_by(|near, far| near.1 == far.1).map(band)).into_iter()
}

/// One melee. The pairs are the charger's, and then its opponent's.
#[derive(Clone, Copy, Debug)]
pub struct Melee {
    pub bonuses: [i8; 2],
    pub charger_wins: Chance,
    pub is_out: [Chance; 2],
    /// False if a trait can keep the loser on the table.
    pub loser_is_out: bool,
}

/// Why a trait, or a part of one, has no share in these odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    /// An aura for friends. One for enemies reaches the other figure of the attack.
    Aura,
    NeedsFriends,
    NeedsWounds,
    /// Only the target of a shot is ever taken to be in cover.
    NeedsCover,
    /// It changes no roll of one attack.
    Elsewhere,
}

pub fn uncounted(rule: &Trait) -> Option<Uncounted> {
    use Effect::{Courage, Indirect, Movement, PicksTarget, RevivesOn, Scouts, Uses};
    let effects = rule.effects.iter().map(|&(effect, _)| effect);
    let mut rolled = effects
        .filter(|effect| {
            !matches!(
                effect,
                Movement | Courage | RevivesOn | PicksTarget | Indirect | Scouts | Uses
            )
        })
        .peekable();
    match rule.condition.when {
        _ if rolled.peek().is_none() => Some(Uncounted::Elsewhere),
        _ if rule.aura.as_ref().is_some_and(|aura| !aura.affects_enemies) => Some(Uncounted::Aura),
        _ if rule.condition.friends.is_some() => Some(Uncounted::NeedsFriends),
        Some(When::Wounded) => Some(Uncounted::NeedsWounds),
        Some(When::InCover) if !rolled.any(Effect::is_defensive) => Some(Uncounted::NeedsCover),
        _ => None,
    }
}

/// One figure of each side, unwounded and with nobody else near.
pub struct Pair<'a> {
    setup: &'a Setup,
    entries: PerSide<&'a Entry>,
    ids: PerSide<Id>,
    traits: PerSide<Held<'a>>,
}

/// One figure's share in a roll.
struct Share<'a> {
    traits: &'a Held<'a>,
    situation: Situation<'a>,
    /// The other figure, and the `d2` to it.
    other: (Id, u16),
}

impl Share<'_> {
    fn near(&self) -> impl Near {
        let (other, d2) = self.other;
        move |ids: &Range<Id>, inches: u8, _| ids.contains(&other) && d2 <= d2_at(inches.into())
    }

    fn effect(&self, effect: Effect) -> i16 {
        self.traits.value(effect, self.situation, self.near())
    }

    fn damage(&self) -> Amount {
        self.traits.damage(self.situation, self.near())
    }

    fn ward(&self) -> Test {
        Test::threshold(self.effect(Effect::Ward))
    }

    fn melee_die(&self) -> impl Iterator<Item = (u8, Chance)> {
        let reroll = Reroll::from_value(self.effect(Effect::RerollMelee));
        FACES.map(move |die| match reroll {
            // The better of two.
            Reroll::Failures => (die, Chance::new(2 * die - 1, 36)),
            _ => (die, standing(Test::new(1, reroll), die)),
        })
    }
}

impl<'a> Pair<'a> {
    /// `places` are among each side's entries.
    pub fn new(setup: &'a Setup, places: PerSide<usize>) -> Self {
        let entries = PerSide::from_fn(|side| &setup.sides[side].entries[places[side]]);
        let first_id = |side| {
            let earlier = setup.sides[side].entries[..places[side]].iter();
            setup.ids(side).start + earlier.map(|entry| entry.count).sum::<usize>()
        };
        let traits = |side| {
            let troop = &entries[side].troop;
            Held::new(setup, side, troop, &troop.weapons)
        };
        Self {
            setup,
            entries,
            ids: PerSide::from_fn(first_id),
            traits: PerSide::from_fn(traits),
        }
    }

    fn share(&self, side: Side, part: Part, d2: u16, in_cover: bool) -> Share<'_> {
        let is_shot = matches!(part, Part::Shooter { .. } | Part::Target { .. });
        Share {
            traits: &self.traits[side],
            situation: Situation {
                part,
                wounded: false,
                in_cover,
                d2: is_shot.then_some(d2),
                other: Some(&self.entries[!side].troop),
            },
            other: (self.ids[!side], d2),
        }
    }

    /// The shot at a target in the open and then in cover, wherever one is possible. `gun` is the
    /// place of `fire` among the shooter's ranged weapons.
    pub fn shots(
        &self,
        side: Side,
        gun: usize,
        fire: &Fire,
        aimed: bool,
    ) -> Vec<(Band, [Shot; 2])> {
        let rules = &self.setup.house_rules;
        let attributes = |side| self.entries[side].troop.attributes;
        let shot = |d2, cover: bool| {
            let cover = cover && !fire.ignores_cover;
            let shooter = self.share(side, Part::Shooter { gun, aimed }, d2, false);
            let target = self.share(!side, Part::Target { aimed }, d2, cover);
            let mut own = self.share(side, Part::Other, d2, false);
            own.situation.other = None;
            let effects = |effect: Effect| {
                if effect.is_defensive() {
                    target.effect(effect)
                } else {
                    shooter.effect(effect)
                }
            };
            Shot {
                hit: ToHit::new(attributes(side).shooting, fire, aimed, d2, rules, effects).test,
                naturals: std::array::from_fn(|face| Natural::new(face as u8 + 1, effects)),
                save: Save::new(attributes(!side).save, cover, rules, effects).test,
                wound: Wound {
                    damage: shooter.damage(),
                    ward: target.ward(),
                },
                lucky: self.setup.is_player_character(!side, self.entries[!side]),
                own_ward: own.ward(),
            }
        };
        bands(|d2| [false, true].map(|cover| shot(d2, cover)))
            .filter(|(_, shots)| shots.iter().any(|shot| shot.hits().is_possible()))
            .collect()
    }

    pub fn charge(&self, side: Side) -> Melee {
        let sides = [side, !side];
        let shares = [(side, Part::Charger), (!side, Part::Charged)]
            .map(|(side, part)| self.share(side, part, IN_CONTACT, false));
        let bonuses = [0, 1].map(|n| {
            self.entries[sides[n]].troop.melee_bonus() + bounded(shares[n].effect(Effect::Melee))
        });
        let mut charger_wins = Chance::NEVER;
        for (own, first) in shares[0].melee_die() {
            for (theirs, second) in shares[1].melee_die() {
                if rolls::charger_wins((own, bonuses[0]), (theirs, bonuses[1])) {
                    charger_wins = charger_wins + first * second;
                }
            }
        }
        let falls = [0, 1].map(|loser| {
            let ward = shares[loser].ward();
            let lives = self.entries[sides[loser]].troop.lives.into();
            let damage = shares[1 - loser].damage();
            if shares[loser].effect(Effect::Tough) == 0 && damage != Amount::ZERO {
                return !passes(ward);
            }
            Wound { damage, ward }.points(lives).at_least(lives)
        });
        Melee {
            bonuses,
            charger_wins,
            is_out: [!charger_wins * falls[0], charger_wins * falls[1]],
            loser_is_out: falls == [Chance::CERTAIN; 2],
        }
    }

    /// The chance that a psychic power takes a life, wherever it reaches.
    pub fn power(&self, side: Side) -> impl Iterator<Item = (Band, Chance)> {
        let takes_a_life = move |d2| {
            let ward = self.share(!side, Part::Other, d2, false).ward();
            passes(rolls::power(d2)) * !passes(ward)
        };
        bands(takes_a_life).filter(|(_, chance)| chance.is_possible())
    }
}
