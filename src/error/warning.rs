//! What is allowed but doubtful. Warnings of one kind are shown as one entry with a list.

use serde::{Deserialize, Serialize};

use crate::distinct::distinct;
use crate::text::say;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Warning {
    /// `None` for one that always stands alone.
    kind: Option<WarningKind>,
    place: Option<String>,
    /// What it says when it is the only one of its kind.
    sentence: String,
    /// What stands for it in the list of its kind.
    item: String,
    /// It is about something that the user most likely chose, and is played as written.
    is_choice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum WarningKind {
    /// A rule in a sheet that no trait is named after.
    UnknownRule,
    /// A rule in a sheet whose value cannot be played.
    UnplayableRule,
    /// A trait that can never apply where it was put.
    IdleTrait,
    /// A cell about armies that cannot be read.
    PassedOver,
    /// A sheet's column under a heading that the game does not know.
    IgnoredColumn,
    /// A sheet's row that is a title, a total or the like.
    SkippedRow,
    /// Another game's type of weapon.
    UnplayedType,
    /// A troop that can hurt nobody.
    Harmless,
    /// An attribute higher than any in the books.
    BeyondTheBook,
}

impl WarningKind {
    /// What introduces a list of several.
    fn heading(self, count: usize) -> String {
        match self {
            Self::UnknownRule => say!("warning-unknown-rules", count),
            Self::UnplayableRule => say!("warning-unplayable-rules", count),
            Self::IdleTrait => say!("warning-idle-traits", count),
            Self::PassedOver => say!("warning-passed-over", count),
            Self::IgnoredColumn => say!("warning-ignored-columns", count),
            Self::SkippedRow => say!("warning-skipped-rows", count),
            Self::UnplayedType => say!("warning-unplayed-types", count),
            Self::Harmless => say!("warning-harmless", count),
            Self::BeyondTheBook => say!("warning-beyond-the-book", count),
        }
    }
}

impl From<String> for Warning {
    fn from(sentence: String) -> Self {
        Self {
            kind: None,
            place: None,
            sentence,
            item: String::new(),
            is_choice: false,
        }
    }
}

impl Warning {
    pub fn of(kind: WarningKind, sentence: String, item: String) -> Self {
        Self {
            kind: Some(kind),
            place: None,
            sentence,
            item,
            is_choice: false,
        }
    }

    /// Says where it is.
    pub fn at(self, place: Option<String>) -> Self {
        Self { place, ..self }
    }

    /// Marks it as the user's choice, which only `check` says.
    pub fn chosen(self, is_choice: bool) -> Self {
        Self { is_choice, ..self }
    }

    /// The entries that a study shows: a line for each kind, but none for what was the user's choice.
    pub fn for_study(warnings: impl IntoIterator<Item = Self>) -> Vec<String> {
        let is_said = |warning: &Self| !warning.is_choice;
        entries(warnings.into_iter().filter(is_said), |alike| {
            let items = distinct(alike.iter().map(|warning| &*warning.item));
            format!(" {}", items.join("; "))
        })
    }

    /// The entries that `check` shows: every kind, with a line and a place for each warning of it.
    pub fn for_check(warnings: impl IntoIterator<Item = Self>) -> Vec<String> {
        entries(warnings, |alike| {
            let line = |warning: &&Self| format!("\n- {}", warning.placed(&warning.item));
            alike.iter().map(line).collect()
        })
    }

    fn placed(&self, words: &str) -> String {
        match &self.place {
            Some(place) => format!("{place}: {words}"),
            None => words.to_owned(),
        }
    }
}

/// One entry for each kind, where its first warning stood.
fn entries(
    warnings: impl IntoIterator<Item = Warning>,
    list: impl Fn(&[&Warning]) -> String,
) -> Vec<String> {
    let warnings = distinct(warnings);
    let entry = |warning: &Warning| {
        let Some(kind) = warning.kind else {
            return Some(warning.placed(&warning.sentence));
        };
        let is_alike = |other: &&Warning| other.kind == warning.kind;
        if warnings.iter().find(is_alike) != Some(warning) {
            return None;
        }
        let alike = Vec::from_iter(warnings.iter().filter(is_alike));
        Some(match alike.len() {
            1 => warning.placed(&warning.sentence),
            count => kind.heading(count) + &list(&alike),
        })
    };
    warnings.iter().filter_map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::says;

    #[test]
    fn a_kind_is_one_entry_and_a_choice_is_said_only_by_check() {
        let of = |kind, name: &str| Warning::of(kind, format!("{name}!"), name.to_owned());
        let warnings = [
            of(WarningKind::UnknownRule, "a").at(Some("row 1".to_owned())),
            of(WarningKind::BeyondTheBook, "fast").chosen(true),
            Warning::from("alone".to_owned()),
            of(WarningKind::UnknownRule, "b"),
            of(WarningKind::UnknownRule, "b"),
        ];
        let study = Warning::for_study(warnings.clone());
        assert!(says(&study[0], "warning-unknown-rules") && study[0].ends_with(" a; b"));
        assert_eq!(study[1..], ["alone"]);
        let check = Warning::for_check(warnings);
        assert!(check[0].starts_with('2') && check[0].ends_with("\n- row 1: a\n- b"));
        assert_eq!(check[1..], ["fast!", "alone"]);
    }
}
