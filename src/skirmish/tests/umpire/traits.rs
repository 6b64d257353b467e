//! Which traits a figure has in a roll, found afresh each time from everybody's definitions.

use std::collections::BTreeMap;

use super::{State, Umpire, inches};
use crate::skirmish::event::Id;
use crate::skirmish::table::{Pos, Terrain};
use crate::skirmish::traits::{Effect, Trait, When};
use crate::skirmish::{Amount, MAX_BONUS, Mount};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Shooting {
        weapon: usize,
        aimed: bool,
    },
    BeingShot {
        aimed: bool,
    },
    /// Rolling for the move of a charge, as opposed to fighting at the end of it.
    MovingToCharge,
    Charging,
    BeingCharged,
    Nothing,
}

/// One figure in one roll, perhaps in a cell that it has yet to go to.
#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub id: Id,
    pub at: Pos,
    pub doing: Doing,
    pub in_cover: bool,
    pub other: Option<(Id, Pos)>,
}

impl Umpire<'_> {
    pub fn role(&self, id: Id, at: Pos, doing: Doing, other: Option<(Id, Pos)>) -> Role {
        let in_cover = self.map[at] == Terrain::Obstacle;
        Role {
            id,
            at,
            doing,
            in_cover,
            other,
        }
    }

    pub fn alone(&self, id: Id) -> Role {
        self.role(id, self.at(id), Doing::Nothing, None)
    }

    /// The charger, fighting from `at`, and the one charged.
    pub fn fighters(&self, id: Id, at: Pos, target: Id) -> [Role; 2] {
        [
            self.role(id, at, Doing::Charging, Some((target, self.at(target)))),
            self.role(target, self.at(target), Doing::BeingCharged, Some((id, at))),
        ]
    }

    /// The other standing figures, each with its distance in inches.
    fn others(&self, role: Role) -> impl Iterator<Item = (Id, f64)> {
        let others = self.standing().filter(move |&(id, _)| id != role.id);
        others.map(move |(id, at)| {
            let at = role
                .other
                .filter(|&(other, _)| other == id)
                .map_or(at, |(_, at)| at);
            (id, inches(at, role.at))
        })
    }

    /// Those of the bearer's auras that are for such a figure as `id`. Recovering equipment moves none.
    fn auras(&self, bearer: Id, id: Id) -> impl Iterator<Item = (&Trait, u8)> {
        let (bearer, piece) = (&self.pieces[bearer], &self.pieces[id]);
        bearer.entry.troop.all_traits().filter_map(move |rule| {
            let aura = rule.aura.as_ref()?;
            let is_for = aura.affects_enemies != (bearer.side == piece.side)
                && aura.only.iter().all(|tag| piece.troop.is(tag));
            is_for.then_some((rule, aura.radius))
        })
    }

    fn holds(&self, rule: &Trait, role: Role) -> bool {
        let (condition, piece) = (&rule.condition, &self.pieces[role.id]);
        let (range, aimed) = match (role.doing, role.other) {
            (Doing::Shooting { aimed, .. } | Doing::BeingShot { aimed }, Some((_, other))) => {
                (Some(inches(role.at, other)), aimed)
            }
            _ => (None, false),
        };
        let friends = |within: u8| {
            let near = self
                .others(role)
                .filter(|&(_, distance)| distance <= within.into());
            near.filter(|&(id, _)| self.pieces[id].side == piece.side)
                .count()
        };
        condition.when.is_none_or(|when| match when {
            When::Charging => matches!(role.doing, Doing::Charging | Doing::MovingToCharge),
            When::Charged => role.doing == Doing::BeingCharged,
            When::Aimed => aimed,
            When::InCover => role.in_cover,
            When::Wounded => piece.lives < piece.troop.lives,
        }) && (condition.within).is_none_or(|limit| range.is_some_and(|range| range < limit.into()))
            && (condition.beyond)
                .is_none_or(|limit| range.is_some_and(|range| range >= limit.into()))
            && (condition.against.iter()).all(|tag| {
                role.other
                    .is_some_and(|(id, _)| self.pieces[id].troop.is(tag))
            })
            && (condition.friends)
                .is_none_or(|wanted| friends(wanted.within) >= wanted.count.into())
    }

    /// Every trait that gives the figure `effect` here, after the number of the weapon that has it.
    fn sources(&self, role: Role, effect: Effect) -> Vec<(Option<usize>, &Trait, i16)> {
        let troop = &self.pieces[role.id].troop;
        let mut all = Vec::from_iter(troop.traits.iter().map(|rule| (None, rule)));
        for (number, its) in troop.weapons.iter().enumerate() {
            let is_in_use = match role.doing {
                Doing::Shooting { weapon, .. } => weapon == number,
                Doing::Charging | Doing::BeingCharged => its.is_for_melee(),
                _ => false,
            };
            if is_in_use || !effect.is_of_attacks() {
                all.extend(its.traits.iter().map(|rule| (Some(number), rule)));
            }
        }
        all.retain(|(_, rule)| rule.aura.is_none());
        for (bearer, distance) in self.others(role) {
            let auras = self.auras(bearer, role.id);
            let reaching = auras.filter(|&(_, radius)| distance <= radius.into());
            all.extend(reaching.map(|(rule, _)| (None, rule)));
        }
        all.into_iter()
            .filter_map(|(weapon, rule)| Some((weapon, rule, value(rule, effect)?)))
            .filter(|(_, rule, _)| self.holds(rule, role))
            .collect()
    }

    fn values(&self, role: Role, effect: Effect) -> impl Iterator<Item = i16> {
        let sources = self.sources(role, effect);
        sources.into_iter().map(|(.., value)| value)
    }

    /// The sum of a modifier, with the greatest bonus and penalty of each name in each place.
    pub fn modifier(&self, role: Role, effect: Effect) -> i32 {
        let mut extremes = BTreeMap::new();
        for (weapon, rule, value) in self.sources(role, effect) {
            let (penalty, bonus) = extremes.entry((weapon, &rule.name)).or_insert((0, 0));
            *penalty = value.min(*penalty);
            *bonus = value.max(*bonus);
        }
        let sums = extremes.into_values();
        sums.map(|(penalty, bonus)| i32::from(penalty + bonus))
            .sum()
    }

    /// Whether any trait's threshold for `effect` is met by a die. With a 6, whether it has one.
    pub fn passes(&self, role: Role, effect: Effect, die: u8) -> bool {
        self.values(role, effect).any(|on| i16::from(die) >= on)
    }

    /// The greatest value, or 0.
    pub fn most(&self, role: Role, effect: Effect) -> i16 {
        self.values(role, effect).max().unwrap_or(0)
    }

    /// The least value, or 0.
    pub fn least(&self, role: Role, effect: Effect) -> i16 {
        self.values(role, effect).min().unwrap_or(0)
    }

    pub fn has(&self, role: Role, effect: Effect) -> bool {
        self.values(role, effect).next().is_some()
    }

    /// The amounts of damage that tie as the greatest, unless one is 0.
    pub fn damage(&self, role: Role) -> Vec<Amount> {
        let mut sources = self.sources(role, Effect::Damage);
        let mut weapons = self.pieces[role.id].troop.weapons.iter();
        if matches!(role.doing, Doing::Charging | Doing::BeingCharged)
            && weapons.any(|weapon| weapon.is_for_melee() && !weapon.is_harmless())
        {
            sources.retain(|(weapon, rule, _)| weapon.is_none() || rule.damage != Amount::ZERO);
        }
        let mut amounts = Vec::from_iter(sources.iter().map(|(_, rule, _)| rule.damage));
        if amounts.contains(&Amount::ZERO) {
            return vec![Amount::ZERO];
        }
        let Some(most) = amounts.iter().map(|amount| amount.twice_mean()).max() else {
            return vec![Amount::ONE];
        };
        amounts.retain(|amount| amount.twice_mean() == most);
        amounts
    }

    pub fn melee_bonus(&self, role: Role) -> i32 {
        i32::from(self.pieces[role.id].troop.melee_bonus())
            + within_bounds(self.modifier(role, Effect::Melee))
    }

    pub fn pace(&self, id: Id, doing: Doing) -> i32 {
        let troop = &self.pieces[id].troop;
        let own = troop.mount.map_or(troop.attributes.movement, Mount::pace);
        let role = Role {
            doing,
            ..self.alone(id)
        };
        within_bounds(i32::from(own) + self.modifier(role, Effect::Movement))
    }

    /// It is out for the first time, and some trait of the scenario might yet get it up.
    pub fn awaits_revival(&self, id: Id) -> bool {
        let piece = &self.pieces[id];
        let own = piece.troop.all_traits().filter(|rule| rule.aura.is_none());
        let lent = (0..self.pieces.len()).flat_map(|bearer| self.auras(bearer, id));
        matches!(piece.state, State::Out { .. })
            && !piece.had_revival
            && (own.chain(lent.map(|(rule, _)| rule)))
                .any(|rule| value(rule, Effect::RevivesOn).is_some())
    }
}

fn value(rule: &Trait, effect: Effect) -> Option<i16> {
    (rule.effects.iter()).find_map(|&(its, value)| (its == effect).then_some(value))
}

fn within_bounds(bonus: i32) -> i32 {
    bonus.clamp((-MAX_BONUS).into(), MAX_BONUS.into())
}
