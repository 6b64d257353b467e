//! Picks battles to show, from a run as it goes by.

use crate::engine::{BattleId, Game, Merge, Outcome, Stop};
use crate::luck::{Ledger, Weights};
use crate::side::Side;

/// How many battles of each result a typical one is chosen from.
const SAMPLE: usize = 101;

/// The earliest battles that the first side won, that the second won, and that were drawn.
#[derive(Clone, Debug, Default)]
pub struct Examples([Vec<(u64, Outcome)>; 3]);

fn slot(winner: Option<Side>) -> usize {
    winner.map_or(2, |side| side as usize)
}

impl Examples {
    /// The battle with this result that is nearest to the median in length and survivors.
    pub fn typical(&self, winner: Option<Side>) -> Option<u64> {
        let sample = &self.0[slot(winner)];
        let measures: [fn(&Outcome) -> u32; 3] = [
            |outcome| outcome.turns,
            |outcome| outcome.activations,
            |outcome| outcome.survivors.0.iter().sum(),
        ];
        // The median is the value with as many below it as above.
        let imbalance = |outcome: &Outcome, measure: fn(&Outcome) -> u32| {
            let order = sample
                .iter()
                .map(|(_, other)| measure(other).cmp(&measure(outcome)) as i64);
            order.sum::<i64>().pow(2)
        };
        let oddness = |(_, outcome): &&(u64, Outcome)| -> i64 {
            measures
                .iter()
                .map(|&measure| imbalance(outcome, measure))
                .sum()
        };
        sample.iter().min_by_key(oddness).map(|&(battle, _)| battle)
    }

    fn keep(&mut self, battle: u64, outcome: Outcome) {
        let sample = &mut self.0[slot(outcome.winner)];
        if sample.len() < SAMPLE || sample.last().is_some_and(|&(last, _)| battle < last) {
            let place = sample.partition_point(|&(earlier, _)| earlier < battle);
            sample.insert(place, (battle, outcome));
            sample.truncate(SAMPLE);
        }
    }
}

impl Merge for Examples {
    fn merge(&mut self, other: &Self) {
        for &(battle, outcome) in other.0.iter().flatten() {
            self.keep(battle, outcome);
        }
    }
}

/// A game whose detail also holds [`Examples`].
pub struct Watched<'a, G>(pub &'a G);

impl<G: Game> Game for Watched<'_, G> {
    type Ground = G::Ground;
    type Detail = (G::Detail, Examples);

    const USUAL_WEIGHTS: Weights = G::USUAL_WEIGHTS;

    fn layouts(&self) -> usize {
        self.0.layouts()
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn ground(&self, layout: usize) -> Self::Ground {
        self.0.ground(layout)
    }

    fn same_ground(&self, other: &Self) -> bool {
        self.0.same_ground(other.0)
    }

    fn empty_detail(&self) -> Self::Detail {
        (self.0.empty_detail(), Examples::default())
    }

    fn fight(
        &self,
        ground: &Self::Ground,
        battles: &mut dyn Iterator<Item = BattleId>,
        detail: Option<&mut Self::Detail>,
        luck: Option<&mut Ledger>,
        stop: &Stop,
        report: &mut dyn FnMut(Outcome),
    ) {
        let Some((detail, examples)) = detail else {
            return self.0.fight(ground, battles, None, luck, stop, report);
        };
        let (mut indices, mut outcomes) = (Vec::new(), Vec::new());
        let mut battles = battles.inspect(|battle| indices.push(battle.index));
        self.0.fight(
            ground,
            &mut battles,
            Some(detail),
            luck,
            stop,
            &mut |outcome| outcomes.push(outcome),
        );
        for (battle, outcome) in indices.into_iter().zip(outcomes) {
            examples.keep(battle, outcome);
            report(outcome);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::side::PerSide;

    #[test]
    fn the_typical_battle_is_the_median_of_the_earliest_in_any_order() {
        let outcome = |battle: u64| Outcome {
            luck: 0,
            winner: Some(Side::First),
            acted_first: Side::First,
            turns: battle as u32,
            activations: 3 * battle as u32,
            survivors: PerSide([1, 0]),
        };
        for stride in [1, 7, 499] {
            let mut examples = Examples::default();
            (0..500)
                .map(|step| step * stride % 500)
                .for_each(|battle| examples.keep(battle, outcome(battle)));
            assert_eq!(examples.typical(Some(Side::First)), Some(SAMPLE as u64 / 2));
            assert_eq!(examples.typical(None), None);
        }
    }
}
