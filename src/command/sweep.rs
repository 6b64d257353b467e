//! `balazos sweep`.

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::error::Result;
use crate::study::sweep::Sweep;

const EXAMPLES: &str = "\
Examples:
  balazos sweep marines-vs-cultists --vary side.2.cultist.count=10..30
  balazos sweep --vary table.terrain=open,light,medium,dense
  balazos sweep --vary side.2.cultist.count=10..40:5 --vary troops.marine.save=0..4";

/// How do the odds move with one or two settings?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A setting and its values: 10..30, 10..30:5 (in steps of 5) or a,b,c. Once for a curve, twice for a heat map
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
