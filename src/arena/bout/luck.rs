//! What each roll has at stake, for the [ledger](crate::luck) of a bout's luck.
//!
//! A stake is a guess, settled before its roll, and only the variance depends on it. The chances
//! beside it are exact. The constants were fitted to duels and teams of the built-in fighters.

use super::{Blow, Bout, Fighter, Id, Manoeuvre};
use crate::arena::event::{Clash, Sink};
use crate::arena::hex::Arc;
use crate::arena::roll::{FUMBLE, Grade, Roll, chance_to_go_first};
use crate::arena::worth::{Harm, Hit, vigour};
use crate::luck::{KINDS, Ledger, Weights};
use crate::side::{PerSide, Side};

// The kinds of roll. The first three are by the side that attacks.
const HIT: usize = 0;
const SPECIAL: usize = 2;
const WOUND: usize = 4;
const FUMBLES: usize = 6;
const DODGE: usize = 7;
const CONTEST: usize = 8;
const ORDER: usize = 9;

pub const USUAL_WEIGHTS: Weights = Weights {
    features: [0.0, 1.25, -1.25, 0.0, 0.0, 0.0],
    kinds: [1.0; KINDS],
};

/// A whole side's strength in the ledger.
const STRENGTH: f32 = (1 << 23) as f32;
/// What acting before its nearest enemy is worth to a fighter, in blows, by the steps between them.
const FIRST_IN_A_DUEL: [f32; 4] = [0.72, 0.09, 0.0, 0.0];
const FIRST_IN_A_CROWD: [f32; 4] = [0.63, 0.14, -0.45, -0.45];

/// A ledger, with the strength of each fighter.
pub struct Luck<'a> {
    ledger: &'a mut Ledger,
    at_start: Vec<Strength>,
    fighters: Vec<Strength>,
    sides: PerSide<f32>,
    /// A lead is safer in a crowd, so the ledger is told a side's share to this many half powers.
    half_powers: u32,
    /// Of the latest attack.
    stake: Stake,
    /// What that attack does on average, until its wound is noted.
    expected: Option<Hit>,
}

/// A fighter's share of the strength that its side began with.
#[derive(Clone, Copy)]
struct Strength {
    share: f32,
    /// For each point of its vigour. What disables it makes this less.
    scale: f32,
}

/// What the first side's chances gain from harm to one fighter.
#[derive(Clone, Copy, Default)]
struct Stake {
    /// For each point of vigour, and for its square.
    slope: f32,
    bend: f32,
    /// What its fall adds.
    out: f32,
}

impl Stake {
    fn of(self, harm: Harm) -> f32 {
        self.slope * harm.vigour + self.bend * harm.square + self.out * harm.fatal
    }
}

fn vigour_of(fighter: &Fighter) -> f32 {
    if fighter.out {
        return 0.0;
    }
    vigour(fighter.endurance.into())
}

impl Luck<'_> {
    fn strength(&self, share: f32) -> u32 {
        let root = share.clamp(0.0, 1.1).sqrt();
        (0..self.half_powers).fold(STRENGTH, |all, _| all * root) as u32
    }

    /// `ahead` is the vigour that it will lose this round anyway, less what it will take.
    fn stake(&self, id: Id, fighter: &Fighter, ahead: f32) -> Stake {
        let Strength { share, .. } = self.fighters[id.index()];
        let (others, whole) = (
            self.sides[fighter.side] - share,
            vigour(fighter.endurance.into()),
        );
        let value = |share: f32| {
            self.ledger
                .value_with(fighter.side, self.strength(others + share))
        };
        // What is left of its share after so much harm. The round's other blows may all miss.
        let after = |harm: f32| {
            let left = whole + 2.4 - harm;
            share * (left - ahead).max(0.5 * left) / (whole + 2.4)
        };
        // A parabola through the value now, after a usual blow, and nearly through its fall.
        let (now, blow) = (value(after(0.0)), 0.3 * whole);
        let (mean, out) = ((value(after(blow)) - now) / blow, value(0.0) - now);
        let bend = 0.8 * (out / whole - mean) / whole;
        let slope = mean - bend * blow;
        Stake {
            slope,
            bend,
            out: out - slope * whole,
        }
    }
}

impl<'a, S: Sink> Bout<'a, S> {
    /// Keeps the luck of its bouts in `ledger`, if there is one.
    pub fn keeping(self, ledger: Option<&'a mut Ledger>) -> Self {
        let start = &self.start;
        let weight = |id: Id| {
            (vigour_of(&start[id]) * (start.punch(id, start[id].stance.main) + 100) as f32).sqrt()
        };
        let luck = ledger.map(|ledger| {
            let totals = PerSide::from_fn(|side| {
                start
                    .ids()
                    .filter(|&id| start[id].side == side)
                    .map(weight)
                    .sum::<f32>()
            });
            let strength = |id: Id| {
                let share = weight(id) / totals[start[id].side];
                Strength {
                    share,
                    scale: share / vigour_of(&start[id]),
                }
            };
            Luck {
                ledger,
                at_start: start.ids().map(strength).collect(),
                fighters: Vec::new(),
                sides: PerSide::default(),
                half_powers: ((1.0 + 1.5 * (start.fighters.len() as f32).sqrt()) as u32).min(12),
                stake: Stake::default(),
                expected: None,
            }
        });
        Self { luck, ..self }
    }

    pub(super) fn open_ledger(&mut self) {
        if let Some(luck) = &mut self.luck {
            luck.fighters.clone_from(&luck.at_start);
            luck.sides = PerSide([1.0; 2]);
            luck.ledger.open(PerSide([STRENGTH as u32; 2]));
        }
    }

    pub(super) fn close_ledger(&mut self, winner: Option<Side>) -> i32 {
        self.luck
            .as_mut()
            .map_or(0, |luck| luck.ledger.close(winner))
    }

    /// Takes account of what a wound disables. It comes before [`Self::reweigh`].
    #[inline]
    pub(super) fn disable(&mut self, id: Id, row: usize, loss: i16) {
        if let Some(luck) = &mut self.luck {
            let leaves = self.suits[id.index()]
                .injury(row, loss, false, self.rules)
                .leaves;
            luck.fighters[id.index()].scale *= 0.3 + 0.7 * leaves;
        }
    }

    /// Brings the ledger up to date with a fighter's endurance.
    #[inline]
    pub(super) fn reweigh(&mut self, id: Id) {
        let Some(luck) = &mut self.luck else { return };
        let (fighter, own) = (&self.scene[id], &mut luck.fighters[id.index()]);
        let share = own.scale * vigour_of(fighter);
        luck.sides[fighter.side] += share - std::mem::replace(&mut own.share, share);
        let strength = luck.strength(luck.sides[fighter.side]);
        luck.ledger.set_left(fighter.side, strength);
    }

    /// Each fighter against its nearest enemy, if they are about to trade blows.
    pub(super) fn note_order(&mut self) {
        let by_gap = if self.is_duel() {
            FIRST_IN_A_DUEL
        } else {
            FIRST_IN_A_CROWD
        };
        let Some(luck) = &mut self.luck else { return };
        luck.ledger.begin_turn(0.0);
        let scene = &self.scene;
        for &(total, _, id) in &self.order {
            let Some(enemy) = scene
                .enemies(id)
                .min_by_key(|&enemy| scene.distance(id, enemy))
            else {
                continue;
            };
            let gap = (scene.distance(id, enemy) - i16::from(scene.main_weapon(id).reach)).max(0);
            let Some(&blows) = by_gap.get(gap as usize).filter(|&&blows| blows != 0.0) else {
                continue;
            };
            let theirs = self
                .order
                .iter()
                .find(|entry| entry.2 == enemy)
                .map_or(0, |entry| entry.0);
            let lead = scene[id].initiative(&self.rules.house)
                - scene[enemy].initiative(&self.rules.house);
            let first = 0.5 + 0.5 * f32::from((total - theirs).signum());
            let stake = luck.stake(enemy, &scene[enemy], 0.0);
            let hit = self.suits[enemy.index()]
                .worth(scene[scene[id].stance.main].kind, scene[enemy].endurance)
                .anywhere;
            let amount = blows * (2.0 * stake.of(hit.ordinary) + stake.of(hit.special)) / 3.0;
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
        let (own, theirs, item) = (
            &self.scene[attacker],
            &self.scene[target],
            &self.scene[attack.item],
        );
        let to_come = if theirs.budget.acted {
            0
        } else {
            theirs.budget.points
        };
        let ahead = 3.6 * f32::from(own.budget.points) + 2.2 * f32::from(theirs.bleeding)
            - f32::from(to_come + 1);
        let stake = luck.stake(target, theirs, ahead);
        let worth = self.suits[target.index()].worth(item.kind, theirs.endurance);
        let hit = worth.on(attack.aim).copied();
        // From another side, a beast is hit on rows that the mean leaves out.
        let is_rated = !theirs.sheet.beast || theirs.arc_to(own.at) == Arc::Front;
        (luck.stake, luck.expected) = (stake, hit.filter(|_| is_rated));
        let hit = hit.unwrap_or(worth.anywhere);
        // One of the attacker's action points.
        let point = 0.65 * stake.of(worth.anywhere.ordinary);
        let [ordinary, special] = match attack.manoeuvre {
            Manoeuvre::Strike | Manoeuvre::Throw if item.weapon.damage.is_none() => {
                [0.0, 6.0 * stake.slope]
            }
            Manoeuvre::Strike | Manoeuvre::Throw => [stake.of(hit.ordinary), stake.of(hit.special)],
            _ => [2.0 * point; 2],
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
        let fumble = |points: u8| (0.8 * f32::from(points) + 0.8) * point;
        luck.ledger
            .note(FUMBLES, roll.fumbles(), FUMBLE, -fumble(own.budget.points));
        if let Some((defence, roll)) = defence {
            luck.ledger
                .note(FUMBLES, roll.fumbles(), FUMBLE, fumble(to_come));
            if defence.parry.is_none() && own.budget.points > 0 {
                luck.ledger
                    .note(DODGE, roll.succeeds(), roll.test.chance(), -0.5 * point);
            }
        }
    }

    /// The location and the damage of the latest attack, as one roll. `row` is the first to come
    /// up of those that the mean is over, even if it was rolled again.
    #[inline]
    pub(super) fn note_wound(&mut self, by: Id, id: Id, blow: Blow, row: usize, total: i16) {
        let (Some(luck), Some(kind)) = (&mut self.luck, blow.kind) else {
            return;
        };
        let Some(hit) = luck.expected.take() else {
            return;
        };
        let (mean, damage) = match self.ground.weapons[kind].weapon.damaging_effect() {
            Some(_) if blow.maximum => (hit.special, blow.damage.maximum()),
            _ => (hit.ordinary, total),
        };
        let harm = self.suits[id.index()].harm(
            row,
            damage,
            blow.edged,
            self.scene[id].endurance,
            self.rules,
        );
        luck.ledger.add(
            WOUND + self.scene[by].side as usize,
            0.9 * (luck.stake.of(harm) - luck.stake.of(mean)),
        );
    }

    /// A test of a characteristic, which saves its fighter an action point or so.
    pub(super) fn note_contest(&mut self, id: Id, roll: Roll) {
        let Some(luck) = &mut self.luck else { return };
        let stake = luck.stake(id, &self.scene[id], 0.0);
        luck.ledger.note(
            CONTEST,
            roll.succeeds(),
            roll.test.chance(),
            -8.0 * stake.slope,
        );
    }
}
