//! The report of `sweep`.

use serde_json::json;

use super::{Point, Setting};
use crate::report::chart::{Axis, Curve, Curves, HeatCell, HeatMap, Plot, Reference, Tone};
use crate::report::format::{counted, list, percent};
use crate::report::{Cell, Chart, Column, Report, Shown, Table, Unit};
use crate::side::Side;
use crate::stats::Estimate;
use crate::study::sampling::Effort;
use crate::study::variants::wording::{PAIRED_METHOD, common_name, outcome_cells, outcome_columns};
use crate::study::variants::{Goal, Results, draw_warning, is_lopsided, layout_warning};

const SIDE: Side = Side::First;
/// A page lists up to this many points of a heat map.
const PAGE_POINTS: usize = 60;

struct Swept<'a> {
    settings: &'a [Setting],
    points: &'a [Point],
    results: &'a Results,
    /// The first side's name.
    side: String,
}

pub fn write(settings: &[Setting], points: &[Point], results: &Results, effort: Effort) -> Report {
    let side = common_name(SIDE, points.iter().map(|point| &point.scenario));
    let swept = Swept {
        settings,
        points,
        results,
        side,
    };
    let paths: Vec<_> = settings.iter().map(Setting::name).collect();
    let title = format!("{}: the odds by {}", points[0].scenario.name, list(&paths));
    let mut report = Report::new(title, swept.context());
    report.verdict = format!("{} {}", swept.range(), swept.balance());
    report.warnings = swept.warnings(effort);
    report.method.push(PAIRED_METHOD.to_owned());
    let table = swept.table();
    report.add_json(json!({ "points": table.to_json() }));
    if let [across, down] = settings {
        let shown = if points.len() <= PAGE_POINTS {
            Shown::Page
        } else {
            Shown::Csv
        };
        report.tables = vec![swept.fairest_table(across, down), table.shown(shown)];
        report.charts.push(swept.heat_map(across, down));
    } else {
        report.tables.push(table);
        report.charts.push(swept.curve(&settings[0]));
    }
    for point in points {
        report.add_headline(&point.label, Unit::Percent, swept.rate(point));
    }
    report
}

impl Swept<'_> {
    fn rate(&self, point: &Point) -> Estimate {
        self.results.win_rate(point.variant, SIDE)
    }

    fn context(&self) -> String {
        let first = &self.points[0];
        let context = first.scenario.context();
        if self
            .points
            .iter()
            .all(|point| point.scenario.context() == context)
        {
            context
        } else {
            format!("{context} (with {}; it varies with the sweep)", first.words)
        }
    }

    fn range(&self) -> String {
        let mut points: Vec<_> = self.points.iter().collect();
        points.sort_by(|a, b| self.rate(a).value.total_cmp(&self.rate(b).value));
        let [low, high] = [points[0], points[points.len() - 1]];
        let [worst, best] = [low, high].map(|point| percent(self.rate(point).value));
        if worst == best {
            return format!("Wins for {} stay at {best}.", self.side);
        }
        if self.rate(low).high >= self.rate(high).low {
            return format!(
                "Wins for {} lie between {worst} and {best}, and their intervals all overlap.",
                self.side
            );
        }
        format!(
            "Wins for {} go from {worst} with {}, to {best} with {}.",
            self.side, low.words, high.words
        )
    }

    /// Where the favourite changes along a range of numbers, or else the fairest point.
    fn balance(&self) -> String {
        let goal = Goal::fair(SIDE);
        let score = |point: &Point| self.results.score(point.variant);
        let leads = self
            .points
            .iter()
            .filter_map(|point| Some((point, goal.miss(score(point))?)));
        let leads: Vec<_> = leads.collect();
        let clear: Vec<_> = leads
            .iter()
            .filter(|(_, lead)| !lead.contains(0.0))
            .collect();
        let flips = clear
            .array_windows()
            .filter(|[a, b]| a.1.value * b.1.value < 0.0);
        let flips: Vec<_> = flips
            .map(|[a, b]| format!("between {} and {}", a.0.values[0], b.0.values[0]))
            .collect();
        let is_range = matches!(self.settings, [only] if only.numbers().is_some());
        if is_range && !flips.is_empty() {
            return format!(
                "The favourite changes when {} is {}.",
                self.settings[0].name(),
                list(&flips)
            );
        }
        let Some(fairest) = self.fairest(self.points) else {
            return "Every battle was a draw.".to_owned();
        };
        let distance = |point| goal.distance_estimate(score(point));
        let rivals = self.points.iter().filter(|point| {
            point.variant != fairest.variant && distance(point).low <= distance(fairest).high
        });
        let doubt = match rivals.count() {
            0 => String::new(),
            rivals => format!(
                ", though {} may be as near",
                counted(rivals as u64, "other")
            ),
        };
        format!(
            "The nearest to a fair fight is with {} ({} wins){doubt}.",
            fairest.words,
            percent(self.rate(fairest).value)
        )
    }

    /// `None` if no battle was decided.
    fn fairest<'p>(&self, points: &'p [Point]) -> Option<&'p Point> {
        let distance = |point: &Point| Goal::fair(SIDE).distance(self.results.score(point.variant));
        let decided = points
            .iter()
            .filter(|point| self.results.draw_rate(point.variant) < 1.0);
        decided.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn warnings(&self, effort: Effort) -> Vec<String> {
        let Self {
            points, results, ..
        } = self;
        let first = results.tally(points[0].variant);
        let is_flat = points.len() > 1 && results.tallies().iter().all(|tally| tally == first);
        let flat = is_flat.then(|| {
            "no battle went differently at any value. Check that the setting applies to these \
             forces."
                .to_owned()
        });
        let is_decided = results
            .tallies()
            .iter()
            .all(|tally| is_lopsided(&tally.score));
        let lopsided = is_decided.then(|| {
            "the fight is lopsided at every point, which hides what the setting does. Try other \
             values, or find fair numbers first with \"balazos even\"."
                .to_owned()
        });
        let draws = draw_warning(
            results,
            points.iter().map(|point| (&point.words, point.variant)),
        );
        let spreads = points
            .iter()
            .map(|point| results.win_rate_across_layouts(point.variant, SIDE));
        [flat, lopsided, draws, layout_warning(effort, spreads)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn table(&self) -> Table {
        let mut columns = Vec::new();
        for (setting, suffix) in self.settings.iter().zip(["", "_2"]) {
            columns.push(Column::text(format!("path{suffix}"), "Path").shown(Shown::Csv));
            columns.push(value_column(&format!("value{suffix}"), setting));
        }
        columns.extend([
            Column::estimate("win_rate", "Wins", Unit::Percent),
            Column::estimate("across_layouts", "Across layouts", Unit::Percent).shown(Shown::Page),
            Column::estimate("step", "From the row above", Unit::Points).shown(Shown::Page),
        ]);
        columns.extend(outcome_columns(Shown::Page));
        let mut table = Table::new("sweep", format!("The odds for {}", self.side), columns);
        for row in self.points.chunks(self.settings[0].values.len()) {
            for (place, point) in row.iter().enumerate() {
                table.push(self.cells(point, row[..place].last()));
            }
        }
        table
    }

    fn cells(&self, point: &Point, before: Option<&Point>) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (setting, value) in self.settings.iter().zip(&point.values) {
            cells.extend([(&setting.path).into(), value_cell(value, setting)]);
        }
        let step = |before: &Point| self.results.difference(before.variant, point.variant, SIDE);
        cells.extend([
            self.rate(point).into(),
            self.results
                .win_rate_across_layouts(point.variant, SIDE)
                .into(),
            before.map(step).into(),
        ]);
        cells.extend(outcome_cells(self.results, point.variant, SIDE));
        cells
    }

    /// For each row of the heat map, the point that is nearest to a fair fight.
    fn fairest_table(&self, across: &Setting, down: &Setting) -> Table {
        let columns = [
            value_column("value_2", down),
            value_column("value", across),
            Column::estimate("win_rate", "Wins", Unit::Percent),
        ];
        let columns = columns.into_iter().chain(outcome_columns(Shown::Csv));
        let title = format!(
            "The fairest fight at each {}, with the odds for {}",
            down.name(),
            self.side
        );
        let mut table = Table::new("fairest", title, columns);
        let rows = self.points.chunks(across.values.len());
        for point in rows.filter_map(|row| self.fairest(row)) {
            let cells = [
                value_cell(&point.values[1], down),
                value_cell(&point.values[0], across),
                self.rate(point).into(),
            ];
            table.push(
                cells
                    .into_iter()
                    .chain(outcome_cells(self.results, point.variant, SIDE)),
            );
        }
        table
    }

    fn curve(&self, setting: &Setting) -> Chart {
        let (xs, categories) = match setting.numbers() {
            Some(numbers) => (numbers, Vec::new()),
            None => (
                (0..).take(self.points.len()).collect(),
                setting.values.clone(),
            ),
        };
        let curve = |side| {
            let rates = self
                .points
                .iter()
                .map(|point| self.results.win_rate(point.variant, side));
            Curve {
                label: common_name(side, self.points.iter().map(|point| &point.scenario)),
                tone: Tone::Side(side),
                points: xs.iter().map(|&x| f64::from(x)).zip(rates).collect(),
            }
        };
        Chart::new(
            "sweep",
            format!("The odds by {}", setting.name()),
            "Each side's wins over all battles, with 95% bands.",
            Plot::Curves(Curves {
                x: Axis::new(setting.name(), Unit::Whole),
                y: Axis::new("Win rate", Unit::Percent),
                categories,
                curves: Side::BOTH.map(curve).into(),
                horizontal: vec![Reference::new(0.5, "")],
                ..Curves::default()
            }),
        )
    }

    fn heat_map(&self, across: &Setting, down: &Setting) -> Chart {
        let cell = |point: &Point| Some(HeatCell::new(self.rate(point).value));
        let rows = self.points.chunks(across.values.len());
        Chart::new(
            "sweep",
            format!("Wins for {}, by two settings", self.side),
            "Wins over all battles. The line is where they pass 50%.",
            Plot::HeatMap(HeatMap {
                x_label: across.name(),
                y_label: down.name(),
                columns: across.values.clone(),
                rows: down.values.clone(),
                cells: rows.map(|row| row.iter().map(cell).collect()).collect(),
                scale: Axis::new("Win rate", Unit::Percent),
                centre: 0.5,
                contour: true,
            }),
        )
    }
}

fn value_column(key: &str, setting: &Setting) -> Column {
    match setting.numbers() {
        Some(_) => Column::count(key, setting.name()),
        None => Column::text(key, setting.name()),
    }
}

fn value_cell(value: &str, setting: &Setting) -> Cell {
    let number = setting.numbers().and_then(|_| value.parse().ok());
    number.map_or(value.into(), Cell::Whole)
}
