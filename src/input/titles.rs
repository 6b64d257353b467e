//! What people call the things that are built in. In Spanish, a game's own troop, gear or trait
//! goes by its first alias, so that it can be typed as it is shown, and the names within a
//! built-in scenario or campaign are in `configs/spanish.toml`. A user's names are never changed.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::catalogue::{Catalogue, Gear, Item};
use super::file::{File, Shelf};
use super::layer;
use super::mention::label;
use super::names::fold;
use super::origin::Origin;
use super::schema::{TRAITS, TROOPS};
use super::sides::{Entry, SideDraft, detail, joined};
use super::skirmish::trait_title;
use super::value::{Fields, Node, Value};
use crate::scenario::{Rules, Scenario, Setup};
use crate::skirmish::{Mount, keys};
use crate::text::{Language, Title, Voice, has_message, list, message, say};

#[derive(Deserialize)]
struct Spanish {
    /// By their English.
    names: HashMap<String, String>,
    /// By the stem of the file.
    descriptions: HashMap<String, String>,
}

static SPANISH: LazyLock<Spanish> = LazyLock::new(|| {
    toml::from_str(include_str!("../../configs/spanish.toml")).expect("a test reads this file")
});

fn in_spanish() -> bool {
    Voice::current().language == Language::Spanish
}

/// How a scenario or a campaign is named, and its sides, figures and troops.
#[derive(Clone, Copy)]
pub struct Names {
    are_translated: bool,
}

impl Names {
    /// Those of the file whose keys are `root`. A saved study does not say where its input came
    /// from, so there a built-in is known by its own name and a side's.
    pub(super) fn of(root: &Fields) -> Self {
        let is_built_in = |name: &Node| match &name.origin {
            Origin::Text { file, .. } if file.built_in => true,
            Origin::Text { text, .. } if text.contains("\n[study") => {
                let sides = root.get("side").and_then(|sides| sides.list().ok());
                let mut sides = sides.into_iter().flatten().chain(root.get("band"));
                is_known(root) && sides.any(|side| side.table().is_ok_and(is_known))
            }
            _ => false,
        };
        Self {
            are_translated: in_spanish() && root.get("name").is_some_and(is_built_in),
        }
    }

    fn find(self, name: &str) -> Option<String> {
        self.are_translated
            .then(|| SPANISH.names.get(name).cloned())?
    }

    pub fn title(self, name: &str) -> String {
        self.find(name).unwrap_or_else(|| name.to_owned())
    }

    /// Gives a scenario's names as they are shown. Nothing may be looked up by them afterwards.
    pub(super) fn retitle(self, scenario: &mut Scenario) {
        let mut names = vec![&mut scenario.name];
        names.extend(scenario.sides.0.iter_mut().map(|side| &mut side.name));
        match &mut scenario.setup {
            Setup::Skirmish(game) => {
                for force in &mut game.sides.0 {
                    names.push(&mut force.name);
                    let entries = force.entries.iter_mut();
                    names.extend(entries.filter_map(|entry| entry.name.as_mut()));
                }
            }
            Setup::Arena(game) => {
                let entries = game.sides.0.iter_mut().flatten();
                names.extend(entries.filter_map(|entry| entry.name.as_mut()));
            }
        }
        for name in names {
            *name = self.title(name);
        }
    }
}

fn is_known(keys: &Fields) -> bool {
    let name = keys.text("name").ok().flatten();
    name.is_some_and(|name| SPANISH.names.contains_key(&name))
}

/// Whether `word` is what a built-in's `name` is shown as in Spanish.
pub(super) fn is_spanish_for(word: &str, name: &str) -> bool {
    let spanish = SPANISH.names.get(name);
    spanish.is_some_and(|spanish| fold(spanish) == fold(word))
}

/// The `description` among a file's keys, which may be empty.
pub(super) fn description(root: &Fields) -> String {
    let written = root.text("description").ok().flatten();
    story(&written.unwrap_or_default())
}

/// A description as it is shown: translated, if it is word for word a built-in's.
pub fn story(written: &str) -> String {
    let line = format!("\ndescription = \"{written}\"\n");
    let mut files = Shelf::LISTED.into_iter().flat_map(Shelf::files);
    let has_it = |file: &Arc<File>| file.text().is_ok_and(|text| text.contains(&line));
    let built_in = in_spanish().then(|| files.find(has_it)).flatten();
    let spanish = built_in.and_then(|file| SPANISH.descriptions.get(&file.stem()));
    spanish.map_or(written, String::as_str).to_owned()
}

/// The title of the item that `node` defines in a `section`.
pub(super) fn of_item(rules: Rules, section: &str, node: &Node, names: Names) -> Title {
    let is_printed = node.origin.is_default();
    Title::from(if !is_printed {
        names.find(&node.key).filter(|_| section == TROOPS)
    } else if in_spanish() {
        first_alias(rules, section, node)
    } else {
        (section == TRAITS).then(|| as_words(&node.key))
    })
}

/// `None` if a user's file has given the item another profile, and so made the name its own.
fn first_alias(rules: Rules, section: &str, node: &Node) -> Option<String> {
    let defaults = layer::defaults(rules).ok()?;
    let shipped = defaults.table(section).ok()??.table(&node.key).ok()??;
    let is_as_shipped = |field: &Node| {
        let is_from_user = field.origin.file().is_some_and(|file| !file.built_in);
        let same = |own: &Node| own.value.to_string() == field.value.to_string();
        !is_from_user
            || matches!(&*field.key, "cost" | "aliases")
            || shipped.get(&field.key).is_some_and(same)
    };
    if !node.table().ok()?.iter().all(is_as_shipped) {
        return None;
    }
    let aliases = shipped.get("aliases").and_then(|node| node.words().ok());
    let first = aliases.and_then(|aliases| aliases.into_iter().next());
    first.or_else(|| Some(as_words(&node.key)))
}

/// `Furious charge` for `furious-charge`.
fn as_words(id: &str) -> String {
    let mut words = id.replace('-', " ");
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

impl Item {
    /// What to show in place of its name.
    pub fn title(&self) -> &str {
        self.title.or(&self.name)
    }
}

impl Catalogue {
    pub fn names(&self) -> Names {
        Names::of(self.root())
    }

    /// The title of the troop with exactly this name.
    pub(super) fn own_title(&self, troop: &str) -> Title {
        let item = self.find(TROOPS, troop).filter(|item| item.name == troop);
        item.map(|item| item.title.clone()).unwrap_or_default()
    }

    /// What to show for the name of a troop.
    pub fn troop_title(&self, troop: &str) -> String {
        self.own_title(troop).or(troop).to_owned()
    }

    /// What to show for anything that can follow `with`, such as `flamer`, `bike` or `ward(5)`.
    pub fn gear_title(&self, word: &str) -> String {
        let title = self.gear(word).and_then(|gear| self.title_of_gear(gear));
        title.unwrap_or_else(|| word.to_owned())
    }

    /// The same as a force is written in the thread's language, so that it can be typed back.
    pub fn gear_in_force(&self, word: &str) -> String {
        let numbered = self.gear(word).filter(|gear| gear.number.is_some());
        match numbered.and_then(|gear| Some((self.find(TRAITS, gear.name)?, gear.number))) {
            _ if !in_spanish() => word.to_owned(),
            Some((item, number)) => label(item.title(), number),
            None => self.gear_title(word),
        }
    }

    fn title_of_gear(&self, gear: Gear<'_>) -> Option<String> {
        if let Some(item) = self.find(gear.key, gear.name) {
            return Some(match gear.key {
                TRAITS => trait_title(item, gear.number),
                _ => item.title().to_owned(),
            });
        }
        let mount = Mount::ALL
            .into_iter()
            .find(|mount| mount.name() == gear.name);
        let flag = keys::TROOP.iter().find(|key| key.name == gear.name);
        mount.map(Mount::title).or(flag.map(keys::Key::word))
    }

    /// A troop with some gear, for people: a force is written with the names.
    pub fn kit_title<S: AsRef<str>>(&self, troop: &str, gear: &[S]) -> String {
        let troop = self.troop_title(troop);
        let gear = Vec::from_iter(gear.iter().map(|gear| self.gear_title(gear.as_ref())));
        if gear.is_empty() {
            troop
        } else {
            say!("rules-troop-with", troop, gear = gear.join(", "))
        }
    }

    /// [`Entry::label`] in the thread's language.
    pub(super) fn label_in_force(&self, entry: &Entry) -> String {
        if in_spanish() {
            self.kit_title(entry.kind(), &entry.gear)
        } else {
            entry.label()
        }
    }

    /// What to show for [`Entry::force`].
    pub fn force_title(&self, entries: &[Entry]) -> String {
        joined(entries, |entry| self.counted_title(entry))
    }

    /// What to show for [`SideDraft::summary`].
    pub(super) fn side_title(&self, side: &SideDraft) -> String {
        joined(&side.entries, |entry| {
            entry.described(self.counted_title(entry), |node| self.detail_title(node))
        })
    }

    fn counted_title(&self, entry: &Entry) -> String {
        entry.counted_as(match &entry.troop {
            Some(troop) => self.kit_title(troop, &entry.gear),
            None => self.kit_title(&self.names().title(entry.kind()), &entry.gear),
        })
    }

    fn detail_title(&self, node: &Node) -> String {
        let key = self.key_title(&node.key);
        let gear = || {
            let words = node.words().unwrap_or_default();
            list(&Vec::from_iter(
                words.iter().map(|word| self.gear_title(word)),
            ))
        };
        match (&*node.key, &node.value) {
            ("arrives", _) => say!("input-detail-arrives"),
            ("tactics", _) => say!("input-detail-tactics"),
            ("leader", Value::Bool(true)) => say!("narrate-role-leader"),
            ("ally", Value::Bool(true)) => say!("narrate-role-ally"),
            (_, Value::Bool(true)) => key,
            (_, Value::Bool(false)) => say!("input-detail-off", key),
            ("mount" | "weapons" | "armour" | TRAITS, _) if !gear().is_empty() => gear(),
            _ => detail(&node.renamed(&key)),
        }
    }

    /// What to show for a key of a troop. One that has no title is shown as it is.
    pub(super) fn key_title(&self, key: &str) -> String {
        let western = self.rules() == Rules::SixBalazos;
        let ids = [
            format!("rules-key-{key}"),
            format!("arena-stat-{key}"),
            format!("profile-column-{key}"),
        ];
        let id = ids.iter().find(|id| has_message(id));
        id.map_or_else(
            || key.to_owned(),
            |id| message(id, &[("western", &western)]),
        )
    }

    /// What to show for [`Entry::called`].
    pub fn entry_title(&self, entry: &Entry) -> String {
        match &entry.name {
            Some(name) => self.names().title(name),
            None => self.kit_title(entry.kind(), &entry.gear),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Draft, Request, document};

    fn spoken<T>(work: impl FnOnce() -> T) -> T {
        Voice::of(Language::Spanish).speak(work)
    }

    fn catalogue(toml: &str) -> Catalogue {
        let file = File::from_bytes("mine.toml", toml.into());
        Draft::including(&file).unwrap().catalogue().unwrap()
    }

    #[test]
    fn every_title_reads_back_as_the_same_item() {
        for language in [Language::English, Language::Spanish] {
            for rules in Rules::ALL {
                Voice::of(language).speak(|| {
                    let request = Request {
                        rules: Some(rules),
                        ..Request::default()
                    };
                    let catalogue = Draft::without_sides(&request).unwrap().catalogue().unwrap();
                    for section in catalogue.sections() {
                        for item in catalogue.section(section) {
                            let found = catalogue.find(section, item.title()).unwrap();
                            assert_eq!(found.name, item.name);
                        }
                    }
                });
            }
        }
    }

    #[test]
    fn a_trait_is_titled_with_its_number() {
        let own = "[traits.Veil]\nevasion = 1\nbeyond = \"X\"";
        let titles = || {
            let catalogue = catalogue(own);
            ["furious-charge(1)", "ward(5)", "Veil(9)"].map(|label| catalogue.gear_title(label))
        };
        assert_eq!(titles(), ["Furious charge +1", "Ward 5+", "Veil 9\""]);
        let spanish = spoken(titles);
        assert_eq!(spanish, ["Carga furiosa +1", "Protección 5+", "Veil 9\""]);
    }

    #[test]
    fn a_users_troop_keeps_its_name() {
        let own = "[troops.lion]\nbased_on = \"cultist\"\n[troops.marine]\nsave = 1\n[troops.cultist]\ncost = 3";
        let catalogue = spoken(|| catalogue(own));
        let titles = ["lion", "marine", "cultist"].map(|troop| catalogue.troop_title(troop));
        assert_eq!(titles, ["lion", "marine", "Cultista"]);
    }

    #[test]
    fn a_users_scenario_keeps_names_that_a_built_in_has() {
        let text = "name = \"Gunfight\"\n[[side]]\nname = \"Gang\"";
        let title = |text: &str| {
            let whole = document::parse(&File::from_bytes("mine.toml", text.into())).unwrap();
            spoken(|| Names::of(whole.table().unwrap()).title("Gang"))
        };
        assert_eq!(title(text), "Gang");
        assert_eq!(title(&format!("{text}\n[study]")), "Banda");
    }

    #[test]
    fn the_spanish_has_every_built_in_name_and_description() {
        let mut names = Vec::new();
        for file in Shelf::LISTED.into_iter().flat_map(Shelf::files) {
            let text = file.text().unwrap();
            let is_described = text.contains("\ndescription = ");
            assert_eq!(
                SPANISH.descriptions.contains_key(&file.stem()),
                is_described
            );
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            let named = lines.filter_map(|line| line.split_once("name = \"")?.1.split('"').next());
            names.extend(named.map(str::to_owned));
        }
        names.retain(|name| !SPANISH.names.contains_key(name));
        assert_eq!(names, [""; 0]);
    }
}
