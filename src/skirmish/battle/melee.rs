//! Charges and melee.

use super::crowd::{Rank, Stand};
use super::movement::{Pace, flight_cost, half_inches};
use super::{Battle, Figure, Status};
use crate::skirmish::event::{Event, Gait, Id, Sink};
use crate::skirmish::rolls::{Roll, charger_wins};
use crate::skirmish::table::{CONTACT_COST, NEIGHBOURS, under};

/// A figure with a ranged weapon charges at a disadvantage on this roll or less.
const NERVE: u8 = 2;

/// The least `d2` that a run cannot charge across: it ends under 1" from the enemy.
#[inline]
fn farthest_charge(run: u32) -> u16 {
    under(run + 1)
}

impl<S: Sink> Battle<'_, S> {
    /// Charges, if the procedure says so.
    #[inline(always)]
    pub(super) fn charge(&mut self, id: Id, pace: Pace) -> bool {
        let figure = &self.figures[id];
        let must = figure.profile.gun_count == 0 || self.all_out(id);
        let reckless = must | (pace.nerve <= NERVE) | S::THOROUGH;
        let tempted = reckless | (figure.profile.melee >= self.least_melee[!figure.side]);

        let near = self.state.clearance < farthest_charge(pace.run);
        (self.far_future() & tempted & near)
            && self.may_charge(id)
            && self.charge_nearest(id, pace, must, reckless)
    }

    #[inline(always)]
    fn may_charge(&self, id: Id) -> bool {
        let figure = &self.figures[id];
        let leads_from_behind =
            Some(id) == self.leader && figure.profile.gun_count > 0 && !self.all_out(id);
        !figure.profile.fixed && !leads_from_behind && !self.holds_ground(id)
    }

    /// The nearest enemy in reach over which it has the advantage, or else the nearest in reach.
    #[inline(always)]
    fn charge_nearest(&mut self, id: Id, pace: Pace, must: bool, reckless: bool) -> bool {
        let (enemy, melee, from) = (
            !self.figures[id].side,
            self.figures[id].profile.melee,
            self.crowd.cell(id),
        );
        let mut tried = Rank::START;
        while let Some(rank) =
            self.crowd
                .next_opponent(enemy, from, farthest_charge(pace.run), melee, tried)
            && (reckless || !rank.demoted())
        {
            tried = rank;
            let opponent = self.crowd.ranked(rank);
            let target = opponent.id;
            if let Some(steps) = self.reach(id, &opponent, pace.run) {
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
                self.explain_charge(id, target);
                if self.travel(id, Gait::Charge, steps)
                    && self.figures[target].status == Status::Standing
                {
                    self.melee(id, target);
                }
                return true;
            }
        }
        false
    }

    /// If a run of so many inches brings a figure into contact with `enemy`, lays the path there
    /// and says how many steps it has.
    #[inline(always)]
    pub(super) fn reach(&mut self, id: Id, enemy: &Stand<'_>, run: u32) -> Option<usize> {
        let (figure, run) = (&self.figures[id], half_inches(run));
        let (mut cell, mut steps, mut spent) = (self.crowd.cell(id), 0, 0);
        // All the reads start before any is waited for.
        let (mut link, cost) = (enemy.view.link(cell), enemy.view.cost(cell, self.layout));
        self.crowd.fetch_route(cell, enemy, !figure.side);
        if enemy.touches(cell) {
            return Some(0);
        }
        if figure.profile.flies {
            return self.flying_reach(id, enemy, run);
        }
        if u32::from(cost) > run + u32::from(CONTACT_COST) {
            return None;
        }
        loop {
            let price;
            (cell, price) = self.layout.follow(cell, link);
            spent += price;
            if spent > run || self.crowd.holder(cell) == Some(!figure.side) {
                return None;
            }
            steps += 1;
            self.path.set(steps, cell);
            link = enemy.view.link(cell);
            if link.close() && enemy.touches(cell) {
                return self.crowd.is_free(cell).then_some(steps);
            }
        }
    }

    /// A jump pack takes the cheapest free cell in contact. `run` is in half inches.
    #[inline(never)]
    fn flying_reach(&mut self, id: Id, enemy: &Stand<'_>, run: u32) -> Option<usize> {
        let from = self.crowd.cell(id);
        let around = NEIGHBOURS.into_iter().map(|step| enemy.cell.pos() + step);
        let landing = around
            .filter(|&at| self.layout.map().contains(at))
            .map(|at| self.layout.cell(at))
            .filter(|&to| flight_cost(from, to) <= run && self.can_land(to) && enemy.touches(to))
            .min_by_key(|&to| flight_cost(from, to))?;
        let cells = self.flight(from, landing).zip(1..);
        Some(
            cells
                .map(|((cell, _), steps)| self.path.set(steps, cell))
                .count(),
        )
    }

    #[inline(always)]
    fn roll_melee(&mut self, id: Id) -> Roll {
        let twice = self.all_out(id);
        let Figure { troubles, dice, .. } = &mut self.figures[id];
        let hampered = troubles.arm_wound | troubles.leg_wound | troubles.terrified;
        Roll::modified(dice.attack.d6(), &mut dice.attack, hampered, twice)
    }

    /// The loser is out, whatever its saves, luck and lives.
    #[inline(always)]
    pub(super) fn melee(&mut self, id: Id, target: Id) {
        let rolls = [self.roll_melee(id), self.roll_melee(target)];
        let bonuses = [
            self.figures[id].profile.melee,
            self.figures[target].profile.melee,
        ];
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
