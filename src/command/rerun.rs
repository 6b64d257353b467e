//! `balazos rerun`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::command::args::{EffortArgs, OutputArgs, StudyArgs, ThreadArgs};
use crate::command::{Caller, Remark, parse};
use crate::engine::ENGINE_VERSION;
use crate::error::{Error, Result};
use crate::input::{File, Roster};
use crate::report::Record;
use crate::report::files::RECORD;
use crate::study::{
    Input, Study, army, campaign, compare, even, matrix, migration, odds, price, print, replay,
    rerun, run, sweep, tactics, tune, value,
};
use crate::text::say;

/// No study's record comes near this size.
const MOST_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,

    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<String>,

    #[command(flatten)]
    effort: EffortArgs,

    #[arg(long, value_name = "N", help_heading = "battles")]
    seed: Option<u64>,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    output: OutputArgs,
}

/// A `study.toml`.
struct Saved {
    origin: String,
    folder: PathBuf,
    file: Arc<File>,
    record: Record,
}

impl Saved {
    fn read(caller: &dyn Caller, path: &Path) -> Result<Self> {
        let store = caller.store();
        let path = if store.is_file(path) {
            path.to_owned()
        } else {
            caller.recover(path);
            path.join(RECORD)
        };
        let origin = path.display().to_string();
        let text = match store
            .is_file(&path)
            .then(|| store.read(&path, MOST_BYTES + 1))
        {
            None => Err(say!("saved-missing", file = origin)),
            Some(Err(error)) => Err(say!(
                "saved-unreadable",
                file = origin,
                cause = error.to_string()
            )),
            Some(Ok(bytes)) => (String::from_utf8(bytes).ok())
                .filter(|text| text.len() as u64 <= MOST_BYTES)
                .ok_or_else(|| say!("saved-not-a-record", file = origin)),
        };
        let text = text.map_err(|problem| Error::input(problem).help(say!("saved-give-folder")))?;
        let text = migration::up_to_date(&origin, text)?;
        let record = Record::from_toml(&origin, &text)?;
        Ok(Self {
            origin,
            folder: path.parent().map(Path::to_owned).unwrap_or_default(),
            file: File::new(&store, &path, text.into()),
            record,
        })
    }

    /// Its options, and its input after each `--set`.
    fn study<S: Study>(&self, settings: &[String]) -> Result<(S, S::Input)> {
        let options = self.record.options.clone();
        let study: S = options.try_into().map_err(|error| self.damaged(error))?;
        study.check().map_err(|error| {
            Error::input(say!(
                "saved-bad-option",
                file = self.origin,
                cause = error.to_string()
            ))
        })?;
        Ok((study, S::Input::from_toml(&self.file)?.changed(settings)?))
    }

    fn damaged(&self, reason: impl std::fmt::Display) -> Error {
        Error::input(format!("{}: {reason}", self.origin)).help(say!("saved-damaged-help"))
    }

    /// Checked as the flags were, since the file may have been edited.
    fn effort(&self) -> Result<EffortArgs> {
        let battles = self.record.battles.map(|n| parse::battles(&n.to_string()));
        let precision = self.record.precision.map(parse::usable_precision);
        Ok(EffortArgs {
            battles: battles.transpose().map_err(|why| self.damaged(why))?,
            precision: precision.transpose().map_err(|why| self.damaged(why))?,
            estimate: self.record.estimate,
        })
    }
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let saved = Saved::read(caller, &self.folder)?;
        if saved.record.engine_version != ENGINE_VERSION {
            let warning = say!(
                "saved-other-engine",
                file = saved.origin,
                then = saved.record.engine_version.to_string(),
                version = saved.record.version,
                now = ENGINE_VERSION.to_string()
            );
            caller.tell(Remark::Warning, &warning);
        }
        match saved.record.command.as_str() {
            run::Run::COMMAND => self.repeat::<run::Run>(caller, &saved),
            replay::Replay::COMMAND => self.repeat::<replay::Replay>(caller, &saved),
            compare::Compare::COMMAND => self.repeat::<compare::Compare>(caller, &saved),
            sweep::Sweep::COMMAND => self.repeat::<sweep::Sweep>(caller, &saved),
            even::Even::COMMAND => self.repeat::<even::Even>(caller, &saved),
            value::Value::COMMAND => self.repeat::<value::Value>(caller, &saved),
            matrix::Matrix::COMMAND => self.repeat::<matrix::Matrix>(caller, &saved),
            price::Price::COMMAND => self.repeat_price(caller, &saved),
            army::BestLists::COMMAND => self.repeat::<army::BestLists>(caller, &saved),
            print::Print::COMMAND => self.repeat::<print::Print>(caller, &saved),
            tune::Tune::COMMAND => self.repeat::<tune::Tune>(caller, &saved),
            tactics::Tactics::COMMAND => self.repeat::<tactics::Tactics>(caller, &saved),
            campaign::Campaigns::COMMAND => self.repeat::<campaign::Campaigns>(caller, &saved),
            odds::Odds::COMMAND => self.repeat::<odds::Odds>(caller, &saved),
            command => {
                let problem = say!("saved-unknown-command", file = saved.origin, command);
                Err(Error::input(problem).help(say!("saved-unknown-command-help")))
            }
        }
    }

    fn repeat<S: Study>(&self, caller: &dyn Caller, saved: &Saved) -> Result<()> {
        let (study, input) = saved.study::<S>(&self.set)?;
        self.conduct(caller, saved, &study, &input)
    }

    /// The record has no roster, so the new costs go into the priced copy that is beside it, if any.
    fn repeat_price(&self, caller: &dyn Caller, saved: &Saved) -> Result<()> {
        let (mut study, draft) = saved.study::<price::Price>(&self.set)?;
        let store = caller.store();
        let mut names = store.names_in(&saved.folder);
        let written = saved.record.result.as_ref().map(|result| &result.files);
        names.retain(|name| Path::new(name).file_stem() == Some(price::PRICED.as_ref()));
        names.retain(|name| written.is_some_and(|files| files.contains_key(name)));
        if let Some(name) = names.first() {
            let file = File::open(&store, &saved.folder.join(name), &[])?;
            study.roster = Roster::read(&file, &draft.catalogue()?)?;
        }
        self.conduct(caller, saved, &study, &draft)
    }

    fn conduct<S: Study>(
        &self,
        caller: &dyn Caller,
        saved: &Saved,
        study: &S,
        input: &S::Input,
    ) -> Result<()> {
        let mut effort = saved.effort()?;
        effort.estimate = self.effort.estimate.or(effort.estimate);
        if self.effort.get().is_some() {
            (effort.battles, effort.precision) = (self.effort.battles, self.effort.precision);
        }
        let args = StudyArgs {
            seed: self.seed.unwrap_or(saved.record.seed),
            effort,
            threads: self.threads.clone(),
            output: self.output.clone(),
        };
        let before = saved
            .record
            .result
            .as_ref()
            .map_or(&[][..], |result| &result.headlines);
        let mut repeated = false;
        // A plain repeat adds nothing, so that its output and folder are the same to the byte.
        let whole = args.conduct_and_amend(caller, study, input, |report| {
            repeated = self.set.is_empty() && rerun::is_same(before, &report.headlines);
            if !repeated && !before.is_empty() {
                rerun::add_changes(report, before, &self.set);
            }
        })?;
        if repeated && !before.is_empty() && !self.output.quiet && whole.is_some() {
            caller.tell(Remark::Status, &say!("saved-same"));
        }
        Ok(())
    }
}
