//! `balazos run`.

use std::ops::RangeInclusive;

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::command::parse;
use crate::error::{Error, Result};
use crate::report::Unit;
use crate::study::run::Run;

const EXAMPLES: &str = "\
Examples:
  balazos run
  balazos run \"4 marines + marine-heavy with flamer\" \"20 cultists\" --battles 100k
  balazos run marines-vs-cultists --player 1 --set table.terrain=dense
  balazos run --estimate adjusted --precision 0.1%
  balazos run \"5 marine\" \"5 marine\" --precision 0.5% --expect 45%..55%";

/// Who wins, how often, how fast and at what cost?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Exit with status 1 unless the first side's win rate is in this range, such as 45%..55%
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
                Err(Error::fault(format!(
                    "the first side won {rate} of battles, outside the expected {low} to {high}"
                )))
            }
            _ => Ok(()),
        }
    }
}
