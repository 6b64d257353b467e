//! What holds for adjusted estimates alone: where they gain, and where they give way to counts.

use super::*;
use crate::stats::FEWEST_TO_ADJUST;

const SIDE: Side = Side::First;

/// The warlock with each number of lives and of witches, all linked.
fn seances(sizes: &[(usize, usize)]) -> Variants {
    let mut variants = Variants::default();
    let add = |(lives, witches): &(usize, usize)| {
        let settings = format!("troops.warlock.lives={lives}; side.2.witch.count={witches}");
        variants.add("", draft(SEANCE, &settings).resolve().unwrap())
    };
    let numbers: Vec<_> = sizes.iter().map(add).collect();
    variants.link(&numbers);
    variants
}

/// Each length of run gets its own dice, since a longer one would repeat a shorter one's luck.
fn measure_apart(variants: &Variants, (seed, estimator): Way, battles: u64) -> Results {
    measure(variants, (battles * SEEDS + seed, estimator), battles)
}

/// From too few battles to adjust, through the point of falling back, to enough for a pilot.
#[test]
fn rates_are_unbiased_and_covered_at_few_battles_and_lopsided_odds() {
    let even = [30, 44, 100, 600].map(|battles| ((7, 3), battles));
    let lopsided = [((2, 3), 100), ((2, 3), 400), ((2, 3), 1000), ((5, 1), 600)];
    for ((lives, witches), battles) in even.into_iter().chain(lopsided) {
        let variants = seances(&[(lives, witches)]);
        print!("{battles} battles. ");
        assert_honest_when(
            Estimator::Adjusted,
            COVERED,
            seance(lives, witches),
            |way| {
                let rate = measure_apart(&variants, way, battles).win_rate(0, SIDE);
                assert!(0.0 <= rate.low && rate.high <= 1.0);
                rate
            },
        );
    }
}

#[test]
fn differences_are_covered_at_few_battles_and_lopsided_odds() {
    for (lives, battles) in [([7, 8], 100), ([7, 8], 250), ([2, 3], 300), ([2, 7], 200)] {
        let variants = seances(&lives.map(|lives| (lives, 3)));
        let truth = seance(lives[1], 3) - seance(lives[0], 3);
        print!("{battles} battles. ");
        // Where about as many battles change hands as adjusting needs, an adjusted difference that
        // comes out low is counted instead. Its wider interval takes away the misses on that side.
        let changed = truth * battles as f64 / FEWEST_TO_ADJUST;
        let most = if (0.5..1.5).contains(&changed) {
            SEEDS as usize
        } else {
            *COVERED.end()
        };
        assert_honest_when(Estimator::Adjusted, *COVERED.start()..=most, truth, |way| {
            measure_apart(&variants, way, battles).difference(0, 1, SIDE)
        });
    }
}

#[test]
fn stopping_on_an_adjusted_width_keeps_the_coverage() {
    let (variants, effort) = (seances(&[(7, 3)]), Effort::Precision(0.008));
    assert_honest_when(Estimator::Adjusted, COVERED, seance(7, 3), |way| {
        let results = with_job(way, effort, |job| {
            Stages::new(job).measure_wins(&variants, 0, SIDE)
        });
        let rate = results.unwrap().win_rate(0, SIDE);
        assert!(rate.margin() <= 0.008);
        rate
    });
}

#[test]
fn adjusting_narrows_the_intervals_and_changes_no_count() {
    let variants = seances(&[(7, 3), (7, 4)]);
    let [counted, adjusted] = ESTIMATORS.map(|each| measure(&variants, (1, each), 4000));
    assert_eq!(adjusted.tally(1).counted(), *counted.tally(1));
    let margins = |results: &Results| {
        [results.win_rate(0, SIDE), results.difference(0, 1, SIDE)].map(Estimate::margin)
    };
    for (before, after) in margins(&counted).into_iter().zip(margins(&adjusted)) {
        assert!(after < 0.75 * before, "{after} against {before}");
    }
}

#[test]
fn a_few_battles_are_only_counted() {
    let variants = seances(&[(7, 3), (8, 3)]);
    let [counted, adjusted] = ESTIMATORS.map(|each| {
        let results = measure(&variants, (1, each), 18);
        (results.win_rate(0, SIDE), results.difference(0, 1, SIDE))
    });
    assert_eq!(counted, adjusted);
}

#[test]
fn a_change_that_moves_only_the_weights_has_no_effect() {
    // A better shot counts for more of its side's strength, though none is fired through the wall.
    let text = SEANCE.replace("3 witch", "2 witch + hag") + "[troops.hag]\nbased_on = 'witch'";
    let mut variants = Variants::default();
    let [from, to] = ["", "troops.hag.shooting=3"]
        .map(|settings| variants.add("", draft(&text, settings).resolve().unwrap()));
    variants.link(&[from, to]);
    let results = measure(&variants, USUAL, 2000);
    let change = results.compared(from, to, SIDE);
    assert!(change.no_effect && change.here.value == 0.0, "{change:?}");
    let gap = |variant| Goal::fair(SIDE).gap(variant, results.score(variant));
    assert_eq!(results.estimate(&(gap(to) - gap(from))).value, 0.0);
}
