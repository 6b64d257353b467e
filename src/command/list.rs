//! `balazos list`.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::command::args::InputArgs;
use crate::command::{Caller, Output, Remark};
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::input::{
    Catalogue, Draft, FORMAT, File, Item, OPTIONS, Request, Shelf, TRAITS, TROOPS, remedy,
};
use crate::report::{Cell, Column, Table, json, terminal};
use crate::scenario::Rules;
use crate::study::profiles;
use crate::text::say;

const SHELVES: [(&str, Shelf); 3] = [
    ("scenarios", Shelf::Scenarios),
    ("campaigns", Shelf::Campaigns),
    ("rosters", Shelf::Rosters),
];

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "WHAT")]
    what: Option<String>,

    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: InputArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let catalogues = catalogues(caller, &self.input.request(caller, &[])?)?;
        let topics = self.topics(&catalogues)?;
        let shelves = SHELVES.iter().filter(|(topic, _)| topics.contains(topic));
        let shelves: Vec<_> = shelves
            .map(|(topic, shelf)| shelf_table(topic, *shelf, &catalogues))
            .collect();
        let mut tables = Vec::new();
        let mut has_traits = false;
        for catalogue in &catalogues {
            for section in catalogue
                .sections()
                .filter(|section| topics.contains(section))
            {
                let title = match section {
                    // The skirmish games share one library.
                    TRAITS if std::mem::replace(&mut has_traits, true) => continue,
                    TRAITS => say!("listing-traits"),
                    _ => say!(
                        "listing-section",
                        owner = catalogue.rules().title(),
                        section
                    ),
                };
                tables.push(item_table(title, catalogue, section)?);
            }
            if topics.contains(&OPTIONS) {
                let title = say!(
                    "listing-section",
                    owner = catalogue.rules().title(),
                    section = OPTIONS
                );
                tables.push(profiles::options(catalogue, &title, catalogue.troops()));
            }
        }
        tables.extend(shelves.iter().cloned());
        caller.print(Output {
            text: &|style| terminal::whole_tables(&tables, style),
            json: &|| as_json(&shelves, &catalogues, &topics),
            as_json: self.json,
        })
    }

    fn topics(&self, catalogues: &[Catalogue]) -> Result<Vec<&'static str>> {
        let sections = catalogues.iter().flat_map(Catalogue::sections);
        let all = distinct(
            SHELVES
                .map(|(topic, _)| topic)
                .into_iter()
                .chain(sections)
                .chain([OPTIONS]),
        );
        let Some(what) = self.what.as_deref().map(str::to_lowercase) else {
            return Ok(all);
        };
        match all
            .iter()
            .find(|topic| [**topic, topic.trim_end_matches('s')].contains(&&*what))
        {
            Some(topic) => Ok(vec![topic]),
            None => Err(Error::input(say!("listing-unknown", what)).help(remedy(&what, &all))),
        }
    }
}

/// Every game's, unless the flags are about one.
fn catalogues(caller: &dyn Caller, request: &Request) -> Result<Vec<Catalogue>> {
    let games = match request {
        Request {
            rules: None,
            includes,
            sets,
            ..
        } if includes.is_empty() && sets.is_empty() => Rules::ALL.map(Some).to_vec(),
        _ => vec![request.rules],
    };
    let catalogue = |rules| {
        let draft = Draft::without_sides(&Request {
            rules,
            ..request.clone()
        })?;
        draft
            .notes()
            .iter()
            .for_each(|note| caller.tell(Remark::Note, note));
        draft.catalogue()
    };
    games.into_iter().map(catalogue).collect()
}

/// The built-ins of the games in `catalogues`, a game at a time.
fn shelf_table(topic: &'static str, shelf: Shelf, catalogues: &[Catalogue]) -> Table {
    let columns = [
        Column::text("name", say!("listing-name")),
        Column::text("rules", say!("listing-rules")),
        Column::text("description", say!("listing-description")),
    ];
    let mut table = Table::new(topic, say!("listing-shelf", topic), columns);
    let described = |file: Arc<File>| Some((file.stem(), file.blurb().ok()?));
    let files: Vec<_> = shelf.files().filter_map(described).collect();
    for game in catalogues.iter().map(Catalogue::rules) {
        for (name, (_, description)) in files.iter().filter(|(_, (rules, _))| *rules == game) {
            table.push([name, game.key(), description].map(Cell::from));
        }
    }
    table
}

/// With the file that each item is from.
fn item_table(title: String, catalogue: &Catalogue, section: &str) -> Result<Table> {
    let items = catalogue.section(section);
    let mut rows = profiles::rows(catalogue, section, items)?;
    for (row, item) in rows.iter_mut().zip(items) {
        row.push(("from", item.file.clone().unwrap_or_default()));
    }
    Ok(profiles::table(catalogue.rules(), "list", title, &rows))
}

#[derive(Serialize)]
struct Json {
    format: i64,
    #[serde(flatten)]
    shelves: Map<String, Value>,
    games: Vec<GameJson>,
}

#[derive(Serialize)]
struct GameJson {
    rules: &'static str,
    #[serde(flatten)]
    sections: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<OptionJson>>,
}

#[derive(Serialize)]
struct ItemJson<'a> {
    name: &'a str,
    printed: bool,
    cost: Option<f64>,
    #[serde(flatten)]
    keys: toml::Table,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<OptionJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meaning: Option<String>,
}

#[derive(Serialize)]
struct OptionJson {
    option: String,
    cost: Option<f64>,
}

/// An item with its keys as a TOML file would give them.
pub(super) fn item_json(catalogue: &Catalogue, section: &str, item: &Item) -> Value {
    let mut keys = catalogue.typed(section, item).to_toml();
    keys.retain(|key, _| key != "cost");
    let row = catalogue.describe(section, item).unwrap_or_default();
    let meaning = row.into_iter().find(|(key, _)| *key == "meaning");
    json::value(ItemJson {
        name: &item.name,
        printed: item.printed,
        cost: catalogue.listed_cost(section, item),
        keys,
        options: (section == TROOPS).then(|| costs_json(profiles::offers(catalogue, item))),
        meaning: meaning.map(|(_, words)| words),
    })
}

fn costs_json(options: impl IntoIterator<Item = (String, Option<f64>)>) -> Vec<OptionJson> {
    let option = |(option, cost)| OptionJson { option, cost };
    options.into_iter().map(option).collect()
}

fn as_json(shelves: &[Table], catalogues: &[Catalogue], topics: &[&str]) -> Value {
    let game = |catalogue: &Catalogue| {
        let section = |key: &str| {
            let items = catalogue.section(key).iter();
            let items = items.map(|item| item_json(catalogue, key, item));
            (key.to_owned(), items.collect())
        };
        let sections = catalogue.sections().filter(|key| topics.contains(key));
        let gear = catalogue.all_gear().into_iter();
        let costs = gear.map(|name| (name.clone(), catalogue.own_cost(&name)));
        GameJson {
            rules: catalogue.rules().key(),
            sections: sections.map(section).collect(),
            options: topics.contains(&OPTIONS).then(|| costs_json(costs)),
        }
    };
    let shelf = |shelf: &Table| (shelf.file.to_owned(), shelf.to_json());
    json::value(Json {
        format: FORMAT,
        shelves: shelves.iter().map(shelf).collect(),
        games: catalogues.iter().map(game).collect(),
    })
}
