//! 6 Balazos and 60.000 Balazos, by José Manuel Ordás Miguélez, played on a grid.

mod detail;
mod setup;
pub mod table;
mod troop;

pub use detail::{Detail, FigureCounts};
pub use setup::{
    Arrival, BlastRoll, Deployment, Doctrine, Entry, Force, HouseRules, Initiative, MAX_BONUS,
    MAX_FIGURES, MAX_WEAPONS, Rulebook, Setup,
};
pub use troop::{Attributes, Fire, Mount, Troop, Weapon};

use crate::engine::{BattleId, Game, Outcome};
use crate::replay::Replay;

impl Game for Setup {
    type Ground = ();
    type Detail = Detail;

    fn layouts(&self) -> usize {
        self.table.layouts()
    }

    fn ground(&self, _layout: usize) {}

    fn same_ground(&self, other: &Self) -> bool {
        self.table == other.table
    }

    fn empty_detail(&self) -> Detail {
        Detail::new(self)
    }

    fn fight(
        &self,
        _: &(),
        _: &mut dyn Iterator<Item = BattleId>,
        _: Option<&mut Detail>,
        _: &mut dyn FnMut(Outcome),
    ) {
        unimplemented!()
    }

    fn replay(&self, _: BattleId) -> Replay {
        unimplemented!()
    }
}

impl Setup {
    /// What would waste a run: troops that can never hurt anyone, sides that cannot meet.
    pub fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether `troop` could ever take a life from `enemy`, by shot, charge or power.
    pub fn can_hurt(&self, _troop: &Troop, _enemy: &Troop) -> bool {
        true
    }
}
