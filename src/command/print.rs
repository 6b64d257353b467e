//! `balazos print`.

use crate::command::Caller;
use crate::command::args::{OutputArgs, StudyArgs};
use crate::command::roster::RosterArgs;
use crate::error::Result;
use crate::study::print::Print;

const EXAMPLES: &str = "\
Examples:
  balazos print prices/priced.csv --title \"The Ash Wastes\" --out supplement
  balazos print --rules 6-balazos";

/// Make a supplement's pages, fit for paper
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What the supplement is called [default: the roster's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    #[command(flatten)]
    troops: RosterArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let draft = self.troops.draft(caller)?;
        let (catalogue, file) = (draft.catalogue()?, self.troops.file(caller)?);
        let items = catalogue.troops().iter().chain(catalogue.weapons());
        let other_rules =
            items.map(|item| (item.name.clone(), catalogue.other_rules(item).join(", ")));
        let print = Print {
            title: (self.title.or(file.map(|file| file.stem())))
                .unwrap_or_else(|| "Troops".to_owned()),
            troops: self.troops.own_selection(caller, &draft)?,
            other_rules: other_rules.filter(|(_, rules)| !rules.is_empty()).collect(),
        };
        StudyArgs::without_battles(1, self.output).conduct(caller, &print, &draft)
    }
}
