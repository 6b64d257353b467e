//! 6 Balazos and 60.000 Balazos, by José Manuel Ordás Miguélez, played on a grid.
//!
//! `docs/skirmish-rules.md` gives the rules as they are played here, with every ruling.

mod amount;
mod battle;
mod briefing;
pub mod campaign;
mod detail;
mod event;
pub mod keys;
mod mission;
mod narrator;
pub mod odds;
pub mod rolls;
mod setup;
mod styles;
pub mod table;
pub mod tactics;
#[cfg(test)]
mod tests;
pub mod traits;
mod troop;
mod warnings;

pub use amount::Amount;
pub use battle::{Ground, Style, Task, parts};
pub use detail::{Detail, FigureCounts};
pub use event::Ending;
pub use mission::Mission;
pub use narrator::cast::{figures as cast, names as figure_names};
pub use narrator::replay;
pub use setup::{
    Arrival, BlastRoll, Deployment, Entry, Force, HouseRules, Initiative, MAX_BONUS, MAX_FIGURES,
    MAX_WEAPONS, Play, Rulebook, Setup,
};
pub use styles::Styles;
pub use tactics::Doctrine;
pub use troop::{Attributes, Fire, MOST_WEAPON_MELEE, Mount, Troop, Weapon};

use crate::engine::{BattleId, Game, Outcome, Stop, fight_each};
use crate::luck::{Ledger, Weights};
use battle::{Battle, Large, Mode, Plain, Small};
use detail::Counter;

impl Game for Setup {
    type Ground = Ground;
    type Detail = Detail;

    const USUAL_WEIGHTS: Weights = battle::USUAL_WEIGHTS;

    fn layouts(&self) -> usize {
        self.table.layouts()
    }

    fn size(&self) -> usize {
        self.figures().count()
    }

    fn ground(&self, layout: usize) -> Ground {
        Ground::new(self, layout)
    }

    fn finish_ground(&self, ground: &Ground) {
        ground.layout.build_all();
    }

    fn empty_detail(&self) -> Detail {
        Detail::new(self)
    }

    fn fight(
        &self,
        ground: &Ground,
        battles: &mut dyn Iterator<Item = BattleId>,
        detail: Option<&mut Detail>,
        luck: Option<&mut Ledger>,
        stop: &Stop,
        report: &mut dyn FnMut(Outcome),
    ) {
        let fight = if Plain::suits(self) {
            fight::<Plain>
        } else if <Small>::suits(self) {
            fight::<Small>
        } else {
            fight::<Large>
        };
        fight(self, ground, battles, detail, luck, stop, report);
    }
}

fn fight<M: Mode>(
    setup: &Setup,
    ground: &Ground,
    battles: &mut dyn Iterator<Item = BattleId>,
    detail: Option<&mut Detail>,
    luck: Option<&mut Ledger>,
    stop: &Stop,
    report: &mut dyn FnMut(Outcome),
) {
    let counter = detail.map(|detail| Counter::new(setup, detail));
    let mut battle = Battle::<_, M>::until(stop, setup, &ground.layout, counter);
    battle.ledger = luck;
    let swaps_zones = setup.swaps_zones();
    fight_each(battles, stop, report, |id| {
        if let Some(counter) = &mut battle.sink {
            let mapped = ground.number == 0 && !(swaps_zones && id.swaps_ends());
            counter.map_falls(mapped.then_some(ground.layout.map().area()));
        }
        let outcome = battle.fight(id);
        if let (Some(counter), figures) = battle.aftermath() {
            counter.count_survivors(figures);
        }
        outcome
    });
}
