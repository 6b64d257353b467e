//! `balazos new`.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::console;
use crate::command::Remark;
use crate::error::{Error, Result, cause_of};
use crate::input::{Cells, File, Shelf, parse_rules, remedy};
use crate::text::{Language, Voice, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    #[arg(long, value_name = "NAME")]
    rules: Option<String>,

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
            console::tell(Remark::Status, &say!("cli-new-unsaved"));
            return Ok(());
        };
        let path = destination(path, &model)?;
        let contents = match extension(&path).as_deref() {
            Some("xlsx") => Cells::read(&model)?
                .titled(&say!("cli-new-sheet"))
                .to_xlsx()?,
            // Without the mark, Excel would read accents as Windows-1252.
            Some("csv") => format!("\u{feff}{}", model.text()?).into(),
            _ => model.text()?.into(),
        };
        create(&path, &contents)?;
        console::print(&say!("cli-new-written", file = path.to_string_lossy()))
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
        let name = match Voice::current().language {
            Language::English => format!("{}.{kind}", rules.key()),
            other => format!("{}-{}.{kind}", rules.key(), other.code()),
        };
        let template = Shelf::Templates.get(Path::new(&name));
        template.ok_or_else(|| Error::fault(say!("usage-no-built-in", name)))
    }
}

fn built_in(name: &str) -> Result<Arc<File>> {
    Shelf::LISTED
        .iter()
        .find_map(|shelf| shelf.get(Path::new(name)))
        .ok_or_else(|| {
            let names = Shelf::names(&Shelf::LISTED);
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            Error::input(say!("usage-no-built-in", name)).help(remedy(name, &names))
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
        Some(given) if given == wanted || (given == "xlsx" && !model.is_toml()) => {
            Ok(path.to_owned())
        }
        Some(given) => Err(Error::input(say!("cli-new-wrong-kind", extension = given))
            .help(say!("cli-new-wrong-kind-help"))),
    }
}

fn create(path: &Path, contents: &[u8]) -> Result<()> {
    let name = path.to_string_lossy();
    let failed = |error: io::Error| {
        say!(
            "cli-new-cannot-write",
            file = name,
            cause = cause_of(&error)
        )
    };
    let mut file = fs::File::create_new(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => {
            Error::input(say!("cli-new-exists", file = name)).help(say!("cli-new-exists-help"))
        }
        _ => Error::input(failed(error)),
    })?;
    file.write_all(contents).map_err(|error| {
        // Half a file is worse than none; the failed write is what needs reporting.
        let _ = fs::remove_file(path);
        Error::fault(failed(error))
    })
}
