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

/// A name for a set of tactics that a side's player characters follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doctrine {
    #[default]
    Advance,
    Hold,
    Skirmish,
    Assault,
}

impl Doctrine {
    /// Its tactics, and a figure's `own` where it has none.
    pub fn over(self, own: Tactics) -> Tactics {
        let (movement, charge) = match self {
            Self::Advance => (own.movement, own.charge),
            Self::Hold => (Move::Hold, Charge::Never),
            Self::Skirmish => (Move::Kite, Charge::Advantage),
            Self::Assault => (own.movement, Charge::AllOut),
        };
        Tactics {
            movement,
            charge,
            ..own
        }
    }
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
    /// As the procedure, and a player character calls for the all-out charge.
    AllOut,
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
