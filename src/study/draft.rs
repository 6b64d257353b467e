//! A scenario or a roster as the input of a study.

use std::sync::Arc;

use super::army::BestLists;
use super::field::Selection;
use super::matrix::Matrix;
use super::price::Price;
use super::tune::Tune;
use super::value::Value;
use super::{Input, Study};
use crate::error::{Error, Result};
use crate::input::{Catalogue, Draft, Excerpt, File, Item, Override, TRAITS, fold};
use crate::report::Record;
use crate::text::say;

/// The key of a study's [`Selection`] among its options.
const SELECTION: &str = "troops";
/// The same for its [`Unplayed`](super::Unplayed).
const UNPLAYED: &str = "unplayed";

impl Input for Draft {
    fn name(&self) -> String {
        Draft::name(self)
    }

    fn to_toml(&self, record: &mut Record) -> Result<String> {
        let mut excerpt = Excerpt::of(self)?;
        add_unnamed(&mut excerpt, &self.catalogue()?, record)?;
        for (key, value) in &record.options {
            if key != SELECTION && key != UNPLAYED {
                excerpt.add_named_in(value);
            }
        }
        if let Some(toml::Value::Table(rules)) = record.options.get_mut(UNPLAYED) {
            rules.retain(|owner, _| excerpt.has(owner));
        }
        Ok(excerpt.into_table().to_string())
    }

    fn from_toml(file: &Arc<File>) -> Result<Self> {
        Draft::from_toml(file)
    }

    fn changed(&self, settings: &[String]) -> Result<Self> {
        self.with(&Override::parse_each(settings)?)
    }

    fn notes(&self) -> Vec<String> {
        // A study may not need sides, or may have a count to find first.
        let resolved = self.resolve().map(|scenario| scenario.notes);
        resolved.unwrap_or_else(|_| Draft::notes(self).to_vec())
    }
}

/// Adds what a study plays though neither its sides nor its options name it.
fn add_unnamed(excerpt: &mut Excerpt, catalogue: &Catalogue, record: &mut Record) -> Result<()> {
    let options = record.options.clone();
    let is = |key: &str, value: toml::Value| options.get(key) == Some(&value);
    let mut others = Vec::new();
    match record.command.as_str() {
        Value::COMMAND | Tune::COMMAND => {
            others = catalogue.own_gear();
            let asked = options.get("traits").and_then(toml::Value::as_array);
            let mut asked = asked.into_iter().flatten().filter_map(toml::Value::as_str);
            if asked.any(|word| fold(word) == "all") {
                others.extend(names(catalogue.section(TRAITS)));
            }
        }
        Matrix::COMMAND if is("by", "army".into()) => {
            record_selection(record, &Selection::default())?;
            if is("armies", toml::Value::Array(Vec::new())) {
                others = catalogue.list_names();
            }
        }
        Price::COMMAND | Matrix::COMMAND | BestLists::COMMAND => {
            for troop in chosen_troops(catalogue, record)? {
                excerpt.add_with_options(troop);
            }
            if is("gear", true.into()) && !catalogue.has_own_options() {
                others = catalogue.own_gear();
            }
        }
        _ => {}
    }
    others.iter().for_each(|name| excerpt.add(name));
    Ok(())
}

/// The troops that a study of a roster takes. Its record is made to name no others.
pub(super) fn chosen_troops<'a>(
    catalogue: &'a Catalogue,
    record: &mut Record,
) -> Result<Vec<&'a Item>> {
    let recorded = record.options.get(SELECTION).cloned();
    let selection = recorded.map(toml::Value::try_into).transpose();
    let mut selection: Selection = selection.map_err(unrecorded)?.unwrap_or_default();
    let chosen = selection.apply(catalogue)?;
    if !selection.only.is_empty() || !selection.without.is_empty() {
        selection.only = names(chosen.iter().copied());
        selection.without.clear();
        record_selection(record, &selection)?;
    }
    Ok(chosen)
}

fn record_selection(record: &mut Record, selection: &Selection) -> Result<()> {
    let value = toml::Value::try_from(selection).map_err(unrecorded)?;
    record.options.insert(SELECTION.to_owned(), value);
    Ok(())
}

pub(super) fn unrecorded(error: impl std::fmt::Display) -> Error {
    Error::fault(say!("saved-cannot-record", cause = error.to_string()))
}

fn names<'a>(items: impl IntoIterator<Item = &'a Item>) -> Vec<String> {
    items.into_iter().map(|item| item.name.clone()).collect()
}
