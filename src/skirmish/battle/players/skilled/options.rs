//! A skilled figure's options at one decision, with their scores.

use super::Skilled;
use super::appraisal::{Charged, HALF_INCHES_A_FOOT, NOBODY_CHARGED};
use super::lanes::Lanes;
use super::matchup::OPEN;
use super::offers::{Moves, WITHDRAWN};
use super::places::Reach;
use crate::skirmish::battle::action::{Action, Aim, Decision, Stage};
use crate::skirmish::battle::query::half_inches;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Gait, Stance};
use crate::skirmish::mission::Mission;
use crate::skirmish::table::{Cell, d2_at};

/// In cells, how far round the best place it looks for a better one.
const NEARBY: u8 = 2;
/// Only the best so many charges have the cell that they end in appraised.
const CHARGES_WEIGHED: usize = 3;
/// A battle of more figures than this is given less thought, unless a mission keeps it short.
const FEW_FIGURES: usize = 20;
/// In inches, beyond an average charge on foot.
const FAR_ENOUGH: u32 = 14;
/// Makes an attack win a tie with doing nothing.
const TRIFLE: f32 = 1e-6;

/// One way of moving, as it is open to a figure at this decision.
#[derive(Clone, Copy)]
struct Terms {
    gait: Gait,
    /// 0 if it may not move so.
    inches: u8,
    /// How many unaimed shots follow.
    shots: f32,
    /// The share of its opportunity that it could use next turn.
    readiness: f32,
}

impl<'a> Skilled<'a> {
    /// Scores a figure's options. It has none if no enemy is on the table.
    pub fn weigh<M: Mode>(&mut self, field: &mut Battlefield<'a, M>, decision: Decision) {
        let id = decision.figure;
        self.offers.clear();
        self.attacks.clear();
        field.list_attacks(decision, &mut self.attacks);
        let may_charge = matches!(self.attacks.first(), Some(Action::Charge { .. }));
        if matches!(decision.stage, Stage::AfterWalk | Stage::Extra) && !may_charge {
            self.outlook.id = id;
            self.outlook
                .worths
                .update(field, self.style, field.figures[id].side);
            self.offers.offer(-TRIFLE, Action::Idle);
            self.offer_attacks_from_afar(field, decision, 0.0);
            return;
        }
        if let Some(shot) = self.obvious_shot(field, decision) {
            return self.offers.offer(0.0, shot);
        }
        if !self.look_round(field, id) {
            return;
        }
        let must_run = decision.stage == Stage::Main && field.must_run(id);
        let [walk, run] = self.terms(field, decision);
        let mut reach = Reach::new(field, id, self.outlook.foes[self.outlook.quarry].at.view);
        // With no shot to go with it, a walk is only a short run.
        let walks = run.inches == 0 || (walk.inches > 0 && walk.shots > run.shots);
        self.offer_drawn_moves(field, &mut reach, if walks { walk } else { run });

        let staying = self.offers.here().total[0];
        let opening_shot = self.offer_attacks_from_afar(field, decision, staying);
        if !must_run {
            self.offer_to_stay(field, decision, walk.readiness);
        }
        if may_charge {
            self.offer_charges(field, walk.readiness, must_run);
        }
        // Where to walk is decided again, once it has seen what the shot did.
        if let Some((aim, worth)) = opening_shot {
            let mut best = staying;
            for moves in self
                .offers
                .moves
                .iter()
                .filter(|moves| moves.gait == Gait::Walk)
            {
                let places = moves
                    .scores
                    .iter()
                    .zip(moves.shots)
                    .map(|(score, shot)| score - shot);
                best = places.fold(best, f32::max);
            }
            self.offers.offer(worth + best, Action::Shoot(aim));
        }
        if run.inches > 0 && field.is_exit_for(id, field.positions.cell(id)) {
            self.offers
                .offer(self.worth_of_escaping(), Action::run(field.no_route(id)));
        }
        if walks && run.inches > 0 && self.might_gain_by_running(run) {
            self.offer_drawn_moves(field, &mut reach, run);
        }
        if let Some((gait, best)) = self.offers.best_move_if_best() {
            let terms = if gait == Gait::Walk { walk } else { run };
            let mut cells = Lanes::new(best);
            reach.draw(best, NEARBY, terms.inches, &mut cells);
            self.offer_moves(field, terms, &cells);
        }
    }

    /// The only attack of a figure in a crowd that must aim to hit, if it is in cover from its target
    /// and nobody is near. Such figures are most of a horde, and seldom have anything better to do.
    #[inline(always)]
    fn obvious_shot<M: Mode>(
        &self,
        field: &mut Battlefield<'a, M>,
        decision: Decision,
    ) -> Option<Action> {
        let id = decision.figure;
        let &[shot @ Action::Shoot(aim)] = &self.attacks[..] else {
            return None;
        };
        let link = field
            .positions
            .placed(aim.target)
            .view
            .link(field.positions.cell(id));
        let is_obvious = self.draws(field) == 1
            && aim.stance == Stance::Aimed
            && link.cell_covered()
            && !field.enemy_may_be_under(d2_at(FAR_ENOUGH));
        // Its blast might catch a friend.
        (is_obvious && field.gather_blast(id, aim) == 1).then_some(shot)
    }

    /// How many lots of cells it draws within a walk, and within a run.
    #[inline(always)]
    pub(super) fn draws<M: Mode>(&self, field: &Battlefield<'a, M>) -> usize {
        let is_long_battle = field.positions.everybody().len() > FEW_FIGURES
            && field.fixed.setup.mission == Mission::Annihilate;
        self.draws.max(if is_long_battle { 1 } else { 2 })
    }

    /// Those of a walk and of a run.
    #[inline(always)]
    fn terms<M: Mode>(&self, field: &Battlefield<'a, M>, decision: Decision) -> [Terms; 2] {
        let Decision {
            figure: id,
            pace,
            stage,
        } = decision;
        let profile = &field.figures[id].profile;
        let must_run = field.must_run(id);
        let must_charge = must_run && !self.attacks.is_empty();
        let is_main = stage == Stage::Main;
        let walks = !profile.fixed && ((is_main && !must_run) || stage == Stage::AfterShot);
        let runs = !profile.fixed && is_main && !must_charge;
        let can_fire = profile.walking_limit > 0 && !field.is_empty(id) && !field.is_unarmed(id);
        let extra_shot = u8::from(can_fire && profile.hero);
        let walk = Terms {
            gait: Gait::Walk,
            inches: if walks { pace.walk } else { 0 },
            shots: f32::from(u8::from(can_fire && is_main) + extra_shot),
            readiness: if field.is_empty(id) {
                self.style.attack.empty
            } else {
                1.0
            },
        };
        let run = Terms {
            gait: Gait::Run,
            inches: if runs { pace.run } else { 0 },
            shots: f32::from(extra_shot),
            ..walk
        };
        [walk, run]
    }

    /// The first lane of each lot is the figure's own cell.
    fn offer_drawn_moves<M: Mode>(
        &mut self,
        field: &mut Battlefield<'a, M>,
        reach: &mut Reach<'a>,
        terms: Terms,
    ) {
        let here = field.positions.cell(self.outlook.id);
        for draw in 0..self.draws(field) {
            let mut cells = Lanes::new(here);
            if terms.inches > 0 {
                if draw == 0
                    && terms.gait == Gait::Run
                    && let Some(cell) = self.farthest_along_the_way(field, terms.inches)
                {
                    cells.push(cell);
                }
                if draw == 0
                    && terms.shots > 0.0
                    && let Some(target) = field.wanted_target(self.outlook.id)
                    && let Some(route) =
                        field.walk_to_a_shot_at(self.outlook.id, target, terms.inches, 0)
                {
                    cells.push(route.to);
                }
                reach.draw(here, terms.inches, terms.inches, &mut cells);
            }
            self.offer_moves(field, terms, &cells);
        }
    }

    /// Towards its errand, or else its quarry. No draw is likely to find that one cell.
    #[inline(always)]
    fn farthest_along_the_way<M: Mode>(
        &self,
        field: &mut Battlefield<'a, M>,
        inches: u8,
    ) -> Option<Cell> {
        let outlook = &self.outlook;
        if let Some(errand) = &outlook.errand {
            let (route, _) = field.head_for(outlook.id, errand.goal, inches.into());
            return Some(route?.to);
        }
        let steps = field.stretch(outlook.id, field.quarry(outlook.id)?, inches.into());
        (steps > 0).then(|| field.path.after(steps))
    }

    /// Offers a move to each of the cells but the first.
    #[inline(never)]
    fn offer_moves<M: Mode>(&mut self, field: &Battlefield<'a, M>, terms: Terms, cells: &Lanes) {
        let id = self.outlook.id;
        let appraisal = self.appraiser(field).appraise(cells, &NOBODY_CHARGED);
        let on_offer = ((1 << cells.count()) - 2) & !appraisal.in_contact;
        let mut shots = appraisal.shot.map(|shot| terms.shots * shot);
        let mut scores = std::array::from_fn(|lane| {
            let score = appraisal.worth(lane, terms.readiness) + shots[lane];
            std::hint::select_unpredictable(on_offer >> lane & 1 == 1, score, WITHDRAWN)
        });
        if field.is_escaping(id) {
            for lane in (1..cells.count()).filter(|&lane| field.is_exit_for(id, cells.cell(lane))) {
                shots[lane] = 0.0;
                scores[lane] = self.worth_of_escaping() + appraisal.errand[lane];
            }
        }
        self.offers.offer_moves(Moves {
            gait: terms.gait,
            appraisal,
            scores,
            shots,
        });
    }

    fn worth_of_escaping(&self) -> f32 {
        self.style.mission.escaping * self.outlook.own.fighting
    }

    /// Keeps back the best unaimed shot of a main action, which a walk can follow.
    fn offer_attacks_from_afar<M: Mode>(
        &mut self,
        field: &mut Battlefield<'a, M>,
        decision: Decision,
        staying: f32,
    ) -> Option<(Aim, f32)> {
        let mut opening_shot: Option<(Aim, f32)> = None;
        for number in 0..self.attacks.len() {
            let attack = self.attacks[number];
            let worth = match attack {
                Action::Power { target } => self.worth_of_power(field, target),
                Action::Shoot(aim) => {
                    self.worth_of_shot(field, aim, decision.stage == Stage::Extra)
                }
                _ => continue,
            };
            match attack {
                Action::Shoot(aim)
                    if decision.stage == Stage::Main && aim.stance == Stance::Unaimed =>
                {
                    if opening_shot.is_none_or(|(_, best)| worth > best) {
                        opening_shot = Some((aim, worth));
                    }
                }
                _ => self.offers.offer(staying + worth + TRIFLE, attack),
            }
        }
        opening_shot
    }

    #[inline(always)]
    fn offer_to_stay<M: Mode>(
        &mut self,
        field: &Battlefield<'a, M>,
        decision: Decision,
        readiness: f32,
    ) {
        let id = decision.figure;
        let here = self.offers.here();
        if decision.stage != Stage::Main {
            return self.offers.offer(here.worth(0, readiness), Action::Idle);
        }
        if field.is_empty(id) {
            return self
                .offers
                .offer(here.worth(0, 1.0) + TRIFLE, Action::Reload);
        }
        // The tables know nothing of figures in the way.
        let has_attack = self
            .attacks
            .last()
            .is_some_and(|attack| !matches!(attack, Action::Charge { .. }));
        let is_blocked = self.outlook.has_shot && !has_attack;
        let score = here.worth(
            0,
            if is_blocked {
                self.style.attack.blocked
            } else {
                1.0
            },
        );
        let quarry = &self.outlook.foes[self.outlook.quarry];
        let matchup = &self.matchups.known[quarry.matchup];
        if matchup.own.has_unaimed_shot && field.may_watch(id) {
            let cells = f32::from(self.outlook.quarry_cost) / 2.0 - matchup.theirs.run;
            let lives = matchup.own.unaimed.at(OPEN, (cells.max(2.0) as u8).into());
            let shot = self.style.attack.watch * lives * quarry.life;
            self.offers.offer(
                score + shot,
                Action::Watch {
                    target: quarry.at.id,
                },
            );
        } else {
            self.offers.offer(score, Action::Wait);
        }
    }

    fn offer_charges<M: Mode>(&mut self, field: &Battlefield<'a, M>, readiness: f32, must: bool) {
        self.weigh_charges(field, must);
        self.charges.truncate(CHARGES_WEIGHED * self.draws.min(2));
        let Some((first, others)) = self.charges.split_first() else {
            return;
        };
        let mut cells = Lanes::new(first.route.to);
        others.iter().for_each(|charge| cells.push(charge.route.to));
        let mut charged: Charged = NOBODY_CHARGED;
        for (lane, charge) in self.charges.iter().enumerate() {
            charged[lane] = charge.target as i32;
        }
        let appraisal = self.appraiser(field).appraise(&cells, &charged);
        for (lane, charge) in self.charges.iter().enumerate() {
            let afterwards = charge.survives * appraisal.worth(lane, readiness);
            self.offers.offer(charge.gain + afterwards, charge.action());
        }
    }

    /// A run has no attack, so one that gives up a shot must be for safety or to get somewhere.
    #[inline(always)]
    fn might_gain_by_running(&self, run: Terms) -> bool {
        let outlook = &self.outlook;
        let here = self.offers.here();
        let feet = half_inches(run.inches.into()) as f32 / HALF_INCHES_A_FOOT;
        let at_best = here.total[0] + here.danger[0].max(0.0) + feet * outlook.advance;
        let has_more_to_gain = outlook.errand.is_some() || run.shots > 0.0 || !outlook.has_shot;
        has_more_to_gain || self.draws > 1 || at_best > self.offers.best_score()
    }
}
