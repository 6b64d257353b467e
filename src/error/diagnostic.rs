//! One mistake as data: a place, a message and a remedy.

use std::fmt;

use serde::Serialize;

use crate::text::say;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    pub place: Option<Place>,
    pub message: String,
    pub remedy: Option<String>,
}

/// Where in the input a mistake is. Lines, rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Place {
    File {
        file: String,
    },
    Line {
        file: String,
        line: usize,
        column: usize,
        /// The line as it is written.
        text: String,
    },
    /// A cell of a roster, or with no column a whole row.
    Cell {
        file: String,
        sheet: Option<String>,
        row: usize,
        column: Option<usize>,
        heading: String,
    },
    /// A force or setting on the command line.
    Typed {
        words: String,
    },
}

impl Diagnostic {
    pub fn file(&self) -> Option<&str> {
        match self.place.as_ref()? {
            Place::File { file } | Place::Line { file, .. } | Place::Cell { file, .. } => {
                Some(file)
            }
            Place::Typed { .. } => None,
        }
    }

    /// The place and the message, and under them the line at fault.
    pub(super) fn write_problem(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.message)?;
        match &self.place {
            Some(Place::Line { text, .. }) if !text.is_empty() => write!(f, "\n    {text}"),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_problem(f)?;
        match &self.remedy {
            Some(remedy) => write!(f, "\n{}", say!("error-help", remedy)),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File { file } => f.write_str(file),
            Self::Line {
                file, line, column, ..
            } => f.write_str(&say!(
                "error-line",
                file,
                line = line.to_string(),
                column = column.to_string()
            )),
            Self::Cell {
                file,
                sheet,
                row,
                column,
                heading,
            } => {
                let table = match sheet {
                    Some(sheet) => say!("error-sheet", file, sheet),
                    None => file.clone(),
                };
                let row = row.to_string();
                f.write_str(&match column {
                    Some(column) => say!("error-cell", table, row, column = letters(column - 1)),
                    None => say!("error-row", table, row),
                })?;
                if !heading.is_empty() {
                    write!(f, " ({heading})")?;
                }
                Ok(())
            }
            Self::Typed { words } => f.write_str(&say!("error-typed", words)),
        }
    }
}

/// A spreadsheet's name for the column at this index: A to Z, then AA.
pub fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => last.to_string(),
        rest => format!("{}{last}", letters(rest - 1)),
    }
}
