//! The sentences of `value`.

use super::NoEnemyCount;
use super::bargains::{Deal, Offer};
use super::findings::{Interaction, Valuation, Worth};
use crate::report::Unit;
use crate::report::format::{amount, list, percent};
use crate::study::wording::{PAIRED_METHOD, about, common_name, draw_warning, layout_warning};

/// How many bargains, bad buys or rivals for the best are named.
const NAMED: usize = 4;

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
    match findings.enemy.as_ref().map(|enemy| &enemy.plural) {
        Ok(enemies) => format!("Shift in the break-even number of {enemies}"),
        Err(_) => "Change in win rate (percentage points)".to_owned(),
    }
}

/// Whatever qualifies its figures, in a few words.
pub fn remarks(worth: &Worth) -> String {
    if worth.variant.is_none() {
        return "capped: not allowed".to_owned();
    }
    let finding = match (worth.headline, worth.beyond) {
        _ if worth.no_effect => Some("no effect"),
        (Some(_), _) => worth.is_within_noise().then_some("within noise"),
        (None, Some(true)) => Some("beats all that fit"),
        (None, Some(false)) => Some("loses even to one"),
        (None, None) => Some("no clear break-even"),
    };
    let cap = worth
        .change
        .cap
        .as_ref()
        .map(|reason| format!("capped: {reason}"));
    let cause = cap.or_else(|| worth.change.remark.clone());
    let remarks: Vec<_> = finding
        .map(str::to_owned)
        .into_iter()
        .chain(cause)
        .collect();
    remarks.join("; ")
}

pub fn verdict(findings: &Valuation) -> String {
    let side = common_name(findings.subject.side(), [&findings.scenario]);
    let baseline = &findings.baseline;
    let [wins, draws] = [baseline.wins.value, baseline.score.draw_rate()].map(percent);
    let mut sentences = vec![match &findings.enemy {
        Ok(enemy) => {
            let (count, enemies) = (
                Unit::Decimal(1).show_estimate(enemy.break_even),
                &enemy.plural,
            );
            format!(
                "As it stands there are {wins} wins for {side} and {draws} draws; {count} \
                 {enemies} would be a fair fight."
            )
        }
        Err(_) => format!("As it stands there are {wins} wins for {side} and {draws} draws."),
    }];
    let (steps, gear) = findings.steps_and_gear();
    sentences.extend(best(findings, "step", &steps));
    sentences.extend(best(findings, "gear or rule", &gear));
    if sentences.len() == 1 {
        sentences.push("No change is a clear gain.".to_owned());
    }
    sentences.join(" ")
}

/// Names the best of `ranked` only if no other could be as good. `None` if none is a clear gain.
fn best(findings: &Valuation, kind: &str, ranked: &[&Worth]) -> Option<String> {
    let leader = *ranked.iter().find(|worth| worth.is_gain())?;
    let name = &leader.change.label;
    let rivals = ranked
        .iter()
        .filter(|worth| worth.variant != leader.variant && worth.rivals(leader));
    let rivals = Vec::from_iter(rivals.map(|worth| &worth.change.label));
    let others = match rivals.len() {
        ..=NAMED => list(&rivals),
        many => format!("{many} others"),
    };
    let (sure, unsure) = match (
        findings.enemy.as_ref().map(|enemy| &enemy.plural),
        leader.headline,
    ) {
        (Ok(enemies), Some(shift)) => {
            let count = unit(findings).show(shift.value).replace('+', "");
            (
                format!("The best {kind} is {name}, which is worth {count} more {enemies}."),
                format!(
                    "There are too few battles to say which {kind} is best: {name} is worth \
                     {count} more {enemies}, but {others} may be as good."
                ),
            )
        }
        (Ok(enemies), None) if leader.beats_all() => (
            format!("The best {kind} is {name}, which beats as many {enemies} as fit."),
            format!(
                "There are too few battles to say which {kind} is best: {name} beats as many \
                 {enemies} as fit, but {others} may be as good."
            ),
        ),
        _ => {
            let gain = amount(100.0 * leader.difference?.value);
            (
                format!("The best {kind} is {name}, which adds {gain} percentage points of wins."),
                format!(
                    "There are too few battles to say which {kind} is best: {name} adds {gain} \
                     percentage points of wins, but {others} may be as good."
                ),
            )
        }
    };
    Some(if rivals.is_empty() { sure } else { unsure })
}

pub fn notes(findings: &Valuation) -> Vec<String> {
    let mut notes = vec![yardstick(findings)];
    if let Some(going_rate) = findings
        .going_rate
        .as_ref()
        .filter(|going_rate| going_rate.is_clear)
    {
        let bargains = offers(going_rate.offers.iter(), Deal::Bargain);
        let bad_buys = offers(going_rate.offers.iter().rev(), Deal::Overpriced);
        notes.extend(about(bargains, |gear| {
            format!("Bargains at their printed points: {gear}.")
        }));
        notes.extend(about(bad_buys, |gear| {
            format!("Overpriced at their printed points: {gear}.")
        }));
    }
    notes.extend(strongest_pair(findings));
    notes.push(findings.subject.menu.caveat.to_owned());
    notes.extend(findings.subject.notes.clone());
    notes
}

fn yardstick(findings: &Valuation) -> String {
    let sentence = match &findings.enemy {
        Ok(_) => {
            "Worth is how many more enemies the side can then take on in a fair fight. The change in \
             win rate is against the enemy as given."
        }
        Err(NoEnemyCount::TooFew) => {
            "Worth is the change in win rate, in percentage points, because one enemy more or less \
             is too big a step to measure by in this fight."
        }
        Err(NoEnemyCount::FixedCount) => {
            "Worth is the change in win rate, in percentage points, because the number of enemies \
             cannot vary in this scenario."
        }
        Err(NoEnemyCount::TooFewBattles) => {
            "Worth is the change in win rate, in percentage points, because there were too few \
             battles to say how many enemies make a fair fight."
        }
        Err(NoEnemyCount::NoBreakEven) => {
            "Worth is the change in win rate, in percentage points, because no number of enemies \
             was found that makes a fair fight."
        }
    };
    match findings.enemy.as_ref().map(|enemy| &enemy.plural) {
        Ok(enemies) if findings.has_points() => format!(
            "{sentence} Points are what those {enemies} cost, shared among the figures that change."
        ),
        _ => sentence.to_owned(),
    }
}

fn offers<'a>(all: impl Iterator<Item = &'a Offer>, deal: Deal) -> impl Iterator<Item = String> {
    let named = all.filter(move |offer| offer.deal() == deal).take(NAMED);
    named.map(|offer| {
        let (name, points) = (offer.label(), offer.printed);
        let worth = Unit::Signed(1).show(offer.fair.value);
        format!("{name} ({points:+} points, worth {worth})")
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
    Some(match strongest.log_odds.value > 0.0 {
        true => format!("{first} and {second} are worth more together than apart."),
        false => format!("{first} and {second} are worth less together than apart."),
    })
}

pub fn warnings(findings: &Valuation) -> Vec<String> {
    let enemy = findings.enemy.as_ref().ok();
    let lopsided = findings.baseline.is_lopsided.then(|| match enemy {
        Some(enemy) => {
            let (count, enemies) = (Unit::Whole.show(enemy.break_even.value), &enemy.plural);
            format!(
                "the baseline is lopsided, so the changes in win rate say little. The shifts in \
                 break-even still hold; for useful win rates, run it again against {count} {enemies}."
            )
        }
        None => "the baseline is lopsided, and changes look small in a fight that is already \
                 decided. Pick a closer opponent, or find fair numbers with \"balazos even\"."
            .to_owned(),
    });
    let several = enemy.filter(|enemy| enemy.crosses_again).map(|enemy| {
        let enemies = &enemy.plural;
        format!(
            "more than one number of {enemies} makes a fair fight, and these shifts are of the \
             lowest. \"balazos even\" shows the others."
        )
    });
    let singles = findings.ranked().into_iter();
    let named = singles.filter_map(|worth| Some((&worth.change.label, worth.measured.as_ref()?)));
    let draws =
        draw_warning([("as it stands", &findings.scenario, &findings.baseline)]).or_else(|| {
            draw_warning(named.map(|(name, measured)| (name, &findings.scenario, measured)))
        });
    let spreads = findings
        .worths
        .iter()
        .map(|worth| worth.difference_across_layouts);
    let layouts = layout_warning(findings.spent.asked, spreads);
    Vec::from_iter([lopsided, several, draws, layouts].into_iter().flatten())
}

pub fn method(findings: &Valuation) -> Vec<String> {
    let mut method = vec![
        "A step down and a step up are measured apart, because the rules are full of thresholds. \
         Each change is made to every figure of the troop at once."
            .to_owned(),
        PAIRED_METHOD.to_owned(),
    ];
    if let Ok(enemy) = &findings.enemy {
        let (count, enemies) = (enemy.paired_against, &enemy.plural);
        method.push(format!(
            "A break-even is the number of enemies at which wins equal losses, read off between \
             whole numbers. Points are the shift times the enemy's cost, shared among the figures \
             that changed. Pairs of steps are fought against {count} {enemies}."
        ));
    }
    method.extend(findings.going_rate.as_ref().map(|going_rate| {
        let worth = Unit::Decimal(2).show(going_rate.rate * unit(findings).scale());
        format!(
            "One printed point buys {worth} here: the median over all the gear tried. Gear is a \
             bargain or overpriced if its whole interval is more than half a point from its \
             printed price at that rate. Other fighters and opponents will find other bargains."
        )
    }));
    method
}
