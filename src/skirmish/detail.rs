//! What `run` counts beyond who won.

use serde::{Deserialize, Serialize};

use crate::engine::Merge;
use crate::side::{PerSide, Side};

use super::battle::{Figure, Status};
use super::event::{Ending, Event, Sink};
use super::setup::Setup;

/// Totals over all battles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    /// One for each figure: the first side's entries in order, then the second's.
    pub figures: Vec<FigureCounts>,
    /// How the battles ended: those won by the first side, by the second, and drawn.
    endings: [[u64; Ending::ALL.len()]; 3],
    /// How many figures of each side fell in each cell of layout 0, in reading order. Only
    /// battles with the first side in the top zone count. Empty if there were none.
    pub falls: Vec<PerSide<u64>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FigureCounts {
    pub shots: u64,
    /// Shots that hit their target.
    pub hits: u64,
    pub charges: u64,
    pub powers: u64,
    /// Enemies put out by any means.
    pub kills: u64,
    pub friendly_kills: u64,
    /// Battles that it ended standing, still to come, or escaped.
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
            endings: Default::default(),
            falls: Vec::new(),
        }
    }

    /// How many battles had this result, come about in this way.
    pub fn ended(&self, winner: Option<Side>, ending: Ending) -> u64 {
        self.endings[winner.map_or(2, |side| side as usize)][ending as usize]
    }
}

/// The sink that fills a [`Detail`].
pub struct Counter<'a> {
    detail: &'a mut Detail,
    /// The number of the second side's first figure.
    second_side: usize,
    maps_falls: bool,
}

impl<'a> Counter<'a> {
    pub fn new(setup: &Setup, detail: &'a mut Detail) -> Self {
        Self {
            detail,
            second_side: setup.sides[Side::First].figures(),
            maps_falls: false,
        }
    }

    /// Whether to map where figures fall in the next battle, and on a table of what area.
    pub fn map_falls(&mut self, area: Option<usize>) {
        self.maps_falls = area.is_some();
        if let Some(area) = area {
            self.detail.falls.resize(area, PerSide::default());
        }
    }

    /// Counts those that a battle left on their feet.
    pub fn count_survivors(&mut self, figures: &[Figure<'_>]) {
        for (counts, figure) in self.detail.figures.iter_mut().zip(figures) {
            if matches!(
                figure.state.status,
                Status::Standing | Status::ToCome | Status::Escaped
            ) {
                counts.survived += 1;
                counts.wounded +=
                    u64::from(figure.state.troubles.arm_wound | figure.state.troubles.leg_wound);
            }
        }
    }

    fn side(&self, figure: usize) -> Side {
        if figure < self.second_side {
            Side::First
        } else {
            Side::Second
        }
    }
}

impl Sink for Counter<'_> {
    #[inline(always)]
    fn record(&mut self, event: Event<'_>) {
        match event {
            Event::Shot(shot) => {
                let counts = &mut self.detail.figures[shot.figure];
                counts.shots += 1;
                counts.hits += u64::from(shot.hit);
            }
            Event::Melee { figure, .. } => self.detail.figures[figure].charges += 1,
            Event::Power { figure, .. } => self.detail.figures[figure].powers += 1,
            Event::Out { figure, by, at, .. } => {
                let (side, friendly) = (self.side(figure), self.side(figure) == self.side(by));
                let killer = &mut self.detail.figures[by];
                if !friendly {
                    killer.kills += 1;
                } else if figure != by {
                    killer.friendly_kills += 1;
                }
                if self.maps_falls {
                    self.detail.falls[at.offset()][side] += 1;
                }
            }
            Event::Survival {
                figure,
                survives: true,
                ..
            } => self.detail.figures[figure].recovered += 1,
            Event::Survival { figure, .. } => self.detail.figures[figure].died_of_wounds += 1,
            Event::End { winner, ending } => {
                self.detail.endings[winner.map_or(2, |side| side as usize)][ending as usize] += 1;
            }
            _ => {}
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

impl Merge for Detail {
    fn merge(&mut self, other: &Self) {
        self.figures.merge(&other.figures);
        (self.endings.as_flattened_mut()).merge(other.endings.as_flattened());
        self.falls
            .resize(self.falls.len().max(other.falls.len()), PerSide::default());
        self.falls.merge(&other.falls);
    }
}
