//! The sentences of `run`.

use super::findings::{Balance, Outcome};
use crate::report::format::{counted, percent};
use crate::side::Side;
use crate::study::variants::MANY_DRAWS;
use crate::study::wording::{layout_warning, length_note, size_in_points};

pub fn verdict(found: &Outcome) -> String {
    let sides = [found.ahead, !found.ahead];
    let [name, rival] = sides.map(|side| &found.fought.names[side]);
    let [wins, losses] = sides.map(|side| percent(found.sides[side].headline().here.value));
    // A heading, and then the figures.
    let level = |heading: &str| {
        format!("{heading}: {wins} of battles go to {name}, and {losses} to {rival}.")
    };
    let ahead = |heading: String| {
        format!("{heading}: {wins} of battles won, against {losses} for {rival}.")
    };
    match found.balance {
        Balance::AllDraws => "Nobody won: every battle was a draw.".to_owned(),
        Balance::MostlyDraws => level("Mostly draws"),
        Balance::Even => level("An even fight"),
        Balance::TooClose => level("Too close to call on this many battles"),
        Balance::Slight => ahead(format!("A slight edge to {name}")),
        Balance::Uncertain => ahead(format!("An edge of uncertain size to {name}")),
        Balance::Clear => ahead(format!("A clear edge to {name}")),
        Balance::Heavy => ahead(format!("Heavily in favour of {name}")),
        Balance::Walkover => ahead(format!("A walkover for {name}")),
    }
}

pub fn notes(found: &Outcome) -> Vec<String> {
    let (tally, turn) = (&found.fought.tally, found.fought.scenario.rules.turn());
    let spans = [50, 90].map(|share| {
        let turns = counted(tally.turns.percentile(share).into(), turn);
        let activations = counted(tally.activations.percentile(share).into(), "activation");
        // A battle that is cut off has had only some of its activations.
        match found.draws.here.value > MANY_DRAWS {
            true => turns,
            false => format!("{turns} ({activations})"),
        }
    });
    let layouts = "On other layouts of the same terrain, either side could be the one ahead.";
    let mut notes = Vec::from_iter(found.depends_on_layouts.then(|| layouts.to_owned()));
    notes.push(length_note(
        found.length,
        found.draws.here.value,
        &found.fought.scenario,
        spans,
    ));
    notes.push(acting_first(found));
    notes
}

fn acting_first(found: &Outcome) -> String {
    let ([name, rival], own) = (&found.fought.names.0, &found.sides[Side::First]);
    let (Some(first), Some(second), Some(gain)) = (own.when_first, own.when_second, own.gain)
    else {
        let starter = own.when_first.map_or(rival, |_| name);
        return format!("Every battle was opened by {starter}.");
    };
    let size = size_in_points(gain);
    let heading = match gain.value > 0.0 {
        _ if gain.contains(0.0) => "Acting first makes no clear difference".to_owned(),
        true => format!("Acting first is worth {size} percentage points"),
        false => format!("Acting first costs {size} percentage points"),
    };
    let [first, second, starts] = [first, second, own.starts].map(|rate| percent(rate.value));
    let mut note = format!("{heading}: {first} for {name} with the first move, {second} without.");
    if !own.starts.contains(0.5) && (own.starts.value - 0.5).abs() > 0.03 {
        note += &format!(" That side has it in {starts} of battles.");
    }
    note
}

pub fn warnings(found: &Outcome) -> Vec<String> {
    let (played, layouts) = (found.layouts.len(), found.fought.tally.layouts.len());
    let unplayed = (played < layouts).then(|| {
        format!("only {played} of the {layouts} layouts were played, so the result leans on their terrain")
    });
    let spread = layout_warning(
        found.asked,
        [found.sides[Side::First].headline().across_layouts],
    );
    let (draws, cause) = (percent(found.draws.here.value), &found.cause_of_draws);
    let draws = (found.draws.here.value > MANY_DRAWS)
        .then(|| format!("{draws} of battles were draws: {cause}"));
    [unplayed, spread, draws].into_iter().flatten().collect()
}

pub fn method(found: &Outcome) -> Vec<String> {
    let mut method = Vec::from_iter(found.fought.scenario.sides.iter().map(|(side, summary)| {
        format!(
            "Side {}, {}: {}.",
            side.number(),
            summary.name,
            summary.force
        )
    }));
    method.push(
        "Rates are shares of all battles, draws included. The range beside a figure is its 95% \
         interval: how far more battles could move it. Survivors are a mean over all battles, won \
         or lost."
            .to_owned(),
    );
    let layouts = found.fought.tally.layouts.len();
    method.extend(found.draws.across_layouts.map(|_| {
        format!(
            "Battles are spread evenly over {layouts} generated layouts. \"Rate\" holds for those \
             very layouts; \"Across layouts\" has the wider interval that holds for terrain of \
             this kind in general."
        )
    }));
    method
}
