//! `balazos rerun`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::args::{EffortArgs, OutputArgs, ThreadArgs};
use crate::cli::conduct::Conductor;
use crate::cli::{console, parse, progress};
use crate::engine::ENGINE_VERSION;
use crate::error::{Error, Result};
use crate::input::sources;
use crate::report::Record;
use crate::report::folder::{self, RECORD};
use crate::study::sampling::Effort;
use crate::study::{
    Input, Study, campaign, compare, even, matrix, odds, price, replay, rerun, run, sweep, tune,
    value,
};

const EXAMPLES: &str = "\
Examples:
  balazos run --battles 50k --out first-try
  balazos rerun first-try
  balazos rerun first-try --set troops.marine.save=4";

/// No study's record comes near this size.
const MOST_BYTES: u64 = 16 << 20;

/// Repeat a saved study, and show what has changed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A report folder, or its study.toml
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,

    /// Change any scenario key, and get a before-and-after table (may be repeated)
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<String>,

    #[command(flatten)]
    effort: EffortArgs,

    /// Other dice than the saved study had
    #[arg(long, value_name = "N", help_heading = "Battles")]
    seed: Option<u64>,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    output: OutputArgs,
}

/// A `study.toml`.
struct Saved {
    origin: String,
    text: String,
    record: Record,
}

impl Saved {
    fn read(path: &Path) -> Result<Self> {
        let path = if path.is_file() {
            path.to_owned()
        } else {
            folder::settle(path);
            path.join(RECORD)
        };
        sources::remember(&path);
        let origin = path.display().to_string();
        let text = match fs::metadata(&path) {
            Ok(file) if file.len() > MOST_BYTES || !file.is_file() => {
                Err("it is not a study's record".to_owned())
            }
            _ => fs::read_to_string(&path).map_err(|error| error.to_string()),
        };
        let text = text.map_err(|reason| {
            Error::input(format!("cannot read {origin}: {reason}"))
                .help("give the folder of a report, such as one under reports/")
        })?;
        let record = Record::from_toml(&origin, &text)?;
        Ok(Self {
            origin,
            text,
            record,
        })
    }

    fn damaged(&self, reason: impl std::fmt::Display) -> Error {
        Error::input(format!("{}: {reason}", self.origin))
            .help("put its [study] table back as it was written")
    }

    /// Checked as the flags were, since the file may have been edited.
    fn effort(&self) -> Result<Option<Effort>> {
        let effort = match (self.record.battles, self.record.precision) {
            (Some(battles), _) => parse::battles(&battles.to_string()).map(Effort::Battles),
            (_, Some(margin)) => parse::usable_precision(margin).map(Effort::Precision),
            _ => return Ok(None),
        };
        effort.map(Some).map_err(|reason| self.damaged(reason))
    }
}

impl Args {
    pub fn execute(self) -> Result<()> {
        let saved = Saved::read(&self.folder)?;
        if saved.record.engine_version != ENGINE_VERSION {
            console::warn(&format!(
                "{} was fought by engine {} (balazos {}) and this is engine {ENGINE_VERSION}, so the same seed may give other numbers",
                saved.origin, saved.record.engine_version, saved.record.version
            ));
        }
        match saved.record.command.as_str() {
            run::Run::COMMAND => self.repeat::<run::Run>(&saved),
            replay::Replay::COMMAND => self.repeat::<replay::Replay>(&saved),
            compare::Compare::COMMAND => self.repeat::<compare::Compare>(&saved),
            sweep::Sweep::COMMAND => self.repeat::<sweep::Sweep>(&saved),
            even::Even::COMMAND => self.repeat::<even::Even>(&saved),
            value::Value::COMMAND => self.repeat::<value::Value>(&saved),
            matrix::Matrix::COMMAND => self.repeat::<matrix::Matrix>(&saved),
            price::Price::COMMAND => self.repeat::<price::Price>(&saved),
            tune::Tune::COMMAND => self.repeat::<tune::Tune>(&saved),
            campaign::Play::COMMAND => self.repeat::<campaign::Play>(&saved),
            odds::Odds::COMMAND => self.repeat::<odds::Odds>(&saved),
            other => Err(Error::input(format!(
                "{} records the command \"{other}\", which this release cannot repeat",
                saved.origin
            ))
            .help("install a newer balazos")),
        }
    }

    fn repeat<S: Study>(&self, saved: &Saved) -> Result<()> {
        let study: S = saved
            .record
            .options
            .clone()
            .try_into()
            .map_err(|error| saved.damaged(error))?;
        study.check().map_err(|error| {
            Error::input(format!("{}, under [study.options]: {error}", saved.origin))
        })?;
        let input = S::Input::from_toml(&saved.origin, &saved.text)?.changed(&self.set)?;
        let conductor = Conductor {
            seed: self.seed.unwrap_or(saved.record.seed),
            effort: self.effort.get().or(saved.effort()?),
            threads: self.threads.get(),
            output: &self.output,
        };
        let before = saved
            .record
            .result
            .as_ref()
            .map_or(&[][..], |result| &result.headlines);
        let mut repeated = false;
        // A plain repeat adds nothing, so that its output and folder are the same to the byte.
        conductor.conduct(&study, &input, |report| {
            repeated = self.set.is_empty() && rerun::is_same(before, &report.headlines);
            if !repeated && !before.is_empty() {
                rerun::add_changes(report, before, &self.set);
            }
        })?;
        if repeated && !before.is_empty() && !self.output.quiet && !progress::interrupted() {
            console::status("The numbers are the same as in the saved study.");
        }
        Ok(())
    }
}
