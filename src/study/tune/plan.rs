//! Sets of edits, and the matches that they make.

use crate::error::{Error, Result};
use crate::games::menu::{Attribute, Gear, Keys, Menu};
use crate::input::{Draft, fold};
use crate::scenario::Scenario;
use crate::study::subject::Subject;
use crate::text::{list, say};

/// One edit, by its place in the troop's first menu. Gear sorts first, because it can bring a
/// new profile that the steps then start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Gear(usize),
    Step { attribute: usize, up: bool },
}

/// Some moves, in order. Its size is their number.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EditSet(Vec<Move>);

/// A plan, carried out.
#[derive(Clone)]
pub struct Tuned {
    pub plan: EditSet,
    pub draft: Draft,
    pub scenario: Scenario,
    /// Every key that it sets, once.
    pub keys: Keys,
}

/// The moves that `only` allows, or all of them if it is empty.
pub fn moves(menu: &Menu, only: &[String]) -> Result<Vec<Move>> {
    let mut named: Vec<(Move, [&str; 2])> = Vec::new();
    for (attribute, each) in menu.attributes.iter().enumerate() {
        let step = |up| (Move::Step { attribute, up }, [each.key, "attributes"]);
        named.extend([step(true), step(false)]);
    }
    let gear = menu.gear.iter().enumerate();
    named.extend(gear.map(|(place, gear)| {
        let kind = if gear.is_trait { "traits" } else { "gear" };
        (Move::Gear(place), [&gear.name, kind])
    }));

    let names =
        |names: &[&str; 2], word: &String| names.iter().any(|name| fold(name) == fold(word));
    if let Some(word) = only
        .iter()
        .find(|word| !named.iter().any(|(_, each)| names(each, word)))
    {
        let keys: Vec<_> = menu
            .attributes
            .iter()
            .map(|attribute| attribute.key)
            .collect();
        return Err(Error::input(say!("tune-bad-only", word))
            .help(say!("tune-bad-only-help", keys = list(&keys))));
    }
    named.retain(|(_, each)| only.is_empty() || only.iter().any(|word| names(each, word)));
    Ok(named.into_iter().map(|(each, _)| each).collect())
}

impl EditSet {
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Smaller plans come first, and a step of an attribute is a smaller change than new gear.
    pub fn weight(&self) -> (usize, usize) {
        let gear = self.0.iter().filter(|each| matches!(each, Move::Gear(_)));
        (self.size(), gear.count())
    }

    /// With one more move, unless that would undo or replace another.
    pub fn and(&self, next: Move, menu: &Menu) -> Option<Self> {
        let clashes = |&own: &Move| match (own, next) {
            (Move::Gear(a), Move::Gear(b)) => menu.gear[a].slot == menu.gear[b].slot,
            (Move::Step { attribute: a, .. }, Move::Step { attribute: b, .. }) => {
                a == b && own != next
            }
            _ => false,
        };
        let mut moves = [&self.0[..], &[next]].concat();
        moves.sort_unstable();
        (!self.0.iter().any(clashes)).then_some(Self(moves))
    }

    /// Whether it makes every move that `other` does, at least as often.
    pub fn includes(&self, other: &Self) -> bool {
        let mut own = self.0.iter();
        other.0.iter().all(|wanted| own.any(|each| each == wanted))
    }

    pub fn name(&self, menu: &Menu) -> String {
        match self.size() {
            0 => say!("match-as-it-stands"),
            _ => self.labels(menu).join(", "),
        }
    }

    /// The same in any language.
    pub fn id(&self, menu: &Menu) -> String {
        self.edits(menu, Gear::id, Attribute::id_for).join(",")
    }

    /// Such as `flamer` and `Save +2`.
    pub fn labels(&self, menu: &Menu) -> Vec<String> {
        self.edits(menu, Gear::label, Attribute::label_for)
    }

    fn edits(
        &self,
        menu: &Menu,
        gear: fn(&Gear) -> String,
        level: fn(&Attribute, i32) -> String,
    ) -> Vec<String> {
        let edit = |same: &[Move]| match same[0] {
            Move::Gear(place) => gear(&menu.gear[place]),
            Move::Step { attribute, up } => {
                let steps = same.len() as i32;
                level(&menu.attributes[attribute], if up { steps } else { -steps })
            }
        };
        self.0.chunk_by(Move::eq).map(edit).collect()
    }

    /// `None` if the rules do not allow it, or if it leaves the book's range.
    pub fn carry_out(&self, draft: &Draft, subject: &Subject) -> Option<Tuned> {
        let (mut draft, mut all_keys) = (draft.clone(), Keys::new());
        let mut scenario = draft.resolve().ok()?;
        for &next in &self.0 {
            let menu = subject.menu_in(&draft, &scenario).ok()?;
            let keys = next.keys(&subject.menu, &menu)?;
            draft = subject.edit(&draft, &keys).ok()?;
            scenario = draft.resolve().ok()?;
            all_keys.retain(|(old, _)| keys.iter().all(|(new, _)| new != old));
            all_keys.extend(keys);
        }
        Some(Tuned {
            plan: self.clone(),
            draft,
            scenario,
            keys: all_keys,
        })
    }
}

impl Move {
    /// What it sets, now that earlier moves have turned the `first` menu into `current`.
    fn keys(self, first: &Menu, current: &Menu) -> Option<Keys> {
        match self {
            Self::Gear(place) => {
                let id = first.gear[place].id();
                Some(
                    current
                        .gear
                        .iter()
                        .find(|gear| gear.id() == id)?
                        .keys
                        .clone(),
                )
            }
            Self::Step { attribute, up } => {
                let key = first.attributes[attribute].key;
                let attribute = current.attributes.iter().find(|each| each.key == key)?;
                let level = attribute.level + if up { attribute.step } else { -attribute.step };
                let keeps_to_book = if up {
                    level <= *attribute.usual.end()
                } else {
                    level >= *attribute.usual.start()
                };
                keeps_to_book.then(|| attribute.keys(level))
            }
        }
    }
}
