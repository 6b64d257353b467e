//! What the web page needs besides a [`Question`]: the wins as they come in, a match laid out for
//! its pickers, and files in a form that can be edited.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use clap::Parser;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Question;
use crate::command::args::InputArgs;
use crate::error::{Error, Place, Result};
use crate::input::{Cells, Draft, Entry, File, Kind, Shelf, Store};
use crate::report::{csv, json};
use crate::runner::{Progress, Score};
use crate::text::{Language, Medium, Voice};

/// A question that is answered in the page's words, which name no flags.
pub fn question(words: Vec<String>, language: Language) -> Question {
    Question::new(words).spoken_in(voice(language))
}

/// Has the other functions here, when `work` calls them, speak in the page's words.
pub fn speak<T>(language: Language, work: impl FnOnce() -> T) -> T {
    voice(language).speak(work)
}

fn voice(language: Language) -> Voice {
    Voice {
        language,
        medium: Medium::Page,
    }
}

/// How far a study has come. Only `run` has wins and draws to tell.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Standing {
    fought: u64,
    expected: u64,
    wins: [u64; 2],
    draws: u64,
}

/// As [`Question::on_progress`], with the score so far.
pub fn watch(question: Question, tell: impl Fn(Standing) + Send + Sync + 'static) -> Question {
    question.watched_by(Watcher(Mutex::default(), tell))
}

struct Watcher<F>(Mutex<Standing>, F);

impl<F: Fn(Standing)> Watcher<F> {
    fn tell(&self, change: impl FnOnce(&mut Standing)) {
        let mut standing = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut standing);
        self.1(*standing);
    }
}

impl<F: Fn(Standing) + Send + Sync> Progress for Watcher<F> {
    fn expect(&self, battles: u64) {
        self.tell(|standing| standing.expected = battles);
    }

    fn advance(&self, battles: u64) {
        self.tell(|standing| standing.fought += battles);
    }

    fn score(&self, score: &Score) {
        self.tell(|standing| (standing.wins, standing.draws) = (score.wins.0, score.draws));
    }
}

/// Every `setting` of a MATCH with its flags, as `study.toml` has them, each side's `entries`, and
/// the `slowdown` of a battle by its sides' play.
pub fn outline(words: &[String], files: Vec<(String, Vec<u8>)>) -> Result<Value> {
    #[derive(Parser)]
    #[command(no_binary_name = true)]
    struct Match {
        words: Vec<String>,
        #[command(flatten)]
        input: InputArgs,
    }
    let args = Match::try_parse_from(words).map_err(|usage| Error::input(usage.to_string()))?;
    let request = args.input.request_in(Store::in_memory(files), &args.words);
    let draft = Draft::open(&request?)?;
    let entry = |entry: Entry| {
        let mut keys = entry.own.iter().map(|node| &*node.key);
        OutlineEntry {
            plain: keys.all(|key| ["troop", "count", "points", "with"].contains(&key)),
            troop: entry.kind().to_owned(),
            count: entry.figures(),
            gear: entry.gear,
        }
    };
    let pace = draft.resolve().map(|scenario| scenario.setup.pace());
    Ok(json::value(Outline {
        settings: draft.to_table()?,
        entries: (draft.entries()?.0).map(|side| side.into_iter().map(entry).collect()),
        slowdown: pace.unwrap_or_default().slowdown(),
    }))
}

#[derive(Serialize)]
struct Outline {
    settings: toml::Table,
    entries: [Vec<OutlineEntry>; 2],
    slowdown: u64,
}

#[derive(Serialize)]
struct OutlineEntry {
    troop: String,
    count: usize,
    gear: Vec<String>,
    /// Whether a force could say all of it.
    plain: bool,
}

#[derive(Serialize)]
struct Failure<'a> {
    error: String,
    mistakes: Vec<Mistake<'a>>,
}

#[derive(Serialize)]
struct Mistake<'a> {
    text: String,
    place: Option<&'a Place>,
}

/// An error's text, and each of its `mistakes` with the place that an editor can go to.
pub fn failure(error: &Error) -> Value {
    let mistakes = error.diagnostics().iter().map(|mistake| Mistake {
        text: mistake.to_string(),
        place: mistake.place.as_ref(),
    });
    let notes = error.notes().iter().map(|note| Mistake {
        text: format!("note: {note}"),
        place: None,
    });
    json::value(Failure {
        error: error.to_string(),
        mistakes: mistakes.chain(notes).collect(),
    })
}

/// A file as an editor holds it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Contents {
    Roster(Cells),
    Scenario { text: String },
    Campaign { text: String },
    Troops { text: String },
}

impl Contents {
    /// Mistakes are left for `check` to find. TOML that cannot be parsed counts as a scenario.
    pub fn read(name: &str, bytes: Vec<u8>) -> Result<Self> {
        let store = Store::in_memory([(name.to_owned(), bytes)]);
        let file = File::open(&store, Path::new(name), &[])?;
        if !file.is_toml() {
            return Cells::read(&file).map(Self::Roster);
        }
        let text = file.text()?;
        Ok(match file.kind() {
            Ok(Kind::Scenario) | Err(_) => Self::Scenario { text },
            Ok(Kind::Campaign) => Self::Campaign { text },
            Ok(Kind::Troops) => Self::Troops { text },
        })
    }

    /// A roster that was text is text again, and any other is XLSX.
    pub fn write(self) -> Result<Vec<u8>> {
        match self {
            Self::Roster(cells) => match (cells.delimiter, cells.sheets.as_slice()) {
                (Some(delimiter), [sheet]) => csv::of_rows(&sheet.rows, delimiter)
                    .map_err(|error| Error::fault(format!("cannot write the roster: {error}"))),
                _ => cells.to_xlsx(),
            },
            Self::Scenario { text } | Self::Campaign { text } | Self::Troops { text } => {
                Ok(text.into())
            }
        }
    }
}

/// The name and bytes of a built-in scenario, campaign, roster or template.
pub fn built_in(name: &str) -> Result<(String, Vec<u8>)> {
    let mut shelves = Shelf::LISTED.into_iter().chain([Shelf::Templates]);
    let file: Arc<File> = (shelves.find_map(|shelf| shelf.get(Path::new(name))))
        .ok_or_else(|| Error::input(format!("there is no built-in called \"{name}\"")))?;
    Ok((file.name(), file.bytes().to_vec()))
}
