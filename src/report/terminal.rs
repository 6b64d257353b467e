//! The short answer for a terminal.

use comfy_table::{CellAlignment, presets};

use super::format::{printable, printable_lines};
use super::outline::Exhibit;
use super::table::ColumnKind;
use super::{Brief, Cell, Column, Record, Report, Shown, Table};
use crate::text::say;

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

/// With `details`, it ends with how the answer was measured.
pub fn text(report: &Report, record: &Record, style: Style, details: bool) -> String {
    let outline = report.outline(record, Shown::Terminal);
    let exhibit = |exhibit| match exhibit {
        Exhibit::Table(shown) => Some(table(shown, style)),
        Exhibit::Chart(_) => None,
    };
    let mut blocks = vec![wrap(&report.title)];
    blocks.extend(outline.partial.map(|line| style.caution(&wrap(&line))));
    let verdict = style.bold(&wrap(&report.verdict));
    blocks.push(format!(
        "{verdict}\n{}",
        style.faint(&wrap(&report.context))
    ));
    blocks.extend(outline.main.into_iter().filter_map(exhibit));
    blocks.push(bullets(outline.remarks));
    for snippet in &report.snippets {
        let title = style.bold(&wrap(&snippet.title));
        blocks.push(format!("{title}\n{}", printable_lines(&snippet.text)));
    }
    blocks.extend(outline.others.into_iter().filter_map(exhibit));
    let measured = outline.details;
    if details && !measured.is_empty() {
        blocks.push(style.bold(&say!("report-details")));
        blocks.push(bullets(&measured.remarks));
        blocks.extend(measured.tables.iter().map(|shown| table(shown, style)));
    } else if !measured.is_empty() {
        blocks.push(style.faint(&say!("report-details-hint")));
    }
    blocks.retain(|block| !block.is_empty());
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
            strip(&say!("report-interval"), ranges(), CellAlignment::Left, 1),
        ],
    }
}

fn bullets(items: &[String]) -> String {
    let bullet = |text: &String| format!("- {}", wrap(text).replace('\n', "\n  "));
    Vec::from_iter(items.iter().map(bullet)).join("\n")
}

fn wrap(text: &str) -> String {
    let fits = |line: &str| line.chars().count() <= PROSE_WIDTH;
    super::format::wrap(&printable(text), fits).join("\n")
}
