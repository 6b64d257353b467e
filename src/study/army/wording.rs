//! The sentences of `army`.

use super::{Enemy, Findings};
use crate::report::Unit;
use crate::report::format::percent;
use crate::study::lists::TOO_STRONG;

pub fn title(found: &Findings) -> String {
    format!(
        "The strongest lists for {} points, against {}",
        found.market.points,
        enemy(found)
    )
}

pub fn enemy(found: &Findings) -> &str {
    match &found.enemy {
        Enemy::Force(force) => force,
        Enemy::Random => "random armies",
        Enemy::Strongest => "the strongest lists of the field",
    }
}

pub fn verdict(found: &Findings) -> String {
    let Some(best) = found.lists.first() else {
        return "No legal list was found.".to_owned();
    };
    let (force, enemy) = (found.force(&best.army), enemy(found));
    let wins = Unit::Percent.show_estimate(found.win_rate(best));
    if found.is_confirmed {
        format!("The best list found is {force}. It wins {wins} against {enemy}.")
    } else {
        format!(
            "The best list so far is {force}. No list was confirmed on fresh dice, so these figures are too high."
        )
    }
}

pub fn notes(found: &Findings) -> Vec<String> {
    let mut notes = Vec::new();
    if let [best, next, ..] = &found.lists[..] {
        let [best, next] = [best, next].map(|list| found.win_rate(list));
        if best.value - next.value < libm::hypot(best.margin(), next.margin()) {
            notes.push("The first two lists are too close to call.".to_owned());
        }
    }
    let scores = found
        .lists
        .iter()
        .filter_map(|list| found.against_random(list));
    let most = scores.max_by(|a, b| a.value.total_cmp(&b.value));
    notes.extend(most.map(|most| {
        let (score, limit) = (percent(most.value), Unit::Percent.show_to(TOO_STRONG, 0));
        let fact = format!("Against random armies of the same points, these lists score up to {score}.");
        if most.low > TOO_STRONG {
            format!("{fact} Over {limit}, something in a list is too cheap: `balazos price --gear` shows what.")
        } else {
            fact
        }
    }));
    notes
}

pub fn method(found: &Findings) -> Vec<String> {
    let enemies = match found.enemy {
        Enemy::Force(_) => "The intervals cover the dice, on these layouts.",
        Enemy::Random => {
            "A random army is legal, has two to four troops with random options, and is as near to the \
             points as whole figures allow. The intervals cover the dice and the choice of those armies."
        }
        Enemy::Strongest => {
            "The strongest lists of the field are each faction's best against random armies, and the \
             best against those. A list may meet itself among them. Against random is wins and half \
             the draws."
        }
    };
    let search = "The search starts from as many as possible of one kit, bare or fully equipped, from \
        such lists with a supporting troop, and from random ones. It changes the best a little at a \
        time, and can reach any legal list, but may miss a better one. \
        Those shown were then fought on fresh dice, with every figure played by the procedure.";
    [search, enemies].map(str::to_owned).into()
}
