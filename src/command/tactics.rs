//! `balazos tactics`.

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::error::Result;
use crate::study::tactics::Tactics;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        self.matchup.conduct(caller, &Tactics {})
    }
}
