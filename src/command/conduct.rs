//! What every study goes through: find its report a place, fight, print, save.

use super::args::StudyArgs;
use super::{Caller, Output, Remark};
use crate::error::{Error, Result};
use crate::report::{Record, Report, SavedResult, files, json, terminal};
use crate::stats::Estimator;
use crate::study::sampling::Effort;
use crate::study::{Input, Job, Journal, Study};
use crate::text::say;

impl StudyArgs {
    /// Runs a study, and hands its answer and report to the caller.
    pub fn conduct<S: Study>(
        &self,
        caller: &dyn Caller,
        study: &S,
        input: &S::Input,
    ) -> Result<()> {
        self.conduct_and_amend(caller, study, input, |_| {})
            .map(drop)
    }

    /// As [`Self::conduct`]. `amend` may add to the report before anyone sees it. The report is
    /// given back unless it is partial.
    pub fn conduct_and_amend<S: Study>(
        &self,
        caller: &dyn Caller,
        study: &S,
        input: &S::Input,
        amend: impl FnOnce(&mut Report),
    ) -> Result<Option<Report>> {
        let output = &self.output;
        for note in input.notes() {
            caller.tell(Remark::Note, &note);
        }
        let mut record = self.record(study)?;
        let reserve = || -> Result<_> {
            let text = input.to_toml(&mut record)?;
            let save = caller.reserve(output.out.as_deref(), &input.name(), &record, &text)?;
            Ok((save, text))
        };
        let reserved = (!output.no_report).then(reserve).transpose()?;

        let warn = |warning: &str| caller.tell(Remark::Warning, warning);
        let journal = Journal::showing(&warn);
        let runner = caller.runner(self.threads.get(), output.quiet);
        let job = Job {
            seed: self.seed,
            effort: self.effort.get(),
            estimator: record.estimate.unwrap_or(Estimator::Counted),
            runner: &runner,
            writes_pages: reserved.is_some(),
            journal: &journal,
        };
        let mut report = study.answer(input, &job)?;
        let partial = runner.interrupted();
        // The progress display ends with its runner.
        drop(runner);
        amend(&mut report);
        if partial {
            report.warnings.insert(0, say!("stopped-partial"));
        }
        record.result = Some(SavedResult {
            battles_fought: report.battles,
            partial,
            headlines: report.headlines.clone(),
            ..SavedResult::default()
        });

        // The report is saved even if the answer cannot be printed.
        let printed = caller.print(Output {
            text: &|style| terminal::text(&report, &record, style, output.details),
            json: &|| json::object(&report, &record),
            as_json: output.json,
        });
        // This shows only those that were not given before the work.
        journal.warn(report.warnings.clone());
        if let Some((save, input)) = reserved
            && let Some(page) = save(files::render(&report, &record, &input)?, &record)?
            && !output.quiet
        {
            caller.tell(
                Remark::Status,
                &format!("\n{}", say!("cli-report-at", page)),
            );
        }
        printed.map(|()| (!partial).then_some(report))
    }

    fn record<S: Study>(&self, study: &S) -> Result<Record> {
        let mut record = Record::new(S::COMMAND, self.seed);
        match self.effort.get() {
            Some(Effort::Battles(battles)) => record.battles = Some(battles),
            Some(Effort::Precision(margin)) => record.precision = Some(margin),
            None => {}
        }
        if S::ESTIMATOR.is_none() && self.effort.estimate == Some(Estimator::Adjusted) {
            let message = say!("usage-no-adjusted", command = S::COMMAND);
            return Err(Error::input(message).help(say!("usage-no-adjusted-help")));
        }
        record.estimate = S::ESTIMATOR.map(|usual| self.effort.estimate.unwrap_or(usual));
        record.options = toml::Table::try_from(study).map_err(|error| {
            Error::fault(say!("saved-cannot-record", cause = error.to_string()))
        })?;
        Ok(record)
    }
}
