//! The sentences of `tune`.

use super::findings::{Row, Shortlist};
use crate::report::format::percent;
use crate::report::{Cell, Unit};
use crate::study::wording::{common_name, draw_warning, goal_in_words, layout_warning, play_note};
use crate::text::{list, say};

pub fn side_name(found: &Shortlist) -> String {
    common_name(
        found.question.goal.side,
        [&found.question.unchanged.scenario],
    )
}

pub fn goal(found: &Shortlist) -> String {
    goal_in_words(found.question.goal, &side_name(found))
}

pub fn name(found: &Shortlist, row: &Row) -> String {
    row.plan.name(&found.question.subject.menu)
}

pub fn call(found: &Shortlist, row: &Row) -> Cell {
    let (tag, words) = match (found.is_on_target(row), found.is_borderline(row)) {
        (_, true) if found.is_rough(row) => ("too close to call", say!("match-too-close")),
        (true, false) => ("on target", say!("tune-on-target")),
        (true, true) => ("just on target", say!("tune-just-on-target")),
        (false, true) => ("just misses", say!("tune-just-misses")),
        (false, false) => ("misses", say!("tune-misses")),
    };
    Cell::tagged(tag, words)
}

pub fn verdict(found: &Shortlist) -> String {
    let unchanged = &found.rows[0];
    let side = side_name(found);
    let wins = percent(unchanged.measured.wins.value);
    if found.is_on_target(unchanged) && found.is_borderline(unchanged) {
        return [
            say!("tune-maybe-no-need", wins, side),
            say!("tune-next-battles"),
        ]
        .join(" ");
    }
    if found.is_on_target(unchanged) {
        return say!("tune-no-need", wins, side);
    }
    let Some(best) = found.rows.get(1) else {
        return [say!("tune-idle"), say!("tune-next-more")].join(" ");
    };
    let subject = &found.question.subject;
    let troop = subject.title();
    let goal = goal(found);
    let changes = list(&best.plan.labels(&subject.menu));
    let after = percent(best.measured.wins.value);
    let effect = say!("tune-effect", side, before = wins, after);
    if found.is_borderline(best) {
        [
            say!("tune-promising", goal, troop, changes),
            effect,
            say!("tune-next-battles"),
        ]
        .join(" ")
    } else if found.is_on_target(best) {
        [say!("tune-found", goal, troop, changes), effect].join(" ")
    } else {
        let most = found.question.most_changes;
        let nearest = say!("tune-not-found", most, troop, goal, changes);
        [nearest, effect, say!("tune-next-more")].join(" ")
    }
}

pub fn notes(found: &Shortlist) -> Vec<String> {
    let question = &found.question;
    let mut notes = Vec::from_iter(question.subject.note.clone());
    notes.extend(play_note(&question.unchanged.scenario));
    let tolerance = Unit::Decimal(1).show(question.tolerance * 100.0);
    notes.push(say!("tune-tolerance", tolerance));
    notes
}

pub fn warnings(found: &Shortlist) -> Vec<String> {
    let rows = || found.rows.iter();
    let scenario = &found.question.unchanged.scenario;
    let draws = draw_warning(rows().map(|row| (name(found, row), scenario, &row.measured)));
    let rough = rows()
        .any(|row| found.is_rough(row))
        .then(|| say!("tune-rough"));
    let spreads = rows().map(|row| row.measured.across_layouts);
    let layouts = layout_warning(found.spent.asked, spreads);
    [draws, rough, layouts].into_iter().flatten().collect()
}

pub fn method(found: &Shortlist) -> Vec<String> {
    vec![
        say!("tune-method", count = found.screened),
        found.question.subject.menu.caveat.clone(),
        say!("match-method-paired"),
    ]
}
