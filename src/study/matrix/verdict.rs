//! The sentences that answer `matrix`.

use super::calls::{BALANCED, Call};
use super::findings::{Kind, Standings};
use super::wording::MOST_NAMED;
use crate::report::Unit;
use crate::report::format::{list, percent};
use crate::stats::Estimate;
use crate::stats::balance::Duels;
use crate::study::wording::about;

/// A smaller share of the Nash mix is not worth a mention.
const LEAST_SHARE: f64 = 0.005;
/// A share with a wider margin is not worth quoting.
const KNOWN_SHARE: f64 = 0.1;

pub fn write(standings: &Standings) -> String {
    let sentences = match standings.kind {
        Kind::Factions { .. } => balance(standings),
        _ => ranking(standings),
    };
    sentences.join(" ")
}

/// From the highest score down.
fn by_score(standings: &Standings) -> Vec<usize> {
    let mut order = Vec::from_iter(0..standings.names.len());
    let score = |at| standings.scores(at)[0].value;
    order.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
    order
}

fn balance(standings: &Standings) -> Vec<String> {
    let mut order = by_score(standings);
    let answer = match standings.is_balanced() {
        Some(true) if standings.is_skilled => "The factions are balanced between skilled players.",
        Some(false) if standings.is_skilled => {
            "The factions are not balanced between skilled players."
        }
        Some(true) => "The factions are balanced.",
        Some(false) => "The factions are not balanced.",
        None if order.iter().any(|&at| standings.depends_on_play(at)) => {
            "Whether the factions are balanced depends on play."
        }
        None if standings.calls().contains(&Call::RulesLeftOut) => {
            "There is no verdict on the factions' balance, because some of their rules are not played."
        }
        None => "These battles do not settle whether the factions are balanced.",
    };
    if order.len() > MOST_NAMED {
        order.retain(|&at| standings.call(at) != Call::Balanced);
        order.truncate(MOST_NAMED);
    }
    let [low, high] = [0.5 - BALANCED, 0.5 + BALANCED].map(|end| Unit::Percent.show_to(end, 0));
    let mut sentences = vec![answer.to_owned()];
    sentences.extend(order.into_iter().map(|at| standing(standings, at)));
    sentences.push(format!(
        "Those are the scores of the best lists found against the others, and {low} to {high} is fair."
    ));
    sentences
}

/// The score of one faction or list, and what can be said of it.
fn standing(standings: &Standings, at: usize) -> String {
    let name = &standings.names[at];
    let [own, skilled] = standings.scores(at).map(|score| percent(score.value));
    let scores = match standings.skilled {
        Some(_) => format!("{own} by the procedure and {skilled} between skilled players"),
        None => own,
    };
    match standings.call(at) {
        Call::Strong => format!("{name} is strong, with {scores}."),
        Call::Weak => format!("{name} is weak, with {scores}."),
        Call::DependsOnPlay => format!("{name} depends on play, with {scores}."),
        Call::Balanced | Call::Unsettled | Call::RulesLeftOut => format!("{name} scores {scores}."),
    }
}

/// Who beats all the others and who loses to them all, among those whose rules are all played.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Extremes {
    best: Option<usize>,
    worst: Option<usize>,
    is_too_close: bool,
}

impl Extremes {
    fn among(judged: &[usize], duels: &Duels) -> Self {
        let others = |one| judged.iter().copied().filter(move |&other| other != one);
        let all = || judged.iter().copied();
        Self {
            best: all().find(|&one| others(one).all(|other| duels.beats(one, other))),
            worst: all().find(|&one| others(one).all(|other| duels.beats(other, one))),
            is_too_close: all().all(|one| others(one).all(|other| !duels.beats(one, other))),
        }
    }

    /// `mix` is said if none beats all the others.
    fn sentences(self, standings: &Standings, mix: Option<String>) -> Vec<String> {
        if self.is_too_close {
            return vec!["Every pairing is too close to call.".to_owned()];
        }
        let noun = standings.round_robin.noun;
        let name = |at: usize| &standings.names[at];
        let best = match self.best.map(name) {
            Some(name) => format!("{name} beats every other {noun}."),
            None => format!("No {noun} clearly beats all the others."),
        };
        let mix = mix.filter(|_| self.best.is_none());
        let worst = self.worst.map(name);
        let worst = worst.map(|name| format!("{name} loses to every other {noun}."));
        [Some(best), mix, worst].into_iter().flatten().collect()
    }
}

fn ranking(standings: &Standings) -> Vec<String> {
    let noun = standings.round_robin.noun;
    let all = 0..standings.names.len();
    let judged = Vec::from_iter(all.clone().filter(|&at| standings.is_whole(at)));
    if judged.len() < 2 {
        return vec![format!(
            "There is no verdict, because fewer than two {noun}s have all their rules played."
        )];
    }
    let [own, skilled] = standings
        .duels()
        .map(|duels| Extremes::among(&judged, duels));
    let mut changing = by_score(standings);
    changing.retain(|&at| standings.call(at) == Call::DependsOnPlay);
    let mut sentences = Vec::new();
    if own == skilled {
        let holds_for_all = judged.len() == all.len() && changing.is_empty();
        let mix = holds_for_all.then(|| safest_mix(&standings.nash, &standings.names));
        sentences = own.sentences(standings, mix);
    } else {
        let is_reversed = Duels::pairs(all.len()).any(|(a, b)| {
            let [own, skilled] = standings.duels();
            (own.beats(a, b) && skilled.beats(b, a)) || (own.beats(b, a) && skilled.beats(a, b))
        });
        if is_reversed || !changing.is_empty() {
            sentences.push("Who beats whom depends on play.".to_owned());
        }
        let [own, skilled] = [own, skilled].map(|each| each.sentences(standings, None).join(" "));
        sentences.push(format!("By the procedure: {own}"));
        sentences.push(format!("Between skilled players: {skilled}"));
    }
    let named = changing.into_iter().take(MOST_NAMED);
    sentences.extend(named.map(|at| standing(standings, at)));
    if judged.len() < all.len() {
        sentences.push(format!(
            "That leaves out the {noun}s with rules that are not played."
        ));
    }
    sentences
}

/// Gives shares only if all are known closely, and names only troops that are sure of a place.
fn safest_mix(nash: &[Estimate], names: &[String]) -> String {
    let mut mix: Vec<_> = nash.iter().zip(names).collect();
    mix.sort_by(|a, b| b.0.value.total_cmp(&a.0.value));
    if nash.iter().all(|share| share.margin() <= KNOWN_SHARE) {
        mix.retain(|(share, _)| share.value >= LEAST_SHARE);
        let part = |(share, name): &(&Estimate, _)| {
            format!("{} {name}", Unit::Percent.show_to(share.value, 0))
        };
        let shares = list(&Vec::from_iter(mix.iter().map(part)));
        return format!("The safest mix is about {shares}.");
    }
    let sure = mix.iter().filter(|(share, _)| share.low >= LEAST_SHARE);
    let some = about(sure.map(|(_, name)| name), |troops| {
        format!("The safest mix includes {troops}, but these battles do not settle the shares.")
    });
    some.unwrap_or_else(|| "These battles do not settle which mix is safest.".to_owned())
}
