//! `balazos army`.

use crate::command::Caller;
use crate::command::args::StudyArgs;
use crate::command::roster::{RosterArgs, points};
use crate::error::Result;
use crate::study::army::BestLists;

const EXAMPLES: &str = "\
Lists are made of the roster's troops, or with no roster of the built-in ones.
Here --battles (default 8192) are those that confirm each list, and the search grows with them.

Examples:
  balazos army --points 200
  balazos army homebrew.csv --points 200 --faction Orks
  balazos army homebrew.csv --against \"10 marine\"
  balazos army prices/priced.csv --against random";

/// What are the strongest legal lists for so many points?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The most that a list may cost [default: as much as the force to beat, or 8 marines' worth]
    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<f64>,

    /// Only lists of this faction
    #[arg(long, value_name = "NAME")]
    faction: Option<String>,

    /// The force or named list to beat, or "random" armies [default: the strongest lists of the field]
    #[arg(long, value_name = "FORCE")]
    against: Option<String>,

    #[command(flatten)]
    troops: RosterArgs,

    #[command(flatten)]
    study: StudyArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let draft = self.troops.draft(caller)?;
        let lists = BestLists {
            points: self.points,
            faction: self.faction,
            against: self.against,
            troops: self.troops.own_selection(caller, &draft)?,
        };
        self.study.conduct(caller, &lists, &draft)
    }
}
