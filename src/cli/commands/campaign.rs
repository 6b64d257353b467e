//! `balazos campaign`.

use crate::cli::args::{MatchArgs, StudyArgs};
use crate::cli::conduct::conduct;
use crate::error::Result;
use crate::study::campaign::Campaign;

const EXAMPLES: &str = "\
Examples:
  balazos campaign my-campaign.toml";

/// How long does the band last, and how does it grow?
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
        conduct(&Campaign {}, &self.matchup.draft()?, &self.study).map(drop)
    }
}
