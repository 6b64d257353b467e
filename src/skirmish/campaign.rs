//! Campaña: what one battle does to a band that has more to fight.

use serde::{Deserialize, Serialize};

use super::battle::{Battle, Ground, Status};
use super::event::{Event, Gait, Id, Sink};
use super::narrator::cast;
use super::setup::{Rulebook, Setup};
use super::troop::Attributes;
use crate::dice::Dice;
use crate::engine::{BattleId, Stop};
use crate::side::Side;

/// In the order of [`Gains`].
pub const ATTRIBUTES: [&str; 3] = ["Movement", "Shooting", "Save"];
const MOVEMENT: usize = 0;
const SHOOTING: usize = 1;
const SAVE: usize = 2;
/// Advancement takes no attribute past this.
const LEGENDARY: i8 = 4;
/// Among a battle's streams of dice, far from those that the fighting uses.
const ADVANCEMENT_STREAM: u64 = u64::MAX;

/// What has been added to each attribute.
pub type Gains = [u8; 3];

/// A player character as the campaign starts.
#[derive(Clone, Debug)]
pub struct Founder {
    pub name: String,
    /// Its attributes and gear, in words.
    pub profile: String,
    pub attributes: Attributes,
    pub leader: bool,
    id: Id,
    mounted: bool,
}

impl Founder {
    /// Its attributes in the order of [`ATTRIBUTES`], after some gains.
    pub fn grown(&self, gains: Gains) -> [i8; 3] {
        let start = self.attributes;
        let start = [start.movement, start.shooting, start.save];
        std::array::from_fn(|attribute| start[attribute] + gains[attribute] as i8)
    }
}

/// The player characters of a scenario, in their order.
pub fn founders(setup: &Setup) -> Vec<Founder> {
    // Names are numbered within the band, whoever else is on the table.
    let mut alone = setup.clone();
    for force in &mut alone.sides.0 {
        let player = force.player;
        force.entries.retain(|entry| player && !entry.ally);
    }
    let characters = (setup.figures().enumerate())
        .filter(|(_, (side, entry))| setup.is_player_character(*side, entry));
    characters
        .zip(cast::figures(&alone))
        .map(|((id, (_, entry)), figure)| Founder {
            name: figure.name,
            profile: figure.profile,
            attributes: entry.troop.attributes,
            leader: setup.leader() == Some(id),
            id,
            mounted: entry.troop.mount.is_some(),
        })
        .collect()
}

/// Whoever now holds a founder's place in the band.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub gains: Gains,
    /// How many have died in this place.
    pub deaths: u8,
}

/// What a battle meant for the band.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aftermath {
    pub winner: Option<Side>,
    /// Player characters, the leader among them.
    pub deaths: u32,
    /// This ends the campaign.
    pub leader_died: bool,
}

/// Fights one scenario on one layout, with whatever each band has become.
pub struct Engagement<'a> {
    battle: Battle<'a, NaturalSixes>,
    founders: &'a [Founder],
    advances: bool,
}

impl<'a> Engagement<'a> {
    /// `founders` are those of this `setup`. Once `stop` is requested its results mean nothing.
    pub fn new(
        setup: &'a Setup,
        founders: &'a [Founder],
        ground: &'a Ground,
        stop: &'a Stop,
    ) -> Self {
        let sixes = NaturalSixes {
            rolled: vec![[false; 3]; setup.figures().count()],
            movement_dice: [0; 2],
        };
        Self {
            battle: Battle::until(stop, setup, &ground.layout, sixes),
            founders,
            advances: setup.rulebook == Rulebook::Western,
        }
    }

    /// Fights a battle, replaces the dead and advances the survivors. Wounds and recovered
    /// equipment do not outlast it.
    pub fn fight(&mut self, band: &mut [Member], id: BattleId) -> Aftermath {
        for (founder, member) in self.founders.iter().zip(&*band) {
            let [movement, shooting, save] = founder.grown(member.gains);
            let attributes = Attributes {
                movement,
                shooting,
                save,
            };
            self.battle.set_attributes(founder.id, attributes);
        }
        let mut aftermath = Aftermath {
            winner: self.battle.fight(id).winner,
            deaths: 0,
            leader_died: false,
        };
        let (sixes, figures) = self.battle.aftermath();
        let mut claims = Vec::new();
        for (place, (founder, member)) in self.founders.iter().zip(&mut *band).enumerate() {
            if figures[founder.id].state.status == Status::Dead {
                (member.gains, member.deaths) = (Gains::default(), member.deaths + 1);
                aftermath.deaths += 1;
                aftermath.leader_died |= founder.leader;
            } else if self.advances {
                let (mut earned, now) = (sixes.rolled[founder.id], founder.grown(member.gains));
                // A rider's dice are added to the mount's pace, not to Movement.
                earned[MOVEMENT] &= !founder.mounted;
                claims.push(Claim {
                    place,
                    leader: founder.leader,
                    earned: std::array::from_fn(|attribute| {
                        earned[attribute] && now[attribute] < LEGENDARY
                    }),
                });
            }
        }
        sixes.rolled.fill([false; 3]);
        let mut dice = id.dice_seed().child(ADVANCEMENT_STREAM).dice();
        for (attribute, place) in award(&mut claims, &mut dice).into_iter().enumerate() {
            if let Some(place) = place {
                band[place].gains[attribute] += 1;
            }
        }
        aftermath
    }
}

/// The attributes that a survivor could raise.
#[derive(Clone, Copy, Debug)]
struct Claim {
    place: usize,
    leader: bool,
    earned: [bool; 3],
}

/// Who gains each attribute: as many as can, the leader among them, and otherwise by lot.
///
/// This is a maximum matching by augmenting paths. A claim that is met stays met, perhaps with
/// another attribute, so taking the leader's first is all the preference that it needs.
fn award(claims: &mut [Claim], dice: &mut Dice) -> [Option<usize>; 3] {
    let mut attributes = [MOVEMENT, SHOOTING, SAVE];
    shuffle(&mut attributes, dice);
    shuffle(claims, dice);
    claims.sort_by_key(|claim| !claim.leader);
    let mut holders = [None; 3];
    for &claim in &*claims {
        meet(claim, attributes, &mut holders, &mut [false; 3]);
    }
    holders.map(|holder| holder.map(|claim| claim.place))
}

/// Finds a claim an attribute, moving others to make room.
fn meet(
    claim: Claim,
    order: [usize; 3],
    holders: &mut [Option<Claim>; 3],
    tried: &mut [bool; 3],
) -> bool {
    for attribute in order {
        if claim.earned[attribute]
            && !std::mem::replace(&mut tried[attribute], true)
            && holders[attribute].is_none_or(|holder| meet(holder, order, holders, tried))
        {
            holders[attribute] = Some(claim);
            return true;
        }
    }
    false
}

fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    for last in 1..items.len() {
        items.swap(last, dice.below(last + 1));
    }
}

/// The sink that notes each figure's natural sixes. Of two dice only the one kept counts.
struct NaturalSixes {
    rolled: Vec<[bool; 3]>,
    /// Those of the figure that is acting. They count only if it moves on them.
    movement_dice: [u8; 2],
}

impl Sink for NaturalSixes {
    #[inline(always)]
    fn record(&mut self, event: Event<'_>) {
        let (figure, attribute, die) = match event {
            Event::MoveDice { rolls, .. } => {
                return self.movement_dice = rolls.map(|roll| roll.die);
            }
            Event::Move { figure, gait, .. } => {
                let [first, second] = self.movement_dice;
                let best = if gait == Gait::Walk {
                    first
                } else {
                    first.max(second)
                };
                (figure, MOVEMENT, best)
            }
            Event::Shot(shot) => (shot.figure, SHOOTING, shot.roll.die),
            Event::BlastRoll { figure, roll, .. } => (figure, SHOOTING, roll.die),
            Event::Save { figure, die, .. } => (figure, SAVE, die),
            _ => return,
        };
        self.rolled[figure][attribute] |= die == 6;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;

    /// Three bits a survivor. The second is the leader.
    fn claims(bits: usize, survivors: usize) -> Vec<Claim> {
        let claim = |place| Claim {
            place,
            leader: place == 1,
            earned: [0, 1, 2].map(|attribute| bits >> (3 * place + attribute) & 1 == 1),
        };
        (0..survivors).map(claim).collect()
    }

    #[test]
    fn advancement_is_as_large_as_any_and_never_leaves_out_the_leader() {
        let mut dice = Seed::new(1).dice();
        for bits in 0..1 << 12 {
            let claims = claims(bits, 4);
            let lawful = |award: &[Option<usize>; 3]| {
                award.iter().enumerate().all(|(attribute, place)| {
                    place.is_none_or(|place| {
                        claims[place].earned[attribute]
                            && !award[..attribute].contains(&Some(place))
                    })
                })
            };
            let merit = |award: [Option<usize>; 3]| {
                (award.iter().flatten().count(), award.contains(&Some(1)))
            };
            let every_award =
                (0..125).map(|code: usize| [1, 5, 25].map(|unit| (code / unit % 5).checked_sub(1)));
            let best = every_award.filter(lawful).map(merit).max();
            let awarded = award(&mut claims.clone(), &mut dice);
            assert!(lawful(&awarded), "{claims:?}");
            assert_eq!(Some(merit(awarded)), best, "{claims:?}");
        }
    }

    #[test]
    fn equal_claims_are_settled_by_lot() {
        // All five have earned everything: the leader always gains, and two of the other four.
        let (mut dice, mut gains) = (Seed::new(1).dice(), [[0_i32; 3]; 5]);
        for _ in 0..12_000 {
            let awarded = award(&mut claims(usize::MAX, 5), &mut dice);
            (0..3).for_each(|attribute| gains[awarded[attribute].unwrap()][attribute] += 1);
        }
        for (place, gains) in gains.iter().enumerate() {
            let expected = if place == 1 { 4000 } else { 2000 };
            assert!(
                gains.iter().all(|gain| (gain - expected).abs() < 200),
                "{place}: {gains:?}"
            );
        }
    }
}
