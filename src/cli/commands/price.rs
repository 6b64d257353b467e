//! `balazos price`.

use crate::cli::args::{MatchArgs, StudyArgs};
use crate::cli::conduct::conduct;
use crate::error::Result;
use crate::study::price::Price;

const EXAMPLES: &str = "\
Examples:
  balazos price --anchor marine=20";

/// What should each troop cost?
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
        conduct(&Price {}, &self.matchup.draft()?, &self.study).map(drop)
    }
}
