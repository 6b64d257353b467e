//! What would waste a run, found without fighting.

use super::battle::Profile;
use super::setup::{Entry, Rulebook, Setup};
use super::table::{Map, NEIGHBOURS};
use super::troop::{Attributes, Mount, Troop};
use crate::distinct::distinct;
use crate::error::{Warning, WarningKind};
use crate::side::{PerSide, Side};

impl Setup {
    /// Troops that can never hurt anyone, and sides that cannot meet.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self.likely_slips();
        for (side, entry) in self.entries().filter(|(_, entry)| entry.count > 0) {
            let warning = self.harmless(side, entry).map(|sentence| {
                Warning::of(WarningKind::Harmless, sentence, entry.troop.name.clone())
            });
            warnings.extend(warning.filter(|warning| !warnings.contains(warning)));
        }
        // Generated terrain never cuts a table in two.
        let flies = self
            .entries()
            .any(|(_, entry)| entry.troop.mount == Some(Mount::JumpPack));
        if self.table.layouts() == 1 && !flies && !self.sides_can_meet(&self.table.map(0)) {
            warnings.push("the sides cannot reach each other, so battles may all be draws; open a way through the solid cells (#)".to_owned().into());
        }
        warnings
    }

    /// Whether `troop` could ever take a life by shot, charge or power. A natural 1
    /// fails any save and loses any melee to a 6, so the enemy makes no difference.
    pub fn can_hurt(&self, troop: &Troop) -> bool {
        let can_charge = !troop.is_fixed();
        (self.rulebook == Rulebook::FarFuture && (troop.psyker || can_charge))
            || self.can_wound(troop)
    }

    fn profile<'a>(&'a self, side: Side, troop: &'a Troop) -> Profile<'a> {
        Profile::new(self, side, troop, troop.attributes, &troop.weapons)
    }

    fn can_hit(&self, troop: &Troop) -> bool {
        // Either side's auras may be the ones that help it.
        (Side::BOTH.into_iter()).any(|side| self.profile(side, troop).can_hit())
    }

    fn can_wound(&self, troop: &Troop) -> bool {
        !troop.has_only_harmless_shots() && self.can_hit(troop)
    }

    fn harmless(&self, side: Side, entry: &Entry) -> Option<String> {
        let (troop, name) = (&entry.troop, &entry.troop.name);
        if self.can_hit(troop) {
            (!self.can_hurt(troop))
                .then(|| format!("{name} can never hurt anyone: its shots have a damage of 0"))
        } else if self.profile(side, troop).gun_count > 0 {
            Some(format!(
                "{name} can never hit: even a 6 misses at any range; raise its Shooting or change its weapon"
            ))
        } else if self.rulebook == Rulebook::Western {
            Some(format!(
                "{name} can never hurt anyone: it has no ranged weapon, and 6 Balazos has no melee; give it a gun"
            ))
        } else {
            None
        }
    }

    /// Whether some place where a figure of the first side may start has a route to one of the second's.
    fn sides_can_meet(&self, map: &Map) -> bool {
        let PerSide([mut open, goals]) = self.starts(map);
        let mut reached = vec![false; map.area()];
        while let Some(at) = open.pop() {
            if !std::mem::replace(&mut reached[map.offset(at)], true) {
                open.extend(
                    NEIGHBOURS
                        .map(|step| at + step)
                        .into_iter()
                        .filter(|&to| map.step_cost(at, to).is_some()),
                );
            }
        }
        goals.iter().any(|&at| reached[map.offset(at)])
    }
}

/// The highest attribute in the books.
const BEST_PRINTED: i8 = 4;

impl Setup {
    /// What is allowed, but is more often written by mistake.
    pub fn likely_slips(&self) -> Vec<Warning> {
        let mut slips = Vec::new();
        for (side, entry) in self.entries().filter(|(_, entry)| entry.count > 0) {
            slips.extend(beyond_the_book(&entry.troop));
            slips.extend(self.at_wrong_end(side, entry).map(Warning::from));
            slips.extend_from_slice(&entry.troop.unplayed);
            slips.extend(self.idle_traits(&entry.troop));
        }
        distinct(slips)
    }

    fn at_wrong_end(&self, side: Side, entry: &Entry) -> Option<String> {
        let enemy = &self.sides[!side];
        let deploys = |entry: &Entry| entry.count > 0 && entry.at.is_empty();
        if entry.at.is_empty() || entry.arrives.is_some() || !enemy.entries.iter().any(deploys) {
            return None;
        }
        let zones = self.zones(&self.table.map(0));
        let at = entry.at.iter().find(|at| zones[!side].contains(at))?;
        Some(format!(
            "{} is placed at [{}, {}], inside the zone where the enemy ({}) deploys; y counts from the top, and `balazos check` draws the zones",
            entry.troop.name, at.x, at.y, enemy.name
        ))
    }
}

/// Other games give a move in inches, and the roll that a shot or a save needs.
fn beyond_the_book(troop: &Troop) -> Option<Warning> {
    let Attributes {
        movement,
        shooting,
        save,
    } = troop.attributes;
    (movement.max(shooting).max(save) > BEST_PRINTED).then(|| {
        let sentence = format!(
            "{} has {}, outside the book's range of +0 to +{BEST_PRINTED}; these are bonuses to a die and higher is better, so a move of 6\" is about +2, and a roll of 5+ is +2",
            troop.name, troop.attributes
        );
        let item = format!("{} ({})", troop.name, troop.attributes);
        Warning::of(WarningKind::BeyondTheBook, sentence, item)
    })
}
