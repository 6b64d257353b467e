//! `balazos even`.

use crate::cli::args::{MatchArgs, StudyArgs};
use crate::cli::conduct::conduct;
use crate::error::Result;
use crate::study::even::Even;

const EXAMPLES: &str = "\
Examples:
  balazos even \"5 marine\" \"? cultist\"";

/// How many make a fair fight, or the fight I want?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    matchup: MatchArgs,

    #[command(flatten)]
    study: StudyArgs,
}

impl Args {
    pub fn execute(self) -> Result<()> {
        conduct(&Even {}, &self.matchup.draft()?, &self.study).map(drop)
    }
}
