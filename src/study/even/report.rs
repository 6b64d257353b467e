//! The report of `even`.

use serde_json::{Value, json};

use super::{Findings, NEAR_ENOUGH};
use crate::error::Result;
use crate::report::chart::{self, Axis, Curves, Plot, Reference, Tone};
use crate::report::format::{counted, list, percent};
use crate::report::{Chart, Column, Report, Shown, Table, Unit};
use crate::side::Side;
use crate::stats::{Estimate, wilson};
use crate::study::break_even::{Anchors, Curve, as_count};
use crate::study::variants::wording::{
    PAIRED_METHOD, common_name, estimate_json, length_note, outcome_cells, outcome_columns,
};
use crate::study::variants::{draw_warning, layout_warning};

const SIDE: Side = Side::First;

/// The findings, with the one count that is the answer or comes nearest to it.
struct Answer<'a> {
    findings: &'a Findings,
    window: &'a Anchors,
    count: usize,
    variant: usize,
    is_reached: bool,
    /// The troop whose count was open, in the plural.
    troops: String,
    /// `count` of them.
    force: String,
    /// The first side's name.
    side: String,
    /// What the game calls a turn.
    turn: &'static str,
}

pub fn write(findings: &Findings, curve: &Curve) -> Result<Report> {
    let Findings {
        dial,
        goal,
        results,
        ..
    } = findings;
    let reached = findings.answers().next();
    let window = reached.unwrap_or(&findings.windows[0]);
    let (count, variant) = window.closest(results, *goal);
    let scenario = dial.at(count)?;
    let answer = Answer {
        findings,
        window,
        count,
        variant,
        is_reached: reached.is_some(),
        turn: scenario.rules.turn(),
        troops: dial.place.plural(),
        force: dial.place.counted(count),
        side: common_name(SIDE, [&dial.at(1)?, &dial.at(2)?]),
    };

    let opponent = &scenario.sides[!dial.place.side].force;
    let title = format!("How many {} to face {opponent}", answer.troops);
    let mut report = Report::new(title, scenario.context());
    report.verdict = answer.verdict(curve);
    report.notes = answer.notes();
    report.warnings = answer.warnings();
    report.method = vec![
        "A rough search over all counts finds where the odds pass through the goal. The counts \
         there are then fought on fresh dice, and only those figures are in the table. The \
         break-even is read off between two whole counts."
            .to_owned(),
        PAIRED_METHOD.to_owned(),
    ];
    report.tables = vec![answer.table(), answer.search_table(curve)];
    report.charts.push(answer.chart(curve));
    if let Some((break_even, _)) = answer.break_even(window) {
        report.add_headline("break-even count", Unit::Decimal(2), break_even);
    }
    for (count, variant) in answer.counts() {
        report.add_headline(
            format!("wins at {count}"),
            Unit::Percent,
            results.win_rate(variant, SIDE),
        );
    }
    answer.add_json(&mut report);
    Ok(report)
}

impl Answer<'_> {
    /// Every count that was confirmed, with its variant.
    fn counts(&self) -> Vec<(usize, usize)> {
        let windows = self.findings.windows.iter();
        let mut counts: Vec<_> = windows.flat_map(|window| window.counts()).collect();
        counts.sort_unstable();
        counts.dedup();
        counts
    }

    /// On these layouts, and across layouts.
    fn break_even(&self, window: &Anchors) -> Option<(Estimate, Option<Estimate>)> {
        let Findings { results, goal, .. } = self.findings;
        let crossing = window
            .break_even(results, *goal)
            .filter(|_| self.is_reached)?;
        Some((
            as_count(results.estimate(&crossing)),
            results.across_layouts(&crossing).map(as_count),
        ))
    }

    fn verdict(&self, curve: &Curve) -> String {
        let Self {
            count,
            troops,
            force,
            side,
            variant,
            ..
        } = self;
        let Findings {
            results,
            goal,
            dial,
            ..
        } = self.findings;
        let [wins, losses] = Side::BOTH.map(|side| percent(results.win_rate(*variant, side).value));
        let odds = format!("{wins} wins and {losses} losses for {side}");
        let wanted = goal.target().map_or_else(
            || goal.describe(side),
            |rate| format!("{} wins", percent(rate)),
        );
        let distance = |variant| goal.distance_estimate(results.score(variant));
        if distance(*variant).high <= NEAR_ENOUGH {
            return format!("For {wanted}, take {force}: {odds}.");
        }
        let all_miss = self
            .window
            .counts()
            .all(|(_, variant)| distance(variant).low > NEAR_ENOUGH);
        let is_unconfirmed = !self.is_reached && !curve.crossings().is_empty();
        if !all_miss || is_unconfirmed {
            return format!(
                "The nearest to {wanted} seems to be {force}: {odds}. More battles would tell how near it is."
            );
        }
        if self.is_reached {
            return format!(
                "No whole number gives quite {wanted}. The nearest is {force}: {odds}. \
                 \"balazos tune\" can close the gap with a change of profile or gear."
            );
        }
        let remedy = match curve.needs_more() {
            None => {
                return format!(
                    "No number of {troops} gives {wanted}: every battle is a draw. \"balazos check\" \
                     says whether the sides can reach and hurt each other."
                );
            }
            Some(_) if goal.target().is_some() && results.draw_rate(*variant) > 0.25 => {
                "Draws are in the way: raise max_turns, or aim at a lower --target"
            }
            Some(true) => "Weaken the other side, or use a larger table and deployment zone",
            Some(false) => "Strengthen the other side, or put the \"?\" on it",
        };
        format!(
            "That is unreachable: no number of {troops} from 1 to {} gives {wanted}. The nearest is \
             {count}, with {odds}. {remedy}.",
            dial.most
        )
    }

    fn notes(&self) -> Vec<String> {
        let Findings { results, goal, .. } = self.findings;
        let mut notes = Vec::new();
        if let Some((here, anywhere)) = self.break_even(self.window) {
            let show = |estimate| Unit::Decimal(2).show_estimate(estimate);
            let anywhere = anywhere.map(|spread| format!("; across layouts, {}", show(spread)));
            notes.push(format!(
                "Between whole numbers, the {} is at {}{}.",
                if goal.target().is_some() {
                    "target"
                } else {
                    "break-even"
                },
                show(here),
                anywhere.unwrap_or_default()
            ));
        }
        let others = self.findings.answers().skip(1);
        let others: Vec<_> = others
            .map(|window| window.closest(results, *goal).0.to_string())
            .collect();
        if !others.is_empty() {
            notes.push(format!(
                "More is not always better here: the odds cross again at {}. Crowds block their \
                 own shots and feed the enemy's blasts.",
                list(&others)
            ));
        }
        if self.is_reached {
            let tally = results.tally(self.variant);
            let length = |share| counted(tally.turns.percentile(share).into(), self.turn);
            notes.push(length_note(tally, self.turn, length));
        }
        notes
    }

    fn warnings(&self) -> Vec<String> {
        let Findings {
            results, effort, ..
        } = self.findings;
        let name = format!("with {}", self.force);
        let draws = draw_warning(results, [(name, self.variant)]);
        let layouts = layout_warning(
            *effort,
            [results.win_rate_across_layouts(self.variant, SIDE)],
        );
        draws.into_iter().chain(layouts).collect()
    }

    fn table(&self) -> Table {
        let results = &self.findings.results;
        let columns = [
            Column::count("count", &self.troops),
            Column::estimate("win_rate", "Wins", Unit::Percent),
            Column::estimate("across_layouts", "Across layouts", Unit::Percent).shown(Shown::Page),
        ];
        let columns = columns.into_iter().chain(outcome_columns(Shown::Page));
        let mut table = Table::new("counts", format!("The odds for {}", self.side), columns);
        for (count, variant) in self.counts() {
            let cells = [
                count.into(),
                results.win_rate(variant, SIDE).into(),
                results.win_rate_across_layouts(variant, SIDE).into(),
            ];
            table.push(
                cells
                    .into_iter()
                    .chain(outcome_cells(results, variant, SIDE)),
            );
        }
        table
    }

    fn search_table(&self, curve: &Curve) -> Table {
        let columns = [
            Column::count("count", &self.troops),
            Column::estimate("win_rate", "Wins", Unit::Percent),
            Column::number("draw_rate", "Draws", Unit::Percent),
            Column::count("battles", "Battles"),
        ];
        let mut table = Table::new("search", "The rough search", columns).shown(Shown::Csv);
        for (count, score) in curve.scores() {
            let rate = |battles| wilson(battles, score.battles());
            let (wins, draws) = (rate(score.wins[SIDE]), rate(score.draws).value);
            table.push([
                count.into(),
                wins.into(),
                draws.into(),
                score.battles().into(),
            ]);
        }
        table
    }

    fn chart(&self, curve: &Curve) -> Chart {
        let Findings {
            results,
            goal,
            dial,
            ..
        } = self.findings;
        let counts = self.counts();
        let farthest = counts.last().filter(|_| self.is_reached);
        let shown = farthest.map_or(dial.most, |&(count, _)| 3 * count);
        let rough = curve.scores().filter(|&(count, _)| count <= shown);
        let rough =
            rough.map(|(count, score)| (count as f64, wilson(score.wins[SIDE], score.battles())));
        let confirmed = self.window.counts();
        let confirmed =
            confirmed.map(|(count, variant)| (count as f64, results.win_rate(variant, SIDE)));
        let line = |label: &str, tone, points| chart::Curve {
            label: label.to_owned(),
            tone,
            points,
        };
        let wanted = goal.describe(&self.side);
        let answer = self.is_reached.then_some(&self.force);
        let title = match answer {
            Some(force) => format!("The nearest found to {wanted} is {force}"),
            None => format!("No number of {} was found to give {wanted}", self.troops),
        };
        Chart::new(
            "even",
            title,
            "Wins over all battles, with 95% bands.",
            Plot::Curves(Curves {
                x: Axis::new(format!("Number of {}", self.troops), Unit::Whole),
                y: Axis::new(format!("Wins for {}", self.side), Unit::Percent),
                curves: vec![
                    line("Rough search", Tone::Neutral, rough.collect()),
                    line(
                        "Confirmed on fresh dice",
                        Tone::Side(SIDE),
                        confirmed.collect(),
                    ),
                ],
                vertical: Vec::from_iter(
                    answer.map(|label| Reference::new(self.count as f64, label)),
                ),
                horizontal: vec![Reference::new(goal.target().unwrap_or(0.5), "")],
                ..Curves::default()
            }),
        )
    }

    fn add_json(&self, report: &mut Report) {
        let Findings {
            results,
            goal,
            dial,
            ..
        } = self.findings;
        let rows = self.table().to_json();
        let place = self
            .counts()
            .partition_point(|&(count, _)| count < self.count);
        report.add_json(rows[place].clone());
        let crossings = self
            .findings
            .answers()
            .map(|window| window.closest(results, *goal).0);
        report.add_json(json!({
            "count": self.is_reached.then_some(self.count),
            "nearest_count": self.count,
            "reachable": self.is_reached,
            "crossings": crossings.collect::<Value>(),
            "troop": dial.place.label(),
            "side": dial.place.side.number(),
            "target": goal.target(),
        }));
        let (here, anywhere) = self.break_even(self.window).unzip();
        report.add_json(estimate_json("break_even", here));
        report.add_json(estimate_json(
            "break_even_across_layouts",
            anywhere.flatten(),
        ));
        report.add_json(json!({ "counts": rows }));
    }
}
