//! The answer of `matrix`: what is too strong, and what to do about it.

use super::Terms;
use super::calls::Call;
use super::findings::{Kind, Standings, TroopUse};
use crate::report::Unit;
use crate::stats::Estimate;
use crate::stats::balance::Duels;
use crate::text::say;

pub fn write(standings: &Standings) -> String {
    let sentences = match &standings.kind {
        Kind::Factions { uses, .. } => balance(standings, uses),
        _ => ranking(standings),
    };
    sentences.join(" ")
}

fn whole_percent(score: Estimate) -> String {
    Unit::Percent.show_to(score.value, 0)
}

/// From the lowest score among these to the highest, which come first.
fn spread(standings: &Standings, order: &[usize]) -> String {
    let ends = [order[order.len() - 1], order[0]];
    let [low, high] = ends.map(|at| whole_percent(standings.scores(at)[0]));
    let [worst, best] = ends.map(|at| &standings.titles[at]);
    say!("matrix-spread", low, worst, high, best)
}

fn balance(standings: &Standings, uses: &[TroopUse]) -> Vec<String> {
    let order = standings.by_score();
    let skilled = standings.is_skilled;
    let called = |call| (order.iter().copied()).filter(move |&at| standings.call(at) == call);
    let strongest = called(Call::Strong).next();
    let weakest = called(Call::Weak).next_back();
    let score = |at: usize| whole_percent(standings.scores(at)[0]);
    let name = |at: usize| &standings.titles[at];
    if let Some(at) = strongest {
        let strong = say!(
            "matrix-too-strong",
            name = name(at),
            score = score(at),
            skilled
        );
        let weak =
            weakest.map(|at| say!("matrix-and-too-weak", name = name(at), score = score(at)));
        let sentences = [Some(strong), weak, Some(weaken(standings, uses, at))];
        return sentences.into_iter().flatten().collect();
    }
    if let Some(at) = weakest {
        let weak = say!(
            "matrix-too-weak",
            name = name(at),
            score = score(at),
            skilled
        );
        return vec![weak, strengthen(standings, uses, at)];
    }
    if let Some(&at) = order.iter().find(|&&at| standings.depends_on_play(at)) {
        let answer = say!("matrix-balance-depends-on-play");
        return vec![answer, both_scores(standings, at), say!("matrix-next-play")];
    }
    let [answer, next] = if standings.is_balanced() == Some(true) {
        [
            say!("matrix-balanced", skilled),
            say!("matrix-next-nothing"),
        ]
    } else if standings.calls().contains(&Call::RulesLeftOut) {
        [say!("matrix-rules-left-out"), say!("matrix-next-rules")]
    } else {
        [say!("matrix-unsettled"), say!("matrix-next-battles")]
    };
    vec![answer, spread(standings, &order), next]
}

/// Names the troop whose loss hurts the faction most, if its good lists all take any.
fn weaken(standings: &Standings, uses: &[TroopUse], faction: usize) -> String {
    let needed = uses
        .iter()
        .filter(|each| each.faction == faction && each.is_in_every_good_list());
    let losses = needed.filter_map(|each| Some((each.troop, -each.without?.value)));
    match losses.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((troop, loss)) => say!(
            "matrix-next-raise-troop",
            faction = standings.titles[faction],
            troop = standings.troops[troop].title,
            loss = (100.0 * loss).round() as u64,
        ),
        None => say!("matrix-next-raise", faction = standings.titles[faction]),
    }
}

/// Names the troop that does the faction least good, if its good lists all shun any.
fn strengthen(standings: &Standings, uses: &[TroopUse], faction: usize) -> String {
    let shunned = uses
        .iter()
        .filter(|each| each.faction == faction && each.is_in_no_good_list());
    let changes = shunned.filter_map(|each| Some((each.troop, each.with?.value)));
    match changes.min_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((troop, _)) => say!(
            "matrix-next-lower-troop",
            troop = standings.troops[troop].title
        ),
        None => say!("matrix-next-lower"),
    }
}

/// Its scores by the procedure and between skilled players.
pub fn both_scores(standings: &Standings, at: usize) -> String {
    let [own, skilled] = standings.scores(at).map(whole_percent);
    say!(
        "matrix-both-scores",
        name = standings.titles[at],
        own,
        skilled
    )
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

    fn in_words(self, standings: &Standings) -> String {
        let noun = standings.round_robin.noun;
        let name = |at: usize| &standings.titles[at];
        match (self.best.map(name), self.worst.map(name)) {
            _ if self.is_too_close => say!("matrix-too-close"),
            (Some(best), Some(worst)) => say!("matrix-best-and-worst", best, worst, noun),
            (Some(best), None) => say!("matrix-best", best, noun),
            (None, Some(worst)) => say!("matrix-worst", worst, noun),
            (None, None) => say!("matrix-no-best", noun),
        }
    }
}

fn ranking(standings: &Standings) -> Vec<String> {
    let noun = standings.round_robin.noun;
    let count = standings.names.len();
    let mut judged = standings.by_score();
    judged.retain(|&at| standings.is_whole(at));
    if judged.len() < 2 {
        return vec![
            say!("matrix-too-few-whole", noun),
            say!("matrix-next-rules"),
        ];
    }
    let [own, skilled] = standings
        .duels()
        .map(|duels| Extremes::among(&judged, duels));
    let changes = standings.calls().contains(&Call::DependsOnPlay);
    let is_reversed = Duels::pairs(count).any(|(a, b)| {
        let [own, skilled] = standings.duels();
        (own.beats(a, b) && skilled.beats(b, a)) || (own.beats(b, a) && skilled.beats(a, b))
    });
    let mut sentences = Vec::new();
    if own == skilled {
        sentences.push(own.in_words(standings));
        sentences.push(if changes {
            say!("matrix-scores-depend-on-play")
        } else {
            spread(standings, &judged)
        });
    } else {
        sentences.extend((is_reversed || changes).then(|| say!("matrix-ranking-depends-on-play")));
        let [own, skilled] = [own, skilled].map(|each| each.in_words(standings));
        sentences.push(say!("matrix-at-each-level", own, skilled));
    }
    sentences.extend((judged.len() < count).then(|| say!("matrix-some-left-out", noun)));
    sentences.extend(next_step(standings));
    sentences
}

fn next_step(standings: &Standings) -> Option<String> {
    let calls = standings.calls();
    let is_uneven = calls.contains(&Call::Strong) || calls.contains(&Call::Weak);
    match standings.terms {
        _ if standings.is_balanced() == Some(true) => Some(say!("matrix-next-nothing")),
        Some(Terms::Points { .. }) if is_uneven => Some(say!("matrix-next-price")),
        Some(Terms::Numbers(_)) if is_uneven => Some(say!("matrix-next-give-costs")),
        None if is_uneven => Some(say!("matrix-next-even")),
        _ if calls.contains(&Call::Unsettled) => Some(say!("matrix-next-battles")),
        _ => None,
    }
}
