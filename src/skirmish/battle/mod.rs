//! One battle, from deployment to the last figure.
//!
//! `query` says who is where, `policy` chooses a figure's action from that, and `resolve` rolls
//! the dice for it. Only `resolve` changes the battle or tells the sink.

mod constants;
mod figure;
mod mode;
pub mod parts;
mod policy;
mod profile;
mod query;
mod resolve;
mod shortcuts;
mod vectors;
mod zones;

use std::rc::Rc;

use fearless_simd::Level;

use super::event::{Ending, Id, Sink};
use super::setup::Setup;
use super::table::Layout;
use super::troop::Attributes;
use crate::engine::Stop;
use crate::luck::Ledger;
use crate::side::{PerSide, Side};
use constants::Constants;
pub use figure::{Figure, Status};
use mode::Column;
pub use mode::{Large, Mode, Plain, Small};
pub use profile::Profile;
use query::{Path, Positions, Search};
pub use resolve::USUAL_WEIGHTS;

/// A layout that is ready to be fought on.
#[derive(Debug)]
pub struct Ground {
    /// Which of the scenario's layouts it is.
    pub number: usize,
    pub layout: Layout,
}

impl Ground {
    pub fn new(setup: &Setup, number: usize) -> Self {
        Self {
            number,
            layout: Layout::new(setup.table.map(number), Level::new()),
        }
    }
}

/// Fights battles of one scenario on one layout.
pub struct Battle<'a, S, M: Mode = Large> {
    field: Battlefield<'a, M>,
    stop: &'a Stop,
    /// Where to keep each battle's luck, if it is wanted.
    pub ledger: Option<&'a mut Ledger>,
    pub sink: S,
}

/// All that the policy may know.
struct Battlefield<'a, M: Mode> {
    fixed: Constants<'a>,
    state: State,
    figures: Column<M, Figure<'a>>,
    positions: Positions<'a, M>,
    /// The move being made or thought about.
    path: Path,
    /// Those caught by the shot being fired or thought about.
    victims: Column<M, u16>,
    /// Those whom a blast or a failure of morale takes off the table together.
    falling: Vec<(Id, Status)>,
    search: Search,
}

/// What starts afresh with every battle, apart from the figures.
#[derive(Clone, Copy, Debug, Default)]
struct State {
    swapped: bool,
    turn: u32,
    activations: u32,
    to_come: PerSide<u32>,
    /// Who has won, and how.
    won: Option<(Side, Ending)>,
    escaped: u32,
    /// How many are out, with a roll to get up again still to come.
    may_revive: PerSide<u32>,
    /// The last turn in which anybody attacked.
    last_attack: u32,
    /// The least `d2` between the sides as the last turn began.
    gap: u16,
    /// Tactics have given way to the procedure.
    standoff: bool,
    watchers: u32,
    /// A dead player character has left a heavy weapon.
    equipment_dropped: bool,
    all_out: AllOut,
    /// Something was done this turn, or could have been with other dice.
    eventful: bool,
    /// No enemy of the acting figure is at less than this `d2`; see [`shortcuts`].
    clearance: u16,
}

impl State {
    #[inline(always)]
    fn over(&self) -> bool {
        self.won.is_some()
    }
}

/// The player side's one all-out charge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum AllOut {
    #[default]
    Unused,
    Now,
    Spent,
}

impl<'a, S: Sink> Battle<'a, S> {
    pub fn new(setup: &'a Setup, layout: &'a Layout, sink: S) -> Self {
        Self::in_mode(setup, layout, sink)
    }
}

impl<'a, S: Sink, M: Mode> Battle<'a, S, M> {
    /// The mode must be one that [suits](Mode::suits) the scenario.
    pub fn in_mode(setup: &'a Setup, layout: &'a Layout, sink: S) -> Self {
        assert!(M::suits(setup));
        let figures = Figure::all(setup);
        let field = Battlefield {
            fixed: Constants::new(setup, layout, &figures),
            state: State::default(),
            figures: Column::from_slice(&figures),
            positions: Positions::new(layout, PerSide::from_fn(|side| setup.sides[side].figures())),
            path: Path::new(),
            victims: Column::new(0),
            falling: Vec::new(),
            search: Search::new(layout.map().area()),
        };
        Self {
            field,
            stop: Stop::never(),
            ledger: None,
            sink,
        }
    }

    /// Lets `stop` cut its battles short, after which their outcomes mean nothing.
    pub fn until(self, stop: &'a Stop) -> Self {
        Self { stop, ..self }
    }

    /// The sink, and the figures as the last battle left them.
    pub fn aftermath(&mut self) -> (&mut S, &[Figure<'a>]) {
        let everybody = self.field.positions.everybody();
        (&mut self.sink, &self.field.figures.all()[everybody])
    }

    /// Gives a figure other attributes for the battles to come.
    pub fn set_attributes(&mut self, id: Id, attributes: Attributes) {
        let Constants { issued, setup, .. } = &mut self.field.fixed;
        let old = &issued[id];
        if old.attributes != attributes {
            issued[id] = Rc::new(Profile::new(
                setup,
                self.field.figures[id].side,
                old.troop,
                attributes,
                old.weapons,
            ));
            self.field.figures[id].profile = issued[id].clone();
        }
    }
}
