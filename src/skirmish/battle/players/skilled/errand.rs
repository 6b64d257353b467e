//! What the mission asks of a skilled figure.

use super::outlook::Outlook;
use super::weights::{Style, Task};
use crate::skirmish::battle::query::{Goal, half_inches};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::mission::Mission;
use crate::skirmish::table::{Cell, d2_at};
use crate::skirmish::traits::Part;

/// Past this share of its remaining turns being needed for the way, a figure is in no more haste.
const MOST_HASTE: f32 = 1.5;

/// A place to get to.
#[derive(Clone, Copy, Debug)]
pub struct Errand<'a> {
    pub goal: Goal<'a>,
    /// In half inches: the cost of the way from where the figure stands, and the cost that is near enough.
    pub cost: f32,
    pub near_enough: f32,
    /// For each foot of the way.
    pub pull: f32,
    /// For being at less than `arrival_limit`, a `d2`, from the goal.
    pub arrival: f32,
    pub arrival_limit: i32,
}

impl<'a> Outlook<'a> {
    pub(super) fn heed_mission<M: Mode>(
        &mut self,
        field: &Battlefield<'a, M>,
        style: &Style,
        here: Cell,
    ) {
        self.errand = None;
        let figure = &field.figures[self.id];
        let Some(task) = Task::of(&field.fixed.setup.mission, figure.side) else {
            return;
        };
        let priorities = style.priorities(task);
        self.fear *= priorities.fear;
        self.advance *= priorities.advance;
        let is_hunted = field.fixed.mission_target == Some(self.id);
        if task == Task::Survive || is_hunted {
            self.advance -= self.own.whole * priorities.errand;
        } else if !figure.profile.fixed {
            self.errand = self.find_errand(field, style, task, here);
        }
    }

    fn find_errand<M: Mode>(
        &self,
        field: &Battlefield<'a, M>,
        style: &Style,
        task: Task,
        here: Cell,
    ) -> Option<Errand<'a>> {
        let id = self.id;
        let weights = &style.mission;
        let quarry = self.foes[self.quarry].at;
        let goal_at = |cell| Goal {
            cell,
            view: field.positions.view(cell),
        };
        let max_turns = field.fixed.setup.max_turns;
        let mut radius = 0;
        let mut arrival = 0.0;
        let mut arrival_limit = 0;
        // During deployment the enemy's places are only imagined.
        let has_begun = field.state.turn > 0;
        let goal = match (task, &field.fixed.setup.mission) {
            (Task::Escape, _) => field.nearest_exit(id, here)?,
            (Task::Guard, _) if has_begun => goal_at(field.ahead_of_runner(quarry.id)?),
            (Task::Hunt, _) if has_begun => goal_at(field.positions.cell(field.wanted_target(id)?)),
            (Task::Guard | Task::Hunt | Task::Besiege, _) => goal_at(quarry.cell),
            (_, &Mission::Hold { radius: inches, .. }) => {
                radius = inches;
                arrival = weights.holding * field.state.turn as f32 / max_turns as f32;
                arrival_limit = i32::from(d2_at(radius.into())) + 1;
                field.best_marker(id, here, radius)?.1
            }
            _ => return None,
        };
        let pull = style.priorities(task).errand * if has_begun { 1.0 } else { weights.deploying };
        let cost = field.route_cost(id, here, goal)? as f32;
        let near_enough = half_inches(radius.into()) as f32;
        let run = half_inches(field.average_run(id, Part::Other)).max(1) as f32;
        // Turns are rolled for, so about half of those left are its own, besides this one.
        let own_turns = 1.0 + (max_turns - field.state.turn) as f32 / 2.0;
        let haste = (((cost - near_enough).max(0.0) / run + 1.0) / own_turns).min(MOST_HASTE);
        let worth = self.own.fighting;
        Some(Errand {
            goal,
            cost,
            near_enough,
            pull: worth * pull * (1.0 + weights.haste * haste * haste),
            arrival: worth * arrival,
            arrival_limit,
        })
    }
}
