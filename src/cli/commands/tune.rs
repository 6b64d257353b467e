//! `balazos tune`.

use crate::cli::args::{MatchArgs, StudyArgs};
use crate::cli::conduct::conduct;
use crate::error::Result;
use crate::study::tune::Tune;

const EXAMPLES: &str = "\
Examples:
  balazos tune marines-vs-cultists --troop marine --target 50%";

/// Which small change to my troop hits the target?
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
        conduct(&Tune {}, &self.matchup.draft()?, &self.study).map(drop)
    }
}
