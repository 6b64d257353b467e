//! The arena's small vocabularies, in English and in the book's Spanish.

use crate::arena::{
    Aim, Approach, ArmourKind, Damage, Effect, Flank, Hex, MAX_RADIUS, Named, Part, Stat, Style,
};
use crate::error::Result;
use crate::input::names::fold;
use crate::input::schema::arena::FIGHTERS;
use crate::input::value::{Fields, Node};
use crate::text::say;

pub const STYLES: &[(&str, Style)] = &[
    ("agresivo", Style::Aggressive),
    ("equilibrado", Style::Balanced),
    ("defensivo", Style::Defensive),
    ("agresiva", Style::Aggressive),
    ("equilibrada", Style::Balanced),
    ("defensiva", Style::Defensive),
    ("adaptable", Style::Adaptive),
];

pub const APPROACHES: &[(&str, Approach)] =
    &[("cauto", Approach::Wary), ("directo", Approach::Rush)];

pub const AIMS: &[(&str, Aim)] = &[
    ("adaptable", Aim::Adaptive),
    ("nunca", Aim::Never),
    ("siempre", Aim::Always),
];

pub const EFFECTS: &[(&str, Effect)] = &[
    ("1", Effect::Impale),
    ("2", Effect::Push),
    ("3", Effect::Hold),
    ("4", Effect::Strangle),
    ("5", Effect::KnockDown),
    ("empalar", Effect::Impale),
    ("empujar", Effect::Push),
    ("presa", Effect::Hold),
    ("estrangular", Effect::Strangle),
    ("derribo", Effect::KnockDown),
];

pub const PARTS: &[(&str, Part)] = &[
    ("cabeza", Part::Head),
    ("cara", Part::Face),
    ("cuello", Part::Neck),
    ("brazo", Part::UpperArm),
    ("antebrazo", Part::Forearm),
    ("mano", Part::Hand),
    ("pecho", Part::Chest),
    ("ejem", Part::Groin),
    ("muslo", Part::Thigh),
    ("pierna", Part::Shin),
    ("pie", Part::Foot),
];

pub const KINDS: &[(&str, ArmourKind)] = &[
    ("casco", ArmourKind::Helmet),
    ("extremidad", ArmourKind::Limb),
    ("cuerpo", ArmourKind::Body),
];

/// A value by its own name, or by one of the `others`.
pub fn named<T: Named>(node: &Node, others: &[(&str, T)]) -> Result<T> {
    let own: Vec<_> = T::all().map(|value| (value.name(), value)).collect();
    node.choice(others).or_else(|_| node.choice(&own))
}

/// Reads each word of a list, if the key is there.
pub fn each<T>(fields: &Fields, key: &str, read: impl Fn(&Node) -> Result<T>) -> Result<Vec<T>> {
    let Some(node) = fields.some(key).filter(|node| !is_dash(node)) else {
        return Ok(Vec::new());
    };
    node.words()?
        .into_iter()
        .map(|word| read(&node.holding(word)))
        .collect()
}

/// The book's mark for "none".
pub fn is_dash(node: &Node) -> bool {
    node.text()
        .is_ok_and(|text| matches!(text.as_str(), "-" | "–" | "—"))
}

pub fn stat(node: &Node) -> Result<Stat> {
    let key = FIGHTERS.column(&node.text()?);
    named(
        &key.map_or_else(|| node.clone(), |key| node.holding(key)),
        &[],
    )
}

/// Splits `left-manica` or `manica izquierda` into the flank and the piece.
pub fn flank(phrase: &str) -> Option<(Flank, String)> {
    let folded = fold(phrase);
    let spellings = [
        (Flank::Right, ["derecho", "derecha"]),
        (Flank::Left, ["izquierdo", "izquierda"]),
    ];
    spellings.into_iter().find_map(|(flank, spanish)| {
        let before = folded
            .split_once('-')
            .filter(|(word, _)| *word == flank.name());
        let after = folded
            .rsplit_once('-')
            .filter(|(_, word)| spanish.contains(word));
        let rest = before.map(|split| split.1).or(after.map(|split| split.0))?;
        Some((flank, rest.to_owned()))
    })
}

/// Such as `D10`, `D6+2` or `2D6`.
pub fn damage(node: &Node) -> Result<Damage> {
    let text = node
        .text()?
        .to_lowercase()
        .replace(' ', "")
        .replace(['\u{2212}', '\u{2013}'], "-");
    let parse = || {
        let (dice, rest) = text.split_once('d')?;
        let (faces, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        let damage = Damage {
            dice: if dice.is_empty() {
                1
            } else {
                dice.parse().ok()?
            },
            faces: faces.parse().ok()?,
            bonus: if bonus.is_empty() {
                0
            } else {
                bonus.parse().ok()?
            },
        };
        let sane = (1..=Damage::MAX_DICE).contains(&damage.dice)
            && (1..=100).contains(&damage.faces)
            && (-100..=100).contains(&damage.bonus);
        sane.then_some(damage)
    };
    parse().ok_or_else(|| node.expected(say!("input-wanted-damage", limit = Damage::MAX_DICE)))
}

/// `[q, r]`, within the wall.
pub fn hex(node: &Node, radius: i16) -> Result<Hex> {
    let Ok([q, r]) = node.list() else {
        return Err(node.expected(say!("input-wanted-hex")));
    };
    let hex = Hex::new(
        q.int(-MAX_RADIUS..=MAX_RADIUS)?,
        r.int(-MAX_RADIUS..=MAX_RADIUS)?,
    );
    if hex.distance(Hex::CENTRE) > radius {
        let error = node.error(say!("input-hex-outside", hex = hex.to_string(), radius));
        return Err(error.help(say!("input-hex-outside-help", radius)));
    }
    Ok(hex)
}
