//! `balazos value`.

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::command::parse;
use crate::error::Result;
use crate::study::value::Value;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "TROOP")]
    troop: Option<String>,

    #[arg(long, value_name = "1|2", value_parser = parse::side)]
    side: Option<u8>,

    #[arg(long, value_name = "TROOP")]
    enemy: Option<String>,

    #[arg(long, value_name = "TRAITS", value_delimiter = ',')]
    traits: Vec<String>,

    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let value = Value {
            troop: self.troop,
            side: self.side,
            traits: self.traits,
            enemy: self.enemy,
        };
        self.matchup.conduct(caller, &value)
    }
}
