//! What one kind of figure can expect to do to another at each distance, worked out once.
//!
//! The rolls are those of `rolls.rs`. Traits count as they would for an unwounded figure among its
//! friends and their auras, and clear of the enemy's, so the tables hold for every battle.

use std::ops::Range;

use super::weights::{Foresight, Style};
use crate::skirmish::battle::query::Placed;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::rolls::{
    ONE_LIFE, POWER_CLOSE, POWER_RANGE, Rolling, Save, Test, ToHit, charger_chance, expected_loss,
    power,
};
use crate::skirmish::table::{Cell, Link};
use crate::skirmish::traits::{Effect, Part, Situation, bounded};

/// Distances are whole cells between centres, and any that is longer counts as the last.
pub const DISTANCES: usize = 64;
/// In the order of a table's rows.
pub const OPEN: usize = 0;
pub const COVERED: usize = 1;
pub const HIDDEN: usize = 2;
const AVERAGE_DIE: f32 = 3.5;

/// Of a figure to a shot, given the link between the two and the bit for that figure's cover.
#[inline(always)]
pub fn exposure(link: Link, covered: u8) -> usize {
    let cover = usize::from(link.0 & covered != 0) * COVERED;
    cover.max(usize::from(!link.in_sight()) * HIDDEN)
}

/// Lives taken, by the target's exposure and then by distance. The fourth row is never read: it
/// makes the length a power of two, which spares a bounds check.
#[derive(Clone, Debug)]
pub struct ByPlace([f32; 4 * DISTANCES]);

impl ByPlace {
    fn new(lives: impl Fn(usize, usize) -> f32) -> Self {
        let mut table = [0.0; 4 * DISTANCES];
        for (index, entry) in table[..3 * DISTANCES].iter_mut().enumerate() {
            *entry = lives(index / DISTANCES, index % DISTANCES);
        }
        Self(table)
    }

    #[inline(always)]
    pub fn at(&self, exposure: usize, distance: usize) -> f32 {
        self.at_index(exposure * DISTANCES + distance.min(DISTANCES - 1))
    }

    #[inline(always)]
    pub fn at_index(&self, index: usize) -> f32 {
        self.0[index % self.0.len()]
    }
}

/// One figure's attacks on another.
#[derive(Clone, Debug)]
pub struct Attacks {
    /// Its best attack without moving, and an unaimed one.
    pub standing: ByPlace,
    pub unaimed: ByPlace,
    pub has_unaimed_shot: bool,
    /// Its next turn, with the moves that it might make first.
    pub next_turn: ByPlace,
    pub charge: Charge,
    /// In cells, on average dice.
    pub run: f32,
    pub blast: u8,
}

impl Attacks {
    /// What its best attack takes without moving from `here`.
    #[inline(always)]
    pub fn standing_from(&self, here: Cell, target: &Placed<'_>) -> f32 {
        let distance = usize::from(f32::from(target.cell.d2(here)).sqrt() as u8);
        (self.standing).at(
            exposure(target.view.link(here), Link::ANCHOR_COVERED),
            distance,
        )
    }
}

/// All is 0 for a figure that cannot charge.
#[derive(Clone, Copy, Debug, Default)]
pub struct Charge {
    /// In inches, on average dice.
    pub reach: f32,
    pub wins: f32,
    pub wins_all_out: f32,
    /// The share of itself that the charger and the one charged would lose with the melee.
    pub stakes: [f32; 2],
}

/// A skilled figure and an enemy.
#[derive(Clone, Debug)]
pub struct Matchup {
    pub own: Attacks,
    pub theirs: Attacks,
}

/// The match-ups met so far.
#[derive(Default)]
pub struct Matchups {
    /// By the two kinds, a place in `known`.
    places: Vec<Vec<Option<usize>>>,
    pub known: Vec<Matchup>,
}

impl Matchups {
    #[inline(always)]
    pub fn find<M: Mode>(
        &mut self,
        field: &Battlefield<'_, M>,
        style: &Style,
        own: Id,
        enemy: Id,
    ) -> usize {
        let row = self.places.get(field.figures[own].kind);
        match row.and_then(|row| row.get(field.figures[enemy].kind)) {
            Some(&Some(place)) => place,
            _ => self.add(field, style, own, enemy),
        }
    }

    #[cold]
    fn add<M: Mode>(
        &mut self,
        field: &Battlefield<'_, M>,
        style: &Style,
        own: Id,
        enemy: Id,
    ) -> usize {
        let [row, column] = [own, enemy].map(|id| field.figures[id].kind);
        self.places
            .resize(self.places.len().max(row + 1), Vec::new());
        let row = &mut self.places[row];
        row.resize(row.len().max(column + 1), None);
        row[column] = Some(self.known.len());
        self.known.push(Matchup {
            own: field.attacks(own, enemy, &style.opportunity, style.attack.blast),
            theirs: field.attacks(enemy, own, &style.threat, 0.0),
        });
        self.known.len() - 1
    }
}

/// Where a shot is fired, and how.
#[derive(Clone, Copy)]
struct Shot {
    gun: usize,
    aimed: bool,
    in_cover: bool,
    d2: u16,
}

impl<M: Mode> Battlefield<'_, M> {
    fn attacks(&self, id: Id, target: Id, foresight: &Foresight, per_blast: f32) -> Attacks {
        let profile = &self.figures[id].profile;
        let changes = self.distances_that_matter(id);
        let mut standing = [[0.0; DISTANCES]; 3];
        let mut unaimed = [[0.0; DISTANCES]; 3];
        for exposure in [OPEN, COVERED, HIDDEN] {
            let mut lives = [0.0; 2];
            for distance in 0..DISTANCES {
                if changes >> distance & 1 == 1 {
                    lives = self.attack_from_afar(id, target, exposure, distance, per_blast);
                }
                [standing[exposure][distance], unaimed[exposure][distance]] = lives;
            }
        }
        let pace = f32::from(profile.pace)
            + f32::from(self.usual_effect(id, target, Part::Other, Effect::Movement));
        let walk = if profile.fixed {
            0.0
        } else {
            (AVERAGE_DIE + pace).max(0.0)
        };
        let nearer = |distance: usize, cells: f32| distance.saturating_sub(cells as usize).max(2);
        // A hero has an unaimed shot besides whatever it does.
        let extra = f32::from(u8::from(profile.hero));
        let next_turn = ByPlace::new(|exposure, distance| {
            let staying = standing[exposure][distance] + extra * unaimed[exposure][distance];
            let walking =
                |exposure: usize| (1.0 + extra) * unaimed[exposure][nearer(distance, walk)];
            let moves = f32::from(u8::from(walk > 0.0));
            let moving = match exposure {
                OPEN => walking(OPEN),
                COVERED => walking(COVERED).max(foresight.flank * walking(OPEN)),
                _ => foresight.corner * walking(OPEN) + foresight.hidden * standing[OPEN][distance],
            };
            let later = foresight.later * standing[OPEN][nearer(distance, 2.0 * walk)];
            staying.max(moves * moving) + moves * later
        });
        Attacks {
            standing: ByPlace::new(|exposure, distance| standing[exposure][distance]),
            unaimed: ByPlace::new(|exposure, distance| unaimed[exposure][distance]),
            has_unaimed_shot: unaimed.as_flattened().iter().any(|&lives| lives > 0.0),
            next_turn,
            charge: self.usual_charge(id, target),
            run: 2.0 * walk,
            blast: profile
                .guns()
                .iter()
                .map(|gun| gun.fire.blast)
                .max()
                .unwrap_or(0),
        }
    }

    /// A bit for each distance at which a figure's attacks may differ from those a cell nearer.
    fn distances_that_matter(&self, id: Id) -> u64 {
        let mut inches = vec![POWER_CLOSE, POWER_RANGE];
        for gun in self.figures[id].profile.guns() {
            inches.extend(gun.fire.max_range);
            inches.extend(
                (0..DISTANCES as u8)
                    .step_by(gun.fire.range_step.into())
                    .skip(1),
            );
        }
        for (_, entry) in self.fixed.setup.entries() {
            let conditions = entry.troop.all_traits().map(|rule| &rule.condition);
            inches.extend(conditions.flat_map(|its| its.within.into_iter().chain(its.beyond)));
        }
        let bit = |inches: u8| 1_u64.checked_shl(u32::from(inches) + 1).unwrap_or(0);
        inches
            .into_iter()
            .fold(1, |bits, inches| bits | bit(inches))
    }

    /// The lives taken by its best attack without moving, and by its best unaimed shots.
    fn attack_from_afar(
        &self,
        id: Id,
        target: Id,
        exposure: usize,
        distance: usize,
        per_blast: f32,
    ) -> [f32; 2] {
        let profile = &self.figures[id].profile;
        let d2 = (distance * distance) as u16;
        let [aimed, unaimed] = [true, false].map(|aimed| {
            let each = profile.guns().iter().enumerate().map(|(number, gun)| {
                let shot = Shot {
                    gun: number,
                    aimed,
                    in_cover: exposure != OPEN && !gun.fire.ignores_cover,
                    d2,
                };
                let shots = f32::from(gun.fire.shots.twice_mean()) / 2.0;
                let blast = 1.0 + per_blast * f32::from(gun.fire.blast);
                shots * blast * self.usual_shot(id, target, shot, exposure == HIDDEN)
            });
            if profile.troop.fires_all {
                each.fold(0.0, |sum, lives| sum + lives)
            } else {
                each.fold(0.0, f32::max)
            }
        });
        let unwarded = self.usual_unwarded(target, id, Part::Other);
        let power = f32::from(u8::from(profile.psyker)) * power(d2).chance(false) * unwarded;
        [aimed.max(unaimed).max(power), unaimed]
    }

    fn usual_shot(&self, id: Id, target: Id, shot: Shot, is_hidden: bool) -> f32 {
        let Shot {
            gun,
            aimed,
            in_cover,
            d2,
        } = shot;
        let [shooter, victim] = [id, target].map(|id| &self.figures[id].profile);
        let fire = &shooter.gun(gun).fire;
        let aimed = aimed && fire.aims;
        let effects = |effect: Effect| {
            let (owner, other, part) = if effect.is_defensive() {
                (target, id, Part::Target { aimed })
            } else {
                (id, target, Part::Shooter { gun, aimed })
            };
            let situation = Situation {
                in_cover: in_cover && effect.is_defensive(),
                d2: Some(d2),
                ..self.usual_situation(other, part)
            };
            self.effect_among_friends(owner, situation, effect)
        };
        if is_hidden && effects(Effect::Indirect) == 0 {
            return 0.0;
        }
        let rules = &self.fixed.rules;
        let hit = ToHit::new(shooter.attributes.shooting, fire, aimed, d2, rules, effects);
        let save = Save::new(victim.attributes.save, in_cover, rules, effects);
        expected_loss(hit.test, save.test, victim.lives, true, effects) as f32 / ONE_LIFE as f32
    }

    fn usual_charge(&self, id: Id, target: Id) -> Charge {
        let profile = &self.figures[id].profile;
        if profile.charge_limit == 0 {
            return Charge::default();
        }
        let fighter = |id: Id, other: Id, part: Part, all_out: bool| {
            let effect = |effect| self.usual_effect(id, other, part, effect);
            let rolling = Rolling::in_melee(effect(Effect::RerollMelee), false, all_out);
            (
                rolling,
                self.figures[id].profile.melee + bounded(effect(Effect::Melee)),
            )
        };
        let wins = |all_out| {
            let charged = fighter(target, id, Part::Charged, false);
            charger_chance(fighter(id, target, Part::Charger, all_out), charged)
        };
        let stake = |id: Id, other: Id, part: Part| {
            let is_tough = self.usual_effect(id, other, part, Effect::Tough) > 0;
            let lives = if is_tough {
                self.figures[id].profile.lives
            } else {
                1
            };
            self.usual_unwarded(id, other, part) / f32::from(lives)
        };
        let pace = f32::from(profile.pace)
            + f32::from(self.usual_effect(id, target, Part::Charger, Effect::Movement));
        let run = 2.0 * (AVERAGE_DIE + pace).max(0.0);
        // A hero may run, and then charge.
        let runs = if profile.hero { 2.0 } else { 1.0 };
        Charge {
            reach: runs * run,
            wins: wins(false),
            wins_all_out: wins(true),
            stakes: [
                stake(id, target, Part::Charger),
                stake(target, id, Part::Charged),
            ],
        }
    }

    fn usual_unwarded(&self, id: Id, other: Id, part: Part) -> f32 {
        1.0 - Test::threshold(self.usual_effect(id, other, part, Effect::Ward)).chance(false)
    }

    fn usual_effect(&self, id: Id, other: Id, part: Part, effect: Effect) -> i16 {
        self.effect_among_friends(id, self.usual_situation(other, part), effect)
    }

    fn usual_situation(&self, other: Id, part: Part) -> Situation<'_> {
        Situation {
            part,
            wounded: false,
            in_cover: false,
            d2: None,
            other: Some(self.figures[other].profile.troop),
        }
    }

    fn effect_among_friends(&self, id: Id, situation: Situation<'_>, effect: Effect) -> i16 {
        let figure = &self.figures[id];
        let friends = self.positions.ids(figure.side);
        let is_near = |ids: &Range<Id>, _, count: u16| {
            friends.contains(&ids.start) && ids.len() >= count.into()
        };
        let traits = &figure.profile.traits;
        (traits.constant(effect)).unwrap_or_else(|| traits.value(effect, situation, is_near))
    }
}
