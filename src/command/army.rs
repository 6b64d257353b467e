//! `balazos army`.

use crate::command::Caller;
use crate::command::args::StudyArgs;
use crate::command::roster::{RosterArgs, points};
use crate::error::Result;
use crate::study::army::BestLists;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<f64>,

    #[arg(long, value_name = "NAME")]
    faction: Option<String>,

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
