//! `report.html`: one page that needs no other file and no network.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::chart::Plot;
use super::format::{printable, printable_lines};
use super::table::ColumnKind;
use super::{Chart, Record, Report, Shown, Table, plot};
use crate::error::Result;

/// The outline of every page. `style` comes after the rules that all pages share.
pub fn page(title: &str, style: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (printable(title)) }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}

pub fn text(report: &Report, record: &Record) -> Result<String> {
    if let Some(page) = &report.page {
        return Ok(page.clone());
    }
    let figures = report
        .charts
        .iter()
        .map(figure)
        .collect::<Result<Vec<_>>>()?;
    let (lead, figures) = figures.split_at(figures.len().min(1));
    let tables = |shown| {
        report
            .tables_in(Shown::Page)
            .filter(move |table| table.shown == shown)
    };
    let body = html! {
        main {
            h1 { (printable(&report.title)) }
            p.context { (printable(&report.provenance(record))) }
            p.verdict { (printable(&report.verdict)) }
            @for warning in &report.warnings {
                p.warning { strong { "Warning: " } (printable(warning)) }
            }
            (bullets(&report.notes))
            nav {
                @for file in &report.files {
                    a href=(file.name) { (printable(&file.title)) }
                }
            }
            @for figure in lead { (figure) }
            @for shown in tables(Shown::Terminal) { (table(shown)) }
            @for snippet in &report.snippets {
                h2 { (printable(&snippet.title)) }
                pre { (printable_lines(&snippet.text)) }
            }
            @for figure in figures { (figure) }
            @for shown in tables(Shown::Page) { (table(shown)) }
            @if !report.method.is_empty() {
                h2 { "How to read this" }
                (bullets(&report.method))
            }
            footer {
                p.files {
                    "In this folder: "
                    @for name in file_names(report) { a href=(name) { (name) } " " }
                }
                p { code { "balazos rerun" } " on this folder gives the same numbers again. " (record.credit()) }
            }
        }
    };
    Ok(page(&report.title, include_str!("report.css"), body))
}

fn file_names(report: &Report) -> impl Iterator<Item = String> {
    let tables = report
        .tables
        .iter()
        .map(|table| format!("{}.csv", table.file));
    let charts = report
        .charts
        .iter()
        .map(|chart| format!("{}.png", chart.file));
    tables
        .chain(charts)
        .chain(["summary.md", "study.toml"].map(String::from))
}

fn bullets(items: &[String]) -> Markup {
    html! {
        @if !items.is_empty() {
            ul { @for item in items { li { (printable(item)) } } }
        }
    }
}

fn figure(chart: &Chart) -> Result<Markup> {
    let drawn = |width| plot::bare(&chart.plot, width).svg().map(PreEscaped);
    // Most plots are laid out afresh for a phone. A map is too large to hold twice, and scrolls.
    let narrow = match chart.plot {
        Plot::Battlefield(_) => None,
        _ => Some(drawn(plot::NARROW)?),
    };
    let title = printable(&chart.title);
    Ok(html! {
        figure {
            figcaption {
                h2 { (title) }
                p { (printable(&chart.caption)) }
            }
            div class=(if narrow.is_some() { "wide" } else { "scroll" }) role="img" aria-label=(title) { (drawn(plot::WIDE)?) }
            @if let Some(narrow) = narrow {
                div.narrow role="img" aria-label=(title) { (narrow) }
            }
        }
    })
}

fn table(table: &Table) -> Markup {
    let (rows, omitted) = table.rows_in(Shown::Page);
    html! {
        h2 { (printable(table.heading())) }
        div.scroll {
            table {
                thead {
                    tr {
                        @for (_, column) in table.columns_in(Shown::Page) {
                            th.text[column.kind == ColumnKind::Text] { (printable(&column.heading)) }
                        }
                    }
                }
                tbody {
                    @for row in rows {
                        tr {
                            @for (index, column) in table.columns_in(Shown::Page) {
                                @let (value, interval) = column.show(&row[index]);
                                td.text[column.kind == ColumnKind::Text] {
                                    (value)
                                    @if let Some(interval) = interval { " " small { (interval) } }
                                }
                            }
                        }
                    }
                }
            }
        }
        @if let Some(omitted) = omitted { p.context { (omitted) } }
    }
}
