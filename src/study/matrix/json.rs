//! The keys of `matrix --json`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Number, Value};

use super::Terms;
use super::calls::Call;
use super::findings::Standings;
use crate::stats::balance::Duels;

#[derive(Serialize)]
pub struct Summary<'a> {
    battles: u64,
    draws: u64,
    equal: &'static str,
    size: Option<Number>,
    /// Under `troops`, `lists` or `factions`.
    #[serde(flatten)]
    entrants: BTreeMap<String, Vec<Entrant<'a>>>,
    pairings: Vec<Pairing<'a>>,
    cycles: Vec<Vec<&'a str>>,
}

/// The further keys of a matrix of factions.
#[derive(Serialize)]
pub struct Balance {
    pub balanced: Option<bool>,
    pub troops: Value,
    pub search_battles: u64,
}

#[derive(Serialize)]
struct Entrant<'a> {
    name: &'a str,
    rating: f64,
    ci_low: f64,
    ci_high: f64,
    nash_share: f64,
    dominated_by: Vec<&'a str>,
    #[serde(flatten)]
    list: Option<List<'a>>,
    measured_without: &'a [String],
}

#[derive(Serialize)]
struct List<'a> {
    force: &'a str,
    points: Option<f64>,
    score: f64,
    skilled_score: f64,
    skilled_force: &'a str,
    skilled_points: Option<f64>,
    call: Call,
}

#[derive(Serialize)]
struct Pairing<'a> {
    /// Under `troop`, `list` or `faction`.
    #[serde(flatten)]
    name: BTreeMap<&'static str, &'a str>,
    enemy: &'a str,
    figures: [usize; 2],
    wins: [u64; 2],
    draws: u64,
    score: f64,
    ci_low: f64,
    ci_high: f64,
    residual: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    skilled_score: Option<f64>,
}

impl<'a> Summary<'a> {
    pub fn of(standings: &'a Standings) -> Self {
        let round_robin = &standings.round_robin;
        let (equal, size) = match standings.terms {
            Some(Terms::Points { points, .. }) => ("points", Number::from_f64(points)),
            Some(Terms::Numbers(figures)) => ("numbers", Some(figures.into())),
            None => ("nothing", None),
        };
        let entrants = (0..standings.names.len()).map(|at| entrant(standings, at));
        let cycles = standings.cycles.iter();
        Self {
            battles: round_robin.total().battles(),
            draws: round_robin.total().draws,
            equal,
            size,
            entrants: BTreeMap::from([(format!("{}s", round_robin.noun), entrants.collect())]),
            pairings: pairings(standings),
            cycles: cycles.map(|cycle| standings.named(cycle)).collect(),
        }
    }
}

fn entrant(standings: &Standings, at: usize) -> Entrant<'_> {
    let rating = standings.ratings[at];
    let list = standings.lists().get(at).map(|list| {
        let [score, skilled_score] = standings.scores(at).map(|score| score.value);
        let skilled = &standings.skilled_lists()[at];
        List {
            force: &list.force,
            points: list.points,
            score,
            skilled_score,
            skilled_force: &skilled.force,
            skilled_points: skilled.points,
            call: standings.call(at),
        }
    });
    Entrant {
        name: &standings.names[at],
        rating: rating.value,
        ci_low: rating.low,
        ci_high: rating.high,
        nash_share: standings.nash[at].value,
        dominated_by: standings.named(&standings.dominators(at)),
        list,
        measured_without: &standings.left_out[at],
    }
}

fn pairings(standings: &Standings) -> Vec<Pairing<'_>> {
    let round_robin = &standings.round_robin;
    let [_, skilled] = standings.duels();
    let are_lists = !standings.lists().is_empty();
    let all = Duels::pairs(standings.names.len()).zip(&round_robin.pairings);
    Vec::from_iter(all.map(|((own, enemy), pairing)| Pairing {
        name: BTreeMap::from([(round_robin.noun, standings.names[own].as_str())]),
        enemy: &standings.names[enemy],
        figures: pairing.armies.0.each_ref().map(|army| army.figures()),
        wins: pairing.score.wins.0,
        draws: pairing.score.draws,
        score: pairing.share.value,
        ci_low: pairing.share.low,
        ci_high: pairing.share.high,
        residual: round_robin.residual(own, enemy).value,
        skilled_score: are_lists.then(|| skilled.score(own, enemy).value),
    }))
}
