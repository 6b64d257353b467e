//! Playing for the mission.

use std::cmp::Reverse;

use crate::skirmish::battle::action::{Action, Pace};
use crate::skirmish::battle::query::{Goal, Placed, half_inches};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Gait, Id};
use crate::skirmish::mission::Mission;
use crate::skirmish::table::{Cell, d2_at};
use crate::skirmish::tactics::Move;
use crate::skirmish::traits::Part;

/// A figure fights on its way only while it has this many more turns than the way takes. Turns
/// are rolled for, so it cannot count on half of them.
const SPARE_TURNS: u32 = 2;
/// How many inches over its average an enemy is feared to charge.
const LONG_RUN: u32 = 3;

impl<'a, M: Mode> Battlefield<'a, M> {
    /// Whether it is the assassins' target, and knows it.
    #[inline(always)]
    pub(super) fn is_hunted(&self, id: Id) -> bool {
        !M::PLAIN && self.fixed.mission_target == Some(id) && self.plays_mission(id)
    }

    /// Whether time is on its side, so that it has no reason to advance.
    pub(super) fn waits_for_mission(&self, id: Id) -> bool {
        let side = self.figures[id].side;
        self.is_hunted(id)
            || (self.fixed.setup.mission == Mission::Survive { side } && self.plays_mission(id))
    }

    pub(super) fn choose_for_mission(&mut self, id: Id, pace: Pace) -> Option<Action> {
        if !self.plays_mission(id) {
            None
        } else if self.is_escaping(id) {
            self.escape(id, pace)
        } else if let Mission::Hold { radius, .. } = self.fixed.setup.mission {
            self.take_marker(id, pace, radius)
        } else if matches!(self.fixed.setup.mission, Mission::Escape { .. })
            && self.tactics(id).movement == Move::Advance
        {
            self.bar_escape(id, pace)
        } else if self.is_hunted(id) {
            self.hide(id, pace)
        } else {
            let target = self.wanted_target(id)?;
            self.hunt(id, pace, target)
        }
    }

    fn escape(&mut self, id: Id, pace: Pace) -> Option<Action> {
        let from = self.positions.cell(id);
        let exit = self.nearest_exit(id, from)?;
        if exit.cell == from {
            return Some(Action::run(self.no_route(id)));
        }
        self.run_for(id, exit, pace)
    }

    /// Attacks as usual. With no attack it cuts the nearest runner off, since a chase from behind
    /// never catches one.
    fn bar_escape(&mut self, id: Id, pace: Pace) -> Option<Action> {
        if let Some(attack) = self.attack_if_any(id, pace) {
            return Some(attack);
        }
        let runner = self.nearest_enemy(id)?.id;
        if !self.plays_mission(runner) {
            return None;
        }
        if let walk @ Action::Move {
            gait: Gait::Walk, ..
        } = self.close_in(id, pace, true)
        {
            return Some(walk);
        }
        let ahead = Goal::new(self.fixed.layout, self.ahead_of_runner(runner)?);
        self.route_cost(id, self.positions.cell(id), ahead)?;
        self.run_for(id, ahead, pace)
    }

    /// Runs to the cell in which the assassins are least able to hurt it, unless it is there. With
    /// no friend left to hide behind, it fights.
    fn hide(&mut self, id: Id, pace: Pace) -> Option<Action> {
        let side = self.figures[id].side;
        if self.positions.count(side) == 1 {
            return None;
        }
        let mut best = (self.danger(id, self.positions.cell(id)), None);
        self.start_random_search(id, pace.run.into());
        while let Some(cell) = self.next_stop() {
            let danger = self.danger(id, cell);
            if danger < best.0 {
                best = (danger, Some(cell));
            }
        }
        Some(Action::run(self.route_round(best.1?)))
    }

    /// How exposed a figure would be in a cell: to charges and shots first, and then by nearness.
    fn danger(&self, id: Id, cell: Cell) -> (u32, Reverse<u16>) {
        let (mut danger, mut nearest) = (0, u16::MAX);
        for enemy in self.positions.standing(!self.figures[id].side) {
            let Placed {
                cell: theirs, view, ..
            } = self.positions.placed(enemy);
            let (link, d2) = (view.link(cell), theirs.d2(cell));
            let reach = d2_at(self.average_run(enemy, Part::Charger) + LONG_RUN);
            danger += u32::from(link.in_sight()) * if link.cell_covered() { 1 } else { 2 };
            danger += 4 * u32::from(self.fixed.far_future && d2 < reach);
            nearest = nearest.min(d2);
        }
        (danger, Reverse(nearest))
    }

    fn take_marker(&mut self, id: Id, pace: Pace, radius: u8) -> Option<Action> {
        let (cost, marker) = self.best_marker(id, self.positions.cell(id), radius)?;
        let holds = |cell| marker.cell.d2(cell) <= d2_at(radius.into());
        if holds(self.positions.cell(id)) {
            let charge = self.charge_if_any(id, pace).filter(
                |charge| matches!(*charge, Action::Charge { route, .. } if holds(route.to)),
            );
            let attack = charge.or_else(|| self.attack_from_afar_if_any(id));
            return attack.or_else(|| Some(self.choose_to_stay(id, pace)));
        }
        let way = cost.saturating_sub(half_inches(radius.into()));
        let attack = self.has_time(id, way).then(|| self.attack_if_any(id, pace));
        attack.flatten().or_else(|| self.run_for(id, marker, pace))
    }

    /// Attacks the target if it can, from here or after a walk, and others if there is time;
    /// otherwise closes on the target.
    fn hunt(&mut self, id: Id, pace: Pace, target: Id) -> Option<Action> {
        let goal = Goal::new(self.fixed.layout, self.positions.cell(target));
        let way = self.route_cost(id, self.positions.cell(id), goal)?;
        let attack = self.attack_if_any(id, pace);
        if attack.is_some_and(|attack| attack.target().is_none_or(|other| other == target)) {
            return attack;
        }
        let shuffle = self.figures[id].state.dice.movement.bits();
        if let Some(route) = self.walk_to_a_shot_at(id, target, pace.walk, shuffle) {
            return Some(Action::walk(route));
        }
        (attack.filter(|_| self.has_time(id, way))).or_else(|| self.run_for(id, goal, pace))
    }

    /// Whether it can spend this turn otherwise, and still expect to go so many half inches in time.
    fn has_time(&self, id: Id, way: u32) -> bool {
        let own_turns = (self.fixed.setup.max_turns - self.state.turn) / 2;
        let needed = way.div_ceil(half_inches(self.average_run(id, Part::Other)).max(1));
        own_turns >= needed + SPARE_TURNS
    }

    /// Runs along the route to a goal, or round whoever is in the way. `None` if it cannot get any
    /// nearer.
    fn run_for(&mut self, id: Id, goal: Goal<'a>, pace: Pace) -> Option<Action> {
        match self.head_for(id, goal, u32::from(pace.run)) {
            // The dice were too low for a step.
            (None, true) => return (self.pace(id, Part::Other) > -6).then_some(Action::Wait),
            (Some(route), true) => return Some(Action::run(route)),
            (_, false) => {}
        }
        let mut best = (self.route_cost(id, self.positions.cell(id), goal)?, None);
        self.start_random_search(id, u32::from(pace.run));
        while best.0 > 0
            && let Some(cell) = self.next_stop()
        {
            let left = if self.is_exit_for(id, cell) {
                Some(0)
            } else {
                self.route_cost(id, cell, goal)
            };
            if let Some(left) = left.filter(|&left| left < best.0) {
                best = (left, Some(cell));
            }
        }
        Some(Action::run(self.route_round(best.1?)))
    }
}
