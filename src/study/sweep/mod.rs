//! `sweep`: how do the odds move with one or two settings?

mod charts;
mod findings;
mod report;
mod setting;
mod wording;

use serde::{Deserialize, Serialize};

use super::setting_words::SettingWords;
use super::variants::{Goal, Stages, Variants};
use super::{Draft, Job, Study};
use crate::error::{Error, Result};
use crate::input::Override;
use crate::report::Report;
use crate::scenario::Scenario;
use crate::side::Side;
use crate::text::say;
use findings::{Row, SweptOdds};
use setting::Setting;

/// The side whose odds are followed.
const SIDE: Side = Side::First;
/// The most points in one sweep.
const MOST_POINTS: usize = 2500;
/// The default counted battles of a whole sweep, shared among its points within the two bounds below.
const USUAL_TOTAL: u64 = 1_000_000;
const FEWEST_EACH: u64 = 4_000;
const MOST_EACH: u64 = 100_000;
/// Setting up this many layouts takes minutes, however few battles are fought on them.
const MANY_LAYOUTS: usize = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    /// One or two of `PATH=VALUES`.
    pub vary: Vec<String>,
}

impl Study for Sweep {
    const COMMAND: &'static str = "sweep";
    type Input = Draft;
    type Findings = SweptOdds;

    fn check(&self) -> Result<()> {
        self.settings(&SettingWords::default()).map(drop)
    }

    fn find(&self, draft: &Draft, job: &Job) -> Result<SweptOdds> {
        let words = SettingWords::of(draft);
        let settings = self.settings(&words)?;
        let combinations = combinations(&settings);
        let request = |values: &Vec<String>| {
            let pairs = settings.iter().zip(values);
            let texts = Vec::from_iter(pairs.map(|(each, value)| format!("{}={value}", each.path)));
            (
                texts.join(", "),
                words.settings(&texts),
                Override::parse_each(&texts),
            )
        };
        let (.., first) = request(&combinations[0]);
        if let Ok(first) = first.and_then(|overrides| draft.with(&overrides)?.resolve()) {
            job.journal.warn(many_layouts(&settings, &first));
        }
        let mut variants = Variants::default();
        let points = variants.add_requested(draft, job, combinations.iter().map(request))?;
        for point in &points {
            point.scenario.setup.refuse_expert()?;
        }
        for [a, b] in points.array_windows() {
            variants.link(&[a.variant, b.variant]);
        }

        let mut stages = Stages::new(job);
        let usual = (USUAL_TOTAL / variants.count()).clamp(FEWEST_EACH, MOST_EACH);
        let first = &points[0].scenario;
        let most = first.battles.saturating_mul(first.setup.pace().slowdown());
        let results = stages.measure_wins(&variants, usual.min(most), SIDE)?;
        let mut rows: Vec<Row> = Vec::new();
        for (point, values) in points.into_iter().zip(combinations) {
            let starts_line = rows.len().is_multiple_of(settings[0].values.len());
            let before = rows.last().filter(|_| !starts_line);
            rows.push(Row {
                step: before.map(|row| results.difference(row.point.variant, point.variant, SIDE)),
                measured: results.measured(point.variant, Goal::fair(SIDE)),
                point,
                values,
            });
        }
        let first = results.tally(0).counted();
        let is_flat =
            rows.len() > 1 && results.tallies().iter().all(|each| each.counted() == first);
        Ok(SweptOdds {
            settings,
            rows,
            is_flat,
            spent: stages.spent(),
        })
    }

    fn report(&self, _: &Draft, findings: Self::Findings) -> Report {
        report::write(&findings)
    }
}

impl Sweep {
    fn settings(&self, words: &SettingWords) -> Result<Vec<Setting>> {
        let settings = self
            .vary
            .iter()
            .map(|text| Setting::parse(text, MOST_POINTS, words));
        let settings = settings.collect::<Result<Vec<_>>>()?;
        match &settings[..] {
            [a, b] if a.path == b.path => {
                Err(Error::input(say!("sweep-twice", path = a.path)).help(say!("sweep-twice-help")))
            }
            [a, b] if a.values.len() * b.values.len() > MOST_POINTS => {
                let count = a.values.len() * b.values.len();
                Err(
                    Error::input(say!("sweep-too-large", count, limit = MOST_POINTS))
                        .help(say!("sweep-too-large-help")),
                )
            }
            [_] | [_, _] => Ok(settings),
            _ => Err(Error::input(say!("sweep-bad-count")).help(say!("sweep-bad-count-help"))),
        }
    }
}

/// Every combination of values, with the first setting changing fastest.
fn combinations(settings: &[Setting]) -> Vec<Vec<String>> {
    settings.iter().fold(vec![Vec::new()], |starts, setting| {
        let extend = |value| {
            starts
                .iter()
                .map(move |start| [start, std::slice::from_ref(value)].concat())
        };
        setting.values.iter().flat_map(extend).collect()
    })
}

/// Each value of a table's key makes a new table, with as many layouts as the `first` has.
fn many_layouts(settings: &[Setting], first: &Scenario) -> Option<String> {
    let of_table = settings
        .iter()
        .filter(|each| each.path.starts_with("table"));
    let tables: usize = of_table.map(|each| each.values.len()).product();
    let layouts = tables * first.layouts();
    (layouts >= MANY_LAYOUTS).then(|| say!("sweep-many-layouts", layouts))
}
