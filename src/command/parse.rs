//! The values of flags: whole numbers and percentages.

use std::ops::RangeInclusive;

use crate::input::parse_count;
use crate::study::sampling::MOST_BATTLES;
use crate::text::{alternatives, say};

/// Finer than this takes more than [`MOST_BATTLES`].
const FINEST_PRECISION: f64 = 0.000_01;
const MOST_THREADS: u16 = 1024;

/// `1000000`, `1,000,000`, `1e6`, `1M` or `250k`.
pub fn battles(text: &str) -> Result<u64, String> {
    match whole_number(text)? {
        battles @ 1..=MOST_BATTLES => Ok(battles),
        _ => Err(say!("usage-battles", most = MOST_BATTLES)),
    }
}

/// A battle's number within a run.
pub fn battle_index(text: &str) -> Result<u64, String> {
    match whole_number(text)? {
        index if index >= MOST_BATTLES => Err(say!("usage-battles", most = MOST_BATTLES)),
        index => Ok(index),
    }
}

fn whole_number(text: &str) -> Result<u64, String> {
    parse_count(text).ok_or_else(|| say!("usage-count"))
}

pub fn side(text: &str) -> Result<u8, String> {
    let number = text.parse().ok().filter(|number| (1..=2).contains(number));
    number.ok_or_else(|| say!("usage-choose", values = alternatives(&["1", "2"])))
}

pub fn threads(text: &str) -> Result<u16, String> {
    let number = text
        .parse()
        .ok()
        .filter(|number| (1..=MOST_THREADS).contains(number));
    number.ok_or_else(|| say!("usage-between", low = 1, high = MOST_THREADS))
}

/// With a decimal point or a decimal comma.
pub fn decimal(text: &str) -> Option<f64> {
    let number: f64 = text.trim().replace(',', ".").parse().ok()?;
    number.is_finite().then_some(number)
}

/// `65%`, `65` or `0.65`, as a fraction.
pub fn rate(text: &str) -> Result<f64, String> {
    rates([text]).map(|[rate]| rate)
}

/// `45%..55%`. Either end may be left out.
pub fn rate_range(text: &str) -> Result<RangeInclusive<f64>, String> {
    let (low, high) = text
        .split_once("..")
        .filter(|_| !text.contains("...") && text.trim() != "..")
        .ok_or_else(|| say!("usage-range"))?;
    let [low, high] = match (low.trim(), high.trim_start_matches('=').trim()) {
        ("", high) => [0.0, rate(high)?],
        (low, "") => [rate(low)?, 1.0],
        (low, high) => rates([low, high])?,
    };
    if low > high {
        return Err(say!("usage-empty-range"));
    }
    Ok(low..=high)
}

/// Rates that are written together are all percentages if any one plainly is.
fn rates<const N: usize>(texts: [&str; N]) -> Result<[f64; N], String> {
    let mut numbers = [0.0; N];
    let mut in_percent = false;
    for (number, text) in numbers.iter_mut().zip(texts) {
        let digits = text.trim().strip_suffix('%');
        *number = decimal(digits.unwrap_or(text))
            .filter(|number| (0.0..=100.0).contains(number))
            .ok_or_else(|| say!("usage-percentage"))?;
        in_percent |= digits.is_some() || *number > 1.0;
    }
    Ok(numbers.map(|number| if in_percent { number / 100.0 } else { number }))
}

/// `0.1%` or `0.001`, as a fraction.
pub fn margin(text: &str) -> Result<f64, String> {
    // A bare 0.1 is more likely a forgotten sign than a wish for ten points either way.
    if !text.contains('%') && decimal(text).is_some_and(|number| number >= 0.1) {
        return Err(say!("usage-percent-sign", number = text.trim()));
    }
    rate(text)
}

pub fn precision(text: &str) -> Result<f64, String> {
    usable_precision(margin(text)?)
}

pub fn usable_precision(margin: f64) -> Result<f64, String> {
    let usable = (FINEST_PRECISION..=0.25).contains(&margin);
    usable
        .then_some(margin)
        .ok_or_else(|| say!("usage-precision"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn battles_are_read_as_people_write_them() {
        for text in ["1000000", "1e6", "1M", "1000k", "1,000,000", "1.000.000"] {
            assert_eq!(battles(text), Ok(1_000_000), "{text}");
        }
        assert_eq!(battles("1.1M"), Ok(1_100_000));
        assert_eq!(battles("250_000"), Ok(250_000));
        for text in ["", "0", "-5", "1.5", "k", "inf", "NaN", "1e30", "0.500"] {
            assert!(battles(text).is_err(), "{text}");
        }
    }

    #[test]
    fn rates_are_percentages_or_fractions() {
        for text in ["65%", "65", "0.65", "65,0 %"] {
            assert_eq!(rate(text), Ok(0.65), "{text}");
        }
        assert_eq!(rate_range("0.5..55%"), Ok(0.005..=0.55));
        assert_eq!(rate_range("60%.."), Ok(0.6..=1.0));
        for text in ["55%..45%", "50%", "..", "1...5", "0..101%"] {
            assert!(rate_range(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_doubtful_precision_is_refused() {
        assert_eq!(precision("0.1%"), Ok(0.001));
        assert_eq!(precision("0.001"), Ok(0.001));
        assert_eq!(precision("0.001%"), Ok(FINEST_PRECISION));
        for text in ["0.1", "0%", "1", "60%", "-1%"] {
            assert!(precision(text).is_err(), "{text}");
        }
    }
}
