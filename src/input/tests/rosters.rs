use std::io::{Cursor, Write};

use super::{Draft, holds, refused};
use crate::error::Result;
use crate::input::File;
use crate::scenario::Rules;
use crate::skirmish::Troop;

const CLEAN: &str = "\
name,based_on,movement,shooting,save,weapons,hero,cost
Capitán,marine,3,2,4,pistol + melee-weapon,true,42.5
Peón,,4,0,-1,,false,3
";

const SPANISH: &str = "\
Nombre;Basado en;Piernas;GATILLO;Salvacion;Armas;Héroe;Coste
Capitán;Marine espacial;+3;2,0;+4;Pistola, Arma cuerpo a cuerpo;sí;42,5
Peón;;4;+0;−1;;;3 pts
";

pub fn open(bytes: impl Into<Vec<u8>>) -> Result<Draft> {
    Draft::including(&File::from_bytes("roster.csv", bytes.into()))
}

/// The troops that a roster adds, with their costs.
pub fn troops(bytes: impl Into<Vec<u8>>) -> Result<Vec<(Troop, Option<f64>)>> {
    let catalogue = open(bytes)?.catalogue()?;
    let own = catalogue.troops().iter().filter(|troop| !troop.printed);
    own.map(|troop| Ok((catalogue.skirmish_troop(&troop.name)?, troop.cost)))
        .collect()
}

#[test]
fn a_clean_roster_is_read() {
    let [(captain, cost), (pawn, _)] = &troops(CLEAN).unwrap()[..] else {
        panic!("two troops")
    };
    assert_eq!(
        (&*captain.name, captain.hero, captain.melee_bonus(), *cost),
        ("Capitán", true, 5, Some(42.5))
    );
    assert_eq!(
        (
            pawn.attributes.movement,
            pawn.attributes.save,
            &*pawn.weapons[0].name
        ),
        (4, -1, "gun")
    );
    assert_eq!(open(CLEAN).unwrap().notes(), [""; 0]);
}

#[test]
fn however_it_is_saved_it_reads_the_same() {
    let each_row = |change: fn(&str) -> String| {
        CLEAN
            .lines()
            .map(|row| change(row) + "\n")
            .collect::<String>()
    };
    let forms = [
        SPANISH.to_owned(),
        format!("\u{feff}sep=;\r\n{}", SPANISH.replace('\n', "\r\n")),
        SPANISH.replace(';', "\t").replace('\n', "\r"),
        SPANISH
            .replace('á', "a\u{301}")
            .replace('é', "e\u{301}")
            .replace("sí", "X"),
        format!(
            "Mi ejército, 3.ª edición;;;\n;;;\n\n{};;;\nHecho con cariño\n",
            SPANISH.replace('\n', "\n\n")
        ),
        format!("{CLEAN}Total,,7,2,3,,,45.5"),
        CLEAN.replace("cost\n", "cost\n,,(in),,,,,(pts)\n"),
        CLEAN.replace(
            "Peón",
            "Elites\nname,based_on,movement,shooting,save,weapons,hero,cost\nPeón",
        ),
        CLEAN.replace("pistol + melee-weapon", " \"pistol, melee-weapon\" "),
        CLEAN.replace("pistol + melee-weapon", "\"pistol\nmelee-weapon\""),
        CLEAN
            .replace(",3,2,4,", ",'+3,\"=\"\"2\"\"\",４,")
            .replace(",,", ",-,"),
        CLEAN.replace(
            "name,based_on,movement",
            "Troop name,Based on:,Movement (in)",
        ),
        each_row(|row| format!(",{row},,")),
        each_row(|row| row.replace(',', " ,\u{a0}")),
        each_row(|row| format!("\"{}\"", row.replace(',', "\",\""))),
        each_row(|row| row.split(',').rev().collect::<Vec<_>>().join(",")),
        each_row(|row| format!("| {} |", row.replace(',', " | "))),
    ];
    let clean = troops(CLEAN).unwrap();
    for form in &forms {
        assert_eq!(
            troops(form.as_str()).unwrap_or_else(|error| panic!("{form}\n{error}")),
            clean,
            "{form}"
        );
    }
    let unicode_text = format!("\u{feff}{}", SPANISH.replace(';', "\t"));
    assert_eq!(
        troops(
            unicode_text
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>()
        )
        .unwrap(),
        clean
    );
    assert_eq!(
        troops(
            encoding_rs::WINDOWS_1252
                .encode(&SPANISH.replace('−', "-"))
                .0
        )
        .unwrap(),
        clean
    );
}

#[test]
fn what_is_ambiguous_is_refused_with_its_row_and_column() {
    for (roster, words) in [
        (
            SPANISH.replace("+4", "2,5"),
            &["row 2, column E (Salvacion)", "\"2,5\""][..],
        ),
        (SPANISH.replace("+4", "3+"), &["row 2, column E", "\"3+\""]),
        (
            SPANISH.replace("42,5", "1.250"),
            &["row 2, column H", "input-decimal-or-thousands"],
        ),
        (
            SPANISH.replace("sí", "quizá"),
            &["row 2, column G", "input-wanted-flag"],
        ),
        (
            SPANISH.replace("Héroe", "Oraciones"),
            &["row 1, column G", "column E", "input-column-twice & save"],
        ),
        (
            SPANISH.replace("Peón", "\n\nCAPITAN"),
            &["row 5, column A", "input-two-items & troops", "row 2"],
        ),
        (
            SPANISH.replace("Pistola", "Pistla"),
            &["row 2, column F", "input-did-you-mean"],
        ),
        (
            SPANISH.replace("Peón", ""),
            &["row 3, column A", "input-no-name"],
        ),
        (
            SPANISH.replace("+0;−1;", ";−1;Pistola"),
            &["row 3", "input-gun-without-shooting"],
        ),
        (
            CLEAN.replace("42.5", "42,5"),
            &["row 2, column I", "input-row-too-long"],
        ),
        (
            CLEAN.replace("Peón", "\"Peón"),
            &["row 3", "input-open-quote"],
        ),
        (CLEAN.replace("name,", "x,"), &["input-no-headings"]),
        (
            "name,save\nmarine,1\nMarine espacial,2".to_owned(),
            &["row 3", "input-two-items & troops"],
        ),
        (
            "name,based_on\na,b\nb,a".to_owned(),
            &["input-circular-base"],
        ),
        ("name,save\n".to_owned(), &["input-no-troops"]),
        (String::new(), &["input-no-headings"]),
        ("\u{89}PNG\r\n\0\0\0\rIHDR".to_owned(), &["input-not-text"]),
    ] {
        refused(troops(roster), words);
    }
}

#[test]
fn nothing_is_passed_over_in_silence() {
    let draft = open("name,based_on,Salvación base,\nElites\norc,marine,1,big\n").unwrap();
    let [misspelt, unheaded, title] = draft.notes() else {
        panic!("{:?}", draft.notes())
    };
    assert!(misspelt.contains("column C") && holds(misspelt, "input-did-you-mean & \"salvación\""));
    assert!(unheaded.contains("column D") && title.contains("row 2"));
}

#[test]
fn weapons_can_share_the_sheet() {
    let roster = "name,based_on,weapons\norc,cultist,axe + sling\n\nweapon,range,blast,melee,ignores cover\naxe,,none,2,no\nsling,under 12\",0,,x\n";
    let orc = &troops(roster).unwrap()[0].0;
    let sling = orc.weapons[1].fire.unwrap();
    assert_eq!((orc.weapons[0].fire, orc.melee_bonus()), (None, 2));
    assert_eq!((sling.max_range, sling.ignores_cover), (Some(12), true));
}

#[test]
fn a_roster_chooses_its_game() {
    assert_eq!(
        open("Nombre,Basado en\nSheriff,Bueno").unwrap().rules(),
        Rules::SixBalazos
    );
    let flavoured = "name,based_on,strength,size,armour\norc,marine,4,big,mail";
    assert_eq!(
        open(flavoured).unwrap().rules(),
        Rules::SixtyThousandBalazos
    );
}

/// Both have a sheet of notes, troops under a title with a merged cell, and a sheet of weapons.
#[test]
fn workbooks_read_as_the_same_cells_in_csv_do() {
    let csv = CLEAN.replace("-1,,", "-1,Fusión,")
        + "Ogro,,3,0,2,Fusión,,30.1250\nname,based_on,range\nFusión,flamer,12";
    let expected = troops(csv).unwrap();
    assert_eq!(
        troops(include_bytes!("../../../tests/data/roster.xlsx")).unwrap(),
        expected
    );
    assert_eq!(
        troops(include_bytes!("../../../tests/data/roster.ods")).unwrap(),
        expected
    );
}

#[test]
fn a_roster_past_a_limit_is_refused() {
    refused(
        open(include_bytes!("../../../tests/data/stray-cell.xlsx")),
        &["input-sheet-too-large"],
    );
    refused(
        open(include_bytes!("../../../tests/data/stray-cell.ods")),
        &["input-sheet-too-large"],
    );
    refused(
        open(&include_bytes!("../../../tests/data/roster.xlsx")[..3000]),
        &["input-damaged"],
    );
    refused(open(b"\xD0\xCF\x11\xE0"), &["form-file-locked"]);
    let many: String = (0..1001)
        .map(|number| format!("troop {number},marine\n"))
        .collect();
    refused(
        open(format!("name,based_on\n{many}")),
        &["input-too-many-items & 1,000 troops"],
    );

    let mut bomb = zip::ZipWriter::new(Cursor::new(Vec::new()));
    bomb.start_file(
        "content.xml",
        zip::write::SimpleFileOptions::default().compression_level(Some(1)),
    )
    .unwrap();
    bomb.write_all(&vec![b' '; 65 << 20]).unwrap();
    refused(
        open(bomb.finish().unwrap().into_inner()),
        &["input-unpacked-too-large & 64 MB"],
    );
}

/// In one a spreadsheet has worked out `=85/2` and `=IF(1,"",2)`; in the other nothing has.
#[test]
fn a_formula_counts_as_its_result_and_is_refused_without_one() {
    let calculated = troops(include_bytes!("../../../tests/data/formula.xlsx")).unwrap();
    assert_eq!((calculated[0].1, calculated[1].1), (Some(42.5), None));
    refused(
        troops(include_bytes!("../../../tests/data/uncalculated.xlsx")),
        &["row 2, column C", "input-cell-uncalculated"],
    );
}
