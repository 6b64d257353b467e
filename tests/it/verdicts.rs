//! No sentence or rounded figure says more than the counts support.

use serde_json::Value;

use crate::support::{Sandbox, assert_says, number, says, small_fight};

/// The answer to a command whose words are separated by `|`.
fn answer(line: &str) -> Value {
    small_fight().json(&Vec::from_iter(line.split('|')))
}

fn verdict(line: &str) -> String {
    answer(line)["verdict"].as_str().unwrap().to_owned()
}

#[test]
fn a_walkover_takes_more_than_a_few_wins() {
    let rout = |battles| {
        verdict(&format!(
            "run|s.toml|--set|side.1.force=9 terminator|--battles|{battles}"
        ))
    };
    assert_says(&rout(2), "run-too-close", &[]);
    assert_says(&rout(5), "run-uncertain", &[]);
    assert_says(&rout(200), "run-walkover", &[]);
}

#[test]
fn battles_that_were_cut_off_are_not_called_over() {
    for line in [
        "run|s.toml|--set|max_turns=2",
        "run|murmillo-vs-thraex|--set|max_turns=2|--battles|200",
    ] {
        let notes = answer(line)["notes"].to_string();
        assert_says(&notes, "match-length-unknown", &[" 2 "]);
        assert!(!says(&notes, "match-length"), "{notes}");
    }
}

#[test]
fn a_few_battles_settle_nothing() {
    for (line, doubt) in [
        ("even|s.toml", "even-next-battles"),
        (
            "tune|s.toml|--max-changes|1|--only|attributes",
            "tune-next-battles",
        ),
        (
            "sweep|s.toml|--vary|side.2.cultist.count=6..8",
            "match-fairest-unsure",
        ),
        (
            "matrix|--rules|6-balazos|--only|good,mediocre,superior|--set|table.layouts=2",
            "matrix-too-close",
        ),
    ] {
        assert_says(&verdict(&format!("{line}|--battles|4")), doubt, &[]);
    }
}

#[test]
fn the_best_step_is_the_true_best_or_is_left_open() {
    let mut left_open = 0;
    for (seed, estimate) in [3, 9, 13]
        .into_iter()
        .flat_map(|seed| [(seed, "counted"), (seed, "adjusted")])
    {
        let value = answer(&format!(
            "value|2 good|4 mediocre|--rules|6-balazos|--set|table.layouts=2|--set|table.width=16|--set|table.depth=20|--battles|60|--seed|{seed}|--estimate|{estimate}"
        ));
        let verdict = value["verdict"].to_string();
        // A second life doubles what a figure can take, which no point of an attribute does.
        assert!(
            !says(&verdict, "value-best-step")
                || says(&verdict, "value-best-step-unsure")
                || verdict.contains("Lives +1."),
            "{verdict}"
        );
        assert!(!says(&value["notes"].to_string(), "value-in-wins-none"));
        left_open += usize::from(
            says(&verdict, "value-best-step-unsure") || says(&verdict, "value-best-gear-unsure"),
        );
    }
    assert!(left_open > 0);
}

#[test]
fn the_safest_mix_is_quoted_only_when_its_shares_are_known() {
    let matrix = answer(
        "matrix|--rules|6-balazos|--set|table.layouts=2|--set|troops.twin.based_on=good|--set|troops.twin.cost=20|--only|good,twin,dreadful|--figures|2|--battles|200",
    );
    assert!(matrix["method"].is_array());
    assert!(!says(&matrix.to_string(), "matrix-mix"), "{matrix}");
}

#[test]
fn a_change_to_a_troop_is_idle_only_if_the_whole_matrix_lacks_it() {
    let warnings = |troop| {
        answer(&format!("matrix|--only|marine,cultist|--set|troops.{troop}.save=0|--set|table.terrain=open|--battles|2"))["warnings"].to_string()
    };
    assert!(!says(&warnings("marine"), "input-idle-change"));
    assert_says(
        &warnings("terminator"),
        "input-idle-change",
        &["terminator"],
    );
}

#[test]
fn a_number_of_figures_is_never_below_zero_or_known_exactly() {
    for (battles, seed) in [(100, 1), (100, 2), (8, 1), (8, 2), (8, 3)] {
        let even = answer(&format!(
            "even|marine|cultist|--set|table.layouts=2|--set|table.width=24|--set|table.depth=20|--battles|{battles}|--seed|{seed}"
        ));
        assert!(battles < 100 || even["break_even"].is_number());
        for key in ["break_even", "break_even_across_layouts"]
            .into_iter()
            .filter(|&key| even[key].is_number())
        {
            let [low, high] = ["low", "high"].map(|end| number(&even[format!("{key}_ci_{end}")]));
            assert!(0.0 <= low && low < high, "{even}");
        }
    }
}

#[test]
fn unarmed_sides_are_not_searched_for_a_fair_fight() {
    let ran = Sandbox::new().ok(&[
        "even",
        "50 good",
        "? good",
        "--set",
        "troops.good.weapons=[]",
        "--no-report",
        "--details",
    ]);
    assert_says(&ran.stdout, "even-all-draws", &[" 4 battles"]);
    assert_eq!(ran.stderr.matches("warning:").count(), 1);
    assert_says(&ran.stderr, "rules-harmless", &["good"]);
}

#[test]
fn cheap_armies_are_not_of_0_points() {
    let price = answer(
        "price|--rules|6-balazos|--only|good,mediocre|--anchor|good=0.05|--set|table.terrain=open|--battles|1",
    );
    assert_says(
        &price["method"].to_string(),
        "price-unseen-armies",
        &["0.30 points"],
    );
}

#[test]
fn verdicts_are_in_plain_words() {
    let sweep =
        answer("sweep|s.toml|--vary|side.2.cultist.count=2,14|--vary|troops.marine.save=0,3");
    let sweep = format!("{} {}", sweep["verdict"], sweep["notes"]);
    assert_says(
        &sweep,
        "sweep-ends",
        &["14 cultist on side 2 and marine Save set to 0"],
    );
    let compare = verdict(
        "compare|s.toml|--variant|troops.marine.lives=3|--variant|frail: troops.marine.save=0",
    );
    assert_says(&compare, "compare-rise", &["marine Lives set to 3"]);
    assert_says(&compare, "compare-fall", &["“frail”"]);
    assert!(![sweep, compare].concat().contains(['`', '=']));
}
