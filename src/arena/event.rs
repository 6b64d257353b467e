//! What happens in a bout, as told to whoever is watching.

use strum::{IntoStaticStr, VariantArray};

use super::body::Limb;
use super::bout::{Attack, Defence, Hold, Id, ItemId, Scene};
use super::gear::{Piece, Rolled};
use super::roll::Roll;
use super::rules::Mishap;
use crate::text::say;

/// Watches a bout. Each event comes after the change that it tells of.
pub trait Sink {
    fn tell(&mut self, scene: &Scene, event: Event);
}

/// Nobody is watching, and the telling compiles away.
impl Sink for () {
    #[inline(always)]
    fn tell(&mut self, _: &Scene, _: Event) {}
}

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Enter {
        fighter: Id,
    },
    Round {
        number: u32,
    },
    Initiative {
        fighter: Id,
        die: u8,
        total: i16,
    },
    Activate {
        fighter: Id,
    },
    /// It ends its turn with points in hand.
    KeepBack {
        fighter: Id,
    },
    Turn {
        fighter: Id,
    },
    Step {
        fighter: Id,
        gait: Gait,
    },
    Stand {
        fighter: Id,
    },
    PickUp {
        fighter: Id,
        item: ItemId,
    },
    Draw {
        fighter: Id,
        item: ItemId,
    },
    Don {
        fighter: Id,
        piece: &'a Piece,
    },
    Drop {
        fighter: Id,
        item: ItemId,
    },
    Attack(Clash),
    /// Disarming from a hold.
    Wrest {
        fighter: Id,
        target: Id,
        rolls: [Roll; 2],
    },
    Disarmed {
        fighter: Id,
        item: ItemId,
        die: u8,
    },
    /// The damage of `by` against the durability of `item`, after a parry.
    Wear {
        fighter: Id,
        item: ItemId,
        by: ItemId,
        rolled: Rolled,
        lost: u8,
    },
    Break {
        fighter: Id,
        item: ItemId,
    },
    /// A row of the critical or the fumble table; `die` is `None` if it has only one.
    Mishaps {
        fighter: Id,
        fumble: bool,
        die: Option<u8>,
        row: &'a [Mishap],
    },
    /// A location that the attack cannot reach, or that is severed.
    Reroll {
        die: u8,
        row: usize,
    },
    Wound(Wound),
    Maim {
        fighter: Id,
        limb: Limb,
        severed: bool,
    },
    Impale {
        fighter: Id,
        item: ItemId,
    },
    PullOut {
        fighter: Id,
        victim: Id,
        item: ItemId,
        roll: Roll,
    },
    Push {
        fighter: Id,
        die: u8,
        moved: u8,
    },
    Pit {
        fighter: Id,
        rolled: Rolled,
    },
    KnockDown {
        fighter: Id,
    },
    Hold {
        fighter: Id,
        hold: Hold,
    },
    /// `against` is the holder's roll, which a net or chain does not make.
    Struggle {
        fighter: Id,
        roll: Roll,
        against: Option<Roll>,
    },
    Release {
        fighter: Id,
    },
    Choke {
        fighter: Id,
        die: u8,
    },
    StartBleeding {
        fighter: Id,
    },
    Bleed {
        fighter: Id,
    },
    Out {
        fighter: Id,
        cause: Cause,
    },
    End,
}

/// Why a fighter changes hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Advance,
    /// To fetch something from the floor.
    Errand,
    /// Back out of an enemy's reach.
    Withdraw,
    Dodge,
    Climb,
}

/// An attack against a defence, or against none.
#[derive(Clone, Copy, Debug)]
pub struct Clash {
    pub attacker: Id,
    pub target: Id,
    pub attack: Attack,
    pub roll: Roll,
    pub defence: Option<(Defence, Roll)>,
}

impl Clash {
    pub fn won(&self) -> bool {
        self.roll.beats(self.defence.map(|(_, roll)| roll))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Wound {
    pub fighter: Id,
    pub by: Id,
    /// The row of the location table.
    pub row: usize,
    /// `None` for a called shot.
    pub location_die: Option<u8>,
    /// `None` for maximum damage.
    pub rolled: Option<Rolled>,
    pub doubled: bool,
    pub damage: i16,
    pub ignores_armour: bool,
    /// Rolled where armour covers only part of the location.
    pub cover_die: Option<u8>,
    pub absorbed: u8,
    pub loss: i16,
}

/// What put a fighter out. Its name is its tag in CSV and JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Cause {
    #[strum(to_string = "struck down")]
    Wounds,
    #[strum(to_string = "bled out")]
    Bleeding,
    #[strum(to_string = "strangled")]
    Strangling,
    #[strum(to_string = "killed by a fall")]
    Pit,
    /// An `out` on the critical or fumble table.
    #[strum(to_string = "put out by a critical or fumble")]
    Mishap,
}

impl Cause {
    pub fn label(self) -> String {
        match self {
            Self::Wounds => say!("arena-cause-wounds"),
            Self::Bleeding => say!("arena-cause-bleeding"),
            Self::Strangling => say!("arena-cause-strangling"),
            Self::Pit => say!("arena-cause-pit"),
            Self::Mishap => say!("arena-cause-mishap"),
        }
    }
}
