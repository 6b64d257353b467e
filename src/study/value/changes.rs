//! The changes that `value` tries.

use crate::error::Result;
use crate::games::menu::{Attribute, Gear, Keys};
use crate::input::Draft;
use crate::scenario::Scenario;
use crate::study::subject::Subject;

/// The most attributes that are tried in pairs.
const MOST_PAIRED: usize = 6;

/// One edit to the troop.
pub struct Change {
    /// The same in any language.
    pub id: String,
    pub label: String,
    pub kind: Kind,
    /// The rule that keeps it from having its full effect.
    pub cap: Option<&'static str>,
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
                label: attribute.label_for(steps),
                kind: Kind::Level {
                    attribute: place,
                    steps,
                },
                cap: attribute.cap(level),
                remark: (is_possible && is_unusual).then(|| "outside the book".to_owned()),
                edited: is_possible
                    .then(|| edited(&attribute.keys(level)))
                    .flatten(),
            });
        }
    }
    changes.extend(subject.menu.gear.iter().map(|gear| Change {
        id: gear.id(),
        label: gear.label(),
        kind: Kind::Gear(gear.clone()),
        cap: gear.cap,
        remark: gear.remark.clone(),
        edited: edited(&gear.keys),
    }));
    changes
}

/// One step up in each of a few attributes, alone and in pairs.
pub struct Pairs {
    pub labels: Vec<String>,
    pub baseline: Scenario,
    pub singles: Vec<Scenario>,
    /// By the places of the two among `singles`, the lower first.
    pub doubles: Vec<(usize, usize, Scenario)>,
}

impl Pairs {
    pub fn new(draft: &Draft, subject: &Subject) -> Result<Self> {
        let raised = |attribute: &Attribute| attribute.keys(attribute.level + attribute.step);
        let resolve = |keys: &Keys| subject.edit(draft, keys)?.resolve();
        let possible = subject.menu.attributes.iter();
        let possible =
            possible.filter_map(|attribute| Some((attribute, resolve(&raised(attribute)).ok()?)));
        let (attributes, singles): (Vec<_>, Vec<_>) = possible.take(MOST_PAIRED).unzip();
        let mut doubles = Vec::new();
        for (b, second) in attributes.iter().enumerate() {
            for (a, first) in attributes[..b].iter().enumerate() {
                let both = resolve(&[raised(first), raised(second)].concat());
                doubles.extend(both.ok().map(|scenario| (a, b, scenario)));
            }
        }
        Ok(Self {
            labels: attributes
                .iter()
                .map(|attribute| attribute.label_for(1))
                .collect(),
            baseline: draft.resolve()?,
            singles,
            doubles,
        })
    }
}
