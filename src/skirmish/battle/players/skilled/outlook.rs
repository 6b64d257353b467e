//! The battle as one skilled figure sees it: who threatens whom, and where it has to be.

use fearless_simd::{i32x8, prelude::*};

use super::errand::Errand;
use super::lanes::{Lanes, exposures, target_keys};
use super::matchup::{Charge, Matchups, OPEN};
use super::weights::Style;
use super::worths::{Worth, Worths};
use crate::skirmish::battle::mode::LANES;
use crate::skirmish::battle::query::Placed;
use crate::skirmish::battle::vectors::vectorised;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::table::{Cell, Link, d2_at};

/// A figure heeds only the nearest so many of each side.
const MOST_HEEDED: usize = 24;

#[derive(Clone, Copy, Debug)]
pub struct Foe<'a> {
    pub at: Placed<'a>,
    pub matchup: usize,
    pub life: f32,
    pub flies: bool,
    /// What the figure gains by charging it, which may be negative.
    pub own_charge: f32,
    /// What it gains by charging the figure, likewise.
    pub its_charge: f32,
    pub rival: Rival,
}

/// The friend that an enemy would attack if the figure were not there.
#[derive(Clone, Copy, Debug)]
pub struct Rival {
    /// Its [key as a target](target_keys), and what it would lose.
    pub key: i32,
    pub loss: f32,
    /// To the nearest friend, which may be another.
    pub d2: i32,
}

/// A friend that bears an aura, or could gain by the figure's.
#[derive(Clone, Copy, Debug)]
pub struct Partner {
    pub cell: Cell,
    /// At less than this `d2` from it, so much strength is within an aura.
    pub limit: i32,
    pub worth: f32,
}

#[derive(Default)]
pub struct Outlook<'a> {
    pub id: Id,
    pub own: Worth,
    pub flies: bool,
    pub worths: Worths,
    pub foes: Vec<Foe<'a>>,
    pub friends: Vec<Lanes>,
    /// Those whose aura it could be in, and those who could be in its own.
    pub bearers: Vec<Partner>,
    pub followers: Vec<Partner>,
    /// The least `d2` at which no enemy's blast catches two figures.
    pub blast_limit: i32,
    /// It could attack without moving, unless figures are in the way.
    pub has_shot: bool,
    pub fear: f32,
    /// For each foot nearer to the enemy, and for each foot from the nearest friend.
    pub advance: f32,
    pub apart: f32,
    /// The foe that is cheapest to get to from where it stands, and that cost.
    pub quarry: usize,
    pub quarry_cost: u8,
    pub errand: Option<Errand<'a>>,
    friend_ids: Vec<Id>,
    /// Room for [`keep_nearest`] to work in.
    keys: Vec<u32>,
}

/// What a charge gains for the charger's side, if it wins with this chance.
#[inline(always)]
pub fn charge_gain(charge: &Charge, wins: f32, [charger, charged]: [f32; 2], risk: f32) -> f32 {
    wins * charge.stakes[1] * charged - risk * (1.0 - wins) * charge.stakes[0] * charger
}

impl<'a> Outlook<'a> {
    /// For a figure in `here`, facing these `enemies`, of whom there must be one.
    #[inline(never)]
    pub fn take<M: Mode>(
        &mut self,
        field: &Battlefield<'a, M>,
        style: &Style,
        matchups: &mut Matchups,
        (id, here): (Id, Cell),
        enemies: &mut Vec<Placed<'a>>,
    ) {
        self.worths.update(field, style, field.figures[id].side);
        self.id = id;
        self.own = self.worths.of(field, id);
        self.flies = field.figures[id].profile.flies;
        self.list_friends(field, here);
        keep_nearest(enemies, here, |enemy| enemy.cell, &mut self.keys);
        self.foes.clear();
        vectorised!(field.fixed.layout.vectors(), simd => {
            for &at in &*enemies {
                let foe = self.size_up(simd, field, style, matchups, at);
                self.foes.push(foe);
            }
            self.set_aims(field, style, matchups, here);
        });
    }

    #[inline(always)]
    fn list_friends<M: Mode>(&mut self, field: &Battlefield<'a, M>, here: Cell) {
        let side = field.figures[self.id].side;
        let cell = |id: Id| field.positions.cell(id);
        self.friend_ids.clear();
        self.friend_ids.extend(field.positions.standing(side));
        if field.is_standing(self.id) {
            self.friend_ids.swap_remove(field.positions.place(self.id));
        }
        keep_nearest(&mut self.friend_ids, here, cell, &mut self.keys);
        self.friends.clear();
        for some in self.friend_ids.chunks(LANES) {
            let mut lanes = Lanes::new(cell(some[0]));
            some[1..].iter().for_each(|&id| lanes.push(cell(id)));
            self.friends.push(lanes);
        }
        self.bearers.clear();
        self.followers.clear();
        if self.worths.has_auras(side) {
            for &friend in &self.friend_ids {
                let partner = |bearer: Id, helped: Id| {
                    let limit = self.worths.aura_limit(bearer);
                    let worth = self.worths.of(field, helped).fighting;
                    (limit > 0).then_some(Partner {
                        cell: cell(friend),
                        limit,
                        worth,
                    })
                };
                self.bearers.extend(partner(friend, self.id));
                self.followers.extend(partner(self.id, friend));
            }
        }
    }

    #[inline(always)]
    fn size_up<S: Simd, M: Mode>(
        &self,
        simd: S,
        field: &Battlefield<'a, M>,
        style: &Style,
        matchups: &mut Matchups,
        at: Placed<'a>,
    ) -> Foe<'a> {
        let rival = self.find_rival(simd, field, style, matchups, at);
        let matchup = matchups.find(field, style, self.id, at.id);
        let own = &matchups.known[matchup].own.charge;
        let theirs = &matchups.known[matchup].theirs.charge;
        let worth = self.worths.of(field, at.id);
        Foe {
            at,
            matchup,
            life: worth.life,
            flies: field.figures[at.id].profile.flies,
            own_charge: charge_gain(
                own,
                own.wins,
                [self.own.whole, worth.whole],
                style.attack.own_charge_risk,
            ),
            its_charge: charge_gain(
                theirs,
                theirs.wins,
                [worth.whole, self.own.whole],
                style.attack.enemy_charge_risk,
            ),
            rival,
        }
    }

    #[inline(always)]
    fn find_rival<S: Simd, M: Mode>(
        &self,
        simd: S,
        field: &Battlefield<'a, M>,
        style: &Style,
        matchups: &mut Matchups,
        at: Placed<'a>,
    ) -> Rival {
        /// Each key carries the friend's place in the list in so many more bits.
        const PLACE_BITS: u32 = MOST_HEEDED.next_power_of_two().ilog2();
        if self.friends.is_empty() {
            return Rival {
                key: i32::MAX,
                loss: 0.0,
                d2: i32::MAX,
            };
        }
        let mut places = i32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]);
        let mut least_key = i32x8::splat(simd, i32::MAX);
        let mut least_d2 = least_key;
        for friends in &self.friends {
            let d2 = friends.d2(simd, at.cell);
            let exposures = exposures(friends.links(simd, at.view), Link::CELL_COVERED);
            least_key = least_key.min(target_keys(exposures, d2) << PLACE_BITS | places);
            least_d2 = least_d2.min(d2);
            places += LANES as i32;
        }
        let least = least_key.reduce_min();
        let key = least >> PLACE_BITS;
        let rival = self.friend_ids[least as usize % (1 << PLACE_BITS)];
        let matchup = matchups.find(field, style, rival, at.id);
        let distance = f32::from(key as u16).sqrt() as u8;
        let attacks = &matchups.known[matchup].theirs.next_turn;
        let lives = attacks.at((key >> u16::BITS) as usize, distance.into());
        Rival {
            key,
            loss: lives * self.worths.of(field, rival).life,
            d2: least_d2.reduce_min(),
        }
    }

    /// Settles how much it fears, and how hard it is pulled towards the enemy and its errand.
    #[inline(always)]
    fn set_aims<M: Mode>(
        &mut self,
        field: &Battlefield<'a, M>,
        style: &Style,
        matchups: &Matchups,
        here: Cell,
    ) {
        let mut quarry = (u8::MAX, 0);
        let mut blast = 0;
        let mut under_fire = 0.0;
        let mut has_shot = false;
        let mut best_shot: f32 = 0.0;
        let mut best_charge: f32 = 0.0;
        for (number, foe) in self.foes.iter().enumerate() {
            let matchup = &matchups.known[foe.matchup];
            let cost = foe.at.view.cost(here, field.fixed.layout);
            quarry = std::hint::select_unpredictable(cost < quarry.0, (cost, number), quarry);
            blast = blast.max(matchup.theirs.blast);
            under_fire += foe.rival.loss;
            has_shot |= matchup.own.standing_from(here, &foe.at) > 0.0;
            best_shot = best_shot.max(foe.life * matchup.own.standing.at(OPEN, 2));
            best_charge = best_charge.max(foe.own_charge);
        }
        (self.quarry_cost, self.quarry) = quarry;
        self.has_shot = has_shot;
        self.blast_limit = if blast > 0 {
            i32::from(d2_at(blast.into())) + 1
        } else {
            0
        };
        self.apart = style.company.apart;
        let melee_share = best_charge / (best_charge + best_shot).max(f32::MIN_POSITIVE);
        self.fear =
            style.threat.weight * (1.0 + melee_share * melee_share * (style.fear.melee - 1.0));

        let pulls = &style.advance;
        let own = self.own;
        self.advance =
            own.fighting * pulls.always + pulls.melee * (best_charge - best_shot).max(0.0);
        if !has_shot {
            let peace = (field.state.turn - field.state.last_attack) as f32;
            let idle = pulls.idle * (1.0 + pulls.impatience * peace);
            self.advance += own.fighting * (idle + pulls.under_fire * under_fire);
        }
        if own.whole > own.fighting && !self.friends.is_empty() {
            self.advance *= pulls.vital;
        }
        if !self.followers.is_empty() {
            self.advance *= pulls.bearer;
        }
        self.heed_mission(field, style, here);
    }
}

/// Those that are kept stay in their order, on which the last bits of their sums depend. The order
/// in which a selection leaves them could differ from one compiler to another.
#[inline(always)]
fn keep_nearest<T: Copy>(
    figures: &mut Vec<T>,
    here: Cell,
    cell: impl Fn(T) -> Cell,
    keys: &mut Vec<u32>,
) {
    if figures.len() <= MOST_HEEDED {
        return;
    }
    let key = |figure: T| {
        let cell = cell(figure);
        u32::from(cell.d2(here)) << u16::BITS | cell.offset() as u32
    };
    keys.clear();
    keys.extend(figures.iter().copied().map(key));
    let (_, &mut farthest, _) = keys.select_nth_unstable(MOST_HEEDED - 1);
    // Not `retain`, whose branch no processor could predict.
    let mut kept = 0;
    for place in 0..figures.len() {
        let figure = figures[place];
        figures[kept] = figure;
        kept += usize::from(key(figure) <= farthest);
    }
    figures.truncate(MOST_HEEDED);
}
