//! The changes that `value` tries.

use crate::games::menu::{Gear, Keys};
use crate::input::Draft;
use crate::scenario::Scenario;
use crate::study::subject::Subject;
use crate::text::say;

/// One edit to the troop.
pub struct Change {
    /// The same in any language.
    pub id: String,
    /// What CSV and JSON call it, and what people do.
    pub name: String,
    pub label: String,
    pub kind: Kind,
    /// The rule that keeps it from having its full effect.
    pub cap: Option<String>,
    pub remark: Option<String>,
    /// The edited match. `None` if the rules do not allow it.
    pub edited: Option<(Draft, Scenario)>,
}

pub enum Kind {
    /// An attribute, by its place in the menu, so many steps from where it stands.
    Level {
        attribute: usize,
        steps: i32,
    },
    Gear(Gear),
}

impl Change {
    /// Whether it is a single edit, and not only a point on a curve.
    pub fn is_single(&self) -> bool {
        !matches!(self.kind, Kind::Level { steps, .. } if steps.abs() != 1)
    }

    pub fn gear(&self) -> Option<&Gear> {
        match &self.kind {
            Kind::Gear(gear) => Some(gear),
            Kind::Level { .. } => None,
        }
    }
}

/// Every level of every attribute, its own included, and then each piece of gear.
pub fn list(draft: &Draft, subject: &Subject) -> Vec<Change> {
    let edited = |keys: &Keys| {
        let draft = subject.edit(draft, keys).ok()?;
        let scenario = draft.resolve().ok()?;
        Some((draft, scenario))
    };
    let mut changes = Vec::new();
    for (place, attribute) in subject.menu.attributes.iter().enumerate() {
        for level in attribute.levels() {
            let steps = (level - attribute.level) / attribute.step;
            let is_possible = attribute.possible.contains(&level);
            let is_unusual =
                attribute.usual.contains(&attribute.level) && !attribute.usual.contains(&level);
            changes.push(Change {
                id: attribute.id_for(steps),
                name: subject.untranslated(|menu| menu.attributes[place].label_for(steps)),
                label: attribute.label_for(steps),
                kind: Kind::Level {
                    attribute: place,
                    steps,
                },
                cap: attribute.cap(level),
                remark: (is_possible && is_unusual).then(|| say!("value-unusual")),
                edited: is_possible
                    .then(|| edited(&attribute.keys(level)))
                    .flatten(),
            });
        }
    }
    changes.extend(
        subject
            .menu
            .gear
            .iter()
            .enumerate()
            .map(|(place, gear)| Change {
                id: gear.id(),
                name: subject.untranslated(|menu| menu.gear[place].label()),
                label: gear.label(),
                kind: Kind::Gear(gear.clone()),
                cap: gear.cap.clone(),
                remark: gear.remark.clone(),
                edited: edited(&gear.keys),
            }),
    );
    changes
}
