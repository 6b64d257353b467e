//! Better orders for the procedure: the choices that a side has, and the search among them.
//! `tactics` shares this with the `--tactics best` of `even`, `matrix` and `price`.

mod choices;
mod contest;
mod search;
mod suited;

use serde::{Deserialize, Serialize};

pub use choices::{BattlePlan, Choices, Group, Piece};
pub use contest::{Contest, Mix, Opponent};
pub use search::{POINT, ReplySearch, USUAL_BATTLES};
pub use suited::Suited;

/// How a study's troops are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum TroopTactics {
    /// By the procedure, and any tactics that the files give them
    Procedure,
    /// With the tactics that a search finds to suit each
    Best,
}
