//! `report.html`: one page that needs no other file and no network.

mod downloads;
pub mod paper;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::chart::{HeatMap, Plot};
use super::files::Files;
use super::format::{printable, printable_lines};
use super::outline::Exhibit;
use super::table::ColumnKind;
use super::{Chart, Record, Report, Shown, Table, plot};
use crate::error::Result;
use crate::text::{Voice, say};
use downloads::Downloads;

/// About how many characters of a table fit across a phone.
const PHONE_CHARACTERS: usize = 46;

/// The outline of every page. `style` comes after the rules that all pages share.
pub fn page(title: &str, style: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(Voice::current().language.code()) {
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

/// `files` are the others of the folder.
pub fn text(report: &Report, record: &Record, files: &Files) -> Result<String> {
    if let Some(page) = &report.page {
        return Ok(page.clone());
    }
    let outline = report.outline(record, Shown::Page);
    let exhibit = |exhibit| match exhibit {
        Exhibit::Table(shown) => Ok(table(shown)),
        Exhibit::Chart(shown) => figure(shown),
    };
    let details = &outline.details;
    let downloads = Downloads::new(files);
    let has_button = |name: &&str| report.files.iter().any(|file| file.name == *name);
    let body = html! {
        main {
            h1 { (printable(&report.title)) }
            @if let Some(partial) = &outline.partial { p.warning { strong { (partial) } } }
            p.verdict { (printable(&report.verdict)) }
            p.context { (printable(&report.context)) }
            @for &main in &outline.main { div.lead { (exhibit(main)?) } }
            (bullets(outline.remarks))
            @for warning in &report.warnings {
                p.warning { strong { (say!("report-warning")) " " } (printable(warning)) }
            }
            nav {
                @for example in &report.examples {
                    a href={ "#" (example.file) } { (printable(&example.title)) }
                }
                @for file in &report.files { (downloads.link(&file.name, &printable(&file.title))) }
            }
            @for snippet in &report.snippets {
                h2 { (printable(&snippet.title)) }
                pre { (printable_lines(&snippet.text)) }
            }
            @for &other in &outline.others { (exhibit(other)?) }
            @if !details.is_empty() {
                details {
                    summary { (say!("report-details")) }
                    (bullets(&details.remarks))
                    @for shown in &details.tables { (table(shown)) }
                    @for shown in &details.charts { (figure(shown)?) }
                }
            }
            footer {
                p.files {
                    (say!("report-download")) " "
                    @for name in downloads.names().filter(|name| !has_button(name)) { (downloads.link(name, name)) " " }
                }
                p { (say!("report-rerun")) " " (record.credit()) }
            }
        }
        // The style shows one of these in place of the rest while its link is followed.
        @for example in &report.examples {
            iframe id=(example.file) title=(printable(&example.title)) srcdoc=(example.playback.page(None)) {}
        }
        @if !report.examples.is_empty() { a #back href="#top" { "‹ " (say!("report-back")) } }
    };
    Ok(page(&report.title, include_str!("report.css"), body))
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
    let title = printable(&chart.title);
    let narrow = match &chart.plot {
        Plot::Battlefield(_) => None,
        Plot::HeatMap(map) if !plot::shows_values(map, plot::NARROW) => Some(heat_table(map)),
        _ => Some(html! { div role="img" aria-label=(title) { (drawn(plot::NARROW)?) } }),
    };
    Ok(html! {
        figure {
            figcaption {
                h2 { (title) }
                p { (printable(&chart.caption)) }
            }
            div class=(if narrow.is_some() { "wide" } else { "scroll" }) role="img" aria-label=(title) { (drawn(plot::WIDE)?) }
            div.narrow {
                (narrow.unwrap_or_else(|| html! { p.context { (say!("report-scroll")) } }))
            }
        }
    })
}

/// A heat map that keeps its numbers, and its rows' names in view, by scrolling.
fn heat_table(map: &HeatMap) -> Markup {
    html! {
        p.context {
            (printable(&say!("report-heat-axes", scale = map.scale.label, down = map.y_label, across = map.x_label)))
        }
        div.scroll tabindex="0" {
            table.heat {
                thead { tr { th {} @for name in &map.columns { th { span { (printable(name)) } } } } }
                tbody {
                    @for (name, cells) in map.rows.iter().zip(plot::painted_values(map)) {
                        tr {
                            th { (printable(name)) }
                            @for cell in cells {
                                @if let Some((text, style)) = cell { td style=(style) { (text) } } @else { td {} }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Whether all its columns can stand side by side on a phone, with words wrapped.
fn fits_a_phone(table: &Table) -> bool {
    let longest_word = |text: &str| {
        text.split(' ')
            .map(|word| word.chars().count())
            .max()
            .unwrap_or(0)
    };
    let (rows, _) = table.rows_in(Shown::Page);
    let widths = table.columns_in(Shown::Page).map(|(index, column)| {
        let cells = rows.iter().map(|row| match column.show(&row[index]) {
            (text, _) if column.kind == ColumnKind::Text => longest_word(&text).max(text.len() / 4),
            (value, interval) => value.len().max(interval.unwrap_or_default().len()),
        });
        cells.fold(longest_word(&column.heading), usize::max) + 2
    });
    widths.sum::<usize>() <= PHONE_CHARACTERS
}

fn table(table: &Table) -> Markup {
    let (rows, omitted) = table.rows_in(Shown::Page);
    // A phone shows each row of a wide table as a card, with a heading over each value.
    let cards = !fits_a_phone(table);
    html! {
        h2 { (printable(&table.heading())) }
        div.scroll {
            table.cards[cards] {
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
                                td.text[column.kind == ColumnKind::Text] data-heading=[cards.then(|| printable(&column.heading))] {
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
