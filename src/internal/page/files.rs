//! Files in a form that can be edited.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::data::{Bytes, NamedFile};
use crate::error::{Error, Result};
use crate::input::{Cells, File, Kind, Shelf, Store};
use crate::report::csv;

/// A file as an editor holds it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Contents {
    Roster(Cells),
    Scenario { text: String },
    Campaign { text: String },
    Troops { text: String },
}

impl Contents {
    /// Mistakes are left for `check` to find. TOML that cannot be parsed counts as a scenario.
    pub fn read(name: &str, bytes: Vec<u8>) -> Result<Self> {
        let store = Store::in_memory([(name.to_owned(), bytes)]);
        let file = File::open(&store, Path::new(name), &[])?;
        if !file.is_toml() {
            return Cells::read(&file).map(Self::Roster);
        }
        let text = file.text()?;
        Ok(match file.kind() {
            Ok(Kind::Scenario) | Err(_) => Self::Scenario { text },
            Ok(Kind::Campaign) => Self::Campaign { text },
            Ok(Kind::Troops) => Self::Troops { text },
        })
    }

    /// A roster that was text is text again, and any other is XLSX.
    pub fn write(self) -> Result<Vec<u8>> {
        match self {
            Self::Roster(cells) => match (cells.delimiter, cells.sheets.as_slice()) {
                (Some(delimiter), [sheet]) => csv::of_rows(&sheet.rows, delimiter)
                    .map_err(|error| Error::fault(format!("cannot write the roster: {error}"))),
                _ => cells.to_xlsx(),
            },
            Self::Scenario { text } | Self::Campaign { text } | Self::Troops { text } => {
                Ok(text.into())
            }
        }
    }
}

pub fn read(file: NamedFile) -> Result<Contents> {
    Contents::read(&file.name, file.data.0)
}

#[derive(Deserialize)]
pub struct Write {
    contents: Contents,
}

pub fn write(Write { contents }: Write) -> Result<Bytes> {
    contents.write().map(Bytes)
}

#[derive(Deserialize)]
pub struct BuiltIn {
    name: String,
}

/// A built-in scenario, campaign, roster or template.
pub fn built_in(BuiltIn { name }: BuiltIn) -> Result<NamedFile> {
    let mut shelves = Shelf::LISTED.into_iter().chain([Shelf::Templates]);
    let file = shelves.find_map(|shelf| shelf.get(Path::new(&name)));
    let file =
        file.ok_or_else(|| Error::fault(format!("there is no built-in called \"{name}\"")))?;
    Ok(NamedFile {
        name: file.name(),
        data: Bytes(file.bytes().to_vec()),
    })
}
