//! `balazos tactics`.

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::error::Result;
use crate::study::tactics::Tactics;

const EXAMPLES: &str = "\
Here --battles and --precision are those of each published figure, and the search grows with them.
Each side is tried by the procedure, with the best tactics and with skilled play, whatever --play says.

Examples:
  balazos tactics marines-vs-cultists
  balazos tactics \"5 marine\" \"25 cultist\" --player 1
  balazos tactics retiarius-vs-secutor";

/// How should each side play, and does the verdict survive it?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        self.matchup.conduct(caller, &Tactics {})
    }
}
