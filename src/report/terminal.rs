//! The short answer for a terminal.

use comfy_table::{CellAlignment, presets};

use super::format::{printable, printable_lines};
use super::table::ColumnKind;
use super::{Record, Report, Shown, Table};

/// Prose is wrapped at a fixed width, so that the output is the same in every window.
const PROSE_WIDTH: usize = 96;

/// Whether ANSI colours are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub colour: bool,
}

impl Style {
    fn paint(self, code: &str, text: &str) -> String {
        if self.colour {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.to_owned()
        }
    }

    pub fn bold(self, text: &str) -> String {
        self.paint("1", text)
    }

    pub fn faint(self, text: &str) -> String {
        self.paint("2", text)
    }

    pub fn caution(self, text: &str) -> String {
        self.paint("1;33", text)
    }

    pub fn alarm(self, text: &str) -> String {
        self.paint("1;31", text)
    }
}

pub fn text(report: &Report, record: &Record, style: Style) -> String {
    let heading = style.bold(&wrap(&report.title));
    let provenance = style.faint(&wrap(&report.provenance(record)));
    let mut blocks = vec![format!("{heading}\n{provenance}")];
    for table in report.tables_in(Shown::Terminal) {
        blocks.push(self::table(table, style));
    }
    blocks.push(style.bold(&wrap(&report.verdict)));
    if !report.notes.is_empty() {
        let notes: Vec<_> = report.notes.iter().map(|note| bullet(note)).collect();
        blocks.push(notes.join("\n"));
    }
    for snippet in &report.snippets {
        let title = style.bold(&wrap(&snippet.title));
        blocks.push(format!("{title}\n{}", printable_lines(&snippet.text)));
    }
    blocks.join("\n\n") + "\n"
}

/// A table under its title, without a final newline.
pub fn table(table: &Table, style: Style) -> String {
    let (rows, omitted) = table.rows_in(Shown::Terminal);
    // Each as its heading and cells. An interval has a column of its own, so that values line up.
    let mut columns: Vec<(CellAlignment, Vec<String>)> = Vec::new();
    for (index, column) in table.columns_in(Shown::Terminal) {
        let (mut values, mut intervals) = (vec![printable(&column.heading)], vec![String::new()]);
        for (value, interval) in rows.iter().map(|row| column.show(&row[index])) {
            values.push(value);
            intervals.push(interval.map_or_else(String::new, |ends| format!("({ends})")));
        }
        columns.push(match column.kind {
            ColumnKind::Text => (CellAlignment::Left, values),
            _ => (CellAlignment::Right, values),
        });
        if intervals.iter().any(|interval| !interval.is_empty()) {
            intervals[0] = "(95%)".to_owned();
            columns.push((CellAlignment::Left, intervals));
        }
    }

    let mut grid = comfy_table::Table::new();
    grid.load_style(presets::NOTHING);
    grid.add_rows((0..=rows.len()).map(|row| columns.iter().map(move |(_, cells)| &cells[row])));
    for (column, (alignment, cells)) in grid.column_iter_mut().zip(&columns) {
        column.set_cell_alignment(*alignment);
        column.set_padding((if cells[0] == "(95%)" { 1 } else { 2 }, 0));
    }

    let mut lines: Vec<_> = grid
        .lines()
        .map(|line| line.trim_end().to_owned())
        .collect();
    if let Some(header) = lines.first_mut() {
        *header = style.faint(header);
    }
    if !table.title.is_empty() {
        lines.insert(0, wrap(&table.title));
    }
    lines.extend(omitted.map(|omitted| style.faint(&format!("  {omitted}"))));
    lines.join("\n")
}

fn bullet(text: &str) -> String {
    format!("- {}", wrap(text).replace('\n', "\n  "))
}

fn wrap(text: &str) -> String {
    let fits = |line: &str| line.chars().count() <= PROSE_WIDTH;
    super::format::wrap(&printable(text), fits).join("\n")
}
