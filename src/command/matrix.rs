//! `balazos matrix`.

use crate::command::Caller;
use crate::command::args::PlayArgs;
use crate::command::roster::{RosterArgs, points};
use crate::error::Result;
use crate::study::matrix::Matrix;

const EXAMPLES: &str = "\
Armies are of equal points if every troop has a cost, and otherwise of equal numbers.
Here --battles and --precision (default 1%) are those of each pairing.

Examples:
  balazos matrix
  balazos matrix homebrew.csv --no-printed --points 300
  balazos matrix --rules ludi-gladiatorum --figures 1";

/// Who beats whom? What is dominant, and what is useless?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Equal points: about this many a side [default: 8 marines' worth]
    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<f64>,

    /// Equal numbers: this many figures a side
    #[arg(long, value_name = "N")]
    figures: Option<usize>,

    #[command(flatten)]
    play: PlayArgs,

    #[command(flatten)]
    troops: RosterArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let matrix = Matrix {
            points: self.points,
            figures: self.figures,
            tactics: self.play.tactics,
            troops: self.troops.selection(),
        };
        let draft = self.troops.draft(caller)?;
        self.troops.study.conduct(caller, &matrix, &draft)
    }
}
