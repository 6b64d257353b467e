//! Which of a troop's weapons its options take the place of.

use crate::input::armies::{Offer, Replaces};
use crate::skirmish::Weapon;

/// Each weapon that is `taken` replaces one of the troop's own at most: the one that its offer
/// names, or if it shoots, the first that does. The others are added.
pub fn arm(carried: &mut Vec<Weapon>, taken: Vec<Weapon>, offers: &[Offer]) {
    let replaces = |weapon: &Weapon| {
        let offer = offers.iter().find(|offer| offer.name == weapon.name);
        offer.map_or(&Replaces::Usual, |offer| &offer.replaces)
    };
    // A second copy chooses last, and one that names a weapon before one that takes any.
    let mut order = Vec::from_iter(0..taken.len());
    order.sort_by_key(|&at| {
        let is_second = taken[..at].contains(&taken[at]);
        (is_second, *replaces(&taken[at]) == Replaces::Usual)
    });
    let mut own = Vec::from_iter(0..carried.len());
    for weapon in order.into_iter().map(|at| &taken[at]) {
        let gives_way = |&place: &usize| match replaces(weapon) {
            Replaces::Usual => weapon.fire.is_some() && carried[place].fire.is_some(),
            Replaces::Nothing => false,
            Replaces::Gear(name) => carried[place].name == *name,
        };
        match own.iter().position(gives_way) {
            Some(found) => carried[own.remove(found)] = weapon.clone(),
            None => carried.push(weapon.clone()),
        }
    }
}
