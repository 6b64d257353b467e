//! What the studies know of each game. They reach it through [`Studied`], and import no engine.

mod arena;
mod briefing;
mod called;
pub mod campaign;
mod conventions;
mod fought;
pub mod menu;
mod skirmish;
mod tactic;

pub use briefing::Briefing;
pub use called::Called;
pub use conventions::Conventions;
pub use fought::Fought;
pub use tactic::Tactic;

use crate::engine::Game;
use crate::error::{Error, Result, Warning};
use crate::input::{Catalogue, Entry};
use crate::report::Report;
use crate::scenario::{Detail, Setup};
use crate::side::{PerSide, Side};
use crate::text::say;
use menu::{Gear, Menu};

/// A game's set-up, as the studies need it. `with_game!` gives the one that a [`Setup`] holds.
///
/// `matrix` and `price` stand for a troop by its mirror match, one figure against another. The
/// methods that speak of "its troop" are asked of such a match.
pub trait Studied: Game {
    /// The set-up, if it is of this game.
    fn of(setup: &Setup) -> Option<&Self>;

    fn into_setup(self) -> Setup;

    /// The counts, if they are of this game.
    fn detail(detail: Detail) -> Option<Self::Detail>;

    /// Adds its own tables, charts, notes and JSON to the report of `run`.
    fn describe_run(&self, detail: &Self::Detail, fought: &Fought, report: &mut Report);

    /// Why so many battles were drawn, and what to do about it, in whole sentences.
    fn cause_of_draws(&self, detail: &Self::Detail, fought: &Fought) -> String;

    /// Adds the exact odds of each entry against each of the other side's, and adds to the
    /// report's context what they assume. `names` are the entries'.
    fn describe_odds(&self, names: &PerSide<Vec<Called>>, report: &mut Report);

    /// The edits that `value` and `tune` can make to an entry.
    fn menu(&self, entry: &Entry, catalogue: &Catalogue) -> Result<Menu>;

    /// The edits to its traits, among them the giving of those `asked` for.
    fn trait_edits(&self, _: &Entry, _: &Catalogue, asked: &[String]) -> Result<Vec<Gear>> {
        match asked {
            [] => Ok(Vec::new()),
            _ => Err(Error::input(say!("game-no-traits")).help(say!("game-no-traits-help"))),
        }
    }

    /// The choices that a player could make for an entry. Of each key, the procedure's comes first.
    fn tactics(&self, entry: &Entry) -> Vec<Tactic>;

    /// The place of the entry whose first figure leads a side, and deserves tactics of its own.
    fn leading_entry(&self, _: Side) -> Option<usize> {
        None
    }

    /// Whether the rules alone show that every battle is a draw, whatever the counts.
    fn is_futile(&self) -> bool {
        false
    }

    /// Warnings about what is allowed, but is more often written by mistake.
    fn likely_slips(&self) -> Vec<Warning> {
        Vec::new()
    }

    /// This table and these rules, with so many figures of each troop on each side.
    fn with_armies(&self, armies: PerSide<Vec<(&Self, usize)>>) -> Self;

    /// How many figures a side can deploy on every layout.
    fn room(&self) -> usize;

    /// The same match on other layouts, if its table has any.
    fn on_unseen_layouts(&self) -> Option<Setup> {
        None
    }

    /// The price that a designer might guess for its troop without playing.
    fn naive_cost(&self) -> f64;

    /// Whether its troop has the tactics of that of `other`, no lower attribute, all of its gear and
    /// traits, and no further ones with a drawback.
    fn no_worse_than(&self, other: &Self) -> bool;

    /// Whether a special rule of its troop names one of those two troops and not the other.
    fn tells_apart(&self, _others: [&Self; 2]) -> bool {
        false
    }

    /// False if the rules alone show that its troop cannot hurt anyone.
    fn troop_can_hurt(&self) -> bool;

    /// Whether a special rule of its troop acts on the figures near it.
    fn troop_has_aura(&self) -> bool {
        false
    }
}
