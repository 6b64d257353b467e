//! The files that carry the new costs: a priced copy of the roster, and a list for `--include`.

use super::Pricing;
use crate::input::{Roster, RosterSheet};
use crate::report::csv::{for_spreadsheets, inert};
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
    for troop in &pricing.troops {
        let key = toml::Value::from(troop.name.as_str());
        text += &format!("{key}.cost = {}\n", troop.cost);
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
    let mut sheets: Vec<_> = roster
        .sheets
        .iter()
        .filter(|sheet| !sheet.rows.is_empty())
        .collect();
    sheets.sort_by_key(|sheet| (sheet.tables.is_empty(), sheet.first_header.is_none()));
    let file = |(index, sheet): (usize, &&RosterSheet)| {
        let mut rows = with_costs(sheet, cost);
        for other in sheets.iter().skip(1).filter(|_| index == 0) {
            if let Some(header) = other.first_header {
                rows.push(Vec::new());
                rows.extend(with_costs(other, cost).into_iter().skip(header));
            }
        }
        let contents = write(&rows, delimiter).expect("rows of one length, written to memory");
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

/// The rows, all of one length. A table with no column of costs gets one after the last cell in
/// use, and a troop for which `cost` has none keeps its cell.
fn with_costs(sheet: &RosterSheet, cost: impl Fn(&str) -> Option<String>) -> Vec<Vec<String>> {
    let used = sheet.rows.iter().map(Vec::len).max().unwrap_or(0);
    let adds_column = sheet.tables.iter().any(|table| table.cost_column.is_none());
    let mut rows = sheet.rows.clone();
    for row in &mut rows {
        row.resize(used + usize::from(adds_column), String::new());
    }
    for table in &sheet.tables {
        let heading = (table.cost_column.is_none()).then(|| (table.header, "cost".to_owned()));
        let costs = (table.troops.iter()).filter_map(|(row, name)| Some((*row, cost(name)?)));
        let column = table.cost_column.unwrap_or(used);
        for (row, text) in costs.chain(heading) {
            if let Some(cell) = rows.get_mut(row).and_then(|row| row.get_mut(column)) {
                *cell = text;
            }
        }
    }
    rows
}

fn write(rows: &[Vec<String>], delimiter: u8) -> std::io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .from_writer(Vec::new());
    // Line by line, so that a note of several lines keeps them.
    let cell = |text: &String| text.lines().map(inert).collect::<Vec<_>>().join("\n");
    let (width, blank) = (rows.iter().map(Vec::len).max().unwrap_or(0), String::new());
    for row in rows {
        let padded = row.iter().chain(std::iter::repeat(&blank)).take(width);
        writer.write_record(padded.map(cell))?;
    }
    let bytes = writer.into_inner().map_err(|error| error.into_error())?;
    Ok(for_spreadsheets(bytes))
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
        let copy = write(
            &with_costs(&sheet, |name| Some(name.len().to_string())),
            b',',
        )
        .unwrap();
        let expected = "name,cost,notes,\na,1,\"one\ntwo\",\n,,,\nname,save,,cost\n'=b,+3,,2\n";
        assert_eq!(String::from_utf8(copy).unwrap(), expected);
    }
}
