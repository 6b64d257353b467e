//! What the page's pickers offer: troops, gear and the built-in scenarios, as people call them.

use serde::{Deserialize, Serialize};
use toml_edit::visit_mut::{self, VisitMut};
use toml_edit::{DocumentMut, KeyMut};

use super::data::Command;
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::input::{Catalogue, Draft, Item, Request, Shelf, TRAITS, TROOPS};
use crate::study::profiles;

#[derive(Serialize)]
pub struct Offered {
    rules: &'static str,
    troops: Vec<Troop>,
    gear: Vec<Gear>,
    factions: Vec<String>,
}

#[derive(Serialize)]
struct Troop {
    name: String,
    title: String,
    printed: bool,
    cost: Option<f64>,
    stats: Vec<Stat>,
    /// Each name, and its cost for this troop.
    options: Vec<(String, Option<f64>)>,
}

#[derive(Serialize)]
struct Gear {
    name: String,
    title: String,
    /// The troop key that it changes.
    key: &'static str,
    cost: Option<f64>,
    meaning: String,
}

#[derive(Serialize)]
pub struct Stat {
    key: String,
    heading: String,
    value: serde_json::Value,
}

/// An item's row as `list` shows it.
pub fn stats(catalogue: &Catalogue, section: &str, item: &Item) -> Result<Vec<Stat>> {
    let table = profiles::table(
        catalogue.rules(),
        "stats",
        "",
        &profiles::rows(catalogue, section, [item])?,
    );
    let rows = table.to_json();
    let stats = table.columns.iter().map(|column| Stat {
        key: column.key.clone(),
        heading: column.heading.clone(),
        value: rows[0][&column.key].clone(),
    });
    Ok(stats.collect())
}

/// All that a match could field. A mistake in its sides does not matter.
pub fn offered(command: Command) -> Result<Offered> {
    let catalogue = command.draft()?.catalogue()?;
    let troop = |item: &Item| {
        Ok(Troop {
            name: item.name.clone(),
            title: item.title().to_owned(),
            printed: item.printed,
            cost: item.cost,
            stats: stats(&catalogue, TROOPS, item)?,
            options: profiles::offers(&catalogue, item),
        })
    };
    let troops: Vec<Troop> = catalogue
        .troops()
        .iter()
        .map(troop)
        .collect::<Result<_>>()?;
    let traits = catalogue.section(TRAITS).iter().map(|item| &item.name);
    let options = troops.iter().flat_map(|troop| &troop.options);
    let others = traits.chain(options.map(|(name, _)| name)).cloned();
    let names = distinct(catalogue.all_gear().into_iter().chain(others));
    let gear = names.into_iter().filter_map(|name| gear(&catalogue, name));
    let factions = catalogue.factions().into_iter();
    Ok(Offered {
        rules: catalogue.rules().key(),
        gear: gear.collect(),
        factions: factions.filter_map(|faction| faction.name).collect(),
        troops,
    })
}

fn gear(catalogue: &Catalogue, name: String) -> Option<Gear> {
    Some(Gear {
        key: catalogue.gear(&name)?.key,
        title: catalogue.gear_title(&name),
        cost: catalogue.own_cost(&name),
        meaning: catalogue.gear_meaning(&name),
        name,
    })
}

#[derive(Deserialize)]
pub struct Forces {
    #[serde(flatten)]
    command: Command,
    forces: Vec<String>,
}

/// What to show for each force, which is written as an answer's JSON gives it.
pub fn titles(Forces { command, forces }: Forces) -> Result<Vec<String>> {
    let catalogue = command.draft()?.catalogue()?;
    let title = |force: &String| Ok(catalogue.force_title(&catalogue.entries_of(force)?));
    forces.iter().map(title).collect()
}

#[derive(Serialize)]
pub struct Scenario {
    name: String,
    title: String,
    rules: &'static str,
    text: String,
}

/// Each built-in scenario. A copy is the user's own file, which is never translated, so its names
/// are written in the voice's language.
pub fn scenarios(_: serde_json::Value) -> Result<Vec<Scenario>> {
    let names = Draft::open(&Request::default())?.catalogue()?.names();
    let title = |name: &str| names.title(name);
    let mut scenarios = Vec::new();
    for file in Shelf::Scenarios.files() {
        let (rules, description) = file.blurb()?;
        let parsed = file.text()?.parse::<DocumentMut>();
        let mut toml = parsed.map_err(|error| Error::fault(error.to_string()))?;
        Retitle(&title).visit_document_mut(&mut toml);
        toml["description"] = toml_edit::value(description);
        scenarios.push(Scenario {
            name: file.stem(),
            title: toml["name"].as_str().unwrap_or_default().to_owned(),
            rules: rules.key(),
            text: toml.to_string(),
        });
    }
    Ok(scenarios)
}

struct Retitle<'a>(&'a dyn Fn(&str) -> String);

impl VisitMut for Retitle<'_> {
    fn visit_table_like_kv_mut(&mut self, key: KeyMut<'_>, item: &mut toml_edit::Item) {
        match item
            .as_str()
            .filter(|_| matches!(key.get(), "name" | "target"))
        {
            Some(name) => *item = toml_edit::value(self.0(name)),
            None => visit_mut::visit_table_like_kv_mut(self, key, item),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Language, Voice};

    #[test]
    fn a_spanish_copy_keeps_its_mission_on_the_same_figure() {
        let target = |language| {
            let all = Voice::of(language).speak(|| scenarios(().into())).unwrap();
            let copy = all.into_iter().find(|one| one.name == "kill-the-magus");
            let draft = Draft::from_text("a.toml", &copy.unwrap().text).unwrap();
            let scenario = draft.resolve().unwrap();
            let target = scenario.setup.skirmish().unwrap().mission_target();
            (scenario.name, target)
        };
        let english = target(Language::English);
        let spanish = target(Language::Spanish);
        assert_ne!(english.0, spanish.0);
        assert_eq!(english.1, spanish.1);
    }
}
