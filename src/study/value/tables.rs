//! The tables and JSON of `value`.

use serde_json::Value;

use super::bargains::Market;
use super::changes::Kind;
use super::findings::{Findings, Interaction, Worth};
use crate::games::menu::Attribute;
use crate::report::{Brief, Cell, Column, Shown, Table, Unit};

/// A terminal lists this many pieces of gear.
const TERMINAL_GEAR: usize = 18;

/// A step down and up in each attribute; the gear, ranked; and the curves.
pub fn worths(findings: &Findings) -> [Table; 3] {
    let name = findings.subject.label();
    let unit = findings.enemy.as_ref().map_or(String::new(), |enemy| {
        format!("; worth is in {}", enemy.plural)
    });
    let table = |file, title| Table::new(file, title, columns(findings));
    let mut steps = table(
        "attributes",
        format!("One step of each attribute, for every {name}{unit}"),
    );
    let mut gear = table(
        "gear",
        format!("Gear and special rules, for every {name}{unit}"),
    );
    gear.terminal_rows = TERMINAL_GEAR;
    let level_columns = [
        Column::text("attribute", "Attribute"),
        Column::count("level", "Level"),
    ];
    let mut curves = Table::new(
        "curves",
        "Each attribute's curve",
        level_columns.into_iter().chain(columns(findings)),
    );

    for worth in &findings.worths {
        if let Some((attribute, level)) = level(findings, worth) {
            let place = [attribute.key.into(), Cell::Whole(level)];
            curves.push(place.into_iter().chain(cells(findings, worth)));
            if worth.change.is_single() {
                steps.push(cells(findings, worth));
            }
        }
    }
    for worth in findings
        .ranked()
        .into_iter()
        .filter(|worth| worth.change.gear().is_some())
    {
        gear.push(cells(findings, worth));
    }
    [steps, gear, curves.shown(Shown::Csv)]
}

/// The attribute that a change sets, and to what.
pub fn level<'a>(findings: &Findings<'a>, worth: &Worth) -> Option<(&'a Attribute, i32)> {
    let Kind::Level { attribute, steps } = worth.change.kind else {
        return None;
    };
    let attribute = &findings.subject.menu.attributes[attribute];
    Some((attribute, attribute.level + steps * attribute.step))
}

fn columns(findings: &Findings) -> [Column; 12] {
    let enemy = findings.enemy.as_ref().ok();
    let when = |wanted: bool, shown| if wanted { shown } else { Shown::Csv };
    let has_points = findings.worths.iter().any(|worth| worth.points.is_some());
    let has_layouts = findings
        .worths
        .iter()
        .any(|worth| worth.headline_across_layouts.is_some());
    [
        Column::text("name", "Change"),
        Column::estimate("shift", "Worth", findings.unit())
            .shown(when(enemy.is_some(), Shown::Terminal)),
        Column::estimate("difference", "Win rate", Unit::Points),
        Column::estimate("across_layouts", "Worth across layouts", findings.unit())
            .shown(when(has_layouts, Shown::Page)),
        Column::estimate("break_even", "Break-even", Unit::Decimal(1))
            .shown(when(enemy.is_some(), Shown::Page)),
        Column::estimate("win_rate", "Wins", Unit::Percent).shown(Shown::Csv),
        Column::estimate("points", "Points", Unit::Signed(1))
            .brief(Brief::Value)
            .shown(when(has_points, Shown::Terminal)),
        Column::text("remarks", ""),
        Column::text("within_noise", "Within noise").shown(Shown::Csv),
        Column::text("capped", "Capped").shown(Shown::Csv),
        Column::number("draw_rate", "Draws", Unit::Percent).shown(Shown::Page),
        Column::count("battles", "Battles").shown(Shown::Csv),
    ]
}

fn cells(findings: &Findings, worth: &Worth) -> [Cell; 12] {
    [
        (&worth.change.label).into(),
        worth.shift.into(),
        worth.difference.into(),
        worth.headline_across_layouts.into(),
        worth.break_even.into(),
        worth.win_rate.into(),
        worth.points.into(),
        worth.remarks().into(),
        worth.is_within_noise().into(),
        worth.is_capped().into(),
        worth
            .variant
            .map(|variant| findings.results.draw_rate(variant))
            .into(),
        worth
            .variant
            .map(|variant| findings.results.score(variant).battles())
            .into(),
    ]
}

pub fn pair<'a>(findings: &Findings<'a>, interaction: &Interaction) -> [&'a String; 2] {
    let (a, b) = interaction.attributes;
    [a, b].map(|place| &findings.design.paired[place])
}

pub fn interactions(findings: &Findings) -> Table {
    let columns = [
        Column::text("first", "First"),
        Column::text("second", "Second"),
        Column::estimate("log_odds", "Beyond their sum (log-odds)", Unit::Signed(2)),
        Column::estimate("across_layouts", "Across layouts", Unit::Signed(2)).shown(Shown::Csv),
        Column::text("within_noise", "Within noise"),
    ];
    let mut table = Table::new("interactions", "Two steps together", columns).shown(Shown::Page);
    for interaction in &findings.interactions {
        let [first, second] = pair(findings, interaction);
        table.push([
            first.into(),
            second.into(),
            interaction.log_odds.into(),
            interaction.across_layouts.into(),
            interaction.log_odds.contains(0.0).into(),
        ]);
    }
    table
}

pub fn offers(findings: &Findings, market: Option<&Market>) -> Table {
    let columns = [
        Column::text("name", "Gear"),
        Column::number("printed_points", "Printed points", Unit::Signed(0)),
        Column::estimate("fair_points", "Worth in points", Unit::Signed(1)),
        Column::estimate("worth", findings.measure(), findings.unit()),
        Column::text("deal", "Deal"),
    ];
    let mut table =
        Table::new("bargains", "Worth against printed points", columns).shown(Shown::Page);
    for offer in market.iter().flat_map(|market| &market.offers) {
        let deal = offer.deal().word();
        table.push([
            offer.label().into(),
            offer.printed.into(),
            offer.fair.into(),
            offer.worth.into(),
            deal.into(),
        ]);
    }
    table
}

/// Every single edit, ranked, as `--json` has them.
pub fn ranked_json(findings: &Findings) -> Value {
    let mut table = Table::new("changes", "", columns(findings));
    for worth in findings.ranked() {
        table.push(cells(findings, worth));
    }
    table.to_json()
}
