//! A validated scenario of any game. This is the one place that chooses an engine.

mod play;

use serde::{Deserialize, Serialize};

use crate::distinct::distinct;
use crate::engine::{BattleId, Game, Merge, Stop};
use crate::error::Warning;
use crate::replay::Replay;
use crate::side::{PerSide, Side};
use crate::text::say;
use crate::{arena, skirmish};
pub use play::{Pace, Play};

/// The most battles of one scenario, whether asked for or taken to reach a precision.
pub const MOST_BATTLES: u64 = 10_000_000_000;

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
    /// Such as `4 marine + marine-heavy with flamer`, in any language.
    pub force: String,
    /// What people are shown for the force.
    pub force_title: String,
    pub figures: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Setup {
    Skirmish(skirmish::Setup),
    Arena(arena::Setup),
}

/// A game's own counts, for the report of `run`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Detail {
    Skirmish(skirmish::Detail),
    Arena(arena::Detail),
}

impl Merge for Detail {
    fn merge(&mut self, other: &Self) {
        match (self, other) {
            (Self::Skirmish(own), Self::Skirmish(other)) => own.merge(other),
            (Self::Arena(own), Self::Arena(other)) => own.merge(other),
            _ => unreachable!("a run is of one game"),
        }
    }
}

/// Evaluates `$body` with `$game` bound to whichever game's set-up a [`Setup`] holds. It is a macro
/// because a closure cannot be generic.
macro_rules! with_game {
    ($setup:expr, $game:ident => $body:expr) => {
        match $setup {
            $crate::scenario::Setup::Skirmish($game) => $body,
            $crate::scenario::Setup::Arena($game) => $body,
        }
    };
}
pub(crate) use with_game;

impl Setup {
    pub fn layouts(&self) -> usize {
        with_game!(self, game => game.layouts())
    }

    /// The figures of both sides.
    pub fn size(&self) -> usize {
        with_game!(self, game => game.size())
    }

    /// Roughly how many ordinary battles take as long as one of these.
    pub fn work(&self) -> u64 {
        /// Past this many figures, a battle's time grows with their square.
        const ORDINARY_SIZE: u64 = 25;
        let size = (self.size() as u64).pow(2) / ORDINARY_SIZE.pow(2);
        self.pace().slowdown() * size.max(1)
    }

    pub fn empty_detail(&self) -> Detail {
        match self {
            Self::Skirmish(game) => Detail::Skirmish(game.empty_detail()),
            Self::Arena(game) => Detail::Arena(game.empty_detail()),
        }
    }

    pub fn skirmish(&self) -> Option<&skirmish::Setup> {
        match self {
            Self::Skirmish(game) => Some(game),
            Self::Arena(_) => None,
        }
    }

    pub fn arena(&self) -> Option<&arena::Setup> {
        match self {
            Self::Skirmish(_) => None,
            Self::Arena(game) => Some(game),
        }
    }
}

impl Scenario {
    pub fn layouts(&self) -> usize {
        self.setup.layouts()
    }

    /// The sides' names, which differ.
    pub fn names(&self) -> PerSide<String> {
        PerSide::from_fn(|side| self.sides[side].name.clone())
    }

    pub fn player_side(&self) -> Option<Side> {
        self.setup.skirmish()?.player_side()
    }

    /// Which rules, table, mode and homebrew a result is for, in a line.
    pub fn context(&self) -> String {
        self.context_with([])
    }

    /// The same for a result that also rests on `others`, which differ in their troops or play.
    pub fn context_with<'a>(&'a self, others: impl IntoIterator<Item = &'a Self>) -> String {
        let table = with_game!(&self.setup, game => game.table.to_string());
        let all = Vec::from_iter([self].into_iter().chain(others));
        let levels = |side| all.iter().map(move |one| one.setup.play()[side]);
        let play = PerSide::from_fn(|side| Play::words(levels(side)));
        let PerSide([first, second]) = &play;
        let all_follow_procedure = Side::BOTH
            .into_iter()
            .flat_map(levels)
            .all(|level| level == Play::Procedure);
        let mode = match self.player_side() {
            _ if self.setup.arena().is_some() => arena::house_notice(),
            Some(side) => Self::player_mode(&self.sides[side].name, &play[side], &play[!side]),
            None if first != second => say!("context-mixed-play", first, second),
            None if all_follow_procedure => say!("context-npcs"),
            None => say!("context-same-play", play = first),
        };
        let mut parts = vec![self.rules.title().to_owned(), table, mode];
        parts.extend(Self::homebrew(all));
        parts.extend(self.mission().map(|terms| say!("context-mission", terms)));
        parts.join("; ")
    }

    /// The part of a context that names the player side, and says how it and its enemy play.
    pub fn player_mode(name: &str, own: &str, enemy: &str) -> String {
        say!("context-player", name, own, enemy)
    }

    /// Such as `homebrew: traits, tactics`, if any of them plays any besides a mission.
    pub fn homebrew<'a>(all: impl IntoIterator<Item = &'a Self>) -> Option<String> {
        let games = all.into_iter().filter_map(|one| one.setup.skirmish());
        let played = distinct(games.flat_map(skirmish::Setup::homebrew));
        (!played.is_empty()).then(|| say!("context-homebrew", rules = played.join(", ")))
    }

    /// The terms of its mission, if it has one.
    pub fn mission(&self) -> Option<String> {
        self.setup.skirmish()?.mission_terms()
    }

    /// The side that has a mission which the other must prevent.
    pub fn mission_side(&self) -> Option<Side> {
        self.setup.skirmish()?.mission.side()
    }

    /// What would waste a run, as a study says it.
    pub fn warnings(&self) -> Vec<String> {
        Warning::for_study(self.doubts())
    }

    /// Every warning, one by one.
    pub fn doubts(&self) -> Vec<Warning> {
        with_game!(&self.setup, game => game.warnings())
    }

    /// One battle of a run, told step by step. `None` if `stop` cut it short.
    pub fn replay(&self, battle: BattleId, stop: &Stop) -> Option<Replay> {
        let replay = match &self.setup {
            Setup::Skirmish(game) => skirmish::replay(game, battle, stop),
            Setup::Arena(game) => arena::replay(game, battle, stop),
        };
        (!stop.is_requested()).then_some(replay)
    }
}
