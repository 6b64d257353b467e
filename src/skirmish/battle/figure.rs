//! One figure, and what has become of it.

use std::rc::Rc;

use super::Profile;
use super::kinds::Kinds;
use super::resolve::weigh_lives;
use crate::dice::{Dice, Seed};
use crate::side::Side;
use crate::skirmish::mission::Mission;
use crate::skirmish::setup::{Entry, MAX_WEAPONS, Play, Setup};
use crate::skirmish::table::Pos;
use crate::skirmish::tactics::{Move, Tactics};
use crate::skirmish::troop::Attributes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Waiting to arrive.
    ToCome,
    Standing,
    GravelyWounded,
    Dead,
    Fled,
    Escaped,
}

/// A figure gets one roll to stand up again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Revival {
    Unused,
    Due,
    Spent,
}

/// What can be wrong with a player character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Troubles {
    pub empty: bool,
    pub arm_wound: bool,
    pub leg_wound: bool,
    pub terrified: bool,
}

/// One stream for each kind of roll, so that a figure's nth shot has the same die in two variants
/// even if it has moved more often in one.
#[derive(Clone, Debug)]
pub struct Streams {
    /// Deployment and movement.
    pub movement: Dice,
    /// Shots, powers and melee.
    pub attack: Dice,
    /// Saves and luck.
    pub defence: Dice,
}

impl Streams {
    #[inline]
    fn new(seed: Seed) -> Self {
        Self {
            movement: seed.dice(),
            attack: seed.stream(1),
            defence: seed.stream(2),
        }
    }
}

/// All that a battle can change in a figure.
#[derive(Clone, Debug)]
pub struct FigureState {
    pub status: Status,
    pub lives: u8,
    pub troubles: Troubles,
    /// The axis of the arc that it watches.
    pub watching: Option<Pos>,
    pub revival: Revival,
    /// The figure that began the battle with its weapons, until a comrade takes them.
    pub weapons_of: Option<u16>,
    /// How often it has fired each ranged weapon that has limited uses.
    pub fired: [u8; MAX_WEAPONS],
    pub dice: Streams,
}

#[derive(Clone, Debug)]
pub struct Figure<'a> {
    pub side: Side,
    pub entry: &'a Entry,
    /// Its place within its side, which names its dice.
    pub slot: u16,
    /// Where the scenario puts it, if it does.
    pub at: Option<Pos>,
    /// A player character, as opposed to an NPC.
    pub player: bool,
    /// Its side's player chooses for it, and not the procedure.
    pub has_player: bool,
    pub tactics: Tactics,
    /// The all-out charge, a mission or a tactic may have a say in what the procedure does.
    pub departs_from_procedure: bool,
    /// How much of its side's strength each of its lives is, for weighing luck.
    pub life_worth: u32,
    /// Its attributes as a battle starts.
    pub issued: Attributes,
    /// These two follow from `issued` and the weapons that it carries.
    pub kind: usize,
    pub profile: Rc<Profile<'a>>,
    pub state: FigureState,
}

impl<'a> Figure<'a> {
    /// Every figure of a scenario, in the order in which they are numbered.
    pub fn all(setup: &'a Setup, kinds: &mut Kinds<'a>) -> Vec<Self> {
        let mut figures = Vec::new();
        for (side, force) in setup.sides.iter() {
            let first = figures.len();
            for entry in force.entries.iter().filter(|entry| entry.count > 0) {
                let troop = &entry.troop;
                let (kind, profile) =
                    kinds.find(setup, side, troop, troop.attributes, &troop.weapons);
                let tactics = setup.orders(side, entry);
                for number in 0..entry.count {
                    figures.push(Self {
                        side,
                        entry,
                        slot: (figures.len() - first) as u16,
                        at: entry.at.get(number).copied(),
                        player: setup.is_player_character(side, entry),
                        has_player: setup.play(side, entry) != Play::Procedure,
                        tactics,
                        departs_from_procedure: setup.mission != Mission::Annihilate
                            || tactics.movement != Move::Advance
                            || force.player,
                        life_worth: 0,
                        issued: troop.attributes,
                        kind,
                        profile: profile.clone(),
                        state: FigureState {
                            status: Status::ToCome,
                            lives: troop.lives,
                            troubles: Troubles::default(),
                            watching: None,
                            revival: Revival::Unused,
                            weapons_of: Some(figures.len() as u16),
                            fired: [0; MAX_WEAPONS],
                            dice: Streams::new(Seed::new(0)),
                        },
                    });
                }
            }
        }
        weigh_lives(setup, &mut figures);
        figures
    }

    /// Its dice, from the seed of its side's.
    #[inline(always)]
    pub fn streams(&self, side_seed: Seed) -> Streams {
        Streams::new(side_seed.child(self.slot.into()))
    }
}
