//! Files, forces and overrides in; a validated scenario out, or an error that points at the line.
//!
//! Every source becomes a tree of values that remember where they were written. A [`Draft`] lays
//! those trees over each other, and each game's folder reads the result. Nothing after this
//! module meets bad input.

mod arena;
mod armies;
pub mod campaign;
mod catalogue;
mod count;
#[cfg(feature = "disk")]
pub mod disk;
mod document;
mod draft;
mod excerpt;
mod file;
mod find;
mod force;
mod index;
mod layer;
mod mention;
mod names;
mod open;
mod options;
mod origin;
mod outline;
mod overrides;
mod parsed;
mod play;
mod read;
mod roster;
mod ruleset;
mod schema;
mod side_edit;
mod sides;
mod skirmish;
mod store;
#[cfg(test)]
mod tests;
mod titles;
mod typed;
mod value;

pub use armies::{Faction, Fault, Limits, MAX_OPTIONS, Offer, Total, offers_in_words};
pub use catalogue::{Catalogue, Item};
pub use count::parse_count;
pub use document::FORMAT;
pub use draft::Draft;
pub use excerpt::Excerpt;
pub use file::{File, Shelf};
pub use names::{fold, remedy, suggest};
pub use open::Request;
pub use options::tidy_sum;
pub use outline::Kind;
pub use overrides::{Override, split_outside};
pub use read::parse_rules;
pub use roster::{
    Cells, Change, Descriptions, Loss, NewCosts, OpenRoster, Renaming, Roster, Spot, View,
    catalogue_despite_mistakes,
};
pub use schema::{OPTIONS, TRAITS, TROOPS, WEAPONS};
pub use sides::Entry;
pub use skirmish::Explained;
pub use store::Store;
pub use titles::story;
pub use value::Value;
