//! Which options one figure may take together.

use super::offers::{Offer, Replaces};
use super::terms::SWITCHES;
use crate::arena::Sheet;
use crate::distinct::distinct;
use crate::error::Result;
use crate::input::catalogue::{Catalogue, Item};
use crate::input::names::{fold, same_but_for_plurals};
use crate::input::schema::TRAITS;
use crate::input::{arena, skirmish};
use crate::scenario::Rules;
use crate::skirmish::{Troop, Weapon};
use crate::text::{list, say};

/// A troop with some of its options.
#[derive(Debug)]
pub struct Figure {
    /// `None` if it cannot be put on the table at all.
    pub profile: Option<Profile>,
    /// Why it is not legal, if it is not.
    pub fault: Option<String>,
    /// Its tags and its troop's name, folded.
    tags: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub enum Profile {
    Skirmish(Troop),
    Arena(Sheet),
}

impl Figure {
    pub fn is(&self, tag: &str) -> bool {
        let tag = fold(tag);
        self.tags.iter().any(|own| same_but_for_plurals(&tag, own))
    }
}

impl Catalogue {
    /// An option that is taken twice is among the `options` twice.
    pub(super) fn figure(&self, troop: &Item, options: &[&Offer]) -> Figure {
        let profile = self.profile(troop, options);
        let fault = match &profile {
            Ok(profile) => self.kit_fault(troop, options, profile),
            Err(error) => Some(say!(
                "input-cannot-field",
                troop = troop.title(),
                why = error.message()
            )),
        };
        let mut tags = vec![fold(&troop.name)];
        if let Ok(Profile::Skirmish(figure)) = &profile {
            let switches = SWITCHES.into_iter().zip([figure.hero, figure.psyker]);
            tags.extend(figure.tags.iter().map(|tag| fold(tag)));
            tags.extend(
                switches
                    .filter(|(_, is_on)| *is_on)
                    .map(|(key, _)| key.to_owned()),
            );
        }
        Figure {
            profile: profile.ok(),
            fault,
            tags,
        }
    }

    /// Whether a troop has a tag, or has an option that gives it.
    pub fn may_have_tag(&self, troop: &Item, tag: &str) -> bool {
        let gives_it = |offer: &Offer| self.figure(troop, &[offer]).is(tag);
        self.figure(troop, &[]).is(tag) || self.offers(troop).iter().any(gives_it)
    }

    fn profile(&self, troop: &Item, options: &[&Offer]) -> Result<Profile> {
        let fields = troop.taking(&Vec::from_iter(options.iter().map(|offer| &*offer.name)));
        match self.rules() {
            Rules::LudiGladiatorum => arena::sheet(&troop.name, &fields, self).map(Profile::Arena),
            _ => skirmish::troop(&troop.name, &fields, self).map(Profile::Skirmish),
        }
    }

    fn kit_fault(&self, troop: &Item, options: &[&Offer], profile: &Profile) -> Option<String> {
        if options.is_empty() {
            return None;
        }
        let bare = self.profile(troop, &[]).ok()?;
        let different = distinct(options.iter().copied());
        for (at, offer) in different.iter().enumerate() {
            if let Some(other) = different[..at]
                .iter()
                .find(|other| self.are_rivals(offer, other))
            {
                return Some(say!(
                    "input-rival-options",
                    troop = troop.title(),
                    first = self.gear_title(&other.name),
                    second = self.gear_title(&offer.name)
                ));
            }
            let copies = options.iter().filter(|other| *other == offer).count();
            if copies > 1 && !self.second_counts(troop, options, offer, profile) {
                return Some(say!(
                    "input-only-once",
                    troop = troop.title(),
                    option = self.gear_title(&offer.name)
                ));
            }
            if let Replaces::Gear(old) = &offer.replaces {
                let claims = different
                    .iter()
                    .filter(|other| other.replaces == offer.replaces);
                if claims.count() > bare.carried().iter().filter(|own| *own == old).count() {
                    return Some(say!(
                        "input-none-left",
                        troop = troop.title(),
                        old = self.gear_title(old),
                        option = self.gear_title(&offer.name)
                    ));
                }
            }
        }
        match (&bare, profile) {
            (Profile::Skirmish(bare), Profile::Skirmish(figure)) => {
                too_many_guns(bare, figure, options)
            }
            _ => {
                let carried = profile.carried();
                let lost = different
                    .iter()
                    .find(|offer| !carried.contains(&&*offer.name))?;
                Some(say!(
                    "input-no-room",
                    troop = troop.title(),
                    option = self.gear_title(&lost.name)
                ))
            }
        }
    }

    /// They are of one group, or are one trait with two numbers.
    fn are_rivals(&self, first: &Offer, second: &Offer) -> bool {
        let rule = |offer: &Offer| {
            let gear = self.gear(&offer.name).filter(|gear| gear.key == TRAITS);
            gear.map(|gear| gear.name)
        };
        (first.group.is_some() && first.group == second.group)
            || rule(first).is_some_and(|name| rule(second) == Some(name))
    }

    /// Whether it is a one-handed weapon, of which a second adds something in a melee.
    fn second_counts(
        &self,
        troop: &Item,
        options: &[&Offer],
        offer: &Offer,
        profile: &Profile,
    ) -> bool {
        match profile {
            Profile::Arena(sheet) => {
                let held = sheet
                    .weapons
                    .iter()
                    .filter(|weapon| weapon.name == offer.name);
                held.filter(|weapon| weapon.is_main() && weapon.hands() == 1)
                    .count()
                    == 2
            }
            Profile::Skirmish(figure) => {
                let mut fewer = options.to_vec();
                fewer.retain(|other| *other != offer);
                fewer.push(offer);
                let is_one_handed = weapon(figure, offer).is_some_and(|weapon| weapon.melee == 1);
                is_one_handed
                    && matches!(self.profile(troop, &fewer), Ok(Profile::Skirmish(with_one))
                        if with_one.melee_bonus() < figure.melee_bonus())
            }
        }
    }
}

impl Profile {
    /// The names of its weapons and armour.
    fn carried(&self) -> Vec<&str> {
        match self {
            Self::Skirmish(troop) => troop.weapons.iter().map(|weapon| &*weapon.name).collect(),
            Self::Arena(sheet) => {
                let weapons = sheet.weapons.iter().chain(&sheet.spare);
                let armour = sheet.armour.iter().map(|piece| &*piece.armour.name);
                weapons.map(|weapon| &*weapon.name).chain(armour).collect()
            }
        }
    }
}

fn weapon<'a>(figure: &'a Troop, offer: &Offer) -> Option<&'a Weapon> {
    figure
        .weapons
        .iter()
        .find(|weapon| weapon.name == offer.name)
}

/// A figure ends with no more ranged weapons than it began with, or one, unless an option says
/// that it takes the place of something else or of nothing.
fn too_many_guns(bare: &Troop, figure: &Troop, options: &[&Offer]) -> Option<String> {
    let shoots = |weapon: &&Weapon| weapon.fire.is_some();
    let is_gun = |offer: &&Offer| weapon(figure, offer).filter(shoots).is_some();
    let taken = Vec::from_iter(options.iter().copied().filter(is_gun));
    let mut guns = distinct(taken.iter().copied());
    // A second pistol is for the melee, but one that fires all its weapons would also shoot it.
    let second_pistols = if figure.fires_all {
        taken.len() - guns.len()
    } else {
        0
    };
    guns.retain(|offer| match &offer.replaces {
        Replaces::Usual => true,
        Replaces::Nothing => false,
        Replaces::Gear(old) => bare
            .weapons
            .iter()
            .filter(shoots)
            .any(|own| own.name == *old),
    });
    let most = bare.weapons.iter().filter(shoots).count().max(1);
    let titles = options
        .iter()
        .filter_map(|offer| weapon(figure, offer).filter(shoots));
    let names = list(&Vec::from_iter(titles.map(Weapon::title)));
    (guns.len() + second_pistols > most)
        .then(|| say!("input-too-many-guns", troop = bare.title(), names, most))
}
