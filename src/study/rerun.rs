//! `rerun`: how a study's headlines have moved since it was saved.

use serde_json::json;

use crate::report::format::counted;
use crate::report::{Cell, Column, Headline, Report, Table, Unit};
use crate::stats::independent_difference;

/// Whether a rerun found just what the saved study did.
pub fn is_same(before: &[Headline], after: &[Headline]) -> bool {
    // Machines may differ in the last bits of a logarithm.
    let close = |a: f64, b: f64| a == b || (a - b).abs() < 1e-9 || (a.is_nan() && b.is_nan());
    let same = |(a, b): (&Headline, &Headline)| a.name == b.name && close(a.value, b.value);
    before.len() == after.len() && before.iter().zip(after).all(same)
}

/// Adds the before-and-after table. `settings` are what was changed.
pub fn add_changes(report: &mut Report, before: &[Headline], settings: &[String]) {
    let title = match settings {
        [] => "Before and after".to_owned(),
        _ => format!("Before and after {}", settings.join("; ")),
    };
    let columns = [
        Column::text("figure", "Figure"),
        Column::estimate("before", "Before", Unit::Decimal(2)),
        Column::estimate("after", "After", Unit::Decimal(2)),
        Column::estimate("change", "Change", Unit::Signed(2)),
        Column::text("beyond_noise", "Beyond noise"),
    ];
    let mut table = Table::new("changes", title, columns);
    let after = &report.headlines;
    let named = |headlines: &[Headline], name: &str| {
        headlines
            .iter()
            .find(|headline| headline.name == name)
            .map(Headline::estimate)
    };
    let mut moved = Vec::new();
    let dropped = before
        .iter()
        .filter(|old| named(after, &old.name).is_none());
    for Headline { name, unit, .. } in after.iter().chain(dropped) {
        let (old, new) = (named(before, name), named(after, name));
        let change = new
            .zip(old)
            .map(|(new, old)| independent_difference(new, old));
        let is_clear = change.map(|change| change.low > 0.0 || change.high < 0.0);
        moved.extend(is_clear);
        table.push([
            name.into(),
            old.map(|old| Cell::Measure(old, *unit)).into(),
            new.map(|new| Cell::Measure(new, *unit)).into(),
            change
                .map(|change| Cell::Measure(change, unit.of_change()))
                .into(),
            is_clear.into(),
        ]);
    }
    let note = match moved.iter().filter(|&&is_clear| is_clear).count() {
        _ if moved.is_empty() => "No figure is common to this study and the saved one.".to_owned(),
        0 => "Nothing has moved beyond noise since the saved study.".to_owned(),
        clear => format!(
            "Since the saved study, {clear} of {} moved beyond noise.",
            counted(moved.len() as u64, "result")
        ),
    };
    report.notes.insert(0, note);
    report.add_json(json!({ "before_and_after": table.to_json() }));
    report.tables.push(table);
    report.method.push(
        "The change in a rate is in percentage points. Its interval treats the two studies as \
         independent, which errs on the wide side; \"balazos compare\" pairs them battle by battle."
            .to_owned(),
    );
}
