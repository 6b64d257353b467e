//! The fields of each kind of form: which key each sets, with what control, and what it means.

use serde::Serialize;

use crate::arena::{Aim, Approach, ArmourKind, Effect, Grip, Named, Part, Stat, Style};
use crate::input::schema::arena::ARMOUR;
use crate::input::schema::{OPTIONS, Section, TRAITS, TROOPS, WEAPONS};
use crate::scenario::Rules;
use crate::skirmish::Rulebook;
use crate::skirmish::keys::{self, Key};
use crate::text::{has_message, message};
use Control::{
    Bonus, Choice, Choices, Flag, Items, Mount, Number, Options, Percent, Sibling, Text,
};
use Group::{Army, Base, Condition, Effects, Fire, Kit, Limits, More, Profile, Skills};

pub const BASED_ON: &str = "based_on";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Group {
    Base,
    Profile,
    Skills,
    /// Of a weapon that shoots.
    Fire,
    Kit,
    /// These two are many, so a form shows only those in use.
    Effects,
    Condition,
    Army,
    Limits,
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Added to a die.
    Bonus,
    Number,
    Percent,
    Text,
    Flag,
    Mount,
    /// Another item of the same section.
    Sibling,
    /// Any number of the items of a section.
    Items(&'static str),
    Options,
    Choice(Set),
    Choices(Set),
}

/// Some words to choose among.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Set {
    Reroll,
    Melee,
    Critical,
    When,
    Affects,
    Style,
    Approach,
    Aim,
    Skill,
    Effect,
    Grip,
    Kind,
    Part,
}

impl Set {
    pub fn words(self) -> Vec<&'static str> {
        fn names<T: Named>() -> Vec<&'static str> {
            T::all().map(Named::name).collect()
        }
        match self {
            Self::Reroll => vec!["ones", "failures"],
            Self::Melee => vec!["ones", "best"],
            Self::Critical => vec!["no-save", "extra-hit"],
            Self::When => vec!["charging", "charged", "aimed", "in-cover", "wounded"],
            Self::Affects => vec!["friends", "enemies"],
            Self::Style => names::<Style>(),
            Self::Approach => names::<Approach>(),
            Self::Aim => names::<Aim>(),
            Self::Skill => {
                let skills = Stat::all().filter(|stat| stat.is_skill());
                let of_weapons = skills.filter(|stat| !matches!(stat, Stat::Parry | Stat::Dodge));
                of_weapons.map(Named::name).collect()
            }
            Self::Effect => [names::<Effect>(), vec!["bleed"]].concat(),
            Self::Grip => names::<Grip>(),
            Self::Kind => names::<ArmourKind>(),
            Self::Part => names::<Part>(),
        }
    }

    pub fn title(self, word: &str) -> String {
        let set: &str = self.into();
        stat_title(word).unwrap_or_else(|| message(&format!("form-word-{set}-{word}"), &[]))
    }
}

#[derive(Clone, Copy)]
pub struct Field {
    pub group: Group,
    pub key: &'static str,
    pub control: Control,
    /// The keys and values that bring an effect or a condition into use.
    pub example: &'static [(&'static str, &'static str)],
}

const fn field(group: Group, key: &'static str, control: Control) -> Field {
    Field {
        group,
        key,
        control,
        example: &[],
    }
}

/// The first key of its `example` is its own.
const fn part(
    group: Group,
    control: Control,
    example: &'static [(&'static str, &'static str)],
) -> Field {
    Field {
        example,
        ..field(group, example[0].0, control)
    }
}

const BASE: Field = field(Base, BASED_ON, Sibling);
const COST: Field = field(Army, "cost", Text);

const OF_ARMIES: [Field; 6] = [
    COST,
    field(Army, "faction", Text),
    field(Army, OPTIONS, Options),
    field(Limits, "min", Text),
    field(Limits, "max", Text),
    field(Limits, "squad", Text),
];

const TROOP: &[Field] = &[
    BASE,
    field(Profile, "movement", Bonus),
    field(Profile, "shooting", Bonus),
    field(Profile, "save", Bonus),
    field(Profile, "melee", Bonus),
    field(Profile, "lives", Number),
    field(Kit, WEAPONS, Items(WEAPONS)),
    field(Kit, TRAITS, Items(TRAITS)),
    field(Kit, "mount", Mount),
    field(Kit, "hero", Flag),
    field(Kit, "psyker", Flag),
    field(More, "fires_all", Flag),
    field(More, "heavy_version", Sibling),
    field(More, "tags", Text),
];

const WEAPON: &[Field] = &[
    BASE,
    field(Profile, "ranged", Flag),
    field(Profile, "melee", Bonus),
    field(Profile, "damage", Text),
    field(Fire, "max_range", Text),
    field(Fire, "range_step", Text),
    field(Fire, "shots", Text),
    field(Fire, "blast", Number),
    field(Fire, "to_hit", Bonus),
    field(Fire, "piercing", Text),
    field(Fire, "ignores_cover", Flag),
    field(Kit, TRAITS, Items(TRAITS)),
    COST,
    field(More, "heavy", Flag),
    field(More, "fixed", Flag),
    field(More, "aims", Flag),
    field(More, "reloads", Flag),
    field(More, "blast_out_of_sight", Flag),
];

#[rustfmt::skip]
const RULE: &[Field] = &[
    part(Effects, Bonus, &[("movement", "1")]),
    part(Effects, Bonus, &[("shooting", "1")]),
    part(Effects, Bonus, &[("save", "1")]),
    part(Effects, Bonus, &[("melee", "1")]),
    part(Effects, Bonus, &[("evasion", "1")]),
    part(Effects, Bonus, &[("piercing", "1")]),
    part(Effects, Text, &[("damage", "2")]),
    part(Effects, Choice(Set::Reroll), &[("reroll_hit", "ones")]),
    part(Effects, Choice(Set::Reroll), &[("reroll_save", "ones")]),
    part(Effects, Choice(Set::Melee), &[("reroll_melee", "ones")]),
    part(Effects, Choice(Set::Critical), &[("critical", "no-save")]),
    part(Effects, Number, &[("critical_on", "5"), ("critical", "no-save")]),
    part(Effects, Number, &[("invulnerable", "5")]),
    part(Effects, Number, &[("ward", "5")]),
    part(Effects, Number, &[("revives_on", "5")]),
    part(Effects, Flag, &[("tough", "yes")]),
    part(Effects, Number, &[("overheats_on", "1")]),
    part(Effects, Number, &[("uses", "1")]),
    part(Effects, Flag, &[("picks_target", "yes")]),
    part(Effects, Flag, &[("indirect", "yes")]),
    part(Effects, Number, &[("scouts", "6")]),
    part(Effects, Bonus, &[("courage", "1")]),
    part(Condition, Choice(Set::When), &[("when", "charging")]),
    part(Condition, Number, &[("within", "12")]),
    part(Condition, Number, &[("beyond", "6")]),
    part(Condition, Text, &[("against", "vehicle")]),
    part(Condition, Number, &[("friends", "2"), ("friends_within", "3")]),
    part(Condition, Number, &[("friends_within", "3"), ("friends", "2")]),
    part(Condition, Number, &[("aura", "6")]),
    part(Condition, Choice(Set::Affects), &[("affects", "enemies"), ("aura", "6")]),
    part(Condition, Text, &[("only", "vehicle"), ("aura", "6")]),
    COST,
    field(More, BASED_ON, Sibling),
    field(More, TRAITS, Items(TRAITS)),
    field(More, "tags", Text),
    field(More, "x", Text),
];

/// Beside its characteristics and skills.
const FIGHTER: &[Field] = &[
    BASE,
    field(Kit, WEAPONS, Items(WEAPONS)),
    field(Kit, "spare", Items(WEAPONS)),
    field(Kit, ARMOUR, Items(ARMOUR)),
    field(More, "endurance", Number),
    field(More, "style", Choice(Set::Style)),
    field(More, "approach", Choice(Set::Approach)),
    field(More, "aim", Choice(Set::Aim)),
    field(More, "beast", Flag),
];

const ARENA_WEAPON: &[Field] = &[
    BASE,
    field(Profile, "damage", Text),
    field(Profile, "durability", Number),
    field(Kit, "skill", Choices(Set::Skill)),
    field(Kit, "effects", Choices(Set::Effect)),
    COST,
    field(More, "reach", Number),
    field(More, "range", Number),
    field(More, "defences", Number),
    field(More, "absorbs", Number),
    field(More, "grip", Choice(Set::Grip)),
    field(More, "sidearm", Flag),
];

const ARENA_ARMOUR: &[Field] = &[
    BASE,
    field(Profile, "absorbs", Number),
    field(Kit, "covers", Choices(Set::Part)),
    field(Kit, "partly_covers", Choices(Set::Part)),
    COST,
    field(More, "kind", Choice(Set::Kind)),
];

/// Effects that only a melee has, and so 6 Balazos has not.
const OF_MELEE: [&str; 2] = ["reroll_melee", "tough"];

/// A section of one game.
#[derive(Clone, Copy)]
pub struct Kind {
    pub rules: Rules,
    pub section: &'static Section,
}

impl Kind {
    /// What the catalogues call it.
    pub fn tag(self) -> &'static str {
        match (self.rules, self.section.key) {
            (Rules::LudiGladiatorum, TROOPS) => "fighter",
            (Rules::LudiGladiatorum, WEAPONS) => "arm",
            (_, TROOPS) => "troop",
            (_, WEAPONS) => "weapon",
            (_, TRAITS) => "rule",
            _ => "armour",
        }
    }

    pub fn rulebook(self) -> Rulebook {
        match self.rules {
            Rules::SixBalazos => Rulebook::Western,
            _ => Rulebook::FarFuture,
        }
    }

    pub fn fields(self) -> Vec<Field> {
        let stat = |stat: Stat| {
            field(
                if stat.is_skill() { Skills } else { Profile },
                stat.name(),
                Percent,
            )
        };
        let mut fields = match (self.rules, self.section.key) {
            (Rules::LudiGladiatorum, TROOPS) => {
                [&Vec::from_iter(Stat::all().map(stat)), FIGHTER, &OF_ARMIES].concat()
            }
            (Rules::LudiGladiatorum, WEAPONS) => ARENA_WEAPON.to_vec(),
            (_, TROOPS) => [TROOP, &OF_ARMIES].concat(),
            (_, WEAPONS) => WEAPON.to_vec(),
            (_, TRAITS) => RULE.to_vec(),
            (_, ARMOUR) => ARENA_ARMOUR.to_vec(),
            _ => Vec::new(),
        };
        if self.rules == Rules::SixBalazos {
            let is_played =
                |name| key(keys::TROOP, name).is_none_or(|it| it.is_played(Rulebook::Western));
            fields.retain(|field| is_played(field.key) && !OF_MELEE.contains(&field.key));
        }
        fields
    }

    /// What a form calls a key.
    pub fn label(self, name: &str) -> String {
        let rulebook = self.rulebook();
        let of_troops = key(keys::TROOP, name).map(|key| key.title(rulebook));
        of_troops
            .or_else(|| key(keys::WEAPON, name).map(|key| key.title(rulebook)))
            .or_else(|| key(keys::FIRE, name).map(|key| key.title(rulebook)))
            .or_else(|| stat_title(name))
            .unwrap_or_else(|| message(&format!("form-label-{name}"), &[]))
    }

    pub fn meaning(self, key: &str) -> String {
        let own = format!("form-{kind}-{key}", kind = self.tag());
        let id = if has_message(&own) {
            own
        } else {
            format!("form-any-{key}")
        };
        message(&id, &[("western", &(self.rules == Rules::SixBalazos))])
    }

    /// The heading of a new column: its label, unless a sheet would not be understood with that.
    pub fn heading(self, key: &'static str) -> String {
        let label = self.label(key);
        if self.section.column(&label) == Some(key) {
            label
        } else {
            key.to_owned()
        }
    }
}

fn key<'a, T>(keys: &'a [Key<T>], name: &str) -> Option<&'a Key<T>> {
    keys.iter().find(|key| key.name == name)
}

fn stat_title(name: &str) -> Option<String> {
    Stat::all()
        .find(|stat| stat.name() == name)
        .map(Stat::title)
}
