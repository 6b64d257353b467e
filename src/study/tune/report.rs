//! The report of `tune`.

use serde_json::json;

use super::plan::{Plan, Tuned};
use super::{Brief, paste};
use crate::error::Result;
use crate::report::chart::{Axis, Bar, Bars, Plot, Reference, Tone};
use crate::report::format::{counted, list, percent};
use crate::report::{Chart, Column, Report, Shown, Snippet, Table, Unit};
use crate::stats::Estimate;
use crate::study::sampling::Effort;
use crate::study::variants::wording::{
    PAIRED_METHOD, baseline_and_rest, common_name, outcome_cells, outcome_columns,
};
use crate::study::variants::{Results, draw_warning, layout_warning};

/// How many plans get their TOML in the terminal and on the page. The CSV has them all.
const SNIPPETS: usize = 2;

/// A plan as it did on fresh dice.
struct Row {
    name: String,
    changes: Vec<String>,
    plan: Plan,
    variant: usize,
    win_rate: Estimate,
    difference: Estimate,
    distance: f64,
    is_on_target: bool,
    /// Its interval reaches across the edge of the tolerance.
    is_borderline: bool,
    /// Its margin is wider than the tolerance.
    is_rough: bool,
    paste: Option<paste::Paste>,
}

impl Row {
    fn new(
        brief: &Brief,
        tuned: &Tuned,
        variant: usize,
        baseline: usize,
        results: &Results,
    ) -> Result<Self> {
        let changes = tuned.plan.labels(&brief.subject.menu);
        let win_rate = results.win_rate(variant, brief.goal.side);
        let distance = brief.goal.distance_estimate(results.score(variant));
        Ok(Self {
            name: tuned.plan.name(&brief.subject.menu),
            plan: tuned.plan.clone(),
            variant,
            win_rate,
            difference: results.difference(baseline, variant, brief.goal.side),
            distance: distance.value,
            is_on_target: distance.value <= brief.tolerance,
            is_borderline: distance.contains(brief.tolerance),
            is_rough: win_rate.margin() > brief.tolerance,
            paste: (!changes.is_empty())
                .then(|| paste::toml(brief, tuned))
                .transpose()?,
            changes,
        })
    }

    fn call(&self) -> &'static str {
        match (self.is_on_target, self.is_borderline) {
            (_, true) if self.is_rough => "too close to call",
            (true, false) => "on target",
            (true, true) => "just on target",
            (false, true) => "just misses",
            (false, false) => "misses",
        }
    }
}

/// `confirmed` has each plan with its variant, the unchanged match first.
pub fn write(
    brief: &Brief,
    confirmed: &[(&Tuned, usize)],
    tried: usize,
    results: &Results,
    effort: Effort,
) -> Result<Report> {
    let rows = confirmed
        .iter()
        .map(|&(tuned, variant)| Row::new(brief, tuned, variant, confirmed[0].1, results));
    let mut rows = rows.collect::<Result<Vec<_>>>()?;
    rows[1..].sort_by_key(|row| brief.standing(&row.plan, row.distance));

    let scenario = &brief.unchanged.scenario;
    let side = &common_name(brief.goal.side, [scenario]);
    let title = format!(
        "{}: tuning the {} for {}",
        scenario.name,
        brief.subject.label(),
        brief.goal.describe(side)
    );
    let mut report = Report::new(title, scenario.context());
    report.verdict = verdict(brief, &rows, side);
    report.notes.push(format!(
        "On target is within {} points. This is the shortlist of {} screened, fought again on fresh dice.",
        Unit::Decimal(1).show(brief.tolerance * 100.0),
        counted(tried as u64, "version")
    ));
    report.notes.extend(brief.subject.notes.clone());

    report.warnings.extend(draw_warning(
        results,
        rows.iter().map(|row| (&row.name, row.variant)),
    ));
    if results.widest_rate(brief.goal.side) > brief.tolerance {
        report.warnings.push(
            "the intervals are wider than the tolerance, so a change may be on target by luck. \
             Ask for more --battles."
                .to_owned(),
        );
    }
    let spreads = rows
        .iter()
        .map(|row| results.win_rate_across_layouts(row.variant, brief.goal.side));
    report.warnings.extend(layout_warning(effort, spreads));
    report.method = vec![
        "Every single edit is screened, and then the combinations that should come nearest. The \
         best of many noisy trials is flattered, so only the rerun of the shortlist is shown. An \
         edit is one step of an attribute within the book's range, or one piece of gear."
            .to_owned(),
        brief.subject.menu.caveat.to_owned(),
        PAIRED_METHOD.to_owned(),
    ];
    report.tables.push(table(brief, &rows, side, results));
    report.charts.push(chart(brief, &rows, side));
    if !rows[0].is_on_target {
        report.snippets = rows.iter().filter_map(snippet).take(SNIPPETS).collect();
    }
    for row in &rows {
        report.add_headline(&row.name, Unit::Percent, row.win_rate);
    }
    let (baseline, shortlist) = baseline_and_rest(&report.tables[0]);
    report.add_json(json!({
        "troop": brief.subject.label(),
        "side": brief.goal.side.number(),
        "target": brief.goal.target(),
        "tolerance": brief.tolerance,
        "reachable": rows.iter().any(|row| row.is_on_target),
        "screened": tried,
        "baseline": baseline,
        "shortlist": shortlist,
    }));
    Ok(report)
}

fn verdict(brief: &Brief, rows: &[Row], side: &str) -> String {
    let [now, troop] = [percent(rows[0].win_rate.value), brief.subject.label()];
    let doubt = "More battles would tell whether that is within the tolerance.";
    if rows[0].is_on_target && rows[0].is_borderline {
        return format!("It may need no change: there are already {now} wins for {side}. {doubt}");
    }
    if rows[0].is_on_target {
        return format!("No change is needed: there are already {now} wins for {side}.");
    }
    let remedy = "Allow more with --max-changes or --tolerance, or change the numbers with \"balazos even\".";
    let Some(best) = rows.get(1) else {
        return format!("None of the edits allowed made any difference. {remedy}");
    };
    let then = percent(best.win_rate.value);
    let (changes, wins) = (
        list(&best.changes),
        format!("wins for {side} from {now} to {then}"),
    );
    if best.is_borderline {
        return format!(
            "The most promising change to the {troop} is {changes}. It takes {wins}. {doubt}"
        );
    }
    if best.is_on_target {
        return format!(
            "The smallest change to the {troop} that was found to do it is {changes}. It takes {wins}."
        );
    }
    let most = counted(brief.most_changes as u64, "edit");
    format!(
        "No change of up to {most} to the {troop} was found that does it. The nearest is {changes}, \
         which takes {wins}. {remedy}"
    )
}

fn snippet(row: &Row) -> Option<Snippet> {
    let paste = row.paste.as_ref().filter(|_| row.is_on_target)?;
    Some(Snippet {
        title: format!("{}: {}", row.name, paste.how),
        text: paste.text.clone(),
    })
}

fn table(brief: &Brief, rows: &[Row], side: &str, results: &Results) -> Table {
    let columns = [
        Column::text("name", "Change"),
        Column::count("edits", "Edits"),
        Column::text("call", "Call"),
        Column::text("on_target", "On target").shown(Shown::Csv),
        Column::estimate("win_rate", "Wins", Unit::Percent),
        Column::estimate("across_layouts", "Across layouts", Unit::Percent).shown(Shown::Page),
        Column::estimate("difference", "Difference", Unit::Points).shown(Shown::Csv),
        Column::text("toml", "TOML").shown(Shown::Csv),
    ];
    let columns = columns.into_iter().chain(outcome_columns(Shown::Csv));
    let mut table = Table::new("shortlist", format!("The odds for {side}"), columns);
    for row in rows {
        let cells = [
            (&row.name).into(),
            row.plan.size().into(),
            row.call().into(),
            row.is_on_target.into(),
            row.win_rate.into(),
            results
                .win_rate_across_layouts(row.variant, brief.goal.side)
                .into(),
            row.difference.into(),
            row.paste.as_ref().map(|paste| &paste.text).into(),
        ];
        table.push(
            cells
                .into_iter()
                .chain(outcome_cells(results, row.variant, brief.goal.side)),
        );
    }
    table
}

fn chart(brief: &Brief, rows: &[Row], side: &str) -> Chart {
    let bar = |row: &Row| Bar {
        tone: if row.is_on_target {
            Tone::Series(0)
        } else {
            Tone::Neutral
        },
        ..Bar::new(&row.name, row.win_rate)
    };
    Chart::new(
        "shortlist",
        format!(
            "Changes to the {} that aim at {}",
            brief.subject.label(),
            brief.goal.describe(side)
        ),
        "The shortlist on fresh dice, with 95% intervals.",
        Plot::Bars(Bars {
            axis: Axis::new(format!("Wins for {side}"), Unit::Percent),
            bars: rows.iter().map(bar).collect(),
            references: vec![Reference::new(brief.goal.target().unwrap_or(0.5), "target")],
            legend: vec![
                ("on target".to_owned(), Tone::Series(0)),
                ("off target".to_owned(), Tone::Neutral),
            ],
        }),
    )
}
