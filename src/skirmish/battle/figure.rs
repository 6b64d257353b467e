//! One figure, and what has become of it.

use std::rc::Rc;

use super::Profile;
use super::resolve::weigh_lives;
use crate::dice::{Dice, Seed};
use crate::side::Side;
use crate::skirmish::mission::Mission;
use crate::skirmish::setup::{Doctrine, Entry, MAX_WEAPONS, Setup};
use crate::skirmish::table::Pos;
use crate::skirmish::tactics::Move;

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
    pub fn new(seed: Seed) -> Self {
        Self {
            movement: seed.dice(),
            attack: seed.stream(1),
            defence: seed.stream(2),
        }
    }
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
    /// A doctrine, a mission or a tactic may have a say in what it does.
    pub departs_from_procedure: bool,
    pub status: Status,
    pub lives: u8,
    /// How much of its side's strength each of its lives is, for weighing luck.
    pub life_worth: u32,
    pub troubles: Troubles,
    /// The axis of the arc that it watches.
    pub watching: Option<Pos>,
    pub revival: Revival,
    /// How often it has fired each ranged weapon that has limited uses.
    pub fired: [u8; MAX_WEAPONS],
    pub dice: Streams,
    pub profile: Rc<Profile<'a>>,
}

impl<'a> Figure<'a> {
    /// Every figure of a scenario, in the order in which they are numbered.
    pub fn all(setup: &'a Setup) -> Vec<Self> {
        let mut figures = Vec::new();
        for (side, force) in setup.sides.iter() {
            let first = figures.len();
            for entry in &force.entries {
                let troop = &entry.troop;
                let profile = Rc::new(Profile::new(
                    setup,
                    side,
                    troop,
                    troop.attributes,
                    &troop.weapons,
                ));
                for number in 0..entry.count {
                    figures.push(Self {
                        side,
                        entry,
                        slot: (figures.len() - first) as u16,
                        at: entry.at.get(number).copied(),
                        player: setup.is_player_character(side, entry),
                        departs_from_procedure: (setup.is_player_character(side, entry)
                            && force.doctrine != Doctrine::Advance)
                            || setup.mission != Mission::Annihilate
                            || entry.tactics.movement != Move::Advance,
                        status: Status::ToCome,
                        lives: troop.lives,
                        life_worth: 0,
                        troubles: Troubles::default(),
                        watching: None,
                        revival: Revival::Unused,
                        fired: [0; MAX_WEAPONS],
                        dice: Streams::new(Seed::new(0)),
                        profile: profile.clone(),
                    });
                }
            }
        }
        weigh_lives(setup, &mut figures);
        figures
    }
}
