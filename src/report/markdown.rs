//! `summary.md`, to paste into a post.

use super::format::{printable, printable_lines};
use super::outline::Exhibit;
use super::table::ColumnKind;
use super::{Chart, Record, Report, Shown, Table};
use crate::text::say;

pub fn text(report: &Report, record: &Record) -> String {
    let outline = report.outline(record, Shown::Page);
    let exhibit = |exhibit| match exhibit {
        Exhibit::Table(shown) => table(shown, "##"),
        Exhibit::Chart(shown) => chart(shown),
    };
    let mut blocks = vec![format!("# {}", escape(&report.title))];
    blocks.extend(outline.partial.map(|line| format!("> {}", escape(&line))));
    blocks.push(format!("**{}**", escape(&report.verdict)));
    blocks.push(escape(&report.context) + ".");
    blocks.extend(outline.main.into_iter().map(exhibit));
    blocks.push(bullets(outline.remarks));
    for warning in &report.warnings {
        blocks.push(format!("> {} {}", say!("report-warning"), escape(warning)));
    }
    for snippet in &report.snippets {
        let text = printable_lines(&snippet.text);
        let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest.max(2) + 1);
        blocks.push(format!(
            "## {}\n\n{fence}\n{text}\n{fence}",
            escape(&snippet.title)
        ));
    }
    blocks.extend(outline.others.into_iter().map(exhibit));
    let details = outline.details;
    if !details.is_empty() {
        blocks.push(format!("## {}", say!("report-details")));
        blocks.push(bullets(&details.remarks));
        blocks.extend(details.tables.iter().map(|shown| table(shown, "###")));
        blocks.extend(details.charts.into_iter().map(chart));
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

fn chart(chart: &Chart) -> String {
    format!("![{}]({}.png)", escape(&chart.title), chart.file)
}

/// `level` is the mark of its heading.
fn table(table: &Table, level: &str) -> String {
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
        format!("{level} {}\n", escape(&table.heading())),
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
