//! What a study found, in one model that every exporter reads.

pub mod chart;
pub mod csv;
pub mod files;
pub mod format;
mod html;
pub mod json;
mod markdown;
mod outline;
pub mod plan;
mod plot;
mod record;
mod replay;
mod table;
pub mod terminal;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::stats::Estimate;
pub use chart::Chart;
pub use format::Unit;
pub use html::paper::{Chapter, paper};
pub use record::{Record, SavedResult};
pub use replay::Playback;
pub(crate) use table::table_of;
pub use table::{Brief, Cell, Column, Shown, Table};

/// The version of `--json` and of `study.toml`.
pub const FORMAT: u32 = 1;

/// The answer to one question. All of its text is plain: each exporter escapes it for itself.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub title: String,
    /// What was assumed, in a line under the verdict: the rules, the table and the level of play.
    pub context: String,
    /// The answer, in a sentence or two of a wargamer's words.
    pub verdict: String,
    /// How many battles were fought, over all variants.
    pub battles: u64,
    pub lead: Lead,
    pub tables: Vec<Table>,
    pub charts: Vec<Chart>,
    /// Further findings, the most useful first. Those after the fifth go with the method.
    pub notes: Vec<String>,
    /// Reasons to distrust the result. They go to standard error, and into the folder.
    pub warnings: Vec<String>,
    /// "How this was measured": folded in the page, and behind `--details` in the terminal.
    pub method: Vec<String>,
    pub snippets: Vec<Snippet>,
    pub files: Vec<Attachment>,
    /// Files with the user's own notes in them, by name. The folder has them, and no page does.
    pub private_files: files::Files,
    pub examples: Vec<Example>,
    /// A page of its own, in place of the usual `report.html`.
    pub page: Option<String>,
    pub headlines: Vec<Headline>,
    /// The study's own keys of `--json`.
    pub json: Map<String, Value>,
}

/// What comes straight after the verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lead {
    /// The first table that is shown.
    #[default]
    Table,
    /// The first chart that is shown.
    Chart,
    /// Every table that the terminal has, where none matters more than another.
    AllTables,
}

impl Report {
    pub fn new(title: impl Into<String>, context: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            context: context.into(),
            ..Self::default()
        }
    }

    /// Adds the fields of a struct, or the keys of a map, to `--json`.
    pub fn add_json(&mut self, findings: impl Serialize) {
        match serde_json::to_value(findings) {
            Ok(Value::Object(keys)) => self.json.extend(keys),
            other => debug_assert!(false, "findings are not an object: {other:?}"),
        }
    }

    pub fn add_headline(
        &mut self,
        id: impl Into<String>,
        name: impl Into<String>,
        unit: Unit,
        estimate: Estimate,
    ) {
        self.headlines.push(Headline {
            id: id.into(),
            name: name.into(),
            unit,
            value: estimate.value,
            ci_low: estimate.low,
            ci_high: estimate.high,
        });
    }

    /// Adds a table's rows to `--json`.
    pub fn add_rows(&mut self, key: &str, table: &Table) {
        self.json.insert(key.to_owned(), table.to_json());
    }
}

/// Text to paste into a file, shown as it is.
#[derive(Clone, Debug)]
pub struct Snippet {
    pub title: String,
    pub text: String,
}

/// A battle to watch, which the page holds, and the folder too as `<file>.html`.
#[derive(Clone, Debug)]
pub struct Example {
    pub file: &'static str,
    pub title: String,
    pub playback: Playback,
}

/// A further file of the report folder, which the page offers for download.
#[derive(Clone, Debug)]
pub struct Attachment {
    /// With its extension, and never made from a user's text.
    pub name: String,
    pub title: String,
    pub contents: Vec<u8>,
}

/// A figure that `study.toml` keeps, so that `rerun` can say how it has moved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Headline {
    /// Unique within the report, and the same in any wording, release or settings.
    pub id: String,
    pub name: String,
    pub unit: Unit,
    pub value: f64,
    pub ci_low: f64,
    pub ci_high: f64,
}

impl Headline {
    pub fn estimate(&self) -> Estimate {
        Estimate {
            value: self.value,
            low: self.ci_low,
            high: self.ci_high,
        }
    }
}
