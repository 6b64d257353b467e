//! The mix of troops that no choice of the opponent's can beat.

use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::Duels;

/// How often to pick each troop when both players pick one in secret. Where several mixes are
/// equally safe, this is one of them. `None` if the solver fails.
pub fn nash_mix(duels: &Duels) -> Option<Vec<f64>> {
    safest_mix([duels.troops(); 2], |troop, enemy| {
        duels.score(troop, enemy).value
    })
}

/// The same for any game with so many choices of one's own and of the enemy's, and a `score` from 0
/// to 1 for each two.
pub fn safest_mix(
    [own, enemies]: [usize; 2],
    score: impl Fn(usize, usize) -> f64,
) -> Option<Vec<f64>> {
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let worst_score = problem.add_var(1.0, (0.0, 1.0));
    let shares: Vec<_> = (0..own).map(|_| problem.add_var(0.0, (0.0, 1.0))).collect();
    let whole = shares.iter().map(|&share| (share, 1.0));
    problem.add_constraint(whole, ComparisonOp::Eq, 1.0);
    for enemy in 0..enemies {
        let scores = (0..).zip(&shares);
        let scores = scores.map(|(choice, &share)| (share, score(choice, enemy)));
        problem.add_constraint(scores.chain([(worst_score, -1.0)]), ComparisonOp::Ge, 0.0);
    }
    let solution = problem.solve().ok()?.into_solution().ok()?;
    let share = |&share| solution.var_value(share).clamp(0.0, 1.0);
    Some(shares.iter().map(share).collect())
}
