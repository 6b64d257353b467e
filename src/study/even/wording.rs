//! The sentences of `even`.

use super::findings::{Answer, FairCount};
use crate::report::Unit;
use crate::report::format::percent;
use crate::study::wording::{
    about, draw_warning, goal_in_words, layout_warning, length_note, play_note,
};
use crate::text::say;

/// The count, which entry it is for, its odds, and what is left to do.
pub fn verdict(found: &FairCount) -> String {
    let FairCount {
        place,
        side,
        count,
        most,
        ..
    } = found;
    let troop = &place.title;
    let force = place.counted(*count);
    let goal = goal_in_words(found.goal, side);
    let out_of_reach = || say!("even-unreachable", troop, most, goal, count);
    let (answer, next) = match found.answer {
        Answer::AllDraws => return say!("even-all-draws", troop, goal),
        Answer::Found => (say!("even-found", goal, force), None),
        Answer::Unsure => (
            say!("even-unsure", goal, force),
            Some(say!("even-next-battles")),
        ),
        Answer::BetweenCounts => (
            say!("even-between", goal, force),
            Some(say!("even-next-tune")),
        ),
        Answer::TooManyDraws => (out_of_reach(), Some(say!("even-next-draws"))),
        Answer::NeedsMore => (out_of_reach(), Some(say!("even-next-weaken"))),
        Answer::NeedsFewer => (out_of_reach(), Some(say!("even-next-strengthen"))),
    };
    let mut sentences = vec![answer];
    if !place.is_alone {
        sentences.push(say!(
            "even-entry",
            entry = place.entry.index + 1,
            side = place.side.number()
        ));
    }
    let nearest = found.nearest();
    let [wins, losses] = [nearest.wins, nearest.losses].map(|rate| percent(rate.value));
    sentences.push(say!("even-odds", wins, losses, side));
    sentences.extend(next);
    sentences.join(" ")
}

pub fn notes(found: &FairCount) -> Vec<String> {
    if matches!(found.answer, Answer::AllDraws) {
        return Vec::new();
    }
    let FairCount {
        place, scenario, ..
    } = found;
    let mut notes = Vec::new();
    if found.is_reached() && !place.is_alone {
        let force = &scenario.sides[place.side].force_title;
        notes.push(say!("even-whole-side", side = place.side.number(), force));
    }
    let later = found.crossings.iter().skip(1).map(usize::to_string);
    notes.extend(about(later, |counts| say!("even-crosses-again", counts)));
    notes.extend(play_note(scenario));
    if found.is_reached() {
        let nearest = found.nearest();
        notes.push(length_note(
            nearest.length,
            nearest.score.draw_rate(),
            scenario,
        ));
    }
    notes.extend(scenario.mission().map(|_| say!("even-mission")));
    notes
}

pub fn warnings(found: &FairCount) -> Vec<String> {
    if matches!(found.answer, Answer::AllDraws) {
        return Vec::new();
    }
    let name = found.place.counted(found.count);
    let draws = draw_warning([(name, &found.scenario, found.nearest())]);
    let layouts = layout_warning(found.spent.asked, [found.nearest().across_layouts]);
    draws.into_iter().chain(layouts).collect()
}

pub fn method(found: &FairCount) -> Vec<String> {
    let mut method = vec![say!("even-method")];
    if found.scenario.setup.pace().has_expert {
        method.push(say!("even-method-expert"));
    }
    let show = |estimate| Unit::Decimal(2).show_estimate(estimate);
    let here = found.break_even.map(show);
    method.extend(here.map(|count| say!("even-method-exact", count)));
    let anywhere = found.across_layouts.map(show);
    method.extend(anywhere.map(|count| say!("even-method-exact-across", count)));
    method.push(say!("match-method-paired"));
    method
}
