//! What each roll has at stake, for the [ledger](crate::luck) of a battle's luck.

use crate::luck::Weights;
use crate::side::Side;
use crate::skirmish::battle::action::Aim;
use crate::skirmish::battle::query::Line;
use crate::skirmish::battle::{Battle, Figure, Mode};
use crate::skirmish::event::{Id, Sink};
use crate::skirmish::mission::Mission;
use crate::skirmish::rolls::{Luck, ONE_LIFE, Rolling, Test, charger_chance, expected_loss};
use crate::skirmish::setup::Setup;
use crate::skirmish::table::d2_at;
use crate::skirmish::traits::{Effect, Reroll};

// The kinds of roll. The first three are by the side that attacks, or is wounded.
const SHOT: usize = 0;
const WOUND: usize = 2;
const MELEE: usize = 4;
/// By how far apart the sides are.
const INITIATIVE: usize = 6;
const MOVEMENT: usize = 9;

pub const USUAL_WEIGHTS: Weights = Weights {
    features: [0.0, 1.57, -1.57, -3.1, 3.1, 0.0],
    kinds: [
        1.0, 1.0, 0.95, 0.95, 1.0, 1.0, 0.6, 0.53, 0.35, 0.03, 0.0, 0.0,
    ],
};

/// About what each side's lives add up to.
const STRENGTH: u64 = 1 << 20;
const ONE_FACE: f32 = 1.0 / 6.0;

/// Shares each side's strength among its figures' lives.
pub fn weigh_lives(setup: &Setup, figures: &mut [Figure<'_>]) {
    for ids in Side::BOTH.map(|side| setup.ids(side)) {
        let total: u64 = (figures[ids.clone()].iter())
            .map(|one| u64::from(one.profile.strength))
            .sum();
        for id in ids {
            // The assassins' target is as much as all the others.
            let extra = if setup.mission_target() == Some(id) {
                total
            } else {
                0
            };
            let share = (u64::from(figures[id].profile.strength) + extra) * STRENGTH / total;
            figures[id].life_worth = (share / u64::from(figures[id].state.lives)).max(1) as u32;
        }
    }
}

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    pub(super) fn open_ledger(&mut self) {
        if let Some(ledger) = &mut self.ledger {
            ledger.open(self.field.fixed.strengths);
        }
    }

    /// For a battle that has been restored to some point.
    pub(super) fn reopen_ledger(&mut self) {
        self.open_ledger();
        if let Some(ledger) = &mut self.ledger {
            for side in Side::BOTH {
                let figures = &self.field.figures.all()[self.field.positions.ids(side)];
                let worth = |one: &Figure<'_>| u32::from(one.state.lives) * one.life_worth;
                ledger.set_left(side, figures.iter().map(worth).sum());
            }
        }
    }

    /// Gives a figure so many lives, and keeps its side's strength up to date.
    #[inline(always)]
    pub(super) fn set_lives(&mut self, id: Id, lives: u8) {
        let figure = &mut self.field.figures[id];
        let before = std::mem::replace(&mut figure.state.lives, lives);
        if let Some(ledger) = &mut self.ledger
            && lives != before
        {
            let others = ledger.left(figure.side) - u32::from(before) * figure.life_worth;
            ledger.set_left(figure.side, others + u32::from(lives) * figure.life_worth);
        }
    }

    /// What the first side's chances would gain if a figure lost so many lives, and were dead if
    /// that was all that it had.
    #[inline(always)]
    fn swing(&mut self, id: Id, lives: u8) -> f32 {
        let (figure, fixed) = (&self.field.figures[id], &self.field.fixed);
        let is_vital = fixed.mission_target == Some(id)
            || (fixed.leader == Some(id) && fixed.rules.leader_ends_battle);
        let loss = if !M::PLAIN && is_vital && lives >= figure.state.lives {
            u32::MAX
        } else {
            figure.life_worth * u32::from(lives)
        };
        (self.ledger.as_mut()).map_or(0.0, |ledger| ledger.swing(figure.side, loss))
    }

    /// The same for being gravely wounded, which loses no battle by itself.
    fn swing_of_grave_wound(&mut self, id: Id) -> f32 {
        let figure = &self.field.figures[id];
        (self.ledger.as_mut()).map_or(0.0, |ledger| ledger.swing(figure.side, figure.life_worth))
    }

    pub(super) fn note_luck(&mut self, id: Id, result: Luck) {
        self.note_risk(id, 1, result == Luck::Dead, ONE_FACE);
        let (kind, stake) = (
            WOUND + self.field.figures[id].side as usize,
            self.swing_of_grave_wound(id),
        );
        self.note(kind, result == Luck::GravelyWounded, ONE_FACE, stake);
    }

    #[inline(always)]
    fn note(&mut self, kind: usize, happened: bool, chance: f32, stake: f32) {
        if let Some(ledger) = &mut self.ledger {
            ledger.note(kind, happened, chance, stake);
        }
    }

    /// Any roll that takes so many `lives` from a figure if it `happened`.
    #[inline(always)]
    pub(super) fn note_risk(&mut self, id: Id, lives: u8, happened: bool, chance: f32) {
        if self.ledger.is_some() {
            let stake = self.swing(id, lives);
            self.note(
                WOUND + self.field.figures[id].side as usize,
                happened,
                chance,
                stake,
            );
        }
    }

    /// What a failed save does to the first side's chances.
    #[inline(always)]
    fn stake_of_wound(&mut self, line: Line) -> f32 {
        let (id, lives) = (
            line.aim.target,
            self.field.figures[line.aim.target].state.lives,
        );
        let mut stake = self.swing(id, 1);
        if self.field.is_player(id) && lives == 1 {
            stake = ONE_FACE * (stake + self.swing_of_grave_wound(id));
        }
        if self.field.may_have(line.shooter, Effect::Damage)
            || self.field.may_have(id, Effect::Ward)
        {
            let (hits, saves) = (Test::new(1, Reroll::None), Test::new(7, Reroll::None));
            stake *= expected_loss(hits, saves, lives, false, self.field.shot_effects(line)) as f32
                / ONE_LIFE as f32;
        }
        stake
    }

    /// The first so many of `victims` are those whom a hit would reach.
    #[inline(always)]
    pub(super) fn note_shot(
        &mut self,
        id: Id,
        aim: Aim,
        victims: std::ops::Range<usize>,
        hit: bool,
        chance: f32,
    ) {
        let mut stake = 0.0;
        for index in victims {
            let target = self.field.victims[index].into();
            let line = self.field.line(id, Aim { target, ..aim });
            stake += (1.0 - self.field.save(line).test.chance(false)) * self.stake_of_wound(line);
        }
        self.note(
            SHOT + self.field.figures[id].side as usize,
            hit,
            chance,
            stake,
        );
    }

    #[inline(always)]
    pub(super) fn note_save(&mut self, line: Line, save: Test, saved: bool) {
        if self.ledger.is_some() {
            let (side, stake) = (
                self.field.figures[line.aim.target].side,
                self.stake_of_wound(line),
            );
            self.note(WOUND + side as usize, saved, save.chance(false), -stake);
        }
    }

    #[inline(always)]
    pub(super) fn note_melee(&mut self, fighters: [Id; 2], ways: [(Rolling, i8); 2], won: bool) {
        if self.ledger.is_none() {
            return;
        }
        let chance = charger_chance(ways[0], ways[1]);
        let mut loss = |id| {
            let tough = self.field.may_have(id, Effect::Tough);
            self.swing(
                id,
                if tough {
                    1
                } else {
                    self.field.figures[id].state.lives
                },
            )
        };
        let (own, theirs) = (loss(fighters[0]), loss(fighters[1]));
        let side = self.field.figures[fighters[0]].side;
        self.note(MELEE + side as usize, won, chance, theirs - own);
    }

    /// `chance` is that the turn went to the first side.
    #[inline(always)]
    pub(super) fn note_initiative(&mut self, acting: Side, chance: f32) {
        let Some(ledger) = &mut self.ledger else {
            return;
        };
        let (fixed, state) = (&self.field.fixed, &self.field.state);
        let timed = !M::PLAIN && fixed.setup.mission != Mission::Annihilate;
        ledger.begin_turn(if timed {
            state.turn as f32 / fixed.setup.max_turns as f32
        } else {
            0.0
        });
        let first = acting == Side::First;
        let band = usize::from(state.gap >= d2_at(14)) + usize::from(state.gap >= d2_at(28));
        ledger.note(INITIATIVE + band, first, chance, ledger.doubt());
    }

    /// A long run matters only where there is somewhere to get to in time. `dice` are as they fell.
    #[inline(always)]
    pub(super) fn note_movement(&mut self, id: Id, dice: [u8; 2]) {
        if !M::PLAIN
            && let Some(ledger) = &mut self.ledger
            && !self.field.goals().is_empty()
        {
            let figure = &self.field.figures[id];
            let share = figure.life_worth as f32 / STRENGTH as f32
                * if figure.side == Side::First {
                    1.0
                } else {
                    -1.0
                };
            let plays = self.field.is_escaping(id) || self.field.fixed.must_escape == 0;
            let surprise = f32::from(dice[0] + dice[1]) - 7.0;
            ledger.add(
                MOVEMENT,
                f32::from(u8::from(plays)) * surprise * share * ledger.doubt(),
            );
        }
    }
}
