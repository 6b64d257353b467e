//! `balazos compare`.

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::error::Result;
use crate::study::compare::Compare;

#[derive(clap::Args)]
pub struct Args {
    #[arg(
        long,
        value_name = "NAME: PATH=VALUE; ...",
        required = true,
        allow_hyphen_values = true
    )]
    variant: Vec<String>,

    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let compare = Compare {
            variants: self.variant,
        };
        let draft = self.matchup.draft_to_vary(caller)?;
        self.matchup.study.conduct(caller, &compare, &draft)
    }
}
