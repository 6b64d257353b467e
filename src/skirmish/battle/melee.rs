//! Charges and melee.

use super::crowd::Stand;
use super::movement::{CONTACT_COST, Pace, Path, flight_cost, half_inches};
use super::{Battle, Status};
use crate::skirmish::event::{Event, Gait, Id, Sink};
use crate::skirmish::rolls::{Roll, charger_wins};
use crate::skirmish::table::{NEIGHBOURS, under};

/// A figure with a ranged weapon charges at a disadvantage on this roll or less.
const NERVE: u8 = 2;

impl<S: Sink> Battle<'_, S> {
    /// Charges, if the procedure says so.
    #[inline]
    pub(super) fn charge(&mut self, id: Id, pace: Pace) -> bool {
        let figure = &self.figures[id];
        let must = figure.profile.gun_count == 0 || self.all_out(id);
        let reckless = must | (pace.nerve <= NERVE) | S::THOROUGH;
        let tempted = reckless | (figure.profile.melee >= self.least_melee[!figure.side]);
        // The last step of a charge ends under 1" from the enemy.
        let near = self.state.clearance < under(u32::from(pace.run) + 1);
        (self.far_future() & tempted & near)
            && self.may_charge(id)
            && self.charge_nearest(id, pace, must, reckless)
    }

    #[inline]
    fn may_charge(&self, id: Id) -> bool {
        let figure = &self.figures[id];
        let leads_from_behind =
            Some(id) == self.leader && figure.profile.gun_count > 0 && !self.all_out(id);
        !figure.profile.fixed && !leads_from_behind && !self.holds_ground(id)
    }

    /// The nearest enemy in reach over which it has the advantage, or else the nearest in reach.
    #[inline(never)]
    fn charge_nearest(&mut self, id: Id, pace: Pace, must: bool, reckless: bool) -> bool {
        let (figure, from) = (&self.figures[id], self.crowd.cell(id));
        let budget = half_inches(pace.run) + CONTACT_COST;
        let mut candidate = self
            .shortlist
            .best_of(self.crowd.standing(!figure.side).iter().map(|enemy| {
                let cost = if figure.profile.flies {
                    flight_cost(from, enemy.cell)
                } else {
                    enemy.view.link(from).cost()
                };
                let advantage = figure.profile.melee >= self.figures[enemy.id()].profile.melee;
                (
                    enemy.rank_from(from).demoted_if(!advantage),
                    (cost <= budget) & (advantage | reckless),
                )
            }));
        while let Some(rank) = candidate {
            let target = rank.id();
            if let Some(path) = self.reach(id, &self.crowd.stand(target), pace.run) {
                self.state.eventful = true;
                if rank.demoted() && !must {
                    let charges = pace.nerve <= NERVE;
                    self.sink.record(Event::Nerve {
                        figure: id,
                        target,
                        die: pace.nerve,
                        charges,
                    });
                    if !charges {
                        return false;
                    }
                }
                self.crowd.lift(id);
                if self.travel(id, Gait::Charge, path.cells())
                    && self.figures[target].status == Status::Standing
                {
                    self.melee(id, target);
                }
                return true;
            }
            candidate = self.shortlist.after(rank);
        }
        false
    }

    /// The way into contact with `enemy`, if a run of so many inches reaches it.
    #[inline]
    pub(super) fn reach(&self, id: Id, enemy: &Stand<'_>, run: u8) -> Option<Path> {
        let (figure, run) = (&self.figures[id], half_inches(run));
        let (mut path, mut cell, mut spent) = (Path::new(), self.crowd.cell(id), 0);
        if enemy.touches(cell) {
            return Some(path);
        }
        if figure.profile.flies {
            let around = NEIGHBOURS.into_iter().map(|step| enemy.cell.pos() + step);
            let landing = around
                .filter(|&at| self.layout.map().contains(at))
                .map(|at| self.layout.cell(at))
                .filter(|&to| {
                    flight_cost(cell, to) <= run && self.can_land(to) && enemy.touches(to)
                })
                .min_by_key(|&to| flight_cost(cell, to))?;
            self.flight(cell, landing)
                .for_each(|(cell, _)| path.push(cell));
            return Some(path);
        }
        let mut link = enemy.view.link(cell);
        if link.cost() > run + CONTACT_COST {
            return None;
        }
        loop {
            let price;
            (cell, price) = self.layout.follow(cell, link);
            spent += price;
            if spent > run || self.crowd.holder(cell) == Some(!figure.side) {
                return None;
            }
            path.push(cell);
            link = enemy.view.link(cell);
            if link.cost() <= CONTACT_COST && enemy.touches(cell) {
                return self.crowd.is_free(cell).then_some(path);
            }
        }
    }

    /// The loser is out, whatever its saves, luck and lives.
    #[inline]
    pub(super) fn melee(&mut self, id: Id, target: Id) {
        let rolls = [id, target].map(|fighter| {
            let twice = self.all_out(fighter);
            let figure = &mut self.figures[fighter];
            let hampered =
                figure.troubles.arm_wound | figure.troubles.leg_wound | figure.troubles.terrified;
            Roll::new(figure.dice.attack.d6s(), hampered, twice)
        });
        let bonuses = [id, target].map(|fighter| self.figures[fighter].profile.melee);
        let won = charger_wins((rolls[0].die, bonuses[0]), (rolls[1].die, bonuses[1]));
        self.sink.record(Event::Melee {
            figure: id,
            target,
            rolls,
            bonuses,
            won,
        });
        let (winner, loser) = std::hint::select_unpredictable(won, (id, target), (target, id));
        self.put_out(loser, winner, Status::Dead);
    }
}
