//! One file of a draft, as TOML or as a roster.

use std::sync::Arc;

use super::document;
use super::file::File;
use super::layer::lay;
use super::roster::Book;
use super::value::Fields;
use crate::error::{Mistakes, Result, Warning};
use crate::scenario::Rules;
use crate::text::say;

/// The most notes on one roster.
const MAX_NOTES: usize = 20;

/// A file that has been parsed, but not yet read as any one game.
#[derive(Debug)]
pub enum Source {
    Toml(Fields),
    Roster(Book),
}

impl Source {
    pub fn parse(file: &Arc<File>) -> Result<Self> {
        if file.is_toml() {
            Ok(Self::Toml(document::parse(file)?.table()?.clone()))
        } else {
            Ok(Self::Roster(Book::read(file)?))
        }
    }

    pub fn lay_over(
        &self,
        root: &mut Fields,
        rules: Rules,
        notes: &mut Vec<String>,
        mistakes: &mut Mistakes,
    ) -> Result<()> {
        match self {
            Self::Toml(table) => lay(root, table, rules, mistakes),
            Self::Roster(book) => {
                let mut own = Vec::new();
                let layer = book.layer(rules, root, &mut own, mistakes)?;
                if own.len() > MAX_NOTES {
                    let more = own.split_off(MAX_NOTES - 1).len();
                    own.push(say!("input-more-notes", more).into());
                }
                notes.extend(Warning::for_study(own));
                lay(root, &layer, rules, mistakes)
            }
        }
    }
}
