//! Bias and coverage, on fights whose odds can be worked out exactly.

mod adjusted;

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::{Goal, Results, Stages, Variants};
use crate::input::{Draft, Override};
use crate::runner::Runner;
use crate::side::Side;
use crate::stats::{Estimate, Estimator, student};
use crate::study::break_even::{OpenCount, TriedCounts};
use crate::study::compare::Compare;
use crate::study::even::Even;
use crate::study::sampling::Effort;
use crate::study::subject::Place;
use crate::study::tune::Tune;
use crate::study::{Job, Study, value};

const SEEDS: u64 = 400;
const ESTIMATORS: [Estimator; 2] = [Estimator::Counted, Estimator::Adjusted];
const DUEL: &str = include_str!("../../../tests/cases/exact/duel.toml");

/// One psyker with many lives against several with one. A wall keeps them apart and all are under
/// 10" away, so each activation takes a life one time in three, wherever they stand.
const SEANCE: &str = r#"
[table]
map = """
AAAAAAA
#######
BBBBBBB
"""

[troops.warlock]
based_on = "cultist"
psyker = true
lives = 7

[troops.witch]
based_on = "cultist"
psyker = true

[[side]]
force = "warlock"

[[side]]
force = "3 witch"
"#;

/// The first side's chances of winning when it is to act and when the second is, where each turn
/// `leaves` things as they are with some chance and otherwise is `worth` so much to it. The turn
/// passes to the other side two times in three.
fn solve(worth: [f64; 2], leaves: [f64; 2]) -> [f64; 2] {
    let step = |[first, second]: [f64; 2], _| {
        let [after_first, after_second] = after_turn([first, second]);
        [
            worth[0] + leaves[0] * after_first,
            worth[1] + leaves[1] * after_second,
        ]
    };
    (0..2000).fold([0.0; 2], step)
}

fn after_turn([first, second]: [f64; 2]) -> [f64; 2] {
    [(first + 2.0 * second) / 3.0, (2.0 * first + second) / 3.0]
}

/// The odds of the duel's first gunman, by his Shooting and Save, against +1 in both.
fn duel(shooting: u8, save: u8) -> f64 {
    let kills = |shooting: u8, save: u8| f64::from((shooting + 1) * (6 - save)) / 36.0;
    let (mine, theirs) = (kills(shooting, 1), kills(1, save));
    let [first, second] = solve([mine, 0.0], [1.0 - mine, 1.0 - theirs]);
    f64::midpoint(first, second)
}

/// The warlock's odds.
fn seance(lives: usize, witches: usize) -> f64 {
    // By lives left, the chances after either side's turn, with one witch fewer than now.
    let mut fewer = vec![[1.0; 2]; lives + 1];
    for left in 1..=witches {
        let mut now = vec![[0.0; 2]; lives + 1];
        for own in 1..=lives {
            let hits = |hits: usize| {
                let ways: f64 = (0..hits)
                    .map(|k| (left - k) as f64 / (k + 1) as f64)
                    .product();
                ways * 2_f64.powi((left - hits) as i32) / 3_f64.powi(left as i32)
            };
            let hurt = (1..=left.min(own))
                .map(|lost| hits(lost) * now[own - lost][1])
                .sum();
            now[own] = after_turn(solve([fewer[own][0] / 3.0, hurt], [2.0 / 3.0, hits(0)]));
        }
        fewer = now;
    }
    // A coin decides the first turn, and the two mixtures average to the same.
    f64::midpoint(fewer[lives][0], fewer[lives][1])
}

fn logit(rate: f64) -> f64 {
    libm::log(rate / (1.0 - rate))
}

/// Where the warlock's log-odds, drawn straight against the logarithm of the count, are even.
fn seance_break_even(lives: usize) -> f64 {
    let below = (1..).find(|&count| seance(lives, count + 1) < 0.5).unwrap();
    let [a, b] = [below, below + 1].map(|count| logit(seance(lives, count)));
    below as f64 * libm::pow(1.0 + 1.0 / below as f64, a / (a - b))
}

fn draft(text: &str, settings: &str) -> Draft {
    let overrides = Override::parse_list(settings).unwrap();
    Draft::from_text("case.toml", text)
        .unwrap()
        .with(&overrides)
        .unwrap()
}

/// The seed of a study, and how it estimates.
type Way = (u64, Estimator);

const USUAL: Way = (1, Estimator::Adjusted);

fn with_job<T>((seed, estimator): Way, effort: Effort, work: impl FnOnce(&Job) -> T) -> T {
    let runner = Runner::new(Some(NonZeroUsize::MIN));
    work(&Job {
        writes_pages: false,
        seed,
        effort: Some(effort),
        estimator,
        runner: &runner,
        journal: &Default::default(),
    })
}

fn answer<S: Study<Input = Draft>>(study: &S, draft: &Draft, way: Way, effort: Effort) -> Value {
    with_job(way, effort, |job| study.answer(draft, job))
        .unwrap()
        .json
        .into()
}

fn measure(variants: &Variants, way: Way, battles: u64) -> Results {
    let effort = Effort::Battles(battles);
    with_job(way, effort, |job| {
        Stages::new(job).measure(variants, effort, |_| 0.0)
    })
    .unwrap()
}

/// An object's first estimate has plain `ci_low` and `ci_high`, and the others carry their key.
fn estimate(object: &Value, key: &str) -> Estimate {
    let end = |end: &str| object.get(format!("{key}_{end}")).unwrap_or(&object[end]);
    let figures = [&object[key], end("ci_low"), end("ci_high")];
    let [value, low, high] = figures.map(|figure| figure.as_f64().unwrap());
    Estimate { value, low, high }
}

/// How many intervals should hold the truth, within about three standard errors.
const COVERED: RangeInclusive<usize> = 367..=393;

#[track_caller]
fn assert_honest(truth: f64, estimate: impl Fn(Way) -> Estimate) {
    for estimator in ESTIMATORS {
        assert_honest_when(estimator, COVERED, truth, &estimate);
    }
}

/// Luck accounts for nearly all of a duel. Much of an adjusted interval is then its allowance for an
/// unseen upset, so it errs on the wide side.
#[track_caller]
fn assert_honest_in_a_duel(truth: f64, estimate: impl Fn(Way) -> Estimate) {
    let at_least = *COVERED.start()..=SEEDS as usize;
    let counted = assert_honest_when(Estimator::Counted, COVERED, truth, &estimate);
    assert!(assert_honest_when(Estimator::Adjusted, at_least, truth, &estimate) < counted);
}

/// The mean must be within about three standard errors of the truth. Gives the mean margin.
#[track_caller]
fn assert_honest_when(
    estimator: Estimator,
    allowed: RangeInclusive<usize>,
    truth: f64,
    estimate: impl Fn(Way) -> Estimate,
) -> f64 {
    let estimates: Vec<_> = (0..SEEDS).map(|seed| estimate((seed, estimator))).collect();
    let margin = estimates.iter().map(|each| each.margin()).sum::<f64>() / SEEDS as f64;
    let covered = estimates.iter().filter(|each| each.contains(truth)).count();
    let mean = student(estimates.iter().map(|each| each.value)).unwrap();
    println!(
        "{estimator:?}: {covered} of {SEEDS} intervals of ±{margin:.4} hold {truth:.4}; the estimates average {:.4} ± {:.4}",
        mean.value,
        mean.margin()
    );
    assert!(allowed.contains(&covered));
    assert_near(mean, truth);
    margin
}

#[track_caller]
fn assert_near(estimate: Estimate, truth: f64) {
    let error = (estimate.value - truth).abs();
    assert!(
        error <= 1.5 * estimate.margin(),
        "{estimate:?} is not {truth}"
    );
}

#[test]
fn the_solution_of_the_duel_is_the_known_one() {
    assert!((duel(2, 2) - 0.664_062).abs() < 1e-6);
    assert!((seance(1, 1) - 0.5).abs() < 1e-12);
}

#[test]
fn differences_are_unbiased_and_covered() {
    let compare = Compare {
        variants: vec!["sharper: troops.good.shooting=3".to_owned()],
    };
    let draft = draft(DUEL, "");
    for effort in [Effort::Battles(1000), Effort::Precision(0.009)] {
        assert_honest_in_a_duel(duel(3, 2) - duel(2, 2), |way| {
            let answer = answer(&compare, &draft, way, effort);
            let difference = estimate(&answer["variants"][0], "difference");
            if let Effort::Precision(wanted) = effort {
                assert!(difference.margin() <= wanted);
            }
            difference
        });
    }
}

#[test]
fn the_variance_saved_is_what_repeating_the_study_shows() {
    let mut variants = Variants::default();
    let [from, to] = ["", "troops.good.shooting=3"]
        .map(|settings| variants.add("", draft(DUEL, settings).resolve().unwrap()));
    variants.link(&[from, to]);
    let studies: Vec<_> = (0..SEEDS)
        .map(|seed| measure(&variants, (seed, Estimator::Counted), 500))
        .collect();
    let variance = |figure: &dyn Fn(&Results) -> Estimate| {
        let values = studies.iter().map(|results| figure(results).value);
        student(values).unwrap().margin().powi(2)
    };
    let rate = |variant| variance(&|results| results.win_rate(variant, Side::First));
    let paired = variance(&|results| results.difference(from, to, Side::First));
    let left = paired / (rate(from) + rate(to));
    let saved = measure(&variants, (SEEDS, Estimator::Counted), 50_000).variance_saved(
        from,
        to,
        Side::First,
    );
    let saved = saved.unwrap();
    assert!(saved > 0.5, "{saved}");
    assert!((left / (1.0 - saved) - 1.0).abs() < 0.3, "{left}, {saved}");
}

#[test]
fn interactions_are_unbiased_and_covered() {
    let corners = [(2, 2), (3, 2), (2, 3), (3, 3)];
    let mut variants = Variants::default();
    let numbers = corners.map(|(shooting, save)| {
        let settings = format!("troops.good.shooting={shooting}; troops.good.save={save}");
        variants.add("", draft(DUEL, &settings).resolve().unwrap())
    });
    variants.link(&numbers);
    let [neither, first, second, both] =
        corners.map(|(shooting, save)| logit(duel(shooting, save)));
    assert_honest_in_a_duel(both - first - second + neither, |way| {
        let results = measure(&variants, way, 1000);
        results.estimate(&Goal::fair(Side::First).interaction(numbers, &results))
    });
}

#[test]
fn shifts_in_break_even_are_unbiased_and_covered() {
    let mut variants = Variants::default();
    let [before, after] = [7, 8].map(|lives| {
        let draft = draft(SEANCE, &format!("troops.warlock.lives={lives}"));
        let open = OpenCount::new(&draft, Place::all(&draft).unwrap().remove(1)).unwrap();
        let below = seance_break_even(lives) as usize;
        TriedCounts::new(&mut variants, &open, [below, below + 1]).unwrap()
    });
    variants.link(&[before.variants(), after.variants()].concat());
    assert_honest(seance_break_even(8) - seance_break_even(7), |way| {
        let results = measure(&variants, way, 600);
        let at = |tried: &TriedCounts| tried.break_even(&results, Goal::fair(Side::First)).unwrap();
        results.estimate(&(at(&after) - at(&before)))
    });
}

#[test]
fn even_finds_the_exact_count() {
    let draft = draft(SEANCE, "");
    for target in [None, Some(0.85), Some(0.15)] {
        let miss = |count: &usize| (seance(7, *count) - target.unwrap_or(0.5)).abs();
        let best = (1..=7).min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap();
        let even = Even {
            tactics: None,
            target,
            troop: None,
            side: None,
        };
        let answer = answer(&even, &draft, USUAL, Effort::Battles(10_000));
        assert_eq!(answer["count"], best);
        assert_near(estimate(&answer, "win_rate"), seance(7, best));
        if target.is_none() {
            assert_near(estimate(&answer, "break_even"), seance_break_even(7));
        }
    }
}

#[test]
fn value_finds_the_exact_shifts() {
    let study = value::Value {
        traits: Vec::new(),
        troop: None,
        side: None,
        enemy: None,
    };
    let draft = draft(SEANCE, "max_turns=100; troops.witch.cost=10");
    let answer = answer(&study, &draft, USUAL, Effort::Battles(2000));
    let change = |name: &str| {
        let mut changes = answer["changes"].as_array().unwrap().iter();
        changes.find(|change| change["name"] == name).unwrap()
    };
    assert_eq!(answer["ranked_by"], "shift");
    for (name, lives) in [("Lives -1", 6), ("Lives +1", 8)] {
        let figure = |key: &str| estimate(change(name), key);
        let shift = seance_break_even(lives) - seance_break_even(7);
        assert_near(figure("shift"), shift);
        assert_near(figure("points"), 10.0 * shift);
        assert_near(figure("difference"), seance(lives, 3) - seance(7, 3));
    }
    // No shot is ever fired through the wall.
    assert_eq!(change("Shooting +1")["shift"], 0.0);
    assert_eq!(change("Shooting +1")["remarks"], "no effect");
}

#[test]
fn tune_finds_the_smallest_edit() {
    let tune = Tune {
        traits: Vec::new(),
        troop: None,
        side: None,
        target: Some(duel(4, 2)),
        tolerance: 0.01,
        max_changes: 3,
        only: vec!["shooting".to_owned()],
    };
    let draft = draft(DUEL, "");
    let answer = answer(&tune, &draft, USUAL, Effort::Battles(50_000));
    let found = &answer["shortlist"][0];
    assert_eq!(found["name"], "Shooting +2");
    assert_eq!(found["toml"], "[troops.good]\nshooting = 4\n");
    assert_near(estimate(found, "win_rate"), duel(4, 2));
}

#[test]
fn tune_does_not_shortlist_edits_that_do_next_to_nothing() {
    // The match is already near its target, so any edit that changes little would seem to hit.
    let tune = Tune {
        traits: Vec::new(),
        troop: None,
        side: None,
        target: None,
        tolerance: 0.1,
        max_changes: 1,
        only: Vec::new(),
    };
    let draft = draft(
        include_str!("../../../configs/scenarios/murmillo-vs-thraex.toml"),
        "",
    );
    let answer = answer(&tune, &draft, USUAL, Effort::Battles(2000));
    let shortlist = answer["shortlist"].as_array().unwrap();
    let moves = |plan: &&Value| !estimate(plan, "difference").contains(0.0);
    assert!(shortlist.iter().filter(moves).count() >= 3, "{shortlist:?}");
}

#[test]
fn screening_and_measuring_share_no_dice() {
    let mut variants = Variants::default();
    variants.add("", draft(DUEL, "").resolve().unwrap());
    let effort = Effort::Battles(1000);
    let screened = |stage| {
        with_job(USUAL, effort, |job| {
            Stages::new(job).screen(&variants, stage, 1000)
        })
    };
    let tallies = [
        screened(0).unwrap(),
        screened(1).unwrap(),
        measure(&variants, USUAL, 1000),
    ];
    let [a, b, c] = tallies.each_ref().map(|results| results.tally(0));
    assert!(a != b && b != c && a != c);
}
