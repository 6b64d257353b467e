//! The short answer for a terminal.

use comfy_table::{CellAlignment, presets};

use super::format::{printable, printable_lines};
use super::table::ColumnKind;
use super::{Brief, Cell, Column, Record, Report, Shown, Table};

/// Prose is wrapped at a fixed width, so that the output is the same in every window.
const PROSE_WIDTH: usize = 78;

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
    let provenance: Vec<_> = [Some(wrap(&report.context)), report.effort(record)]
        .into_iter()
        .flatten()
        .collect();
    let provenance = style.faint(&provenance.join("\n"));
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

/// Every row of each table that has any.
pub fn whole_tables(tables: &[Table], style: Style) -> String {
    let filled = tables
        .iter()
        .filter(|table| !table.rows.is_empty())
        .cloned();
    let shown = filled.map(|mut whole| {
        whole.terminal_rows = usize::MAX;
        table(&whole, style).trim_end().to_owned() + "\n"
    });
    shown.collect::<Vec<_>>().join("\n")
}

/// A table under its title, without a final newline.
fn table(table: &Table, style: Style) -> String {
    let (rows, omitted) = table.rows_in(Shown::Terminal);
    let shown = table.columns_in(Shown::Terminal);
    let strips: Vec<_> = shown
        .flat_map(|(index, column)| strips(column, rows.iter().map(|row| &row[index])))
        .collect();

    let mut grid = comfy_table::Table::new();
    grid.load_style(presets::NOTHING);
    grid.add_rows((0..=rows.len()).map(|row| strips.iter().map(move |strip| &strip.lines[row])));
    for (column, strip) in grid.column_iter_mut().zip(&strips) {
        column.set_cell_alignment(strip.alignment);
        column.set_padding((strip.gap, 0));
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

/// A column as it is printed, with its heading as the first line.
struct Strip {
    lines: Vec<String>,
    alignment: CellAlignment,
    gap: u16,
}

/// Intervals get a strip of their own, so that the values line up.
fn strips<'a>(column: &Column, cells: impl Iterator<Item = &'a Cell>) -> Vec<Strip> {
    let (values, intervals): (Vec<_>, Vec<_>) = cells.map(|cell| column.show(cell)).unzip();
    let strip = |heading: &str, cells: Vec<String>, alignment, gap| Strip {
        lines: std::iter::once(printable(heading)).chain(cells).collect(),
        alignment,
        gap,
    };
    let ranges = || {
        let bracketed = |ends: &Option<String>| ends.as_ref().map(|ends| format!("({ends})"));
        intervals
            .iter()
            .map(|ends| bracketed(ends).unwrap_or_default())
            .collect()
    };
    let alignment = match column.kind {
        ColumnKind::Text => CellAlignment::Left,
        _ => CellAlignment::Right,
    };
    let values = strip(&column.heading, values, alignment, 2);
    match column.brief {
        _ if intervals.iter().all(Option::is_none) => vec![values],
        Brief::Value => vec![values],
        Brief::Interval => vec![strip(&column.heading, ranges(), CellAlignment::Left, 2)],
        Brief::Both => vec![
            values,
            strip("(95% interval)", ranges(), CellAlignment::Left, 1),
        ],
    }
}

fn bullet(text: &str) -> String {
    format!("- {}", wrap(text).replace('\n', "\n  "))
}

fn wrap(text: &str) -> String {
    let fits = |line: &str| line.chars().count() <= PROSE_WIDTH;
    super::format::wrap(&printable(text), fits).join("\n")
}
