//! Troops and weapons, from their keys.

use super::{exchange, traits};
use crate::error::{Mistakes, Result, Warning, all};
use crate::input::catalogue::{Catalogue, Gear, Item};
use crate::input::force;
use crate::input::names::{fold, quoted};
use crate::input::origin::Origin;
use crate::input::read::{INCHES, UNLIMITED};
use crate::input::schema::skirmish::{MELEE_WORDS, MOUNT};
use crate::input::schema::{TRAITS, TROOPS, WEAPONS};
use crate::input::value::{Fields, Node};
use crate::scenario::Rules;
use crate::skirmish::keys::{self, InWestern, Key, Kind};
use crate::skirmish::{MAX_BONUS, MAX_WEAPONS, MOST_WEAPON_MELEE, Mount, Rulebook, Troop, Weapon};
use crate::text::say;

const MAX_BLAST: u8 = 24;

/// What a troop carries unless told otherwise.
const DEFAULT_WEAPON: &str = "gun";

impl Catalogue {
    #[cfg(test)]
    pub fn skirmish_troop(&self, word: &str) -> Result<Troop> {
        let item = self.troop(word)?;
        troop(&item.name, &item.fields, self)
    }

    pub fn skirmish_weapon(&self, word: &str) -> Result<Weapon> {
        weapon(self.weapon(word)?, self, &mut Vec::new())
    }

    /// A warning for each rule of a troop or weapon that is not played.
    pub fn unplayed(&self, section: &str, item: &Item) -> Vec<Warning> {
        let mut unplayed = Vec::new();
        match section {
            _ if self.rules() == Rules::LudiGladiatorum => {}
            TROOPS => {
                unplayed = troop(&item.name, &item.fields, self)
                    .unwrap_or_default()
                    .unplayed
            }
            WEAPONS => drop(weapon(item, self, &mut unplayed)),
            _ => {}
        }
        unplayed
    }

    /// A note on an item that is not played quite as it is written.
    pub fn remark(&self, section: &str, item: &Item) -> Option<String> {
        match section {
            _ if self.rules() != Rules::SixtyThousandBalazos => None,
            TROOPS => capped_troop(&troop(&item.name, &item.fields, self).ok()?),
            WEAPONS => capped_melee(
                item.title(),
                false,
                &[self.skirmish_weapon(&item.name).ok()?],
            ),
            _ => None,
        }
    }

    /// The troop whose profile this one has when it bears a heavy weapon.
    pub fn heavy_version(&self, word: &str) -> Option<&Item> {
        let name = self
            .find(TROOPS, word)?
            .fields
            .some("heavy_version")?
            .text()
            .ok()?;
        self.find(TROOPS, &name)
    }
}

pub fn rulebook(catalogue: &Catalogue) -> Rulebook {
    match catalogue.rules() {
        Rules::SixBalazos => Rulebook::Western,
        _ => Rulebook::FarFuture,
    }
}

/// Refuses `what`, which is a key or a value, in 6 Balazos.
pub fn far_future_only(what: &str, node: &Node, catalogue: &Catalogue) -> Result<()> {
    match rulebook(catalogue) {
        Rulebook::FarFuture => Ok(()),
        Rulebook::Western => Err(node
            .error(say!("input-not-western", what))
            .help(say!("input-not-western-help"))),
    }
}

/// An item with those of its bonuses, counts and flags that are not `mistakes`.
fn read<T: Default>(
    keys: &[Key<T>],
    fields: &Fields,
    catalogue: &Catalogue,
    mistakes: &mut Mistakes,
) -> T {
    let mut item = T::default();
    mistakes.keep(read_into(&mut item, keys, fields, catalogue));
    item
}

fn read_into<T: Default>(
    item: &mut T,
    keys: &[Key<T>],
    fields: &Fields,
    catalogue: &Catalogue,
) -> Result<()> {
    let mut read = |key: &Key<T>, node: &Node| {
        match &key.kind {
            Kind::Bonus(field) => (field.set)(item, bonus(node, catalogue)?),
            Kind::Count(field, most) => (field.set)(item, node.int(1..=*most)?),
            Kind::Flag(field) => (field.set)(item, node.flag()?),
            Kind::Dice(field) => (field.set)(item, node.amount()?),
            Kind::Distance(_) | Kind::Name(_) | Kind::Names(_) => {}
        }
        match key.in_western {
            InWestern::Refused if key.level(item) != key.level(&T::default()) => {
                far_future_only(key.name, node, catalogue)
            }
            _ => Ok(()),
        }
    };
    let given = keys
        .iter()
        .filter_map(|key| Some((key, fields.get(key.name)?)));
    all(given.map(|(key, node)| read(key, node))).map(drop)
}

pub fn troop(name: &str, fields: &Fields, catalogue: &Catalogue) -> Result<Troop> {
    let mut mistakes = Mistakes::default();
    let mut troop = read(keys::TROOP, fields, catalogue, &mut mistakes);
    troop.name = name.to_owned();
    troop.title = catalogue.own_title(name);
    if let Some(node) = fields.some("heavy_version") {
        let heavy = node
            .text()
            .and_then(|word| catalogue.item(TROOPS, &word, &node.origin));
        if let Some(heavy) = mistakes.keep(heavy) {
            troop.heavy_version =
                Some(read(keys::TROOP, &heavy.fields, catalogue, &mut mistakes).attributes);
        }
    }
    let no_shooting = fields
        .get("shooting")
        .filter(|node| node.unless_none().is_none());
    match fields.get("weapons") {
        Some(node) => {
            mistakes.keep(equip(&mut troop, node, fields, catalogue));
            mistakes.keep_each(no_shooting.map(|blank| check_has_no_gun(&troop, blank, node)));
        }
        None if no_shooting.is_some() => {}
        None => troop
            .weapons
            .extend(mistakes.keep(catalogue.skirmish_weapon(DEFAULT_WEAPON))),
    }
    if let Some(node) = fields.some("mount") {
        troop.mount = mistakes.keep(node.text().and_then(|word| mount(&word, node, catalogue)));
    }
    troop.tags = mistakes.keep(catalogue.tags(fields)).unwrap_or_default();
    if let Some(node) = fields.get(TRAITS) {
        mistakes.keep(traits::give(&mut troop, node, catalogue));
    }
    if let Some(with) = fields.get("with") {
        mistakes.keep(equip(&mut troop, with, fields, catalogue));
    }
    mistakes.or(troop)
}

/// Refuses a row that leaves Shooting `blank` and lists a gun among its `weapons`.
fn check_has_no_gun(troop: &Troop, blank: &Node, weapons: &Node) -> Result<()> {
    let gun = troop.weapons.iter().find(|weapon| weapon.fire.is_some());
    match (gun, &weapons.origin) {
        (Some(gun), Origin::Cell { .. }) => Err(blank
            .error(say!("input-gun-without-shooting", gun = gun.title()))
            .help(say!("input-gun-without-shooting-help"))),
        _ => Ok(()),
    }
}

/// Gives a troop with these `fields` its own weapons, or the options that follow `with`.
fn equip(troop: &mut Troop, gear: &Node, fields: &Fields, catalogue: &Catalogue) -> Result<()> {
    let (mut weapons, mut rules, mut mounts) = (Vec::new(), Vec::new(), Vec::new());
    let mut pieces = force::gear(gear, catalogue)?;
    let are_options = &*gear.key != WEAPONS;
    if are_options {
        pieces.sort_by_cached_key(Gear::label);
    }
    for piece in pieces {
        match piece.key {
            WEAPONS => weapons.push(weapon(
                catalogue.weapon(piece.name)?,
                catalogue,
                &mut troop.unplayed,
            )?),
            TRAITS if &*gear.key == WEAPONS => {
                let error = gear.error(say!("input-trait-as-weapon", name = quoted(piece.name)));
                return Err(error.help(say!("input-trait-as-weapon-help")));
            }
            TRAITS => rules.push(piece.label()),
            _ if &*gear.key == WEAPONS => {
                let error = gear.error(say!("input-not-weapon", name = quoted(piece.name)));
                return Err(error.help(say!("input-goes-under", key = piece.key)));
            }
            MOUNT => mounts.push(piece),
            key => {
                let switch = Fields::from_iter([Node::new(key, true, &gear.origin)]);
                read_into(troop, keys::TROOP, &switch, catalogue)?;
            }
        }
    }
    if are_options && !weapons.is_empty() {
        exchange::arm(
            &mut troop.weapons,
            weapons,
            &catalogue.listed_offers(fields),
        );
    } else {
        troop.weapons.extend(weapons);
    }
    if troop.weapons.len() > MAX_WEAPONS {
        let error = gear.error(say!(
            "input-too-many-weapons",
            count = troop.weapons.len(),
            limit = MAX_WEAPONS
        ));
        return Err(error.help(say!("input-keep-best")));
    }
    match mounts[..] {
        [] => {}
        [one] => troop.mount = Some(mount(one.name, gear, catalogue)?),
        _ => {
            return Err(gear
                .error(say!("input-two-mounts"))
                .help(say!("input-remove-one")));
        }
    }
    traits::give(
        troop,
        &Node::adopt(TRAITS, &rules.into(), &gear.origin),
        catalogue,
    )
}

fn mount(word: &str, node: &Node, catalogue: &Catalogue) -> Result<Mount> {
    let name = catalogue.gear(word).map_or(word, |gear| gear.name);
    let Some(mount) = Mount::ALL.into_iter().find(|mount| mount.name() == name) else {
        return Err(node.unknown(
            "mount",
            word,
            &[&Mount::ALL.map(Mount::name)[..], &["none"]].concat(),
        ));
    };
    if mount != Mount::Horse {
        far_future_only(mount.name(), node, catalogue)?;
    }
    Ok(mount)
}

fn bonus(node: &Node, catalogue: &Catalogue) -> Result<i8> {
    if &*node.key == "shooting" && node.unless_none().is_none() {
        return Ok(0);
    }
    (node.int(-MAX_BONUS..=MAX_BONUS)).map_err(|error| match as_bonus(node, catalogue) {
        Some(remedy) => error.help(remedy),
        None => error,
    })
}

/// The remedy for a bonus that is written as other games write their profiles.
fn as_bonus(node: &Node, catalogue: &Catalogue) -> Option<String> {
    let text = node.text().ok()?;
    if &*node.key == "movement" {
        let inches = node.without(&INCHES).int(0..=u8::MAX).ok()?;
        let bonus = format!("{:+}", i16::from(inches) - 4);
        return Some(say!("input-movement-help", inches, bonus));
    }
    if !matches!(&*node.key, "shooting" | "save") {
        return None;
    }
    let roll: i8 = text.strip_suffix('+')?.trim().parse().ok()?;
    let key = if &*node.key == "shooting" {
        "hit_target"
    } else {
        "save_target"
    };
    let target = catalogue
        .root()
        .table("house_rules")
        .ok()??
        .int(key, -MAX_BONUS..=MAX_BONUS)
        .ok()??;
    let bonus = target.checked_sub(roll)?;
    Some(say!(
        "input-roll-help",
        text,
        bonus = format!("{bonus:+}"),
        target
    ))
}

pub fn capped_troop(troop: &Troop) -> Option<String> {
    capped_melee(troop.title(), true, &troop.weapons)
}

/// A note if `weapons` give more melee than is played.
fn capped_melee(name: &str, is_troop: bool, weapons: &[Weapon]) -> Option<String> {
    let sum: i32 = weapons.iter().map(|weapon| i32::from(weapon.melee)).sum();
    let most = i32::from(MOST_WEAPON_MELEE);
    (sum.abs() > most).then(|| {
        let played = format!("{:+}", sum.clamp(-most, most));
        say!(
            "input-melee-capped",
            name,
            is_troop,
            sum = format!("{sum:+}"),
            played
        )
    })
}

pub fn weapon(item: &Item, catalogue: &Catalogue, unplayed: &mut Vec<Warning>) -> Result<Weapon> {
    let fields = &item.fields;
    let mut mistakes = Mistakes::default();
    let mut fire = read(keys::FIRE, fields, catalogue, &mut mistakes);
    let mut inches =
        |key, least, most| mistakes.keep(fields.some(key)?.without(&INCHES).int(least..=most));
    fire.max_range = match fields.text("max_range") {
        Ok(Some(word)) if UNLIMITED.contains(&fold(&word).as_str()) => None,
        Ok(Some(word)) if MELEE_WORDS.contains(&&*fold(&word.replace(['/', '.'], " "))) => Some(0),
        _ => inches("max_range", 0, u8::MAX),
    };
    if fields.has("range_step") {
        fire.range_step = inches("range_step", 1, u8::MAX).unwrap_or(u8::MAX);
    }
    fire.blast = inches("blast", 0, MAX_BLAST).unwrap_or(0);
    // A weapon with a melee bonus shoots only if it gives a key for shooting. A "no" does not
    // count, since a sheet has those columns for its swords too.
    let mut said = keys::FIRE.iter().filter_map(|key| fields.some(key.name));
    let shoots = said.any(|node| !matches!(node.flag(), Ok(false))) || !fields.has("melee");
    let ranged = mistakes
        .keep(fields.flag("ranged"))
        .flatten()
        .unwrap_or(shoots);
    let weapon = Weapon {
        name: item.name.clone(),
        title: item.title.clone(),
        fire: (ranged && fire.max_range != Some(0)).then_some(fire),
        traits: mistakes
            .keep(traits::of_weapon(item, catalogue, unplayed))
            .unwrap_or_default(),
        ..read(keys::WEAPON, fields, catalogue, &mut mistakes)
    };
    mistakes.or(weapon)
}
