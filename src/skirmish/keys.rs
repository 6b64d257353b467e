//! The keys of troops and weapons. Files, sheets, `check`, `list`, replays, `value`, `tune` and
//! `price` all work from these tables. A key that is left out has the value in its struct's `Default`.

use super::amount::Amount;
use super::setup::Rulebook;
use super::traits::{labels, titles};
use super::troop::{Fire, Mount, Troop, Weapon};
use crate::text::{message, say};
use Kind::{Bonus, Count, Dice, Distance, Flag, Name, Names};

/// A key of a `T`.
pub struct Key<T> {
    pub name: &'static str,
    /// Its other names in files and headings: the books' Spanish, and the usual abbreviations.
    pub aliases: &'static [&'static str],
    pub kind: Kind<T>,
    /// Its heading in JSON and CSV. People are shown [`Key::title`].
    pub column: &'static str,
    pub in_western: InWestern,
    /// Whether it could make a difference to this item, and so is worth trying.
    pub matters: fn(&T) -> bool,
    /// Its value for people, if that is made of names.
    shown: Option<fn(&T) -> String>,
}

/// The first four are read, shown and varied with no further code. The others give only what is
/// shown, and `input/skirmish/troop.rs` reads each.
pub enum Kind<T> {
    /// Added to a die.
    Bonus(Field<T, i8>),
    /// From 1 up to this limit.
    Count(Field<T, u8>, u8),
    Flag(Field<T, bool>),
    /// A count that may be rolled for.
    Dice(Field<T, Amount>),
    Distance(fn(&T) -> String),
    Name(fn(&T) -> Option<&'static str>),
    Names(fn(&T) -> Vec<&str>),
}

/// What becomes of a key in 6 Balazos.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InWestern {
    Played,
    Ignored,
    Refused,
}

/// Where a `T` keeps a value.
pub struct Field<T, V> {
    pub get: fn(&T) -> V,
    pub set: fn(&mut T, V),
}

macro_rules! field {
    ($($path:ident).+) => {
        Field { get: |item| item.$($path).+, set: |item, value| item.$($path).+ = value }
    };
}

const MELEE: &[&str] = &["cuerpo a cuerpo", "combate", "carga"];
#[rustfmt::skip]
const TRAITS: &[&str] = &["special rules", "abilities", "rasgos", "reglas", "reglas especiales", "habilidades"];

#[rustfmt::skip]
pub static TROOP: &[Key<Troop>] = &[
    key::<Troop>("movement", Bonus(field!(attributes.movement)), &["move", "mov", "movimiento", "piernas"]),
    key::<Troop>("shooting", Bonus(field!(attributes.shooting)), &["shoot", "disparo", "gatillo"]),
    key::<Troop>("save", Bonus(field!(attributes.save)), &["salvación", "oraciones"]),
    key::<Troop>("melee", Bonus(field!(melee)), MELEE).in_western(InWestern::Ignored),
    key::<Troop>("lives", Count(field!(lives), 100), &["vidas"]),
    key::<Troop>("weapons", Names(weapon_names), &["weapon", "armas", "arma", "armamento"]).shown(weapon_titles),
    key::<Troop>("mount", Name(|troop| troop.mount.map(Mount::name)), &["montura"]).shown(|troop| troop.mount.map(Mount::title).unwrap_or_default()),
    key::<Troop>("hero", Flag(field!(hero)), &["héroe"]).in_western(InWestern::Refused),
    key::<Troop>("psyker", Flag(field!(psyker)), &["psíquico", "poderes psíquicos"]).in_western(InWestern::Refused),
    Key {
        matters: |troop| troop.weapons.iter().filter_map(|weapon| weapon.fire).count() > 1,
        ..key::<Troop>("fires_all", Flag(field!(fires_all)), &["dispara todo", "todas las armas"])
    },
    // A troop keeps the other's attributes, and not its name.
    key::<Troop>("heavy_version", Name(|_| None), &["versión pesada"]),
    key::<Troop>("traits", Names(|troop| labels(&troop.traits)), TRAITS).shown(|troop| titles(&troop.traits).join(" + ")),
    key::<Troop>("tags", Names(|troop| troop.tags.iter().map(String::as_str).collect()), &["keywords", "etiquetas", "palabras clave"]),
];

#[rustfmt::skip]
pub static WEAPON: &[Key<Weapon>] = &[
    key::<Weapon>("ranged", Flag(RANGED), &["a distancia"]).shown(|_| String::new()),
    key::<Weapon>("melee", Bonus(field!(melee)), MELEE).in_western(InWestern::Ignored),
    key::<Weapon>("heavy", Flag(field!(heavy)), &["pesada"]),
    key::<Weapon>("traits", Names(|weapon| labels(&weapon.traits)), TRAITS).shown(|weapon| titles(&weapon.traits).join(" + ")),
];

/// The further keys of a weapon that shoots.
#[rustfmt::skip]
pub static FIRE: &[Key<Fire>] = &[
    key::<Fire>("max_range", Distance(max_range), &["range", "alcance", "alcance máximo"]).column("range"),
    key::<Fire>("range_step", Distance(range_step), &["-1 per", "-1 por", "-1 por cada", "tramo"]).column("-1 per"),
    key::<Fire>("blast", Distance(blast), &["explosión", "área", "radio"]),
    key::<Fire>("shots", Dice(field!(shots)), &["disparos"]),
    key::<Fire>("fixed", Flag(field!(fixed)), &["fija"]),
    key::<Fire>("aims", Flag(field!(aims)), &["apunta"]),
    key::<Fire>("reloads", Flag(field!(reloads)), &["recarga"]),
    key::<Fire>("ignores_cover", Flag(field!(ignores_cover)), &["ignora cobertura", "ignora la cobertura"]),
    key::<Fire>("blast_out_of_sight", Flag(field!(blast_out_of_sight)), &["sin visión"]),
];

const RANGED: Field<Weapon, bool> = Field {
    get: |weapon| weapon.fire.is_some(),
    set: |weapon, ranged| weapon.fire = ranged.then(Fire::default),
};

fn weapon_names(troop: &Troop) -> Vec<&str> {
    troop.weapons.iter().map(|weapon| &*weapon.name).collect()
}

fn weapon_titles(troop: &Troop) -> String {
    Vec::from_iter(troop.weapons.iter().map(Weapon::title)).join(" + ")
}

fn max_range(fire: &Fire) -> String {
    match fire.max_range {
        Some(inches) => say!("rules-range-under", inches),
        None => say!("rules-range-any"),
    }
}

fn range_step(fire: &Fire) -> String {
    format!("{}\"", fire.range_step)
}

fn blast(fire: &Fire) -> String {
    match fire.blast {
        0 => say!("rules-no-blast"),
        inches => format!("{inches}\""),
    }
}

const fn key<T>(name: &'static str, kind: Kind<T>, aliases: &'static [&'static str]) -> Key<T> {
    Key {
        name,
        aliases,
        kind,
        column: name,
        in_western: InWestern::Played,
        matters: |_| true,
        shown: None,
    }
}

impl<T: Default> Key<T> {
    const fn column(self, column: &'static str) -> Self {
        Self { column, ..self }
    }

    const fn shown(self, shown: fn(&T) -> String) -> Self {
        Self {
            shown: Some(shown),
            ..self
        }
    }

    const fn in_western(self, in_western: InWestern) -> Self {
        Self { in_western, ..self }
    }

    /// What a heading or a form calls it, in the book's own term.
    pub fn title(&self, rulebook: Rulebook) -> String {
        let western = rulebook == Rulebook::Western;
        message(
            &format!("rules-key-{}", self.name),
            &[("western", &western)],
        )
    }

    /// What is said of whoever has this flag, at the value that is not its default.
    pub fn word(&self) -> String {
        message(&format!("rules-flag-{}", self.name), &[])
    }

    pub fn is_played(&self, rulebook: Rulebook) -> bool {
        rulebook == Rulebook::FarFuture || self.in_western == InWestern::Played
    }

    /// Its value, if that is a number or a flag.
    pub fn level(&self, item: &T) -> Option<i32> {
        match &self.kind {
            Bonus(field) => Some((field.get)(item).into()),
            Count(field, _) => Some((field.get)(item).into()),
            Flag(field) => Some((field.get)(item).into()),
            Dice(_) | Distance(_) | Name(_) | Names(_) => None,
        }
    }

    /// Its value in words. A count or a flag has none while it is at its default.
    pub fn show(&self, item: &T) -> String {
        if let Some(shown) = self.shown {
            return shown(item);
        }
        let counted =
            |count: String| message(&format!("rules-count-{}", self.name), &[("count", &count)]);
        match &self.kind {
            Count(..) | Flag(_) if self.level(item) == self.level(&T::default()) => String::new(),
            Bonus(field) => format!("{:+}", (field.get)(item)),
            Count(field, _) => counted((field.get)(item).to_string()),
            Dice(field) if (field.get)(item) == Amount::ONE => String::new(),
            Dice(field) => counted((field.get)(item).to_string()),
            Flag(_) => self.word(),
            Distance(show) => show(item),
            Name(name) => name(item).unwrap_or_default().to_owned(),
            Names(names) => names(item).join(" + "),
        }
    }
}
