//! From fitted costs to ones that a player can add up.

use crate::input::tidy_sum;
use crate::stats::Estimate;
use crate::stats::balance::{Costs, Kit};
use crate::study::field::armies::{Limits, PriceList};

/// A cost within this share of a step from a round one is rounded to that, and no other way.
const NEAR_STEP: f64 = 0.2;
const MOST_PASSES: usize = 4;
/// An option that adds less than this share to its troop adds nothing.
const NOTHING: f64 = 0.005;
/// With all the refunds that it can take, a figure costs this share of its troop.
const LEAST_SHARE: f64 = 0.25;

/// Whole points from 20 up, halves from 10, and two significant figures below that. Coarser steps
/// would decide which faction wins. An option takes the steps of its troop.
fn steps_a_point(cost: f64) -> f64 {
    match cost {
        20.0.. => 1.0,
        10.0.. => 2.0,
        _ => 10f64.powi(1 - libm::log10(cost).floor() as i32),
    }
}

pub fn to_step(cost: f64, round: fn(f64) -> f64) -> f64 {
    round(cost * steps_a_point(cost)) / steps_a_point(cost)
}

/// Whether the battles cannot tell from nothing an `option` of a troop of that cost.
pub fn is_near_nothing(option: Estimate, troop: f64) -> bool {
    option.low <= NOTHING * troop && option.high >= -NOTHING * troop
}

/// Each cost rounded up or down, whichever gives the lower `loss`. One step of a rank and file troop
/// can be worth five wins in a hundred to its faction, so the roundings must make up for each other.
/// No refund is given that is not clearly due.
pub fn best(fitted: &Costs<Estimate>, loss: impl Fn(&Costs) -> f64) -> Costs {
    let troops = fitted.troops.iter().map(|troop| troop.value);
    let mut choices = Vec::from_iter(troops.clone().map(|cost| ways(cost, cost)));
    for (troop, options) in troops.zip(&fitted.options) {
        choices.extend(options.iter().map(|&option| {
            if is_near_nothing(option, troop) {
                ways(option.value.max(0.0), troop)
            } else {
                ways(option.value, troop)
            }
        }));
    }
    let chosen = |choices: &[[f64; 2]]| fitted.refilled(choices.iter().map(|ways| ways[0]));
    let mut least = loss(&chosen(&choices));
    for _ in 0..MOST_PASSES {
        let before = least;
        for at in 0..choices.len() {
            if choices[at][0] == choices[at][1] {
                continue;
            }
            choices[at].reverse();
            match loss(&chosen(&choices)) {
                lower if lower < least => least = lower,
                _ => choices[at].reverse(),
            }
        }
        if least == before {
            break;
        }
    }
    chosen(&choices)
}

/// The nearest round cost in the steps of a `troop`, and the next nearest unless that is far.
fn ways(cost: f64, troop: f64) -> [f64; 2] {
    let steps = cost * steps_a_point(troop);
    let nearest = steps.round();
    let off = steps - nearest;
    let other = if off.abs() < NEAR_STEP {
        nearest
    } else {
        nearest + off.signum()
    };
    // Adding 0 keeps a zero from being -0.
    [nearest, other].map(|steps| tidy_sum(steps / steps_a_point(troop)) + 0.0)
}

/// Refunds add up though the drawbacks behind them only multiply. So the largest are cut until no
/// figure can be had for next to nothing.
pub fn curb_refunds(costs: &mut Costs, limits: &Limits) {
    for troop in 0..costs.troops.len() {
        let step = 1.0 / steps_a_point(costs.troops[troop]);
        loop {
            let kit = cheapest(troop, costs, limits);
            let refund = |option: &usize| costs.options[troop][*option];
            let largest = kit.taken().min_by(|a, b| refund(a).total_cmp(&refund(b)));
            match largest.filter(|_| costs.of(kit) < LEAST_SHARE * costs.troops[troop]) {
                Some(at) => costs.options[troop][at] = tidy_sum(refund(&at) + step).min(0.0),
                None => break,
            }
        }
    }
}

/// With the largest refund that it can still take, until there is none.
fn cheapest(troop: usize, costs: &Costs, limits: &Limits) -> Kit {
    // At these costs nothing is closed to a figure for making it free.
    let free = Costs {
        troops: costs.troops.clone(),
        options: costs.scaled(0.0).options,
    };
    let prices = PriceList {
        costs: &free,
        limits,
    };
    let own = &costs.options[troop];
    let mut kit = Kit::bare(troop);
    loop {
        let open = prices.open_to(kit).into_iter();
        let refunds = open.filter(|&option| own[option] < 0.0 && !kit.has(option));
        match refunds.min_by(|&a, &b| own[a].total_cmp(&own[b])) {
            Some(option) => kit = kit.with(option),
            None => return kit,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cheap_troops_are_rounded_more_finely() {
        let costs = [123.4, 20.49, 11.4, 5.32, 4.26, 0.3149, 0.0456];
        let rounded = costs.map(|cost| to_step(cost, f64::round));
        assert_eq!(rounded, [123.0, 20.0, 11.5, 5.3, 4.3, 0.31, 0.046]);
    }

    #[test]
    fn roundings_make_up_for_each_other_and_a_doubtful_refund_is_not_given() {
        let fitted = Costs {
            troops: [30.45, 30.55, 20.1].map(Estimate::exact).into(),
            options: vec![
                vec![],
                vec![],
                [0.5, 4.0]
                    .map(|margin| Estimate::within(-3.0, margin))
                    .into(),
            ],
        };
        let loss = |costs: &Costs| (costs.troops[0] - costs.troops[1]).abs() - costs.troops[2];
        let rounded = best(&fitted, loss);
        assert_eq!(rounded.troops, [31.0, 31.0, 20.0]);
        assert_eq!(rounded.options[2], [-3.0, 0.0]);
    }
}
