//! The options of one decision, from which the best is taken. A move is checked against the table
//! only once it is the best that is left.

use super::appraisal::Appraisal;
use crate::skirmish::battle::action::{Action, Decision};
use crate::skirmish::battle::mode::LANES;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Gait, Motive};
use crate::skirmish::table::Cell;

/// The score of a move that is not on offer.
pub const WITHDRAWN: f32 = f32::NEG_INFINITY;

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub action: Action,
    pub score: f32,
    /// For a move, which of the offers it was.
    place: Option<Place>,
}

/// The number of some [`Moves`], and a lane of those.
type Place = (usize, usize);

/// A move to each of some cells.
#[derive(Clone, Debug)]
pub struct Moves {
    pub gait: Gait,
    pub appraisal: Appraisal,
    pub scores: [f32; LANES],
    /// The part of each score that is for a shot from there, which may turn out to be blocked.
    pub shots: [f32; LANES],
}

#[derive(Default)]
pub struct Offers {
    /// Those that are known to be legal.
    ready: Vec<(f32, Action)>,
    /// The first lane of the first is the figure's own cell.
    pub moves: Vec<Moves>,
    /// The best of `ready` and of `moves`, with their scores.
    best_ready: (f32, usize),
    best_move: (f32, Place),
}

/// The highest of some scores and its number; with none, [`WITHDRAWN`].
#[inline(always)]
pub fn highest(scores: impl IntoIterator<Item = f32>) -> (f32, usize) {
    let higher = |best: (f32, usize), (number, score): (usize, f32)| {
        std::hint::select_unpredictable(score > best.0, (score, number), best)
    };
    scores.into_iter().enumerate().fold((WITHDRAWN, 0), higher)
}

impl Choice {
    /// For an action that the skilled player did not think of.
    pub fn from_elsewhere(action: Action, score: f32) -> Self {
        Self {
            action,
            score,
            place: None,
        }
    }
}

impl Offers {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.ready.clear();
        self.moves.clear();
        self.best_ready.0 = WITHDRAWN;
        self.best_move.0 = WITHDRAWN;
    }

    #[inline(always)]
    pub fn offer(&mut self, score: f32, action: Action) {
        if score > self.best_ready.0 {
            self.best_ready = (score, self.ready.len());
        }
        self.ready.push((score, action));
    }

    #[inline(always)]
    pub fn offer_moves(&mut self, moves: Moves) {
        self.moves.push(moves);
        self.note_best_of(self.moves.len() - 1);
    }

    #[inline(always)]
    fn note_best_of(&mut self, number: usize) {
        let (score, lane) = highest(self.moves[number].scores);
        let is_better = score > self.best_move.0;
        self.best_move =
            std::hint::select_unpredictable(is_better, (score, (number, lane)), self.best_move);
    }

    /// The appraisal whose first lane is the figure's own cell.
    #[inline(always)]
    pub fn here(&self) -> &Appraisal {
        &self.moves[0].appraisal
    }

    #[inline(always)]
    pub fn best_score(&self) -> f32 {
        self.best_ready.0.max(self.best_move.0)
    }

    /// The best move, unless something else is better still.
    #[inline(always)]
    pub fn best_move_if_best(&self) -> Option<(Gait, Cell)> {
        let (score, (number, lane)) = self.best_move;
        let moves = self
            .moves
            .get(number)
            .filter(|_| score > self.best_ready.0)?;
        Some((moves.gait, moves.appraisal.cells.cell(lane)))
    }

    /// The best that is left and is legal. It stays on offer until it is [withdrawn](Self::withdraw).
    #[inline(always)]
    pub fn best<M: Mode>(
        &mut self,
        field: &mut Battlefield<'_, M>,
        decision: Decision,
    ) -> Option<Choice> {
        let id = decision.figure;
        while let Some((gait, cell)) = self.best_move_if_best() {
            let (score, (number, lane)) = self.best_move;
            let moves = &mut self.moves[number];
            let inches = if gait == Gait::Walk {
                decision.pace.walk
            } else {
                decision.pace.run
            };
            match field.route_to(id, cell, inches) {
                None => moves.scores[lane] = WITHDRAWN,
                Some(_) if moves.shots[lane] > 0.0 && !field.would_have_shot(id, cell) => {
                    moves.scores[lane] -= std::mem::take(&mut moves.shots[lane]);
                }
                Some(route) => {
                    let action = Action::Move { gait, route };
                    return Some(Choice {
                        action,
                        score,
                        place: Some((number, lane)),
                    });
                }
            }
            self.find_best_move();
        }
        let (score, number) = self.best_ready;
        (score > WITHDRAWN).then(|| Choice::from_elsewhere(self.ready[number].1, score))
    }

    /// Takes away the choice that [`Self::best`] has just given.
    pub fn withdraw(&mut self, best: Choice) {
        if let Some((number, lane)) = best.place {
            self.moves[number].scores[lane] = WITHDRAWN;
            self.find_best_move();
        } else {
            self.ready[self.best_ready.1].0 = WITHDRAWN;
            self.best_ready = highest(self.ready.iter().map(|&(score, _)| score));
        }
    }

    fn find_best_move(&mut self) {
        self.best_move.0 = WITHDRAWN;
        (0..self.moves.len()).for_each(|number| self.note_best_of(number));
    }

    /// For a move, the part of its cell's worth that gains most over staying.
    pub fn motive(&self, choice: Choice) -> Option<Motive> {
        let Some((number, lane)) = choice.place else {
            let waits = matches!(choice.action, Action::Watch { .. } | Action::Wait);
            return waits.then_some(Motive::NoBetterPlace);
        };
        let from = self.here();
        let Moves {
            appraisal: to,
            shots,
            ..
        } = &self.moves[number];
        let gains = [
            (from.danger[0] - to.danger[lane], Motive::Safety),
            (shots[lane], Motive::Shot),
            (
                to.opportunity[lane] - from.opportunity[0],
                Motive::NextAttack,
            ),
            (to.advance[lane] - from.advance[0], Motive::ClosingIn),
            (to.errand[lane] - from.errand[0], Motive::Mission),
            (to.company[lane] - from.company[0], Motive::Friends),
        ];
        Some(gains[highest(gains.map(|(gain, _)| gain)).1].1)
    }
}
