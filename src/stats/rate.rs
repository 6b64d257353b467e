//! Rates and their differences. All are score intervals, which stay honest at 0% and 100%.

use super::{Estimate, Z95};

/// A rate with Wilson's interval. With no trials it is 0, and could be anything.
pub fn wilson(successes: u64, trials: u64) -> Estimate {
    let (k, n, z2) = (successes as f64, trials as f64, Z95 * Z95);
    let value = k / n.max(1.0);
    let centre = (k + z2 / 2.0) / (n + z2);
    let margin = Z95 * (k * (1.0 - value) + z2 / 4.0).sqrt() / (n + z2);
    Estimate {
        value,
        low: if successes == 0 { 0.0 } else { centre - margin },
        high: if successes == trials {
            1.0
        } else {
            centre + margin
        },
    }
}

/// `a - b` for estimates from separate battles. On two Wilson intervals this is Newcombe's.
pub fn independent_difference(a: Estimate, b: Estimate) -> Estimate {
    let both = |x: f64, y: f64| (x * x + y * y).sqrt();
    let value = a.value - b.value;
    Estimate {
        value,
        low: value - both(a.value - a.low, b.high - b.value),
        high: value + both(a.high - a.value, b.value - b.low),
    }
}

/// `(gained - lost) / trials` with Tango's interval, where no trial is both gained and lost.
///
/// This is the change in a rate on paired battles, from the battles whose result changed. It is
/// also one side's lead over the other, from the wins of each.
pub fn paired_difference(gained: u64, lost: u64, trials: u64) -> Estimate {
    let (gained, lost, n) = (gained as f64, lost as f64, trials as f64);
    Estimate {
        value: (gained - lost) / n.max(1.0),
        low: 0.0 - tango_high(lost, gained, n),
        high: tango_high(gained, lost, n),
    }
}

/// The largest difference that the score test does not reject, by bisection.
fn tango_high(gained: f64, lost: f64, n: f64) -> f64 {
    let rejects = |difference: f64| {
        // The likeliest rate of losses, given this difference, is the root of a quadratic.
        let b = (2.0 * n - gained + lost) * difference - gained - lost;
        let spread = difference * (1.0 - difference);
        let losses = ((b * b + 8.0 * n * lost * spread).max(0.0).sqrt() - b) / (4.0 * n);
        let variance = n * (2.0 * losses + spread);
        n * difference - (gained - lost) > Z95 * variance.max(0.0).sqrt()
    };
    let (mut kept, mut rejected) = ((gained - lost) / n.max(1.0), 1.0);
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = f64::midpoint(kept, rejected);
        if rejects(middle) {
            rejected = middle;
        } else {
            kept = middle;
        }
    }
    rejected
}
