//! What the rules let a figure do. Listing it changes nothing, and draws no die.

use super::Rank;
use crate::skirmish::battle::action::{Action, Aim, Decision, Nerve, Stage};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Gait, Id, Stance};
use crate::skirmish::rolls::power;
use crate::skirmish::table::d2_at;

impl<M: Mode> Battlefield<'_, M> {
    /// Every action open to a figure, with one way to each cell. There is always one.
    pub fn legal_actions(&mut self, decision: Decision) -> Vec<Action> {
        let Decision {
            figure,
            pace,
            stage,
        } = decision;
        let mut actions = Vec::new();
        self.list_attacks(decision, &mut actions);
        if stage == Stage::Main && self.must_run(figure) {
            if actions.is_empty() {
                self.list_moves(figure, Gait::Run, pace.run, &mut actions);
            }
            actions.extend(actions.is_empty().then_some(Action::Idle));
            return actions;
        }
        if matches!(stage, Stage::Main | Stage::AfterShot) {
            self.list_moves(figure, Gait::Walk, pace.walk, &mut actions);
        }
        if stage == Stage::Main {
            self.list_moves(figure, Gait::Run, pace.run, &mut actions);
            actions.extend(self.is_empty(figure).then_some(Action::Reload));
            if self.may_watch(figure) {
                let enemies = self.positions.standing(!self.figures[figure].side);
                actions.extend(enemies.map(|target| Action::Watch { target }));
            }
        }
        actions.push(Action::Idle);
        actions
    }

    /// Adds the charges, powers and shots that are open to a figure.
    pub fn list_attacks(&mut self, decision: Decision, actions: &mut Vec<Action>) {
        let Decision {
            figure,
            pace,
            stage,
        } = decision;
        match stage {
            Stage::Main if self.must_run(figure) => self.list_charges(figure, pace.charge, actions),
            Stage::Main => {
                self.list_charges(figure, pace.charge, actions);
                self.list_powers(figure, actions);
                self.list_shots(decision, Stance::Aimed, actions);
                self.list_shots(decision, Stance::Unaimed, actions);
            }
            Stage::AfterWalk => self.list_shots(decision, Stance::Unaimed, actions),
            Stage::AfterShot => {}
            Stage::Extra => {
                self.list_charges(figure, pace.charge, actions);
                self.list_shots(decision, Stance::Unaimed, actions);
            }
        }
    }

    /// In the all-out charge, everybody who can move charges or runs.
    #[inline(always)]
    pub fn must_run(&self, id: Id) -> bool {
        self.all_out(id) && !self.figures[id].profile.fixed
    }

    pub fn may_watch(&self, id: Id) -> bool {
        !self.is_unarmed(id) && !self.is_empty(id)
    }

    fn list_charges(&mut self, id: Id, inches: u8, actions: &mut Vec<Action>) {
        // A charge ends under 1" from the enemy.
        let limit = d2_at(u32::from(inches) + 1).min(self.figures[id].profile.charge_limit);
        if !self.enemy_may_be_under(limit) {
            return;
        }
        let enemy = !self.figures[id].side;
        let from = self.positions.cell(id);
        let mut rank = Rank::START;
        // Nobody is stronger than the greatest bonus, so this goes through them all by distance.
        while let Some(next) =
            self.positions
                .next_opponent(enemy, from, limit.into(), i8::MAX, rank)
        {
            rank = next;
            let target = self.positions.ranked(rank);
            if let Some(route) = self.reach(id, target, inches.into()) {
                actions.push(Action::Charge {
                    target: target.id,
                    route,
                    nerve: Nerve::NotNeeded,
                });
            }
        }
    }

    fn list_powers(&self, id: Id, actions: &mut Vec<Action>) {
        if self.figures[id].profile.psyker {
            let enemies = self.positions.standing(!self.figures[id].side);
            let in_range = enemies.filter(|&target| power(self.d2(id, target)).passes(6));
            actions.extend(in_range.map(|target| Action::Power { target }));
        }
    }

    /// The rules choose each weapon's target, so the only choice is the weapon.
    fn list_shots(&mut self, decision: Decision, stance: Stance, actions: &mut Vec<Action>) {
        let id = decision.figure;
        let profile = &self.figures[id].profile;
        if profile.troop.fires_all && decision.stage != Stage::Extra {
            return actions.extend(self.next_weapon(id, 0, stance).map(Action::Shoot));
        }
        for gun in 0..profile.gun_count {
            let aim: Option<Aim> = self.aim(id, gun, stance, None);
            actions.extend(aim.map(Action::Shoot));
        }
    }

    fn list_moves(&mut self, id: Id, gait: Gait, inches: u8, actions: &mut Vec<Action>) {
        if self.figures[id].profile.fixed {
            return;
        }
        let here = self.positions.cell(id);
        self.start_search(id, inches.into(), 0);
        if gait == Gait::Run && self.is_exit_for(id, here) {
            actions.push(Action::run(self.route_round(here)));
        }
        while let Some(cell) = self.next_stop() {
            let route = self.route_round(cell);
            actions.push(Action::Move { gait, route });
        }
    }
}
