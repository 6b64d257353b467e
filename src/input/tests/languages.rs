//! The same input in Spanish, and in the web page.

use super::rosters::open;
use super::{SIDES, holds, refused, resolved};
use crate::text::{Language, Medium, Voice};

#[test]
fn a_slip_in_the_syntax_is_explained_without_the_parsers_english() {
    for (line, remedy) in [
        ("name = My battle", "input-toml-unquoted"),
        ("name = \"My battle", "input-toml-unpaired"),
        ("[table", "input-toml-unpaired"),
        ("max_turns = 5\nmax_turns = 6", "input-toml-twice"),
        ("[table]\n[table]", "input-toml-twice"),
        ("my first battle", "input-toml-no-key"),
    ] {
        Voice::of(Language::Spanish).speak(|| {
            let error = resolved(&format!("{line}\n{SIDES}"), "").unwrap_err();
            let said = error.to_string();
            assert!(holds(&said, "error-line") && holds(&said, remedy), "{said}");
            assert!(!holds(&said, "input-not-toml-because"), "{said}");
        });
    }
}

#[test]
fn an_error_keeps_its_language_wherever_it_is_shown() {
    let spanish = Voice::of(Language::Spanish);
    let error = spanish.speak(|| resolved(SIDES, "troops.marine.sav=4").unwrap_err());
    assert_eq!(error.to_string(), spanish.speak(|| error.to_string()));
}

#[test]
fn the_page_is_told_of_no_flag() {
    let page = Voice {
        medium: Medium::Page,
        ..Voice::default()
    };
    for sets in ["side.1.force=good", "include=a.csv", "side.1.doctrine=hold"] {
        refused(resolved(SIDES, sets), &["--"]);
        let said = page.speak(|| resolved(SIDES, sets).unwrap_err().to_string());
        assert!(!said.contains("--") && !said.contains('`'), "{said}");
    }
}

#[test]
fn limits_shown_in_spanish_read_back_and_are_saved_the_same() {
    let roster = |max: &str, options: &str| {
        open(format!(
            "name;based_on;max;options\nBoy;cultist;{max};{options}\n"
        ))
        .unwrap()
    };
    let english = roster(
        "0-3, 1 per 10",
        "flamer (max 2, replaces gun) or pistol (1 per 5, additional), bike (all)",
    );
    let saved = english.to_toml().unwrap();
    Voice::of(Language::Spanish).speak(|| {
        let catalogue = english.catalogue().unwrap();
        let boy = catalogue.troop("Boy").unwrap();
        let options = crate::input::offers_in_words(&catalogue.offers(boy), |it| it.name.clone());
        let shown = roster(&catalogue.count(boy).to_string(), &options);
        let read_back = shown.catalogue().unwrap();
        let same = read_back.troop("Boy").unwrap();
        assert_eq!(read_back.offers(same), catalogue.offers(boy));
        assert_eq!(read_back.count(same), catalogue.count(boy));
        assert_eq!(english.to_toml().unwrap(), saved);
    });
}

#[test]
fn a_sheets_ignored_columns_are_one_note() {
    let draft = open("name,based_on,Toughness,Attacks\norc,marine,4,2\n").unwrap();
    let [note] = draft.notes() else {
        panic!("{:?}", draft.notes())
    };
    assert!(holds(note, "warning-ignored-columns & Toughness & Attacks"));
}
