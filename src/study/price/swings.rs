//! What each cost depends on: the figures' worth again, without one troop or at one size of army.

use super::setting::Setting;
use crate::stats::balance::{Costs, Fought, Worth};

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

/// For each troop, the lowest and the highest that its cost would be if it followed its worth in
/// a part of the match-ups. `None` if it has too few of them.
pub fn find(
    setting: Setting,
    worth: &Worth,
    fought: &[Fought],
    costs: &Costs,
) -> Vec<Option<[Swing; 2]>> {
    let Setting {
        field,
        pool,
        scale,
        plan,
        job,
    } = setting;
    let whole = scale.in_points(&worth.costs());
    let usual = plan.points(field, &whole);
    let holds = |part: Part, one: &Fought| match part {
        Part::Without(troop) => one.armies.0.iter().all(|army| army.count(troop) == 0),
        Part::SmallArmies => one.armies.0[0].points(&whole) < usual / USUAL_SIZE,
        Part::LargeArmies => one.armies.0[0].points(&whole) > usual * USUAL_SIZE,
    };
    let is_anchor = |troop: usize| scale.anchor.is_some_and(|(anchor, _)| anchor == troop);
    let others = pool.priced().filter(|&troop| !is_anchor(troop));
    let parts = others
        .map(Part::Without)
        .chain([Part::SmallArmies, Part::LargeArmies]);
    let mut swings = vec![Vec::new(); costs.troops.len()];
    for part in parts.take_while(|_| !job.runner.interrupted()) {
        let kept = Vec::from_iter(fought.iter().filter(|one| holds(part, one)));
        if kept.len() < FEWEST_FOR_EACH * costs.values().count() {
            continue;
        }
        let here = scale.in_points(&worth.fit(kept.iter().copied(), 1).costs());
        for troop in pool.priced() {
            let met = kept.iter().filter(|one| !holds(Part::Without(troop), one));
            if met.count() >= FEWEST_MATCHUPS {
                let cost = costs.troops[troop] * here.troops[troop] / whole.troops[troop];
                swings[troop].push(Swing { part, cost });
            }
        }
    }
    let extremes = |mut own: Vec<Swing>| {
        own.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        Some([*own.first()?, *own.last()?])
    };
    swings.into_iter().map(extremes).collect()
}
