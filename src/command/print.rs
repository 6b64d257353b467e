//! `balazos print`.

use std::path::Path;

use crate::command::Caller;
use crate::command::args::{OutputArgs, StudyArgs};
use crate::command::roster::RosterArgs;
use crate::error::Result;
use crate::input::campaign::Campaign;
use crate::input::{Draft, File, Kind, Shelf};
use crate::study::Input;
use crate::study::field::Selection;
use crate::study::print::{Matter, Print};
use crate::text::say;

#[derive(clap::Args)]
#[command(mut_arg("roster", |arg| arg.value_name("FILE")))]
pub struct Args {
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    #[command(flatten)]
    troops: RosterArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let matter = self.matter(caller)?;
        let (name, troops) = match &matter {
            Matter::Troops(draft) => {
                let name = self.troops.file(caller)?.map(|file| file.stem());
                let name = name.unwrap_or_else(|| say!("listing-troops"));
                (name, self.troops.own_selection(caller, draft)?)
            }
            _ => (matter.name(), Selection::default()),
        };
        let print = Print::new(self.title.unwrap_or(name), troops, &matter)?;
        StudyArgs::without_battles(1, self.output).conduct(caller, &print, &matter)
    }

    /// Whoever chooses among the troops of a scenario wants those, and not its battle.
    fn matter(&self, caller: &dyn Caller) -> Result<Matter> {
        let chosen = self.troops.selection();
        let chooses = chosen.no_printed || !chosen.only.is_empty() || !chosen.without.is_empty();
        let open = |path: &Path| File::open(&caller.store(), path, &Shelf::LISTED);
        if let Some(file) = self.troops.roster.as_deref().map(open).transpose()? {
            let request = self.troops.input.request(caller, &[])?;
            match file.kind()? {
                Kind::Campaign if chooses => {
                    let error = file.error(say!("usage-whole-campaign"));
                    return Err(error.help(say!("usage-whole-campaign-help")));
                }
                Kind::Campaign => {
                    return Campaign::from_file(&file, &request).map(Matter::Campaign);
                }
                Kind::Scenario if !chooses => {
                    return Draft::from_file(&file, &request).map(Matter::Scenario);
                }
                Kind::Scenario | Kind::Troops => {}
            }
        }
        self.troops.draft(caller).map(Matter::Troops)
    }
}
