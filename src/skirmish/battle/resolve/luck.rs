//! What each roll has at stake, for the [ledger](crate::luck) of a battle's luck.

use std::sync::LazyLock;

use crate::luck::Weights;
use crate::side::{PerSide, Side};
use crate::skirmish::battle::query::{Aim, Line};
use crate::skirmish::battle::{Battle, Figure, Mode};
use crate::skirmish::event::{Id, Sink};
use crate::skirmish::mission::Mission;
use crate::skirmish::rolls::{ONE_LIFE, Rolling, Test, charger_chance, expected_loss};
use crate::skirmish::setup::Setup;
use crate::skirmish::table::d2_at;
use crate::skirmish::traits::{Effect, Reroll};

// The kinds of roll. The first three are by the side that attacks, or is wounded.
const SHOT: usize = 0;
const WOUND: usize = 2;
const MELEE: usize = 4;
/// Initiative, weighed by how far apart the sides are, and by what each did in its last turn.
const INITIATIVE: usize = 6;
const INITIATIVE_BY_THREAT: usize = 9;
const MOVEMENT: usize = 11;

pub const USUAL_WEIGHTS: Weights = Weights {
    features: [0.0, 3.0, -3.0, 0.0],
    kinds: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.5, 0.5, 0.0, 0.5, 0.5, 0.0],
};

/// About what each side's lives add up to.
const STRENGTH: u64 = 1 << 20;
/// A player character at its last life is put out by two faces of its luck.
pub const UNLUCKY: f32 = 2.0 / 6.0;

/// Shares each side's strength among its figures' lives. One whose fall ends the battle has half.
pub fn weigh_lives(setup: &Setup, figures: &mut [Figure<'_>]) {
    let leader = setup
        .leader()
        .filter(|_| setup.house_rules.leader_ends_battle);
    let vital = [leader, setup.mission_target()];
    for ids in Side::BOTH.map(|side| setup.ids(side)) {
        let total: u64 = (figures[ids.clone()].iter())
            .map(|one| u64::from(one.profile.strength))
            .sum();
        for id in ids {
            let extra = if vital.contains(&Some(id)) { total } else { 0 };
            let share = (u64::from(figures[id].profile.strength) + extra) * STRENGTH / total;
            figures[id].life_worth = (share / u64::from(figures[id].lives)).max(1) as u32;
        }
    }
}

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    pub(super) fn open_ledger(&mut self) {
        if let Some(ledger) = &mut self.ledger {
            ledger.open(self.field.fixed.strengths);
        }
    }

    /// Gives a figure so many lives, and keeps its side's strength up to date.
    #[inline(always)]
    pub(super) fn set_lives(&mut self, id: Id, lives: u8) {
        let figure = &mut self.field.figures[id];
        let before = std::mem::replace(&mut figure.lives, lives);
        if let Some(ledger) = &mut self.ledger
            && lives != before
        {
            let others = ledger.left(figure.side) - u32::from(before) * figure.life_worth;
            ledger.set_left(figure.side, others + u32::from(lives) * figure.life_worth);
        }
    }

    /// What the first side's chances would gain if a figure lost so many lives.
    #[inline(always)]
    fn swing(&mut self, id: Id, lives: u8) -> f32 {
        let Figure {
            side, life_worth, ..
        } = self.field.figures[id];
        (self.ledger.as_mut()).map_or(0.0, |ledger| {
            ledger.swing(side, life_worth * u32::from(lives))
        })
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

    /// The lives that a hit takes on average from the figure at the end of `line`, given its save.
    #[inline(always)]
    fn lives_at_risk(&self, line: Line, save: Test) -> f32 {
        let (id, certain) = (line.aim.target, Test::new(1, Reroll::None));
        let lives = self.field.figures[id].lives;
        let loss = expected_loss(certain, save, lives, false, self.field.shot_effects(line));
        let luck = if self.field.is_player(id) && lives == 1 {
            UNLUCKY
        } else {
            1.0
        };
        loss as i32 as f32 * (luck / ONE_LIFE as f32)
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
        let (side, mut stake, mut threat) = (self.field.figures[id].side, 0.0, 0.0);
        for index in victims {
            let target = self.field.victims[index].into();
            let line = self.field.line(id, Aim { target, ..aim });
            let lives = self.lives_at_risk(line, self.field.save(line).test);
            stake += lives * self.swing(target, 1);
            if self.field.figures[target].side != side {
                threat += lives * self.field.figures[target].life_worth as i32 as f32;
            }
        }
        self.field.state.threat[side] += chance * threat;
        self.note(SHOT + side as usize, hit, chance, stake);
    }

    #[inline(always)]
    pub(super) fn note_save(&mut self, line: Line, save: Test, saved: bool) {
        if self.ledger.is_some() {
            let id = line.aim.target;
            let stake = self.lives_at_risk(line, Test::new(7, Reroll::None)) * self.swing(id, 1);
            self.note(
                WOUND + self.field.figures[id].side as usize,
                saved,
                save.chance(false),
                -stake,
            );
        }
    }

    #[inline(always)]
    pub(super) fn note_melee(&mut self, fighters: [Id; 2], ways: [(Rolling, i8); 2], won: bool) {
        /// For plain dice, by the charger's lead from -5 to 5.
        static PLAIN: LazyLock<[f32; 11]> = LazyLock::new(|| {
            std::array::from_fn(|n| {
                charger_chance((Rolling::default(), n as i8), (Rolling::default(), 5))
            })
        });
        if self.ledger.is_none() {
            return;
        }
        let chance = if ways
            .iter()
            .all(|(rolling, _)| *rolling == Rolling::default())
        {
            PLAIN[((i16::from(ways[0].1) - i16::from(ways[1].1)).clamp(-5, 5) + 5) as usize]
        } else {
            charger_chance(ways[0], ways[1])
        };
        let mut loss = |id| {
            let tough = self.field.may_have(id, Effect::Tough);
            self.swing(
                id,
                if tough {
                    1
                } else {
                    self.field.figures[id].lives
                },
            )
        };
        let (own, theirs) = (loss(fighters[0]), loss(fighters[1]));
        let side = self.field.figures[fighters[0]].side;
        self.field.state.threat[side] +=
            chance * self.field.figures[fighters[1]].life_worth as i32 as f32;
        self.note(MELEE + side as usize, won, chance, theirs - own);
    }

    /// `chance` is that the turn went to the first side.
    #[inline(always)]
    pub(super) fn note_initiative(&mut self, acting: Side, chance: f32) {
        let Some(ledger) = &mut self.ledger else {
            return;
        };
        let (fixed, state) = (&self.field.fixed, &mut self.field.state);
        let timed = !M::PLAIN && fixed.setup.mission != Mission::Annihilate;
        ledger.begin_turn(if timed {
            state.turn as f32 / fixed.setup.max_turns as f32
        } else {
            0.0
        });
        let first = acting == Side::First;
        let band = usize::from(state.gap >= d2_at(14)) + usize::from(state.gap >= d2_at(28));
        ledger.note(INITIATIVE + band, first, chance, ledger.doubt());
        let harm = PerSide::from_fn(|side| {
            let left = ledger.left(!side).saturating_sub(state.threat[side] as u32);
            (ledger.value_with(!side, left) - ledger.value()).abs()
        });
        for side in Side::BOTH {
            ledger.note(
                INITIATIVE_BY_THREAT + side as usize,
                first,
                chance,
                harm[side],
            );
        }
        state.threat[acting] = 0.0;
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
