//! What the skilled player cares about, and how much. `examples/fit_skilled` finds the numbers.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::side::Side;
use crate::skirmish::mission::Mission;

/// Every value is a share of a side's standing strength, so 1 is about a whole battle. All weights
/// are positive, and one of 1 leaves what it multiplies as it is.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    pub worth: Worth,
    pub attack: Attack,
    /// What an enemy could do to a figure in its next turn, and what the figure could do to it.
    pub threat: Foresight,
    pub opportunity: Foresight,
    pub fear: Fear,
    pub advance: Advance,
    pub company: Company,
    pub mission: Missions,
    survive: Priorities,
    besiege: Priorities,
    escape: Priorities,
    guard: Priorities,
    hunt: Priorities,
    protect: Priorities,
    hold: Priorities,
}

impl Style {
    pub fn priorities(&self, task: Task) -> &Priorities {
        match task {
            Task::Survive => &self.survive,
            Task::Besiege => &self.besiege,
            Task::Escape => &self.escape,
            Task::Guard => &self.guard,
            Task::Hunt => &self.hunt,
            Task::Protect => &self.protect,
            Task::Hold => &self.hold,
        }
    }
}

/// A side's part in a mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Task {
    Survive,
    Besiege,
    Escape,
    Guard,
    Hunt,
    Protect,
    Hold,
}

impl Task {
    #[inline(always)]
    pub fn of(mission: &Mission, side: Side) -> Option<Self> {
        let either = |whose: Side, its: Self, other: Self| if whose == side { its } else { other };
        Some(match *mission {
            Mission::Annihilate => return None,
            Mission::Survive { side } => either(side, Self::Survive, Self::Besiege),
            Mission::Escape { side, .. } => either(side, Self::Escape, Self::Guard),
            Mission::Assassinate { side, .. } => either(side, Self::Hunt, Self::Protect),
            Mission::Hold { .. } => Self::Hold,
        })
    }
}

/// What a task makes of the usual weights.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Priorities {
    /// These multiply the worth of enemies, a figure's fear, and its pull towards the enemy.
    pub kills: f32,
    pub fear: f32,
    pub advance: f32,
    /// The pull towards its errand, for each foot of the way; for a side that has only to last, the
    /// pull away from the enemy.
    pub errand: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Worth {
    /// A figure is worth its profile's strength to this power.
    pub power: f32,
    /// Added for a leader whose death ends the battle, and for the assassins' target.
    pub leader: f32,
    pub target: f32,
    /// The share of a player character's last life that a failed save costs, given its luck.
    pub luck: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// How much losing a melee counts against charging, for this side and for the enemy.
    pub own_charge_risk: f32,
    pub enemy_charge_risk: f32,
    pub charge: f32,
    /// A shot from a cell not yet reached, whose line and blast are not known.
    pub unseen_shot: f32,
    /// Added to such a shot for each inch of blast.
    pub blast: f32,
    pub watch: f32,
    /// The share of its opportunity that is left to a figure whose gun is empty, or whose shot is blocked.
    pub empty: f32,
    pub blocked: f32,
    /// What the all-out charge must be expected to gain.
    pub all_out: f32,
}

/// How much the attacks count that need a move first, beside a shot that is there already.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foresight {
    /// Of all that follows.
    pub weight: f32,
    /// A walk round cover, or round a corner, and then a shot.
    pub flank: f32,
    pub corner: f32,
    /// A shot at a target that is out of sight for now.
    pub hidden: f32,
    /// A run, and a shot the turn after.
    pub later: f32,
    pub charge: f32,
    /// A run, and a charge the turn after.
    pub later_charge: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fear {
    /// The share of a threat that counts when a friend is the likelier target.
    pub second_in_line: f32,
    /// A figure that draws an enemy's attack spares the friend who would have had it: this share of
    /// that friend's danger, up to this share of its own.
    pub spared: f32,
    pub most_spared: f32,
    /// How soon more danger stops mattering, since a figure dies only once.
    pub saturation: f32,
    /// Fear is multiplied by this for a figure that has only its charge to fight with.
    pub melee: f32,
    /// For each friend within a blast.
    pub crowding: f32,
}

/// The pull towards the enemy, for each foot of the way.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advance {
    pub always: f32,
    /// While it has no shot, and more for each turn in which nobody has attacked.
    pub idle: f32,
    pub impatience: f32,
    /// While it has no shot and its friends are under fire.
    pub under_fire: f32,
    /// For what a charge would gain over a shot.
    pub melee: f32,
    /// All that is multiplied by these: for a figure whose loss ends the battle, for the bearer of an
    /// aura, and in deployment.
    pub vital: f32,
    pub bearer: f32,
    pub deploying: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Company {
    /// For each foot to the nearest friend.
    pub apart: f32,
    pub apart_deploying: f32,
    /// For being within a friend's aura, or having a friend within its own.
    pub aura: f32,
    /// Fear is multiplied by this while the enemy's places are only guessed.
    pub fear_deploying: f32,
    /// What a scout must gain to deploy beyond its side's zone, where it has to guess more.
    pub scouting: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missions {
    /// How much the pull of an errand grows as time runs out.
    pub haste: f32,
    /// That pull is multiplied by this in deployment.
    pub deploying: f32,
    /// For leaving by an exit, and for being at a marker as the battle ends.
    pub escaping: f32,
    pub holding: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shipped {
    /// Fitted on all matches, and against itself too.
    pub even: Style,
    /// Each fitted on the matches in which it does best against the procedure.
    pub bold: Style,
    pub wary: Style,
}

pub static STYLES: LazyLock<Shipped> = LazyLock::new(|| {
    toml::from_str(include_str!("styles.toml")).expect("every test of skilled play reads these")
});
