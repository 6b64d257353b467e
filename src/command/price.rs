//! `balazos price`.

use crate::command::Caller;
use crate::command::args::{StudyArgs, TacticsArgs};
use crate::command::roster::{RosterArgs, points};
use crate::error::Result;
use crate::input::{Catalogue, Roster, WEAPONS};
use crate::study::price::{Anchor, Price, Unplayed};

const EXAMPLES: &str = "\
Beside a roster, the built-in troops keep their costs and set the scale.
Here --battles counts for each troop (default 20k), and --precision is a share of each cost.

Examples:
  balazos price homebrew.csv
  balazos price homebrew.csv --gear
  balazos price homebrew.xlsx --keep-costs
  balazos price homebrew.csv --anchor cultist=10 --points 500
  balazos price --rules 6-balazos";

/// What should each troop cost?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The cost that sets the scale [default: marine=20; good=20 in 6 Balazos; murmillo=20 in the arena]
    #[arg(long, value_name = "TROOP=COST", value_parser = anchor)]
    anchor: Option<Anchor>,

    /// Keep every existing cost, and price only what has none
    #[arg(long)]
    keep_costs: bool,

    /// Also price each option that a troop may take
    #[arg(long)]
    gear: bool,

    /// Your usual army; half and twice that are fought too [default: 8 marines' worth]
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
            unplayed: unplayed(&draft.catalogue()?),
            roster: roster.flatten(),
        };
        self.study.conduct(caller, &price, &draft)
    }
}

fn unplayed(catalogue: &Catalogue) -> Unplayed {
    let items = catalogue.troops().iter().chain(catalogue.section(WEAPONS));
    let rules = items.map(|item| (item.name.clone(), catalogue.rules_left_out(&item.name)));
    rules.filter(|(_, rules)| !rules.is_empty()).collect()
}

fn anchor(text: &str) -> std::result::Result<Anchor, String> {
    let (troop, cost) =
        (text.rsplit_once('=')).ok_or("write a troop and its cost, such as marine=20")?;
    Ok(Anchor {
        troop: troop.trim().to_owned(),
        cost: points(cost)?,
    })
}
