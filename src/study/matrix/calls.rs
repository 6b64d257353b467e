//! What the scores allow to be said of a faction or a list.

use serde::Serialize;

use super::findings::Standings;
use crate::stats::Estimate;
use crate::stats::balance::Duels;

/// Factions are balanced if each scores within this of 50% against the others.
pub const BALANCED: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Strong,
    Weak,
    Balanced,
    DependsOnPlay,
    /// The battles are too few to tell.
    Unsettled,
    /// Any other call would rest on a rule that is not played.
    RulesLeftOut,
}

impl Call {
    fn of(score: Estimate) -> Self {
        let fair = 0.5 - BALANCED..=0.5 + BALANCED;
        if score.low > *fair.end() {
            Self::Strong
        } else if score.high < *fair.start() {
            Self::Weak
        } else if fair.contains(&score.low) && fair.contains(&score.high) {
            Self::Balanced
        } else {
            Self::Unsettled
        }
    }

    /// From the scores by the procedure and between skilled players.
    fn of_both([procedure, skilled]: [Estimate; 2]) -> Self {
        let calls = [procedure, skilled].map(Self::of);
        let clearly_differ = procedure.high < skilled.low || skilled.high < procedure.low;
        let is_unfair = calls.contains(&Self::Strong) || calls.contains(&Self::Weak);
        if calls[0] == calls[1] {
            calls[0]
        } else if clearly_differ && is_unfair {
            Self::DependsOnPlay
        } else {
            Self::Unsettled
        }
    }
}

impl Standings {
    /// Whether every rule that it may rest on is played.
    pub fn is_whole(&self, at: usize) -> bool {
        self.left_out[at].is_empty()
    }

    /// At the study's own level of play, and between skilled players.
    pub fn duels(&self) -> [&Duels; 2] {
        let own = &self.round_robin.duels;
        let skilled = self.skilled.as_ref();
        [
            own,
            skilled.map_or(own, |skilled| &skilled.round_robin.duels),
        ]
    }

    /// Against all the others, in each of [`Standings::duels`]. A faction's interval also covers its
    /// score when all vary their lists, so that no call rests on which of their good lists met.
    pub fn scores(&self, of: usize) -> [Estimate; 2] {
        let others = Vec::from_iter((0..self.names.len()).filter(|&other| other != of));
        let lists = [self.lists(), self.skilled_lists()];
        std::array::from_fn(|level| {
            let score = mean_score(self.duels()[level], of, &others);
            let gain = lists[level].get(of).map_or(0.0, |list| list.gain_by_mixing);
            Estimate {
                low: (score.low + gain.min(0.0)).max(0.0),
                high: (score.high + gain.max(0.0)).min(1.0),
                ..score
            }
        })
    }

    pub fn depends_on_play(&self, of: usize) -> bool {
        Call::of_both(self.scores(of)) == Call::DependsOnPlay
    }

    /// A score against an enemy that lacks a rule rests on that rule too, so a call must also hold
    /// against the whole enemies alone.
    pub fn call(&self, of: usize) -> Call {
        let call = Call::of_both(self.scores(of));
        if !self.is_whole(of) {
            return Call::RulesLeftOut;
        }
        if matches!(call, Call::DependsOnPlay | Call::Unsettled) {
            return call;
        }
        let others = (0..self.names.len()).filter(|&other| other != of && self.is_whole(other));
        let others = Vec::from_iter(others);
        let against_whole = || self.duels().map(|duels| mean_score(duels, of, &others));
        if !others.is_empty() && Call::of_both(against_whole()) == call {
            call
        } else {
            Call::RulesLeftOut
        }
    }

    pub fn calls(&self) -> Vec<Call> {
        (0..self.names.len()).map(|of| self.call(of)).collect()
    }

    /// `None` if it depends on play or on rules that are left out, or the battles do not settle it.
    pub fn is_balanced(&self) -> Option<bool> {
        let calls = self.calls();
        if calls.contains(&Call::Strong) || calls.contains(&Call::Weak) {
            return Some(false);
        }
        calls
            .iter()
            .all(|&call| call == Call::Balanced)
            .then_some(true)
    }

    /// None, for one that lacks a rule, and never one that does.
    pub fn dominators(&self, of: usize) -> Vec<usize> {
        let mut all = self.round_robin.duels.dominators(of);
        all.retain(|&other| self.is_whole(of) && self.is_whole(other));
        all.retain(|&other| !self.duels()[1].beats(of, other));
        all
    }
}

/// The margins are averaged, since the pairings share their layouts.
fn mean_score(duels: &Duels, of: usize, enemies: &[usize]) -> Estimate {
    let scores = Vec::from_iter(enemies.iter().map(|&enemy| duels.score(of, enemy)));
    let mean =
        |part: fn(&Estimate) -> f64| scores.iter().map(part).sum::<f64>() / scores.len() as f64;
    Estimate {
        value: mean(|score| score.value),
        low: mean(|score| score.low),
        high: mean(|score| score.high),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_needs_both_levels_of_play() {
        for (scores, call) in [
            ([0.35, 0.40], Call::Weak),
            ([0.65, 0.90], Call::Strong),
            ([0.48, 0.52], Call::Balanced),
            ([0.35, 0.70], Call::DependsOnPlay),
            ([0.50, 0.60], Call::DependsOnPlay),
            ([0.35, 0.45], Call::DependsOnPlay),
            ([0.52, 0.55], Call::Unsettled),
            ([0.52, 0.46], Call::Unsettled),
        ] {
            let both = scores.map(|score| Estimate::within(score, 0.02));
            assert_eq!(Call::of_both(both), call, "{scores:?}");
        }
    }
}
