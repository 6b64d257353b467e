//! How numbers and names are written for people.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::stats::Estimate;

/// Stands for a figure that does not exist, such as a rate of no shots.
pub const MISSING: &str = "-";

/// What a number measures, and so how it is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    /// A fraction: `61.2%`.
    Percent,
    /// A difference of two fractions, in percentage points: `+3.1`.
    Points,
    /// `1,250`.
    #[default]
    Whole,
    /// With so many decimals: `9.31`.
    Decimal(u8),
    /// The same, with its sign: `+1.4`.
    Signed(u8),
}

impl Unit {
    pub fn show(self, value: f64) -> String {
        self.show_to(value, self.decimals())
    }

    /// `61.2% (61.1 to 61.3)`, or the value alone if it is exact.
    pub fn show_estimate(self, estimate: Estimate) -> String {
        match self.show_parts(estimate) {
            (value, Some(interval)) => format!("{value} ({interval})"),
            (value, None) => value,
        }
    }

    /// The value, and its interval unless it is exact.
    pub fn show_parts(self, estimate: Estimate) -> (String, Option<String>) {
        let Estimate { value, low, high } = estimate;
        if low.partial_cmp(&high) != Some(Ordering::Less) {
            return (self.show(value), None);
        }
        // A rate that is known very closely, or is very rare, gets the decimals to show it.
        let (usual, is_rate) = (self.decimals(), self.scale() > 1.0);
        let is_certain = value == 0.0 || value == 1.0;
        let spare = if is_rate && !is_certain { 3 } else { 0 };
        let distinct =
            |&decimals: &usize| self.show_to(low, decimals) != self.show_to(high, decimals);
        let decimals = (usual..usual + spare)
            .find(distinct)
            .unwrap_or(usual + spare);
        let end = |value| {
            self.show_to(value, decimals)
                .trim_end_matches('%')
                .to_owned()
        };
        (
            self.show_to(value, decimals),
            Some(format!("{} to {}", end(low), end(high))),
        )
    }

    /// As [`Unit::show`], with a chosen number of decimals.
    pub fn show_to(self, value: f64, decimals: usize) -> String {
        if value.is_nan() {
            return MISSING.to_owned();
        }
        let digits = fixed((value * self.scale()).abs(), decimals);
        let is_zero = digits.chars().all(|c| c == '0' || c == '.');
        let sign = match self {
            _ if is_zero => "",
            _ if value < 0.0 => "-",
            Self::Points | Self::Signed(_) => "+",
            _ => "",
        };
        let suffix = if self == Self::Percent { "%" } else { "" };
        format!("{sign}{digits}{suffix}")
    }

    /// The unit of a difference between two values.
    pub fn of_change(self) -> Self {
        match self {
            Self::Percent | Self::Points => Self::Points,
            _ => Self::Signed(self.decimals() as u8),
        }
    }

    /// What a value is multiplied by to be shown.
    pub fn scale(self) -> f64 {
        match self {
            Self::Percent | Self::Points => 100.0,
            _ => 1.0,
        }
    }

    fn decimals(self) -> usize {
        match self {
            Self::Percent | Self::Points => 1,
            Self::Whole => 0,
            Self::Decimal(decimals) | Self::Signed(decimals) => decimals.min(9).into(),
        }
    }
}

/// `61.2%`. What is rare but happened is never shown as 0% or 100%.
pub fn percent(fraction: f64) -> String {
    match fraction {
        _ if 0.0 < fraction && fraction < 0.0005 => "<0.1%".to_owned(),
        _ if (0.9995..1.0).contains(&fraction) => ">99.9%".to_owned(),
        _ => Unit::Percent.show(fraction),
    }
}

/// `1,000,000`.
pub fn count(number: u64) -> String {
    group(&number.to_string())
}

/// `1 turn`, `1,200 turns`.
pub fn counted(number: u64, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", count(number))
}

/// `a, b and c`.
pub fn list<S: AsRef<str>>(items: &[S]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// One line of text that cannot steer a terminal or reverse what follows it.
pub fn printable(text: &str) -> String {
    let harmless = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        c if is_hazard(c) => '\u{fffd}',
        c => c,
    };
    text.chars().map(harmless).collect()
}

/// Control characters, overrides of the writing direction, and what XML forbids.
pub fn is_hazard(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// As [`printable`], for text of several lines.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// Breaks text at spaces into lines that `fit`. A word too long for any line gets one to itself.
pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

fn fixed(magnitude: f64, decimals: usize) -> String {
    if magnitude.is_infinite() {
        return "∞".to_owned();
    }
    let digits = format!("{magnitude:.decimals$}");
    match digits.split_once('.') {
        Some((whole, fraction)) => format!("{}.{fraction}", group(whole)),
        None => group(&digits),
    }
}

fn group(digits: &str) -> String {
    let mut grouped = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_round_and_sign() {
        assert_eq!(Unit::Percent.show(0.612345), "61.2%");
        assert_eq!(Unit::Points.show(0.031), "+3.1");
        assert_eq!(Unit::Points.show(-0.00001), "0.0");
        assert_eq!(Unit::Signed(2).show(-1234.5), "-1,234.50");
        assert_eq!(Unit::Whole.show(f64::NAN), MISSING);
        assert_eq!(counted(1_000_000, "battle"), "1,000,000 battles");
    }

    #[test]
    fn a_rare_event_is_not_shown_as_impossible() {
        assert_eq!(percent(0.0), "0.0%");
        assert_eq!(percent(1e-6), "<0.1%");
        assert_eq!(percent(1.0 - 1e-6), ">99.9%");
    }

    #[test]
    fn control_characters_are_neutralised() {
        assert_eq!(printable("a\u{1b}[2J\nb\u{202e}"), "a\u{fffd}[2J b\u{fffd}");
    }
}
