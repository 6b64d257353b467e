//! What happens in a battle, for whoever is listening.

use serde::Serialize;

use super::amount::Amount;
use super::rolls::{Luck, Roll, Save, ToHit};
use super::table::{Cell, Waypoint};
use super::traits::{Effect, Trait};
use super::troop::Attributes;
use crate::side::Side;

/// A figure: the first side's are numbered in the order of its entries, then the second's.
pub type Id = usize;

/// Receives the events of a battle. What a sink ignores compiles away.
pub trait Sink {
    /// Asks for events that change nothing too, at the price of some shortcuts.
    const THOROUGH: bool = false;
    /// If not, the path of a move may be empty.
    const WANTS_PATHS: bool = Self::THOROUGH;

    fn record(&mut self, event: Event<'_>);
}

impl Sink for () {
    #[inline(always)]
    fn record(&mut self, _: Event<'_>) {}
}

impl<S: Sink> Sink for Option<S> {
    #[inline(always)]
    fn record(&mut self, event: Event<'_>) {
        if let Some(sink) = self {
            sink.record(event);
        }
    }
}

/// The names of the variants and fields are those of the JSON replay.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event<'a> {
    Deploy {
        figure: Id,
        at: Cell,
    },
    /// `bonus` is the +1 of written initiative after the NPCs' turn.
    Turn {
        #[serde(serialize_with = "side_index")]
        side: Side,
        die: u8,
        bonus: u8,
        target: u8,
        #[serde(serialize_with = "side_index")]
        rolling: Side,
    },
    /// A roll for the entry that `figure` is the first of.
    Reinforcements {
        figure: Id,
        die: u8,
        target: u8,
        arrive: bool,
    },
    AllOutCharge,
    Activate {
        figure: Id,
    },
    /// A hero's extra charge or shot follows.
    Hero {
        figure: Id,
    },
    /// Distances are in inches.
    MoveDice {
        figure: Id,
        rolls: [Roll; 2],
        bonus: i8,
        walk: u8,
        run: u8,
        /// If a trait makes a charge go farther than a run, or less far.
        #[serde(skip_serializing_if = "Option::is_none")]
        charge: Option<u8>,
    },
    /// The roll to charge at a disadvantage.
    Nerve {
        figure: Id,
        target: Id,
        die: u8,
        charges: bool,
    },
    /// Why the nearest enemy is not the one about to be attacked. Only a thorough sink hears it.
    PassOver {
        figure: Id,
        target: Id,
        reason: Reason,
    },
    /// Why a skilled or expert figure does what follows. Only a thorough sink hears it.
    Choice {
        figure: Id,
        motive: Motive,
    },
    /// A trait bears on the next roll. Only a thorough sink hears it.
    #[serde(skip)]
    Applies {
        figure: Id,
        rule: &'a Trait,
        effect: Effect,
        value: i16,
    },
    /// A weapon whose shots are dice has rolled them.
    Shots {
        figure: Id,
        #[serde(skip)]
        amount: Amount,
        count: u8,
    },
    /// Follows the shot that made it.
    Critical {
        figure: Id,
        target: Id,
        no_save: bool,
        extra_hit: bool,
    },
    Overheat {
        figure: Id,
    },
    /// The points of damage that `figure` is dealt, if a trait sets them.
    Damage {
        figure: Id,
        #[serde(skip)]
        amount: Amount,
        points: u8,
    },
    /// The roll against one point of damage.
    Ward {
        figure: Id,
        die: u8,
        cancelled: bool,
    },
    /// It stands up `at` a cell if it passes and there is room.
    Revival {
        figure: Id,
        die: u8,
        passes: bool,
        at: Option<Cell>,
    },
    Morale {
        figure: Id,
        die: u8,
        flees: bool,
    },
    /// It leaves the table by an exit.
    Escape {
        figure: Id,
    },
    /// Nobody has attacked for too long, so everybody follows the procedure until somebody does.
    Standoff,
    /// A move that a watcher interrupts comes in several parts.
    Move {
        figure: Id,
        gait: Gait,
        path: &'a [Waypoint],
    },
    Shot(Shot<'a>),
    /// A figure beside the target is rolled for separately.
    BlastRoll {
        figure: Id,
        target: Id,
        #[serde(skip)]
        to_hit: ToHit,
        roll: Roll,
        hit: bool,
    },
    Save {
        figure: Id,
        die: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        rerolled: Option<u8>,
        #[serde(flatten)]
        save: Save,
        saved: bool,
    },
    Luck {
        figure: Id,
        die: u8,
        result: Luck,
    },
    /// The second die of a player character's shot.
    Ammunition {
        figure: Id,
        die: u8,
        empty: bool,
    },
    Reload {
        figure: Id,
    },
    Melee {
        figure: Id,
        target: Id,
        rolls: [Roll; 2],
        bonuses: [i8; 2],
        won: bool,
    },
    Power {
        figure: Id,
        target: Id,
        die: u8,
        hit: bool,
    },
    LifeLost {
        figure: Id,
        lives: u8,
    },
    Out {
        figure: Id,
        by: Id,
        at: Cell,
        dead: bool,
    },
    /// Centres its arc on `target`.
    Watch {
        figure: Id,
        target: Id,
    },
    /// Loses the activation to terror.
    Cower {
        figure: Id,
    },
    Idle {
        figure: Id,
    },
    RecoverEquipment {
        figure: Id,
        from: Id,
        #[serde(skip)]
        attributes: Attributes,
    },
    /// After the battle, for the gravely wounded.
    Survival {
        figure: Id,
        die: u8,
        survives: bool,
    },
    End {
        #[serde(skip)]
        winner: Option<Side>,
        ending: Ending,
    },
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Shot<'a> {
    pub figure: Id,
    pub target: Id,
    pub weapon: &'a str,
    #[serde(skip)]
    pub fire: &'a super::troop::Fire,
    pub stance: Stance,
    #[serde(flatten)]
    pub to_hit: ToHit,
    pub roll: Roll,
    pub hit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
// As wide as the numbers beside it, so that an action stays in registers.
#[repr(usize)]
pub enum Stance {
    Aimed,
    Unaimed,
    /// Unaimed, in the enemy's turn.
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    OutOfSight,
    /// A figure stands in the line of fire.
    Blocked,
    OutsideArc,
    InCover,
    BetterInMelee,
    OutOfReach,
    /// Its traits leave no face of the die that would hit it.
    CannotBeHit,
    /// A trait or the mission picks another.
    WorthLess,
}

/// What a figure gains most by moving, or by not moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Motive {
    Safety,
    Shot,
    NextAttack,
    ClosingIn,
    Mission,
    Friends,
    NoBetterPlace,
    /// The action did best in the battles that an expert imagined.
    LookingAhead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[repr(usize)]
pub enum Gait {
    Walk,
    Run,
    Charge,
    GetRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    WipedOut,
    LeaderKilled,
    /// Nothing can change any more.
    Stalemate,
    TurnLimit,
    /// A side that had only to survive did.
    Survived,
    Escaped,
    /// Too few are left to escape.
    TooFewLeft,
    TargetOut,
    /// An escape or an assassination was not done in time.
    OutOfTime,
    /// The last turn has ended, and the markers decide.
    Markers,
}

impl Ending {
    pub const ALL: [Self; 10] = [
        Self::WipedOut,
        Self::LeaderKilled,
        Self::Stalemate,
        Self::TurnLimit,
        Self::Survived,
        Self::Escaped,
        Self::TooFewLeft,
        Self::TargetOut,
        Self::OutOfTime,
        Self::Markers,
    ];
}

fn side_index<S: serde::Serializer>(side: &Side, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(*side as u8)
}
