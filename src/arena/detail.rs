//! What `run` counts beyond who won, and the sink that counts it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::body::Part;
use super::bout::{Cost, Id, Manoeuvre, Scene};
use super::event::{Cause, Clash, Event, Gait, Sink, Wound};
use super::gear::Grip;
use super::named::Named;
use super::roll::{Grade, Modifier};
use super::rules::Rules;
use super::setup::Setup;
use crate::engine::merge_fields;
use crate::side::{PerSide, Side};
use crate::text::message;

/// Totals over all bouts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    /// In the order of [`Setup::fighters`].
    pub fighters: Vec<FighterCounts>,
    /// What each side took, by row of the location table.
    pub wounds: Vec<PerSide<Wounds>>,
    /// Bouts that each side lost, by the [`Cause`] that put its last fighter out.
    pub losses: [PerSide<u64>; Cause::COUNT],
    /// By [`Happening`], and by the side that did or suffered it.
    pub happenings: Vec<PerSide<u64>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FighterCounts {
    pub attacks: u64,
    /// Attacks that won the opposed test.
    pub hits: u64,
    pub defences: u64,
    /// Defences that stopped an attack that would have hit.
    pub saves: u64,
    /// The endurance that its blows took from enemies.
    pub damage: u64,
    pub kills: u64,
    pub survived: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wounds {
    pub hits: u64,
    /// Endurance lost.
    pub damage: u64,
    /// Damage that armour took off.
    pub absorbed: u64,
}

/// Every action and effect of the rules. Its name is its tag in CSV and JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Happening {
    #[strum(to_string = "turns")]
    Turn,
    #[strum(to_string = "steps")]
    Step,
    #[strum(to_string = "stands up")]
    Stand,
    #[strum(to_string = "picks up a weapon")]
    PickUp,
    #[strum(to_string = "draws a spare")]
    Draw,
    #[strum(to_string = "puts on armour")]
    Don,
    #[strum(to_string = "climbs out of a pit")]
    Climb,
    #[strum(to_string = "attacks")]
    Attack,
    #[strum(to_string = "attacks two-handed")]
    TwoHanded,
    #[strum(to_string = "strikes from two hexes")]
    Reach,
    #[strum(to_string = "throws")]
    Throw,
    #[strum(to_string = "calls a shot")]
    CalledShot,
    #[strum(to_string = "attacks from behind")]
    FromBehind,
    #[strum(to_string = "attacks with the extra action")]
    ExtraAttack,
    #[strum(to_string = "parries for points")]
    Parry,
    #[strum(to_string = "parries free with a shield")]
    ShieldParry,
    #[strum(to_string = "parries with the extra action")]
    ExtraParry,
    #[strum(to_string = "dodges")]
    Dodge,
    #[strum(to_string = "tries to break a hold")]
    Struggle,
    #[strum(to_string = "tries to pull a weapon out")]
    PullOut,
    #[strum(to_string = "tries to disarm from a hold")]
    Wrest,
    #[strum(to_string = "tries a slam")]
    Slam,
    #[strum(to_string = "lands a special")]
    Special,
    #[strum(to_string = "lands a critical")]
    Critical,
    #[strum(to_string = "fumbles")]
    Fumble,
    #[strum(to_string = "is impaled")]
    Impaled,
    #[strum(to_string = "is pushed")]
    Pushed,
    #[strum(to_string = "falls in a pit")]
    Pit,
    #[strum(to_string = "is held")]
    Held,
    #[strum(to_string = "is caught in a net or chain")]
    Netted,
    #[strum(to_string = "is choked for a turn")]
    Strangled,
    #[strum(to_string = "is knocked down")]
    KnockedDown,
    #[strum(to_string = "starts to bleed")]
    Bleeding,
    #[strum(to_string = "is disarmed")]
    Disarmed,
    #[strum(to_string = "has a weapon or shield broken")]
    Broken,
    #[strum(to_string = "has a limb severed")]
    Severed,
    #[strum(to_string = "has a limb crippled")]
    Crippled,
    #[strum(to_string = "is hit in the groin (Reputation halved)")]
    Shamed,
}

impl Happening {
    pub fn label(self) -> String {
        let words = self
            .name()
            .split(' ')
            .take_while(|word| !word.starts_with('('));
        let id = Vec::from_iter(words).join("-");
        message(&format!("arena-happening-{id}"), &[])
    }
}

impl Detail {
    pub fn new(setup: &Setup) -> Self {
        Self {
            fighters: vec![FighterCounts::default(); setup.fighters().count()],
            wounds: vec![PerSide::default(); setup.rules.locations.rows().len()],
            losses: Default::default(),
            happenings: vec![PerSide::default(); Happening::COUNT],
        }
    }
}

merge_fields!(FighterCounts: attacks, hits, defences, saves, damage, kills, survived);
merge_fields!(Wounds: hits, damage, absorbed);
merge_fields!(Detail: fighters, wounds, losses, happenings);

pub struct Counter<'a> {
    rules: &'a Rules,
    detail: &'a mut Detail,
    /// What put each side's latest fighter out.
    last_cause: PerSide<Cause>,
}

impl<'a> Counter<'a> {
    pub fn new(rules: &'a Rules, detail: &'a mut Detail) -> Self {
        Self {
            rules,
            detail,
            last_cause: PerSide([Cause::Wounds; 2]),
        }
    }

    fn count(&mut self, side: Side, happening: Happening, happens: bool) {
        self.detail.happenings[happening as usize][side] += u64::from(happens);
    }

    fn clash(&mut self, scene: &Scene, clash: Clash) {
        let Clash {
            attacker,
            target,
            attack,
            roll,
            defence,
        } = clash;
        let (side, won, grade) = (
            scene[attacker].side,
            clash.won(),
            roll.grade(self.rules.house.rounding),
        );
        let thrown = attack.manoeuvre == Manoeuvre::Throw;
        self.detail.fighters[attacker.index()].attacks += 1;
        self.detail.fighters[attacker.index()].hits += u64::from(won);
        self.count(side, Happening::Attack, true);
        self.count(
            side,
            Happening::TwoHanded,
            scene[attack.item].weapon.grip == Grip::TwoHands,
        );
        self.count(
            side,
            Happening::Reach,
            !thrown && scene.distance(attacker, target) > 1,
        );
        self.count(side, Happening::Throw, thrown);
        self.count(side, Happening::CalledShot, attack.aim.is_some());
        self.count(
            side,
            Happening::FromBehind,
            roll.test.has(Modifier::FromBehind),
        );
        self.count(side, Happening::ExtraAttack, attack.extra);
        self.count(side, Happening::Slam, attack.manoeuvre == Manoeuvre::Slam);
        self.count(side, Happening::Special, won & (grade == Grade::Special));
        self.count(side, Happening::Critical, won & (grade == Grade::Critical));
        if let Some((defence, _)) = defence {
            self.detail.fighters[target.index()].defences += 1;
            self.detail.fighters[target.index()].saves += u64::from(roll.succeeds() & !won);
            let kind = match defence.cost {
                _ if defence.parry.is_none() => Happening::Dodge,
                Cost::Shield => Happening::ShieldParry,
                Cost::Extra => Happening::ExtraParry,
                Cost::Points => Happening::Parry,
            };
            self.count(!side, kind, true);
        }
    }

    fn wound(&mut self, scene: &Scene, wound: Wound) {
        let side = scene[wound.fighter].side;
        let taken = &mut self.detail.wounds[wound.row][side];
        taken.hits += 1;
        taken.damage += wound.loss as u64;
        taken.absorbed += wound.damage.min(wound.absorbed.into()) as u64;
        if wound.by != wound.fighter {
            self.detail.fighters[wound.by.index()].damage += wound.loss as u64;
        }
        self.count(
            side,
            Happening::Shamed,
            self.rules.locations.rows()[wound.row].part() == Part::Groin,
        );
    }

    fn out(&mut self, scene: &Scene, fighter: Id, cause: Cause) {
        self.last_cause[scene[fighter].side] = cause;
        if let Some(by) = scene[fighter].hurt_by {
            self.detail.fighters[by.index()].kills += 1;
        }
    }

    fn end(&mut self, scene: &Scene) {
        let mut standing = PerSide([false; 2]);
        for (fighter, counts) in scene.fighters.iter().zip(&mut self.detail.fighters) {
            counts.survived += u64::from(!fighter.out);
            standing[fighter.side] |= !fighter.out;
        }
        for side in Side::BOTH {
            self.detail.losses[self.last_cause[side] as usize][side] +=
                u64::from(!standing[side] && standing[!side]);
        }
    }
}

impl Sink for Counter<'_> {
    #[inline(always)]
    fn tell(&mut self, scene: &Scene, event: Event) {
        let (fighter, happening) = match event {
            Event::Attack(clash) => return self.clash(scene, clash),
            Event::Wound(wound) => return self.wound(scene, wound),
            Event::Out { fighter, cause } => return self.out(scene, fighter, cause),
            Event::End => return self.end(scene),
            Event::Turn { fighter } => (fighter, Happening::Turn),
            Event::Step {
                gait: Gait::Dodge, ..
            } => return,
            Event::Step {
                fighter,
                gait: Gait::Climb,
            } => (fighter, Happening::Climb),
            Event::Step { fighter, .. } => (fighter, Happening::Step),
            Event::Stand { fighter } => (fighter, Happening::Stand),
            Event::PickUp { fighter, .. } => (fighter, Happening::PickUp),
            Event::Draw { fighter, .. } => (fighter, Happening::Draw),
            Event::Don { fighter, .. } => (fighter, Happening::Don),
            Event::Wrest { fighter, .. } => (fighter, Happening::Wrest),
            Event::Disarmed { fighter, .. } => (fighter, Happening::Disarmed),
            Event::Break { fighter, .. } => (fighter, Happening::Broken),
            Event::Mishaps {
                fighter,
                fumble: true,
                ..
            } => (fighter, Happening::Fumble),
            Event::Maim {
                fighter,
                severed: true,
                ..
            } => (fighter, Happening::Severed),
            Event::Maim { fighter, .. } => (fighter, Happening::Crippled),
            Event::Impale { fighter, .. } => (fighter, Happening::Impaled),
            Event::PullOut { fighter, .. } => (fighter, Happening::PullOut),
            Event::Push { fighter, .. } => (fighter, Happening::Pushed),
            Event::Pit { fighter, .. } => (fighter, Happening::Pit),
            Event::KnockDown { fighter } => (fighter, Happening::KnockedDown),
            Event::Hold { fighter, hold } if hold.with.is_some() => (fighter, Happening::Netted),
            Event::Hold { fighter, .. } => (fighter, Happening::Held),
            Event::Struggle { fighter, .. } => (fighter, Happening::Struggle),
            Event::Choke { fighter, .. } => (fighter, Happening::Strangled),
            Event::StartBleeding { fighter } => (fighter, Happening::Bleeding),
            _ => return,
        };
        self.count(scene[fighter].side, happening, true);
    }
}
