//! A match as it will be fought, laid out for the page's pickers.

use serde::Serialize;

use super::data::Command;
use super::edit;
use super::offered::{Stat, stats};
use super::picture::Picture;
use crate::error::{Result, Warning};
use crate::input::{Catalogue, Entry, TROOPS};
use crate::report::json;
use crate::scenario::{Scenario, Setup};
use crate::side::Side;
use crate::skirmish::table::Table;
use crate::skirmish::{self, Arrival, Mission};

#[derive(Serialize)]
pub struct Outline {
    written: toml::Table,
    sides: Vec<SideOutline>,
    table: TableOutline,
    mission: Option<MissionOutline>,
    picture: Picture,
    /// How many ordinary battles take as long as one of these.
    work: u64,
    notes: Vec<String>,
    warnings: Vec<String>,
}

pub fn outline(command: Command) -> Result<Outline> {
    let draft = command.clone().draft()?;
    let scenario = draft.resolve()?;
    let catalogue = draft.catalogue()?;
    let entries = draft.entries()?;
    let sides = Side::BOTH.map(|side| SideOutline::of(side, &entries[side], &scenario, &catalogue));
    Ok(Outline {
        written: edit::written(command)?,
        sides: sides.into_iter().collect::<Result<_>>()?,
        table: TableOutline::of(&scenario.setup),
        mission: scenario.setup.skirmish().map(MissionOutline::of),
        picture: Picture::of(&scenario.setup),
        work: scenario.setup.work(),
        warnings: Warning::for_study(scenario.warnings().into_iter().map(Warning::from)),
        notes: scenario.notes,
    })
}

/// A choice as a scenario writes it: `AllOut` is `all-out`.
fn key(choice: impl Serialize) -> String {
    let mut key = String::new();
    for letter in json::value(choice).as_str().unwrap_or_default().chars() {
        if letter.is_uppercase() && !key.is_empty() {
            key.push('-');
        }
        key.extend(letter.to_lowercase());
    }
    key
}

#[derive(Serialize)]
struct SideOutline {
    name: String,
    force: String,
    /// What to show for its force.
    title: String,
    points: Option<f64>,
    unpriced: Vec<String>,
    faults: Vec<String>,
    player: bool,
    play: &'static str,
    doctrine: Option<String>,
    figures: Vec<EntryOutline>,
}

impl SideOutline {
    fn of(
        side: Side,
        entries: &[Entry],
        scenario: &Scenario,
        catalogue: &Catalogue,
    ) -> Result<Self> {
        let total = catalogue.total(entries)?;
        let force = scenario.setup.skirmish().map(|game| &game.sides[side]);
        let outline = |entry| EntryOutline::of(entry, &scenario.setup, catalogue);
        Ok(Self {
            name: scenario.sides[side].name.clone(),
            force: Entry::force(entries),
            title: catalogue.force_title(entries),
            points: total.points,
            unpriced: total.unpriced,
            faults: total.faults,
            player: force.is_some_and(|force| force.player),
            play: scenario.setup.play()[side].key(),
            doctrine: force.map(|force| key(force.doctrine)),
            figures: entries.iter().map(outline).collect::<Result<_>>()?,
        })
    }
}

#[derive(Serialize)]
struct EntryOutline {
    troop: Option<String>,
    name: Option<String>,
    count: usize,
    with: Vec<String>,
    /// What to show for it, and for each piece of its gear.
    title: String,
    gear_titles: Vec<String>,
    leader: bool,
    ally: bool,
    arrives: Option<Arrival>,
    /// Those that it follows, whether they come from a doctrine, its side, its troop or itself.
    tactics: toml::Table,
    stats: Vec<Stat>,
}

impl EntryOutline {
    fn of(entry: &Entry, setup: &Setup, catalogue: &Catalogue) -> Result<Self> {
        let fielded = setup.skirmish().map(|game| {
            let fielded = &game.sides[entry.side].entries[entry.index];
            let leader = game.leader().and_then(|id| game.figures().nth(id));
            let leads = leader.is_some_and(|(_, other)| std::ptr::eq(other, fielded));
            (fielded, leads)
        });
        Ok(Self {
            troop: entry.troop.clone(),
            name: entry.name.clone(),
            count: entry.figures(),
            with: entry.gear.clone(),
            title: catalogue.entry_title(entry),
            gear_titles: Vec::from_iter(entry.gear.iter().map(|gear| catalogue.gear_title(gear))),
            leader: fielded.is_some_and(|(_, leads)| leads),
            ally: fielded.is_some_and(|(fielded, _)| fielded.ally),
            arrives: fielded.and_then(|(fielded, _)| fielded.arrives),
            tactics: tactics(entry, setup),
            stats: stats(catalogue, TROOPS, &entry.as_item())?,
        })
    }
}

fn tactics(entry: &Entry, setup: &Setup) -> toml::Table {
    let choices = match setup {
        Setup::Skirmish(game) => {
            let orders = game.orders(entry.side, &game.sides[entry.side].entries[entry.index]);
            vec![
                ("move", key(orders.movement)),
                ("charge", key(orders.charge)),
                ("deploy", key(orders.deploy)),
                ("objective", key(orders.objective)),
            ]
        }
        Setup::Arena(game) => {
            let tactics = game.sides[entry.side][entry.index].sheet.tactics;
            vec![
                ("style", key(tactics.style)),
                ("approach", key(tactics.approach)),
                ("aim", key(tactics.aim)),
            ]
        }
    };
    let pairs = choices.into_iter();
    pairs
        .map(|(key, choice)| (key.to_owned(), choice.into()))
        .collect()
}

#[derive(Serialize)]
#[serde(untagged)]
enum TableOutline {
    Generated {
        terrain: String,
        width: u8,
        depth: u8,
    },
    Drawn {
        map: bool,
    },
    Arena {
        radius: i16,
    },
}

impl TableOutline {
    fn of(setup: &Setup) -> Self {
        match setup {
            Setup::Skirmish(game) => match game.table {
                Table::Generated {
                    width,
                    depth,
                    density,
                    ..
                } => Self::Generated {
                    terrain: key(density),
                    width,
                    depth,
                },
                Table::Drawn { .. } => Self::Drawn { map: true },
            },
            Setup::Arena(game) => Self::Arena {
                radius: game.table.radius,
            },
        }
    }
}

#[derive(Default, Serialize)]
struct MissionOutline {
    kind: &'static str,
    /// 1 or 2.
    side: Option<usize>,
    turns: u32,
    figures: Option<usize>,
    /// From 1, among the enemy's figures.
    target: Option<usize>,
    radius: Option<u8>,
}

impl MissionOutline {
    fn of(game: &skirmish::Setup) -> Self {
        let mut outline = Self {
            side: game.mission.side().map(|side| side as usize + 1),
            turns: game.max_turns,
            ..Self::default()
        };
        outline.kind = match game.mission {
            Mission::Annihilate => "annihilate",
            Mission::Survive { .. } => "survive",
            Mission::Escape { .. } => {
                outline.figures = Some(game.must_escape());
                "escape"
            }
            Mission::Assassinate { target, .. } => {
                outline.target = Some(target + 1);
                "assassinate"
            }
            Mission::Hold { radius, .. } => {
                outline.radius = Some(radius);
                "hold"
            }
        };
        outline
    }
}
