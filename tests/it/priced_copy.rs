//! The priced copy of a roster loses nothing.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use rust_xlsxwriter::{Format, Formula, Note, Workbook};
use serde_json::Value;

use crate::support::Sandbox;

/// Prices a roster that has a Boss, and returns the answer.
fn price(sandbox: &Sandbox, roster: &str, flags: &[&str]) -> Value {
    let quick = "--no-printed --anchor=Boss=30.5 --points=60 --battles=8 --set=table.layouts=1 \
        --set=table.width=12 --set=table.depth=16 --json --out=out";
    let words = [
        &["price", roster],
        &Vec::from_iter(quick.split(' '))[..],
        flags,
    ]
    .concat();
    serde_json::from_str(&sandbox.ok(&words).stdout).unwrap()
}

/// Checks that the copy is read with the costs of the answer, and that a rerun leaves it the same.
fn assert_priced(sandbox: &Sandbox, copy: &str, answer: &Value) {
    let costs = |answer: &Value| -> BTreeMap<String, Option<f64>> {
        let troops = answer["troops"].as_array().unwrap().iter();
        troops
            .map(|troop| (troop["name"].to_string(), troop["cost"].as_f64()))
            .collect()
    };
    let read = sandbox.json(&["check", &format!("out/{copy}")]);
    assert_eq!(costs(&read), costs(answer));
    sandbox.ok(&["rerun", "out", "--out", "again"]);
    assert!(sandbox.files("again")[copy] == sandbox.files("out")[copy]);
}

fn parts(archive: &[u8]) -> BTreeMap<String, String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let part = |index| {
        let mut part = archive.by_index(index).ok()?;
        let mut text = String::new();
        part.read_to_string(&mut text).unwrap();
        Some((String::from_utf8_lossy(part.name_raw()).into_owned(), text))
    };
    (0..).map_while(part).collect()
}

fn workbook(merges_costs: bool) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let rows = [
        ["name", "based_on", "cost", "Notes"],
        ["Boss", "marine", "", "SECRET"],
        ["Boy", "cultist", "", ""],
    ];
    sheet.write_row_matrix(0, 0, rows).unwrap();
    let bold = Format::new().set_bold();
    if merges_costs {
        sheet.merge_range(1, 2, 2, 2, "9", &bold).unwrap();
    } else {
        sheet.write_with_format(1, 2, 9, &bold).unwrap();
    }
    let doubled = Formula::new("C2*2").set_result("18");
    sheet.write(1, 4, doubled).unwrap();
    sheet.insert_note(1, 2, &Note::new("SECRET")).unwrap();
    let hidden = workbook.add_worksheet().set_hidden(true);
    hidden.write(0, 0, "SECRET").unwrap();
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_workbook_changes_only_in_its_costs_and_stays_out_of_the_page() {
    let sandbox = Sandbox::new();
    let original = workbook(false);
    sandbox.write("r.xlsx", &original);
    let answer = price(&sandbox, "r.xlsx", &[]);
    assert_priced(&sandbox, "priced.xlsx", &answer);

    let mut before = parts(&original);
    let after = parts(&sandbox.files("out")["priced.xlsx"]);
    before.retain(|path, text| after[path] != *text);
    let sheet = "xl/worksheets/sheet1.xml";
    assert_eq!(Vec::from_iter(before.keys()), ["xl/workbook.xml", sheet]);
    for kept in ["<f>C2*2</f>", r#"<c r="C2" s="1"><v>30.5</v>"#] {
        assert!(after[sheet].contains(kept), "{}", after[sheet]);
    }
    assert!(
        !sandbox
            .read("out/report.html")
            .contains("download=\"priced")
    );
    assert!(!sandbox.read("out/study.toml").contains("SECRET"));
}

#[test]
fn two_troops_that_shared_a_merged_cost_each_get_their_own() {
    let sandbox = Sandbox::new();
    sandbox.write("r.xlsx", workbook(true));
    let answer = price(&sandbox, "r.xlsx", &[]);
    assert_priced(&sandbox, "priced.xlsx", &answer);
    assert!(answer["warnings"].to_string().contains("merged"));
}

#[test]
fn an_open_document_keeps_its_comments_and_has_its_totals_calculated_again() {
    let text = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let comment = "<office:annotation><text:p>too low?</text:p></office:annotation>";
    let rows = [
        ["name", "based_on", "save", "cost"].map(text).concat(),
        format!(
            r#"{}{}<table:table-cell/><table:table-cell office:value-type="float" office:value="9">{comment}<text:p>9</text:p></table:table-cell>"#,
            text("Boss"),
            text("marine")
        ),
        text("Boy")
            + &text("cultist")
            + r#"<table:table-cell table:number-columns-repeated="99"/>"#,
        text("Total")
            + r#"<table:table-cell table:number-columns-repeated="2"/><table:table-cell table:formula="of:=SUM([.D2:.D3])" office:value-type="float" office:value="999"/>"#,
    ];
    let rows = rows
        .map(|row| format!("<table:table-row>{row}</table:table-row>"))
        .concat();
    let sandbox = Sandbox::new();
    sandbox.write(
        "r.fods",
        format!(r#"<?xml version="1.0"?><office:document><office:spreadsheet><table:table table:name="Orks">{rows}</table:table></office:spreadsheet></office:document>"#),
    );
    let answer = price(&sandbox, "r.fods", &[]);
    assert_priced(&sandbox, "priced.fods", &answer);
    let copy = sandbox.read("out/priced.fods");
    assert!(copy.contains(comment) && copy.contains("SUM([.D2:.D3])"));
    assert!(!copy.contains("\"999\""), "{copy}");
}

#[test]
fn a_text_file_keeps_its_marks_and_every_option_as_it_was_written() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "r.tsv",
        "name\tbased_on\toptions\tcost\tNotes\n\
         Boss\tmarine\tJump Pack (+900 pts); Power klaw = 9\t1,5\t-\n\
         Boy\tcultist\tward 5 (max 2)\t\t=1+1\n",
    );
    let answer = price(&sandbox, "r.tsv", &["--gear"]);
    assert_priced(&sandbox, "priced.tsv", &answer);
    let cost = |value: &Value| {
        value["cost"]
            .as_f64()
            .unwrap()
            .to_string()
            .replace('.', ",")
    };
    let [pack, ward] = [0, 1].map(|at| cost(&answer["options"][at]));
    let troops = answer["troops"].as_array().unwrap();
    let boy = cost(troops.iter().find(|troop| troop["name"] == "Boy").unwrap());
    assert_eq!(
        sandbox.read("out/priced.tsv"),
        format!(
            "name\tbased_on\toptions\tcost\tNotes\n\
             Boss\tmarine\tJump Pack (+{pack} pts); Power klaw = 9\t30,5\t-\n\
             Boy\tcultist\tward 5 (max 2) = {ward}\t{boy}\t'=1+1\n"
        )
    );
}
