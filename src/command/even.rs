//! `balazos even`.

use crate::command::Caller;
use crate::command::args::{MatchArgs, TacticsArgs};
use crate::command::parse;
use crate::error::Result;
use crate::study::even::Even;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "PERCENT", value_parser = parse::rate)]
    target: Option<f64>,

    #[arg(long, value_name = "TROOP")]
    troop: Option<String>,

    #[arg(long, value_name = "1|2", value_parser = parse::side)]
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
