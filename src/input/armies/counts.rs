//! How many of a troop or of an option an army may have, as army books write it.

use std::fmt;

use crate::input::names::fold;
use crate::input::read::POINTS;
use crate::skirmish::MAX_FIGURES;
use crate::text::say;

/// Phrases that mean the same as the word before them, folded. The longer come first.
#[rustfmt::skip]
const SYNONYMS: [(&str, &[&str]); 14] = [
    ("", &["per-army", "in-an-army", "in-the-army", "per-list", "por-ejercito", "por-lista", "models", "model", "figures", "figure", "miniaturas", "miniatura", "figuras", "figura"]),
    ("all", &["all-or-none", "all-or-nothing", "whole-squad", "whole-unit", "entire-squad", "entire-unit", "todos-o-ninguno", "todas-o-ninguna", "toda-la-escuadra", "toda-la-unidad", "todos", "todas"]),
    ("max-1", &["unique", "unico", "unica"]),
    ("max", &["up-to", "at-most", "no-more-than", "maximum", "limit", "only", "como-maximo", "maximo", "hasta", "limite", "solo"]),
    ("min", &["at-least", "or-more", "minimum", "al-menos", "como-minimo", "o-mas", "minimo"]),
    ("per", &["for-every", "for-each", "in-every", "every", "in", "por-cada", "de-cada", "cada", "por"]),
    ("exactly", &["exactamente"]),
    ("to", &["a"]),
    ("1", &["one", "uno", "una", "un"]),
    ("2", &["two", "dos"]),
    ("3", &["three", "tres"]),
    ("4", &["four", "cuatro"]),
    ("5", &["five", "cinco"]),
    ("10", &["ten", "diez"]),
];

/// So many for every so many, such as 1 per 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratio {
    pub so_many: usize,
    /// At least 1.
    pub per: usize,
}

impl Ratio {
    pub fn one_per(per: usize) -> Self {
        Self { so_many: 1, per }
    }

    pub fn allowed_by(self, figures: usize) -> usize {
        figures / self.per * self.so_many
    }

    /// The fewest figures that allow `wanted`.
    pub fn needed_for(self, wanted: usize) -> usize {
        wanted.div_ceil(self.so_many) * self.per
    }
}

/// How many of a troop an army of its faction has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub min: usize,
    pub max: Option<usize>,
    /// The most, by the army's other figures.
    pub per: Option<Ratio>,
    /// The troop or tag of those figures. Without it, they all count.
    pub per_of: Option<String>,
    /// An army has none, or at least so many.
    pub squad: usize,
}

/// How many of a troop's figures may take an option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OptionLimit {
    pub max: Option<usize>,
    /// The most, by the figures of the troop.
    pub per: Option<Ratio>,
    /// All of the troop take it, or none.
    pub all: bool,
}

impl OptionLimit {
    /// The most of it among so many `figures` of its troop.
    pub fn most(self, figures: usize) -> Option<usize> {
        let by_ratio = self.per.map(|ratio| ratio.allowed_by(figures));
        self.max.into_iter().chain(by_ratio).min()
    }
}

/// One limit in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clause {
    /// What it means depends on where it stands.
    Number(usize),
    Least(usize),
    Most(usize),
    Between(usize, usize),
    /// With the folded name of what is counted, if it has one.
    Per(Ratio, Option<String>),
    All,
}

impl Clause {
    /// `3`, `0-3`, `1+`, `max 2`, `1 per 10 boys`, `1 de cada 10` or `todos`.
    pub fn parse(text: &str) -> Option<Self> {
        if text.trim_start().starts_with(['-', '–', '−']) {
            return None;
        }
        let spaced = text
            .replace('+', " min ")
            .replace('/', " per ")
            .replace([':', '='], " ")
            .replace(". ", " ");
        let folded = fold(spaced.trim_end_matches('.'));
        let written = Vec::from_iter(folded.split('-'));
        let plain = in_plain_words(&folded);
        let words = Vec::from_iter(plain.split('-').filter(|word| !word.is_empty()));
        let number = |word: &str| word.parse().ok().filter(|number| *number <= MAX_FIGURES);
        Some(match words[..] {
            ["all"] => Self::All,
            [only] => Self::Number(number(only)?),
            ["max", most] | [most, "max"] => Self::Most(number(most)?),
            ["min", least] | [least, "min"] => Self::Least(number(least)?),
            ["exactly", both] => Self::Between(number(both)?, number(both)?),
            [least, most] | [least, "to", most] => Self::Between(number(least)?, number(most)?),
            ["max" | "0", so_many, "per", ref rest @ ..] | [so_many, "per", ref rest @ ..] => {
                let (per, name) = match rest {
                    [first, name @ ..] if first.parse::<usize>().is_ok() => (number(first)?, name),
                    [] => return None,
                    name => (1, name),
                };
                let so_many = number(so_many)?;
                // A name is taken as it was written, since its words may be among the synonyms.
                let name = written.get(written.len().checked_sub(name.len())?..)?;
                let name = (!name.is_empty()).then(|| name.join("-"));
                let is_of_figures = name.as_deref().is_none_or(|name| !POINTS.contains(&name));
                (so_many > 0 && per > 0 && is_of_figures)
                    .then_some(Self::Per(Ratio { so_many, per }, name))?
            }
            _ => return None,
        })
    }
}

/// Whether the text has a word of a limit and a number, though it may not be one that can be read.
pub fn sounds_like_limit(text: &str) -> bool {
    let folded = fold(&text.replace('.', " "));
    let is_word =
        |word: &str| ["max", "maximum", "maximo", "hasta", "per", "por", "cada"].contains(&word);
    folded.contains(char::is_numeric) && folded.split('-').take(3).any(is_word)
}

fn in_plain_words(folded: &str) -> String {
    let mut text = format!("-{folded}-");
    for (plain, synonyms) in SYNONYMS {
        for synonym in synonyms {
            text = text.replace(&format!("-{synonym}-"), &format!("-{plain}-"));
        }
    }
    text
}

/// `exactly 1`, `0 to 3` or `2 or more`; nothing if any number will do.
pub fn range_in_words(min: usize, max: Option<usize>) -> Option<String> {
    match (min, max) {
        (0, None) => None,
        (min, None) => Some(say!("input-or-more", min = min.to_string())),
        (min, Some(max)) if min == max => Some(say!("input-exactly", min = min.to_string())),
        (min, Some(max)) => Some(say!(
            "input-between",
            min = min.to_string(),
            max = max.to_string()
        )),
    }
}

impl Ratio {
    /// As TOML has it, in any language.
    pub fn written(self) -> String {
        format!("{} per {}", self.so_many, self.per)
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(
            "input-ratio",
            so_many = self.so_many.to_string(),
            per = self.per.to_string()
        ))
    }
}

impl Count {
    /// Such as `1 per 10 Boy`.
    pub fn ratio_in_words(&self) -> Option<String> {
        let ratio = self.per?.to_string();
        Some(match &self.per_of {
            Some(counted) => format!("{ratio} {counted}"),
            None => say!("input-ratio-of-figures", ratio),
        })
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squad = (self.squad > 1).then(|| say!("input-squad", least = self.squad.to_string()));
        let parts = [
            range_in_words(self.min, self.max),
            self.ratio_in_words(),
            squad,
        ];
        f.write_str(&Vec::from_iter(parts.into_iter().flatten()).join(", "))
    }
}

/// As a sheet reads it.
impl fmt::Display for OptionLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.max
                .map(|max| say!("input-at-most", max = max.to_string())),
            self.per.map(|ratio| ratio.to_string()),
            self.all.then(|| say!("input-all-or-none")),
        ];
        f.write_str(&Vec::from_iter(parts.into_iter().flatten()).join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::Clause::*;
    use super::*;

    #[test]
    fn limits_are_read_as_people_write_them() {
        let of = |name: &str| Some(name.to_owned());
        let cases: [(Clause, &[&str]); 9] = [
            (Number(2), &["2", "2 per army", "dos por ejército"]),
            (
                Most(2),
                &["max 2", "Máx. 2", "2 max.", "up to 2", "hasta 2"],
            ),
            (Most(1), &["Unique", "único", "only one", "max: 1"]),
            (Least(1), &["1+", "1 or more", "al menos 1", "mín 1"]),
            (Between(0, 3), &["0-3", "0 – 3", "0 to 3", "0 a 3"]),
            (All, &["all", "Todos", "all or none", "toda la escuadra"]),
            (
                Per(Ratio::one_per(10), None),
                &[
                    "1 per 10",
                    "1/10",
                    "1 de cada 10",
                    "one in ten",
                    "0-1 per 10 models",
                ],
            ),
            (
                Per(Ratio::one_per(5), of("man-in-black")),
                &["1 per 5 Man in Black", "uno por cada 5 man in black"],
            ),
            (
                Per(Ratio { so_many: 2, per: 1 }, of("boss")),
                &["2 per Boss"],
            ),
        ];
        for (clause, spellings) in cases {
            for text in spellings {
                assert_eq!(Clause::parse(text).as_ref(), Some(&clause), "{text}");
            }
        }
        for text in [
            "",
            "some",
            "-1",
            "1.5",
            "1 per 0",
            "0 per 5",
            "1 per",
            "1 per 500 pts",
            "5000",
        ] {
            assert_eq!(Clause::parse(text), None, "{text}");
        }
    }
}
