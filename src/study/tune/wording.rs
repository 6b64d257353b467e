//! The sentences of `tune`.

use super::findings::{Row, Shortlist};
use crate::report::Unit;
use crate::report::format::{counted, list, percent};
use crate::study::wording::{common_name, draw_warning, layout_warning};

pub const METHOD: &str = "Every single edit is screened, and then the combinations that should \
    come nearest. The best of many noisy trials is flattered, so only the rerun of the shortlist is \
    shown. An edit is one step of an attribute within the book's range, or one piece of gear.";
const DOUBT: &str = "More battles would tell whether that is within the tolerance.";
const REMEDY: &str =
    "Allow more with --max-changes or --tolerance, or change the numbers with \"balazos even\".";

pub fn side_name(found: &Shortlist) -> String {
    common_name(
        found.question.goal.side,
        [&found.question.unchanged.scenario],
    )
}

pub fn name(found: &Shortlist, row: &Row) -> String {
    row.plan.name(&found.question.subject.menu)
}

pub fn call(found: &Shortlist, row: &Row) -> &'static str {
    match (found.is_on_target(row), found.is_borderline(row)) {
        (_, true) if found.is_rough(row) => "too close to call",
        (true, false) => "on target",
        (true, true) => "just on target",
        (false, true) => "just misses",
        (false, false) => "misses",
    }
}

pub fn verdict(found: &Shortlist) -> String {
    let (unchanged, subject) = (&found.rows[0], &found.question.subject);
    let (now, side) = (percent(unchanged.measured.wins.value), side_name(found));
    if found.is_on_target(unchanged) && found.is_borderline(unchanged) {
        return format!("It may need no change: there are already {now} wins for {side}. {DOUBT}");
    }
    if found.is_on_target(unchanged) {
        return format!("No change is needed: there are already {now} wins for {side}.");
    }
    let Some(best) = found.rows.get(1) else {
        return format!("None of the edits allowed made any difference. {REMEDY}");
    };
    let (troop, changes) = (subject.label(), list(&best.plan.labels(&subject.menu)));
    let then = percent(best.measured.wins.value);
    let most = counted(found.question.most_changes as u64, "edit");
    let effect = format!("It takes wins for {side} from {now} to {then}.");
    if found.is_borderline(best) {
        format!("The most promising change to the {troop} is {changes}. {effect} {DOUBT}")
    } else if found.is_on_target(best) {
        format!("The smallest change to the {troop} that was found to do it is {changes}. {effect}")
    } else {
        format!(
            "No change of up to {most} to the {troop} was found that does it. The nearest is \
             {changes}, which takes wins for {side} from {now} to {then}. {REMEDY}"
        )
    }
}

pub fn notes(found: &Shortlist) -> Vec<String> {
    let tolerance = Unit::Decimal(1).show(found.question.tolerance * 100.0);
    let versions = counted(found.screened as u64, "version");
    let note = format!(
        "On target is within {tolerance} points. This is the shortlist of {versions} screened, \
         fought again on fresh dice."
    );
    [&[note], &found.question.subject.notes[..]].concat()
}

pub fn warnings(found: &Shortlist) -> Vec<String> {
    let rows = || found.rows.iter();
    let draws = draw_warning(rows().map(|row| {
        (
            name(found, row),
            &found.question.unchanged.scenario,
            &row.measured,
        )
    }));
    let rough = rows().any(|row| found.is_rough(row)).then(|| {
        "the intervals are wider than the tolerance, so a change may be on target by luck. Ask \
         for more --battles."
            .to_owned()
    });
    let spreads = rows().map(|row| row.measured.across_layouts);
    let layouts = layout_warning(found.spent.asked, spreads);
    [draws, rough, layouts].into_iter().flatten().collect()
}
