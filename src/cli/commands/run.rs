//! `balazos run`.

use crate::cli::args::{MatchArgs, StudyArgs};
use crate::cli::conduct::conduct;
use crate::error::Result;
use crate::study::run::Run;

const EXAMPLES: &str = "\
Examples:
  balazos run";

/// Who wins, how often, how fast and at what cost?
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
        conduct(&Run {}, &self.matchup.draft()?, &self.study).map(drop)
    }
}
