//! `balazos tune`.

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::command::parse;
use crate::error::Result;
use crate::study::tune::Tune;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "TROOP")]
    troop: Option<String>,

    #[arg(long, value_name = "1|2", value_parser = parse::side)]
    side: Option<u8>,

    #[arg(long, value_name = "PERCENT", value_parser = parse::rate)]
    target: Option<f64>,

    #[arg(long, value_name = "PERCENT", default_value = "2.5%", value_parser = parse::margin)]
    tolerance: f64,

    #[arg(long, value_name = "N", default_value_t = 3)]
    max_changes: usize,

    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    only: Vec<String>,

    #[arg(long, value_name = "TRAITS", value_delimiter = ',')]
    traits: Vec<String>,

    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let tune = Tune {
            troop: self.troop,
            side: self.side,
            traits: self.traits,
            target: self.target,
            tolerance: self.tolerance,
            max_changes: self.max_changes,
            only: self.only,
        };
        self.matchup.conduct(caller, &tune)
    }
}
