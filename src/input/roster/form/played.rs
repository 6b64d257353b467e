//! What an item comes to, with all that it inherits, and that in a line.

use super::fields::{Control, Field, Group, Kind};
use crate::arena::{Named, Stat};
use crate::input::arena;
use crate::input::catalogue::{Catalogue, Item};
use crate::input::origin::Origin;
use crate::input::schema::{TRAITS, TROOPS, WEAPONS};
use crate::input::skirmish;
use crate::input::value::{Fields, Node, Value};
use crate::scenario::Rules;
use crate::skirmish::Rulebook;
use crate::skirmish::keys::{self, Key};

/// Its keys, over the defaults of those that it lacks.
pub fn played(catalogue: &Catalogue, section: &str, item: &Item) -> Fields {
    let mut fields = defaults(catalogue, section, item);
    for node in catalogue.typed(section, item).iter() {
        fields.set(node.clone());
    }
    let weapon = (section == WEAPONS && !is_arena(catalogue)).then_some(&item.name);
    if let Some(Ok(weapon)) = weapon.map(|name| catalogue.skirmish_weapon(name)) {
        fields.set(node("ranged", weapon.fire.is_some()));
    }
    fields
}

fn is_arena(catalogue: &Catalogue) -> bool {
    catalogue.rules() == Rules::LudiGladiatorum
}

fn node(key: &str, value: impl Into<Value>) -> Node {
    Node::new(key, value, &Origin::Code)
}

fn defaults(catalogue: &Catalogue, section: &str, item: &Item) -> Fields {
    fn levels<T: Default>(keys: &[Key<T>]) -> Vec<Node> {
        let level = |key: &Key<T>| Some(node(key.name, key.level(&T::default())?));
        keys.iter().filter_map(level).collect()
    }
    let mut nodes = Vec::new();
    match section {
        TROOPS if is_arena(catalogue) => {
            if let Ok(sheet) = arena::sheet(&item.name, &item.fields, catalogue) {
                nodes.extend(Stat::all().map(|stat| node(stat.name(), sheet.stats[stat])));
                nodes.push(node("endurance", sheet.endurance));
                nodes.push(node("style", sheet.tactics.style.name()));
                nodes.push(node("approach", sheet.tactics.approach.name()));
                nodes.push(node("aim", sheet.tactics.aim.name()));
            }
        }
        TROOPS => {
            nodes = levels(keys::TROOP);
            nodes.retain(|node| !["movement", "shooting", "save"].contains(&&*node.key));
            nodes.push(node(WEAPONS, catalogue.carried(item).unwrap_or_default()));
        }
        WEAPONS if !is_arena(catalogue) => {
            let fire = crate::skirmish::Fire::default();
            nodes = [levels(keys::WEAPON), levels(keys::FIRE)].concat();
            nodes.push(node("range_step", fire.range_step));
            nodes.push(node("blast", fire.blast));
            nodes.push(node("shots", fire.shots.to_string()));
            nodes.extend([node("damage", 1), node("piercing", 0), node("to_hit", 0)]);
        }
        _ => {}
    }
    nodes.into_iter().collect()
}

/// Its profile, or what it does if it is a trait. It is empty while the item has a mistake.
pub fn summary(catalogue: &Catalogue, kind: Kind, item: &Item) -> String {
    let rulebook = kind.rulebook();
    let mut parts = Vec::new();
    match kind.section.key {
        TRAITS => parts.extend(catalogue.trait_meaning(item)),
        section if is_arena(catalogue) => {
            let played = played(catalogue, section, item);
            let fields = kind.fields().into_iter();
            let main = fields.filter(|field| matches!(field.group, Group::Profile | Group::Kit));
            parts.extend(main.filter_map(|field| in_words(catalogue, kind, field, &played)));
        }
        TROOPS => {
            if let Ok(troop) = skirmish::troop(&item.name, &item.fields, catalogue) {
                parts = shown(keys::TROOP, &troop, rulebook);
            }
        }
        _ => {
            if let Ok(weapon) = catalogue.skirmish_weapon(&item.name) {
                parts.extend(
                    weapon
                        .fire
                        .iter()
                        .flat_map(|it| shown(keys::FIRE, it, rulebook)),
                );
                parts.extend(shown(keys::WEAPON, &weapon, rulebook));
            }
        }
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

fn shown<T: Default>(keys: &[Key<T>], item: &T, rulebook: Rulebook) -> Vec<String> {
    let show = |key: &Key<T>| match key.kind {
        _ if key.name == "melee" && key.level(item) == Some(0) => String::new(),
        keys::Kind::Bonus(_) | keys::Kind::Distance(_) => {
            format!("{} {}", key.title(rulebook), key.show(item))
        }
        _ => key.show(item),
    };
    let played = keys.iter().filter(|key| key.is_played(rulebook));
    played.map(show).collect()
}

fn in_words(catalogue: &Catalogue, kind: Kind, field: Field, played: &Fields) -> Option<String> {
    let node = played.some(field.key)?;
    let title = |word: &String| match field.control {
        Control::Choices(set) if set.words().contains(&word.as_str()) => set.title(word),
        _ => catalogue.worn_title(word),
    };
    let label = kind.label(field.key);
    match field.control {
        Control::Choices(_) | Control::Items(_) => {
            let titles = Vec::from_iter(node.words().ok()?.iter().map(title));
            (!titles.is_empty()).then(|| format!("{label}: {}", titles.join(", ")))
        }
        _ => Some(format!("{label} {}", node.text().ok()?)),
    }
}
