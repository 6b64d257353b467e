//! The skilled player: each figure scores the actions and places open to it, and takes the best.
//!
//! An action's score is what it is expected to take now, and the [worth](appraisal::Appraisal) of
//! the cell that it ends in. Nothing is remembered from one decision to the next.

mod appraisal;
mod attacks;
mod errand;
mod lanes;
mod matchup;
mod offers;
mod options;
mod outlook;
mod places;
mod start;
mod weights;
mod worths;

use super::{Player, Procedure};
use crate::side::Side;
use crate::skirmish::battle::action::{Action, Decision};
use crate::skirmish::battle::query::Placed;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Id, Motive};
use crate::skirmish::table::Cell;
use appraisal::Appraiser;
use attacks::Charge;
use matchup::Matchups;
pub use offers::Choice;
use offers::Offers;
use outlook::Outlook;
pub use weights::{STYLES, Style, Task};

pub struct Skilled<'a> {
    style: &'a Style,
    /// The fewest lots of cells that it draws within a walk, and within a run.
    draws: usize,
    matchups: Matchups,
    /// The rest is scratch space for one decision.
    outlook: Outlook<'a>,
    attacks: Vec<Action>,
    enemies: Vec<Placed<'a>>,
    charges: Vec<Charge>,
    offers: Offers,
    chosen: Option<Choice>,
}

impl<'a, M: Mode> Player<'a, M> for Skilled<'a> {
    fn start(&mut self, field: &mut Battlefield<'a, M>, id: Id, late: bool) -> Cell {
        (self.choose_start(field, id, late)).unwrap_or_else(|| Procedure.start(field, id, late))
    }

    fn declares_all_out(&mut self, field: &mut Battlefield<'a, M>, side: Side) -> bool {
        self.worth_of_all_out(field, side) > self.style.attack.all_out
    }

    fn act(&mut self, field: &mut Battlefield<'a, M>, decision: Decision) -> Action {
        self.weigh(field, decision);
        self.chosen = self.offers.best(field, decision);
        match self.chosen {
            Some(choice) => choice.action,
            // No enemy is on the table, or it has found no run in the all-out charge.
            None => Procedure::act_out_of_line(field, decision),
        }
    }

    fn motive(&self) -> Option<Motive> {
        self.motive_for(self.chosen?)
    }
}

impl<'a> Skilled<'a> {
    pub fn new(style: &'a Style, draws: usize) -> Self {
        Self {
            style,
            draws,
            matchups: Matchups::default(),
            outlook: Outlook::default(),
            attacks: Vec::new(),
            enemies: Vec::new(),
            charges: Vec::new(),
            offers: Offers::default(),
            chosen: None,
        }
    }

    /// Takes the best of the options that [`Self::weigh`] found, and that are left.
    pub fn next_best<M: Mode>(
        &mut self,
        field: &mut Battlefield<'a, M>,
        decision: Decision,
    ) -> Option<Choice> {
        let best = self.offers.best(field, decision)?;
        self.offers.withdraw(best);
        Some(best)
    }

    /// For one of the choices of the last decision.
    pub fn motive_for(&self, choice: Choice) -> Option<Motive> {
        self.offers.motive(choice)
    }

    /// Takes the outlook of a standing figure, if it has an enemy on the table.
    fn look_round<M: Mode>(&mut self, field: &Battlefield<'a, M>, id: Id) -> bool {
        self.see_enemies(field, id);
        let has_enemy = !self.enemies.is_empty();
        if has_enemy {
            let figure = (id, field.positions.cell(id));
            (self.outlook).take(
                field,
                self.style,
                &mut self.matchups,
                figure,
                &mut self.enemies,
            );
        }
        has_enemy
    }

    #[inline(always)]
    fn see_enemies<M: Mode>(&mut self, field: &Battlefield<'a, M>, id: Id) {
        let standing = field.positions.standing(!field.figures[id].side);
        self.enemies.clear();
        self.enemies
            .extend(standing.map(|enemy| field.positions.placed(enemy)));
    }

    #[inline(always)]
    fn appraiser<M: Mode>(&self, field: &Battlefield<'a, M>) -> Appraiser<'_, 'a> {
        Appraiser {
            outlook: &self.outlook,
            matchups: &self.matchups,
            style: self.style,
            layout: field.fixed.layout,
        }
    }
}
