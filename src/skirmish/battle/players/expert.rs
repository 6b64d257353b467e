//! The expert player: each figure tries its most promising actions in battles played on from there.
//!
//! Those battles are imagined. Their dice come from the players' seed, and not from any stream
//! that the real battle will roll.

use super::skilled::{Choice, STYLES, Skilled};
use super::{Player, Players, Procedure};
use crate::dice::Seed;
use crate::luck::{Ledger, ONE};
use crate::side::{PerSide, Side};
use crate::skirmish::battle::action::{Action, Decision, Pace, Stage};
use crate::skirmish::battle::state::{Moment, Snapshot};
use crate::skirmish::battle::{Battle, Battlefield, Mode, USUAL_WEIGHTS};
use crate::skirmish::detail::Counter;
use crate::skirmish::event::{Id, Motive};
use crate::skirmish::mission::Mission;
use crate::skirmish::styles::Styles;
use crate::skirmish::table::Cell;

/// How many lots of cells the skilled player draws for it.
const DRAWS: usize = 4;
/// Of the skilled player's options it tries so many moves, and so many others.
const MOVES_TRIED: usize = 4;
const OTHERS_TRIED: usize = 3;
/// Two moves that end at less than this `d2` from each other are not both tried.
const MUCH_THE_SAME: u16 = 5;
/// The battles imagined for each option in the first round. Each later round has twice as many.
const FIRST_TRIES: u64 = 8;
/// They stop after so many turns, and are then judged by each side's strength. Later turns add
/// more noise than knowledge.
const TURNS_AHEAD: u32 = 6;
/// The skilled player's score of an option counts as so many of those battles.
const TRUST: f32 = 8.0;

pub struct Expert<'a> {
    skilled: Skilled<'a>,
    /// How each side is imagined to play from here on.
    styles: Styles<'a>,
    /// Its side's pilot found no style better than the procedure, which it therefore starts from.
    trusts_procedure: bool,
    first_tries: u64,
    motive: Option<Motive>,
}

/// It has the sink of a batch run that counts nothing, so that it needs no copy of the engine.
type Imagined<'a, M> = Battle<'a, Option<Counter<'a>>, M>;

struct Candidate {
    choice: Choice,
    /// The side's chances of winning, added up over the battles imagined so far.
    total: f32,
}

impl<'a, M: Mode> Player<'a, M> for Expert<'a> {
    fn start(&mut self, field: &mut Battlefield<'a, M>, id: Id, late: bool) -> Cell {
        if self.trusts_procedure {
            return Procedure.start(field, id, late);
        }
        self.skilled.start(field, id, late)
    }

    fn declares_all_out(&mut self, field: &mut Battlefield<'a, M>, side: Side) -> bool {
        !self.trusts_procedure && self.skilled.declares_all_out(field, side)
    }

    fn act(&mut self, field: &mut Battlefield<'a, M>, decision: Decision) -> Action {
        let choices = self.shortlist(field, decision);
        if decision.stage == Stage::AfterWalk || choices.len() < 2 {
            self.motive = None;
            return self.skilled.act(field, decision);
        }
        let first = choices[0].action;
        let choice = self.look_ahead(field, decision, choices);
        self.motive = if choice.action == first {
            self.skilled.motive_for(choice)
        } else {
            Some(Motive::LookingAhead)
        };
        choice.action
    }

    fn motive(&self) -> Option<Motive> {
        self.motive
    }
}

impl<'a> Expert<'a> {
    pub fn new(side: Side, styles: Styles<'a>) -> Self {
        Self {
            skilled: Skilled::new(styles[side].unwrap_or(&STYLES.even), DRAWS),
            styles,
            trusts_procedure: styles[side].is_none(),
            first_tries: FIRST_TRIES,
            motive: None,
        }
    }

    #[cfg(test)]
    pub fn with_first_tries(self, first_tries: u64) -> Self {
        Self {
            first_tries,
            ..self
        }
    }

    /// The skilled player's best few options that are not much alike, best first.
    fn shortlist<M: Mode>(
        &mut self,
        field: &mut Battlefield<'a, M>,
        decision: Decision,
    ) -> Vec<Choice> {
        let is_move = |choice: &Choice| matches!(choice.action, Action::Move { .. });
        let mut choices: Vec<Choice> = Vec::new();
        self.skilled.weigh(field, decision);
        while let Some(choice) = self.skilled.next_best(field, decision) {
            let of_its_kind = choices
                .iter()
                .filter(|other| is_move(other) == is_move(&choice));
            let room = if is_move(&choice) {
                MOVES_TRIED
            } else {
                OTHERS_TRIED
            };
            if of_its_kind.count() < room && is_new(choice.action, &choices) {
                choices.push(choice);
            }
        }
        choices
    }

    /// Tries every choice a few times, and the better half of them again, until one is left.
    fn look_ahead<M: Mode>(
        &self,
        field: &Battlefield<'a, M>,
        decision: Decision,
        mut choices: Vec<Choice>,
    ) -> Choice {
        let snapshot = field.snapshot(Moment::Act(decision));
        let seed = field
            .state
            .players_seed
            .child(field.state.activations.into());
        let seed = seed.child(decision.stage as u64);
        let mut ledger = Ledger::new(USUAL_WEIGHTS);
        let mut imagined = field.imagine(self.styles);
        imagined.ledger = Some(&mut ledger);
        // Strength says little of a mission, which is short anyway.
        if field.fixed.setup.mission == Mission::Annihilate {
            imagined.last_turn = imagined.last_turn.min(field.state.turn + TURNS_AHEAD);
        }
        imagined.field.restore(&snapshot);
        imagined.field.give_dice(seed.child(u64::MAX));
        self.add_other_ideas(&mut imagined.field, decision, seed, &mut choices);

        let untried = choices
            .into_iter()
            .map(|choice| Candidate { choice, total: 0.0 });
        let mut candidates = Vec::from_iter(untried);
        let mut tries = 0..self.first_tries;
        while candidates.len() > 1 && !field.stop.is_requested() {
            for Candidate { choice, total } in &mut candidates {
                for number in tries.clone() {
                    *total +=
                        imagined.try_action(&snapshot, decision, choice.action, seed.child(number));
                }
            }
            tries = tries.end..tries.end + 2 * (tries.end - tries.start);
            let merit = |candidate: &Candidate| candidate.total + TRUST * candidate.choice.score;
            candidates.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            candidates.truncate(candidates.len() / 2);
        }
        candidates[0].choice
    }

    /// Two that the skilled player might never think of: what the procedure would do if it had no
    /// nerve to roll for, and a legal action drawn at random.
    fn add_other_ideas<M: Mode>(
        &self,
        field: &mut Battlefield<'_, M>,
        decision: Decision,
        seed: Seed,
        choices: &mut Vec<Choice>,
    ) {
        let highest = choices[0].score;
        let lowest = choices[choices.len() - 1].score;
        let legal = field.legal_actions(decision);
        let drawn = legal[seed.dice().below(legal.len())];
        let pace = Pace {
            nerve: u8::MAX,
            ..decision.pace
        };
        let procedures = Procedure::act_out_of_line(field, Decision { pace, ..decision });
        if self.trusts_procedure {
            choices.retain(|other| !are_alike(other.action, procedures));
            choices.insert(0, Choice::from_elsewhere(procedures, highest));
        }
        for action in [procedures, drawn] {
            if is_new(action, choices) {
                choices.push(Choice::from_elsewhere(action, lowest));
            }
        }
    }
}

fn is_new(action: Action, choices: &[Choice]) -> bool {
    !choices.iter().any(|other| are_alike(other.action, action))
}

fn are_alike(a: Action, b: Action) -> bool {
    match (a, b) {
        (
            Action::Move { gait, route },
            Action::Move {
                gait: other_gait,
                route: other,
            },
        ) => gait == other_gait && route.to.d2(other.to) < MUCH_THE_SAME,
        _ => a == b,
    }
}

impl<'a, M: Mode> Battlefield<'a, M> {
    /// Another battle of the same scenario and layout, that goes on from snapshots of this one.
    fn imagine<'i>(&self, styles: Styles<'i>) -> Imagined<'i, M>
    where
        'a: 'i,
    {
        let quickest = |side| Some(Box::new(Skilled::new(styles[side]?, 1)) as _);
        let players = Players(PerSide::from_fn(quickest));
        let mut imagined = Battle::with_players(
            self.fixed.setup,
            self.fixed.layout,
            players,
            None,
            self.stop,
        );
        for id in self.positions.everybody() {
            imagined.set_attributes(id, self.figures[id].issued);
        }
        imagined
    }
}

impl<M: Mode> Imagined<'_, M> {
    /// The acting side's chance of winning after an action, from one battle with the luck taken out.
    fn try_action(
        &mut self,
        snapshot: &Snapshot,
        decision: Decision,
        action: Action,
        seed: Seed,
    ) -> f32 {
        self.field.restore(snapshot);
        self.field.give_dice(seed);
        let outcome = self.play_on(snapshot.moment, Some(action));
        let state = &self.field.state;
        let is_cut_short = !state.over()
            && (self.last_turn..self.field.fixed.setup.max_turns).contains(&state.turn);
        let result = match (&self.ledger, outcome.winner) {
            (Some(ledger), _) if is_cut_short => {
                ledger.value_with(Side::First, ledger.left(Side::First))
            }
            (_, Some(Side::First)) => 1.0,
            (_, Some(Side::Second)) => 0.0,
            (_, None) => 0.5,
        };
        let first_side = result - outcome.luck as f32 / ONE as f32;
        match self.field.figures[decision.figure].side {
            Side::First => first_side,
            Side::Second => 1.0 - first_side,
        }
    }
}
