//! One battle, from deployment to the last figure.
//!
//! `query` says who is where and what is legal, `players` choose from that, and `resolve` rolls the
//! dice for the choice. Only `resolve` changes the battle or tells the sink.

mod action;
mod constants;
mod figure;
mod kinds;
mod mode;
pub mod parts;
mod players;
mod profile;
mod query;
mod resolve;
mod shortcuts;
mod state;
#[cfg(test)]
mod tests;
mod vectors;
mod zones;

use fearless_simd::Level;

use super::event::{Id, Sink};
use super::setup::Setup;
use super::table::Layout;
use super::troop::Attributes;
use crate::dice::Seed;
use crate::engine::Stop;
use crate::luck::Ledger;
use crate::side::PerSide;
use constants::Constants;
pub use figure::{Figure, Status};
use kinds::Kinds;
use mode::Column;
pub use mode::{Large, Mode, Plain, Small};
pub use players::{Players, STYLES, Style, Task};
pub use profile::Profile;
use query::{CellSearch, Path, Positions};
pub use resolve::USUAL_WEIGHTS;
use state::State;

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
    players: Players<'a, M>,
    /// The scenario's, unless a player is looking only a few turns ahead.
    last_turn: u32,
    /// Where to keep each battle's luck, if it is wanted.
    pub ledger: Option<&'a mut Ledger>,
    pub sink: S,
}

/// All that a player is shown: constants, then what a [snapshot](state::Snapshot) saves, and then
/// scratch space.
struct Battlefield<'a, M: Mode> {
    fixed: Constants<'a>,
    stop: &'a Stop,
    kinds: Kinds<'a>,
    state: State,
    figures: Column<M, Figure<'a>>,
    positions: Positions<'a, M>,
    /// The move being made or thought about.
    path: Path,
    /// Those caught by the shot being fired or thought about.
    victims: Column<M, u16>,
    /// Those whom a blast or a failure of morale takes off the table together.
    falling: Vec<(Id, Status)>,
    search: CellSearch,
}

#[cfg(test)]
impl<'a, S: Sink> Battle<'a, S> {
    pub fn new(setup: &'a Setup, layout: &'a Layout, sink: S) -> Self {
        Self::in_mode(setup, layout, sink)
    }
}

impl<'a, S: Sink, M: Mode> Battle<'a, S, M> {
    /// The mode must be one that [suits](Mode::suits) the scenario.
    pub fn in_mode(setup: &'a Setup, layout: &'a Layout, sink: S) -> Self {
        Self::until(Stop::never(), setup, layout, sink)
    }

    /// Lets `stop` cut its battles short, after which their outcomes mean nothing.
    pub fn until(stop: &'a Stop, setup: &'a Setup, layout: &'a Layout, sink: S) -> Self {
        Self::with_players(setup, layout, Players::new(setup, stop), sink, stop)
    }

    pub fn with_players(
        setup: &'a Setup,
        layout: &'a Layout,
        players: Players<'a, M>,
        sink: S,
        stop: &'a Stop,
    ) -> Self {
        assert!(M::suits(setup));
        let mut kinds = Kinds::default();
        let figures = Figure::all(setup, &mut kinds);
        let field = Battlefield {
            fixed: Constants::new(setup, layout, &figures),
            stop,
            kinds,
            state: State::new(Seed::new(0), false, PerSide::default()),
            figures: Column::from_slice(&figures),
            positions: Positions::new(layout, PerSide::from_fn(|side| setup.sides[side].figures())),
            path: Path::new(),
            victims: Column::new(0),
            falling: Vec::new(),
            search: CellSearch::new(layout.map().area()),
        };
        Self {
            field,
            players,
            last_turn: setup.max_turns,
            ledger: None,
            sink,
        }
    }

    /// The sink, and the figures as the last battle left them.
    pub fn aftermath(&mut self) -> (&mut S, &[Figure<'a>]) {
        let everybody = self.field.positions.everybody();
        (&mut self.sink, &self.field.figures.all()[everybody])
    }

    /// Gives a figure other attributes for the battles to come.
    pub fn set_attributes(&mut self, id: Id, attributes: Attributes) {
        if std::mem::replace(&mut self.field.figures[id].issued, attributes) != attributes {
            self.field.equip(id);
        }
    }
}
