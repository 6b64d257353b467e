//! A report's table. A phone shows each row of a wide one as a card.

use maud::{Markup, html};

use crate::report::format::{MISSING, printable};
use crate::report::table::ColumnKind;
use crate::report::{Shown, Table};

/// About how many characters of a table fit across a phone.
const PHONE_CHARACTERS: usize = 46;

/// A column as the page shows it.
struct Strip {
    heading: String,
    is_text: bool,
    /// Each value, and what stands under it in small print.
    cells: Vec<(String, Option<String>)>,
}

impl Strip {
    /// A tucked column, and one with no heading of its own, go under the values before them.
    fn all(table: &Table) -> Vec<Self> {
        let (rows, _) = table.rows_in(Shown::Page);
        let mut strips: Vec<Self> = Vec::new();
        for (index, column) in table.columns_in(Shown::Page) {
            let heading = printable(&column.heading);
            let cells = rows.iter().map(|row| column.show(&row[index]));
            match strips.last_mut() {
                Some(before) if column.is_tucked || heading.is_empty() => {
                    for ((_, under), (value, _)) in before.cells.iter_mut().zip(cells) {
                        if value != MISSING && !value.is_empty() {
                            let interval = under.take().unwrap_or_default();
                            *under =
                                Some(format!("{interval} {heading} {value}").trim().to_owned());
                        }
                    }
                }
                _ => strips.push(Self {
                    heading,
                    is_text: column.kind == ColumnKind::Text,
                    cells: cells.collect(),
                }),
            }
        }
        strips
    }

    /// In characters, with its words wrapped.
    fn width(&self) -> usize {
        let length = |text: &str| text.chars().count();
        let longest_word = |text: &str| text.split(' ').map(length).max().unwrap_or(0);
        let cells = self.cells.iter().map(|(value, under)| {
            if self.is_text {
                longest_word(value).max(length(value) / 4)
            } else {
                length(value).max(under.as_deref().map_or(0, length))
            }
        });
        cells.fold(longest_word(&self.heading), usize::max) + 2
    }
}

pub fn table(table: &Table) -> Markup {
    let (rows, omitted) = table.rows_in(Shown::Page);
    let strips = Strip::all(table);
    let cards = strips.iter().map(Strip::width).sum::<usize>() > PHONE_CHARACTERS;
    // A card goes by its name, whatever numbers come before that.
    let name = strips.iter().position(|strip| strip.is_text);
    html! {
        h2 { (printable(&table.heading())) }
        div.scroll {
            table.cards[cards] {
                thead { tr { @for strip in &strips { th.text[strip.is_text] { (strip.heading) } } } }
                tbody {
                    @for row in 0..rows.len() {
                        tr {
                            @for (index, strip) in strips.iter().enumerate() {
                                @let (value, under) = &strip.cells[row];
                                td.text[strip.is_text].name[name == Some(index)] data-heading=[cards.then_some(&strip.heading)] {
                                    (value)
                                    @if let Some(under) = under { " " small { (under) } }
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
