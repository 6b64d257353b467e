//! Who won, and with how many left standing.

use serde_json::{Value, json};

use super::Fought;
use crate::report::chart::{Distribution, Histograms, Plot, Reference, Shares, Tone};
use crate::report::format::{count, percent};
use crate::report::{Brief, Cell, Chart, Column, Report, Shown, Table, Unit};
use crate::runner::Score;
use crate::side::Side;
use crate::stats::{Estimate, mean, paired_difference, student, wilson};
use crate::study::sampling::Effort;
use crate::study::variants::MANY_DRAWS;
use crate::study::variants::layout_warning;

pub fn describe(fought: &Fought, effort: Effort, report: &mut Report) {
    let draws = fought.share(fought.tally.score.draws);
    report.verdict = verdict(fought);
    report.add_json(json!({
        "battles": fought.tally.battles(),
        "draws": fought.tally.score.draws,
        "draw_rate": draws.value,
        "draw_ci_low": draws.low,
        "draw_ci_high": draws.high,
        "layouts": fought.tally.layouts.len(),
        "sides": Side::BOTH.map(|side| side_json(fought, side)),
    }));
    for (side, number) in Side::BOTH.into_iter().zip(1..) {
        report.add_headline(
            format!("Side {number} wins"),
            Unit::Percent,
            win_rate(fought, side),
        );
    }
    report.add_headline("Draws", Unit::Percent, draws);
    for (side, number) in Side::BOTH.into_iter().zip(1..) {
        report.add_headline(
            format!("Side {number} survivors"),
            Unit::Decimal(2),
            survivors(fought, side),
        );
    }
    report
        .tables
        .extend([table(fought), survivors_table(fought)]);
    report
        .charts
        .extend([chart(fought), survivors_chart(fought)]);
    for (side, summary) in fought.scenario.sides.iter() {
        report.method.push(format!(
            "Side {}, {}: {}.",
            side.number(),
            summary.name,
            summary.force
        ));
    }
    report.method.push(
        "Rates are shares of all battles, draws included. The range beside a figure is its 95% \
         interval: how far more battles could move it. Survivors are a mean over all battles, won or lost."
            .to_owned(),
    );
    describe_layouts(fought, effort, report);
}

pub fn warn_of_draws(fought: &Fought, cause: impl FnOnce() -> String, report: &mut Report) {
    let draws = fought.tally.score.draw_rate();
    if draws > MANY_DRAWS {
        report.warnings.push(format!(
            "{} of battles were draws: {}",
            percent(draws),
            cause()
        ));
    }
}

fn win_rate(fought: &Fought, side: Side) -> Estimate {
    fought.share(fought.tally.score.wins[side])
}

fn survivors(fought: &Fought, side: Side) -> Estimate {
    let most = fought.scenario.sides[side].figures as f64;
    mean(fought.tally.survivors[side].iter()).clamp(0.0, most)
}

/// The rate of what `of` counts, on each layout that was played.
fn layout_rates(fought: &Fought, of: impl Fn(&Score) -> f64) -> impl Iterator<Item = f64> {
    let played = fought
        .tally
        .layouts
        .iter()
        .filter(|score| score.battles() > 0);
    played.map(move |score| of(score) / score.battles() as f64)
}

/// The rate to expect over all terrain of this kind. `None` on a single layout.
fn across_layouts(fought: &Fought, of: impl Fn(&Score) -> u64) -> Option<Estimate> {
    let rate = student(layout_rates(fought, |score| of(score) as f64))?;
    // Layouts that happen to agree, as in a rout, cannot make it surer than the battles do.
    let pooled = fought.share(of(&fought.tally.score));
    let (low, high) = (rate.low.min(pooled.low), rate.high.max(pooled.high));
    Some(Estimate { low, high, ..rate }.clamp(0.0, 1.0))
}

fn verdict(fought: &Fought) -> String {
    let score = &fought.tally.score;
    let ahead = if score.wins[Side::First] >= score.wins[Side::Second] {
        Side::First
    } else {
        Side::Second
    };
    let (name, rival) = (&fought.names[ahead], &fought.names[!ahead]);
    let lead = paired_difference(score.wins[ahead], score.wins[!ahead], score.battles());
    let decided = score.battles() - score.draws;
    // Wins and half the draws. A grade is earned by the low end of the interval.
    let share = lead.map(|lead| (1.0 + lead) / 2.0);
    let judgement = match (share.low, share.high) {
        _ if decided == 0 => return "Nobody won: every battle was a draw.".to_owned(),
        _ if fought.share(score.draws).low > 0.5 => "Mostly draws".to_owned(),
        _ if lead.low > -0.05 && lead.high < 0.05 => "An even fight".to_owned(),
        _ if lead.contains(0.0) => "Too close to call on this many battles".to_owned(),
        (0.95.., _) => format!("A walkover for {name}"),
        (0.75.., _) => format!("Heavily in favour of {name}"),
        (0.6.., _) => format!("A clear edge to {name}"),
        (_, ..0.62) => format!("A slight edge to {name}"),
        _ => format!("An edge of uncertain size to {name}"),
    };
    let [wins, losses] = [ahead, !ahead].map(|side| percent(win_rate(fought, side).value));
    if judgement.ends_with(name.as_str()) {
        format!("{judgement}: {wins} of battles won, against {losses} for {rival}.")
    } else {
        format!("{judgement}: {wins} of battles go to {name}, and {losses} to {rival}.")
    }
}

fn side_json(fought: &Fought, side: Side) -> Value {
    let (summary, rate) = (&fought.scenario.sides[side], win_rate(fought, side));
    let across = across_layouts(fought, |score| score.wins[side]);
    json!({
        "name": summary.name,
        "force": summary.force,
        "figures": summary.figures,
        "player": fought.scenario.player_side() == Some(side),
        "wins": fought.tally.score.wins[side],
        "win_rate": rate.value,
        "ci_low": rate.low,
        "ci_high": rate.high,
        "across_layouts_ci_low": across.map(|rate| rate.low),
        "across_layouts_ci_high": across.map(|rate| rate.high),
        "mean_survivors": fought.tally.survivors[side].mean(),
    })
}

fn table(fought: &Fought) -> Table {
    let varied = across_layouts(fought, |score| score.draws).is_some();
    let columns = [
        Column::count("side", "Side").shown(Shown::Csv),
        Column::text("winner", "Winner"),
        Column::count("count", "Battles"),
        Column::count("battles", "Of").shown(Shown::Csv),
        Column::estimate("rate", "Rate", Unit::Percent),
        Column::estimate("rate_across_layouts", "Across layouts", Unit::Percent)
            .brief(Brief::Interval)
            .shown(if varied { Shown::Terminal } else { Shown::Csv }),
        Column::number("mean_survivors", "Survivors", Unit::Decimal(2)),
        Column::count("figures", "of"),
    ];
    let mut table = Table::new("outcome", "Outcome", columns);
    for winner in [Some(Side::First), Some(Side::Second), None] {
        let of = |score: &Score| winner.map_or(score.draws, |side| score.wins[side]);
        table.push([
            winner.map(|side| side.number()).into(),
            winner.map_or("draw", |side| &fought.names[side]).into(),
            of(&fought.tally.score).into(),
            fought.tally.battles().into(),
            fought.share(of(&fought.tally.score)).into(),
            across_layouts(fought, of).into(),
            winner.map(|side| survivors(fought, side).value).into(),
            winner
                .map(|side| fought.scenario.sides[side].figures)
                .into(),
        ]);
    }
    table
}

fn chart(fought: &Fought) -> Chart {
    let bar = |label: String, score: &Score| {
        let counts = [
            score.wins[Side::First],
            score.draws,
            score.wins[Side::Second],
        ];
        (
            label,
            counts
                .map(|count| count as f64 / score.battles() as f64)
                .into(),
        )
    };
    let part = |side| (fought.names[side].clone(), Tone::Side(side));
    let draws = percent(fought.tally.score.draw_rate());
    let mut bars = vec![bar(
        format!("All {} battles", count(fought.tally.battles())),
        &fought.tally.score,
    )];
    let starts = &fought.tally.acting_first;
    if starts.iter().all(|(_, score)| score.battles() > 0) {
        bars.extend(
            starts.iter().map(|(side, score)| {
                bar(format!("With {} acting first", fought.names[side]), score)
            }),
        );
    }
    let forces = fought.scenario.sides.0.each_ref().map(|side| &side.force);
    let rate = |side| Unit::Percent.show_estimate(win_rate(fought, side));
    Chart::new(
        "outcome",
        "Who wins, and how much it matters who starts",
        format!(
            "{} against {}. With 95% intervals, they win {} and {} of battles.",
            forces[0],
            forces[1],
            rate(Side::First),
            rate(Side::Second)
        ),
        Plot::Shares(Shares {
            parts: vec![
                part(Side::First),
                (format!("draws ({draws})"), Tone::Neutral),
                part(Side::Second),
            ],
            bars,
        }),
    )
}

fn survivors_table(fought: &Fought) -> Table {
    let columns = [
        Column::count("side", "Side"),
        Column::text("name", "Name"),
        Column::count("survivors", "Survivors"),
        Column::count("count", "Battles"),
        Column::estimate("rate", "Rate", Unit::Percent),
    ];
    let mut table = Table::new("survivors", "Survivors", columns).shown(Shown::Csv);
    for (side, histogram) in fought.tally.survivors.iter() {
        for (survivors, count) in histogram.iter() {
            let (number, name) = (side.number(), &fought.names[side]);
            table.push([
                number.into(),
                name.into(),
                survivors.into(),
                count.into(),
                fought.share(count).into(),
            ]);
        }
    }
    table
}

fn survivors_chart(fought: &Fought) -> Chart {
    let panel = |side| {
        let mean = survivors(fought, side).value;
        Distribution {
            x_label: format!(
                "{}: survivors out of {}",
                fought.names[side], fought.scenario.sides[side].figures
            ),
            tone: Tone::Side(side),
            counts: fought.tally.survivors[side].iter().collect(),
            references: vec![Reference::new(
                mean,
                format!("mean {}", Unit::Decimal(1).show(mean)),
            )],
        }
    };
    Chart::new(
        "survivors",
        "How many are left at the end",
        "Over all battles, won or lost. The bar at 0 is the side wiped out.",
        Plot::Histograms(Histograms {
            y_label: "Share of battles".to_owned(),
            panels: Side::BOTH.map(panel).into(),
        }),
    )
}

fn describe_layouts(fought: &Fought, effort: Effort, report: &mut Report) {
    let layouts = &fought.tally.layouts;
    let played = layouts.iter().filter(|score| score.battles() > 0).count();
    if played < layouts.len() {
        report.warnings.push(format!(
            "only {played} of the {} layouts were played, so the result leans on their terrain",
            layouts.len()
        ));
    }
    let Some(across) = across_layouts(fought, |score| score.wins[Side::First]) else {
        return;
    };
    report.tables.push(layouts_table(layouts));
    report.method.push(format!(
        "Battles are spread evenly over {} generated layouts. \"Rate\" holds for those very layouts; \
         \"Across layouts\" has the wider interval that holds for terrain of this kind in general.",
        layouts.len()
    ));
    let lead = |score: &Score| score.wins[Side::First] as f64 - score.wins[Side::Second] as f64;
    let wins = fought.tally.score.wins;
    let clear_here = !paired_difference(
        wins[Side::First],
        wins[Side::Second],
        fought.tally.battles(),
    )
    .contains(0.0);
    if clear_here && student(layout_rates(fought, lead)).is_some_and(|lead| lead.contains(0.0)) {
        report.notes.push(
            "On other layouts of the same terrain, either side could be the one ahead.".to_owned(),
        );
    }
    report
        .warnings
        .extend(layout_warning(effort, [Some(across)]));
}

fn layouts_table(layouts: &[Score]) -> Table {
    let columns = [
        Column::count("layout", "Layout"),
        Column::count("battles", "Battles"),
        Column::count("side_1_wins", "Side 1 wins"),
        Column::count("side_2_wins", "Side 2 wins"),
        Column::count("draws", "Draws"),
        Column::estimate("side_1_win_rate", "Side 1 win rate", Unit::Percent),
    ];
    let mut table = Table::new("layouts", "Layouts", columns).shown(Shown::Csv);
    for (layout, score) in layouts
        .iter()
        .enumerate()
        .filter(|(_, score)| score.battles() > 0)
    {
        let [first, second] = score.wins.0;
        let counts = [layout as u64, score.battles(), first, second, score.draws].map(Cell::from);
        table.push(
            counts
                .into_iter()
                .chain([wilson(first, score.battles()).into()]),
        );
    }
    table
}
