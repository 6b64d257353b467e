//! What every study goes through: check the folder, fight, print, save.

use std::num::NonZeroUsize;

use super::args::{OutputArgs, StudyArgs};
use super::{console, progress};
use crate::error::{Error, Result};
use crate::report::folder::Folder;
use crate::report::{Findings, Record, Report, json, terminal};
use crate::study::sampling::Effort;
use crate::study::{Input, Job, Journal, Study};

const PARTIAL: &str = "interrupted: these figures are partial, and cover only the battles that were finished, \
     which may leave out some layouts";

/// Takes a study from its input to its report folder.
pub struct Conductor<'a> {
    pub seed: u64,
    pub effort: Option<Effort>,
    pub threads: Option<NonZeroUsize>,
    pub output: &'a OutputArgs,
}

/// Runs a study, prints its answer and writes its report folder.
pub fn conduct<S: Study>(study: &S, input: &S::Input, args: &StudyArgs) -> Result<Report> {
    let conductor = Conductor {
        seed: args.seed,
        effort: args.effort.get(),
        threads: args.threads.get(),
        output: &args.output,
    };
    conductor.conduct(study, input, |_| {})
}

impl Conductor<'_> {
    /// As [`conduct`]. `amend` may add to the report before anyone sees it.
    pub fn conduct<S: Study>(
        &self,
        study: &S,
        input: &S::Input,
        amend: impl FnOnce(&mut Report),
    ) -> Result<Report> {
        input.notes().iter().for_each(|note| console::note(note));
        let mut record = self.record(study)?;
        let folder = self.folder(input, &record)?;

        let journal = Journal::showing(console::warn);
        let (mut report, partial) =
            progress::with_runner(self.threads, self.output.quiet, |runner| {
                let job = Job {
                    seed: self.seed,
                    effort: self.effort,
                    runner,
                    writes_pages: folder.is_some(),
                    journal: &journal,
                };
                Ok((study.answer(input, &job)?, runner.interrupted()))
            })?;
        amend(&mut report);
        if partial {
            report.warnings.insert(0, PARTIAL.to_owned());
        }
        record.result = Some(Findings {
            battles_fought: report.battles,
            partial,
            headlines: report.headlines.clone(),
            ..Findings::default()
        });

        // The folder is written even if the answer cannot be printed.
        let printed = self.print(&report, &record);
        // This shows only those that were not given before the work.
        journal.warn(report.warnings.clone());
        if let Some((folder, input)) = folder {
            let page = folder.save(&report, &record, &input)?;
            if !self.output.quiet {
                console::status(&format!("\nReport: {}", page.display()));
            }
        }
        printed.map(|()| report)
    }

    fn record<S: Study>(&self, study: &S) -> Result<Record> {
        let mut record = Record::new(S::COMMAND, self.seed);
        match self.effort {
            Some(Effort::Battles(battles)) => record.battles = Some(battles),
            Some(Effort::Precision(margin)) => record.precision = Some(margin),
            None => {}
        }
        record.options = toml::Table::try_from(study)
            .map_err(|error| Error::fault(format!("cannot record the options: {error}")))?;
        Ok(record)
    }

    /// The folder to write, if one is wanted, and the input as it will be saved there.
    fn folder(&self, input: &impl Input, record: &Record) -> Result<Option<(Folder, String)>> {
        if self.output.no_report {
            return Ok(None);
        }
        let text = input.to_toml()?;
        let folder = match &self.output.out {
            Some(path) => Folder::at(path)?,
            None => Folder::default_for(&input.name(), record, &text)?,
        };
        Ok(Some((folder, text)))
    }

    fn print(&self, report: &Report, record: &Record) -> Result<()> {
        if self.output.json {
            console::print_json(&json::object(report, record))
        } else {
            console::write(&terminal::text(report, record, console::stdout_style()))
        }
    }
}
