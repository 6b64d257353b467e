//! `balazos matrix`.

use crate::command::Caller;
use crate::command::args::{StudyArgs, TacticsArgs};
use crate::command::roster::{RosterArgs, points};
use crate::error::Result;
use crate::study::Unplayed;
use crate::study::matrix::{By, Matrix};

#[derive(clap::Args)]
pub struct Args {
    #[arg(
        long,
        value_name = "troop|army|faction",
        ignore_case = true,
        hide_possible_values = true
    )]
    by: Option<By>,

    #[arg(long, value_name = "NAME: FORCE")]
    army: Vec<String>,

    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<f64>,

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
            unplayed: Unplayed::among(&draft.catalogue()?),
        };
        self.study.conduct(caller, &matrix, &draft)
    }
}
