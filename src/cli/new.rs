//! `balazos new`.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::console;
use crate::command::Remark;
use crate::error::{Error, Result};
use crate::input::{Cells, File, Shelf, parse_rules, remedy};

const EXAMPLES: &str = "\
Examples:
  balazos new my-battle.toml
  balazos new my-troops.xlsx
  balazos new my-shootout.toml --rules 6-balazos
  balazos new my-squad.toml --from last-stand
  balazos new my-campaign.toml --from road-to-sonora";

/// Write a scenario or roster to start from
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A new .toml file for a scenario, or .xlsx or .csv for a roster [default: print a scenario]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    /// The game: 60000-balazos (the default), 6-balazos or ludi-gladiatorum
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,

    /// Copy a built-in scenario, campaign or roster (see `balazos list`)
    #[arg(long, value_name = "NAME", conflicts_with = "rules")]
    from: Option<String>,
}

impl Args {
    pub fn execute(self) -> Result<()> {
        let model = match &self.from {
            Some(name) => built_in(name)?,
            None => self.template()?,
        };
        let Some(path) = &self.file else {
            console::write(&model.text()?)?;
            console::tell(
                Remark::Status,
                "To save this, name a file: balazos new my-battle.toml",
            );
            return Ok(());
        };
        let path = destination(path, &model)?;
        let contents = match extension(&path).as_deref() {
            Some("xlsx") => Cells::read(&model)?.titled("Troops").to_xlsx()?,
            // Without the mark, Excel would read accents as Windows-1252.
            Some("csv") => format!("\u{feff}{}", model.text()?).into(),
            _ => model.text()?.into(),
        };
        create(&path, &contents)?;
        console::print(&format!(
            "Wrote {0}. Edit it, then try: balazos check \"{0}\"",
            path.display()
        ))
    }

    fn template(&self) -> Result<Arc<File>> {
        let rules = self
            .rules
            .as_deref()
            .map(parse_rules)
            .transpose()?
            .unwrap_or_default();
        let is_roster = |path: &Path| {
            path == Path::new("roster")
                || extension(path).is_some_and(|given| given == "csv" || given == "xlsx")
        };
        let kind = if self.file.as_deref().is_some_and(is_roster) {
            "csv"
        } else {
            "toml"
        };
        let template = Shelf::Templates.get(Path::new(&format!("{}.{kind}", rules.key())));
        template.ok_or_else(|| {
            Error::input(format!(
                "there is no .{kind} template for {}",
                rules.title()
            ))
        })
    }
}

fn built_in(name: &str) -> Result<Arc<File>> {
    Shelf::LISTED
        .iter()
        .find_map(|shelf| shelf.get(Path::new(name)))
        .ok_or_else(|| {
            let names = Shelf::names(&Shelf::LISTED);
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            Error::input(format!("there is no built-in called \"{name}\""))
                .help(remedy(name, &names))
        })
}

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_string_lossy().to_lowercase())
}

/// `path`, with the extension that the model's text calls for.
fn destination(path: &Path, model: &File) -> Result<PathBuf> {
    let wanted = if model.is_toml() { "toml" } else { "csv" };
    match extension(path) {
        None => Ok(path.with_extension(wanted)),
        Some(given) if given == wanted || (given == "xlsx" && !model.is_toml()) => Ok(path.to_owned()),
        Some(given) => Err(Error::input(format!("cannot write this as a .{given} file")).help(
            "a scenario is .toml and a roster is .xlsx or .csv, which a spreadsheet can then save as .ods",
        )),
    }
}

fn create(path: &Path, contents: &[u8]) -> Result<()> {
    let failed = |error| format!("cannot write {}: {error}", path.display());
    let mut file = fs::File::create_new(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Error::input(format!(
            "{} already exists, and is left as it is",
            path.display()
        ))
        .help("choose another name"),
        _ => Error::input(failed(error)),
    })?;
    file.write_all(contents).map_err(|error| {
        // Half a file is worse than none; the failed write is what needs reporting.
        let _ = fs::remove_file(path);
        Error::fault(failed(error))
    })
}
