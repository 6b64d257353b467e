//! `rerun`: how a study's headlines have moved since it was saved.

use crate::report::{Cell, Column, Headline, Report, Unit, table_of};
use crate::stats::{Estimate, independent_difference};
use crate::text::say;

/// Whether a rerun found just what the saved study did.
pub fn is_same(before: &[Headline], after: &[Headline]) -> bool {
    // Machines may differ in the last bits of a logarithm.
    let close = |a: f64, b: f64| a == b || (a - b).abs() < 1e-9 || (a.is_nan() && b.is_nan());
    let same = |(a, b): (&Headline, &Headline)| a.id == b.id && close(a.value, b.value);
    before.len() == after.len() && before.iter().zip(after).all(same)
}

/// Adds the before-and-after table. `settings` are what was changed.
pub fn add_changes(report: &mut Report, before: &[Headline], settings: &[String]) {
    let title = match settings {
        [] => say!("saved-changes"),
        _ => say!("saved-changes-of", settings = settings.join("; ")),
    };
    let after = &report.headlines;
    let dropped = before
        .iter()
        .filter(|old| !after.iter().any(|new| new.id == old.id));
    let rows = Vec::from_iter(after.iter().chain(dropped).map(|headline| {
        let [old, new] = [before, after]
            .map(|all| Some(all.iter().find(|each| each.id == headline.id)?.estimate()));
        let change = new
            .zip(old)
            .map(|(new, old)| independent_difference(new, old));
        (headline, old, new, change)
    }));
    let is_clear = |change: Estimate| change.low > 0.0 || change.high < 0.0;
    let cell = |figure: Option<Estimate>, unit| figure.map(|figure| Cell::Measure(figure, unit));
    let table = table_of! {
        "changes", title, for &(Headline { name, unit, .. }, old, new, change) in &rows;
        Column::text("figure", say!("saved-result")) => name,
        Column::estimate("before", say!("saved-before"), Unit::Decimal(2)) => cell(old, *unit),
        Column::estimate("after", say!("saved-after"), Unit::Decimal(2)) => cell(new, *unit),
        Column::estimate("change", say!("heading-change"), Unit::Signed(2)) => cell(change, unit.of_change()),
        Column::text("beyond_noise", say!("saved-beyond-noise")) => change.map(is_clear),
    };
    let moved = Vec::from_iter(rows.iter().filter_map(|(.., change)| change.map(is_clear)));
    let note = match moved.iter().filter(|&&is_clear| is_clear).count() {
        _ if moved.is_empty() => say!("saved-nothing-common"),
        0 => say!("saved-nothing-moved"),
        clear => say!("saved-moved", moved = clear, count = moved.len()),
    };
    report.notes.insert(0, note);
    report.add_rows("before_and_after", &table);
    report.tables.push(table);
    report.method.push(say!("saved-method"));
}
