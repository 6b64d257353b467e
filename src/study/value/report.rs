//! The report of `value`, and its words.

use serde_json::json;

use super::bargains::{Deal, Market, Offer};

use super::findings::{Findings, Interaction, Worth};
use super::{Why, charts, tables};
use crate::report::format::{amount, list, percent};
use crate::report::{Report, Unit};
use crate::scenario::Scenario;
use crate::study::sampling::Effort;
use crate::study::variants::wording::{PAIRED_METHOD, common_name, estimate_json};
use crate::study::variants::{draw_warning, is_lopsided, layout_warning};

/// How many bargains, bad buys or rivals for the best are named.
const NAMED: usize = 4;

pub fn write(scenario: &Scenario, findings: &Findings, effort: Effort) -> Report {
    let title = format!(
        "{}: what each change to the {} is worth",
        scenario.name,
        findings.subject.label()
    );
    let mut report = Report::new(title, scenario.context());
    let market = Market::of(findings);
    report.verdict = verdict(scenario, findings);
    report.notes.push(yardstick(findings));
    report.notes.extend(
        market
            .iter()
            .filter(|market| market.is_clear)
            .flat_map(deals),
    );
    report.notes.extend(strongest_pair(findings));
    report.notes.push(findings.subject.menu.caveat.to_owned());
    report.notes.extend(findings.subject.notes.clone());
    report.warnings = warnings(findings, effort);
    report.method = method(findings, market.as_ref());

    add_tables(findings, market.as_ref(), &mut report);
    report.charts = charts::ranking(findings);
    if let Some(market) = &market {
        report.charts.extend([
            charts::deals(findings, market),
            charts::bargains(findings, market),
        ]);
    }
    report.charts.extend(charts::curves(findings));
    report.charts.extend(charts::interactions(findings));
    add_headlines(findings, &mut report);
    report
}

fn add_headlines(findings: &Findings, report: &mut Report) {
    report.add_headline("win rate", Unit::Percent, findings.baseline_rate());
    let mut suffix = "win rate";
    if let Ok(enemy) = &findings.enemy {
        report.add_headline("break-even", Unit::Decimal(2), enemy.break_even);
        suffix = "break-even";
    }
    for worth in findings.ranked() {
        if let Some(headline) = worth.headline {
            report.add_headline(
                format!("{}: {suffix}", worth.change.label),
                findings.unit(),
                headline,
            );
        }
    }
}

fn add_tables(findings: &Findings, market: Option<&Market>, report: &mut Report) {
    let enemy = findings.enemy.as_ref().ok();
    let [steps, gear, curves] = tables::worths(findings);
    let (offers, pairs) = (
        tables::offers(findings, market),
        tables::interactions(findings),
    );
    report.add_json(json!({
        "troop": findings.subject.label(),
        "side": findings.subject.side().number(),
        "enemy": enemy.map(|enemy| &enemy.name),
        "ranked_by": if enemy.is_some() { "shift" } else { "difference" },
    }));
    report.add_json(estimate_json("win_rate", Some(findings.baseline_rate())));
    report.add_json(estimate_json(
        "break_even",
        enemy.map(|enemy| enemy.break_even),
    ));
    report.add_json(json!({
        "changes": tables::ranked_json(findings),
        "curves": curves.to_json(),
        "interactions": pairs.to_json(),
        "bargains": offers.to_json(),
    }));
    report.tables = vec![steps, gear, offers, pairs, curves];
    report.tables.retain(|table| !table.rows.is_empty());
}

fn verdict(scenario: &Scenario, findings: &Findings) -> String {
    let side = common_name(findings.subject.side(), [scenario]);
    let rate = percent(findings.baseline_rate().value);
    let standing = findings.enemy.as_ref().map_or(String::new(), |enemy| {
        format!(
            "; {} {} would be a fair fight",
            Unit::Decimal(1).show_estimate(enemy.break_even),
            enemy.plural
        )
    });
    let (gear, steps): (Vec<_>, Vec<_>) = findings
        .ranked()
        .into_iter()
        .partition(|worth| worth.change.gear().is_some());
    let bests = match [
        best(findings, "step", &steps),
        best(findings, "gear or rule", &gear),
    ] {
        [None, None] => " No change is a clear gain.".to_owned(),
        bests => bests.into_iter().flatten().collect(),
    };
    let draws = percent(findings.results.draw_rate(findings.design.baseline.variant));
    format!("As it stands there are {rate} wins for {side} and {draws} draws{standing}.{bests}")
}

/// Names the best of `ranked` only if no other could be as good. `None` if none is a clear gain.
fn best(findings: &Findings, what: &str, ranked: &[&Worth]) -> Option<String> {
    let leader = *ranked.iter().find(|worth| worth.is_gain())?;
    let label = &leader.change.label;
    let rivals = ranked
        .iter()
        .filter(|worth| worth.variant != leader.variant && worth.rivals(leader));
    let rivals: Vec<_> = rivals.map(|worth| &worth.change.label).collect();
    let gain = match (&findings.enemy, leader.headline) {
        (Ok(enemy), Some(shift)) => format!(
            "is worth {} more {}",
            findings.unit().show(shift.value).trim_start_matches('+'),
            enemy.plural
        ),
        (Ok(enemy), None) if leader.beats_all() => format!("beats as many {} as fit", enemy.plural),
        _ => format!(
            "adds {} percentage points of wins",
            amount(100.0 * leader.difference?.value)
        ),
    };
    Some(match rivals.len() {
        0 => format!(" The best {what} is {label}, which {gain}."),
        1..=NAMED => format!(
            " There are too few battles to say which {what} is best: {label} {gain}, but {} may be as good.",
            list(&rivals)
        ),
        many => format!(
            " There are too few battles to say which {what} is best: {label} {gain}, but {many} others may be as good."
        ),
    })
}

fn yardstick(findings: &Findings) -> String {
    let reason = match &findings.enemy {
        Ok(enemy) => {
            let points = match findings.worths.iter().any(|worth| worth.points.is_some()) {
                true => format!(
                    " Points are what those {} cost, shared among the figures that change.",
                    enemy.plural
                ),
                false => String::new(),
            };
            return format!(
                "Worth is how many more enemies the side can then take on in a fair fight. The \
                 change in win rate is against the enemy as given.{points}"
            );
        }
        Err(Why::TooFew) => "one enemy more or less is too big a step to measure by in this fight",
        Err(Why::FixedCount) => "the number of enemies cannot vary in this scenario",
        Err(Why::TooFewBattles) => {
            "there were too few battles to say how many enemies make a fair fight"
        }
        Err(Why::NoBreakEven) => "no number of enemies was found that makes a fair fight",
    };
    format!("Worth is the change in win rate, in percentage points, because {reason}.")
}

fn deals(market: &Market) -> Vec<String> {
    let name = |heading: &str, deal, offers: &mut dyn Iterator<Item = &Offer>| {
        let offers = offers.filter(|offer| offer.deal() == deal).take(NAMED);
        let show = |offer: &Offer| {
            format!(
                "{} ({:+} points, worth {})",
                offer.label(),
                offer.printed,
                Unit::Signed(1).show(offer.fair.value)
            )
        };
        let offers: Vec<_> = offers.map(show).collect();
        (!offers.is_empty())
            .then(|| format!("{heading} at their printed points: {}.", list(&offers)))
    };
    let bargains = name("Bargains", Deal::Bargain, &mut market.offers.iter());
    let bad_buys = name(
        "Overpriced",
        Deal::Overpriced,
        &mut market.offers.iter().rev(),
    );
    bargains.into_iter().chain(bad_buys).collect()
}

fn strongest_pair(findings: &Findings) -> Option<String> {
    // The strongest of many is picked, so it must clear its interval with room to spare.
    let size = |pair: &&Interaction| pair.log_odds.value.abs();
    let clear = findings
        .interactions
        .iter()
        .filter(|pair| size(pair) > 1.5 * pair.log_odds.margin());
    let strongest = clear.max_by(|a, b| size(a).total_cmp(&size(b)))?;
    let [first, second] = tables::pair(findings, strongest);
    let how = if strongest.log_odds.value > 0.0 {
        "more"
    } else {
        "less"
    };
    Some(format!(
        "{first} and {second} are worth {how} together than apart."
    ))
}

fn warnings(findings: &Findings, effort: Effort) -> Vec<String> {
    let Findings {
        design, results, ..
    } = findings;
    let lopsided =
        is_lopsided(results.score(design.baseline.variant)).then(|| match &findings.enemy {
            Ok(enemy) => format!(
                "the baseline is lopsided, so the changes in win rate say little. The shifts in \
             break-even still hold; for useful win rates, run it again against {} {}.",
                Unit::Whole.show(enemy.break_even.value),
                enemy.plural
            ),
            Err(_) => {
                "the baseline is lopsided, and changes look small in a fight that is already \
                   decided. Pick a closer opponent, or find fair numbers with \"balazos even\"."
                    .to_owned()
            }
        });
    let bent = findings.enemy.as_ref().ok().filter(|enemy| enemy.crosses_again).map(|enemy| {
        format!(
            "more than one number of {} makes a fair fight, and these shifts are of the lowest. \
             \"balazos even\" shows the others.",
            enemy.plural
        )
    });
    let singles = findings.ranked().into_iter();
    let named = singles.filter_map(|worth| Some((worth.change.label.as_str(), worth.variant?)));
    let draws = draw_warning(results, [("as it stands", design.baseline.variant)])
        .or_else(|| draw_warning(results, named));
    let (baseline, side) = (design.baseline.variant, design.goal.side);
    let variants = findings.worths.iter().filter_map(|worth| worth.variant);
    let layouts = layout_warning(
        effort,
        variants.map(|to| results.difference_across_layouts(baseline, to, side)),
    );
    [lopsided, bent, draws, layouts]
        .into_iter()
        .flatten()
        .collect()
}

fn method(findings: &Findings, market: Option<&Market>) -> Vec<String> {
    let mut method = vec![
        "A step down and a step up are measured apart, because the rules are full of thresholds. \
         Each change is made to every figure of the troop at once."
            .to_owned(),
        PAIRED_METHOD.to_owned(),
    ];
    if let (Ok(enemy), Some(count)) = (&findings.enemy, findings.design.paired_against) {
        method.push(format!(
            "A break-even is the number of enemies at which wins equal losses, read off between \
             whole numbers. Points are the shift times the enemy's cost, shared among the figures \
             that changed. Pairs of steps are fought against {count} {}.",
            enemy.plural
        ));
    }
    method.extend(market.map(|market| {
        format!(
            "One printed point buys {} here: the median over all the gear tried. Gear is a bargain or \
             overpriced if its whole interval is more than half a point from its printed price at \
             that rate. Other fighters and opponents will find other bargains.",
            Unit::Decimal(2).show(market.rate * findings.unit().scale())
        )
    }));
    method
}
