//! What each roll has at stake, for the [ledger](crate::luck) of a bout's luck.
//!
//! A stake is a guess, settled before its roll, and only the variance depends on it. The chances
//! beside it are exact. The constants were fitted to duels and teams of the built-in fighters.

use super::{Blow, Bout, Fighter, Id, Manoeuvre};
use crate::arena::body::Location;
use crate::arena::event::{Clash, Sink};
use crate::arena::roll::{FUMBLE, Grade, Roll, chance_to_go_first};
use crate::arena::sheet::Stat;
use crate::arena::worth::Hit;
use crate::luck::{KINDS, Ledger, Weights};
use crate::side::{PerSide, Side};

// The kinds of roll. The first four are by the side that attacks.
const HIT: usize = 0;
const SPECIAL: usize = 2;
const DAMAGE: usize = 4;
const LOCATION: usize = 6;
const FUMBLES: usize = 8;
const DODGE: usize = 9;
const CONTEST: usize = 10;
const ORDER: usize = 11;

pub const USUAL_WEIGHTS: Weights = Weights {
    features: [0.0, 1.7, -1.7, 0.0],
    kinds: [1.0; KINDS],
};

/// A whole side's strength in the ledger.
const STRENGTH: f32 = (1 << 23) as f32;

/// A ledger, with the strength of each fighter.
pub struct Luck<'a> {
    ledger: &'a mut Ledger,
    /// Each fighter's share of its side's starting strength, for a point of endurance.
    scales: Vec<f32>,
    shares: Vec<f32>,
    sides: PerSide<f32>,
    /// A lead is safer in a crowd, so the ledger is told a side's share to this many half powers.
    half_powers: u32,
    /// Of the latest attack.
    stake: Stake,
}

/// What the first side's chances gain from harm to one fighter.
#[derive(Clone, Copy, Default)]
struct Stake {
    /// For each point of endurance that it loses and survives.
    slope: f32,
    out: f32,
    left: f32,
}

impl Stake {
    /// For harm that it survives.
    fn of(self, harm: f32) -> f32 {
        let gain = self.slope * harm;
        if gain.abs() < self.out.abs() {
            gain
        } else {
            self.out
        }
    }

    /// For a blow whose harm is spread evenly within `spread` of its `mean`.
    fn of_about(self, mean: f32, spread: f32) -> f32 {
        let fatal =
            (0.5 + (0.9 * mean - self.left + 0.5) / (2.0 * spread * mean + 1.0)).clamp(0.0, 1.0);
        fatal * self.out + (1.0 - fatal) * self.of(mean.min(0.7 * self.left))
    }
}

/// What a fighter can still take and deal, in points of endurance.
fn vigour(fighter: &Fighter, skill: Stat) -> f32 {
    if fighter.out {
        return 0.0;
    }
    let health = f32::from(fighter.endurance) - f32::from(fighter.bleeding);
    let lost = 0.013 * f32::from(-fighter.penalties[skill])
        + 0.56 * f32::from(u8::from(fighter.is_lame()))
        + 0.2 * (fighter.lost_limbs & 3).count_ones() as f32;
    (health.max(1.0) + 10.0) / (1.0 + lost)
}

impl Luck<'_> {
    fn strength(&self, share: f32) -> u32 {
        let root = share.clamp(0.0, 1.5).sqrt();
        (0..self.half_powers).fold(STRENGTH / 2.0, |all, _| all * root) as u32
    }

    /// `ahead` is the endurance that it will lose this round anyway, less what it will take.
    fn stake(&self, id: Id, fighter: &Fighter, ahead: f32) -> Stake {
        let (share, left) = (self.shares[id.index()], f32::from(fighter.endurance));
        let others = self.sides[fighter.side] - share;
        let whole = left + 10.0;
        let value = |kept: f32| {
            let strength = self.strength(others + share * kept.max(0.0) / whole);
            self.ledger.value_with(fighter.side, strength)
        };
        let kept = (whole - ahead).max(0.3 * whole);
        let (now, blow) = (value(kept), (0.35 * kept).min(11.0));
        Stake {
            slope: (value(kept - blow) - now) / blow,
            out: value(0.0) - now,
            left,
        }
    }
}

impl<'a, S: Sink> Bout<'a, S> {
    /// Keeps the luck of its bouts in `ledger`, if there is one.
    pub fn keeping(self, ledger: Option<&'a mut Ledger>) -> Self {
        let luck = ledger.map(|ledger| {
            let start = &self.start;
            let whole = |id: Id| vigour(&start[id], start.main_weapon(id).skill);
            let weight =
                |id: Id| (whole(id) * (start.punch(id, start[id].stance.main) + 100) as f32).sqrt();
            let totals = PerSide::from_fn(|side| {
                start
                    .ids()
                    .filter(|&id| start[id].side == side)
                    .map(weight)
                    .sum::<f32>()
            });
            Luck {
                ledger,
                scales: start
                    .ids()
                    .map(|id| weight(id) / totals[start[id].side] / whole(id))
                    .collect(),
                shares: vec![0.0; start.fighters.len()],
                sides: PerSide::default(),
                half_powers: ((1.0 + 1.5 * (start.fighters.len() as f32).sqrt()) as u32).min(12),
                stake: Stake::default(),
            }
        });
        Self { luck, ..self }
    }

    pub(super) fn open_ledger(&mut self) {
        let Some(luck) = &mut self.luck else { return };
        for id in self.scene.ids() {
            let skill = self.scene.main_weapon(id).skill;
            luck.shares[id.index()] = luck.scales[id.index()] * vigour(&self.scene[id], skill);
        }
        luck.sides = PerSide([1.0; 2]);
        let whole = luck.strength(1.0);
        luck.ledger.open(PerSide([whole; 2]));
    }

    pub(super) fn close_ledger(&mut self, winner: Option<Side>) -> i32 {
        self.luck
            .as_mut()
            .map_or(0, |luck| luck.ledger.close(winner))
    }

    /// Brings the ledger up to date with a fighter's wounds.
    #[inline]
    pub(super) fn reweigh(&mut self, id: Id) {
        let Some(luck) = &mut self.luck else { return };
        let fighter = &self.scene[id];
        let share = luck.scales[id.index()] * vigour(fighter, self.scene.main_weapon(id).skill);
        luck.sides[fighter.side] += share - std::mem::replace(&mut luck.shares[id.index()], share);
        let strength = luck.strength(luck.sides[fighter.side]);
        luck.ledger.set_left(fighter.side, strength);
    }

    /// Each fighter of the first side against its nearest enemy, if they are about to trade blows.
    pub(super) fn note_order(&mut self) {
        let Some(luck) = &mut self.luck else { return };
        luck.ledger.begin_turn(0.0);
        let scene = &self.scene;
        for &(total, _, id) in &self.order {
            let Some(enemy) = scene
                .enemies(id)
                .min_by_key(|&enemy| (scene.distance(id, enemy), scene[enemy].endurance))
            else {
                continue;
            };
            let gap = (scene.distance(id, enemy) - i16::from(scene.main_weapon(id).reach)).max(0);
            let blows = 0.7 - 0.64 * f32::from(gap);
            if blows <= 0.0 {
                continue;
            }
            let theirs = self
                .order
                .iter()
                .find(|entry| entry.2 == enemy)
                .map_or(0, |entry| entry.0);
            let lead = scene[id].initiative(&self.rules.house)
                - scene[enemy].initiative(&self.rules.house);
            let first = 0.5 + 0.5 * f32::from((total - theirs).signum());
            let stake = luck.stake(enemy, &scene[enemy], 4.0);
            let fatal = 6.0 / (7.8 + stake.left);
            let amount = blows * (fatal * fatal * stake.out + 1.6 * stake.slope);
            luck.ledger
                .add(ORDER, (first - chance_to_go_first(lead)) * amount);
        }
    }

    /// The attack and the defence, before anything follows from them.
    #[inline]
    pub(super) fn note_clash(&mut self, clash: Clash) {
        let Some(luck) = &mut self.luck else { return };
        let Clash {
            attacker,
            target,
            attack,
            roll,
            defence,
        } = clash;
        let (own, theirs) = (&self.scene[attacker], &self.scene[target]);
        let to_come = if theirs.budget.acted {
            0
        } else {
            theirs.budget.points
        };
        let ahead = 2.4 * f32::from(own.budget.points) - f32::from(to_come) + 1.0;
        let stake = luck.stake(target, theirs, ahead);
        luck.stake = stake;
        let point = stake.of_about(2.8, 1.3);
        let item = &self.scene[attack.item];
        let hit = self.suits[target.index()].worths[item.kind].on(attack.aim);
        let [ordinary, special] = match attack.manoeuvre {
            Manoeuvre::Strike | Manoeuvre::Throw if item.weapon.damage.is_none() => {
                [0.0, 2.0 * point]
            }
            Manoeuvre::Strike | Manoeuvre::Throw | Manoeuvre::Slam => [
                stake.of_about(hit.ordinary, 0.63),
                stake.of_about(hit.special, 0.28),
            ],
            _ => [0.15 * point; 2],
        };
        let (side, rounding) = (own.side as usize, self.rules.house.rounding);
        let against = defence.map_or(0, |(_, roll)| roll.test.skill());
        for (kind, grade, stake) in [
            (HIT, Grade::Success, ordinary),
            (SPECIAL, Grade::Special, special - ordinary),
        ] {
            let happened = clash.won() & (roll.grade(rounding) >= grade);
            luck.ledger.note(
                kind + side,
                happened,
                roll.test.chance_of(grade, against, rounding),
                stake,
            );
        }
        let points_lost = 0.6 * f32::from(own.budget.points) + 0.6;
        luck.ledger
            .note(FUMBLES, roll.fumbles(), FUMBLE, -points_lost * point);
        if let Some((defence, roll)) = defence {
            luck.ledger.note(
                FUMBLES,
                roll.fumbles(),
                FUMBLE,
                (0.6 * f32::from(to_come) + 0.6) * point,
            );
            if defence.parry.is_none() {
                luck.ledger
                    .note(DODGE, roll.succeeds(), roll.test.chance(), -0.3 * point);
            }
        }
    }

    /// A roll on the whole location table, for the blow of the latest attack.
    #[inline]
    pub(super) fn note_location(&mut self, by: Id, id: Id, blow: Blow, row: usize) {
        let (Some(luck), Some(kind)) = (&mut self.luck, blow.kind.filter(|_| by != id)) else {
            return;
        };
        let worth = &self.suits[id.index()].worths[kind];
        let of = |hit: Hit| {
            if blow.maximum {
                hit.special
            } else {
                hit.ordinary
            }
        };
        let (mean, stake) = (of(worth.anywhere), luck.stake);
        let slope =
            (stake.of_about(mean + 3.0, 0.63) - stake.of_about((mean - 3.0).max(0.0), 0.63)) * 0.15;
        luck.ledger.add(
            LOCATION + self.scene[by].side as usize,
            (of(worth.rows[row]) - mean) * slope,
        );
    }

    /// The damage dice of the latest attack, which came to `total`.
    #[inline]
    pub(super) fn note_damage(
        &mut self,
        by: Id,
        id: Id,
        blow: Blow,
        location: &Location,
        absorbed: u8,
        total: i16,
    ) {
        let (Some(luck), Some(kind)) = (
            &mut self.luck,
            blow.kind.filter(|_| by != id && !blow.maximum),
        ) else {
            return;
        };
        let stake = luck.stake;
        let maiming = 0.2 * stake.left;
        let gain = |total: i16| {
            let loss = location.loss(blow.strength(total), absorbed);
            match location.maims(loss) {
                _ if f32::from(loss) >= stake.left => stake.out,
                Some(_) => stake.of(f32::from(loss) + maiming),
                None => stake.of(f32::from(loss)),
            }
        };
        let totals = self.ground.weapons[kind].totals.iter();
        let mean: f32 = totals
            .map(|&(total, chance)| chance as f32 * gain(total))
            .sum();
        luck.ledger
            .add(DAMAGE + self.scene[by].side as usize, gain(total) - mean);
    }

    /// A test of a characteristic, which saves its fighter an action point or so.
    pub(super) fn note_contest(&mut self, id: Id, roll: Roll) {
        let Some(luck) = &mut self.luck else { return };
        let stake = luck.stake(id, &self.scene[id], 0.0);
        luck.ledger.note(
            CONTEST,
            roll.succeeds(),
            roll.test.chance(),
            -2.0 * stake.slope,
        );
    }
}
