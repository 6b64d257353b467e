//! The report of `compare`.

use std::cmp::Ordering;

use serde_json::json;

use super::Contender;
use crate::report::chart::{Axis, Bar, Bars, Plot, Shares, Tone};
use crate::report::format::{list, percent};
use crate::report::{Chart, Column, Report, Shown, Table, Unit};
use crate::side::Side;
use crate::stats::Estimate;
use crate::study::sampling::Effort;
use crate::study::variants::wording::{
    PAIRED_METHOD, baseline_and_rest, common_name, outcome_cells, outcome_columns,
};
use crate::study::variants::{Goal, Results, draw_warning, is_lopsided, layout_warning};

const SIDE: Side = Side::First;
/// A page lists every two of up to ten variants.
const PAGE_PAIRS: usize = 45;
/// A caption spells out the variants' settings if they fit in this many bytes.
const LONGEST_KEY: usize = 400;

/// One contender set against another.
struct Change<'a> {
    from: &'a Contender,
    to: &'a Contender,
    difference: Estimate,
    across_layouts: Option<Estimate>,
    variance_saved: Option<f64>,
    /// The two fought every battle alike.
    no_effect: bool,
}

impl<'a> Change<'a> {
    fn new(from: &'a Contender, to: &'a Contender, results: &Results) -> Self {
        Self {
            from,
            to,
            difference: results.difference(from.variant, to.variant, SIDE),
            across_layouts: results.difference_across_layouts(from.variant, to.variant, SIDE),
            variance_saved: results.variance_saved(from.variant, to.variant, SIDE),
            no_effect: results.tally(from.variant) == results.tally(to.variant),
        }
    }

    fn is_clear(&self) -> bool {
        !self.difference.contains(0.0)
    }

    fn holds_anywhere(&self) -> bool {
        self.across_layouts
            .is_none_or(|spread| !spread.contains(0.0))
    }

    fn call(&self) -> &'static str {
        match (self.difference.value > 0.0, self.holds_anywhere()) {
            _ if self.no_effect => "no effect",
            _ if !self.is_clear() => "too close to call",
            (true, true) => "better",
            (false, true) => "worse",
            (true, false) => "better on these layouts",
            (false, false) => "worse on these layouts",
        }
    }
}

/// `contenders` starts with the baseline.
pub fn write(contenders: &[Contender], results: &Results, effort: Effort) -> Report {
    let (baseline, variants) = (&contenders[0], &contenders[1..]);
    let side = common_name(SIDE, contenders.iter().map(|each| &each.scenario));
    let changes: Vec<_> = variants
        .iter()
        .map(|to| Change::new(baseline, to, results))
        .collect();
    let mut pairs = Vec::new();
    for (place, from) in variants.iter().enumerate() {
        pairs.extend(
            variants[place + 1..]
                .iter()
                .map(|to| Change::new(from, to, results)),
        );
    }

    let title = format!("{}: what each change does", baseline.scenario.name);
    let mut report = Report::new(title, baseline.scenario.context());
    report.verdict = verdict(&changes, &side, results);
    report.notes = notes(&changes, &pairs, results);
    report.warnings = warnings(contenders, &changes, results, effort);
    report.method.push(PAIRED_METHOD.to_owned());
    report.method.push(
        "Changes are in percentage points of the first side's win rate. Each interval stands \
         alone: of twenty changes that do nothing, about one will seem to do something."
            .to_owned(),
    );
    let (table, pair_table) = (table(&changes, &side, results), pair_table(&pairs));
    let (first, rest) = baseline_and_rest(&table);
    report.add_json(json!({ "baseline": first, "variants": rest, "pairs": pair_table.to_json() }));
    report.tables = vec![table, pair_table];
    report.tables.retain(|table| !table.rows.is_empty());
    report.charts = vec![bars(&changes, &side), shares(contenders, results)];
    report.add_headline(
        &baseline.name,
        Unit::Percent,
        results.win_rate(baseline.variant, SIDE),
    );
    for change in &changes {
        report.add_headline(&change.to.name, Unit::Points, change.difference);
    }
    report
}

fn verdict(changes: &[Change], side: &str, results: &Results) -> String {
    let rate = |of: &Contender| percent(results.win_rate(of.variant, SIDE).value);
    let mut clear: Vec<_> = changes.iter().filter(|change| change.is_clear()).collect();
    clear.sort_by(|a, b| b.difference.value.total_cmp(&a.difference.value));
    let best = clear.first().filter(|change| change.difference.value > 0.0);
    let worst = clear.last().filter(|change| change.difference.value < 0.0);
    let told = |change: &Change, verb: &str| {
        let size = change.difference.abs().map(|size| 100.0 * size);
        let place = if change.holds_anywhere() {
            ""
        } else {
            " on these layouts"
        };
        format!(
            "With {}, they {verb} to {}{place}, a change of {} percentage points.",
            change.to.words,
            rate(change.to),
            Unit::Decimal(1).show_estimate(size)
        )
    };
    let moves = [
        best.map(|best| told(best, "rise")),
        worst.map(|worst| told(worst, "fall")),
    ];
    let finding = match moves {
        [None, None] if changes.iter().all(|change| change.no_effect) => {
            "No battle went differently.".to_owned()
        }
        [None, None] => "The difference is too close to call.".to_owned(),
        _ => Vec::from_iter(moves.into_iter().flatten()).join(" "),
    };
    format!(
        "The baseline gives {} wins for {side}. {finding}",
        rate(changes[0].from)
    )
}

fn notes(changes: &[Change], pairs: &[Change], results: &Results) -> Vec<String> {
    let names = |wanted: &dyn Fn(&Change) -> bool| {
        let changes = changes.iter().filter(|change| wanted(change));
        let names: Vec<_> = changes.map(|change| &change.to.words).collect();
        (!names.is_empty()).then(|| list(&names))
    };
    let favourite = |of: &Contender| match Goal::fair(SIDE).miss(results.score(of.variant)) {
        Some(lead) if !lead.contains(0.0) => lead.value.total_cmp(&0.0),
        _ => Ordering::Equal,
    };
    let mut notes = Vec::new();
    let before = favourite(changes[0].from);
    if before.is_ne() {
        if let Some(names) = names(&|change| favourite(change.to) == before.reverse()) {
            notes.push(format!(
                "The other side becomes the favourite with {names}."
            ));
        } else if changes.iter().all(|change| favourite(change.to) == before) {
            notes.push("The same side is the favourite in every variant.".to_owned());
        }
    }
    if let Some(names) = names(&|change| change.no_effect) {
        notes.push(format!(
            "No battle went differently with {names}. Check that the setting is new, and that it \
             applies to these forces."
        ));
    }
    let ties = pairs
        .iter()
        .filter(|pair| !pair.is_clear() && !pair.no_effect);
    let ties: Vec<_> = ties
        .map(|tie| format!("{} against {}", tie.to.words, tie.from.words))
        .collect();
    match ties.len() {
        0 => {}
        1..=3 => notes.push(format!("Too close to call: {}.", list(&ties))),
        many => notes.push(format!(
            "{many} pairs of variants are too close to call: see pairs.csv."
        )),
    }
    for Change { from, to, .. } in changes {
        if to.scenario.context() != from.scenario.context() {
            notes.push(format!(
                "With {}, the match is: {}.",
                to.words,
                to.scenario.context()
            ));
        }
        let own = to
            .scenario
            .notes
            .iter()
            .filter(|note| !from.scenario.notes.contains(note));
        notes.extend(own.map(|note| format!("With {}: {note}", to.words)));
    }
    notes
}

fn warnings(
    all: &[Contender],
    changes: &[Change],
    results: &Results,
    effort: Effort,
) -> Vec<String> {
    let lopsided = is_lopsided(results.score(all[0].variant)).then(|| {
        "the baseline is lopsided, and changes look small in a fight that is already decided. \
         Find fair numbers with \"balazos even\", and compare there."
            .to_owned()
    });
    let draws = draw_warning(results, all.iter().map(|each| (&each.words, each.variant)));
    let layouts = layout_warning(effort, changes.iter().map(|change| change.across_layouts));
    [lopsided, draws, layouts].into_iter().flatten().collect()
}

fn table(changes: &[Change], side: &str, results: &Results) -> Table {
    let columns = [
        Column::text("name", "Variant"),
        Column::text("settings", "Settings").shown(Shown::Page),
        Column::estimate("difference", "Change", Unit::Points),
        Column::estimate("across_layouts", "Across layouts", Unit::Points).shown(Shown::Page),
        Column::text("call", "Call"),
        Column::estimate("win_rate", "Wins", Unit::Percent),
        Column::number("variance_saved", "Saved by pairing", Unit::Percent).shown(Shown::Csv),
    ];
    let columns = columns.into_iter().chain(outcome_columns(Shown::Csv));
    let mut table = Table::new("variants", format!("The odds for {side}"), columns);
    let baseline = (changes[0].from, None);
    for (each, change) in [baseline]
        .into_iter()
        .chain(changes.iter().map(|c| (c.to, Some(c))))
    {
        let cells = [
            (&each.name).into(),
            (&each.settings).into(),
            change.map(|change| change.difference).into(),
            change.and_then(|change| change.across_layouts).into(),
            change.map(Change::call).into(),
            results.win_rate(each.variant, SIDE).into(),
            change.and_then(|change| change.variance_saved).into(),
        ];
        table.push(
            cells
                .into_iter()
                .chain(outcome_cells(results, each.variant, SIDE)),
        );
    }
    table
}

fn pair_table(pairs: &[Change]) -> Table {
    let columns = [
        Column::text("name", "Variant"),
        Column::text("against", "Against"),
        Column::estimate("difference", "Difference", Unit::Points),
        Column::estimate("across_layouts", "Across layouts", Unit::Points),
        Column::text("call", "Call"),
    ];
    let shown = if pairs.len() <= PAGE_PAIRS {
        Shown::Page
    } else {
        Shown::Csv
    };
    let mut table = Table::new("pairs", "The variants against each other", columns).shown(shown);
    for pair in pairs {
        table.push([
            (&pair.to.name).into(),
            (&pair.from.name).into(),
            pair.difference.into(),
            pair.across_layouts.into(),
            pair.call().into(),
        ]);
    }
    table
}

fn bars(changes: &[Change], side: &str) -> Chart {
    let bar = |change: &Change| Bar {
        within_noise: !change.is_clear(),
        ..Bar::new(&change.to.name, change.difference)
    };
    let mut bars: Vec<_> = changes.iter().map(bar).collect();
    bars.sort_by(|a, b| b.estimate.value.total_cmp(&a.estimate.value));
    let named = changes
        .iter()
        .map(|change| change.to)
        .filter(|to| to.name != to.settings);
    let key: String = named
        .map(|to| format!(" {}: {}.", to.name, to.settings))
        .collect();
    let key = if key.len() <= LONGEST_KEY { &key } else { "" };
    Chart::new(
        "changes",
        format!("What each change does for {side}"),
        format!("Against the baseline on the same dice, with 95% intervals.{key}"),
        Plot::Bars(Bars {
            axis: Axis::new("Change in win rate (percentage points)", Unit::Points),
            bars,
            ..Bars::default()
        }),
    )
}

fn shares(contenders: &[Contender], results: &Results) -> Chart {
    let part = |side| {
        let name = common_name(side, contenders.iter().map(|each| &each.scenario));
        (name, Tone::Side(side))
    };
    let bar = |each: &Contender| {
        let [wins, losses] = Side::BOTH.map(|side| results.win_rate(each.variant, side).value);
        (
            each.name.clone(),
            vec![wins, results.draw_rate(each.variant), losses],
        )
    };
    Chart::new(
        "outcomes",
        "Who wins in each variant",
        "Shares of all battles.",
        Plot::Shares(Shares {
            parts: vec![part(SIDE), ("Draws".to_owned(), Tone::Neutral), part(!SIDE)],
            bars: contenders.iter().map(bar).collect(),
        }),
    )
}
