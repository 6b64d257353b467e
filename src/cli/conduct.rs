//! What every study goes through: check the folder, fight, print, save.

use super::args::{OutputArgs, StudyArgs};
use super::{console, progress};
use crate::error::Result;
use crate::report::{Record, Report, json, terminal};
use crate::study::{Input, Job, Study};

/// Runs a study, prints its answer and writes its report folder.
pub fn conduct<S: Study>(study: &S, input: &S::Input, args: &StudyArgs) -> Result<Report> {
    input.notes().iter().for_each(|note| console::note(note));
    let report = progress::with_runner(args.threads.get(), args.output.quiet, |runner| {
        let (seed, effort) = (args.seed, args.effort.get());
        study.run(
            input,
            &Job {
                seed,
                effort,
                runner,
            },
        )
    })?;
    present(&report, &Record::new(S::COMMAND, args.seed), &args.output)?;
    Ok(report)
}

fn present(report: &Report, record: &Record, output: &OutputArgs) -> Result<()> {
    let printed = if output.json {
        console::print_json(&json::object(report, record))
    } else {
        console::write(&terminal::text(report, record, console::stdout_style()))
    };
    report.warnings.iter().for_each(|text| console::warn(text));
    printed
}
