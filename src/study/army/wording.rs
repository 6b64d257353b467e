//! The sentences of `army`.

use super::{Enemy, Findings};
use crate::report::Unit;
use crate::report::format::percent;
use crate::study::field::in_full;
use crate::study::lists::TOO_STRONG;
use crate::text::say;

/// Selects among a message's variants, with the force that one of them names.
fn enemy_arguments(found: &Findings) -> (&'static str, String) {
    match found.enemy {
        Enemy::Force => ("force", found.in_words(&found.enemies[0])),
        Enemy::Random => ("random", String::new()),
        Enemy::Strongest => ("strongest", String::new()),
    }
}

pub fn title(found: &Findings) -> String {
    let (kind, enemy) = enemy_arguments(found);
    say!(
        "army-title",
        points = in_full(found.market.points),
        kind,
        enemy
    )
}

pub fn caption(found: &Findings) -> String {
    let (kind, enemy) = enemy_arguments(found);
    say!("army-chart-caption", kind, enemy)
}

pub fn verdict(found: &Findings) -> String {
    let Some(best) = found.lists.first() else {
        return say!("army-none");
    };
    let force = found.in_words(&best.army);
    if !found.is_confirmed {
        return say!("army-unconfirmed", force);
    }
    let (kind, enemy) = enemy_arguments(found);
    let wins = Unit::Percent.show_estimate(found.win_rate(best));
    say!("army-take", force, wins, kind, enemy)
}

pub fn notes(found: &Findings) -> Vec<String> {
    let mut notes = Vec::new();
    if let [best, next, ..] = &found.lists[..] {
        let [best, next] = [best, next].map(|list| found.win_rate(list));
        if best.value - next.value < libm::hypot(best.margin(), next.margin()) {
            notes.push(say!("army-too-close"));
        }
    }
    let scores = found
        .lists
        .iter()
        .filter_map(|list| found.against_random(list));
    let most = scores.max_by(|a, b| a.value.total_cmp(&b.value));
    notes.extend(most.map(|most| {
        let score = percent(most.value);
        if most.low > TOO_STRONG {
            say!(
                "army-too-cheap",
                score,
                limit = Unit::Percent.show_to(TOO_STRONG, 0)
            )
        } else {
            say!("army-against-random", score)
        }
    }));
    notes
}

pub fn method(found: &Findings) -> Vec<String> {
    let enemies = match found.enemy {
        Enemy::Force => say!("army-method-force"),
        Enemy::Random => say!("army-method-random"),
        Enemy::Strongest => say!("army-method-strongest"),
    };
    let skilled = found.market.field.is_skilled();
    vec![say!("army-method-search", skilled), enemies]
}
