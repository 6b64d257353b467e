//! The charts of `value`.

use super::bargains::{Deal, GoingRate, Offer};
use super::findings::{Valuation, Worth};
use super::wording::{deal_words, measure, printed_points, unit};
use crate::games::menu::Attribute;
use crate::report::chart::{
    Axis, Bar, Bars, Curve, Curves, HeatCell, HeatMap, Line, Plot, Point, Reference, Scatter, Tone,
};
use crate::report::{Chart, Shown, Unit};
use crate::text::say;

/// How many of the offers furthest from the going rate are named on the scatter plot.
const LABELLED: usize = 20;
/// With more edits than this, attributes and gear get a chart each.
const MOST_BARS: usize = 36;
/// More curves than this cannot be told apart.
const MOST_CURVES: usize = 8;

pub fn ranking(findings: &Valuation) -> Vec<Chart> {
    let ranked = findings.ranked();
    if ranked.len() <= MOST_BARS {
        return vec![bars(findings, "values", "all", &ranked)];
    }
    let (steps, gear) = findings.steps_and_gear();
    vec![
        bars(findings, "values", "steps", &steps),
        bars(findings, "values-gear", "gear", &gear),
    ]
}

fn bars(findings: &Valuation, file: &str, kind: &str, worths: &[&Worth]) -> Chart {
    let bar = |worth: &&Worth| {
        let note = if worth.is_capped() {
            Some(say!("value-capped"))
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
        Ok(enemy) => {
            let count = Unit::Decimal(1).show(enemy.break_even.value);
            say!("value-chart-enemies", count, enemy = enemy.title)
        }
        Err(_) => say!(
            "value-chart-wins",
            wins = Unit::Percent.show(findings.baseline.wins.value)
        ),
    };
    Chart::new(
        file,
        say!("value-chart", kind, troop = findings.subject.title()),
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
            label: say!(
                "value-curves-now",
                attribute = attribute.label,
                level = attribute.show(attribute.level)
            ),
            tone: Tone::Series(place),
            points: findings.worths.iter().filter_map(point).collect(),
        }
    };
    let (y, now) = match &findings.enemy {
        Ok(enemy) => (
            Axis::new(say!("value-curves-axis", enemy = enemy.title), Unit::Whole),
            enemy.break_even,
        ),
        Err(_) => (
            Axis::new(say!("match-win-rate"), Unit::Percent),
            findings.baseline.wins,
        ),
    };
    let name = family[0].family;
    Chart::new(
        format!("curves-{name}"),
        say!(
            "value-curves",
            troop = findings.subject.title(),
            family = name
        ),
        say!("value-curves-caption"),
        Plot::Curves(Curves {
            x: Axis::new(
                if let [only] = family {
                    only.label.clone()
                } else {
                    say!("value-curves-level")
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
            horizontal: vec![Reference::new(now.value, say!("match-as-it-stands"))],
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
            say!("value-chart-pairs", troop = findings.subject.title()),
            say!("value-chart-pairs-caption"),
            Plot::HeatMap(HeatMap {
                columns: labels.clone(),
                rows: labels.clone(),
                cells,
                scale: Axis::new(say!("value-log-odds"), Unit::Signed(2)),
                ..HeatMap::default()
            }),
        )
        .shown(Shown::Details)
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
    deals.map(|deal| (deal_words(deal), deal_tone(deal))).into()
}

/// Every offer, the best buy first.
pub fn deals(findings: &Valuation, going_rate: &GoingRate) -> Chart {
    let bar = |offer: &Offer| Bar {
        tone: deal_tone(offer.deal()),
        note: say!("value-chart-costs", points = printed_points(offer)),
        ..Bar::new(&offer.label, offer.surplus())
    };
    Chart::new(
        "deals",
        say!("value-chart-deals", troop = findings.subject.title()),
        say!("value-chart-deals-caption"),
        Plot::Bars(Bars {
            axis: Axis::new(say!("value-chart-deals-axis"), Unit::Signed(1)),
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
        say!("value-chart-offers", troop = findings.subject.title()),
        say!("value-chart-offers-caption"),
        Plot::Scatter(Scatter {
            x: Axis::new(say!("value-chart-offers-axis"), Unit::Signed(0)),
            y: Axis::new(measure(findings), unit(findings)),
            points: offers.into_iter().enumerate().map(point).collect(),
            line: Some(Line {
                label: say!("value-chart-going-rate"),
                intercept: 0.0,
                slope: going_rate.rate,
            }),
            legend: deal_legend(),
        }),
    )
}
