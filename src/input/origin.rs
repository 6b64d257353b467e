//! Where a value was written, so that an error can point there.

use std::fmt::Display;
use std::sync::Arc;

use super::file::File;
use super::names::shortened;
use crate::error::{Error, Place, Warning};

#[derive(Clone, Debug)]
pub enum Origin {
    /// A byte offset into the decoded text of a file.
    Text {
        file: Arc<File>,
        text: Arc<str>,
        offset: usize,
    },
    /// A row of a roster, counted from 0, and perhaps a column with its heading.
    Cell {
        file: Arc<File>,
        sheet: Option<Arc<str>>,
        row: usize,
        column: Option<(usize, Arc<str>)>,
    },
    /// A force or setting on the command line.
    Typed(Arc<str>),
    /// Made up by the program.
    Code,
}

impl Origin {
    pub fn file(&self) -> Option<&Arc<File>> {
        match self {
            Self::Text { file, .. } | Self::Cell { file, .. } => Some(file),
            Self::Typed(_) | Self::Code => None,
        }
    }

    /// Whether this is a game's own bottom layer, which no user wrote.
    pub fn is_default(&self) -> bool {
        self.file().is_some_and(|file| file.is_default())
    }

    /// The `nth` later line (from 0) that reads `line`, for pointing into a text of many lines.
    pub fn later_line(&self, line: &str, nth: usize) -> Self {
        let mut moved = self.clone();
        if let Self::Text { text, offset, .. } = &mut moved {
            let lines = text[*offset..]
                .split_inclusive('\n')
                .scan(*offset, |at, line| {
                    Some((std::mem::replace(at, *at + line.len()), line))
                });
            let mut alike =
                lines.filter(|(_, other)| other.trim().trim_end_matches(['"', '\'']) == line);
            *offset = alike.nth(nth).map_or(*offset, |(at, _)| at);
        }
        moved
    }

    pub fn error(&self, message: impl Display) -> Error {
        Error::input(message.to_string()).at(self.place(File::shown))
    }

    /// A remark that may end up in a report, and so names no folder.
    pub fn note(&self, message: impl Display) -> String {
        match self.place(File::name) {
            Some(place) => format!("{place}: {message}"),
            None => message.to_string(),
        }
    }

    /// Puts a warning here. Like a note, it names no folder.
    pub fn warn(&self, warning: Warning) -> Warning {
        warning.at(self.place(File::name).map(|place| place.to_string()))
    }

    /// A warning here that stands alone.
    pub fn remark(&self, sentence: String) -> Warning {
        self.warn(sentence.into())
    }

    fn place(&self, file_name: fn(&File) -> String) -> Option<Place> {
        Some(match self {
            Self::Text { file, text, offset } => {
                let start = line_start(text, *offset);
                Place::Line {
                    file: file_name(file),
                    line: text[..start].matches('\n').count() + 1,
                    column: text[start..*offset].chars().count() + 1,
                    text: shortened(text[start..].lines().next().unwrap_or_default().trim()),
                }
            }
            Self::Cell {
                file,
                sheet,
                row,
                column,
            } => Place::Cell {
                file: file_name(file),
                sheet: sheet.as_deref().map(str::to_owned),
                row: row + 1,
                column: column.as_ref().map(|(index, _)| index + 1),
                heading: shortened(column.as_ref().map_or("", |(_, heading)| heading)),
            },
            Self::Typed(words) => Place::Typed {
                words: shortened(words),
            },
            Self::Code => return None,
        })
    }
}

pub(super) fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |at| at + 1)
}
