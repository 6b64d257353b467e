//! `balazos even`.

use crate::command::Caller;
use crate::command::args::{MatchArgs, TacticsArgs};
use crate::command::parse;
use crate::error::Result;
use crate::study::even::Even;

const EXAMPLES: &str = "\
Examples:
  balazos even \"5 marine\" \"? cultist\"
  balazos even \"5 marine\" \"? cultist\" --player 1 --target 65%
  balazos even marines-vs-cultists --troop marine";

/// How many make a fair fight, or the fight I want?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The first side's wins over all battles, such as 65% [default: a fair fight, as many wins as losses]
    #[arg(long, value_name = "PERCENT", value_parser = parse::rate)]
    target: Option<f64>,

    /// Whose count to find, if no force has a "?" [default: the second side's most numerous troop, or the NPCs']
    #[arg(long, value_name = "TROOP")]
    troop: Option<String>,

    /// The troop's side, if both sides have it
    #[arg(long, value_name = "1|2")]
    side: Option<u8>,

    #[command(flatten)]
    search: TacticsArgs,

    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let even = Even {
            target: self.target,
            troop: self.troop,
            side: self.side,
            tactics: self.search.tactics,
        };
        self.matchup.conduct(caller, &even)
    }
}
