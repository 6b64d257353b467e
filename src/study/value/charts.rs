//! The charts of `value`.

use super::bargains::{Deal, GoingRate, Offer};
use super::findings::{Valuation, Worth};
use super::wording::{measure, unit};
use crate::games::menu::Attribute;
use crate::report::chart::{
    Axis, Bar, Bars, Curve, Curves, HeatCell, HeatMap, Line, Plot, Point, Reference, Scatter, Tone,
};
use crate::report::{Chart, Unit};

/// How many of the offers furthest from the going rate are named on the scatter plot.
const LABELLED: usize = 20;
/// With more edits than this, attributes and gear get a chart each.
const MOST_BARS: usize = 36;
/// More curves than this cannot be told apart.
const MOST_CURVES: usize = 8;

pub fn ranking(findings: &Valuation) -> Vec<Chart> {
    let ranked = findings.ranked();
    if ranked.len() <= MOST_BARS {
        return vec![bars(findings, "values", "change", &ranked)];
    }
    let (steps, gear) = findings.steps_and_gear();
    vec![
        bars(findings, "values", "attribute", &steps),
        bars(findings, "values-gear", "piece of gear", &gear),
    ]
}

fn bars(findings: &Valuation, file: &str, what: &str, worths: &[&Worth]) -> Chart {
    let bar = |worth: &&Worth| {
        let note = if worth.is_capped() {
            Some("capped".to_owned())
        } else {
            worth.change.remark.clone()
        };
        Some(Bar {
            within_noise: worth.is_within_noise(),
            note: note.unwrap_or_default(),
            ..Bar::new(&worth.change.label, worth.headline?)
        })
    };
    let caption = match &findings.enemy {
        Ok(enemy) => format!(
            "How many more enemies the side can take on in a fair fight, from {} {} as it \
             stands, with 95% intervals.",
            Unit::Decimal(1).show(enemy.break_even.value),
            enemy.plural
        ),
        Err(_) => format!(
            "From {} wins as it stands, with 95% intervals.",
            Unit::Percent.show(findings.baseline.wins.value)
        ),
    };
    Chart::new(
        file,
        format!(
            "What each {what} is worth to the {}",
            findings.subject.label()
        ),
        caption,
        Plot::Bars(Bars {
            axis: Axis::new(measure(findings), unit(findings)),
            bars: worths.iter().filter_map(bar).collect(),
            ..Bars::default()
        }),
    )
}

/// One chart for each family of attributes.
pub fn curves(findings: &Valuation) -> Vec<Chart> {
    let mut families: Vec<Vec<&Attribute>> = Vec::new();
    for attribute in &findings.subject.menu.attributes {
        match families
            .iter_mut()
            .find(|family| family[0].family == attribute.family)
        {
            Some(family) => family.push(attribute),
            None => families.push(vec![attribute]),
        }
    }
    families
        .iter()
        .map(|family| family_chart(findings, family))
        .collect()
}

fn family_chart(findings: &Valuation, family: &[&Attribute]) -> Chart {
    let curve = |(place, attribute): (usize, &&Attribute)| {
        let point = |worth: &Worth| {
            let (_, level) = findings
                .level(worth)
                .filter(|(other, _)| other.key == attribute.key)?;
            let height = if findings.enemy.is_ok() {
                worth.break_even
            } else {
                worth.measured.map(|measured| measured.wins)
            };
            Some((f64::from(level), height?))
        };
        Curve {
            label: format!(
                "{} (now {})",
                attribute.label,
                attribute.show(attribute.level)
            ),
            tone: Tone::Series(place),
            points: findings.worths.iter().filter_map(point).collect(),
        }
    };
    let (y, now) = match &findings.enemy {
        Ok(enemy) => (
            Axis::new(
                format!("Break-even number of {}", enemy.plural),
                Unit::Whole,
            ),
            enemy.break_even,
        ),
        Err(_) => (Axis::new("Win rate", Unit::Percent), findings.baseline.wins),
    };
    let name = family[0].family;
    Chart::new(
        format!("curves-{name}"),
        format!(
            "The worth of the {} by its {name}",
            findings.subject.label()
        ),
        "One thing changes at a time. The bands are 95% intervals.",
        Plot::Curves(Curves {
            x: Axis::new(
                if let [only] = family {
                    &only.label
                } else {
                    "Level"
                },
                family[0].unit,
            ),
            y,
            curves: family
                .iter()
                .take(MOST_CURVES)
                .enumerate()
                .map(curve)
                .collect(),
            horizontal: vec![Reference::new(now.value, "as it stands")],
            ..Curves::default()
        }),
    )
}

pub fn interactions(findings: &Valuation) -> Option<Chart> {
    let labels = &findings.paired;
    let mut cells = vec![vec![None; labels.len()]; labels.len()];
    for interaction in &findings.interactions {
        let (a, b) = interaction.attributes;
        cells[a][b] = Some(HeatCell {
            value: interaction.log_odds.value,
            within_noise: interaction.log_odds.contains(0.0),
        });
        cells[b][a] = cells[a][b];
    }
    (!findings.interactions.is_empty()).then(|| {
        Chart::new(
            "interactions",
            format!(
                "Which steps help each other, for the {}",
                findings.subject.label()
            ),
            "What two steps add together, beyond what they add apart. Above zero they reinforce \
             each other; below it they overlap. Figures in brackets are within noise.",
            Plot::HeatMap(HeatMap {
                columns: labels.clone(),
                rows: labels.clone(),
                cells,
                scale: Axis::new("Log-odds", Unit::Signed(2)),
                ..HeatMap::default()
            }),
        )
    })
}

fn deal_tone(deal: Deal) -> Tone {
    match deal {
        Deal::Bargain => Tone::Series(0),
        Deal::Fair => Tone::Neutral,
        Deal::Overpriced => Tone::Series(1),
    }
}

fn deal_legend() -> Vec<(String, Tone)> {
    let deals = [Deal::Bargain, Deal::Fair, Deal::Overpriced];
    deals
        .map(|deal| (deal.word().to_owned(), deal_tone(deal)))
        .into()
}

/// Every offer, the best buy first.
pub fn deals(findings: &Valuation, going_rate: &GoingRate) -> Chart {
    let bar = |offer: &Offer| Bar {
        tone: deal_tone(offer.deal()),
        note: format!("(costs {:+})", offer.printed),
        ..Bar::new(offer.label(), offer.surplus())
    };
    Chart::new(
        "deals",
        format!("Best and worst buys, for {}", findings.subject.label()),
        "What each piece of gear is worth at the going rate, less its printed points. A swap is \
         charged the difference in points; own gear is valued by what is lost without it.",
        Plot::Bars(Bars {
            axis: Axis::new("Worth less cost, in printed points", Unit::Signed(1)),
            bars: going_rate.offers.iter().map(bar).collect(),
            legend: deal_legend(),
            ..Bars::default()
        }),
    )
}

pub fn bargains(findings: &Valuation, going_rate: &GoingRate) -> Chart {
    let mut offers: Vec<_> = going_rate.offers.iter().collect();
    let error = |offer: &Offer| offer.surplus().value.abs();
    offers.sort_by(|a, b| error(b).total_cmp(&error(a)));
    let point = |(rank, offer): (usize, &Offer)| Point {
        label: if rank < LABELLED {
            offer.name.clone()
        } else {
            String::new()
        },
        x: offer.printed,
        y: offer.worth,
        tone: deal_tone(offer.deal()),
    };
    Chart::new(
        "bargains",
        format!(
            "Worth against printed points, for the {}",
            findings.subject.label()
        ),
        "Gear above the line gives more than its points usually buy; what is furthest from it \
         is named. A swap is charged the difference in points, and own gear is valued by what is \
         lost without it.",
        Plot::Scatter(Scatter {
            x: Axis::new(
                "Printed points, less those of what it replaces",
                Unit::Signed(0),
            ),
            y: Axis::new(measure(findings), unit(findings)),
            points: offers.into_iter().enumerate().map(point).collect(),
            line: Some(Line {
                label: "the going rate".to_owned(),
                intercept: 0.0,
                slope: going_rate.rate,
            }),
            legend: deal_legend(),
        }),
    )
}
