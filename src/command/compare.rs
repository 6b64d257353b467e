//! `balazos compare`.

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::error::Result;
use crate::study::compare::Compare;

const EXAMPLES: &str = "\
Examples:
  balazos compare marines-vs-cultists --variant \"tougher: troops.marine.save=4\"
  balazos compare --variant \"more: side.2.cultist.count=24\" --variant \"bare: table.terrain=open\"
  balazos compare --player 1 --variant \"hold: side.1.doctrine=hold\"";

/// What does each of these changes do?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A name and what it changes, such as "veterans: troops.marine.shooting=2; troops.marine.save=4" (may be repeated)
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
