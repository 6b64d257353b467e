//! `balazos sweep`.

use crate::cli::args::{MatchArgs, StudyArgs};
use crate::cli::conduct::conduct;
use crate::error::Result;
use crate::study::sweep::Sweep;

const EXAMPLES: &str = "\
Examples:
  balazos sweep marines-vs-cultists --vary side.2.cultist.count=10..30";

/// How do the odds move with one or two settings?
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
        conduct(&Sweep {}, &self.matchup.draft()?, &self.study).map(drop)
    }
}
