//! `balazos run`.

use std::ops::RangeInclusive;

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::command::parse;
use crate::error::{Error, Result};
use crate::report::Unit;
use crate::study::run::Run;
use crate::text::say;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "LOW..HIGH", value_parser = parse::rate_range)]
    expect: Option<RangeInclusive<f64>>,

    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let (draft, study) = (self.matchup.draft(caller)?, &self.matchup.study);
        let report = study.conduct_and_amend(caller, &Run {}, &draft, |_| {})?;
        // A run's first headline is the first side's win rate.
        match (
            self.expect,
            report.as_ref().and_then(|report| report.headlines.first()),
        ) {
            (Some(range), Some(rate)) if !range.contains(&rate.value) => {
                let shown = |decimals| {
                    [rate.value, *range.start(), *range.end()]
                        .map(|rate| Unit::Percent.show_to(rate, decimals))
                };
                let apart = (2..9)
                    .map(shown)
                    .find(|[rate, low, high]| rate != low && rate != high);
                let [rate, low, high] = apart.unwrap_or_else(|| shown(9));
                Err(Error::fault(say!("cli-unexpected-rate", rate, low, high)))
            }
            _ => Ok(()),
        }
    }
}
