//! `balazos matrix`.

use crate::cli::args::{MatchArgs, StudyArgs};
use crate::cli::conduct::conduct;
use crate::error::Result;
use crate::study::matrix::Matrix;

const EXAMPLES: &str = "\
Examples:
  balazos matrix";

/// Who beats whom? What is dominant, and what is useless?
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
        conduct(&Matrix {}, &self.matchup.draft()?, &self.study).map(drop)
    }
}
