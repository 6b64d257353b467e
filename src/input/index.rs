//! Looking an item up by name.

use std::collections::HashMap;

use super::names::{fold, quoted, same_but_for_plurals};
use super::value::Fields;
use crate::error::Mistakes;
use crate::text::say;

/// Finds an item's place in its section from any spelling of its name or an alias.
#[derive(Clone, Debug)]
pub struct NameIndex(HashMap<String, usize>);

impl NameIndex {
    /// An alias that is among the `mistakes` is left out.
    pub fn new(items: &Fields, mistakes: &mut Mistakes) -> Self {
        let mut places: HashMap<_, _> = items.iter().map(|item| fold(&item.key)).zip(0..).collect();
        for (place, item) in items.iter().enumerate() {
            let Some(aliases) = item.table().ok().and_then(|fields| fields.get("aliases")) else {
                continue;
            };
            for alias in mistakes.keep(aliases.words()).unwrap_or_default() {
                if *places.entry(fold(&alias)).or_insert(place) != place {
                    let message = say!("input-alias-taken", alias = quoted(&alias));
                    mistakes.add(aliases.error(message).help(say!("input-alias-taken-help")));
                }
            }
        }
        Self(places)
    }

    /// The names in a section of `root`, whose mistakes are reported elsewhere.
    pub fn of(root: &Fields, section: &str) -> Self {
        let items = root.table(section).ok().flatten().cloned();
        Self::new(&items.unwrap_or_default(), &mut Mistakes::default())
    }

    pub fn exact(&self, word: &str) -> Option<usize> {
        self.0
            .get(word)
            .or_else(|| self.0.get(&fold(word)))
            .copied()
    }

    /// Also takes a plural, if it can be only one item's.
    pub fn find(&self, word: &str) -> Option<usize> {
        self.exact(word).or_else(|| {
            let folded = fold(word);
            let alike = self
                .0
                .iter()
                .filter(|(name, _)| same_but_for_plurals(&folded, name));
            let mut places = alike.map(|(_, place)| *place);
            places
                .next()
                .filter(|first| places.all(|other| other == *first))
        })
    }

    /// Every folded name and alias, in a fixed order.
    pub fn spellings(&self) -> Vec<&str> {
        let mut all: Vec<_> = self
            .0
            .iter()
            .map(|(name, place)| (place, name.as_str()))
            .collect();
        all.sort();
        all.into_iter().map(|(_, name)| name).collect()
    }
}
