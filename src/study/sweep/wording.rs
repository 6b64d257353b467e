//! The sentences of `sweep`.

use super::SIDE;
use super::findings::{SweptOdds, variants};
use crate::report::format::percent;
use crate::side::Side;
use crate::study::wording::{about, common_name, draw_warning, fairest_choice, layout_warning};
use crate::text::say;

pub fn side_name(found: &SweptOdds, side: Side) -> String {
    common_name(side, found.rows.iter().map(|row| &row.point.scenario))
}

pub fn context(found: &SweptOdds) -> String {
    let first = &found.rows[0].point;
    let context = first.scenario.context();
    let mut all = found.rows.iter().map(|row| row.point.scenario.context());
    if all.all(|other| other == context) {
        context
    } else {
        say!("sweep-context", context, settings = first.words)
    }
}

pub fn verdict(found: &SweptOdds) -> String {
    let side = side_name(found, SIDE);
    let [worst, best] = found.ends().map(|row| percent(row.measured.wins.value));
    let range = if worst == best {
        say!("sweep-flat", side, wins = best)
    } else if found.ends_differ() {
        say!("sweep-range", side, worst, best)
    } else {
        say!("sweep-unclear", side, worst, best)
    };
    [range, fairest_choice(&variants(&found.rows), &side)].join(" ")
}

pub fn notes(found: &SweptOdds) -> Vec<String> {
    let setting = &found.settings[0].name;
    let flips = found.flips().into_iter();
    let flips = about(
        flips.map(|[low, high]| say!("sweep-between", low, high)),
        |ranges| say!("sweep-flips", setting, ranges),
    );
    let side = side_name(found, SIDE);
    let [low, high] = found.ends().map(|row| &row.point.words);
    let ends = found
        .ends_differ()
        .then(|| say!("sweep-ends", side, low, high));
    flips.into_iter().chain(ends).collect()
}

pub fn warnings(found: &SweptOdds) -> Vec<String> {
    let rows = || found.rows.iter();
    let flat = found.is_flat.then(|| say!("sweep-idle"));
    let lopsided = rows()
        .all(|row| row.measured.is_lopsided)
        .then(|| say!("match-lopsided"));
    let draws =
        draw_warning(rows().map(|row| (&row.point.words, &row.point.scenario, &row.measured)));
    let spreads = rows().map(|row| row.measured.across_layouts);
    let layouts = layout_warning(found.spent.asked, spreads);
    Vec::from_iter([flat, lopsided, draws, layouts].into_iter().flatten())
}
