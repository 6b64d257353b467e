//! What each cost depends on: the fit again, without one troop or at one size of army.

use super::fit::Fitting;
use crate::stats::balance::Fought;

/// An army is small or large beyond this factor from the usual size.
const USUAL_SIZE: f64 = std::f64::consts::SQRT_2;
/// A part would show mostly noise with fewer match-ups than this for each cost, or with fewer than
/// the next that hold the troop.
const FEWEST_FOR_EACH: usize = 4;
const FEWEST_MATCHUPS: usize = 100;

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

/// For each troop, its lowest cost and its highest. `None` if it has too few match-ups.
pub fn find(fitting: &Fitting) -> Vec<Option<[Swing; 2]>> {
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
    // At one size, a leader that is in every army cannot be told apart from the troops it leads.
    let limits = &fitting.limits;
    let has_demanded_ally = |troop: usize| {
        let own = limits
            .factions
            .iter()
            .filter(|faction| faction.troops.contains(&troop));
        own.flat_map(|faction| &faction.troops)
            .any(|&ally| limits.min(ally) > 0)
    };
    let refit = |part: Part| {
        let weights = Vec::from_iter(fitting.fought.iter().map(|one| f64::from(holds(part, one))));
        let kept = Vec::from_iter(fitting.fought.iter().filter(|one| holds(part, one)));
        (kept.len() >= FEWEST_FOR_EACH * costs.values().count()).then(|| {
            let costs = scale.ranked(&fitting.model.refit(&fitting.fought, &weights).costs);
            let met = |troop| {
                kept.iter()
                    .filter(|one| !holds(Part::Without(troop), one))
                    .count()
            };
            let can_tell = |troop| matches!(part, Part::Without(_)) || !has_demanded_ally(troop);
            let known =
                |(troop, cost)| (met(troop) >= FEWEST_MATCHUPS && can_tell(troop)).then_some(cost);
            (
                part,
                Vec::from_iter(costs.troops.into_iter().enumerate().map(known)),
            )
        })
    };
    let fits = Vec::from_iter(
        parts
            .take_while(|_| !fitting.job.runner.interrupted())
            .filter_map(refit),
    );
    let extremes = |troop: usize| {
        let own = fits.iter().filter_map(|(part, costs)| {
            Some(Swing {
                part: *part,
                cost: costs[troop]?,
            })
        });
        let order = |a: &Swing, b: &Swing| a.cost.total_cmp(&b.cost);
        Some([own.clone().min_by(order)?, own.max_by(order)?])
    };
    troops.map(extremes).collect()
}
