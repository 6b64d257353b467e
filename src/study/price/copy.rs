//! The files that carry the new costs: a priced copy of the roster, and a list for `--include`.

use super::Pricing;
use super::list::Priced;
use crate::input::{Roster, RosterSheet};
use crate::report::csv::of_rows;
use crate::report::format::{list, printable};
use crate::report::{Attachment, Report};

pub fn add(report: &mut Report, pricing: &Pricing, roster: Option<&Roster>) {
    let copies = roster.map_or(Vec::new(), |roster| priced(roster, pricing));
    let names: Vec<_> = copies.iter().map(|file| &file.name).collect();
    let own_scale = pricing
        .troops
        .iter()
        .any(|troop| troop.printed && (troop.listed.is_none() || troop.is_mispriced()));
    report.notes.push(match (&names[..], own_scale) {
        ([], _) => "The report's costs.toml holds these costs, ready for --include.".to_owned(),
        (_, false) => format!(
            "The report holds your roster with these costs: {}.",
            list(&names)
        ),
        (_, true) => format!(
            "The report holds your roster with these costs: {}. For the built-in troops to have \
             theirs too, --include costs.toml after it.",
            list(&names)
        ),
    });
    report.files.extend(copies);
    report.files.push(Attachment {
        name: "costs.toml".to_owned(),
        title: "The costs, for --include".to_owned(),
        contents: cost_list(pricing, &report.context).into_bytes(),
    });
}

fn cost_list(pricing: &Pricing, context: &str) -> String {
    let mut text = format!(
        "# Costs measured by `balazos price`. They are not the rulebook's.\n# {}\n\n[troops]\n",
        printable(context)
    );
    let key = |priced: &Priced| toml::Value::from(priced.name.as_str());
    for (troop, options) in pricing.troops.iter().zip(&pricing.options) {
        text += &format!("{}.cost = {}\n", key(troop), troop.cost);
        if !options.is_empty() {
            let costs = Vec::from_iter(
                options
                    .iter()
                    .map(|option| format!("{} = {}", key(option), option.cost)),
            );
            text += &format!("{}.options = {{ {} }}\n", key(troop), costs.join(", "));
        }
    }
    text
}

/// A CSV file holds one sheet, so a workbook gives one for each, those with troops first.
/// The first also has the tables of the others, without which it could not be read.
fn priced(roster: &Roster, pricing: &Pricing) -> Vec<Attachment> {
    let delimiter = roster.delimiter.unwrap_or(b',');
    let extension = if delimiter == b'\t' { "tsv" } else { "csv" };
    // Spreadsheets separate with semicolons where the comma is the decimal mark.
    let mark = if delimiter == b';' { "," } else { "." };
    let cost = |name: &str| {
        let troop = pricing.troops.iter().find(|troop| troop.name == name)?;
        Some(troop.cost.to_string().replace('.', mark))
    };
    let options = |name: &str| {
        let options =
            &pricing.options[pricing.troops.iter().position(|troop| troop.name == name)?];
        let costs = Vec::from_iter(
            options
                .iter()
                .map(|option| format!("{} = {}", option.name, option.cost)),
        );
        (!costs.is_empty()).then(|| costs.join(", "))
    };
    let mut sheets: Vec<_> = roster
        .sheets
        .iter()
        .filter(|sheet| !sheet.rows.is_empty())
        .collect();
    sheets.sort_by_key(|sheet| (sheet.tables.is_empty(), sheet.first_header.is_none()));
    let file = |(index, sheet): (usize, &&RosterSheet)| {
        let mut rows = with_costs(sheet, &cost, &options);
        for other in sheets.iter().skip(1).filter(|_| index == 0) {
            if let Some(header) = other.first_header {
                rows.push(Vec::new());
                rows.extend(with_costs(other, &cost, &options).into_iter().skip(header));
            }
        }
        let contents = of_rows(&rows, delimiter).expect("rows of one length, written to memory");
        let (name, title) = match index {
            0 => (
                format!("priced.{extension}"),
                "Your roster, priced".to_owned(),
            ),
            _ => (
                format!("priced-{}.{extension}", index + 1),
                format!("Its sheet {}", sheet.name),
            ),
        };
        Attachment {
            name,
            title,
            contents,
        }
    };
    sheets.iter().enumerate().map(file).collect()
}

type CellOf<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The rows, all of one length. A table that lacks the column for some new cells gets one after the
/// last in use, and a troop that has no new cell keeps its own.
fn with_costs(sheet: &RosterSheet, cost: CellOf, options: CellOf) -> Vec<Vec<String>> {
    let (mut rows, mut width) = (
        sheet.rows.clone(),
        sheet.rows.iter().map(Vec::len).max().unwrap_or(0),
    );
    let mut cells = Vec::new();
    for (heading, cell_of) in [("cost", cost), ("options", options)] {
        let spare = width;
        for table in &sheet.tables {
            let own = if heading == "cost" {
                table.cost_column.as_slice()
            } else {
                &table.options_columns
            };
            let column = own.first().copied().unwrap_or(spare);
            let new = Vec::from_iter(
                table
                    .troops
                    .iter()
                    .filter_map(|(row, name)| Some((*row, cell_of(name)?))),
            );
            if own.is_empty() && !new.is_empty() {
                cells.push((table.header, column, heading.to_owned()));
                width = spare + 1;
            }
            for (row, text) in new {
                // Several columns of options are read together, so the first takes them all.
                cells.extend(own.iter().skip(1).map(|&other| (row, other, String::new())));
                cells.push((row, column, text));
            }
        }
    }
    rows.iter_mut()
        .for_each(|row| row.resize(width, String::new()));
    for (row, column, text) in cells {
        if let Some(cell) = rows.get_mut(row).and_then(|row| row.get_mut(column)) {
            *cell = text;
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_table_of_a_sheet_gets_its_own_column_and_formulas_stay_text() {
        let rows = [
            &["name", "cost", "notes"][..],
            &["a", "9", "one\ntwo"],
            &[],
            &["name", "save"],
            &["=b", "+3"],
        ];
        let tables = serde_json::json!([
            { "header": 0, "cost_column": 1, "troops": [[1, "a"]] },
            { "header": 3, "troops": [[4, "=b"]] },
        ]);
        let sheet = RosterSheet {
            name: String::new(),
            rows: rows
                .map(|row| row.iter().map(|&cell| cell.to_owned()).collect())
                .into(),
            first_header: Some(0),
            tables: serde_json::from_value(tables).unwrap(),
        };
        let copy = of_rows(
            &with_costs(&sheet, &|name| Some(name.len().to_string()), &|_| None),
            b',',
        )
        .unwrap();
        let expected = "name,cost,notes,\na,1,\"one\ntwo\",\n,,,\nname,save,,cost\n'=b,+3,,2\n";
        assert_eq!(String::from_utf8(copy).unwrap(), expected);
    }
}
