//! `report.html`: one page that needs no other file and no network.

mod downloads;
pub mod paper;
mod table;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::chart::{HeatMap, Plot};
use super::files::Files;
use super::format::{printable, printable_lines};
use super::outline::Exhibit;
use super::{Chart, Record, Report, Shown, plot};
use crate::text::{Voice, say};
use downloads::Downloads;
use table::table;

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
pub fn text(report: &Report, record: &Record, files: &Files) -> String {
    if let Some(page) = &report.page {
        return page.clone();
    }
    let outline = report.outline(record, Shown::Page);
    let exhibit = |exhibit| match exhibit {
        Exhibit::Table(shown) => table(shown),
        Exhibit::Chart(shown) => figure(shown),
    };
    let details = &outline.details;
    let downloads = Downloads::new(files);
    let has_button = |name: &&str| report.files.iter().any(|file| file.name == *name);
    let body = html! {
        main {
            h1 { (printable(&report.title)) }
            @if let Some(partial) = &outline.partial { p.warning { strong { (partial) } } }
            p.verdict { (prose(&report.verdict)) }
            p.context { (printable(&report.context)) }
            @for &main in &outline.main { div.lead { (exhibit(main)) } }
            (bullets(outline.remarks))
            @for warning in &report.warnings {
                p.warning { strong { (say!("report-warning")) " " } (prose(warning)) }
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
            @for &other in &outline.others { (exhibit(other)) }
            @if !details.is_empty() {
                details {
                    summary { (say!("report-details")) }
                    (bullets(&details.remarks))
                    @for shown in &details.tables { (table(shown)) }
                    @for shown in &details.charts { (figure(shown)) }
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
    page(&report.title, include_str!("report.css"), body)
}

/// Sentences, with what is to be typed set as code: a flag, or whatever is in a pair of backticks.
fn prose(text: &str) -> Markup {
    let text = printable(text);
    let parts = Vec::from_iter(text.split('`'));
    let are_paired = parts.len() % 2 == 1;
    html! {
        @for (at, part) in parts.iter().enumerate() {
            @if at % 2 == 1 && are_paired { code { (part) } } @else {
                @if at > 0 && !are_paired { "`" }
                @for word in part.split_inclusive(' ') {
                    @let flag = word.trim_end_matches([' ', ',', '.', ':', ';']);
                    @if flag.starts_with("--") { code.flag { (flag) } (word[flag.len()..]) } @else { (word) }
                }
            }
        }
    }
}

fn bullets(items: &[String]) -> Markup {
    html! {
        @if !items.is_empty() {
            ul { @for item in items { li { (prose(item)) } } }
        }
    }
}

fn figure(chart: &Chart) -> Markup {
    let drawn = |width| PreEscaped(plot::bare(&chart.plot, width).svg());
    // Most plots are laid out afresh for a phone. A map is too large to hold twice, and scrolls.
    let title = printable(&chart.title);
    let narrow = match &chart.plot {
        Plot::Battlefield(_) => None,
        Plot::HeatMap(map) if !plot::shows_values(map, plot::NARROW) => Some(heat_table(map)),
        _ => Some(html! { div role="img" aria-label=(title) { (drawn(plot::NARROW)) } }),
    };
    html! {
        figure {
            figcaption {
                h2 { (title) }
                p { (printable(&chart.caption)) }
            }
            div class=(if narrow.is_some() { "wide" } else { "scroll" }) role="img" aria-label=(title) { (drawn(plot::WIDE)) }
            div.narrow {
                (narrow.unwrap_or_else(|| html! { p.context { (say!("report-scroll")) } }))
            }
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_marked_and_stays_text() {
        let marked = |text| prose(text).into_string();
        assert_eq!(
            marked("See `a <b>`, or --play."),
            "See <code>a &lt;b&gt;</code>, or <code class=\"flag\">--play</code>."
        );
        assert_eq!(marked("Sa`ad wins"), "Sa`ad wins");
    }
}
