//! `balazos value`.

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::error::Result;
use crate::study::value::Value;

const EXAMPLES: &str = "\
Examples:
  balazos value marines-vs-cultists --troop marine
  balazos value \"20 cultists\" \"5 marines\" --troop cultist";

/// What is one point of each attribute, and each piece of gear, worth?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The troop to value [default: the first side's most numerous, or the player's]
    #[arg(long, value_name = "TROOP")]
    troop: Option<String>,

    /// The troop's side, if both sides have it
    #[arg(long, value_name = "1|2")]
    side: Option<u8>,

    /// The enemy whose numbers measure worth [default: the most numerous]
    #[arg(long, value_name = "TROOP")]
    enemy: Option<String>,

    /// Traits to try giving it: "all", or names such as "ward(5),tough" [default: a few, if the match has traits]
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
