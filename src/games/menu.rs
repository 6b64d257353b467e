//! The edits that `value` and `tune` can make to a troop, in terms common to all games.

use std::ops::RangeInclusive;

use crate::input::Value;
use crate::report::Unit;
use crate::text::say;

/// Keys of a side's entry, with their new values.
pub type Keys = Vec<(String, Value)>;

/// Everything that could be changed about one entry, as it stands.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    /// The most important first: only the first few are tried in pairs.
    pub attributes: Vec<Attribute>,
    pub gear: Vec<Gear>,
    /// How to read the worth of this game's gear, in a sentence.
    pub caveat: String,
}

/// A number that can go up or down.
#[derive(Clone, Debug, PartialEq)]
pub struct Attribute {
    /// The key that sets it.
    pub key: &'static str,
    pub label: String,
    /// Those of one family share a chart, whose file this tag names.
    pub family: &'static str,
    pub level: i32,
    /// One edit's worth: a point of Save, or ten of a skill.
    pub step: i32,
    /// How a level is written.
    pub unit: Unit,
    /// The book's range, which curves span and `tune` keeps to.
    pub usual: RangeInclusive<i32>,
    /// The levels that can be played at all.
    pub possible: RangeInclusive<i32>,
    /// The first that holds a level applies to it.
    pub caps: Vec<Cap>,
}

/// Levels at which a rule keeps an attribute from having its full effect.
#[derive(Clone, Debug, PartialEq)]
pub struct Cap {
    pub levels: RangeInclusive<i32>,
    /// A few words, such as `a 1 always fails`.
    pub reason: String,
}

/// A weapon, mount, piece of armour or special rule, to take or to give up.
#[derive(Clone, Debug, Default)]
pub struct Gear {
    /// The same in any language.
    pub name: String,
    /// What people call it, if not by its name.
    pub words: Option<String>,
    /// The troop has it already, and this edit takes it away.
    pub removes: bool,
    pub is_trait: bool,
    /// `tune` makes at most one edit to a slot, such as the ranged weapon.
    pub slot: String,
    pub keys: Keys,
    /// The change in the figure's printed points, where the book has them: what the edit adds,
    /// less what it replaces or takes away.
    pub points: Option<f64>,
    /// A few words on what else changes, such as `heavy profile`.
    pub remark: Option<String>,
    /// A few words on a rule that keeps it from having its full effect.
    pub cap: Option<String>,
}

impl Menu {
    /// Whether the two describe figures that are alike.
    pub fn matches(&self, other: &Self) -> bool {
        let ids = |menu: &Self| menu.gear.iter().map(Gear::id).collect::<Vec<_>>();
        self.attributes == other.attributes && ids(self) == ids(other)
    }
}

impl Attribute {
    pub fn keys(&self, level: i32) -> Keys {
        vec![(self.key.to_owned(), i64::from(level).into())]
    }

    /// `save+1`: the same in any language.
    pub fn id_for(&self, steps: i32) -> String {
        format!("{}{:+}", self.key, steps * self.step)
    }

    /// `Save +1`, for so many steps up or down.
    pub fn label_for(&self, steps: i32) -> String {
        format!("{} {:+}", self.label, steps * self.step)
    }

    pub fn show(&self, level: i32) -> String {
        match (self.unit, level) {
            (Unit::Signed(_), 0) => "+0".to_owned(),
            _ => self.unit.show(level.into()),
        }
    }

    /// Why `level` does less than it seems to.
    pub fn cap(&self, level: i32) -> Option<String> {
        let cap = self.caps.iter().find(|cap| cap.levels.contains(&level));
        cap.map(|cap| cap.reason.clone())
    }

    /// The levels of its curve, rising: the usual range, and a step to either side of its own,
    /// possible or not.
    pub fn levels(&self) -> Vec<i32> {
        let lowest = (self.level - self.step).min(*self.usual.start());
        let highest = (self.level + self.step).max(*self.usual.end());
        let on_curve = |level: &i32| {
            let offset = (level - self.level).abs();
            offset % self.step == 0 && (offset <= self.step || self.usual.contains(level))
        };
        (lowest..=highest).filter(on_curve).collect()
    }
}

impl Gear {
    /// `+flamer` or `-gun`: the same in any language.
    pub fn id(&self) -> String {
        format!("{}{}", if self.removes { '-' } else { '+' }, self.name)
    }

    /// What people call it.
    pub fn title(&self) -> String {
        self.words.as_ref().unwrap_or(&self.name).clone()
    }

    /// What people call the edit.
    pub fn label(&self) -> String {
        if self.removes {
            say!("game-without", gear = self.title())
        } else {
            self.title()
        }
    }
}

/// A piece of gear, and a copy of the `profile` after the `edit` that it makes.
pub(super) fn swap<T: Clone>(
    name: &str,
    slot: &str,
    profile: &T,
    edit: impl FnOnce(&mut T),
) -> (Gear, T) {
    let mut edited = profile.clone();
    edit(&mut edited);
    (
        Gear {
            name: name.to_owned(),
            slot: slot.to_owned(),
            ..Gear::default()
        },
        edited,
    )
}
