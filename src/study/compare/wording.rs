//! The sentences of `compare`.

use super::findings::{Comparison, Row};
use super::{BASELINE, SIDE};
use crate::input::split_outside;
use crate::report::format::percent;
use crate::side::Side;
use crate::study::variants::Difference;
use crate::study::wording::{
    about, common_name, draw_warning, layout_warning, settings_in_words, size_in_points,
};

pub const METHOD: &str = "Changes are in percentage points of the first side's win rate. Each \
    interval stands alone: of twenty changes that do nothing, about one will seem to do something.";

/// What a sentence calls a variant.
pub fn called(name: &str, settings: &str) -> String {
    match settings {
        "" if name == BASELINE => "the baseline".to_owned(),
        _ if name == settings => settings_in_words(&split_outside(settings, ';')),
        _ => format!("\"{name}\""),
    }
}

pub fn side_name(found: &Comparison, side: Side) -> String {
    common_name(side, found.rows.iter().map(|row| &row.contender.scenario))
}

pub fn call(change: Difference) -> &'static str {
    match (change.here.value > 0.0, change.holds_on_other_layouts()) {
        _ if change.no_effect => "no effect",
        _ if !change.is_clear() => "too close to call",
        (true, true) => "better",
        (false, true) => "worse",
        (true, false) => "better on these layouts",
        (false, false) => "worse on these layouts",
    }
}

pub fn verdict(found: &Comparison) -> String {
    let (wins, side) = (
        percent(found.rows[0].measured.wins.value),
        side_name(found, SIDE),
    );
    let mut clear = Vec::from_iter(found.changes().filter(|(_, change)| change.is_clear()));
    clear.sort_by(|a, b| b.1.here.value.total_cmp(&a.1.here.value));
    let best = clear.first().filter(|(_, change)| change.here.value > 0.0);
    let worst = clear.last().filter(|(_, change)| change.here.value < 0.0);
    let mut sentences = vec![format!("The baseline gives {wins} wins for {side}.")];
    sentences.extend(best.into_iter().chain(worst).map(moved));
    if found.changes().all(|(_, change)| change.no_effect) {
        sentences.push("No battle went differently.".to_owned());
    } else if clear.is_empty() {
        sentences.push("The difference is too close to call.".to_owned());
    }
    sentences.join(" ")
}

fn moved(&(row, change): &(&Row, Difference)) -> String {
    let (name, wins) = (&row.contender.words, percent(row.measured.wins.value));
    let size = size_in_points(change.here);
    match (change.here.value > 0.0, change.holds_on_other_layouts()) {
        (true, true) => {
            format!("With {name}, they rise to {wins}, a change of {size} percentage points.")
        }
        (false, true) => {
            format!("With {name}, they fall to {wins}, a change of {size} percentage points.")
        }
        (true, false) => format!(
            "With {name}, they rise to {wins} on these layouts, a change of {size} percentage points."
        ),
        (false, false) => format!(
            "With {name}, they fall to {wins} on these layouts, a change of {size} percentage points."
        ),
    }
}

pub fn notes(found: &Comparison) -> Vec<String> {
    let (baseline, variants) = (&found.rows[0], &found.rows[1..]);
    let mut notes = Vec::new();
    let before = baseline.favourite();
    if before.is_ne() {
        let turned = variants
            .iter()
            .filter(|row| row.favourite() == before.reverse());
        notes.extend(about(turned.map(|row| &row.contender.words), |names| {
            format!("The other side becomes the favourite with {names}.")
        }));
        if variants.iter().all(|row| row.favourite() == before) {
            notes.push("The same side is the favourite in every variant.".to_owned());
        }
    }
    let idle = found.changes().filter(|(_, change)| change.no_effect);
    notes.extend(about(idle.map(|(row, _)| &row.contender.words), |names| {
        format!(
            "No battle went differently with {names}. Check that the setting is new, and that it \
             applies to these forces."
        )
    }));
    notes.extend(ties(found));
    let usual = &baseline.contender.scenario;
    for Row { contender, .. } in variants {
        let (name, context) = (&contender.words, contender.scenario.context());
        if context != usual.context() {
            notes.push(format!("With {name}, the match is: {context}."));
        }
        let own = contender.scenario.notes.iter();
        let own = own.filter(|note| !usual.notes.contains(note));
        notes.extend(own.map(|note| format!("With {name}: {note}")));
    }
    notes
}

fn ties(found: &Comparison) -> Option<String> {
    let ties = found
        .pairs
        .iter()
        .filter(|(.., change)| !change.is_clear() && !change.no_effect);
    let ties = Vec::from_iter(ties.map(|&(from, to, _)| {
        let [from, to] = [from, to].map(|row| &found.rows[row].contender.words);
        format!("{to} against {from}")
    }));
    match ties.len() {
        0..=3 => about(ties, |pairs| format!("Too close to call: {pairs}.")),
        many => Some(format!(
            "{many} pairs of variants are too close to call: see pairs.csv."
        )),
    }
}

pub fn warnings(found: &Comparison) -> Vec<String> {
    let lopsided = found.rows[0].measured.is_lopsided.then(|| {
        "the baseline is lopsided, and changes look small in a fight that is already decided. \
         Find fair numbers with \"balazos even\", and compare there."
            .to_owned()
    });
    let rows = found.rows.iter();
    let draws = draw_warning(
        rows.map(|row| (&row.contender.words, &row.contender.scenario, &row.measured)),
    );
    let spreads = found.changes().map(|(_, change)| change.across_layouts);
    let layouts = layout_warning(found.spent.asked, spreads);
    [lopsided, draws, layouts].into_iter().flatten().collect()
}
