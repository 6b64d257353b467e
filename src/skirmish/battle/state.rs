//! All that changes in a battle, and a copy of it from which the battle can go on.

use super::action::Decision;
use super::figure::FigureState;
use super::query::{Rank, Spot};
use super::{Battlefield, Mode};
use crate::dice::{Dice, Seed};
use crate::side::{PerSide, Side};
use crate::skirmish::event::{Ending, Id};

// A battle's own streams of dice follow those of its two sides.
const INITIATIVE_STREAM: u64 = 2;
const ARRIVALS_STREAM: u64 = 3;
pub const LOTS_STREAM: u64 = 4;
const PLAYERS_STREAM: u64 = 5;

/// What starts afresh with every battle, apart from the figures.
#[derive(Clone, Debug)]
pub struct State {
    pub swapped: bool,
    /// 0 during deployment.
    pub turn: u32,
    pub acted_first: Side,
    pub acting: Side,
    /// How many figures are in line for this turn, and how many of them have been called.
    pub in_line: usize,
    pub called: usize,
    pub activations: u32,
    pub to_come: PerSide<u32>,
    /// Who has won, and how.
    pub won: Option<(Side, Ending)>,
    pub escaped: u32,
    /// How many are out, with a roll to get up again still to come.
    pub may_revive: PerSide<u32>,
    /// The last turn in which anybody attacked.
    pub last_attack: u32,
    /// The least `d2` between the sides as the last turn began.
    pub gap: u16,
    /// Everybody follows the procedure until somebody attacks.
    pub standoff: bool,
    pub watchers: PerSide<u32>,
    /// A dead player character has left a heavy weapon.
    pub equipment_dropped: bool,
    pub all_out: AllOut,
    /// Something was done this turn, or could have been with other dice.
    pub eventful: bool,
    /// Whether each side has had a turn since anything last happened.
    pub quiet: PerSide<bool>,
    /// No enemy of the acting figure is at less than this `d2`; see [`super::shortcuts`].
    pub clearance: u16,
    pub initiative_dice: Dice,
    pub arrival_dice: Dice,
    /// For whatever a player leaves to chance. No die of the battle comes from it.
    pub players_seed: Seed,
}

impl State {
    #[inline(always)]
    pub fn new(seed: Seed, swapped: bool, figures: PerSide<u32>) -> Self {
        Self {
            swapped,
            turn: 0,
            acted_first: Side::First,
            acting: Side::First,
            in_line: 0,
            called: 0,
            activations: 0,
            to_come: figures,
            won: None,
            escaped: 0,
            may_revive: PerSide::default(),
            last_attack: 0,
            gap: u16::MAX,
            standoff: false,
            watchers: PerSide::default(),
            equipment_dropped: false,
            all_out: AllOut::Unused,
            eventful: false,
            quiet: PerSide::default(),
            clearance: 0,
            initiative_dice: seed.child(INITIATIVE_STREAM).dice(),
            arrival_dice: seed.child(ARRIVALS_STREAM).dice(),
            players_seed: seed.child(PLAYERS_STREAM),
        }
    }

    #[inline(always)]
    pub fn over(&self) -> bool {
        self.won.is_some()
    }
}

/// The player side's one all-out charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AllOut {
    Unused,
    Now,
    Spent,
}

/// Any point at which a player is asked something.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    not(test),
    expect(dead_code, reason = "only actions are chosen by looking ahead")
)]
pub enum Moment {
    /// Where this figure is to come onto the table.
    Start(Id),
    /// Whether this turn is the all-out charge.
    AllOut,
    Act(Decision),
}

/// A battle at one moment, in about a hundred bytes a figure. Any battle of the same scenario and
/// layout can go on from it.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub moment: Moment,
    state: State,
    figures: Vec<(FigureState, Spot)>,
    line: Vec<Rank>,
}

impl<M: Mode> Battlefield<'_, M> {
    pub fn snapshot(&self, moment: Moment) -> Snapshot {
        let figure = |id: Id| (self.figures[id].state.clone(), self.positions.spot(id));
        Snapshot {
            moment,
            state: self.state.clone(),
            figures: self.positions.everybody().map(figure).collect(),
            line: self.positions.line(self.state.in_line).to_vec(),
        }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.state = snapshot.state.clone();
        self.positions.clear();
        self.positions.set_line(&snapshot.line);
        for (id, (state, spot)) in snapshot.figures.iter().enumerate() {
            let before = std::mem::replace(&mut self.figures[id].state, state.clone());
            if !M::PLAIN && before.weapons_of != state.weapons_of {
                self.equip(id);
            }
            self.positions.set_spot(id, *spot);
            if self.is_standing(id) {
                let figure = &self.figures[id];
                self.positions
                    .stand(id, figure.side, figure.profile.melee_bounds.least_defence());
            }
        }
    }

    /// Replaces every die that is still to be rolled.
    #[inline(always)]
    pub fn give_dice(&mut self, seed: Seed) {
        self.state.initiative_dice = seed.child(INITIATIVE_STREAM).dice();
        self.state.arrival_dice = seed.child(ARRIVALS_STREAM).dice();
        let seeds = PerSide::from_fn(|side| seed.child(side as u64));
        for figure in &mut self.figures.all_mut()[self.positions.everybody()] {
            figure.state.dice = figure.streams(seeds[figure.side]);
        }
    }
}
