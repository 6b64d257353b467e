//! The keys of `price --json` that are not those of a table.

use serde::{Serialize, Serializer};

use super::Pricing;
use super::check::are_even;
use super::priced::Priced;
use super::report::verdict_tag;
use super::trial::{CLOSE, Test, Trial};
use crate::input::tidy_sum;
use crate::stats::Estimate;
use crate::study::field::Entrant;
use crate::study::field::armies::{describe, describe_both};

#[derive(Serialize)]
struct Answer<'a> {
    battles: u64,
    draws: u64,
    anchor: Option<Anchor<'a>>,
    troops: Vec<Troop<'a>>,
    /// Whether the factions are even at the usual size. `null` if that cannot be told.
    balanced: Option<bool>,
    balanced_skilled: Option<bool>,
    strongest_list: Option<StrongestList>,
    #[serde(flatten)]
    trial: Option<OnTrial<'a>>,
}

#[derive(Serialize)]
struct Anchor<'a> {
    name: &'a str,
    cost: Points,
}

/// A harmless troop has no price.
#[derive(Serialize)]
struct Troop<'a> {
    name: &'a str,
    cost: Option<Points>,
    ci_low: Option<Points>,
    ci_high: Option<Points>,
    fitted: Option<Interval>,
    listed_cost: Option<Points>,
    verdict: Option<&'static str>,
    printed: bool,
    harmless: bool,
    priced_without: &'a [String],
}

#[derive(Serialize)]
struct StrongestList {
    force: String,
    points: Points,
    score: Interval,
    before_refits: Option<Interval>,
    refits: u64,
}

#[derive(Serialize)]
struct OnTrial<'a> {
    tests: Vec<Tested>,
    counters: Vec<Counter<'a>>,
}

#[derive(Serialize)]
struct Tested {
    armies: &'static str,
    points: Points,
    prices: &'static str,
    matchups: usize,
    distance: Interval,
    within_40_60: Interval,
    worst: Worst,
}

#[derive(Serialize)]
struct Worst {
    army: String,
    enemy: String,
    score: Interval,
}

#[derive(Serialize)]
struct Counter<'a> {
    troop: &'a str,
    beats: &'a str,
    score: Interval,
}

#[derive(Serialize)]
struct Interval {
    value: f64,
    ci_low: f64,
    ci_high: f64,
}

impl From<Estimate> for Interval {
    fn from(estimate: Estimate) -> Self {
        Self {
            value: estimate.value,
            ci_low: estimate.low,
            ci_high: estimate.high,
        }
    }
}

/// Written `20` and not `20.0`, so that whole costs can be read as integers.
struct Points(f64);

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

pub fn write(pricing: &Pricing) -> serde_json::Value {
    let priced = pricing.as_written().into_iter();
    let priced = priced.map(|(each, _)| troop(&each.name, each.printed, each.listed, Some(each)));
    let harmless = pricing.harmless.iter();
    let harmless = harmless.map(|each| troop(&each.name, each.printed, each.listed, None));
    let check = pricing.check.as_ref();
    let answer = Answer {
        battles: pricing.total().battles(),
        draws: pricing.total().draws,
        anchor: pricing.scale.anchor.map(|(troop, cost)| Anchor {
            name: &pricing.troops[troop].name,
            cost: Points(cost),
        }),
        troops: priced.chain(harmless).collect(),
        balanced: check.and_then(|check| are_even(&check.usual().factions)),
        balanced_skilled: check.and_then(|check| are_even(&check.skilled)),
        strongest_list: strongest_list(pricing),
        trial: pricing.trial.as_ref().map(|trial| on_trial(pricing, trial)),
    };
    serde_json::to_value(answer).expect("plain data, with text for its keys")
}

fn troop<'a>(
    name: &'a str,
    printed: bool,
    listed: Option<f64>,
    priced: Option<&'a Priced>,
) -> Troop<'a> {
    let rounded = priced.map(Priced::rounded);
    Troop {
        name,
        cost: rounded.map(|cost| Points(cost.value)),
        ci_low: rounded.map(|cost| Points(cost.low)),
        ci_high: rounded.map(|cost| Points(cost.high)),
        fitted: priced.map(|troop| troop.fitted.into()),
        listed_cost: listed.map(Points),
        verdict: verdict_tag(priced),
        printed,
        harmless: priced.is_none(),
        priced_without: priced.map_or(&[], |troop| &troop.unplayed),
    }
}

fn strongest_list(pricing: &Pricing) -> Option<StrongestList> {
    let check = pricing.check.as_ref()?;
    let list = check.usual().strongest.as_ref()?;
    Some(StrongestList {
        force: describe(&list.army, &pricing.entrants),
        points: Points(tidy_sum(list.army.points(&pricing.fit.to_pay))),
        score: list.score.into(),
        before_refits: check.before_refits.map(Interval::from),
        refits: pricing.fit.refits,
    })
}

fn on_trial<'a>(pricing: &'a Pricing, trial: &Trial) -> OnTrial<'a> {
    let names = pricing.names_on_trial();
    let counter = |(troop, enemy): (usize, usize)| Counter {
        troop: names[troop],
        beats: names[enemy],
        score: trial.round_robin.duels.score(troop, enemy).into(),
    };
    let tests = trial.tests.iter();
    OnTrial {
        tests: tests.map(|test| tested(test, &pricing.entrants)).collect(),
        counters: pricing.counters().into_iter().map(counter).collect(),
    }
}

fn tested(test: &Test, troops: &[Entrant]) -> Tested {
    let [army, enemy] = describe_both(&test.worst.armies, troops);
    Tested {
        armies: test.terms.armies.name(),
        points: Points(test.terms.points),
        prices: test.terms.prices.name(),
        matchups: test.fought.len(),
        distance: test.distance().into(),
        within_40_60: test.within(CLOSE).into(),
        worst: Worst {
            army,
            enemy,
            score: test.worst_score().into(),
        },
    }
}
