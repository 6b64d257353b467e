//! The order in which people are shown a report, wherever they read it: the answer comes first.

use super::{Chart, Lead, Record, Report, Shown, Table};
use crate::stats::Estimator;
use crate::text::say;

const MOST_REMARKS: usize = 5;

#[derive(Clone, Copy)]
pub enum Exhibit<'a> {
    Table(&'a Table),
    Chart(&'a Chart),
}

pub struct Outline<'a> {
    /// Says that the study was interrupted. It is never folded away.
    pub partial: Option<String>,
    pub main: Vec<Exhibit<'a>>,
    pub remarks: &'a [String],
    pub others: Vec<Exhibit<'a>>,
    pub details: Details<'a>,
}

/// "How this was measured".
pub struct Details<'a> {
    pub remarks: Vec<String>,
    pub tables: Vec<Table>,
    pub charts: Vec<&'a Chart>,
}

impl Details<'_> {
    pub fn is_empty(&self) -> bool {
        self.remarks.is_empty() && self.tables.is_empty() && self.charts.is_empty()
    }
}

impl Report {
    /// `place` is the terminal, which has no charts, or the page.
    pub(super) fn outline(&self, record: &Record, place: Shown) -> Outline<'_> {
        let tables = |shown| {
            let filled = self.tables.iter().filter(|table| !table.rows.is_empty());
            filled.filter(move |table| table.shown == shown)
        };
        let charts = |shown| {
            let charts = self.charts.iter();
            charts.filter(move |chart| place == Shown::Page && chart.shown == shown)
        };

        let mut others = Vec::from_iter(tables(Shown::Terminal).map(Exhibit::Table));
        let first_chart = others.len();
        others.extend(charts(Shown::Page).map(Exhibit::Chart));
        let leads_with_chart = self.lead == Lead::Chart && first_chart < others.len();
        if place == Shown::Page {
            others.extend(tables(Shown::Page).map(Exhibit::Table));
        }
        let main = match self.lead {
            Lead::AllTables => 0..first_chart,
            _ if leads_with_chart => first_chart..first_chart + 1,
            _ => 0..others.len().min(1),
        };
        let main = others.drain(main).collect();

        let (remarks, further) = self.notes.split_at(self.notes.len().min(MOST_REMARKS));
        let detailed = [Shown::Terminal, Shown::Page, Shown::Details]
            .into_iter()
            .flat_map(tables);
        let method = self.method.iter().chain(further).cloned();
        Outline {
            partial: record.is_partial().then(|| self.partial()),
            main,
            remarks,
            others,
            details: Details {
                remarks: self.effort(record).into_iter().chain(method).collect(),
                tables: detailed.filter_map(Table::in_detail).collect(),
                charts: charts(Shown::Details).collect(),
            },
        }
    }

    fn partial(&self) -> String {
        say!("report-partial", count = self.battles)
    }

    /// How many battles were fought, and on which dice.
    fn effort(&self, record: &Record) -> Option<String> {
        (self.battles > 0).then(|| {
            say!(
                "report-effort",
                count = self.battles,
                seed = record.seed.to_string(),
                adjusted = record.estimate == Some(Estimator::Adjusted),
            )
        })
    }

    /// What was played, how often and on which dice, for a chart that travels alone.
    pub(super) fn provenance(&self, record: &Record) -> String {
        let mut sentences = vec![format!("{}. {}.", self.title, self.context)];
        sentences.extend(self.effort(record));
        sentences.extend(record.is_partial().then(|| self.partial()));
        sentences.join(" ")
    }
}
