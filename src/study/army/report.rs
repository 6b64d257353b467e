//! The tables, chart and JSON of `army`.

use serde::Serialize;
use serde_json::Value;

use super::{Enemy, Findings, wording};
use crate::input::tidy_sum;
use crate::report::chart::{Axis, Bar, Bars, Plot, Reference};
use crate::report::{Brief, Cell, Chart, Column, Report, Shown, Table, Unit, table_of};
use crate::stats::Estimate;
use crate::stats::balance::Army;
use crate::study::field::armies::{describe, force_cell, in_words};
use crate::study::lists::Found;
use crate::text::say;

/// The findings as JSON has them.
#[derive(Serialize)]
struct Summary {
    battles: u64,
    draws: u64,
    points: f64,
    confirmed: bool,
    /// The rows of the table of that name.
    lists: Value,
    /// Random armies are too many to name.
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<Vec<String>>,
}

impl Findings {
    pub(super) fn in_words(&self, army: &Army) -> String {
        in_words(army, &self.market.field.troops)
    }

    fn cell(&self, army: &Army) -> Cell {
        force_cell(army, &self.market.field.troops)
    }

    fn force(&self, army: &Army) -> String {
        describe(army, &self.market.field.troops)
    }

    fn points(&self, army: &Army) -> f64 {
        tidy_sum(army.points(&self.market.costs))
    }

    pub(super) fn win_rate(&self, list: &Found) -> Estimate {
        match self.enemy {
            Enemy::Random => list.against_any(Found::win_rate),
            _ => list.win_rate(),
        }
    }

    /// Its wins and half its draws against random armies, if it met any.
    pub(super) fn against_random(&self, list: &Found) -> Option<Estimate> {
        let met = match self.enemy {
            Enemy::Random if self.is_confirmed => Some(list),
            _ => self
                .against_random
                .iter()
                .find(|same| same.army == list.army),
        };
        met.map(|list| list.against_any(Found::share))
    }

    fn faction(&self, list: &Found) -> Option<&String> {
        self.market.limits.factions[list.faction].name.as_ref()
    }
}

pub fn write(found: &Findings) -> Report {
    let mut report = Report::new(wording::title(found), found.market.field.context());
    report.battles = found.total.battles();
    report.verdict = wording::verdict(found);
    report.notes = wording::notes(found);
    report.method = wording::method(found);
    let lists = lists(found);
    let forces = found.enemies.iter().map(|army| found.force(army));
    let is_named = !matches!(found.enemy, Enemy::Random);
    report.add_json(Summary {
        battles: report.battles,
        draws: found.total.draws,
        points: found.market.points,
        confirmed: found.is_confirmed,
        lists: lists.to_json(),
        against: is_named.then(|| forces.collect()),
    });
    report.tables.push(lists);
    if matches!(found.enemy, Enemy::Strongest) {
        let table = table_of! {
            "enemies", say!("army-enemies-title"), for army in &found.enemies;
            Column::text("force", say!("field-force")) => found.cell(army),
            Column::number("points", say!("heading-points"), unit(found, &found.enemies)) => found.points(army),
        };
        report.tables.push(table.shown(Shown::Details));
    }
    if let Some(best) = found.lists.first() {
        report.add_headline(
            "best_list",
            say!("army-headline"),
            Unit::Percent,
            found.win_rate(best),
        );
    }
    report.charts.push(chart(found));
    report
}

fn unit<'a>(found: &Findings, armies: impl IntoIterator<Item = &'a Army>) -> Unit {
    Unit::exact(armies.into_iter().map(|army| found.points(army)))
}

fn lists(found: &Findings) -> Table {
    let any_faction = found.lists.iter().any(|list| found.faction(list).is_some());
    let any_draws = found
        .lists
        .iter()
        .any(|list| list.score().draw_rate() > 0.005);
    let points = unit(found, found.lists.iter().map(|list| &list.army));
    table_of! {
        "lists", "", for list in &found.lists;
        Column::text("faction", say!("field-faction")).shown(Shown::Terminal.only_if(any_faction)) => found.faction(list),
        Column::number("points", say!("heading-points"), points) => found.points(&list.army),
        Column::count("figures", say!("heading-figures")).shown(Shown::Page) => list.army.figures(),
        Column::estimate("win_rate", say!("heading-wins"), Unit::Percent).brief(Brief::Value) => found.win_rate(list),
        Column::number("draw_rate", say!("heading-draws"), Unit::Percent).shown(Shown::Terminal.only_if(any_draws)) => list.score().draw_rate(),
        Column::estimate("against_random", say!("army-random-column"), Unit::Percent)
            .brief(Brief::Value)
            .shown(Shown::Terminal.only_if(!found.against_random.is_empty()))
            => found.against_random(list),
        Column::text("force", say!("field-force")) => found.cell(&list.army),
    }
}

fn chart(found: &Findings) -> Chart {
    // Lists can differ only in their last words, so no part of one would name it.
    let bar = |(list, rank): (&Found, usize)| {
        let label = match found.faction(list) {
            Some(faction) => say!("army-bar-of-faction", rank, faction),
            None => say!("army-bar", rank),
        };
        Bar::new(label, found.win_rate(list))
    };
    let bars = Bars {
        axis: Axis::new(say!("heading-wins"), Unit::Percent),
        bars: found.lists.iter().zip(1..).map(bar).collect(),
        references: vec![Reference::new(0.5, say!("army-even"))],
        ..Bars::default()
    };
    Chart::new(
        "lists",
        say!("army-chart-title"),
        wording::caption(found),
        Plot::Bars(bars),
    )
}
