//! Which shots are possible, whom they catch, and what their dice mean.

use std::cmp::Reverse;

use super::{Doing, Role, Umpire, inches};
use crate::skirmish::Fire;
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::table::{Pos, plain};
use crate::skirmish::traits::Effect;

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub id: Id,
    pub from: Pos,
    /// Its place among all of the figure's weapons.
    pub weapon: usize,
    pub stance: Stance,
    pub target: Id,
}

impl Umpire<'_> {
    pub fn fire(&self, id: Id, weapon: usize) -> Fire {
        self.pieces[id].troop.weapons[weapon]
            .fire
            .expect("it is a ranged weapon")
    }

    /// The ranged weapons that it has not used up.
    pub fn guns(&self, id: Id) -> impl Iterator<Item = usize> {
        let piece = &self.pieces[id];
        (0..piece.troop.weapons.len()).filter(move |&weapon| {
            let doing = Doing::Shooting {
                weapon,
                aimed: false,
            };
            let uses = self.least(
                Role {
                    doing,
                    ..self.alone(id)
                },
                Effect::Uses,
            ) as usize;
            let used = piece.fired.iter().filter(|&&fired| fired == weapon).count();
            piece.troop.weapons[weapon].fire.is_some() && (uses == 0 || used < uses)
        })
    }

    fn aimed(&self, shot: Shot) -> bool {
        shot.stance == Stance::Aimed && self.fire(shot.id, shot.weapon).aims
    }

    pub fn shooter(&self, shot: Shot) -> Role {
        let (weapon, aimed, to) = (shot.weapon, self.aimed(shot), self.at(shot.target));
        Role {
            id: shot.id,
            at: shot.from,
            doing: Doing::Shooting { weapon, aimed },
            in_cover: plain::cover(&self.map, to, shot.from),
            other: Some((shot.target, to)),
        }
    }

    pub fn victim(&self, shot: Shot) -> Role {
        let at = self.at(shot.target);
        let unseen = !plain::sight(&self.map, shot.from, at) && self.is_indirect(shot);
        Role {
            id: shot.target,
            at,
            doing: Doing::BeingShot {
                aimed: self.aimed(shot),
            },
            in_cover: !self.fire(shot.id, shot.weapon).ignores_cover
                && (unseen || plain::cover(&self.map, shot.from, at)),
            other: Some((shot.id, shot.from)),
        }
    }

    fn is_indirect(&self, shot: Shot) -> bool {
        self.has(self.shooter(shot), Effect::Indirect)
    }

    fn in_range(&self, shot: Shot, at: Pos) -> bool {
        let range = self.fire(shot.id, shot.weapon).max_range;
        range.is_none_or(|range| inches(shot.from, at) < range.into())
    }

    pub fn hits(&self, shot: Shot, die: u8) -> bool {
        let (rules, step) = (
            &self.setup.house_rules,
            self.fire(shot.id, shot.weapon).range_step,
        );
        let penalty = (inches(shot.from, self.at(shot.target)) / f64::from(step)) as i32;
        let aim = if self.aimed(shot) { rules.aim_bonus } else { 0 };
        let own = die as i8 + self.pieces[shot.id].troop.attributes.shooting + aim;
        let traits = self.modifier(self.shooter(shot), Effect::Shooting)
            - self.modifier(self.victim(shot), Effect::Evasion);
        (die == 6 && rules.six_always_hits)
            || i32::from(own) + traits - penalty >= rules.hit_target.into()
    }

    pub fn saves(&self, shot: Shot, die: u8) -> bool {
        let (rules, victim) = (&self.setup.house_rules, self.victim(shot));
        let cover = if victim.in_cover {
            rules.cover_bonus
        } else {
            0
        };
        let own = die as i8 + self.pieces[shot.target].troop.attributes.save + cover;
        let traits = self.modifier(victim, Effect::Save)
            - self.modifier(self.shooter(shot), Effect::Piercing);
        self.passes(victim, Effect::Invulnerable, die)
            || (die > 1 && i32::from(own) + traits >= rules.save_target.into())
    }

    pub fn possible(&self, shot: Shot) -> bool {
        let (from, to) = (shot.from, self.at(shot.target));
        let is_clear = || {
            plain::sight(&self.map, from, to)
                && plain::crossed(from, to).all(|cell| self.free_for(shot.id, cell))
        };
        self.in_range(shot, to) && (is_clear() || self.is_indirect(shot)) && self.hits(shot, 6)
    }

    /// One weapon's possible shots.
    pub fn shots(
        &self,
        id: Id,
        from: Pos,
        weapon: usize,
        stance: Stance,
    ) -> impl Iterator<Item = Shot> {
        let shot = move |(target, _)| Shot {
            id,
            from,
            weapon,
            stance,
            target,
        };
        (self.enemies(id).map(shot))
            .filter(|&shot| !self.pieces[shot.id].empty && self.possible(shot))
    }

    pub fn can_fire(&self, id: Id, stance: Stance, from: Pos) -> bool {
        self.guns(id)
            .any(|weapon| self.shots(id, from, weapon, stance).next().is_some())
    }

    /// Of the possible shots, the one with the least of this is fired.
    pub fn priority(&self, shot: Shot) -> (bool, Reverse<u32>, bool, u16) {
        let ends_battle =
            self.setup.house_rules.leader_ends_battle && self.setup.leader() == Some(shot.target);
        let picks = self.has(self.shooter(shot), Effect::PicksTarget);
        let worth = match (picks, ends_battle) {
            (false, _) => 0,
            (true, true) => u32::MAX,
            (true, false) => self.pieces[shot.target].troop.strength(),
        };
        let wanted =
            picks && self.plays_mission(shot.id) && self.mission_target() == Some(shot.target);
        let victim = self.victim(shot);
        (
            !wanted,
            Reverse(worth),
            victim.in_cover,
            shot.from.d2(victim.at),
        )
    }

    /// The target, and then all the others that a hit on it reaches.
    pub fn caught(&self, shot: Shot) -> Vec<Id> {
        let (fire, centre) = (self.fire(shot.id, shot.weapon), self.at(shot.target));
        let reached = |&(id, at): &(Id, Pos)| {
            ![shot.id, shot.target].contains(&id)
                && fire.blast > 0
                && inches(at, centre) <= fire.blast.into()
                && self.in_range(shot, at)
                && (fire.blast_out_of_sight
                    || self.is_indirect(shot)
                    || plain::sight(&self.map, shot.from, at))
        };
        let others = self.standing().filter(reached).map(|(id, _)| id);
        std::iter::once(shot.target).chain(others).collect()
    }
}
