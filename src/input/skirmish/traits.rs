//! The traits and tags of troops and weapons.
//!
//! A sheet may hold any game's rules in these columns, so there what cannot be played is a warning.
//! Anywhere else it is an error.

use super::expansion::{Given, MAX_TRAITS};
use super::{definition, troop};
use crate::distinct::distinct;
use crate::error::{Error, Mistakes, Result, Warning, WarningKind, all};
use crate::input::catalogue::{Catalogue, Item};
use crate::input::mention::{label, without_remarks};
use crate::input::names::{fold, hint, quoted, same_but_for_plurals};
use crate::input::origin::Origin;
use crate::input::schema::skirmish::{HELPS_SAVE, WEAPON_TRAITS};
use crate::input::schema::{TRAITS, TROOPS, WEAPONS};
use crate::input::value::{Fields, Node};
use crate::scenario::Rules;
use crate::skirmish::traits::{Trait, labels};
use crate::skirmish::{Amount, MAX_BONUS, Setup, Troop};
use crate::text::say;

impl Catalogue {
    /// The trait that a phrase such as `ward(5)` names, with any that it lists.
    pub fn skirmish_traits(&self, phrase: &str) -> Result<Vec<Trait>> {
        Ok(self
            .expand(&Node::new(TRAITS, phrase, &Origin::Code))?
            .traits)
    }

    /// The special rules in an item's cell that are not played, as they were written.
    pub fn other_rules(&self, item: &Item) -> Vec<String> {
        let phrases = item
            .fields
            .get(TRAITS)
            .and_then(|node| self.trait_phrases(node).ok());
        let unknown = phrases
            .into_iter()
            .flatten()
            .filter(|phrase| self.expand(phrase).is_err());
        unknown.filter_map(|phrase| phrase.text().ok()).collect()
    }

    /// The rules that no battle plays, as they were written: of the troop of this name with the
    /// weapons that it carries, or else of the weapon.
    pub fn rules_left_out(&self, name: &str) -> Vec<String> {
        if self.rules() == Rules::LudiGladiatorum {
            return Vec::new();
        }
        let of_weapon = |name: &str| {
            let Some(weapon) = self.find(WEAPONS, name) else {
                return Vec::new();
            };
            let cells = WEAPON_TRAITS
                .iter()
                .filter_map(|column| weapon.fields.some(column.key));
            let unplayed = cells.filter(|cell| from_key(cell, self).is_err());
            let written =
                unplayed.filter_map(|cell| Some(format!("{} {}", cell.key, cell.text().ok()?)));
            Vec::from_iter(written.chain(self.other_rules(weapon)))
        };
        let Some(troop) = self.find(TROOPS, name) else {
            return of_weapon(name);
        };
        let weapons = self.carried(troop).unwrap_or_default();
        let carried = weapons.iter().flat_map(|weapon| of_weapon(weapon));
        let all = self.other_rules(troop).into_iter().chain(carried);
        distinct(all.filter(|rule| !without_remarks(rule).0.is_empty()))
    }

    /// The label of the one trait that `phrase` names, with its number.
    pub(in crate::input) fn trait_label(&self, phrase: &Node) -> Result<String> {
        Ok(labels(&self.expand(phrase)?.traits).concat())
    }

    /// The labels of those of the traits in `node` that are played.
    pub(in crate::input) fn trait_labels(&self, node: &Node) -> Option<Vec<String>> {
        let given = listed(node, "", self, &mut Vec::new()).ok()?;
        Some(
            labels(&given.traits)
                .into_iter()
                .map(str::to_owned)
                .collect(),
        )
    }

    /// The one spelling of a tag: a troop's name, or the tag that a trait of that name gives, or the
    /// form in which a trait first asks for it.
    pub(in crate::input) fn tag(&self, word: &str) -> String {
        let gives = |item: &Item| {
            item.fields
                .get("tags")?
                .words()
                .ok()?
                .pop()
                .filter(|tag| fold(tag) == fold(&item.name))
        };
        let word = fold(
            &self
                .find(TRAITS, word)
                .and_then(gives)
                .unwrap_or_else(|| word.to_owned()),
        );
        if let Some(troop) = self.find(TROOPS, &word) {
            return troop.name.clone();
        }
        let asked = self
            .section(TRAITS)
            .iter()
            .flat_map(|item| ["against", "only"].map(|key| item.fields.some(key)));
        let mut asked = asked
            .flatten()
            .filter_map(|node| Some(fold(&node.text().ok()?)));
        asked
            .find(|other| same_but_for_plurals(&word, other))
            .unwrap_or(word)
    }

    pub(super) fn tags(&self, fields: &Fields) -> Result<Vec<String>> {
        let words = fields.get("tags").map(Node::words).transpose()?;
        Ok(words.iter().flatten().map(|word| self.tag(word)).collect())
    }
}

/// Validates the traits that are not the library's own.
pub fn check(catalogue: &Catalogue) -> Result<()> {
    let is_built_in =
        |item: &&Item| item.printed && item.fields.iter().all(|node| node.origin.is_default());
    let own = catalogue
        .section(TRAITS)
        .iter()
        .filter(|item| !is_built_in(item));
    all(own.map(|item| catalogue.example(item))).map(drop)
}

fn is_cell(node: &Node) -> bool {
    matches!(node.origin, Origin::Cell { .. })
}

/// The warning for a cell that cannot be played, from the `error` that it would be elsewhere.
fn not_played(what: &str, owner: &str, node: &Node, error: &Error) -> Warning {
    let rule = quoted(what);
    let why = error.message();
    let sentence = say!("input-rule-unplayable", owner, rule, why);
    let item = say!("input-rule-of-because", owner, rule, why);
    node.origin
        .warn(Warning::of(WarningKind::UnplayableRule, sentence, item))
}

/// The warning for a cell that names no trait.
fn unknown_rule(what: &str, owner: &str, node: &Node, catalogue: &Catalogue) -> Warning {
    let rule = quoted(what);
    let (sentence, item) = match catalogue.trait_hint(what) {
        Some(hint) => (
            say!("input-rule-misspelt", owner, rule, hint),
            say!("input-rule-of-because", owner, rule, why = hint),
        ),
        None => (
            say!("input-rule-unknown", owner, rule),
            say!("input-rule-of", owner, rule),
        ),
    };
    node.origin
        .warn(Warning::of(WarningKind::UnknownRule, sentence, item))
}

/// What the traits that `node` names give to their `owner`.
fn listed(
    node: &Node,
    owner: &str,
    catalogue: &Catalogue,
    unplayed: &mut Vec<Warning>,
) -> Result<Given> {
    let mut all = Given::default();
    let mut mistakes = Mistakes::default();
    for phrase in catalogue.trait_phrases(node)? {
        let text = phrase.text()?;
        match catalogue.expand(&phrase) {
            Ok(given) => {
                all.traits.extend(given.traits);
                all.tags.extend(given.tags);
            }
            Err(_) if without_remarks(&text).0.is_empty() => {}
            Err(error) if !is_cell(node) => mistakes.add(error),
            Err(error) if catalogue.mention(&text).is_some() => {
                unplayed.push(not_played(&text, owner, node, &error))
            }
            Err(_) => unplayed.push(unknown_rule(&text, owner, node, catalogue)),
        }
        check_count(all.traits.len(), node)?;
    }
    mistakes.or(all)
}

pub fn check_count(traits: usize, node: &Node) -> Result<()> {
    if traits > MAX_TRAITS {
        let error = node.error(say!("input-too-many-traits", limit = MAX_TRAITS));
        return Err(error.help(say!("input-too-many-traits-help")));
    }
    Ok(())
}

/// Adds the traits that `node` names, and their tags.
pub fn give(troop: &mut Troop, node: &Node, catalogue: &Catalogue) -> Result<()> {
    let owner = troop.title().to_owned();
    let given = listed(node, &owner, catalogue, &mut troop.unplayed)?;
    troop.traits = distinct(troop.traits.drain(..).chain(given.traits));
    troop.tags = distinct(troop.tags.drain(..).chain(given.tags));
    check_count(troop.all_traits().count(), node)
}

/// Those that a weapon lists, and those that its own keys stand for.
pub fn of_weapon(
    item: &Item,
    catalogue: &Catalogue,
    unplayed: &mut Vec<Warning>,
) -> Result<Vec<Trait>> {
    let mut traits: Vec<Trait> = Vec::new();
    let mut mistakes = Mistakes::default();
    for node in WEAPON_TRAITS
        .iter()
        .filter_map(|column| item.fields.some(column.key))
    {
        match from_key(node, catalogue) {
            Ok(rule) => traits.extend(rule),
            Err(error) if is_cell(node) => {
                unplayed.push(not_played(&node.text()?, &item.name, node, &error))
            }
            Err(error) => mistakes.add(error),
        }
    }
    if let Some(node) = item.fields.get(TRAITS) {
        let given = mistakes.keep(listed(node, &item.name, catalogue, unplayed));
        let listed = given.unwrap_or_default().traits;
        // Both count, so both must be shown.
        for own in &mut traits {
            if listed.iter().any(|rule| rule.label == own.label) {
                own.title = Some(say!("input-own-trait", label = own.title())).into();
                own.label = format!("its own {}", own.label);
            }
        }
        traits.extend(listed);
    }
    mistakes.or(distinct(traits))
}

/// The trait that a `piercing` such as `save +1` stands for.
fn helps_save(node: &Node, bonus: &str, catalogue: &Catalogue) -> Result<Trait> {
    let bonus = node.holding(bonus).int(1..=MAX_BONUS)?;
    let fields = Fields::from_iter([node.holding(-bonus)]);
    let label = format!("target's save +{bonus}");
    Ok(Trait {
        title: Some(say!("input-helps-save", bonus)).into(),
        ..definition::read("", &label, &fields, catalogue)?
    })
}

/// The trait that a weapon's `piercing`, `damage` or `to_hit` stands for, unless that changes nothing.
fn from_key(node: &Node, catalogue: &Catalogue) -> Result<Option<Trait>> {
    if let ("piercing", Some(bonus)) = (&*node.key, node.text()?.strip_prefix(HELPS_SAVE)) {
        return helps_save(node, bonus, catalogue).map(Some);
    }
    let modifier = || node.int(-MAX_BONUS..=MAX_BONUS);
    let (name, key, value) = match &*node.key {
        "damage" if definition::damage(node)? == Amount::ONE => return Ok(None),
        "damage" => ("damage", "damage", definition::damage(node)?.to_string()),
        _ if modifier()? == 0 => return Ok(None),
        "piercing" => ("piercing", "piercing", modifier()?.abs().to_string()),
        _ => ("to-hit", "shooting", modifier()?.to_string()),
    };
    let fields = Fields::from_iter([Node::new(key, &*value, &node.origin)]);
    let title = match name {
        "damage" => say!("input-damage", value),
        "piercing" => say!("input-piercing", value),
        _ => say!("input-to-hit", modifier = format!("{:+}", modifier()?)),
    };
    Ok(Some(Trait {
        title: Some(title).into(),
        // With no name, it adds to any trait that the weapon lists.
        ..definition::read("", &label(name, Some(value)), &fields, catalogue)?
    }))
}

/// The input with each sheet's cells as they are played.
pub fn as_played(catalogue: &Catalogue) -> Result<Fields> {
    let played = |node: &Node| match &*node.key {
        _ if !is_cell(node) || node.unless_none().is_none() => node.clone(),
        TRAITS => node.holding(catalogue.trait_labels(node).unwrap_or_default()),
        key if WEAPON_TRAITS.iter().any(|column| column.key == key)
            && from_key(node, catalogue).is_err() =>
        {
            node.holding("none")
        }
        _ => node.clone(),
    };
    let mut root = catalogue.root().clone();
    for key in [TROOPS, WEAPONS] {
        let section = root.need(key)?;
        let item =
            |item: &Node| Ok(item.holding(Fields::from_iter(item.table()?.iter().map(played))));
        let items: Fields = section.table()?.iter().map(item).collect::<Result<_>>()?;
        root.set(section.holding(items));
    }
    Ok(root)
}

/// Warns of each `against` or `only` that fits no troop, in this battle or out of it.
pub fn warn_of_missing_tags(setup: &mut Setup, catalogue: &Catalogue) {
    fn asked(troop: &Troop) -> Vec<(&String, &String)> {
        let tags = troop.all_traits().flat_map(|rule| {
            let only = rule.aura.as_ref().and_then(|aura| aura.only.as_ref());
            (rule.condition.against.iter().chain(only)).map(|tag| (&rule.label, tag))
        });
        tags.collect()
    }
    if setup
        .entries()
        .all(|(_, entry)| asked(&entry.troop).is_empty())
    {
        return;
    }
    let listed = (catalogue.troops().iter())
        .filter_map(|item| troop::troop(&item.name, &item.fields, catalogue).ok());
    let troops = listed.chain(setup.entries().map(|(_, entry)| entry.troop.clone()));
    let known = Vec::from_iter(troops.flat_map(|troop| troop.tags.into_iter().chain([troop.name])));
    for entry in setup
        .sides
        .0
        .iter_mut()
        .flat_map(|force| &mut force.entries)
    {
        let missing = asked(&entry.troop)
            .into_iter()
            .filter(|(_, tag)| !known.contains(tag));
        let warnings = Vec::from_iter(missing.map(|(label, tag)| {
            let help = hint(tag, known.iter().map(String::as_str));
            let help = help.unwrap_or_else(|| say!("input-tag-add"));
            let tag = quoted(tag);
            let sentence = say!("input-tag-missing", label, tag, help);
            let item = say!("input-tag-missing-item", label, tag, help);
            Warning::of(WarningKind::IdleTrait, sentence, item)
        }));
        entry.troop.unplayed.extend(warnings);
    }
}
