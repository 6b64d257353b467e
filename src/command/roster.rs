//! The arguments that `matrix`, `price`, `army` and `print` share.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueHint};

use super::Caller;
use super::args::InputArgs;
use crate::error::Result;
use crate::input::{Draft, File, Item, Shelf};
use crate::study::field::Selection;
use crate::text::say;

/// A ROSTER, and which troops take part.
#[derive(Args, Debug)]
pub struct RosterArgs {
    #[arg(value_name = "ROSTER", value_hint = ValueHint::FilePath)]
    pub roster: Option<PathBuf>,

    #[arg(long, value_name = "TROOPS", value_delimiter = ',')]
    only: Vec<String>,

    #[arg(long, value_name = "TROOPS", value_delimiter = ',')]
    without: Vec<String>,

    #[arg(long)]
    no_printed: bool,

    #[command(flatten)]
    pub input: InputArgs,
}

impl RosterArgs {
    pub fn draft(&self, caller: &dyn Caller) -> Result<Draft> {
        let mut request = self.input.request(caller, &[])?;
        request.includes.splice(0..0, self.roster.clone());
        Draft::without_sides(&request)?.with_play_named()
    }

    pub fn file(&self, caller: &dyn Caller) -> Result<Option<Arc<File>>> {
        let open =
            |path: &PathBuf| File::open(&caller.store(), path, &[Shelf::Rosters, Shelf::Scenarios]);
        self.roster.as_ref().map(open).transpose()
    }

    /// As [`Self::selection`], but where the user has troops, the built-in ones stay out unless the roster or
    /// `--only` names them, or they have been given a faction.
    pub fn own_selection(&self, caller: &dyn Caller, draft: &Draft) -> Result<Selection> {
        let (catalogue, mut selection) = (draft.catalogue()?, self.selection());
        let (file, factions) = (
            self.file(caller)?.map(|file| file.name()),
            catalogue.factions(),
        );
        let is_own = |troop: &&Item| {
            let mut named = factions.iter().filter(|faction| faction.name.is_some());
            !troop.printed
                || (file.is_some() && troop.file == file)
                || named.any(|faction| faction.troops.contains(&troop.name))
        };
        if selection.only.is_empty() {
            selection.only = catalogue
                .troops()
                .iter()
                .filter(is_own)
                .map(|troop| troop.name.clone())
                .collect();
        }
        Ok(selection)
    }

    pub fn selection(&self) -> Selection {
        Selection {
            only: self.only.clone(),
            without: self.without.clone(),
            no_printed: self.no_printed,
        }
    }
}

/// `160`, `160pts` or `12,5`.
pub fn points(text: &str) -> std::result::Result<f64, String> {
    super::parse::decimal(text.trim().trim_end_matches("pts")).ok_or_else(|| say!("usage-points"))
}
