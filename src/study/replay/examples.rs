//! Picks battles to show, from a run as it goes by.

use crate::engine::Outcome;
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

    pub fn keep(&mut self, battle: u64, outcome: Outcome) {
        let sample = &mut self.0[slot(outcome.winner)];
        if sample.len() < SAMPLE || sample.last().is_some_and(|&(last, _)| battle < last) {
            let place = sample.partition_point(|&(earlier, _)| earlier < battle);
            sample.insert(place, (battle, outcome));
            sample.truncate(SAMPLE);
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
