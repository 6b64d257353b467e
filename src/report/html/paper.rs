//! A page of tables and plans that is meant for a printer.

use maud::{Markup, html};

use super::page;
use crate::report::format::{printable, printable_lines};
use crate::report::plan::Plan;
use crate::report::{Shown, Table};
use crate::text::say;

/// A cell with more characters than this is prose, and may be wrapped.
const SHORT: usize = 12;
/// The same for the names in the first column.
const SHORT_NAME: usize = 20;

/// Begins on a sheet of its own. Any part but the title may be empty.
#[derive(Default)]
pub struct Chapter {
    pub title: String,
    /// The author's own introduction.
    pub story: String,
    /// A paragraph each.
    pub terms: Vec<String>,
    pub plan: Option<Plan>,
    pub tables: Vec<Table>,
    pub footer: String,
}

pub fn paper(title: &str, subtitle: &str, chapters: &[Chapter]) -> String {
    let body = html! {
        main {
            p.hint { (say!("report-print-hint")) }
            @for chapter in chapters {
                section {
                    header {
                        h1 { (printable(&chapter.title)) }
                        p.context { @if chapter.title != title { (printable(title)) " · " } (printable(subtitle)) }
                    }
                    @if !chapter.story.is_empty() { p.story { (printable_lines(&chapter.story)) } }
                    @for term in &chapter.terms { p { (printable(term)) } }
                    @if let Some(plan) = &chapter.plan { (plan.figure()) }
                    @for table in chapter.tables.iter().filter(|table| !table.rows.is_empty()) {
                        (self::table(table))
                    }
                    footer { (printable(&chapter.footer)) }
                }
            }
        }
    };
    page(title, include_str!("paper.css"), body)
}

fn table(table: &Table) -> Markup {
    let columns = table.columns_in(Shown::Page).map(|(at, column)| {
        let cells = Vec::from_iter(table.rows.iter().map(|row| column.show(&row[at]).0));
        let most = if at == 0 { SHORT_NAME } else { SHORT };
        let is_short = cells.iter().all(|text| text.chars().count() <= most);
        (column, cells, is_short)
    });
    let columns = Vec::from_iter(columns);
    html! {
        h2 { (printable(&table.title)) }
        div.scroll {
            table {
                thead { tr { @for (column, _, is_short) in &columns { th.short[*is_short] { (printable(&column.heading)) } } } }
                tbody {
                    @for row in 0..table.rows.len() {
                        tr { @for (column, cells, is_short) in &columns { td.short[*is_short].cost[column.key == "cost"] data-heading=(printable(&column.heading)) { (cells[row]) } } }
                    }
                }
            }
        }
    }
}
