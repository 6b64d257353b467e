//! What a blank or a dash means in the row of a troop that is based on nothing.

use super::table::RosterTable;
use crate::error::Warning;
use crate::input::names::quoted;
use crate::input::schema::WEAPONS;
use crate::input::value::{Fields, Node};
use crate::text::say;

impl RosterTable<'_> {
    /// A troop with no gun needs no Shooting, and a dash under Save is no save.
    pub(super) fn fill_blanks(&self, row: usize, fields: &mut Fields, notes: &mut Vec<Warning>) {
        let blank = |key| self.heading.column(key).filter(|_| !fields.has(key));
        let [shooting, save, weapons] = ["shooting", "save", WEAPONS].map(blank);
        if let Some(column) = save.filter(|&column| self.has_dash(row, column)) {
            fields.set(Node::new("save", 0, &self.origin(row, column)));
        }
        let name = quoted(&self.name(row));
        let lists_weapons = self.heading.column(WEAPONS).is_some();
        match (shooting, weapons) {
            (Some(column), _) if lists_weapons || self.has_dash(row, column) => {
                let origin = self.origin(row, column);
                if !fields.has(WEAPONS) {
                    notes.push(origin.remark(say!("input-does-not-shoot", name)));
                }
                fields.set(Node::new("shooting", "none", &origin));
            }
            (None, Some(column)) if self.has_dash(row, column) => {
                notes.push(
                    self.origin(row, column)
                        .remark(say!("input-usual-gun", name)),
                );
            }
            _ => {}
        }
    }
}
