//! What a study has to say before it has an answer: warnings, and the battles fought so far.

use std::cell::RefCell;
use std::collections::HashMap;

use serde::Serialize;

use super::estimates::win_rate;
use crate::report::{Column, Report, Table, Unit, table_of};
use crate::runner::Score;
use crate::side::Side;
use crate::text::say;

#[derive(Default)]
pub struct Journal<'a> {
    /// Shows a warning to the user at once.
    show: Option<&'a dyn Fn(&str)>,
    warnings: RefCell<Vec<String>>,
    fought: RefCell<Fought>,
}

#[derive(Default)]
struct Fought {
    context: String,
    /// By name: its place in the order of play, and its score.
    matches: HashMap<String, (usize, Score)>,
}

#[derive(Serialize)]
struct Unfinished<'a> {
    battles: u64,
    fought: &'a Table,
}

impl<'a> Journal<'a> {
    pub fn showing(show: &'a dyn Fn(&str)) -> Self {
        Self {
            show: Some(show),
            ..Self::default()
        }
    }

    /// Gives each warning once. Call it before the work that the warnings could save.
    pub fn warn(&self, warnings: impl IntoIterator<Item = String>) {
        let mut given = self.warnings.borrow_mut();
        for warning in warnings {
            if !given.contains(&warning) {
                self.show.inspect(|show| show(&warning));
                given.push(warning);
            }
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        self.warnings.borrow().clone()
    }

    /// Keeps scores in case the study is interrupted. Two scores of one match may come from the
    /// same dice and cannot be added, so the one with more battles is kept.
    pub fn keep(&self, context: &str, scores: impl IntoIterator<Item = (String, Score)>) {
        let fought = &mut *self.fought.borrow_mut();
        context.clone_into(&mut fought.context);
        for (name, score) in scores.into_iter().filter(|(_, score)| score.battles() > 0) {
            let place = fought.matches.len();
            let (_, kept) = fought.matches.entry(name).or_insert((place, score));
            if score.battles() > kept.battles() {
                *kept = score;
            }
        }
    }

    /// The report of a study that was stopped short of an answer. `None` if it had fought nothing.
    pub(super) fn unfinished(&self, name: &str) -> Option<Report> {
        let Fought { context, matches } = self.fought.take();
        let mut matches = Vec::from_iter(matches);
        matches.sort_by_key(|&(_, (place, _))| place);
        let table = table_of! {
            "fought", say!("stopped-fought"), for (name, (_, score)) in &matches;
            Column::text("name", say!("stopped-match")) => name,
            Column::count("battles", say!("heading-battles")) => score.battles(),
            Column::estimate("win_rate", say!("stopped-wins", side = 1), Unit::Percent)
                => win_rate(score, Side::First),
            Column::number("loss_rate", say!("stopped-wins", side = 2), Unit::Percent)
                => win_rate(score, Side::Second).value,
            Column::number("draw_rate", say!("heading-draws"), Unit::Percent) => score.draw_rate(),
        };
        let mut report = Report::new(say!("stopped-title", name), context);
        report.battles = matches.iter().map(|(_, (_, score))| score.battles()).sum();
        report.verdict = say!("stopped-verdict");
        report.add_json(Unfinished {
            battles: report.battles,
            fought: &table,
        });
        report.tables.push(table);
        (report.battles > 0).then_some(report)
    }
}
