//! What would waste a run, found without fighting.

use super::battle::Profile;
use super::setup::{Entry, Rulebook, Setup};
use super::table::{Map, NEIGHBOURS};
use super::troop::{Attributes, Mount, Troop};
use crate::distinct::distinct;
use crate::error::{Warning, WarningKind};
use crate::side::{PerSide, Side};
use crate::text::say;

/// Why a troop can never hurt anyone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Harmless {
    NoDamage,
    NeverHits,
    NoGun,
}

impl Harmless {
    fn warning(self, troop: &str) -> Warning {
        let why = match self {
            Self::NoDamage => say!("rules-harmless-no-damage"),
            Self::NeverHits => say!("rules-harmless-never-hits"),
            Self::NoGun => say!("rules-harmless-no-gun"),
        };
        let sentence = say!("rules-harmless", troop, why);
        Warning::of(WarningKind::Harmless, sentence, format!("{troop} ({why})"))
    }
}

impl Setup {
    /// Troops that can never hurt anyone, and sides that cannot meet.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self.likely_slips();
        for (side, entry) in self.entries().filter(|(_, entry)| entry.count > 0) {
            let why = self.harmless(side, &entry.troop);
            let warning = why.map(|why| why.warning(entry.troop.title()));
            warnings.extend(warning.filter(|warning| !warnings.contains(warning)));
        }
        // Generated terrain never cuts a table in two.
        let flies = self
            .entries()
            .any(|(_, entry)| entry.troop.mount == Some(Mount::JumpPack));
        if self.table.layouts() == 1 && !flies && !self.sides_can_meet(&self.table.map(0)) {
            warnings.push(say!("rules-sides-cannot-meet").into());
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

    fn harmless(&self, side: Side, troop: &Troop) -> Option<Harmless> {
        if self.can_hit(troop) {
            (!self.can_hurt(troop)).then_some(Harmless::NoDamage)
        } else if self.profile(side, troop).gun_count > 0 {
            Some(Harmless::NeverHits)
        } else {
            (self.rulebook == Rulebook::Western).then_some(Harmless::NoGun)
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
            slips.extend(beyond_the_book(&entry.troop, self.rulebook));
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
        Some(say!(
            "rules-placed-among-enemy",
            troop = entry.troop.title(),
            cell = format!("[{}, {}]", at.x, at.y),
            enemy = enemy.name,
        ))
    }
}

/// Other games give a move in inches, and the roll that a shot or a save needs.
fn beyond_the_book(troop: &Troop, rulebook: Rulebook) -> Option<Warning> {
    let Attributes {
        movement,
        shooting,
        save,
    } = troop.attributes;
    (movement.max(shooting).max(save) > BEST_PRINTED).then(|| {
        let attributes = troop.attributes.in_words(rulebook);
        let troop = troop.title();
        let sentence = say!(
            "rules-beyond-the-book",
            troop,
            attributes,
            best = BEST_PRINTED
        );
        Warning::of(
            WarningKind::BeyondTheBook,
            sentence,
            format!("{troop} ({attributes})"),
        )
        // A high Shooting or Save may be another game's 5+, which would turn the results round.
        .chosen(shooting.max(save) <= BEST_PRINTED)
    })
}
