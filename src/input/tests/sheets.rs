//! A spreadsheet is read as its owner sees it, or refused with the cause.

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet, XlsxError};

use super::holds;
use super::refused;
use super::rosters::{open, troops};
use crate::input::{Draft, File, Shelf, TROOPS};

type Edited<'a> = Result<&'a mut Worksheet, XlsxError>;

const ORC: &str = "name,based_on,shooting,save,hero,notes\nOrc,marine,2,2";

fn sheet_of(csv: &str) -> Worksheet {
    let mut sheet = Worksheet::new();
    for (row, line) in (0..).zip(csv.lines()) {
        sheet.write_row(row, 0, line.split(',')).unwrap();
    }
    sheet
}

fn saved(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    (sheets.into_iter()).for_each(|sheet| workbook.push_worksheet(sheet));
    workbook.save_to_buffer().unwrap()
}

fn xlsx(csv: &str, edit: impl Fn(&mut Worksheet) -> Edited) -> Vec<u8> {
    let mut sheet = sheet_of(csv);
    edit(&mut sheet).unwrap();
    saved([sheet])
}

/// A flat ODS file with the headings of `ORC`, then `rows`, and a hidden sheet of a million rows.
fn fods(rows: &str) -> String {
    let headings = words("name,based_on,shooting,save,hero,notes");
    format!(
        r#"<?xml version="1.0"?><office:document>
        <style:style style:name="off"><style:table-properties table:display="false"/></style:style>
        <office:spreadsheet><table:table table:name="Troops">
        <table:table-row>{headings}</table:table-row><table:table-row>{rows}</table:table-row></table:table>
        <table:table table:name="Log" table:style-name="off">
        <table:table-row table:number-rows-repeated="1000000">{headings}</table:table-row></table:table>
        </office:spreadsheet></office:document>"#
    )
}

fn words(line: &str) -> String {
    let cell = |word| format!("<table:table-cell><text:p>{word}</text:p></table:table-cell>");
    line.split(',').map(cell).collect()
}

#[track_caller]
fn reads_as(file: impl Into<Vec<u8>>, clean: &str) {
    assert_eq!(troops(file).unwrap(), troops(clean).unwrap());
}

#[test]
fn a_formula_that_a_script_left_at_zero_is_refused() {
    let [calculated, left] = ["2", "0"].map(|result| {
        xlsx(ORC, |sheet| {
            sheet.write(1, 3, Formula::new("1+1").set_result(result))
        })
    });
    reads_as(calculated, ORC);
    refused(
        troops(left),
        &["row 2, column D", "input-cell-uncalculated"],
    );
    for result in ["", r#"office:value-type="float" office:value="0""#] {
        let cell = format!(r#"<table:table-cell table:formula="of:=1+1" {result}/>"#);
        let file = fods(&(words("Orc,marine,2") + &cell));
        refused(
            troops(file),
            &["row 2, column D", "input-cell-uncalculated"],
        );
    }
    let empty_text = r#"<table:table-cell table:formula="of:=T(1)"><text:p/></table:table-cell>"#;
    reads_as(fods(&(words("Orc,marine,2,2") + empty_text)), ORC);
}

#[test]
fn comments_and_drawings_are_no_part_of_a_cell() {
    let name = r#"<table:table-cell office:value-type="string">
        <office:annotation><text:p>too cheap?</text:p></office:annotation>
        <draw:frame><svg:desc>A portrait</svg:desc><draw:text-box><text:p>Hi</text:p></draw:text-box></draw:frame>
        <text:p>Orc<text:s/><text:span>&amp; Son</text:span></text:p></table:table-cell>"#;
    let file = fods(&(name.to_owned() + &words("marine,2,2")));
    reads_as(file, &ORC.replace("Orc", "Orc & Son"));
}

#[test]
fn errors_and_dates_are_refused_only_where_they_are_read() {
    fn dated(column: u16) -> Vec<u8> {
        let day = ExcelDateTime::from_ymd(2024, 2, 1).unwrap();
        let format = Format::new().set_num_format("d-mmm");
        xlsx(ORC, |sheet| {
            sheet.write_with_format(1, column, &day, &format)
        })
    }
    refused(
        troops(dated(0)),
        &["column A", "input-cell-date", "2024-02-01"],
    );
    reads_as(dated(5), ORC);
    let failed = xlsx(ORC, |sheet| {
        sheet.write(1, 0, Formula::new("NA()").set_result("#N/A"))
    });
    refused(
        troops(failed),
        &["row 2, column A", "input-cell-error & #N/A"],
    );
    for error in ["#N/A", "#¡REF!", "#¿NOMBRE?", "#DIV/0!", "Err:502"] {
        refused(troops(ORC.replace("Orc", error)), &["column A", error]);
        reads_as(format!("{ORC},,{error}"), ORC);
    }
    assert_eq!(troops(ORC.replace("Orc", "#1")).unwrap()[0].0.name, "#1");
    for (kind, problem) in [
        (
            r#"office:value-type="time" office:time-value="PT1H""#,
            "input-cell-date",
        ),
        (
            r#"office:value-type="string" calcext:value-type="error""#,
            "input-cell-error",
        ),
    ] {
        let name = format!("<table:table-cell {kind}><text:p>1</text:p></table:table-cell>");
        refused(
            troops(fods(&(name + &words("marine")))),
            &["column A", problem],
        );
    }
}

#[test]
fn a_percentage_is_what_it_shows() {
    let percent = Format::new().set_num_format_index(9);
    let fighter = xlsx("name,based_on,blade\nAce,thraex", |sheet| {
        sheet.write_with_format(1, 2, 0.65, &percent)
    });
    let catalogue = open(fighter).unwrap().catalogue().unwrap();
    let typed = catalogue.typed(TROOPS, catalogue.troop("Ace").unwrap());
    assert_eq!(typed.to_toml()["blade"].as_integer(), Some(65));
    let save = xlsx(ORC, |sheet| sheet.write_with_format(1, 3, 1.0, &percent));
    refused(troops(save), &["column D", "100%"]);
    let save = r#"<table:table-cell office:value-type="percentage" office:value="1"/>"#;
    refused(troops(fods(&(words("Orc,marine,2") + save))), &["100%"]);
}

#[test]
fn a_number_merged_across_holds_for_each_column() {
    let plain = Format::new();
    reads_as(
        xlsx(ORC, |sheet| sheet.merge_range(1, 2, 1, 3, "2", &plain)),
        ORC,
    );
    let merged = r#"<table:table-cell table:number-columns-spanned="2" office:value="2"/>
        <table:covered-table-cell office:value="4"/>"#;
    reads_as(fods(&(words("Orc,marine") + merged)), ORC);
}

#[test]
fn spare_rows_are_passed_over() {
    let spare = format!("{ORC}\n,,,,FALSE\n,,0,\"0,0\",FALSO\n0,0,0,0\n,,#N/A,#N/A");
    reads_as(&*spare, ORC);
    assert_eq!(open(spare).unwrap().notes(), open(ORC).unwrap().notes());
    reads_as(xlsx(ORC, |sheet| sheet.write_column(1, 4, [false; 9])), ORC);
    refused(
        troops(format!("{ORC}\n,,0,1,FALSE")),
        &["row 3", "input-no-name"],
    );
}

#[test]
fn what_is_hidden_is_left_out_with_a_note_but_for_a_column_of_values() {
    let mut log = sheet_of("name,based_on\nOrc,cultist");
    log.write(50_000, 300, "far").unwrap().set_hidden(true);
    reads_as(saved([sheet_of(ORC), log]), ORC);
    let hidden = xlsx(&format!("{ORC}\nTitan,marine,4,4"), |sheet| {
        sheet.set_row_hidden(2)?.set_column_hidden(3)
    });
    let flat = |visibility: &str| {
        let titan = format!(
            r#"</table:table-row><table:table-row table:visibility="{visibility}">{}"#,
            words("Titan,marine,4,4")
        );
        fods(&(words("Orc,marine,2,2") + &titan))
            .replace(r#""Troops">"#, r#""Troops"><table:table-column table:number-columns-repeated="3"/><table:table-column table:visibility="collapse"/>"#)
            .into_bytes()
    };
    for file in [hidden, flat("collapse"), flat("filter")] {
        reads_as(file.clone(), ORC);
        let draft = open(file).unwrap();
        let notes = draft.notes().join("\n");
        assert!(
            holds(&notes, "input-column-hidden & column D (save)"),
            "{notes}"
        );
        assert!(holds(&notes, "input-hidden-rows & : 1"), "{notes}");
        assert!(!(notes + &draft.to_toml().unwrap()).contains("Titan"));
    }
    let orphan = xlsx(&format!("{ORC}\nNob,Orc"), |sheet| sheet.set_row_hidden(1));
    refused(
        troops(orphan),
        &["input-unknown-item & troop \"Orc\"", "input-hidden-rows"],
    );
}

#[test]
fn the_code_pages_of_windows_are_told_apart() {
    for (page, names) in [
        (encoding_rs::WINDOWS_1252, ["Peón", "Capitán", "Niño"]),
        (
            encoding_rs::WINDOWS_1252,
            ["Ogre’s pet", "Orc – big", "Jäger"],
        ),
        (
            encoding_rs::WINDOWS_1250,
            ["Żołnierz", "Łowca głów", "Strażnik świątyni"],
        ),
        (
            encoding_rs::WINDOWS_1251,
            ["Солдат", "Охотник", "Страж храма"],
        ),
    ] {
        let rows = names.map(|name| format!("{name};cultist\r")).concat();
        let csv = format!("name;based_on\r{rows}");
        reads_as(page.encode(&csv).0, &csv);
    }
}

#[test]
fn csv_that_was_opened_with_the_wrong_separator_reads_the_same() {
    let nomads = Shelf::Rosters
        .get("ash-nomads".as_ref())
        .unwrap()
        .text()
        .unwrap();
    let quote = |line: &str| format!("\"{}\"", line.replace('"', "\"\""));
    let each = |change: &dyn Fn(&str) -> String| -> String {
        nomads.lines().map(|line| change(line) + "\n").collect()
    };
    let where_needed = |line: &str| {
        if line.contains('"') {
            quote(line)
        } else {
            line.into()
        }
    };
    reads_as(each(&quote), &nomads);
    reads_as(each(&where_needed), &nomads);
    reads_as(each(&|line| where_needed(line) + ";"), &nomads);
    reads_as(
        xlsx("", |sheet| sheet.write_column(0, 0, nomads.lines())),
        &nomads,
    );
    let spanish = "Nombre;Basado en;Coste\nPeón;cultista;4,5";
    reads_as(saved([sheet_of(spanish)]), spanish);
}

#[test]
fn every_bad_cell_is_listed_with_its_remedy() {
    let plus = "name,move,shooting,save,cost\nRaider,6\",3+,4+,lots\nScout,2,1,5+,";
    refused(
        troops(plus),
        &[
            "row 2, column B",
            "row 2, column C",
            "row 2, column D",
            "row 2, column E",
            "row 3, column D",
            "input-roll-help & 4+ & +3",
            "input-movement-help & 6\" & +2",
        ],
    );
    let many: String = (0..60).map(|row| format!("t{row},marin\n")).collect();
    refused(
        troops(format!("name,based_on\n{many}")),
        &["row 51,", "error-first-of & 50 & 60"],
    );
}

#[test]
fn a_refusal_names_the_unknown_headings_and_the_game() {
    for (roster, words) in [
        (
            "name,M,T,Sv\nRaider,6,4,4+",
            ["input-headings-unknown & \"T\"", "60.000 Balazos"],
        ),
        (
            "name,attacks,ap,damage\nSlug,1,0,1",
            ["\"attacks\" and \"ap\"", "Ludi"],
        ),
        (
            "Name,Speed,Aim,Range\nArcher,2,1,24",
            ["\"Speed\" and \"Aim\"", "60.000 Balazos"],
        ),
        (
            "name,move,BS,save\nRaider,2,1,1",
            ["\"BS\"", "input-new-item-lacks & shooting"],
        ),
        ("<html><table><tr><td>name", ["web page", "save it as XLSX"]),
    ] {
        refused(troops(roster), &words);
    }
    let titled = |name: &str| {
        let file = File::from_bytes(name, "Name,Speed,Aim,Range\nArcher,2,1,24".into());
        Draft::including(&file)
    };
    assert!(titled("my weapons.csv").is_ok());
    refused(titled("troops and weapons.csv"), &["\"Speed\" and \"Aim\""]);
    for weapons in [
        "Weapon,Speed,Aim,Range\nBow,2,1,24",
        "name,range,notes,page\nBow,24",
    ] {
        assert!(
            open(weapons)
                .unwrap()
                .catalogue()
                .unwrap()
                .weapon("Bow")
                .is_ok()
        );
    }
    let twice = saved([sheet_of(ORC), sheet_of(ORC)]);
    refused(
        troops(twice),
        &["sheet Sheet2", "input-two-rows-on-sheets & Sheet1, row 2"],
    );
}
