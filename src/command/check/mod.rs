//! `balazos check`.

mod drawing;

use std::collections::HashSet;
use std::path::Path;

use clap::ValueHint;
use serde_json::{Value, json};

use super::list::{item_json, item_table};
use crate::command::args::InputArgs;
use crate::command::{Caller, Output, Remark};
use crate::distinct::distinct;
use crate::error::Result;
use crate::input::campaign::Campaign;
use crate::input::{
    self, Catalogue, Draft, Entry, FORMAT, File, Item, Kind, Override, Request, Shelf,
};
use crate::report::format::{counted, list, printable_lines};
use crate::report::{Column, Shown, Table, terminal};
use crate::study::campaign;

const EXAMPLES: &str = "\
Examples:
  balazos check my-battle.toml
  balazos check my-troops.xlsx
  balazos check \"5 marine\" \"3 berserker\" --include homebrew";

/// How many of a roster's troops are put on one side to see what is wrong with them.
const TRIAL_SIZE: usize = 20;

/// Is my scenario or roster right?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A scenario, roster, campaign or file of troops; or two forces
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    words: Vec<String>,

    /// Print one JSON object in place of the text
    #[arg(long)]
    json: bool,

    /// Print only warnings and errors
    #[arg(long, short)]
    quiet: bool,

    #[command(flatten)]
    input: InputArgs,
}

/// What a file that loads turned out to hold.
struct Contents {
    summary: String,
    tables: Vec<Table>,
    /// Of the table on which a scenario is fought.
    drawing: Option<String>,
    json: Value,
    notes: Vec<String>,
    warnings: Vec<String>,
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
                .try_for_each(|word| self.tell(caller, examine(each(word))?));
        }
        self.tell(caller, examine(request)?)
    }

    fn tell(&self, caller: &dyn Caller, mut found: Contents) -> Result<()> {
        for (remark, texts) in [
            (Remark::Note, &found.notes),
            (Remark::Warning, &found.warnings),
        ] {
            texts.iter().for_each(|text| caller.tell(remark, text));
        }
        found.json["notes"] = json!(found.notes);
        found.json["warnings"] = json!(found.warnings);
        let verdict = match found.warnings.len() {
            0 => "OK".to_owned(),
            warnings => format!("OK, with {}", counted(warnings as u64, "warning")),
        };
        let paragraphs =
            (found.drawing.into_iter()).chain([format!("{verdict}: {}.", found.summary)]);
        let rest: String = paragraphs
            .map(|text| printable_lines(&format!("\n{text}")) + "\n")
            .collect();
        caller.print(Output {
            text: &|style| match self.quiet {
                true => String::new(),
                false => terminal::whole_tables(&found.tables, style) + &rest,
            },
            json: &|| found.json.clone(),
            as_json: self.json,
        })
    }
}

fn examine(mut request: Request) -> Result<Contents> {
    let [word] = request.words.as_slice() else {
        return scenario(&request);
    };
    let file = File::open(&request.store, Path::new(word), &Shelf::LISTED)?;
    match file.kind()? {
        Kind::Scenario => scenario(&request),
        Kind::Campaign => Ok(campaign(&Campaign::from_file(&file, &request)?)),
        Kind::Troops => {
            request.includes.push(word.into());
            troops(&file, &request)
        }
    }
}

fn scenario(request: &Request) -> Result<Contents> {
    let draft = Draft::open(request)?;
    let (scenario, catalogue, entries) = (draft.resolve()?, draft.catalogue()?, draft.entries()?);
    let columns = [
        Column::text("side", "side"),
        Column::count("figures", "figures"),
        Column::text("force", "force"),
    ];
    let mut sides = Table::new("sides", &scenario.name, columns);
    for side in &scenario.sides.0 {
        sides.push([
            (&side.name).into(),
            side.figures.into(),
            (&side.force).into(),
        ]);
    }
    let mut in_play: Vec<Item> = Vec::new();
    let mut seen = HashSet::new();
    for item in entries.0.iter().flatten().map(Entry::as_item) {
        if seen.insert((item.name.clone(), catalogue.describe(input::TROOPS, &item)?)) {
            in_play.push(item);
        }
    }
    let troops = item_table(
        "Troops, as they will fight".into(),
        &catalogue,
        input::TROOPS,
        &in_play,
    )?;
    let traits = trait_table(&catalogue, &in_play);
    let trait_json = traits.as_ref().map_or(json!([]), Table::to_json);
    let side_json = scenario
        .sides
        .0
        .iter()
        .map(|side| json!({ "name": side.name, "force": side.force, "figures": side.figures }));
    Ok(Contents {
        summary: scenario.context(),
        tables: [sides, troops].into_iter().chain(traits).collect(),
        drawing: Some(drawing::draw(&scenario)),
        json: json!({ "format": FORMAT, "rules": scenario.rules.key(), "name": scenario.name, "sides": side_json.collect::<Value>(), "traits_played": trait_json }),
        warnings: scenario.warnings(),
        notes: scenario.notes,
    })
}

/// The traits of these troops and their weapons, if there are any.
fn trait_table<'a>(
    catalogue: &Catalogue,
    troops: impl IntoIterator<Item = &'a Item>,
) -> Option<Table> {
    let columns = [
        ("of", "troop or weapon"),
        ("trait", "trait"),
        ("meaning", "meaning"),
    ];
    let columns = columns.map(|(key, heading)| Column::text(key, heading));
    let mut table = Table::new("traits", "Traits, as they are played", columns);
    let rows = catalogue.traits_in_words(troops);
    rows.iter()
        .for_each(|row| table.push(row.iter().map(Into::into)));
    (!rows.is_empty()).then_some(table)
}

fn campaign(campaign: &Campaign) -> Contents {
    let tables = campaign::outline(campaign);
    let mut json =
        json!({ "format": FORMAT, "rules": campaign.rules().key(), "name": campaign.name });
    tables
        .iter()
        .for_each(|table| json[table.file] = table.to_json());
    Contents {
        summary: campaign.context(),
        tables: tables.into(),
        drawing: None,
        json,
        notes: campaign.notes(),
        warnings: campaign.warnings(),
    }
}

fn troops(file: &File, request: &Request) -> Result<Contents> {
    let draft = Draft::without_sides(request)?;
    let catalogue = draft.catalogue()?;
    let own = |section| {
        catalogue
            .section(section)
            .iter()
            .filter(|item| item.file == Some(file.name()))
    };
    let mut json = json!({ "format": FORMAT, "rules": draft.rules().key() });
    let (mut tables, mut notes) = (Vec::new(), draft.notes().to_vec());
    let mut warnings = Vec::new();
    for section in catalogue.sections() {
        warnings.extend(own(section).flat_map(|item| catalogue.unplayed(section, item)));
        json[section] = own(section)
            .map(|item| item_json(&catalogue, section, item))
            .collect();
        notes.extend(own(section).filter_map(|item| catalogue.remark(section, item)));
        let mut table = item_table(
            format!("{}: {section}", file.name()),
            &catalogue,
            section,
            own(section),
        )?;
        table
            .columns
            .iter_mut()
            .filter(|column| column.key == "from")
            .for_each(|column| column.shown = Shown::Csv);
        tables.push(table);
    }
    let troops: Vec<&Item> = own(input::TROOPS).collect();
    let played = trait_table(&catalogue, own(input::TROOPS));
    json["traits_played"] = played.as_ref().map_or(json!([]), Table::to_json);
    tables.extend(played);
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
        (!troops.is_empty() || gear + traits == 0).then(|| counted(troops.len() as u64, "troop")),
        (gear > 0).then(|| counted(gear as u64, "piece") + " of gear"),
        (traits > 0).then(|| counted(traits as u64, "trait")),
    ];
    let amounts: Vec<String> = amounts.into_iter().flatten().collect();
    Ok(Contents {
        summary: format!(
            "{} for {}, to use with --include",
            list(&amounts),
            draft.rules().title()
        ),
        tables,
        drawing: None,
        json,
        notes,
        warnings: distinct(warnings),
    })
}

/// The warnings about a battle of these troops against the game's first, if the table holds one.
fn trial(draft: &Draft, catalogue: &Catalogue, troops: &[&Item]) -> Option<Vec<String>> {
    let side = |number, troops: &[&Item]| {
        let entries = troops
            .iter()
            .map(|troop| input::Value::table([("troop", troop.name.as_str().into())]));
        Override::new(["side", number, "figures"], entries.collect::<Vec<_>>())
    };
    let named = Override::new(["side", "1", "name"], "the roster");
    let sides = [
        side("1", troops),
        named,
        side("2", &[catalogue.troops().first()?]),
    ];
    Some(draft.with(&sides).ok()?.resolve().ok()?.warnings())
}
