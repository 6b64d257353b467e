//! `balazos matrix`.

use crate::command::Caller;
use crate::command::args::{StudyArgs, TacticsArgs};
use crate::command::roster::{RosterArgs, points};
use crate::error::Result;
use crate::study::matrix::{By, Matrix};

const EXAMPLES: &str = "\
Troops meet in armies of equal points if each has a cost, and otherwise of equal numbers; the built-in ones take part too.
Here --battles and --precision (default 1%, or 2% with skilled play) are those of each pairing.
Lists and factions meet by the procedure, and again with both sides skilled.

Examples:
  balazos matrix
  balazos matrix homebrew.csv --no-printed --points 300
  balazos matrix homebrew.csv --by faction --points 200
  balazos matrix --army \"Elite: 8 marine\" --army \"Horde: 29 cultist\"
  balazos matrix --rules ludi-gladiatorum --figures 1";

/// Who beats whom? What is dominant, and what is useless?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What meets: troops, named lists, or factions with their best lists [default: troop]
    #[arg(
        long,
        value_name = "troop|army|faction",
        ignore_case = true,
        hide_possible_values = true
    )]
    by: Option<By>,

    /// A list to take part, in place of those that the files name (may be repeated)
    #[arg(long, value_name = "NAME: FORCE")]
    army: Vec<String>,

    /// Equal points: about this many a side [default: 8 marines' worth]
    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<f64>,

    /// Equal numbers: this many figures a side
    #[arg(long, value_name = "N")]
    figures: Option<usize>,

    #[command(flatten)]
    search: TacticsArgs,

    #[command(flatten)]
    troops: RosterArgs,

    #[command(flatten)]
    study: StudyArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let draft = self.troops.draft(caller)?;
        let by = self.by.unwrap_or(if self.army.is_empty() {
            By::Troop
        } else {
            By::Army
        });
        let matrix = Matrix {
            by,
            armies: self.army,
            points: self.points,
            figures: self.figures,
            tactics: self.search.tactics,
            troops: match by {
                By::Faction => self.troops.own_selection(caller, &draft)?,
                _ => self.troops.selection(),
            },
        };
        self.study.conduct(caller, &matrix, &draft)
    }
}
