//! Campaign files: one band, and the scenarios that it fights in order.
//!
//! Each `[[scenario]]` becomes an ordinary [`Draft`](super::Draft) with the band as its player side.

mod chapter;
mod forces;

use std::path::Path;
use std::sync::Arc;

use super::document::{self, FORMAT, is_campaign};
use super::file::{File, Shelf};
use super::names::{fold, quoted, remedy};
use super::open::Request;
use super::overrides::Override;
use super::play::PLAY;
use super::titles;
use super::value::Node;
use crate::distinct::distinct;
use crate::error::{Error, Result, Warning, all};
use crate::scenario::{Pace, Play, Rules, Scenario};
use crate::skirmish::Attributes;
use crate::skirmish::campaign::founders;
use crate::text::say;
pub use chapter::Stage;
use chapter::{Chapter, MAX_BATTLES, SHARED_KEYS};

const DEFAULT_CAMPAIGNS: u64 = 50_000;
/// The most player characters in a band.
const MAX_BAND: usize = 50;

const OWN_KEYS: [&str; 8] = [
    "format",
    "name",
    "description",
    "rules",
    "campaigns",
    "band",
    "scenario",
    "study",
];

/// A validated campaign, which can still be changed and saved.
#[derive(Clone, Debug)]
pub struct Campaign {
    pub name: String,
    /// How many times a plain study plays it.
    pub campaigns: u64,
    /// In the order fought. Never empty.
    pub battles: Vec<Stage>,
    chapters: Vec<Chapter>,
    whole: Node,
    request: Request,
}

impl Campaign {
    /// A file, or a built-in's name. The request's words are not read.
    pub fn open(word: &str, request: &Request) -> Result<Self> {
        Self::from_file(
            &File::open(
                &request.store,
                Path::new(word),
                &[Shelf::Campaigns, Shelf::Scenarios],
            )?,
            request,
        )
    }

    pub fn from_file(file: &Arc<File>, request: &Request) -> Result<Self> {
        let whole = document::parse_named(file)?;
        let Some(whole) = whole.filter(|whole| whole.table().is_ok_and(is_campaign)) else {
            return Err(file
                .error(say!("input-not-campaign"))
                .help(say!("input-not-campaign-help")));
        };
        Self::read(whole, request.clone())
    }

    /// This campaign with `overrides` on top.
    pub fn with(&self, overrides: &[Override]) -> Result<Self> {
        let mut request = self.request.clone();
        request.sets.extend_from_slice(overrides);
        Self::read(self.whole.clone(), request)
    }

    fn read(whole: Node, request: Request) -> Result<Self> {
        if request.player.is_some() {
            return Err(Error::input(say!("input-campaign-player"))
                .help(say!("input-campaign-player-help")));
        }
        let (own, others): (Vec<_>, Vec<_>) = (request.sets.iter().cloned())
            .partition(|change| matches!(change.path().next(), Some("name" | "campaigns")));
        let mut top = whole.table()?.clone();
        own.iter().for_each(|change| top.set(change.nested(0)));
        top.only(&[&OWN_KEYS[..], &SHARED_KEYS].concat())?;
        let band = top.get("band").ok_or_else(|| {
            let error = whole.error(say!("input-no-band"));
            error.help(say!("input-no-band-help"))
        })?;
        let entries = entries(&whole)?;
        let mut shared = top.clone();
        shared.retain(|node| SHARED_KEYS.contains(&&*node.key) || &*node.key == "rules");

        let mut chapters = Vec::new();
        for (entry, sets) in entries.iter().zip(share_out(&others, entries)?) {
            let request = Request {
                sets,
                ..request.clone()
            };
            chapters.push(Chapter::read(entry, &shared, band, &request));
        }
        let chapters = all(chapters)?;
        let battles = stages(&chapters, entries, band)?;
        let pace = Pace::of(battles.iter().map(|stage| &stage.scenario.setup));
        let usual = DEFAULT_CAMPAIGNS.div_ceil(pace.slowdown());
        Ok(Self {
            name: top.need("name")?.name()?,
            campaigns: (top.get("campaigns")).map_or(Ok(usual), Node::battles)?,
            battles,
            chapters,
            whole: whole.clone(),
            request,
        })
    }

    pub fn rules(&self) -> Rules {
        self.battles[0].scenario.rules
    }

    /// One for each `[[scenario]]`.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// Its `description`, which may be empty.
    pub fn description(&self) -> String {
        let top = self.whole.table();
        top.map(titles::description).unwrap_or_default()
    }

    /// What to show in place of its name.
    pub fn title(&self) -> String {
        let names = self.whole.table().map(titles::Names::of);
        names.map_or_else(|_| self.name.clone(), |names| names.title(&self.name))
    }

    pub fn band_name(&self) -> &str {
        let first = &self.battles[0];
        &first.scenario.sides[first.band].name
    }

    /// Which rules and mode a result is for, in a line.
    pub fn context(&self) -> String {
        let first = self.battles[0].setup.table.to_string();
        let same = |stage: &Stage| stage.setup.table.to_string() == first;
        let table = if self.battles.iter().all(same) {
            first
        } else {
            say!("input-own-tables")
        };
        let (rules, band) = (self.rules().title(), self.band_name());
        let scenarios = || self.chapters.iter().map(|chapter| &chapter.stage.scenario);
        let plays = || {
            self.battles
                .iter()
                .map(|it| (it.scenario.setup.play(), it.band))
        };
        let own = Play::words(plays().map(|(play, band)| play[band]));
        let enemy = Play::words(plays().map(|(play, band)| play[!band]));
        let mode = Scenario::player_mode(band, &own, &enemy);
        let mut parts = vec![format!("{rules}; {table}; {mode}")];
        parts.extend(Scenario::homebrew(scenarios()));
        parts.extend(scenarios().filter_map(|scenario| {
            Some(say!(
                "input-campaign-mission",
                scenario = scenario.name,
                terms = scenario.mission()?
            ))
        }));
        parts.join("; ")
    }

    /// What the user should know about how the files were read.
    pub fn notes(&self) -> Vec<String> {
        self.remarks(|scenario| scenario.notes.clone())
    }

    /// What would waste a run, in the entries that `gather` makes of each scenario's.
    pub fn warnings(&self, gather: fn(Vec<Warning>) -> Vec<String>) -> Vec<String> {
        self.remarks(|scenario| gather(scenario.doubts()))
    }

    /// Each remark once, under its scenario's name unless it holds for them all.
    fn remarks(&self, on: impl Fn(&Scenario) -> Vec<String>) -> Vec<String> {
        let scenarios = || self.chapters.iter().map(|chapter| &chapter.stage.scenario);
        let each: Vec<Vec<String>> = scenarios().map(on).collect();
        let placed = |scenario: &Scenario, remark: &String| {
            if each.iter().all(|others| others.contains(remark)) {
                remark.clone()
            } else {
                format!("{}: {remark}", scenario.name)
            }
        };
        let all = scenarios().zip(&each);
        distinct(all.flat_map(|(scenario, own)| own.iter().map(|remark| placed(scenario, remark))))
    }

    /// One campaign file that needs no other. What all its scenarios agree on stands at the top.
    pub fn to_toml(&self) -> Result<String> {
        let entries = (self.chapters.iter()).map(|chapter| chapter.to_toml(&self.chapters));
        let mut entries = entries.collect::<Result<Vec<_>>>()?;
        let mut top = toml::Table::new();
        top.insert("format".into(), FORMAT.into());
        top.insert("name".into(), self.name.as_str().into());
        top.insert("rules".into(), self.rules().key().into());
        top.insert("campaigns".into(), (self.campaigns as i64).into());
        for key in SHARED_KEYS.into_iter().chain(["band"]) {
            let Some(value) = entries[0].get(key).cloned() else {
                continue;
            };
            if key == "band" || entries.iter().all(|entry| entry.get(key) == Some(&value)) {
                entries.iter_mut().for_each(|entry| drop(entry.remove(key)));
                top.insert(key.into(), value);
            }
        }
        top.insert("scenario".into(), entries.into());
        Ok(top.to_string())
    }
}

fn entries(whole: &Node) -> Result<&[Node]> {
    let help = say!("input-scenario-brackets");
    let none = |at: &Node| at.error(say!("input-no-scenarios")).help(&help);
    let scenarios = whole.table()?.get("scenario").ok_or_else(|| none(whole))?;
    match scenarios.list().map_err(|error| error.help(&help))? {
        [] => Err(none(scenarios)),
        entries if entries.len() > MAX_BATTLES => Err(too_long(&entries[MAX_BATTLES])),
        entries => Ok(entries),
    }
}

fn too_long(entry: &Node) -> Error {
    entry.error(say!("input-too-many-battles", limit = MAX_BATTLES))
}

/// The overrides of each entry: `scenario.2.PATH` is for one of them, and any other for all.
fn share_out(overrides: &[Override], entries: &[Node]) -> Result<Vec<Vec<Override>>> {
    let mut shares = vec![Vec::new(); entries.len()];
    for change in overrides {
        match change.path().collect::<Vec<_>>()[..] {
            ["scenario", _, key @ ("band" | "rules"), ..] => {
                let message = say!("input-same-everywhere", key);
                let error = change.origin().error(message);
                return Err(error.help(say!("input-same-everywhere-help", key)));
            }
            ["scenario", which, _, ..] => {
                shares[find_entry(which, entries, change)?].push(change.rebased(2, &[]));
            }
            ["scenario", ..] => {
                let error = change.origin().error(say!("input-path-short"));
                return Err(error.help(say!("input-scenario-path-help")));
            }
            // For the whole campaign it is both sides', and in one scenario the band's.
            [PLAY] => {
                let both = [change.clone(), change.rebased(0, &["enemy"])];
                (shares.iter_mut()).for_each(|share| share.extend_from_slice(&both));
            }
            _ => (shares.iter_mut()).for_each(|share| share.push(change.clone())),
        }
    }
    Ok(shares)
}

/// An entry by its number or its own name.
fn find_entry(word: &str, entries: &[Node], change: &Override) -> Result<usize> {
    if word.parse::<i64>().is_ok() {
        let number = Node::new(&say!("input-scenario-number"), word, change.origin());
        return Ok(number.int(1..=entries.len())? - 1);
    }
    let name = |entry: &Node| entry.table().ok()?.text("name").ok()?;
    let names: Vec<Option<String>> = entries.iter().map(name).collect();
    let called = |&index: &usize| names[index].as_deref().map(fold) == Some(fold(word));
    let error = |message: String| change.origin().error(message);
    match (0..names.len()).filter(called).collect::<Vec<_>>()[..] {
        [index] => Ok(index),
        [] => {
            let known: Vec<&str> = names.iter().flatten().map(String::as_str).collect();
            let help = if known.is_empty() {
                say!("input-give-number")
            } else {
                say!("input-or-number", remedy = remedy(word, &known))
            };
            Err(error(say!("input-no-such-scenario", name = quoted(word))).help(help))
        }
        _ => Err(error(say!("input-several-scenarios", name = quoted(word)))
            .help(say!("input-give-number"))),
    }
}

/// The battles in order, once it is clear that one band can fight them all.
fn stages(chapters: &[Chapter], entries: &[Node], band: &Node) -> Result<Vec<Stage>> {
    let profiles = |stage: &Stage| -> Vec<Attributes> {
        let members = founders(&stage.setup).into_iter();
        members.map(|founder| founder.attributes).collect()
    };
    let first = &chapters[0].stage;
    if profiles(first).len() > MAX_BAND {
        return Err(band.error(say!("input-band-too-large", limit = MAX_BAND)));
    }
    let mut stages = Vec::new();
    for (Chapter { stage, repeat, .. }, entry) in chapters.iter().zip(entries) {
        if stage.scenario.rules != first.scenario.rules {
            let [own, other] = [stage, first].map(|stage| stage.scenario.rules.title());
            let message = say!("input-two-games", own, other);
            return Err(entry.error(message).help(say!("input-one-game-help")));
        }
        if profiles(stage) != profiles(first) {
            let error = entry.error(say!("input-band-differs"));
            return Err(error.help(say!("input-band-differs-help")));
        }
        stages.extend(std::iter::repeat_n(stage, *repeat).cloned());
        if stages.len() > MAX_BATTLES {
            return Err(too_long(entry));
        }
    }
    Ok(stages)
}
