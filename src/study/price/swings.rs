//! What each cost depends on: the fit again, without one troop or at one size of army.

use super::fit::Fitting;
use crate::stats::balance::Fought;

/// An army is small or large beyond this factor from the usual size.
const USUAL_SIZE: f64 = std::f64::consts::SQRT_2;
/// A part with fewer match-ups for each cost would show mostly noise.
const FEWEST_MATCHUPS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Without(usize),
    SmallArmies,
    LargeArmies,
}

/// What a troop would cost by one part of the match-ups.
#[derive(Clone, Copy, Debug)]
pub struct Swing {
    pub part: Part,
    pub cost: f64,
}

/// For each troop, its lowest cost and its highest. Empty if there are too few match-ups.
pub fn find(fitting: &Fitting) -> Vec<[Swing; 2]> {
    let (costs, scale) = (&fitting.model.costs, fitting.scale);
    let usual = fitting.plan.points(fitting.field, costs);
    let holds = |part: Part, one: &Fought| match part {
        Part::Without(troop) => one.armies.0.iter().all(|army| army.count(troop) == 0),
        Part::SmallArmies => one.armies.0[0].points(costs) < usual / USUAL_SIZE,
        Part::LargeArmies => one.armies.0[0].points(costs) > usual * USUAL_SIZE,
    };
    let troops = 0..costs.troops.len();
    let others = troops
        .clone()
        .filter(|&troop| scale.anchor.is_none_or(|(anchor, _)| anchor != troop));
    let parts = others
        .map(Part::Without)
        .chain([Part::SmallArmies, Part::LargeArmies]);
    let refit = |part: Part| {
        let weights = Vec::from_iter(fitting.fought.iter().map(|one| f64::from(holds(part, one))));
        let is_enough =
            weights.iter().sum::<f64>() as usize >= FEWEST_MATCHUPS * costs.values().count();
        is_enough.then(|| {
            (
                part,
                scale.ranked(&fitting.model.refit(&fitting.fought, &weights).costs),
            )
        })
    };
    let fits = Vec::from_iter(
        parts
            .take_while(|_| !fitting.job.runner.interrupted())
            .filter_map(refit),
    );
    let extremes = |troop: usize| {
        let own = fits
            .iter()
            .filter(|(part, _)| *part != Part::Without(troop));
        let own = own.map(|&(part, ref costs)| Swing {
            part,
            cost: costs.troops[troop],
        });
        let order = |a: &Swing, b: &Swing| a.cost.total_cmp(&b.cost);
        Some([own.clone().min_by(order)?, own.max_by(order)?])
    };
    troops
        .map(extremes)
        .collect::<Option<_>>()
        .unwrap_or_default()
}
