//! Choices that a player would make otherwise than the NPC procedure does. They change no rule.

use serde::{Deserialize, Serialize};

/// The default is the procedure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tactics {
    pub charge: Charge,
    pub movement: Move,
    pub deploy: Deploy,
    pub objective: Objective,
}

/// A figure with nothing to shoot with charges regardless.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Charge {
    #[default]
    Procedure,
    Never,
    /// Never at a disadvantage.
    Advantage,
    /// With no roll for nerve.
    Always,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    #[default]
    Advance,
    Hold,
    /// Gets into cover with a shot, and stays.
    Cover,
    /// Shoots and steps out of reach.
    Kite,
    /// Runs until it can charge.
    Rush,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Deploy {
    #[default]
    Random,
    Front,
    Back,
    Together,
    /// Clear of each other's blasts.
    Spread,
    Cover,
    /// Just behind a friend, which blocks shots at it.
    Behind,
    /// An inch apart, outwards from the middle of the front row.
    Line,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Objective {
    #[default]
    Play,
    /// It only fights.
    Ignore,
}
