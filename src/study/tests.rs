//! What holds for every study: it warns before it fights, and an interruption loses no battles.

mod workers;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::*;
use crate::engine::Stop;
use crate::input::Request;
use crate::input::campaign::Campaign;
use crate::runner::Progress;
use crate::text::says;

const MOST_SET_UP: usize = 20;

/// Presses Ctrl-C after so many battles, or after [`MOST_SET_UP`] variants have been set up.
struct Stopper {
    left: AtomicU64,
    stop: Arc<Stop>,
}

impl Progress for Stopper {
    fn expect(&self, _: u64) {
        self.advance(0);
    }

    fn prepare(&self, done: usize, _: usize) {
        assert!(!self.stop.is_requested(), "set-up went on after Ctrl-C");
        if done == MOST_SET_UP {
            self.stop.request();
        }
    }

    fn advance(&self, battles: u64) {
        if self.left.fetch_sub(battles, Relaxed) <= battles {
            self.stop.request();
        }
    }
}

/// The answer of a study that is stopped after so many `battles`, and what it had warned of.
fn stopped<S: Study>(
    options: &str,
    input: &S::Input,
    battles: u64,
) -> (Result<Report>, Vec<String>) {
    let stop = Arc::new(Stop::default());
    let stopper = Stopper {
        left: battles.into(),
        stop: stop.clone(),
    };
    let runner = Runner::new(Some(NonZeroUsize::MIN));
    let job = Job {
        seed: 1,
        effort: Some(Effort::Battles(100_000)),
        estimator: S::ESTIMATOR.unwrap_or(Estimator::Counted),
        runner: &runner.with_progress(Arc::new(stopper)).with_stop(stop),
        writes_pages: false,
        journal: &Journal::default(),
    };
    let study: S = toml::from_str(options).unwrap();
    (study.answer(input, &job), job.journal.warnings())
}

const GUNFIGHT: &str = r#"
rules = "6-balazos"
table = { width = 12, depth = 16, terrain = "open" }
troops.pacifist = { based_on = "good", weapons = [] }
side = [{ force = "2 good + pacifist" }, { force = "3 mediocre" }]
"#;
const PRICE: &str = "keep_costs = false\ngear = false\ntroops.only = ['good', 'mediocre']";

fn studies_of_a_match(battles: u64) -> [(Result<Report>, Vec<String>); 7] {
    let draft = &Draft::from_text("test", GUNFIGHT).unwrap();
    [
        stopped::<run::Run>("", draft, battles),
        stopped::<compare::Compare>("variants = ['table.width=14']", draft, battles),
        stopped::<sweep::Sweep>("vary = ['table.width=12..20']", draft, battles),
        stopped::<even::Even>("", draft, battles),
        stopped::<value::Value>("", draft, battles),
        stopped::<tactics::Tactics>("", draft, battles),
        stopped::<tune::Tune>(
            "tolerance = 0.02\nmax_changes = 2\nonly = []",
            draft,
            battles,
        ),
    ]
}

#[test]
fn warnings_come_before_the_first_battle() {
    for (answer, warnings) in studies_of_a_match(0) {
        assert_eq!(answer.unwrap_err().kind(), ErrorKind::Interrupted);
        assert!(says(&warnings[0], "rules-harmless") && warnings[0].contains("pacifist"));
    }
}

#[test]
fn a_battle_that_was_cut_short_is_not_told() {
    let draft = &Draft::from_text("test", GUNFIGHT).unwrap();
    let (answer, _) = stopped::<replay::Replay>("battle = 0", draft, 0);
    assert_eq!(answer.unwrap_err().kind(), ErrorKind::Interrupted);
}

#[test]
fn an_early_interruption_reports_the_battles_that_were_fought() {
    let draft = &Draft::from_text("test", GUNFIGHT).unwrap();
    let campaign = &Campaign::open("road-to-sonora", &Request::default()).unwrap();
    let others = [
        stopped::<matrix::Matrix>("by = 'troop'\narmies = []\ntroops = {}", draft, 300),
        stopped::<price::Price>(PRICE, draft, 300),
        stopped::<campaign::Campaigns>("", campaign, 300),
    ];
    for (answer, _) in studies_of_a_match(300).into_iter().chain(others) {
        let report = answer.unwrap();
        assert!((250..1000).contains(&report.battles), "{report:?}");
        assert!(!report.tables[0].rows.is_empty());
    }
}

#[test]
fn lists_are_given_unconfirmed_if_need_be() {
    let draft = &Draft::from_text("test", GUNFIGHT).unwrap();
    let options = "points = 30\ntroops.only = ['good', 'mediocre']";
    let report = stopped::<army::BestLists>(options, draft, 200_000)
        .0
        .unwrap();
    assert!(
        says(&report.verdict, "army-unconfirmed"),
        "{}",
        report.verdict
    );
    assert!(!report.tables[0].rows.is_empty());
}

#[test]
fn prices_are_given_from_the_rough_rounds_if_need_be() {
    let draft = &Draft::from_text("test", GUNFIGHT).unwrap();
    let report = stopped::<price::Price>(PRICE, draft, 30_000).0.unwrap();
    assert!(
        says(&report.verdict, "price-untested"),
        "{}",
        report.verdict
    );
    let mediocre = report
        .headlines
        .iter()
        .find(|cost| cost.id == "cost:mediocre");
    assert!((9.0..15.0).contains(&mediocre.unwrap().value));
}

#[test]
fn a_sweep_of_many_tables_warns_first_and_stops_while_it_sets_them_up() {
    let draft = &Draft::from_text("test", &GUNFIGHT.replace("open", "medium")).unwrap();
    let vary = "vary = ['table.terrain_seed=1..2500']";
    let (answer, warnings) = stopped::<sweep::Sweep>(vary, draft, u64::MAX);
    assert_eq!(answer.unwrap_err().kind(), ErrorKind::Interrupted);
    assert!(
        says(&warnings[0], "sweep-many-layouts") && warnings[0].contains("80,000"),
        "{warnings:?}"
    );
}
