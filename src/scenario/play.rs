//! How well each side plays: in words, and in what it does to the time of a battle.

use super::Setup;
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::side::PerSide;
pub use crate::skirmish::Play;
use crate::skirmish::tactics::Tactics;
use crate::text::{alternatives, say};

/// What a skilled side adds to the time of a battle, in battles of the procedure.
const SKILLED_SIDE: u64 = 11;
/// What an expert side adds with [`USUAL_FIGURES`] on the table, in battles of that size.
const EXPERT_SIDE: u64 = 25_000;
const USUAL_FIGURES: u64 = 25;
/// An expert's time grows with the square of the figures, from this many up.
const FEWEST_FIGURES: u64 = 12;
/// About a minute on two cores, in battles of the procedure with [`USUAL_FIGURES`].
const EXPERT_STUDY: u64 = 8_000_000;

impl Play {
    pub const ALL: [Self; 3] = [Self::Procedure, Self::Skilled, Self::Expert];

    /// Its name in files, flags and JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Procedure => "procedure",
            Self::Skilled => "skilled",
            Self::Expert => "expert",
        }
    }

    /// How a side plays over some matches, such as `by the procedure or skilled`.
    pub fn words(levels: impl IntoIterator<Item = Self>) -> String {
        let mut levels = distinct(levels);
        levels.sort_unstable();
        let words = levels
            .iter()
            .map(|level| say!("context-play", level = level.key()));
        alternatives(&Vec::from_iter(words))
    }
}

impl Setup {
    /// The arena has only its procedure, which also counts as skilled.
    pub fn play(&self) -> PerSide<Play> {
        let game = self.skirmish();
        PerSide::from_fn(|side| game.map_or(Play::Procedure, |game| game.sides[side].play))
    }

    /// Whether its sides could play better than by the procedure.
    pub fn has_levels(&self) -> bool {
        self.skirmish().is_some()
    }

    /// Has both sides play with skill, which sets their tactics aside. It must have no allies.
    pub fn make_skilled(&mut self) {
        let Self::Skirmish(game) = self else {
            return;
        };
        for force in &mut game.sides.0 {
            force.play = Play::Skilled;
            for entry in &mut force.entries {
                entry.tactics = Tactics::default();
            }
        }
    }

    pub fn pace(&self) -> Pace {
        Pace::of([self])
    }

    /// For the studies that fight more battles than an expert has time for.
    pub fn refuse_expert(&self) -> Result<()> {
        if !self.pace().has_expert {
            return Ok(());
        }
        let error = Error::input(say!("usage-no-expert"));
        Err(error.help(say!("usage-no-expert-help")))
    }
}

/// How much longer the battles of some matches take than they would by the procedure.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    matches: u64,
    /// The time of one battle of each match, in battles of the procedure.
    time: u64,
    pub has_expert: bool,
}

impl Pace {
    pub fn of<'a>(matches: impl IntoIterator<Item = &'a Setup>) -> Self {
        let mut pace = Self::default();
        for setup in matches {
            let size = (setup.size() as u64).max(FEWEST_FIGURES);
            let added = setup.play().0.map(|play| match play {
                Play::Procedure => 0,
                Play::Skilled => SKILLED_SIDE,
                Play::Expert => EXPERT_SIDE * size.pow(2) / USUAL_FIGURES.pow(2),
            });
            pace.matches += 1;
            pace.time += 1 + added[0] + added[1];
            pace.has_expert |= setup.play().0.contains(&Play::Expert);
        }
        pace
    }

    /// How many battles of the procedure take as long as an average one of these.
    pub fn slowdown(self) -> u64 {
        (self.time / self.matches.max(1)).max(1)
    }

    /// The battles of each match that take as long as `usual` ones of the procedure. With an expert
    /// that would be too few to tell anything, so it is as many as take about a minute in all.
    pub fn battles(self, usual: u64) -> u64 {
        if self.has_expert {
            let from_both_ends = 2 * (EXPERT_STUDY / self.time / 2).max(1);
            from_both_ends.min(usual)
        } else {
            usual.div_ceil(self.slowdown())
        }
    }
}
