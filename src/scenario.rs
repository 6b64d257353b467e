//! A validated scenario of any game. This is the one place that chooses an engine.

use std::ops::Range;

use crate::dice::Seed;
use crate::engine::{BattleId, Game};
use crate::error::Result;
use crate::replay::Replay;
use crate::runner::{Paired, Runner};
use crate::side::{PerSide, Side};
use crate::skirmish;

/// The games that can be played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    SixBalazos,
    #[default]
    SixtyThousandBalazos,
    LudiGladiatorum,
}

impl Rules {
    pub const ALL: [Self; 3] = [
        Self::SixtyThousandBalazos,
        Self::SixBalazos,
        Self::LudiGladiatorum,
    ];

    /// Its name in files, flags and JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::SixBalazos => "6-balazos",
            Self::SixtyThousandBalazos => "60000-balazos",
            Self::LudiGladiatorum => "ludi-gladiatorum",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::SixBalazos => "6 Balazos",
            Self::SixtyThousandBalazos => "60.000 Balazos",
            Self::LudiGladiatorum => "Ludi Gladiatorum",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Scenario {
    pub name: String,
    pub rules: Rules,
    /// How many battles a plain run fights.
    pub battles: u64,
    pub sides: PerSide<SideSummary>,
    pub setup: Setup,
    /// What the user should know about how the input was read.
    pub notes: Vec<String>,
}

/// What every report says of a side.
#[derive(Clone, Debug)]
pub struct SideSummary {
    pub name: String,
    /// Such as `4 marine + marine-heavy with flamer`.
    pub force: String,
    pub figures: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    Skirmish(skirmish::Setup),
}

impl Scenario {
    pub fn layouts(&self) -> usize {
        match &self.setup {
            Setup::Skirmish(game) => game.layouts(),
        }
    }

    pub fn player_side(&self) -> Option<Side> {
        match &self.setup {
            Setup::Skirmish(game) => game.player_side(),
        }
    }

    /// Which rules, table and mode a result is for, in a line.
    pub fn context(&self) -> String {
        let table = match &self.setup {
            Setup::Skirmish(game) => game.table.to_string(),
        };
        let mode = match self.player_side() {
            Some(side) => format!("{} as the player side", self.sides[side].name),
            None => "both sides NPCs".to_owned(),
        };
        format!("{}; {table}; {mode}", self.rules.title())
    }

    /// What would waste a run.
    pub fn warnings(&self) -> Vec<String> {
        match &self.setup {
            Setup::Skirmish(game) => game.warnings(),
        }
    }

    pub fn replay(&self, battle: BattleId) -> Replay {
        match &self.setup {
            Setup::Skirmish(game) => game.replay(battle),
        }
    }

    /// [`Runner::paired`] for variants of any one engine.
    pub fn paired(
        runner: &Runner,
        variants: &[&Self],
        seed: Seed,
        battles: Range<u64>,
        pairs: &[(usize, usize)],
    ) -> Result<Paired> {
        let games: Vec<_> = variants
            .iter()
            .map(|variant| match &variant.setup {
                Setup::Skirmish(game) => game,
            })
            .collect();
        Ok(runner.paired(&games, seed, battles, pairs))
    }
}
