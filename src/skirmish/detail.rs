//! What `run` counts beyond who won.

use crate::engine::Merge;
use crate::side::PerSide;

use super::setup::Setup;

/// Totals over all battles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    /// One for each figure: the first side's entries in order, then the second's.
    pub figures: Vec<FigureCounts>,
    /// Battles lost by the leader's death; every other loss is a side wiped out.
    pub lost_with_leader: PerSide<u64>,
    /// Draws called early because nothing could change; the rest ran out of turns.
    pub stalemates: u64,
    /// How many figures of each side fell in each cell of layout 0, in reading order. Only
    /// battles with the first side in the top zone count. Empty if there were none.
    pub falls: Vec<PerSide<u64>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FigureCounts {
    pub shots: u64,
    /// Shots that hit their target.
    pub hits: u64,
    pub charges: u64,
    pub powers: u64,
    /// Enemies put out by any means.
    pub kills: u64,
    pub friendly_kills: u64,
    /// Battles that it ended standing or still to come.
    pub survived: u64,
    /// Of those, the ones in which it was a player character with an arm or leg wound.
    pub wounded: u64,
    /// Battles that it ended gravely wounded, and recovered from.
    pub recovered: u64,
    /// Battles that it ended gravely wounded, and died of.
    pub died_of_wounds: u64,
}

impl Detail {
    pub fn new(setup: &Setup) -> Self {
        let figures = setup.entries().map(|(_, entry)| entry.count).sum();
        Self {
            figures: vec![FigureCounts::default(); figures],
            lost_with_leader: PerSide::default(),
            stalemates: 0,
            falls: Vec::new(),
        }
    }
}

impl Merge for FigureCounts {
    fn merge(&mut self, other: &Self) {
        self.shots += other.shots;
        self.hits += other.hits;
        self.charges += other.charges;
        self.powers += other.powers;
        self.kills += other.kills;
        self.friendly_kills += other.friendly_kills;
        self.survived += other.survived;
        self.wounded += other.wounded;
        self.recovered += other.recovered;
        self.died_of_wounds += other.died_of_wounds;
    }
}

impl Merge for PerSide<u64> {
    fn merge(&mut self, other: &Self) {
        other.iter().for_each(|(side, count)| self[side] += count);
    }
}

impl Merge for Detail {
    fn merge(&mut self, other: &Self) {
        self.figures
            .iter_mut()
            .zip(&other.figures)
            .for_each(|(a, b)| a.merge(b));
        self.lost_with_leader.merge(&other.lost_with_leader);
        self.stalemates += other.stalemates;
        self.falls
            .resize(self.falls.len().max(other.falls.len()), PerSide::default());
        self.falls
            .iter_mut()
            .zip(&other.falls)
            .for_each(|(a, b)| a.merge(b));
    }
}
