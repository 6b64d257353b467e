//! `balazos price`.

use crate::command::Caller;
use crate::command::args::{StudyArgs, TacticsArgs};
use crate::command::roster::{RosterArgs, points};
use crate::error::Result;
use crate::input::Roster;
use crate::study::Unplayed;
use crate::study::price::{Anchor, Price};
use crate::text::say;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "TROOP=COST", value_parser = anchor)]
    anchor: Option<Anchor>,

    #[arg(long)]
    keep_costs: bool,

    #[arg(long)]
    gear: bool,

    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<f64>,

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
        let read = |file| Roster::read(&file, &draft.catalogue()?);
        let roster = self.troops.file(caller)?.map(read).transpose()?;
        let price = Price {
            anchor: self.anchor,
            keep_costs: self.keep_costs,
            gear: self.gear,
            points: self.points,
            tactics: self.search.tactics,
            troops: self.troops.selection(),
            unplayed: Unplayed::among(&draft.catalogue()?),
            roster: roster.flatten(),
        };
        self.study.conduct(caller, &price, &draft)
    }
}

fn anchor(text: &str) -> std::result::Result<Anchor, String> {
    let (troop, cost) = text.rsplit_once('=').ok_or_else(|| say!("usage-anchor"))?;
    Ok(Anchor {
        troop: troop.trim().to_owned(),
        cost: points(cost)?,
    })
}
