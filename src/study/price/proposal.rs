//! Costs that could be published, and how even the factions are at just those costs.

use super::balance::{Balance, matters};
use super::check::Checker;
use super::plan::USUAL;
use super::rivals::Rivals;
use super::rounding;
use super::setting::Setting;
use crate::error::Result;
use crate::stats::Estimate;
use crate::stats::balance::Costs;
use crate::study::field::armies::PriceList;

/// A proposal is tried on the lists of this many searches at each size.
const SEARCHES: usize = 2;
/// The battles of each faction at the usual size. The other sizes have half as many.
const BATTLES: usize = 1_024;
/// As a share of a cost, the margin for what the jackknife cannot see: the early rounds settle which
/// armies all later ones draw. With it, the intervals match the spread of costs between seeds.
const DRAWING_ERROR: f64 = 0.02;

pub struct Proposal {
    pub costs: Costs<Estimate>,
    pub to_pay: Costs,
}

impl Proposal {
    /// From the `fitted` costs that answer the `rivals`, and the jackknife's `margins`.
    pub fn new(
        Setting { pool, scale, .. }: Setting,
        balance: &Balance,
        rivals: &[Rivals],
        fitted: &Costs,
        margins: &Costs,
    ) -> Self {
        let plain = scale.ranked(&balance.plain);
        let estimates = with_margins(fitted, margins);
        let widened = estimates.values().zip(plain.values());
        let mut costs =
            fitted.refilled(widened.map(|(cost, plain)| with_search_error(cost, plain)));
        // However far it was moved, a troop costs more than nothing.
        for troop in &mut costs.troops {
            troop.low = troop.low.max(troop.value / 10.0);
        }
        let rounded = balance.with_compromise(rivals, |compromise| {
            // The compromise is on the scale of the figures' worth.
            let factor = balance.plain.troops.iter().sum::<f64>()
                / scale.in_points(&balance.plain).troops.iter().sum::<f64>();
            let loss = |costs: &Costs| compromise.loss(&costs.scaled(factor));
            rounding::best(&costs, loss)
        });
        Self {
            to_pay: scale.to_pay(rounded, fitted, &pool.own),
            costs,
        }
    }

    /// About how many battles [`Self::unevenness`] takes at the usual effort.
    pub fn battles(factions: usize) -> usize {
        factions * BATTLES
    }

    /// Finds each faction's best lists, and fights them. The result grows with the square
    /// of each faction's distance from an even score.
    pub fn unevenness(&self, checker: &mut Checker, rivals: &[Rivals]) -> Result<f64> {
        let prices = PriceList {
            costs: &self.to_pay,
            limits: &checker.setting.pool.own,
        };
        let mut total = 0.0;
        for (at, size) in rivals.iter().enumerate() {
            let searches = checker.search(prices, size, SEARCHES);
            let battles = if at == USUAL { BATTLES } else { BATTLES / 2 };
            for faction in checker.between(&searches, battles)? {
                total += matters(at) * (faction.score.value - 0.5).powi(2);
            }
        }
        Ok(total)
    }
}

/// A troop's margin goes by ratio, so that its cost stays over 0.
pub fn with_margins(costs: &Costs, margins: &Costs) -> Costs<Estimate> {
    let estimate = |(at, (cost, margin)): (usize, (f64, f64))| {
        if at < costs.troops.len() {
            Estimate::within(0.0, margin / cost).map(|off| cost * libm::exp(off))
        } else {
            Estimate::within(cost, margin)
        }
    };
    let both = costs.values().zip(margins.values());
    costs.refilled(both.enumerate().map(estimate))
}

/// Other searches would have found other lists. So half of how far the lists moved a `cost` from its
/// `plain` one counts as error too, and so does [`DRAWING_ERROR`].
fn with_search_error(cost: Estimate, plain: f64) -> Estimate {
    let drawing = if cost.margin() > 0.0 {
        DRAWING_ERROR * cost.value
    } else {
        0.0
    };
    let unseen = libm::hypot((cost.value - plain) / 2.0, drawing);
    let widened = |end: f64| libm::hypot(end - cost.value, unseen);
    Estimate {
        low: cost.value - widened(cost.low),
        high: cost.value + widened(cost.high),
        ..cost
    }
}
