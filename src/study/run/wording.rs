//! The sentences of `run`.

use super::findings::{Balance, Outcome};
use crate::report::format::percent;
use crate::side::Side;
use crate::study::variants::MANY_DRAWS;
use crate::study::wording::{layout_warning, length_note, play_note};
use crate::text::say;

pub fn verdict(found: &Outcome) -> String {
    let sides = [found.ahead, !found.ahead];
    let [name, rival] = sides.map(|side| &found.fought.names[side]);
    let [wins, losses] = sides.map(|side| percent(found.sides[side].headline().here.value));
    let to_even = |finding: String| [finding, say!("run-next-even")].join(" ");
    match found.balance {
        Balance::AllDraws => say!("match-all-draws"),
        Balance::MostlyDraws => {
            let finding = say!("run-mostly-draws", name, wins, rival, losses);
            [finding, say!("run-next-draws")].join(" ")
        }
        Balance::Even => say!("run-even", name, wins, rival, losses),
        Balance::TooClose => say!("run-too-close", name, wins, rival, losses),
        Balance::Uncertain => say!("run-uncertain", name, wins, rival, losses),
        Balance::Slight => to_even(say!("run-slight", name, wins, rival, losses)),
        Balance::Clear => to_even(say!("run-clear", name, wins, rival, losses)),
        Balance::Heavy => to_even(say!("run-heavy", name, wins, rival, losses)),
        Balance::Walkover => to_even(say!("run-walkover", name, wins, rival, losses)),
    }
}

pub fn notes(found: &Outcome) -> Vec<String> {
    if matches!(found.balance, Balance::AllDraws) {
        return Vec::new();
    }
    let scenario = &found.fought.scenario;
    let mut notes = Vec::from_iter(found.depends_on_layouts.then(|| say!("run-other-layouts")));
    notes.extend(play_note(scenario));
    notes.push(length_note(found.length, found.draws.here.value, scenario));
    notes.push(acting_first(found));
    notes
}

fn acting_first(found: &Outcome) -> String {
    let [name, rival] = &found.fought.names.0;
    let own = &found.sides[Side::First];
    let (Some(first), Some(second), Some(gain)) = (own.when_first, own.when_second, own.gain)
    else {
        return say!(
            "run-always-first",
            name = own.when_first.map_or(rival, |_| name)
        );
    };
    let [first, second, share] = [first, second, own.starts].map(|rate| percent(rate.value));
    let finding = if gain.contains(0.0) {
        say!("run-first-neutral", name, first, second)
    } else if gain.value > 0.0 {
        say!("run-first-helps", name, first, second)
    } else {
        say!("run-first-hurts", name, first, second)
    };
    if own.starts.contains(0.5) || (own.starts.value - 0.5).abs() <= 0.03 {
        return finding;
    }
    [finding, say!("run-first-share", share)].join(" ")
}

pub fn warnings(found: &Outcome) -> Vec<String> {
    let played = found.layouts.len();
    let layouts = found.fought.tally.layouts.len();
    let unplayed = (played < layouts).then(|| say!("run-unplayed", played, layouts));
    let spread = layout_warning(
        found.asked,
        [found.sides[Side::First].headline().across_layouts],
    );
    let rate = found.draws.here.value;
    let draws = (rate > MANY_DRAWS).then(|| {
        say!(
            "run-many-draws",
            draws = percent(rate),
            cause = found.cause_of_draws
        )
    });
    [unplayed, spread, draws].into_iter().flatten().collect()
}

pub fn method(found: &Outcome) -> Vec<String> {
    let mut method = Vec::from_iter(found.fought.scenario.sides.iter().map(|(side, own)| {
        say!(
            "run-method-side",
            side = side.number(),
            name = own.name,
            force = own.force_title
        )
    }));
    method.push(say!("run-method"));
    if found.draws.across_layouts.is_some() {
        method.push(say!(
            "run-method-layouts",
            layouts = found.fought.tally.layouts.len()
        ));
    }
    method
}
