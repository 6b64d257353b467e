//! The designer's own words for the special rules of a roster. Only `print` reads them.

use std::sync::Arc;

use super::book::Book;
use super::heading::{Heading, heads_names, plain};
use super::rules::says_traits;
use super::sheet::Sheet;
use crate::error::Result;
use crate::input::catalogue::Catalogue;
use crate::input::file::File;
use crate::input::names::{fold, same_but_for_plurals, tidy};
use crate::input::schema::TRAITS;

/// Folded headings of text that is meant for players. Notes and comments are not.
const HEADINGS: [&str; 10] = [
    "description",
    "descripcion",
    "effect",
    "efecto",
    "text",
    "texto",
    "rule-text",
    "rules-text",
    "meaning",
    "significado",
];

/// Each rule's name as it was written, and its text.
pub struct Descriptions<'a> {
    catalogue: &'a Catalogue,
    rules: Vec<[String; 2]>,
}

impl<'a> Descriptions<'a> {
    /// Those of every roster that the catalogue has anything from.
    pub fn read(catalogue: &'a Catalogue) -> Result<Self> {
        let items = catalogue.sections().flat_map(|key| catalogue.section(key));
        let cells = items.flat_map(|item| item.fields.iter());
        let mut files: Vec<&Arc<File>> = Vec::new();
        for file in cells.filter_map(|cell| cell.origin.file()) {
            if !files.iter().any(|other| Arc::ptr_eq(other, file)) {
                files.push(file);
            }
        }
        let mut descriptions = Self {
            catalogue,
            rules: Vec::new(),
        };
        for file in files.into_iter().filter(|file| !file.is_toml()) {
            let book = Book::read(file)?;
            for sheet in &book.sheets {
                descriptions.read_sheet(sheet, &book.title(sheet));
            }
        }
        Ok(descriptions)
    }

    /// The text of a rule such as `Explodes` or `ward(5)`.
    pub fn of(&self, rule: &str) -> Option<&str> {
        let played = |name: &str| Some(&self.catalogue.find(TRAITS, name)?.name);
        let wanted = stem(rule);
        let is_it = |[name, _]: &&[String; 2]| {
            let name = stem(name);
            same_but_for_plurals(&wanted, &name)
                || (played(&name).is_some() && played(&name) == played(&wanted))
        };
        let exact = self
            .rules
            .iter()
            .rfind(|[name, _]| fold(name) == fold(rule));
        let [_, text] = exact.or_else(|| self.rules.iter().rfind(is_it))?;
        Some(text)
    }

    /// A table of rules may have nothing but names and words, which no other reader takes for one.
    fn read_sheet(&mut self, sheet: &Sheet, title: &str) {
        let game = self.catalogue.rules();
        let mut columns = None;
        for (row, cells) in sheet.rows.iter().enumerate() {
            let words = Vec::from_iter(cells.iter().map(|cell| plain(cell)));
            let texts = (0..words.len())
                .find(|&column| HEADINGS.contains(&&*words[column]) && !sheet.hides_column(column));
            let names = words.iter().position(|word| heads_names(word, game));
            match Heading::find(cells, game, title) {
                Some(heading) => {
                    columns = names.zip(texts).filter(|_| heading.section.key == TRAITS)
                }
                None if names.is_some() && texts.is_some() => {
                    let is_of_rules = |&(names, _): &(usize, usize)| {
                        says_traits(&words[names]) || says_traits(&fold(title))
                    };
                    columns = names.zip(texts).filter(is_of_rules);
                }
                None if sheet.hides_row(row) => {}
                None => {
                    let cell = |column: usize| cells.get(column).map(|text| tidy(text));
                    let rule =
                        columns.and_then(|(names, texts)| Some([cell(names)?, cell(texts)?]));
                    self.rules
                        .extend(rule.filter(|rule| !rule.contains(&String::new())));
                }
            }
        }
    }
}

/// A rule's folded name, without its number or what is in brackets.
fn stem(rule: &str) -> String {
    let name = plain(rule);
    let name = name.strip_suffix("-x").unwrap_or(&name);
    let is_of_number = |c: char| c.is_ascii_digit() || "+-\"".contains(c);
    name.trim_end_matches(is_of_number).to_owned()
}
