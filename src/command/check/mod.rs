//! `balazos check`.

mod drawing;

use std::path::Path;

use clap::ValueHint;
use serde::Serialize;
use serde_json::{Map, Value};

use super::list::item_json;
use crate::command::args::InputArgs;
use crate::command::roster::points;
use crate::command::{Caller, Output, Remark};
use crate::error::{Result, Warning};
use crate::input::campaign::Campaign;
use crate::input::{
    self, Catalogue, Draft, Entry, FORMAT, File, Item, Kind, Override, Request, Shelf,
};
use crate::report::format::printable_lines;
use crate::report::{Cell, Column, Table, Unit, json, table_of, terminal};
use crate::scenario::Rules;
use crate::side::Side;
use crate::study::campaign;
use crate::study::profiles::{self, Totalled};
use crate::text::{list, say};

/// How many of a roster's troops are put on one side to see what is wrong with them.
const TRIAL_SIZE: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    words: Vec<String>,

    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<f64>,

    #[arg(long)]
    json: bool,

    #[arg(long, short)]
    quiet: bool,

    #[command(flatten)]
    input: InputArgs,
}

/// What a file that loads turned out to hold.
struct Contents {
    summary: String,
    tables: Vec<Table>,
    /// What is wrong with its lists.
    remarks: Vec<String>,
    /// Of the table on which a scenario is fought.
    drawing: Option<String>,
    json: Json,
    notes: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Json {
    format: i64,
    rules: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// The rows of each table that this kind of file has.
    #[serde(flatten)]
    tables: Map<String, Value>,
}

impl Json {
    fn new(rules: Rules, name: Option<&str>) -> Self {
        Self {
            format: FORMAT,
            rules: rules.key(),
            name: name.map(str::to_owned),
            tables: Map::new(),
        }
    }

    fn add(&mut self, key: &str, rows: Value) {
        self.tables.insert(key.to_owned(), rows);
    }
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    contents: &'a Json,
    notes: &'a [String],
    warnings: &'a [String],
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let request = self.input.request(caller, &self.words)?;
        let is_file = |word: &String| request.store.is_file(Path::new(word));
        if self.words.len() > 1 && self.words.iter().all(is_file) && !self.json {
            let each = |word: &String| Request {
                words: vec![word.clone()],
                ..request.clone()
            };
            return self
                .words
                .iter()
                .try_for_each(|word| self.tell(caller, examine(each(word), self.points)?));
        }
        self.tell(caller, examine(request, self.points)?)
    }

    fn tell(&self, caller: &dyn Caller, found: Contents) -> Result<()> {
        for (remark, texts) in [
            (Remark::Note, &found.notes),
            (Remark::Warning, &found.warnings),
        ] {
            texts.iter().for_each(|text| caller.tell(remark, text));
        }
        let verdict = say!(
            "check-ok",
            warnings = found.warnings.len(),
            summary = found.summary
        );
        let paragraphs = (found.drawing.into_iter())
            .chain(found.remarks)
            .chain([verdict]);
        let rest: String = paragraphs
            .map(|text| printable_lines(&format!("\n{text}")) + "\n")
            .collect();
        caller.print(Output {
            text: &|style| {
                if self.quiet {
                    return String::new();
                }
                terminal::whole_tables(&found.tables, style) + &rest
            },
            json: &|| {
                json::value(Answer {
                    contents: &found.json,
                    notes: &found.notes,
                    warnings: &found.warnings,
                })
            },
            as_json: self.json,
        })
    }
}

/// A list that costs more than the `limit` is not legal.
fn examine(mut request: Request, limit: Option<f64>) -> Result<Contents> {
    let [word] = &request.words.clone()[..] else {
        return scenario(&request, limit, &Side::BOTH);
    };
    let file = match File::open(&request.store, Path::new(word), &Shelf::LISTED) {
        Ok(file) => file,
        Err(no_file) => {
            // A lone force is read as one side of a match against itself.
            request.words.push(word.clone());
            let reads_as_force =
                word.starts_with(|c: char| c.is_ascii_digit()) && word.contains(' ');
            return scenario(&request, limit, &[Side::First])
                .map_err(|error| if reads_as_force { error } else { no_file });
        }
    };
    // A text file holds a list or a roster, and only a roster has a row of headings.
    if word.to_lowercase().ends_with(".txt") && Draft::including(&file).is_err() {
        let mut mirror = request.clone();
        mirror.words.push(word.clone());
        let list = scenario(&mirror, limit, &[Side::First]);
        if list.is_ok() || file.text()?.starts_with(|c: char| c.is_ascii_digit()) {
            return list;
        }
    }
    match file.kind()? {
        Kind::Scenario => scenario(&request, limit, &Side::BOTH),
        Kind::Campaign => Ok(campaign(&Campaign::from_file(&file, &request)?)),
        Kind::Troops => {
            request.includes.push(word.into());
            troops(&file, &request, limit)
        }
    }
}

fn scenario(request: &Request, limit: Option<f64>, shown: &[Side]) -> Result<Contents> {
    let draft = Draft::open(request)?;
    let (scenario, catalogue, entries) = (draft.resolve()?, draft.catalogue()?, draft.entries()?);
    let is_match = shown.len() > 1;
    let lone_name = || match &request.words[0] {
        pasted if pasted.contains('\n') => Entry::force(&entries[Side::First]),
        word => word.clone(),
    };
    let totalled = |&side: &Side| {
        let name = if is_match {
            &scenario.sides[side].name
        } else {
            &lone_name()
        };
        let total = catalogue.total(&entries[side])?.within(limit);
        Ok((
            &scenario.sides[side],
            Totalled {
                name: name.clone(),
                entries: entries[side].clone(),
                total,
            },
        ))
    };
    let lists = shown.iter().map(totalled).collect::<Result<Vec<_>>>()?;
    let unit = Unit::exact(lists.iter().filter_map(|(_, list)| list.total.points));
    let sides = table_of! {
        "sides", if is_match { scenario.name.clone() } else { say!("check-list-title") }, for (side, list) in &lists;
        Column::text("name", say!("check-side")) => &list.name,
        Column::count("figures", say!("check-figures")) => side.figures,
        Column::number("points", say!("check-points"), unit) => list.total.points,
        Column::text("legal", say!("check-legal")) => list.total.faults.is_empty(),
        Column::text("force", say!("check-force-heading")) => Cell::tagged(&side.force, &side.force_title),
    };
    let in_play = profiles::in_play(&catalogue, entries.0.iter().flatten())?;
    let troops = profiles::table(
        catalogue.rules(),
        "troops",
        say!("check-troops-title"),
        &profiles::rows(&catalogue, input::TROOPS, &in_play)?,
    );
    let traits = profiles::traits(&catalogue, &in_play);
    let name = if is_match {
        &scenario.name
    } else {
        &lone_name()
    };
    let mut json = Json::new(scenario.rules, Some(name));
    json.add(
        "sides",
        lists_json(&sides, lists.iter().map(|(_, list)| list)),
    );
    json.add("traits_played", traits.to_json());
    Ok(Contents {
        summary: if is_match {
            scenario.context()
        } else {
            say!("check-force", game = scenario.rules.title())
        },
        json,
        tables: vec![sides, troops, traits],
        remarks: lists.iter().flat_map(|(_, list)| list.remarks()).collect(),
        drawing: is_match.then(|| drawing::draw(&scenario)),
        warnings: Warning::for_check(
            scenario
                .doubts()
                .into_iter()
                .chain(in_play.iter().flat_map(|troop| catalogue.unread(troop))),
        ),
        notes: scenario.notes.clone(),
    })
}

/// The rows of a table of lists, with what is wrong with each.
fn lists_json<'a>(table: &Table, lists: impl Iterator<Item = &'a Totalled>) -> Value {
    let mut rows = table.to_json();
    for (at, list) in lists.enumerate() {
        rows[at]["faults"] = json::value(&list.total.faults);
        rows[at]["unpriced"] = json::value(&list.total.unpriced);
    }
    rows
}

fn campaign(campaign: &Campaign) -> Contents {
    let tables = campaign::outline(campaign);
    let mut json = Json::new(campaign.rules(), Some(&campaign.name));
    for table in &tables {
        json.add(table.file, table.to_json());
    }
    Contents {
        summary: campaign.context(),
        tables: tables.into(),
        remarks: Vec::new(),
        drawing: None,
        json,
        notes: campaign.notes(),
        warnings: campaign.warnings(Warning::for_check),
    }
}

fn troops(file: &File, request: &Request, limit: Option<f64>) -> Result<Contents> {
    let draft = Draft::without_sides(request)?;
    let catalogue = draft.catalogue()?;
    let own = |section| {
        catalogue
            .section(section)
            .iter()
            .filter(|item| item.file == Some(file.name()))
    };
    let mut json = Json::new(draft.rules(), None);
    let (mut tables, mut notes) = (Vec::new(), draft.notes().to_vec());
    let mut warnings = Vec::new();
    for section in catalogue.sections() {
        warnings.extend(own(section).flat_map(|item| catalogue.unplayed(section, item)));
        let items = own(section).map(|item| item_json(&catalogue, section, item));
        json.add(section, items.collect());
        notes.extend(own(section).filter_map(|item| catalogue.remark(section, item)));
        let (title, rows) = (
            say!("listing-section", owner = file.name(), section),
            profiles::rows(&catalogue, section, own(section))?,
        );
        tables.push(profiles::table(catalogue.rules(), section, title, &rows));
    }
    let troops: Vec<&Item> = own(input::TROOPS).collect();
    warnings.extend(troops.iter().flat_map(|troop| catalogue.unread(troop)));
    warnings.extend(catalogue.doubts_about_armies());
    let (played, lists) = (
        profiles::traits(&catalogue, own(input::TROOPS)),
        profiles::named_lists(&catalogue, limit)?,
    );
    let list_table = profiles::lists(&say!("heading-lists"), lists.iter());
    json.add("traits_played", played.to_json());
    json.add("armies", lists_json(&list_table, lists.iter()));
    let with_options = own(input::TROOPS).filter(|troop| troop.has_own_options());
    tables.extend([
        played,
        profiles::options(&catalogue, &say!("heading-options"), with_options),
        profiles::tag_limits(&catalogue, &troops),
        list_table,
    ]);
    let trials = troops
        .chunks(TRIAL_SIZE)
        .filter_map(|some| trial(&draft, &catalogue, some));
    warnings.extend(trials.flatten());
    let traits = own(input::TRAITS).count();
    let gear = catalogue
        .sections()
        .filter(|section| ![input::TROOPS, input::TRAITS].contains(section));
    let gear: usize = gear.map(|section| own(section).count()).sum();
    let amounts = [
        (!troops.is_empty() || gear + traits + lists.len() == 0)
            .then(|| say!("check-troops", count = troops.len())),
        (gear > 0).then(|| say!("check-gear", count = gear)),
        (traits > 0).then(|| say!("check-traits", count = traits)),
        (!lists.is_empty()).then(|| say!("check-lists", count = lists.len())),
    ];
    let amounts: Vec<String> = amounts.into_iter().flatten().collect();
    Ok(Contents {
        summary: say!(
            "check-roster",
            amounts = list(&amounts),
            game = draft.rules().title()
        ),
        tables,
        remarks: lists.iter().flat_map(Totalled::remarks).collect(),
        drawing: None,
        json,
        notes,
        warnings: Warning::for_check(warnings),
    })
}

/// The warnings about a battle of these troops against the game's first, if the table holds one.
fn trial(draft: &Draft, catalogue: &Catalogue, troops: &[&Item]) -> Option<Vec<Warning>> {
    let side = |number, troops: &[&Item]| {
        let entries = troops
            .iter()
            .map(|troop| input::Value::table([("troop", troop.name.as_str().into())]));
        Override::new(["side", number, "figures"], entries.collect::<Vec<_>>())
    };
    let named = Override::new(["side", "1", "name"], say!("check-trial-side").as_str());
    let sides = [
        side("1", troops),
        named,
        side("2", &[catalogue.troops().first()?]),
    ];
    Some(draft.with(&sides).ok()?.resolve().ok()?.doubts())
}
