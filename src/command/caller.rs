//! What a command needs from whoever runs it: the terminal, or a program.

use std::num::NonZeroUsize;
use std::path::Path;

use serde_json::Value;

use crate::error::Result;
use crate::input::Store;
use crate::report::Record;
use crate::report::files::Files;
use crate::report::terminal::Style;
use crate::runner::Runner;

pub trait Caller {
    /// Where the files that the command names are.
    fn store(&self) -> Store;

    fn runner(&self, threads: Option<NonZeroUsize>, quiet: bool) -> Runner;

    fn tell(&self, remark: Remark, text: &str);

    fn print(&self, output: Output) -> Result<()>;

    /// Finds a place for a report before the battles are fought: `out`, or else one named after
    /// the study. `input` is what the study is asked about, as TOML.
    fn reserve(
        &self,
        out: Option<&Path>,
        name: &str,
        record: &Record,
        input: &str,
    ) -> Result<Save<'_>>;

    /// Makes an earlier report fit to read, if its writer was killed.
    fn recover(&self, _folder: &Path) {}
}

/// What is said beside the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// How the input was read.
    Note,
    Warning,
    /// How the work is going, such as where the report went.
    Status,
}

/// A command's answer. Each form is made only if it is used, since a replay's are large.
pub struct Output<'a> {
    /// Must give text that is safe to print.
    pub text: &'a dyn Fn(Style) -> String,
    pub json: &'a dyn Fn() -> Value,
    /// Whether `--json` was given.
    pub as_json: bool,
}

impl Output<'_> {
    /// What goes to standard output.
    pub fn printed(&self, style: Style) -> String {
        if self.as_json {
            crate::report::json::text(&(self.json)())
        } else {
            (self.text)(style)
        }
    }
}

/// Keeps the files of the report with this record, and says where if there is a place to name.
pub type Save<'a> = Box<dyn FnOnce(Files, &Record) -> Result<Option<String>> + 'a>;
