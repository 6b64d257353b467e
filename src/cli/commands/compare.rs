//! `balazos compare`.

use crate::cli::args::{MatchArgs, StudyArgs};
use crate::cli::conduct::conduct;
use crate::error::Result;
use crate::study::compare::Compare;

const EXAMPLES: &str = "\
Examples:
  balazos compare marines-vs-cultists --variant \"tougher: troops.marine.save=4\"";

/// What does each of these changes do?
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
        conduct(&Compare {}, &self.matchup.draft()?, &self.study).map(drop)
    }
}
