//! What each figure is worth, as a share of its side's standing strength.

use super::weights::{Style, Task};
use crate::side::{PerSide, Side};
use crate::skirmish::battle::{Battlefield, Mode, Status};
use crate::skirmish::event::Id;
use crate::skirmish::table::d2_at;

#[derive(Clone, Copy, Debug, Default)]
pub struct Worth {
    pub whole: f32,
    /// Of a life lost to a shot.
    pub life: f32,
    /// The part of `whole` that is not for being a leader or a target.
    pub fighting: f32,
}

/// What is so of a figure in every battle.
#[derive(Clone, Copy, Debug)]
struct Fixed {
    life_strength: f32,
    /// For being a leader or a target.
    extra: f32,
    /// What multiplies its last life.
    luck: f32,
    aura_limit: i32,
}

#[derive(Default)]
pub struct Worths {
    figures: Vec<Fixed>,
    has_auras: PerSide<bool>,
    /// One over each side's strength.
    shares: PerSide<f32>,
}

impl Worths {
    /// Brings them up to date with the battle, as the side `own` sees it.
    #[inline(always)]
    pub fn update<M: Mode>(&mut self, field: &Battlefield<'_, M>, style: &Style, own: Side) {
        if self.figures.is_empty() {
            self.meet(field, style);
        }
        for side in Side::BOTH {
            let strength =
                |id: Id| self.figures[id].life_strength * f32::from(field.figures[id].state.lives);
            let mut total = field.positions.standing(side).map(strength).sum::<f32>();
            if field.state.to_come[side] > 0 {
                let is_to_come = |&id: &Id| field.figures[id].state.status == Status::ToCome;
                total += field
                    .positions
                    .ids(side)
                    .filter(is_to_come)
                    .map(strength)
                    .sum::<f32>();
            }
            self.shares[side] = 1.0 / total.max(1.0);
        }
        if let Some(task) = Task::of(&field.fixed.setup.mission, own) {
            self.shares[!own] *= style.priorities(task).kills;
        }
    }

    #[cold]
    fn meet<M: Mode>(&mut self, field: &Battlefield<'_, M>, style: &Style) {
        let leader = field
            .fixed
            .leader
            .filter(|_| field.fixed.rules.leader_ends_battle);
        for id in field.positions.everybody() {
            let figure = &field.figures[id];
            let auras = (figure.profile.troop.all_traits()).filter_map(|rule| rule.aura.as_ref());
            let friendly = auras.filter(|aura| !aura.affects_enemies);
            let radius = friendly.map(|aura| aura.radius).max();
            let strength = libm::powf(figure.profile.strength as f32, style.worth.power);
            let if_it_is =
                |vital: Option<Id>, worth: f32| if vital == Some(id) { worth } else { 0.0 };
            self.has_auras[figure.side] |= radius.is_some();
            self.figures.push(Fixed {
                life_strength: strength / f32::from(figure.profile.lives),
                extra: if_it_is(leader, style.worth.leader)
                    + if_it_is(field.fixed.mission_target, style.worth.target),
                luck: if figure.player { style.worth.luck } else { 1.0 },
                aura_limit: radius.map_or(0, |radius| i32::from(d2_at(radius.into())) + 1),
            });
        }
    }

    /// For a figure that has a life left.
    #[inline(always)]
    pub fn of<M: Mode>(&self, field: &Battlefield<'_, M>, id: Id) -> Worth {
        let figure = &field.figures[id];
        let Fixed {
            life_strength,
            extra,
            luck,
            ..
        } = self.figures[id];
        let lives = f32::from(figure.state.lives);
        let fighting = life_strength * lives * self.shares[figure.side];
        let whole = fighting + extra;
        let life = if figure.state.lives == 1 {
            whole * luck
        } else {
            whole / lives
        };
        Worth {
            whole,
            life,
            fighting,
        }
    }

    /// The least `d2` that its auras do not reach its friends at; 0 if it has none.
    #[inline(always)]
    pub fn aura_limit(&self, id: Id) -> i32 {
        self.figures[id].aura_limit
    }

    pub fn has_auras(&self, side: Side) -> bool {
        self.has_auras[side]
    }
}
