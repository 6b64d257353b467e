//! How both sides should play, by adding best replies in turn to the plans that each may choose from
//! (the double oracle method).

use std::collections::BTreeMap;

use super::{Players, SIDE};
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::side::{PerSide, Side};
use crate::stats::balance::safest_mix;
use crate::study::play::{BattlePlan, POINT, Piece, ReplySearch};
use crate::study::variants::Variants;
use crate::text::say;

/// The most best replies that are sought, of both sides together.
const MOST_TURNS: usize = 8;
/// A plan that a mix plays less often than this is left out of it.
const LEAST_SHARE: f64 = 0.1;
/// Between pairs of plans that are about as safe, each piece of advice counts as this much risk.
const PIECE_COST: f64 = POINT / 4.0;

/// Plans, each with how often to play it, the usual one first.
#[derive(Clone, Debug, PartialEq)]
pub struct Strategy(pub Vec<(f64, BattlePlan)>);

impl Strategy {
    pub fn pure(plan: BattlePlan) -> Self {
        Self(vec![(1.0, plan)])
    }

    pub fn usual(&self) -> &BattlePlan {
        &self.0[0].1
    }

    pub fn is_mixed(&self) -> bool {
        self.0.len() > 1
    }

    pub fn has_skilled(&self) -> bool {
        self.0.iter().any(|(_, plan)| plan.is_skilled())
    }

    /// Those of any of its plans.
    pub fn pieces(&self) -> Vec<Piece> {
        distinct(self.0.iter().flat_map(|(_, plan)| plan.pieces()).copied())
    }

    /// With `pieces` left out of each plan. Plans that become alike are played as one.
    pub fn without(&self, pieces: &[Piece]) -> Self {
        let mut mix: Vec<(f64, BattlePlan)> = Vec::new();
        for (share, plan) in &self.0 {
            let plan = plan.without(|piece| pieces.contains(&piece));
            match mix.iter_mut().find(|(_, other)| *other == plan) {
                Some((total, _)) => *total += share,
                None => mix.push((*share, plan)),
            }
        }
        mix.sort_by(|a, b| b.0.total_cmp(&a.0));
        match &mix[..] {
            [(_, only)] => Self::pure(only.clone()),
            _ => Self(mix),
        }
    }
}

pub struct Equilibrium {
    /// Among tactics alone.
    pub tactics: PerSide<Strategy>,
    /// Whether neither side could then gain a point by other tactics.
    pub is_settled: bool,
    table: Payoffs,
}

impl Equilibrium {
    /// The strategies if each side may also choose skilled play.
    pub fn with_skilled(
        mut self,
        players: &Players,
        search: &mut ReplySearch,
    ) -> Result<PerSide<Strategy>> {
        for plans in &mut self.table.plans.0 {
            plans.push(BattlePlan::skilled());
        }
        self.table.solve(players, search)
    }
}

pub fn find(
    players: &Players,
    search: &mut ReplySearch,
    replies: &PerSide<BattlePlan>,
) -> Result<Equilibrium> {
    let mut table = Payoffs {
        plans: PerSide::from_fn(|side| distinct([BattlePlan::default(), replies[side].clone()])),
        scores: BTreeMap::new(),
    };
    let mut play = table.solve(players, search)?;
    let mut is_content = PerSide([false; 2]);
    for side in Side::BOTH.into_iter().cycle().take(MOST_TURNS) {
        // Its reply to the procedure is among its plans already.
        let is_answered = play[!side] == Strategy::pure(BattlePlan::default());
        let contest = players.contest(side, &play[!side])?;
        let usual = play[side].usual();
        let reply = if is_answered {
            usual.clone()
        } else {
            search.best_reply(&contest, usual)?
        };
        if !table.plans[side].contains(&reply)
            && search.gains(&contest, usual, std::slice::from_ref(&reply))?[0].value >= POINT
        {
            table.plans[side].push(reply);
            let next = table.solve(players, search)?;
            is_content = PerSide::from_fn(|own| {
                (own == side || is_content[own]) && next[!own] == play[!own]
            });
            play = next;
        } else {
            is_content[side] = true;
        }
        if is_content == PerSide([true; 2]) {
            break;
        }
    }
    Ok(Equilibrium {
        tactics: play,
        is_settled: is_content == PerSide([true; 2]),
        table,
    })
}

/// The plans found so far, and the first side's score for each two.
struct Payoffs {
    plans: PerSide<Vec<BattlePlan>>,
    scores: BTreeMap<[usize; 2], f64>,
}

impl Payoffs {
    /// Fights the pairs that are new, and gives the safest strategies.
    fn solve(&mut self, players: &Players, search: &mut ReplySearch) -> Result<PerSide<Strategy>> {
        let (mut variants, mut new) = (Variants::default(), Vec::new());
        for pair in self.pairs().filter(|pair| !self.scores.contains_key(pair)) {
            new.push((pair, players.enter(&mut variants, &self.pure(pair))?));
        }
        let results = search.survey(&variants)?;
        let scores = new
            .iter()
            .map(|(pair, mix)| (*pair, mix.score(&results, SIDE).clamp(0.0, 1.0)));
        self.scores.extend(scores);
        self.strategies()
    }

    /// One plan a side if neither could gain a point by leaving it, since a mix is hard advice to take.
    fn strategies(&self) -> Result<PerSide<Strategy>> {
        let cost = |pair: &[usize; 2]| {
            let pieces = Side::BOTH.map(|side| {
                let plan = &self.plans[side][pair[side as usize]];
                plan.pieces().len() + usize::from(plan.is_skilled())
            });
            self.regret(*pair) + PIECE_COST * (pieces[0] + pieces[1]) as f64
        };
        let stable = self.pairs().filter(|&pair| self.regret(pair) < POINT);
        if let Some(pair) = stable.min_by(|a, b| cost(a).total_cmp(&cost(b))) {
            return Ok(self.pure(pair));
        }
        let [first, second] = Side::BOTH.map(|side| self.mix(side));
        Ok(PerSide([first?, second?]))
    }

    fn mix(&self, side: Side) -> Result<Strategy> {
        let sizes = [side, !side].map(|side| self.plans[side].len());
        let shares = safest_mix(sizes, |own, enemy| self.score(side, own, enemy))
            .ok_or_else(|| Error::fault(say!("tactics-no-mix")))?;
        let mut mix = Vec::from_iter(shares.into_iter().zip(self.plans[side].clone()));
        mix.retain(|&(share, _)| share >= LEAST_SHARE);
        mix.sort_by(|a, b| b.0.total_cmp(&a.0));
        let kept: f64 = mix.iter().map(|(share, _)| share).sum();
        mix.iter_mut().for_each(|(share, _)| *share /= kept);
        Ok(Strategy(mix))
    }

    /// The most that either side could gain by changing to another of its plans.
    fn regret(&self, [first, second]: [usize; 2]) -> f64 {
        let sides = [(Side::First, first, second), (Side::Second, second, first)];
        let gains = sides.into_iter().flat_map(|(side, own, enemy)| {
            (0..self.plans[side].len())
                .map(move |other| self.score(side, other, enemy) - self.score(side, own, enemy))
        });
        gains.fold(0.0, f64::max)
    }

    fn score(&self, side: Side, own: usize, enemy: usize) -> f64 {
        match side {
            Side::First => self.scores[&[own, enemy]],
            Side::Second => 1.0 - self.scores[&[enemy, own]],
        }
    }

    fn pure(&self, pair: [usize; 2]) -> PerSide<Strategy> {
        PerSide::from_fn(|side| Strategy::pure(self.plans[side][pair[side as usize]].clone()))
    }

    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let [rows, columns] = self.plans.0.each_ref().map(Vec::len);
        (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Tactic;

    /// Each side's shares of the procedure and of one other plan.
    fn solved(scores: [[f64; 2]; 2]) -> [[f64; 2]; 2] {
        let tactic = Tactic { key: "", value: "" };
        let plans = vec![
            BattlePlan::default(),
            BattlePlan::default().with(&[Piece { group: 0, tactic }]),
        ];
        let mut table = Payoffs {
            plans: PerSide::from_fn(|_| plans.clone()),
            scores: BTreeMap::new(),
        };
        table.scores = table
            .pairs()
            .map(|[row, column]| ([row, column], scores[row][column]))
            .collect();
        table.strategies().unwrap().0.map(|strategy| {
            let share = |plan| {
                strategy
                    .0
                    .iter()
                    .find(|(_, own)| own == plan)
                    .map_or(0.0, |(share, _)| *share)
            };
            [&plans[0], &plans[1]].map(|plan| (share(plan) * 100.0).round())
        })
    }

    #[test]
    fn a_dominant_plan_is_played_alone_and_a_cycle_is_mixed() {
        assert_eq!(
            solved([[0.5, 0.55], [0.6, 0.7]]),
            [[0.0, 100.0], [100.0, 0.0]]
        );
        // Each mix leaves the other side indifferent.
        assert_eq!(
            solved([[0.7, 0.3], [0.4, 0.5]]),
            [[20.0, 80.0], [40.0, 60.0]]
        );
    }

    #[test]
    fn a_mix_of_plans_that_differ_in_one_piece_is_pure_without_it() {
        let tactic = Tactic { key: "", value: "" };
        let piece = [Piece { group: 0, tactic }];
        let plain = BattlePlan::default();
        let mix = Strategy(vec![(0.7, plain.with(&piece)), (0.3, plain.clone())]);
        assert_eq!(mix.pieces(), piece);
        assert_eq!(mix.without(&piece), Strategy::pure(plain));
    }

    #[test]
    fn the_procedure_is_kept_where_nothing_gains_a_point() {
        assert_eq!(solved([[0.5, 0.499], [0.501, 0.5]]), [[100.0, 0.0]; 2]);
    }
}
