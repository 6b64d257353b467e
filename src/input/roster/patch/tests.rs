use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Note, Table, Workbook, Worksheet};

use super::*;
use crate::input::Draft;
use crate::input::roster::workbook::unpack;
use crate::scenario::Rules;

fn edited(file: &Arc<File>, edits: &[(usize, usize, &str)]) -> (Arc<File>, Option<Loss>) {
    let mut cells = Cells::read(file).unwrap();
    for &(row, column, text) in edits {
        cells.sheets[0].set(row, column, text.to_owned());
    }
    let copy = cells.written_over(file).unwrap();
    (File::from_bytes(&file.name(), copy.bytes), copy.loss)
}

fn rows(file: &Arc<File>) -> Vec<String> {
    let rows = Cells::read(file).unwrap().sheets.swap_remove(0).rows;
    rows.iter().map(|row| row.join("|")).collect()
}

/// Its cost is its save times a rate on a hidden sheet.
fn workbook(more: impl FnOnce(&mut Worksheet)) -> Arc<File> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let bold = Format::new().set_bold();
    sheet
        .write_row(0, 0, ["name", "based_on", "save", "cost"])
        .unwrap();
    sheet.write_row(1, 0, ["Boss", "marine"]).unwrap();
    sheet.write_with_format(1, 2, 2, &bold).unwrap();
    sheet
        .write(1, 3, Formula::new("C2*Rates!A1").set_result("5"))
        .unwrap();
    sheet.insert_note(1, 2, &Note::new("too low?")).unwrap();
    more(sheet);
    let rates = workbook.add_worksheet().set_name("Rates").unwrap();
    rates.set_hidden(true).write(0, 0, 2.5).unwrap();
    File::from_bytes("r.xlsx", workbook.save_to_buffer().unwrap())
}

fn first_sheet(file: &File) -> String {
    String::from_utf8(unpack(file).unwrap()["xl/worksheets/sheet1.xml"].clone()).unwrap()
}

#[test]
fn a_workbook_changes_in_its_edited_cells_and_their_results_alone() {
    let original = workbook(|_| {});
    let (copy, loss) = edited(
        &original,
        &[(1, 2, "+3"), (3, 0, "=1+1"), (3, 1, "cultist")],
    );
    assert_eq!(loss, None);
    assert_eq!(rows(&copy)[1..], ["Boss|marine|3|7.5", "", "=1+1|cultist"]);
    let sheet = first_sheet(&copy);
    assert!(sheet.contains(r#"<c r="C2" s="1"><v>3</v>"#), "{sheet}");
    assert_eq!(sheet.matches("<f>").count(), 1);
    let [mut before, after] = [&original, &copy].map(|file| unpack(file).unwrap());
    before.retain(|path, bytes| after[path] != *bytes);
    assert_eq!(
        before.len(),
        2,
        "the sheet, and the workbook's call to calculate"
    );
    assert!(edited(&original, &[(1, 2, "2")]).0.bytes() == original.bytes());
}

#[test]
fn a_result_that_cannot_be_calculated_is_not_played() {
    let original = workbook(|sheet| {
        sheet
            .write(1, 3, Formula::new("FACT(C2)").set_result("2"))
            .unwrap();
    });
    let (copy, _) = edited(&original, &[(1, 2, "3")]);
    let formulas = Book::read(&copy).unwrap().formulas().unwrap();
    assert_eq!(
        (&*formulas[0].text, &formulas[0].result),
        ("=FACT(C2)", &None)
    );
    assert!(Draft::including(&copy).is_err());
    assert_eq!(
        rows(&edited(&original, &[(1, 0, "Chief")]).0)[1],
        "Chief|marine|2|2"
    );

    let mut cells = Cells::read(&original).unwrap();
    cells.sheets[0].overwrite(1, 3, "2".to_owned());
    let kept = File::from_bytes("r.xlsx", cells.written_over(&original).unwrap().bytes);
    assert!(Book::read(&kept).unwrap().formulas().unwrap().is_empty());
}

#[test]
fn a_number_is_read_back_whatever_the_format_of_its_cell() {
    let original = workbook(|sheet| {
        let day = ExcelDateTime::from_ymd(2025, 2, 1).unwrap();
        let format = |code| Format::new().set_num_format(code);
        sheet
            .write_with_format(2, 0, &day, &format("dd/mm/yyyy"))
            .unwrap();
        sheet.write_with_format(2, 1, 0.5, &format("0%")).unwrap();
    });
    let (copy, loss) = edited(&original, &[(2, 0, "2"), (2, 1, "70%"), (2, 2, "1.250")]);
    assert_eq!((&*rows(&copy)[2], loss), ("2|70%|1.250", None));
}

#[test]
fn what_cannot_be_patched_is_copied_with_its_results_up_to_date() {
    let merged = workbook(|sheet| {
        sheet.write(2, 0, "Boy").unwrap();
        sheet
            .merge_range(1, 1, 2, 1, "marine", &Format::new())
            .unwrap();
    });
    let (copy, loss) = edited(&merged, &[(2, 1, "cultist"), (1, 2, "4")]);
    assert_eq!(loss, Some(Loss::Workbook));
    assert_eq!(rows(&copy)[1..], ["Boss|marine|4|10", "Boy|cultist"]);

    let with_table = workbook(|sheet| {
        sheet.add_table(4, 0, 6, 1, &Table::new()).unwrap();
    });
    assert_eq!(
        edited(&with_table, &[(4, 0, "name")]).1,
        Some(Loss::Workbook)
    );
    assert_eq!(edited(&with_table, &[(5, 0, "Boy")]).1, None);
}

#[test]
fn a_link_carries_nothing_that_is_hidden_and_not_played() {
    let original = workbook(|sheet| {
        sheet.write_row(2, 0, ["Secret", "marine"]).unwrap();
        sheet.write_column(0, 4, ["Notes", "secret"]).unwrap();
        sheet.set_row_hidden(2).unwrap();
        sheet.set_column_range_hidden(3, 4).unwrap();
    });
    let shared = Cells::to_share(&original, Rules::default()).unwrap();
    let copy = File::from_bytes("r.xlsx", shared.written().unwrap().bytes);
    assert_eq!(rows(&copy), ["name|based_on|save|cost", "Boss|marine|2|5"]);
}

#[test]
fn an_open_document_takes_edits_among_its_repeated_rows_and_past_them() {
    let text = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let row = |cells: String| format!("<table:table-row>{cells}</table:table-row>");
    let number = r#"<table:table-cell office:value-type="float" office:value="2"/>"#;
    let cost = r#"<table:table-cell table:formula="of:=[.B2]*[$'My rates'.$A$1]" office:value-type="float" office:value="4"/>"#;
    let content = format!(
        r#"<?xml version="1.0"?><office:document><office:spreadsheet><table:table table:name="Orks">{}{}<table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row></table:table><table:table table:name="My rates">{}</table:table></office:spreadsheet></office:document>"#,
        row(["name", "save", "cost"].map(text).concat()),
        row(text("Boss") + number + cost),
        row(number.to_owned()),
    );
    let original = File::from_bytes("r.fods", content.into());
    let (copy, loss) = edited(&original, &[(1, 1, "3"), (3, 0, "Boy"), (6, 1, "a <b>")]);
    assert_eq!(loss, None);
    assert_eq!(rows(&copy)[1..], ["Boss|3|6", "", "Boy", "", "", "|a <b>"]);
    assert_eq!(
        Book::read(&copy).unwrap().formulas().unwrap()[0].text,
        "=B2*'My rates'!$A$1"
    );
}

#[test]
fn a_text_file_changes_in_one_cell_and_keeps_its_encoding() {
    let text = "sep=;\r\nNombre; \"Base\" ;Vidas;Reglas\r\n;;;\r\n\"Peón\";marine;-;+1 to hit\r\nSeñor;marine;2;\"a\r\nb\"";
    let utf16 = |text: &str| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    type Encode<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let encodings: [Encode; 3] = [
        &|text| text.into(),
        &|text| encoding_rs::WINDOWS_1252.encode(text).0.into(),
        &utf16,
    ];
    for encoded in encodings {
        let original = File::from_bytes("r.csv", encoded(text));
        let (copy, loss) = edited(&original, &[(2, 1, "cultista; ñ"), (3, 2, "3")]);
        let wanted = text
            .replacen("marine", "\"cultista; ñ\"", 1)
            .replace(";2;", ";3;");
        assert_eq!((copy.bytes(), loss), (&encoded(&wanted)[..], None));
    }
    let latin = File::from_bytes("r.csv", encodings[1](text));
    let (copy, loss) = edited(&latin, &[(2, 0, "Łucznik")]);
    assert_eq!(loss, Some(Loss::Encoding));
    assert!(rows(&copy)[2].starts_with("Łucznik|") && rows(&copy)[3].starts_with("Señor|"));
}

#[test]
fn what_is_typed_into_a_text_file_is_no_formula_and_is_played_as_typed() {
    let original = File::from_bytes("r.csv", "name,based_on,traits\nBoss,marine,\n".into());
    let (copy, _) = edited(
        &original,
        &[(1, 0, "=Boss"), (1, 2, "tough;+1 to hit\n+1 fast")],
    );
    let text = copy.text().unwrap();
    assert!(
        text.ends_with("\n'=Boss,marine,\"tough;'+1 to hit\n'+1 fast\"\n"),
        "{text}"
    );
    let catalogue = Draft::including(&copy).unwrap().catalogue().unwrap();
    assert_eq!(catalogue.skirmish_troop("=Boss").unwrap().traits.len(), 3);
}
