//! The arguments that `matrix` and `price` share.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::Caller;
use super::args::{InputArgs, StudyArgs};
use crate::error::Result;
use crate::input::Draft;
use crate::study::field::Selection;

/// A ROSTER, and which troops take part.
#[derive(Args, Debug)]
pub struct RosterArgs {
    /// Your troops: a spreadsheet (CSV, TSV, XLSX or ODS) or a TOML file. The built-in troops take part too
    #[arg(value_name = "ROSTER", value_hint = ValueHint::FilePath)]
    pub roster: Option<PathBuf>,

    /// Only these troops, such as marine,cultist
    #[arg(long, value_name = "TROOPS", value_delimiter = ',')]
    only: Vec<String>,

    /// Leave these troops out
    #[arg(long, value_name = "TROOPS", value_delimiter = ',')]
    without: Vec<String>,

    /// Leave the built-in troops out
    #[arg(long)]
    no_printed: bool,

    #[command(flatten)]
    pub input: InputArgs,

    #[command(flatten)]
    pub study: StudyArgs,
}

impl RosterArgs {
    pub fn draft(&self, caller: &dyn Caller) -> Result<Draft> {
        let mut request = self.input.request(caller, &[])?;
        request.includes.splice(0..0, self.roster.clone());
        Draft::without_sides(&request)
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
    super::parse::decimal(text.trim().trim_end_matches("pts"))
        .ok_or_else(|| "write a number of points, such as 160".into())
}
