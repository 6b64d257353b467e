//! How numbers and names are written for people.

use serde::{Deserialize, Serialize};

use crate::stats::Estimate;
pub use crate::text::count;
use crate::text::{localised, say};

/// Stands for a figure that does not exist, such as a rate of no shots.
pub const MISSING: &str = "-";
/// A smaller difference is an error of arithmetic: no study has battles enough to measure it.
const NEGLIGIBLE: f64 = 1e-13;
/// These show one battle in the largest study.
const MOST_DECIMALS: usize = 9;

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
    /// The unit that gives a positive `amount` two significant figures or more: `160`, `0.40`.
    pub fn fitting(amount: f64) -> Self {
        Self::Decimal((1.0 - libm::log10(amount).floor()) as u8)
    }

    /// The unit that writes each of some costs in full, up to six decimals.
    pub fn exact(costs: impl IntoIterator<Item = f64>) -> Self {
        let decimals = |cost: f64| {
            cost.to_string()
                .split_once('.')
                .map_or(0, |(_, digits)| digits.len().min(6))
        };
        Self::Decimal(costs.into_iter().map(decimals).max().unwrap_or(0) as u8)
    }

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

    /// The value, and its interval unless it is exact. They get as many decimals as it takes to
    /// keep the two ends apart, and to keep them off 0 and 100% where that matters.
    pub fn show_parts(self, estimate: Estimate) -> (String, Option<String>) {
        let Estimate { value, low, high } = estimate;
        if (high - low).is_nan() || high - low < NEGLIGIBLE {
            return (self.show(value), None);
        }
        let edges_matter = self == Self::Percent || !estimate.contains(0.0);
        let is_enough = |&decimals: &usize| {
            let is_hidden = |&figure: &f64| self.hidden_edge(figure, decimals).is_some();
            self.show_to(low, decimals) != self.show_to(high, decimals)
                && !(edges_matter && [value, low, high].iter().any(is_hidden))
        };
        let decimals = (self.decimals()..MOST_DECIMALS)
            .find(is_enough)
            .unwrap_or(MOST_DECIMALS);
        let end = |value| {
            self.show_to(value, decimals)
                .trim_end_matches('%')
                .to_owned()
        };
        (
            self.show_to(value, decimals),
            Some(say!("report-range", low = end(low), high = end(high))),
        )
    }

    /// As [`Unit::show`], with a chosen number of decimals. What happened, however seldom, is
    /// `<0.1%` and not `0.0%`; what did not always happen is `>99.9%`.
    pub fn show_to(self, value: f64, decimals: usize) -> String {
        if value.is_nan() {
            return MISSING.to_owned();
        }
        let suffix = if self == Self::Percent { "%" } else { "" };
        let is_amount = value > 0.0 && !matches!(self, Self::Points | Self::Signed(_));
        if let Some(edge) = self.hidden_edge(value, decimals).filter(|_| is_amount) {
            let step = 10_f64.powi(-(decimals as i32));
            let (sign, bound) = if edge == 0.0 {
                ('<', step)
            } else {
                ('>', 100.0 - step)
            };
            return format!("{sign}{}{suffix}", fixed(bound, decimals));
        }
        let digits = fixed((value * self.scale()).abs(), decimals);
        let is_zero = digits.chars().all(|c| matches!(c, '0' | '.' | ','));
        let sign = match self {
            _ if is_zero => "",
            _ if value < 0.0 => "-",
            Self::Points | Self::Signed(_) => "+",
            _ => "",
        };
        format!("{sign}{digits}{suffix}")
    }

    /// 0, or a rate of 1, if `value` is short of it and yet would be rounded to it.
    fn hidden_edge(self, value: f64, decimals: usize) -> Option<f64> {
        let edge = if self == Self::Percent && (0.5..1.0).contains(&value) {
            1.0
        } else {
            0.0
        };
        let shown = |value: f64| rounded(value.abs() * self.scale(), decimals);
        ((value - edge).abs() > NEGLIGIBLE && shown(value) == shown(edge)).then_some(edge)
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
            Self::Decimal(decimals) | Self::Signed(decimals) => MOST_DECIMALS.min(decimals.into()),
        }
    }
}

/// `61.2%`.
pub fn percent(fraction: f64) -> String {
    Unit::Percent.show(fraction)
}

/// `160`, `7.5`, `0.40`.
pub fn amount(number: f64) -> String {
    Unit::fitting(number).show(number)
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

/// Halves go up, as in a spreadsheet, whichever way the arithmetic left their last bits.
fn rounded(magnitude: f64, decimals: usize) -> f64 {
    let scale = 10_f64.powi(decimals as i32);
    (magnitude * scale + 1e-7).round() / scale
}

fn fixed(magnitude: f64, decimals: usize) -> String {
    if magnitude.is_infinite() {
        return "∞".to_owned();
    }
    localised(&format!("{:.decimals$}", rounded(magnitude, decimals)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::wilson;

    #[test]
    fn units_round_and_sign() {
        assert_eq!(Unit::Percent.show(0.612345), "61.2%");
        assert_eq!(Unit::Points.show(0.031), "+3.1");
        assert_eq!(Unit::Points.show(-0.00001), "0.0");
        assert_eq!(Unit::Signed(2).show(-1234.5), "-1,234.50");
        assert_eq!(Unit::Whole.show(f64::NAN), MISSING);
    }

    #[test]
    fn a_rare_event_is_not_shown_as_impossible() {
        assert_eq!(percent(0.0), "0.0%");
        assert_eq!(percent(1e-6), "<0.1%");
        assert_eq!(percent(1.0 - 1e-6), ">99.9%");
    }

    #[test]
    fn what_happened_is_never_0_or_100_and_no_interval_is_empty() {
        for battles in [1, 7, 2_000, 200_000, 2_000_000, 10_000_000_000] {
            for wins in [0, 1, 5, battles / 2]
                .into_iter()
                .filter(|&wins| wins <= battles)
                .flat_map(|few| [few, battles - few])
            {
                let (value, ends) = Unit::Percent.show_parts(wilson(wins, battles));
                let ends = ends.unwrap();
                let (low, high) = ends.split_once(" to ").unwrap();
                let [value, low, high] = [value.trim_end_matches('%'), low, high]
                    .map(|text| text.parse::<f64>().unwrap());
                assert!(low < high, "{wins} of {battles}: {ends}");
                assert_eq!([value == 0.0, low == 0.0], [wins == 0; 2]);
                assert_eq!([value == 100.0, high == 100.0], [wins == battles; 2]);
            }
        }
        assert_eq!(Unit::Percent.show_to(0.996, 0), ">99%");
        assert_eq!(Unit::Decimal(2).show(0.001), "<0.01");
        let clear = Estimate::within(0.002, 0.0018);
        assert_eq!(Unit::Points.show_estimate(clear), "+0.20 (+0.02 to +0.38)");
    }

    #[test]
    fn one_rate_is_rounded_one_way_however_it_was_worked_out() {
        for wins in (1..2000).step_by(2).map(f64::from) {
            let tenths = (wins as u32).div_ceil(2).min(999);
            let lead = (2.0 * wins - 2000.0) / 2000.0;
            for rate in [
                wins / 2000.0,
                1.0 - (2000.0 - wins) / 2000.0,
                (1.0 + lead) / 2.0,
            ] {
                assert_eq!(
                    percent(rate).trim_start_matches('>'),
                    format!("{}.{}%", tenths / 10, tenths % 10)
                );
            }
        }
        assert_eq!([160.4, 7.5, 0.4].map(amount), ["160", "7.5", "0.40"]);
    }

    #[test]
    fn control_characters_are_neutralised() {
        assert_eq!(printable("a\u{1b}[2J\nb\u{202e}"), "a\u{fffd}[2J b\u{fffd}");
    }
}
