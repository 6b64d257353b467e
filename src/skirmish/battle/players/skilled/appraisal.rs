//! What it is worth to end an action in a cell, for eight cells at a time.
//!
//! Only `f32` operations that every processor rounds alike are used, in a fixed order.

use fearless_simd::{f32x8, i32x8, prelude::*};

use super::lanes::{Lanes, exposures, read, target_keys};
use super::matchup::{DISTANCES, Matchups};
use super::outlook::Outlook;
use super::weights::Style;
use crate::skirmish::battle::mode::LANES;
use crate::skirmish::battle::vectors::vectorised;
use crate::skirmish::table::{Layout, Link, d2_at};

pub const HALF_INCHES_A_FOOT: f32 = 24.0;
const CELLS_A_FOOT: f32 = 12.0;
/// The chance that two dice cover a distance falls from 1 to 0 over about so many inches, and that
/// of four over so many.
const SPREAD_OF_A_RUN: f32 = 7.5;
const SPREAD_OF_TWO_RUNS: f32 = 11.0;
/// That a run is at least its average.
const AVERAGE_OR_BETTER: f32 = 0.57;
/// In inches, how much shorter a charge is than the route to the enemy's own cell.
const LAST_STEP: f32 = 1.2;

/// For each cell, the enemy that a charge ending there has removed, or -1.
pub type Charged = [i32; LANES];
pub const NOBODY_CHARGED: Charged = [-1; LANES];

/// Some cells, and the parts of each one's worth.
#[derive(Clone, Debug)]
pub struct Appraisal {
    pub cells: Lanes,
    /// What the enemy's next turn is expected to take from a figure there.
    pub danger: [f32; LANES],
    /// What the figure's own next turn is expected to take.
    pub opportunity: [f32; LANES],
    /// For being nearer to the enemy, to its errand, and to its friends.
    pub advance: [f32; LANES],
    pub errand: [f32; LANES],
    pub company: [f32; LANES],
    /// All of those together.
    pub total: [f32; LANES],
    /// What an unaimed shot from there would take now, if its line is clear.
    pub shot: [f32; LANES],
    /// A bit for each cell that is next to an enemy.
    pub in_contact: u64,
}

impl Appraisal {
    /// For a figure that can use only this share of its opportunity.
    #[inline(always)]
    pub fn worth(&self, lane: usize, readiness: f32) -> f32 {
        self.total[lane % LANES] - (1.0 - readiness) * self.opportunity[lane % LANES]
    }
}

pub struct Appraiser<'o, 'a> {
    pub outlook: &'o Outlook<'a>,
    pub matchups: &'o Matchups,
    pub style: &'o Style,
    pub layout: &'a Layout,
}

/// What the foes come to.
struct Facing<S: Simd> {
    danger: f32x8<S>,
    /// From shots alone, and before anything is taken off for friends.
    fire: f32x8<S>,
    opportunity: f32x8<S>,
    shot: f32x8<S>,
    least_cost: f32x8<S>,
    least_d2: i32x8<S>,
}

impl Appraiser<'_, '_> {
    #[inline(never)]
    pub fn appraise(&self, cells: &Lanes, charged: &Charged) -> Appraisal {
        vectorised!(self.layout.vectors(), simd => self.appraise_with(simd, cells, charged))
    }

    #[inline(always)]
    fn appraise_with<S: Simd>(&self, simd: S, cells: &Lanes, charged: &Charged) -> Appraisal {
        let outlook = self.outlook;
        let facing = self.face_foes(cells, i32x8::load_array_ref(simd, charged));
        let (crowd, company) = self.join_friends(simd, cells);
        let danger = facing.danger + crowd * facing.fire * self.style.fear.crowding;
        let saturation = danger.abs() * (self.style.fear.saturation / outlook.own.whole) + 1.0;
        let danger = danger / saturation * outlook.fear;
        let nearer = f32x8::splat(simd, outlook.quarry_cost.into()) - facing.least_cost;
        let advance = nearer * (outlook.advance / HALF_INCHES_A_FOOT);
        let opportunity = facing.opportunity * self.style.opportunity.weight;
        let errand = self.serve_errand(simd, cells);
        Appraisal {
            cells: *cells,
            danger: danger.to_array(),
            opportunity: opportunity.to_array(),
            advance: advance.to_array(),
            errand: errand.to_array(),
            company: company.to_array(),
            total: (opportunity - danger + advance + errand + company).to_array(),
            shot: (facing.shot * self.style.attack.unseen_shot).to_array(),
            in_contact: facing.least_d2.simd_lt(i32::from(d2_at(1))).to_bitmask(),
        }
    }

    #[inline(always)]
    fn face_foes<S: Simd>(&self, cells: &Lanes, charged: i32x8<S>) -> Facing<S> {
        let simd = charged.simd;
        let Style {
            threat,
            opportunity,
            ..
        } = self.style;
        let zero = f32x8::splat(simd, 0.0);
        let mut facing = Facing {
            danger: zero,
            fire: zero,
            opportunity: zero,
            shot: zero,
            least_cost: f32x8::splat(simd, u8::MAX.into()),
            least_d2: i32x8::splat(simd, i32::MAX),
        };
        let mut shot_key = i32x8::splat(simd, i32::MAX);
        for foe in &self.outlook.foes {
            let matchup = &self.matchups.known[foe.matchup];
            let is_gone = charged.simd_eq(foe.at.id as i32);
            let d2 = cells.d2(simd, foe.at.cell);
            let straight = d2.to_float::<f32x8<S>>().sqrt();
            let distance = straight.to_int::<i32x8<S>>().min(DISTANCES as i32 - 1);
            let links = cells.links(simd, foe.at.view);
            let cost = cells.costs(simd, foe.at.view, self.layout);
            let on_foot = cost * 0.5;

            let exposure = exposures(links, Link::CELL_COVERED);
            let fire = read(&matchup.theirs.next_turn, exposure, distance) * self.outlook.own.life;
            let is_first = target_keys(exposure, d2).simd_le(foe.rival.key);
            let mut danger = self.share_of(fire, is_first.to_vector(), foe.rival.loss);
            if foe.its_charge > 0.0 {
                let inches = if foe.flies { straight } else { on_foot };
                let chance = reaches(inches, matchup.theirs.charge.reach, threat.later_charge);
                let loss = chance * (foe.its_charge * threat.charge);
                let is_nearest = d2.simd_le(foe.rival.d2);
                let charge = self.share_of(loss, is_nearest.to_vector(), foe.rival.loss);
                danger = loss.simd_gt(fire).select(charge, danger);
            }
            facing.danger += is_gone.select(zero, danger);
            facing.fire += is_gone.select(zero, fire);

            let its_exposure = exposures(links, Link::ANCHOR_COVERED);
            let mut attack = read(&matchup.own.next_turn, its_exposure, distance) * foe.life;
            if foe.own_charge > 0.0 {
                let inches = if self.outlook.flies {
                    straight
                } else {
                    on_foot
                };
                let chance = reaches(inches, matchup.own.charge.reach, opportunity.later_charge);
                attack = attack.max(chance * (foe.own_charge * opportunity.charge));
            }
            facing.opportunity = facing.opportunity.max(is_gone.select(zero, attack));

            if matchup.own.has_unaimed_shot {
                let shot = read(&matchup.own.unaimed, its_exposure, distance) * foe.life;
                let key = target_keys(its_exposure, d2);
                let comes_first = key.simd_lt(shot_key) & shot.simd_gt(0.0);
                shot_key = comes_first.select(key, shot_key);
                facing.shot = comes_first.select(shot, facing.shot);
            }
            facing.least_cost = facing.least_cost.min(cost);
            facing.least_d2 = facing.least_d2.min(d2);
        }
        facing
    }

    /// How much of an enemy's attack counts. It attacks one figure only, most likely the first in
    /// line, and that spares the friend who would otherwise have lost `rival_loss`.
    #[inline(always)]
    fn share_of<S: Simd>(&self, loss: f32x8<S>, is_first: i32x8<S>, rival_loss: f32) -> f32x8<S> {
        let fear = &self.style.fear;
        let spared = (loss * fear.most_spared).min(rival_loss * fear.spared);
        is_first
            .simd_lt(0)
            .select(loss - spared, loss * fear.second_in_line)
    }

    /// How many friends would share a blast with it, and what their company is worth.
    #[inline(always)]
    fn join_friends<S: Simd>(&self, simd: S, cells: &Lanes) -> (f32x8<S>, f32x8<S>) {
        let outlook = self.outlook;
        let zero = f32x8::splat(simd, 0.0);
        if outlook.friends.is_empty() {
            return (zero, zero);
        }
        let mut crowd = i32x8::splat(simd, 0);
        let mut least_d2 = i32x8::splat(simd, i32::MAX);
        for friends in &outlook.friends {
            cells.each_d2(
                simd,
                friends,
                #[inline(always)]
                |d2| {
                    crowd -= d2.simd_lt(outlook.blast_limit).to_vector();
                    least_d2 = least_d2.min(d2);
                },
            );
        }
        let mut within_auras = zero;
        for bearer in &outlook.bearers {
            let is_within = cells.d2(simd, bearer.cell).simd_lt(bearer.limit);
            within_auras = is_within.select(zero + bearer.worth, within_auras);
        }
        for follower in &outlook.followers {
            let is_within = cells.d2(simd, follower.cell).simd_lt(follower.limit);
            within_auras = is_within.select(within_auras + follower.worth, within_auras);
        }
        let feet_apart = least_d2.to_float::<f32x8<S>>().sqrt() * (1.0 / CELLS_A_FOOT);
        let apart = feet_apart * (outlook.own.fighting * outlook.apart);
        (
            crowd.to_float(),
            within_auras * self.style.company.aura - apart,
        )
    }

    #[inline(always)]
    fn serve_errand<S: Simd>(&self, simd: S, cells: &Lanes) -> f32x8<S> {
        let zero = f32x8::splat(simd, 0.0);
        let Some(errand) = &self.outlook.errand else {
            return zero;
        };
        let d2 = cells.d2(simd, errand.goal.cell);
        let cost = if self.outlook.flies {
            d2.to_float::<f32x8<S>>().sqrt() * 2.0
        } else {
            cells.costs(simd, errand.goal.view, self.layout)
        };
        let has_arrived = d2.simd_lt(errand.arrival_limit);
        let left = has_arrived.select(zero, (cost - errand.near_enough).max(0.0));
        let nearer = f32x8::splat(simd, (errand.cost - errand.near_enough).max(0.0)) - left;
        nearer * (errand.pull / HALF_INCHES_A_FOOT)
            + has_arrived.select(zero + errand.arrival, zero)
    }
}

/// The chance that a charge of this average `reach` gets to an enemy whose cell is so many `inches`
/// away, or else `later` times the chance that a run and a charge do.
#[inline(always)]
fn reaches<S: Simd>(inches: f32x8<S>, reach: f32, later: f32) -> f32x8<S> {
    let now = covers(inches, reach, SPREAD_OF_A_RUN);
    now + (covers(inches, 2.0 * reach, SPREAD_OF_TWO_RUNS) - now).max(0.0) * later
}

#[inline(always)]
fn covers<S: Simd>(inches: f32x8<S>, average: f32, spread: f32) -> f32x8<S> {
    let from_nothing = (average + LAST_STEP) * (1.0 / spread) + AVERAGE_OR_BETTER;
    (inches * (-1.0 / spread) + from_nothing).max(0.0).min(1.0)
}

/// [`reaches`] for one distance, and this turn.
pub fn chance_to_reach(inches: f32, reach: f32) -> f32 {
    ((reach + LAST_STEP - inches) / SPREAD_OF_A_RUN + AVERAGE_OR_BETTER).clamp(0.0, 1.0)
}
