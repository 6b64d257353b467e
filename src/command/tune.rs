//! `balazos tune`.

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::command::parse;
use crate::error::Result;
use crate::study::tune::Tune;

const EXAMPLES: &str = "\
Examples:
  balazos tune marines-vs-cultists --troop marine --target 50%
  balazos tune \"5 marines\" \"30 cultists\" --troop marine --only attributes";

/// Which small change to my troop hits the target?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The troop to change [default: the first side's most numerous, or the player's]
    #[arg(long, value_name = "TROOP")]
    troop: Option<String>,

    /// The troop's side, if both sides have it
    #[arg(long, value_name = "1|2")]
    side: Option<u8>,

    /// The wins of the troop's side over all battles, such as 65% [default: a fair fight, as many wins as losses]
    #[arg(long, value_name = "PERCENT", value_parser = parse::rate)]
    target: Option<f64>,

    /// How far from the target is near enough
    #[arg(long, value_name = "PERCENT", default_value = "2.5%", value_parser = parse::margin)]
    tolerance: f64,

    /// The most edits at once, from 1 to 8: each is a step of an attribute or a piece of gear
    #[arg(long, value_name = "N", default_value_t = 3)]
    max_changes: usize,

    /// Change nothing but these: "attributes", "gear", "traits", or names such as save,shooting,pistol
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    only: Vec<String>,

    /// Traits to try giving it: "all", or names such as "ward(5),tough" [default: a few, if the match has traits]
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
