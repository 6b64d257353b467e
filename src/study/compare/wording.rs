//! The sentences of `compare`.

use super::findings::{Comparison, Row};
use super::{BASELINE, SIDE};
use crate::input::split_outside;
use crate::report::Cell;
use crate::report::format::percent;
use crate::side::Side;
use crate::study::setting_words::SettingWords;
use crate::study::variants::Difference;
use crate::study::wording::{about, common_name, draw_warning, fairest_choice, layout_warning};
use crate::text::say;

/// What a sentence calls a variant.
pub fn called(name: &str, settings: &str, words: &SettingWords) -> String {
    match settings {
        "" if name == BASELINE => say!("match-unchanged"),
        _ if name == settings => words.settings(&split_outside(settings, ';')),
        _ => say!("compare-named", name),
    }
}

/// What a table or chart calls it.
pub fn label(row: &Row) -> String {
    match row.change {
        Some(_) => row.contender.name.clone(),
        None => say!("match-as-it-stands"),
    }
}

pub fn side_name(found: &Comparison, side: Side) -> String {
    common_name(side, found.rows.iter().map(|row| &row.contender.scenario))
}

pub fn call(change: Difference) -> Cell {
    let (tag, words) = match (change.here.value > 0.0, change.holds_on_other_layouts()) {
        _ if change.no_effect => ("no effect", say!("match-no-effect")),
        _ if !change.is_clear() => ("too close to call", say!("match-too-close")),
        (true, true) => ("better", say!("compare-better")),
        (false, true) => ("worse", say!("compare-worse")),
        (true, false) => ("better on these layouts", say!("compare-better-here")),
        (false, false) => ("worse on these layouts", say!("compare-worse-here")),
    };
    Cell::tagged(tag, words)
}

/// The largest clear gain and loss, and then the variant to play.
pub fn verdict(found: &Comparison) -> String {
    let side = side_name(found, SIDE);
    let wins = percent(found.rows[0].measured.wins.value);
    if found.changes().all(|(_, change)| change.no_effect) {
        return say!("compare-all-idle", side, wins);
    }
    let mut clear = Vec::from_iter(found.changes().filter(|(_, change)| change.is_clear()));
    if clear.is_empty() {
        return say!("compare-unclear", side, wins);
    }
    clear.sort_by(|a, b| b.1.here.value.total_cmp(&a.1.here.value));
    let best = clear.first().filter(|(_, change)| change.here.value > 0.0);
    let worst = clear.last().filter(|(_, change)| change.here.value < 0.0);
    let moved = |&(row, change): &(&Row, Difference)| {
        let variant = &row.contender.words;
        let after = percent(row.measured.wins.value);
        let anywhere = change.holds_on_other_layouts();
        if change.here.value > 0.0 {
            say!(
                "compare-rise",
                variant,
                side,
                before = wins,
                after,
                anywhere
            )
        } else {
            say!(
                "compare-fall",
                variant,
                side,
                before = wins,
                after,
                anywhere
            )
        }
    };
    let mut sentences = Vec::from_iter(best.into_iter().chain(worst).map(moved));
    let all = Vec::from_iter(found.rows.iter().map(|row| (&row.contender, &row.measured)));
    sentences.push(fairest_choice(&all, &side));
    sentences.join(" ")
}

pub fn notes(found: &Comparison) -> Vec<String> {
    let baseline = &found.rows[0];
    let variants = &found.rows[1..];
    let mut notes = Vec::new();
    let before = baseline.favourite();
    if before.is_ne() {
        let turned = variants
            .iter()
            .filter(|row| row.favourite() == before.reverse());
        notes.extend(about(turned.map(|row| &row.contender.words), |variants| {
            say!("compare-turned", variants)
        }));
        if variants.iter().all(|row| row.favourite() == before) {
            notes.push(say!("compare-same-favourite"));
        }
    }
    let idle = found.changes().filter(|(_, change)| change.no_effect);
    let idle = Vec::from_iter(idle.map(|(row, _)| &row.contender.words));
    // If all are, the verdict says so.
    if idle.len() < variants.len() {
        notes.extend(about(idle, |variants| say!("compare-idle", variants)));
    }
    notes.extend(ties(found));
    let usual = &baseline.contender.scenario;
    for Row { contender, .. } in variants {
        let own = contender.scenario.notes.iter();
        let own = own.filter(|note| !usual.notes.contains(note));
        notes.extend(own.map(|note| say!("compare-note", variant = contender.words, note)));
    }
    notes
}

fn ties(found: &Comparison) -> Option<String> {
    let ties = found
        .pairs
        .iter()
        .filter(|(.., change)| !change.is_clear() && !change.no_effect);
    let ties = Vec::from_iter(ties.map(|&(from, to, _)| {
        let [second, first] = [from, to].map(|row| &found.rows[row].contender.words);
        say!("compare-tie", first, second)
    }));
    match ties.len() {
        0..=3 => about(ties, |pairs| say!("compare-ties", pairs)),
        count => Some(say!("compare-many-ties", count)),
    }
}

pub fn warnings(found: &Comparison) -> Vec<String> {
    let baseline = &found.rows[0].measured;
    let lopsided = baseline.is_lopsided.then(|| say!("match-lopsided"));
    let rows = found.rows.iter();
    let draws = draw_warning(
        rows.map(|row| (&row.contender.words, &row.contender.scenario, &row.measured)),
    );
    let spreads = found.changes().map(|(_, change)| change.across_layouts);
    let layouts = layout_warning(found.spent.asked, spreads);
    [lopsided, draws, layouts].into_iter().flatten().collect()
}

pub fn method(found: &Comparison) -> Vec<String> {
    let mut method = vec![say!("match-method-paired"), say!("compare-method")];
    let usual = found.rows[0].contender.scenario.context();
    for Row { contender, .. } in &found.rows {
        let context = contender.scenario.context();
        if context != usual {
            method.push(say!("compare-context", variant = contender.words, context));
        }
    }
    method
}
