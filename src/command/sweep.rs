//! `balazos sweep`.

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::error::Result;
use crate::study::sweep::Sweep;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "PATH=VALUES", required = true)]
    vary: Vec<String>,

    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let sweep = Sweep { vary: self.vary };
        let draft = self.matchup.draft_to_vary(caller)?;
        self.matchup.study.conduct(caller, &sweep, &draft)
    }
}
