//! What acting first is worth.
//!
//! Each side is set against itself: its win rate when it starts, and when it does not. The share
//! of battles won by whoever started would only echo which side is stronger and starts more often.

use serde_json::json;

use super::Fought;
use crate::report::format::percent;
use crate::report::{Column, Report, Shown, Table, Unit};
use crate::side::Side;
use crate::stats::{Estimate, independent_difference, wilson};

struct Effect {
    starts: Estimate,
    /// `None` if it never happened.
    when_first: Option<Estimate>,
    when_second: Option<Estimate>,
}

impl Effect {
    fn on(side: Side, fought: &Fought) -> Self {
        let win_rate = |starter: Side| {
            let score = &fought.tally.acting_first[starter];
            (score.battles() > 0).then(|| wilson(score.wins[side], score.battles()))
        };
        Self {
            starts: fought.share(fought.tally.acting_first[side].battles()),
            when_first: win_rate(side),
            when_second: win_rate(!side),
        }
    }

    fn gain(&self) -> Option<Estimate> {
        Some(independent_difference(self.when_first?, self.when_second?))
    }
}

pub fn describe(fought: &Fought, report: &mut Report) {
    let effects = Side::BOTH.map(|side| Effect::on(side, fought));
    report.notes.push(note(fought, &effects[0]));
    report.tables.push(table(fought, &effects));
    let effects = effects.map(|effect| {
        json!({
            "share": effect.starts.value,
            "win_rate_when_first": effect.when_first.map(|rate| rate.value),
            "win_rate_when_second": effect.when_second.map(|rate| rate.value),
            "difference": effect.gain().map(|gain| gain.value),
            "ci_low": effect.gain().map(|gain| gain.low),
            "ci_high": effect.gain().map(|gain| gain.high),
        })
    });
    report.add_json(json!({ "acting_first": effects }));
}

fn note(fought: &Fought, effect: &Effect) -> String {
    let name = &fought.names[Side::First];
    let (Some(first), Some(second), Some(gain)) =
        (effect.when_first, effect.when_second, effect.gain())
    else {
        let starter = if effect.when_first.is_some() {
            Side::First
        } else {
            Side::Second
        };
        return format!("Every battle was opened by {}.", fought.names[starter]);
    };
    let finding = match gain {
        _ if gain.contains(0.0) => "Acting first makes no clear difference".to_owned(),
        _ => {
            let verb = if gain.value > 0.0 {
                "is worth"
            } else {
                "costs"
            };
            format!(
                "Acting first {verb} {} percentage points",
                Unit::Decimal(1).show_estimate(gain.abs().map(|gain| 100.0 * gain))
            )
        }
    };
    let (first, second) = (percent(first.value), percent(second.value));
    let mut note = format!("{finding}: {first} for {name} with the first move, {second} without.");
    if !effect.starts.contains(0.5) && (effect.starts.value - 0.5).abs() > 0.03 {
        note += &format!(
            " That side has it in {} of battles.",
            percent(effect.starts.value)
        );
    }
    note
}

fn table(fought: &Fought, effects: &[Effect; 2]) -> Table {
    let columns = [
        Column::count("side", "Side").shown(Shown::Csv),
        Column::text("name", "Side"),
        Column::count("battles_first", "Battles started").shown(Shown::Csv),
        Column::number("share_first", "Acts first in", Unit::Percent),
        Column::estimate("win_rate_when_first", "Wins when first", Unit::Percent),
        Column::estimate("win_rate_when_second", "Wins when second", Unit::Percent),
        Column::estimate("difference", "Gain, in points", Unit::Points),
    ];
    let mut table = Table::new("acting_first", "Acting first", columns).shown(Shown::Page);
    for (side, effect) in Side::BOTH.into_iter().zip(effects) {
        table.push([
            side.number().into(),
            (&fought.names[side]).into(),
            fought.tally.acting_first[side].battles().into(),
            effect.starts.value.into(),
            effect.when_first.into(),
            effect.when_second.into(),
            effect.gain().into(),
        ]);
    }
    table
}
