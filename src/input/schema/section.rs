//! Sections of named things, such as `[troops.NAME]`, and the keys that their items may have.

use crate::error::{Error, Mistakes, Result};
use crate::input::names::{fold, hint};
use crate::input::origin::Origin;
use crate::input::value::{Fields, Node};
use crate::text::say;

pub const TROOPS: &str = "troops";
pub const WEAPONS: &str = "weapons";
pub const TRAITS: &str = "traits";

/// The key that stands for whatever of an item could not be read. It is never in a valid draft.
pub const UNREAD: &str = "";

/// The keys that every item of every section has.
pub const SHARED_COLUMNS: [Column; 3] = [
    Column::of(Holds::Name, "based_on", &["base", "basado en", "basada en"]),
    Column::of(
        Holds::Number,
        "cost",
        &[
            "points", "pts", "price", "coste", "costo", "puntos", "precio",
        ],
    ),
    Column::of(Holds::Words, "aliases", &["alias"]),
];

pub const OPTIONS: &str = "options";

/// The keys of a troop, in every game, that say how armies may be made of it.
pub const ARMY_COLUMNS: [Column; 5] = [
    Column::of(Holds::Words, "faction", &["factions", "facción"]),
    Column::of(Holds::Number, "min", &["minimum", "mínimo"]),
    Column::of(Holds::Number, "max", &["maximum", "máximo"]),
    Column::of(
        Holds::Number,
        "squad",
        &["squad size", "unit size", "escuadra", "tamaño de escuadra"],
    ),
    Column::of(
        Holds::Options,
        OPTIONS,
        &["upgrades", "opciones", "mejoras"],
    ),
];

/// A key, with the other names that it goes by in files, rosters and PATHs.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub key: &'static str,
    pub aliases: &'static [&'static str],
    pub holds: Holds,
}

#[derive(Clone, Copy, Debug)]
pub enum Holds {
    Text,
    Number,
    Flag,
    /// That of another item of the section, or of a mount.
    Name,
    Words,
    Gear,
    Traits,
    Options,
}

impl Column {
    pub const fn new(key: &'static str, aliases: &'static [&'static str]) -> Self {
        Self {
            key,
            aliases,
            holds: Holds::Text,
        }
    }

    pub const fn of(holds: Holds, key: &'static str, aliases: &'static [&'static str]) -> Self {
        Self {
            key,
            aliases,
            holds,
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        std::iter::once(self.key).chain(self.aliases.iter().copied())
    }
}

/// A table of named things, such as `[troops.NAME]`. The items of any section but the troops
/// are gear, which a troop lists under the section's key.
#[derive(Debug)]
pub struct Section {
    pub key: &'static str,
    /// The tag for one of its items, by which messages choose their words. It may head a sheet's names.
    pub noun: &'static str,
    /// Beside [`SHARED_COLUMNS`], and the troops' [`ARMY_COLUMNS`].
    pub columns: &'static [Column],
    /// What an item that is based on nothing must give.
    pub required: &'static [&'static str],
}

impl Section {
    pub fn all_columns(&self) -> impl Iterator<Item = &'static Column> + use<> {
        let army: &'static [Column] = if self.key == TROOPS {
            &ARMY_COLUMNS
        } else {
            &[]
        };
        self.columns.iter().chain(&SHARED_COLUMNS).chain(army)
    }

    /// The key that `word` is a name for.
    pub fn column(&self, word: &str) -> Option<&'static str> {
        let exact = self.all_columns().find(|column| column.key == word);
        let spelt = || {
            let folded = fold(word);
            self.all_columns()
                .find(|column| column.names().any(|name| fold(name) == folded))
        };
        exact.or_else(spelt).map(|column| column.key)
    }

    /// `table` with every key under its own name. It may also have the `extra` keys.
    /// An unknown key is a mistake, and leaves [`UNREAD`] in its place.
    pub fn canonical(
        &self,
        table: &Fields,
        extra: &[&'static str],
        mistakes: &mut Mistakes,
    ) -> Fields {
        let mut renamed = Fields::default();
        for node in table.iter() {
            let key = match &*node.key {
                UNREAD if matches!(node.origin, Origin::Cell { .. }) => UNREAD,
                _ => mistakes.keep(self.key_of(node, extra)).unwrap_or(UNREAD),
            };
            if key != UNREAD && renamed.has(key) {
                mistakes.add(
                    node.error(say!("input-key-twice", key))
                        .help(say!("input-remove-one")),
                );
            } else {
                renamed.set(node.renamed(key));
            }
        }
        renamed
    }

    fn key_of(&self, node: &Node, extra: &[&'static str]) -> Result<&'static str> {
        let extra = extra.iter().copied();
        let known = extra
            .clone()
            .find(|key| *key == &*node.key)
            .or_else(|| self.column(&node.key));
        known.ok_or_else(|| {
            let keys: Vec<&str> = extra
                .clone()
                .chain(self.all_columns().map(|column| column.key))
                .collect();
            let names = extra.chain(self.all_columns().flat_map(Column::names));
            (hint(&node.key, names).into_iter()).fold(node.unknown_key(&keys), Error::help)
        })
    }
}
