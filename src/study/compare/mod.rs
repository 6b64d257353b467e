//! `compare`: what does each of these changes do?

mod charts;
mod findings;
mod report;
mod wording;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::sampling::{Effort, PAIRED_GAIN};
use super::setting_words::SettingWords;
use super::variants::{Goal, Results, Stages, Variants};
use super::{Draft, Job, Study};
use crate::error::{Error, Result};
use crate::input::Override;
use crate::report::Report;
use crate::side::Side;
use crate::stats::Checkpoints;
use crate::text::say;
use findings::{Comparison, Row};

/// What CSV and JSON call the unchanged match.
const BASELINE: &str = "baseline";
/// The side whose odds are compared.
const SIDE: Side = Side::First;
const MOST_VARIANTS: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Compare {
    /// Each is `NAME: PATH=VALUE; ...`.
    pub variants: Vec<String>,
}

impl Study for Compare {
    const COMMAND: &'static str = "compare";
    type Input = Draft;
    type Findings = Comparison;

    fn check(&self) -> Result<()> {
        if !(1..=MOST_VARIANTS).contains(&self.variants.len()) {
            let given = self.variants.len();
            return Err(Error::input(say!("compare-bad-count", given))
                .help(say!("compare-bad-count-help", most = MOST_VARIANTS)));
        }
        let named = self.named();
        let mut taken = HashSet::from([""]);
        match named.iter().find(|(name, _)| !taken.insert(name)) {
            None => Ok(()),
            Some((name, _)) => Err(Error::input(say!("compare-bad-name", name))
                .help(say!("compare-bad-name-help", baseline = BASELINE))),
        }
    }

    fn find(&self, draft: &Draft, job: &Job) -> Result<Comparison> {
        let words = SettingWords::of(draft);
        let requests = self.named().into_iter().map(|(name, settings)| {
            let overrides = if settings.is_empty() {
                Ok(Vec::new())
            } else {
                Override::parse_list(settings)
            };
            (
                name.to_owned(),
                wording::called(name, settings, &words),
                overrides,
            )
        });
        let mut variants = Variants::default();
        let contenders = variants.add_requested(draft, job, requests)?;
        let all: Vec<_> = contenders.iter().map(|each| each.variant).collect();
        variants.link(&all);

        let mut stages = Stages::new(job);
        let baseline = &contenders[0].scenario;
        let rounds = Checkpoints::new(baseline.layouts());
        let usual = rounds.whole_rounds(job.battles_worth(baseline.battles, PAIRED_GAIN));
        let mut usual = usual.min(baseline.battles);
        let pace = variants.pace();
        if pace.has_expert {
            usual = pace.battles(baseline.battles);
        } else if pace.slowdown() > baseline.setup.pace().slowdown() {
            let by_the_procedure = usual.saturating_mul(baseline.setup.pace().slowdown());
            usual = usual.min(variants.usual_battles(by_the_procedure));
        }
        let effort = job.effort.unwrap_or(Effort::Battles(usual));
        let widest = |results: &Results| {
            let differences = all.iter().map(|&to| results.difference(all[0], to, SIDE));
            differences
                .map(|change| change.margin())
                .fold(0.0, f64::max)
        };
        let results = stages.measure(&variants, effort, widest)?;
        let mut pairs = Vec::new();
        for from in 1..all.len() {
            let pair = |to: usize| (from, to, results.compared(all[from], all[to], SIDE));
            pairs.extend((from + 1..all.len()).map(pair));
        }
        let mut rows = Vec::new();
        for (contender, (_, settings)) in contenders.into_iter().zip(self.named()) {
            rows.push(Row {
                measured: results.measured(contender.variant, Goal::fair(SIDE)),
                change: (rows.first()).map(|_| results.compared(all[0], contender.variant, SIDE)),
                settings: settings.to_owned(),
                contender,
            });
        }
        Ok(Comparison {
            rows,
            pairs,
            spent: stages.spent(),
        })
    }

    fn report(&self, _: &Draft, findings: Self::Findings) -> Report {
        report::write(&findings)
    }
}

impl Compare {
    /// The name and settings of the baseline, and then of each variant.
    fn named(&self) -> Vec<(&str, &str)> {
        let variants = self.variants.iter().map(|text| split_name(text));
        [(BASELINE, "")].into_iter().chain(variants).collect()
    }
}

/// A variant's name and settings. One with no name is called by its settings.
fn split_name(text: &str) -> (&str, &str) {
    // A name may hold `=` or `:` itself, so it ends at the colon that a PATH follows.
    let starts_settings = |rest: &str| {
        rest.split_once('=')
            .is_some_and(|(path, _)| !path.contains(':'))
    };
    let colons = || text.match_indices(':').map(|(at, _)| at);
    let before_any_value = |&at: &usize| !text[..at].contains('=');
    let end = colons()
        .find(|&at| starts_settings(&text[at + 1..]))
        .or_else(|| colons().find(before_any_value));
    match end {
        Some(at) => (text[..at].trim(), text[at + 1..].trim()),
        None => (text.trim(), text.trim()),
    }
}

#[cfg(test)]
mod tests {
    use super::split_name;

    #[test]
    fn a_name_ends_at_the_colon_before_the_settings() {
        for (text, name, settings) in [
            ("tough: a.b=4; c=5", "tough", "a.b=4; c=5"),
            ("a.b=4", "a.b=4", "a.b=4"),
            ("save=4: a.b=4", "save=4", "a.b=4"),
            ("2:1 odds: a.b=4", "2:1 odds", "a.b=4"),
            ("named: name=Act 1: ruins", "named", "name=Act 1: ruins"),
            ("same:", "same", ""),
        ] {
            assert_eq!(split_name(text), (name, settings));
        }
    }
}
