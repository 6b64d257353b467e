//! The keys that each game's files may have.

pub mod arena;
mod section;
pub mod skirmish;
pub mod traits;

pub use section::{ARMY_COLUMNS, Column, Holds, OPTIONS, Section, TRAITS, TROOPS, UNREAD, WEAPONS};

use crate::scenario::Rules;

/// A game's own keys, beside those that all games have.
pub struct Schema {
    /// [`TROOPS`] first.
    pub sections: &'static [Section],
    pub top: &'static [&'static str],
    pub side: &'static [&'static str],
    pub entry: &'static [&'static str],
    /// Gear that no section defines, but that can follow `with` in a force, after the troop key that
    /// it changes.
    pub fixed_gear: &'static [(&'static str, Column)],
}

pub fn schema(rules: Rules) -> Schema {
    match rules {
        Rules::SixBalazos | Rules::SixtyThousandBalazos => Schema {
            sections: &*skirmish::SECTIONS,
            top: &["max_turns", "table", "deployment", "house_rules", "mission"],
            side: &["player", "play", "doctrine", "tactics"],
            entry: &["at", "leader", "ally", "arrives"],
            fixed_gear: &skirmish::FIXED_GEAR,
        },
        Rules::LudiGladiatorum => Schema {
            sections: &arena::SECTIONS,
            top: &[
                "max_turns",
                "table",
                "deployment",
                "house_rules",
                "actions",
                "locations",
                "simple_locations",
                "criticals",
                "fumbles",
            ],
            side: &["player", "play"],
            entry: &["at"],
            fixed_gear: &[],
        },
    }
}

impl Schema {
    pub fn section(&self, key: &str) -> Option<&'static Section> {
        self.sections.iter().find(|section| section.key == key)
    }

    pub fn troops(&self) -> &'static Section {
        &self.sections[0]
    }
}
