//! `balazos value`.

use crate::cli::args::{MatchArgs, StudyArgs};
use crate::cli::conduct::conduct;
use crate::error::Result;
use crate::study::value::Value;

const EXAMPLES: &str = "\
Examples:
  balazos value marines-vs-cultists --troop marine";

/// What is one point of each attribute, and each piece of gear, worth?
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
        conduct(&Value {}, &self.matchup.draft()?, &self.study).map(drop)
    }
}
