//! The rules that no battle plays. A saved study's input has only what is played, so a study whose
//! verdict depends on the rest keeps them among its options.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::distinct::distinct;
use crate::input::{Catalogue, WEAPONS};

/// As they were written, by the name of their troop or weapon.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Unplayed(BTreeMap<String, Vec<String>>);

impl Unplayed {
    pub fn among(catalogue: &Catalogue) -> Self {
        let items = catalogue.troops().iter().chain(catalogue.section(WEAPONS));
        let rules = items.map(|item| (item.name.clone(), catalogue.rules_left_out(&item.name)));
        Self(rules.filter(|(_, rules)| !rules.is_empty()).collect())
    }

    /// Those of the troops and options with these names.
    pub fn of<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let rules = names.into_iter().filter_map(|name| self.0.get(name));
        distinct(rules.flatten().cloned())
    }
}
