//! Ludi Gladiatorum, the hex-grid gladiator game of the blog Doors Under Mountain.
//!
//! The tables of its part IV are data, read into [`Rules`] and each fighter's [`Sheet`]. What the
//! published parts leave open is settled by house defaults of ours, listed in `docs/arena-rules.md`.

mod body;
mod bout;
mod detail;
mod event;
mod gear;
mod ground;
mod hex;
mod named;
mod narrator;
pub mod odds;
mod roll;
mod rules;
mod setup;
mod sheet;
#[cfg(test)]
mod tests;
mod warnings;
mod worth;

pub use body::{Flank, Location, Locations, Part};
pub use bout::MAX_NATURAL;
pub use detail::{Detail, Happening};
pub use event::Cause;
pub use gear::{Armour, ArmourKind, Damage, Effect, Grip, Piece, Weapon};
pub use hex::Hex;
pub use named::Named;
pub use narrator::replay;
pub use rules::{Action, Costs, HouseRules, Mishap, RollTable, Rules};
pub use setup::{Arena, Entry, MAX_FIGHTERS, MAX_RADIUS, Setup};
pub use sheet::{Aim, Approach, MAX_SPARES, Sheet, Stat, Stats, Style, Tactics};

use crate::engine::{BattleId, Game, Outcome, Stop, fight_each};
use crate::luck::{Ledger, Weights};
use crate::text::say;
use bout::Bout;
use detail::Counter;
use ground::Ground;

/// What every report says beside the name of the game.
pub fn house_notice() -> String {
    say!("arena-house-notice")
}

impl Game for Setup {
    type Ground = Ground;
    type Detail = Detail;

    const USUAL_WEIGHTS: Weights = bout::USUAL_WEIGHTS;

    fn layouts(&self) -> usize {
        1
    }

    fn size(&self) -> usize {
        self.fighters().count()
    }

    fn ground(&self, _layout: usize) -> Ground {
        Ground::new(self)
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
        match detail {
            Some(detail) => {
                let mut bout = Bout::new(self, ground, Counter::new(&self.rules, detail))
                    .until(stop)
                    .keeping(luck);
                fight_each(battles, stop, report, |battle| bout.fight(battle));
            }
            None => {
                let mut bout = Bout::new(self, ground, ()).until(stop).keeping(luck);
                fight_each(battles, stop, report, |battle| bout.fight(battle));
            }
        }
    }
}
