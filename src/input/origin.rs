//! Where a value was written, so that an error can point there.

use std::fmt::Display;
use std::sync::Arc;

use super::file::File;
use super::names::shortened;
use crate::error::Error;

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
        let mut told = self.tell(File::shown, message);
        if let Self::Text { text, offset, .. } = self {
            let start = line_start(text, *offset);
            let line = text[start..].lines().next().unwrap_or_default().trim();
            if !line.is_empty() {
                told += &format!("\n    {}", shortened(line));
            }
        }
        Error::input(told)
    }

    /// A remark that may end up in a report, and so names no folder.
    pub fn note(&self, message: impl Display) -> String {
        self.tell(File::name, message)
    }

    fn tell(&self, file_name: fn(&File) -> String, message: impl Display) -> String {
        match self {
            Self::Text { file, text, offset } => {
                let line = text[..*offset].matches('\n').count() + 1;
                let column = text[line_start(text, *offset)..*offset].chars().count() + 1;
                format!(
                    "{}, line {line}, column {column}: {message}",
                    file_name(file)
                )
            }
            Self::Cell {
                file,
                sheet,
                row,
                column,
            } => {
                let sheet = sheet
                    .as_ref()
                    .map_or(String::new(), |name| format!(", sheet {name}"));
                let column = match column {
                    Some((index, heading)) if heading.is_empty() => {
                        format!(", column {}", letters(*index))
                    }
                    Some((index, heading)) => {
                        format!(", column {} ({})", letters(*index), shortened(heading))
                    }
                    None => String::new(),
                };
                format!(
                    "{}{sheet}, row {}{column}: {message}",
                    file_name(file),
                    row + 1
                )
            }
            Self::Typed(words) => format!("in `{}`: {message}", shortened(words)),
            Self::Code => message.to_string(),
        }
    }
}

pub(super) fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |at| at + 1)
}

/// A column's name in a spreadsheet: A to Z, then AA.
pub fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.to_string(),
        rest => format!("{}{last}", letters(rest - 1)),
    }
}
