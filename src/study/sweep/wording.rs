//! The sentences of `sweep`.

use super::SIDE;
use super::findings::{SweptOdds, fairest};
use crate::report::format::{counted, percent};
use crate::side::Side;
use crate::study::wording::{about, common_name, draw_warning, layout_warning};

pub fn side_name(found: &SweptOdds, side: Side) -> String {
    common_name(side, found.rows.iter().map(|row| &row.point.scenario))
}

pub fn context(found: &SweptOdds) -> String {
    let first = &found.rows[0].point;
    let (context, settings) = (first.scenario.context(), &first.words);
    let mut all = found.rows.iter().map(|row| row.point.scenario.context());
    match all.all(|other| other == context) {
        true => context,
        false => format!("{context} (with {settings}; it varies with the sweep)"),
    }
}

pub fn verdict(found: &SweptOdds) -> String {
    [range(found), balance(found)].join(" ")
}

fn range(found: &SweptOdds) -> String {
    let mut rows = Vec::from_iter(&found.rows);
    rows.sort_by(|a, b| a.measured.wins.value.total_cmp(&b.measured.wins.value));
    let (side, ends) = (side_name(found, SIDE), [rows[0], rows[rows.len() - 1]]);
    let [worst, best] = ends.map(|row| percent(row.measured.wins.value));
    let [low, high] = ends.map(|row| &row.point.words);
    if worst == best {
        format!("Wins for {side} stay at {best}.")
    } else if ends[0].measured.wins.high >= ends[1].measured.wins.low {
        format!("Wins for {side} lie between {worst} and {best}, and their intervals all overlap.")
    } else {
        format!("Wins for {side} go from {worst} with {low}, to {best} with {high}.")
    }
}

/// Where the favourite changes, or else the fairest point.
fn balance(found: &SweptOdds) -> String {
    let (setting, flips) = (found.settings[0].name(), found.flips().into_iter());
    let flips = about(
        flips.map(|[a, b]| format!("between {a} and {b}")),
        |ranges| format!("The favourite changes when {setting} is {ranges}."),
    );
    let Some(fairest) = fairest(&found.rows) else {
        return "Every battle was a draw.".to_owned();
    };
    let (point, wins) = (&fairest.point.words, percent(fairest.measured.wins.value));
    let rivals = found.rivals(fairest) as u64;
    let others = counted(rivals, "other");
    flips.unwrap_or_else(|| match rivals {
        0 => format!("The nearest to a fair fight is with {point} ({wins} wins)."),
        _ => format!("The nearest to a fair fight is with {point} ({wins} wins), though {others} may be as near."),
    })
}

pub fn warnings(found: &SweptOdds) -> Vec<String> {
    let rows = || found.rows.iter();
    let flat = found.is_flat.then(|| {
        "no battle went differently at any value. Check that the setting applies to these forces."
            .to_owned()
    });
    let lopsided = rows().all(|row| row.measured.is_lopsided).then(|| {
        "the fight is lopsided at every point, which hides what the setting does. Try other \
         values, or find fair numbers first with \"balazos even\"."
            .to_owned()
    });
    let draws =
        draw_warning(rows().map(|row| (&row.point.words, &row.point.scenario, &row.measured)));
    let spreads = rows().map(|row| row.measured.across_layouts);
    let layouts = layout_warning(found.spent.asked, spreads);
    Vec::from_iter([flat, lopsided, draws, layouts].into_iter().flatten())
}
