//! `summary.md`, to paste into a post.

use super::format::{printable, printable_lines};
use super::table::ColumnKind;
use super::{Record, Report, Shown, Table};

pub fn text(report: &Report, record: &Record) -> String {
    let mut blocks = vec![
        format!("# {}", escape(&report.title)),
        format!("**{}**", escape(&report.verdict)),
        escape(&report.provenance(record)) + ".",
    ];
    blocks.extend(
        report
            .warnings
            .iter()
            .map(|warning| format!("> Warning: {}", escape(warning))),
    );
    blocks.push(bullets(&report.notes));
    blocks.extend(report.tables_in(Shown::Page).map(table));
    for snippet in &report.snippets {
        let text = printable_lines(&snippet.text);
        let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest.max(2) + 1);
        blocks.push(format!(
            "## {}\n\n{fence}\n{text}\n{fence}",
            escape(&snippet.title)
        ));
    }
    for chart in &report.charts {
        blocks.push(format!("![{}]({}.png)", escape(&chart.title), chart.file));
    }
    if !report.method.is_empty() {
        blocks.push(format!(
            "## How to read this\n\n{}",
            bullets(&report.method)
        ));
    }
    blocks.push(record.credit());
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

fn bullets(items: &[String]) -> String {
    let lines: Vec<_> = items
        .iter()
        .map(|item| format!("- {}", escape(item)))
        .collect();
    lines.join("\n")
}

fn table(table: &Table) -> String {
    let columns = || table.columns_in(Shown::Page);
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let rule = |kind| {
        if kind == ColumnKind::Text {
            "---"
        } else {
            "---:"
        }
        .to_owned()
    };
    let mut lines = vec![
        format!("## {}\n", escape(table.heading())),
        line(
            columns()
                .map(|(_, column)| escape(&column.heading))
                .collect(),
        ),
        line(columns().map(|(_, column)| rule(column.kind)).collect()),
    ];
    let (rows, omitted) = table.rows_in(Shown::Page);
    for row in rows {
        let cells = columns().map(|(index, column)| match column.show(&row[index]) {
            (value, Some(interval)) => format!("{value} ({interval})"),
            (value, None) => escape(&value),
        });
        lines.push(line(cells.collect()));
    }
    lines.extend(omitted.map(|omitted| format!("\n{omitted}")));
    lines.join("\n")
}

/// Text that is neither markup nor HTML.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).trim().chars() {
        match c {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => escaped.extend(['\\', c]),
            c => escaped.push(c),
        }
    }
    escaped
}
