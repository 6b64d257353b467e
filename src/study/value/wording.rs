//! The sentences of `value`.

use super::NoEnemyCount;
use super::bargains::{Deal, Offer};
use super::changes::Kind;
use super::findings::{Interaction, Valuation, Worth};
use crate::report::format::percent;
use crate::report::{Cell, Unit};
use crate::study::wording::{about, common_name, draw_warning, layout_warning};
use crate::text::{list, say};

/// How many bargains or bad buys are named.
const NAMED: usize = 4;
/// How many rivals for the best the verdict has room to name.
const NAMED_RIVALS: usize = 2;

/// How a change's worth is written.
pub fn unit(findings: &Valuation) -> Unit {
    match &findings.enemy {
        Ok(enemy) if enemy.break_even.value < 10.0 => Unit::Signed(2),
        Ok(_) => Unit::Signed(1),
        Err(_) => Unit::Points,
    }
}

/// What a change's worth counts.
pub fn measure(findings: &Valuation) -> String {
    match &findings.enemy {
        Ok(enemy) => say!("value-worth-axis", enemy = enemy.title),
        Err(_) => say!("match-wins-change-axis"),
    }
}

pub fn deal_words(deal: Deal) -> String {
    match deal {
        Deal::Bargain => say!("value-bargain"),
        Deal::Fair => say!("value-fair"),
        Deal::Overpriced => say!("value-dear"),
    }
}

pub fn deal_cell(deal: Deal) -> Cell {
    Cell::tagged(deal.tag(), deal_words(deal))
}

/// An offer's printed points, with their sign.
pub fn printed_points(offer: &Offer) -> String {
    let size = Unit::exact([offer.printed]).show(offer.printed.abs());
    let sign = if offer.printed < 0.0 { '-' } else { '+' };
    format!("{sign}{size}")
}

/// Whatever qualifies its numbers, in a few words.
pub fn remarks(worth: &Worth) -> String {
    if worth.variant.is_none() {
        return say!("value-not-allowed");
    }
    let finding = match (worth.headline, worth.beyond) {
        _ if worth.no_effect => Some(say!("match-no-effect")),
        (Some(_), _) => worth.is_within_noise().then(|| say!("value-noise")),
        (None, Some(true)) => Some(say!("value-beats-all")),
        (None, Some(false)) => Some(say!("value-loses-to-one")),
        (None, None) => Some(say!("value-no-break-even")),
    };
    let cause = match &worth.change.cap {
        Some(reason) => Some(say!("value-capped-by", reason)),
        None => worth.change.remark.clone(),
    };
    Vec::from_iter(finding.into_iter().chain(cause)).join("; ")
}

pub fn verdict(findings: &Valuation) -> String {
    let troop = findings.subject.title();
    let (steps, gear) = findings.steps_and_gear();
    let mut sentences = Vec::new();
    if let Some((leader, rivals)) = best(&steps) {
        let name = &leader.change.label;
        sentences.push(match rivals {
            None => say!("value-best-step", troop, name),
            Some(rivals) => say!("value-best-step-unsure", troop, name, rivals),
        });
        sentences.extend(gain(findings, leader));
    }
    if let Some((leader, rivals)) = best(&gear) {
        let name = &leader.change.label;
        sentences.push(match rivals {
            None => say!("value-best-gear", name),
            Some(rivals) => say!("value-best-gear-unsure", name, rivals),
        });
        sentences.extend(gain(findings, leader));
    }
    if sentences.is_empty() {
        sentences.push(say!("value-no-gain", troop));
    }
    sentences.push(say!("value-next"));
    sentences.join(" ")
}

/// The best of `ranked` that is a clear gain, and the names of any that could be as good.
fn best<'a>(ranked: &[&'a Worth]) -> Option<(&'a Worth, Option<String>)> {
    let leader = *ranked.iter().find(|worth| worth.is_gain())?;
    let rivals = ranked
        .iter()
        .filter(|worth| worth.variant != leader.variant && worth.rivals(leader));
    let rivals = Vec::from_iter(rivals.map(|worth| &worth.change.label));
    let names = match rivals.len() {
        0 => None,
        1..=NAMED_RIVALS => Some(list(&rivals)),
        count => Some(say!("value-others", count)),
    };
    Some((leader, names))
}

fn gain(findings: &Valuation, leader: &Worth) -> Option<String> {
    Some(match (&findings.enemy, leader.headline) {
        (Ok(enemy), Some(shift)) => {
            let count = unit(findings).show(shift.value).replace('+', "");
            say!("value-gain-enemies", count, enemy = enemy.title)
        }
        (Ok(enemy), None) if leader.beats_all() => say!("value-gain-all", enemy = enemy.title),
        _ => {
            let before = percent(findings.baseline.wins.value);
            let after = percent(leader.measured?.wins.value);
            say!("value-gain-wins", before, after)
        }
    })
}

pub fn notes(findings: &Valuation) -> Vec<String> {
    let mut notes = vec![yardstick(findings)];
    notes.extend(findings.subject.note.clone());
    let backward = findings.worths.iter().filter(|worth| {
        matches!(worth.change.kind, Kind::Level { steps: -1, .. }) && worth.is_gain()
    });
    notes.extend(about(
        backward.map(|worth| &worth.change.label),
        |changes| say!("value-backward", changes),
    ));
    if let Some(going_rate) = findings
        .going_rate
        .as_ref()
        .filter(|going_rate| going_rate.is_clear)
    {
        let bargains = offers(going_rate.offers.iter(), Deal::Bargain);
        let bad_buys = offers(going_rate.offers.iter().rev(), Deal::Overpriced);
        notes.extend(about(bargains, |gear| say!("value-bargains", gear)));
        notes.extend(about(bad_buys, |gear| say!("value-overpriced", gear)));
    }
    notes.extend(findings.has_points().then(|| say!("value-points")));
    notes.push(findings.subject.menu.caveat.clone());
    notes.extend(strongest_pair(findings));
    notes
}

/// Where the match stands, and what worth is measured in.
fn yardstick(findings: &Valuation) -> String {
    let side = common_name(findings.subject.side(), [&findings.scenario]);
    let baseline = say!(
        "value-baseline",
        side,
        wins = percent(findings.baseline.wins.value)
    );
    let measure = match &findings.enemy {
        Ok(enemy) => {
            let count = Unit::Decimal(1).show(enemy.break_even.value);
            say!("value-in-enemies", count, enemy = enemy.title)
        }
        Err(NoEnemyCount::TooFew) => say!("value-in-wins-few"),
        Err(NoEnemyCount::FixedCount) => say!("value-in-wins-fixed"),
        Err(NoEnemyCount::TooFewBattles) => say!("value-in-wins-battles"),
        Err(NoEnemyCount::NoBreakEven) => say!("value-in-wins-none"),
    };
    [baseline, measure].join(" ")
}

fn offers<'a>(all: impl Iterator<Item = &'a Offer>, deal: Deal) -> impl Iterator<Item = String> {
    let named = all.filter(move |offer| offer.deal() == deal).take(NAMED);
    named.map(|offer| {
        let worth = Unit::Signed(1).show(offer.fair.value);
        say!(
            "value-offer",
            name = offer.label,
            points = printed_points(offer),
            worth
        )
    })
}

fn strongest_pair(findings: &Valuation) -> Option<String> {
    // The strongest of many is picked, so it must clear its interval with room to spare.
    let size = |pair: &&Interaction| pair.log_odds.value.abs();
    let clear = findings
        .interactions
        .iter()
        .filter(|pair| size(pair) > 1.5 * pair.log_odds.margin());
    let strongest = clear.max_by(|a, b| size(a).total_cmp(&size(b)))?;
    let [first, second] = findings.pair(strongest);
    Some(if strongest.log_odds.value > 0.0 {
        say!("value-pair-more", first, second)
    } else {
        say!("value-pair-less", first, second)
    })
}

pub fn warnings(findings: &Valuation) -> Vec<String> {
    let enemy = findings.enemy.as_ref().ok();
    let lopsided = findings.baseline.is_lopsided.then(|| match enemy {
        Some(enemy) => {
            let count = enemy.break_even.value.round() as usize;
            say!("value-lopsided", force = enemy.counted(count))
        }
        None => say!("match-lopsided"),
    });
    let several = enemy
        .filter(|enemy| enemy.crosses_again)
        .map(|enemy| say!("value-crosses-again", enemy = enemy.title));
    let scenario = &findings.scenario;
    let singles = findings.ranked().into_iter();
    let changed =
        singles.filter_map(|worth| Some((&worth.change.label, scenario, worth.measured.as_ref()?)));
    let draws = draw_warning([(say!("match-as-it-stands"), scenario, &findings.baseline)])
        .or_else(|| draw_warning(changed));
    let spreads = findings
        .worths
        .iter()
        .map(|worth| worth.difference_across_layouts);
    let layouts = layout_warning(findings.spent.asked, spreads);
    Vec::from_iter([lopsided, several, draws, layouts].into_iter().flatten())
}

pub fn method(findings: &Valuation) -> Vec<String> {
    let mut method = vec![say!("value-method"), say!("match-method-paired")];
    if let Ok(enemy) = &findings.enemy {
        let count = Unit::Decimal(1).show_estimate(enemy.break_even);
        let force = enemy.counted(enemy.paired_against);
        method.push(say!("value-method-enemy", count, force));
    }
    method.extend(findings.going_rate.as_ref().map(|going_rate| {
        let worth = Unit::Decimal(2).show(going_rate.rate * unit(findings).scale());
        say!("value-method-rate", worth)
    }));
    method
}
