//! Every mistake of a file is reported in the first round, once, and brings no other with it.

use super::resolved;
use super::rosters::troops;
use crate::error::{Error, Place};

/// The line or row of each mistake, in the order reported.
fn lines(error: &Error) -> Vec<usize> {
    let line = |place: &Option<Place>| match place {
        Some(Place::Line { line, .. } | Place::Cell { row: line, .. }) => *line,
        _ => panic!("a mistake with no line in: {error}"),
    };
    error
        .diagnostics()
        .iter()
        .map(|mistake| line(&mistake.place))
        .collect()
}

/// Checks that the mistakes are on the lines with a `#`, and as many as each has.
#[track_caller]
fn reports_those_marked(text: &str) {
    let error = resolved(text, "").unwrap_err();
    let marks = |(line, number): (&str, usize)| vec![number; line.matches('#').count()];
    let marked = Vec::from_iter(text.lines().zip(1..).flat_map(marks));
    assert_eq!(lines(&error), marked, "{error}");
}

#[test]
fn in_a_scenario() {
    reports_those_marked(
        r##"
        max_trns = 5 #
        [table]
        width = "wide" #
        terrain = "thick" #
        [house_rules]
        cover = 1 #
        aim_bonus = "big" #
        morale = 99 #
        [traits.sly]
        evasion = "much" #
        ward = 9 #
        [weapons.las]
        range = "far" #
        shots = 0 #
        [troops.orc]
        movement = 2
        shoting = 1 #
        save = "4+" #
        weapons = ["las", "choppa", "slugga"] ##
        traits = ["sly", "sneaky-git"] #
        [troops.nob]
        based_on = "orc"
        [troops.grot]
        based_on = "gobbo" #
        [[side]]
        force = "3 nob + 2 grot + 1 squig + 1 snotling" ##
        doctrine = "charge" #
        [[side]]
        figures = [
          { troop = "marine", cuont = 2 }, #
          { troop = "marine", lives = 0 }, #
          { troop = "tau" }, #
        ]"##,
    );
}

#[test]
fn in_the_arena() {
    reports_those_marked(
        r##"
        rules = "ludi-gladiatorum"
        [troops.ace]
        based_on = "thraex"
        blade = "sharp" #
        dodge = "often" #
        style = "flashy" #
        weapons = "spoon" #
        [[side]]
        force = "ace"
        [[side]]
        force = "nobody" #"##,
    );
}

#[test]
fn in_the_syntax() {
    reports_those_marked("name = My battle #\nmax_turns = 5\n[table]\nterrain = dense #\n");
}

#[test]
fn a_misspelt_section_does_not_make_its_troops_unknown() {
    reports_those_marked(
        "[troop.orc] #\nbased_on = \"marine\"\n[[side]]\nforce = \"orc\"\n[[side]]\nforce = \"orc\"",
    );
}

#[test]
fn in_a_sheet() {
    let error = troops(
        "name,based_on,move,shooting,save,weapons
        Orc,,2,#N/A,4+,Las + Choppa
        Nob,Orc,,,,
        ,,1,1,1,
        orc,marine,,,,
        Mek,marine,1,5,,,Las
        Grot,Mek,fast,,,
        weapon,range
        Las,far",
    )
    .unwrap_err();
    assert_eq!(lines(&error), [2, 2, 2, 4, 5, 6, 7, 9], "{error}");
}
