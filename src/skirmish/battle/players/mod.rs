//! Who makes the choices. A player may use the battlefield's scratch space, but moves nobody and
//! tells the sink nothing.

mod expert;
mod procedure;
mod skilled;

use super::action::{Action, Decision};
use super::{Battlefield, Mode};
use crate::engine::Stop;
use crate::side::{PerSide, Side};
use crate::skirmish::event::{Id, Motive};
use crate::skirmish::setup::{Play, Setup};
use crate::skirmish::styles::Styles;
use crate::skirmish::table::Cell;
pub(super) use expert::Expert;
pub use procedure::{NERVE, Procedure};
pub(super) use skilled::Skilled;
pub use skilled::{STYLES, Style, Task};

/// A skilled side that faces the procedure has the time to think of more places.
const DRAWS_ALONE: usize = 3;

pub(super) trait Player<'a, M: Mode> {
    /// A free cell of the figure's zone, which has one. If it comes `late`, one out of contact.
    fn start(&mut self, field: &mut Battlefield<'a, M>, id: Id, late: bool) -> Cell;

    /// Asked at the start of each of the player side's turns, until it says yes.
    fn declares_all_out(&mut self, field: &mut Battlefield<'a, M>, side: Side) -> bool;

    /// Something that [`Battlefield::legal_actions`] would list, though perhaps by another way.
    fn act(&mut self, field: &mut Battlefield<'a, M>, decision: Decision) -> Action;

    /// Why it chose its last action, if that needs saying.
    fn motive(&self) -> Option<Motive> {
        None
    }
}

/// The player of each side that does not follow the procedure.
pub struct Players<'a, M: Mode>(pub(super) PerSide<Option<Box<dyn Player<'a, M> + 'a>>>);

impl<'a, M: Mode> Players<'a, M> {
    /// Those that a scenario asks for.
    pub fn new(setup: &Setup, stop: &Stop) -> Self {
        if M::PLAIN {
            return Self(PerSide([None, None]));
        }
        let styles = setup.styles(stop);
        let mut players = Self::skilled(styles);
        for (side, force) in setup.sides.iter() {
            if force.play == Play::Expert {
                players.0[side] = Some(Box::new(Expert::new(side, styles)));
            }
        }
        players
    }

    /// A skilled player for each side that has a style.
    pub fn skilled(styles: Styles<'a>) -> Self {
        Self(PerSide::from_fn(|side| {
            let draws = if styles[!side].is_some() {
                1
            } else {
                DRAWS_ALONE
            };
            Some(Box::new(Skilled::new(styles[side]?, draws)) as _)
        }))
    }

    pub(super) fn motive(&mut self, field: &Battlefield<'a, M>, id: Id) -> Option<Motive> {
        self.of(field, id)?.motive()
    }

    /// `None` is the procedure, which is called directly so that it is compiled into the hot loop.
    #[inline(always)]
    fn of(&mut self, field: &Battlefield<'a, M>, id: Id) -> Option<&mut (dyn Player<'a, M> + 'a)> {
        if field.follows_procedure(id) {
            None
        } else {
            self.0[field.figures[id].side].as_deref_mut()
        }
    }

    #[inline(always)]
    pub(super) fn start(&mut self, field: &mut Battlefield<'a, M>, id: Id, late: bool) -> Cell {
        match self.of(field, id) {
            Some(player) => player.start(field, id, late),
            None => Procedure.start(field, id, late),
        }
    }

    /// The choice is that of whoever plays the side's `leader`.
    pub(super) fn declares_all_out(&mut self, field: &mut Battlefield<'a, M>, leader: Id) -> bool {
        let side = field.figures[leader].side;
        match self.of(field, leader) {
            Some(player) => player.declares_all_out(field, side),
            None => Procedure.declares_all_out(field, side),
        }
    }

    #[inline(always)]
    pub(super) fn act(&mut self, field: &mut Battlefield<'a, M>, decision: Decision) -> Action {
        match self.of(field, decision.figure) {
            Some(player) => {
                // Only the procedure is sure to do the same again, so only it can be in a stalemate.
                field.state.eventful = true;
                player.act(field, decision)
            }
            None => Procedure.act(field, decision),
        }
    }
}
