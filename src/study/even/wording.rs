//! The sentences of `even`.

use super::findings::{Answer, FairCount};
use crate::report::Unit;
use crate::report::format::{counted, percent};
use crate::study::wording::{about, draw_warning, layout_warning, length_note};

pub const METHOD: &str = "A rough search over all counts finds where the odds pass through the \
    goal. The counts there are then fought on fresh dice, and only those figures are in the table. \
    The break-even is read off between two whole counts.";

pub fn verdict(found: &FairCount) -> String {
    let (side, count, most) = (&found.side, found.count, found.most);
    let (troops, force) = (found.place.plural(), found.place.counted(count));
    let [wins, losses] =
        [found.nearest().wins, found.nearest().losses].map(|rate| percent(rate.value));
    let goal = match found.goal.target().map(percent) {
        None => "a fair fight".to_owned(),
        Some(rate) => format!("{rate} wins"),
    };
    let unreachable = |remedy: &str| {
        format!(
            "That is unreachable: no number of {troops} from 1 to {most} gives {goal}. The nearest \
             is {count}, with {wins} wins and {losses} losses for {side}. {remedy}"
        )
    };
    match found.answer {
        Answer::Found => {
            format!("For {goal}, take {force}: {wins} wins and {losses} losses for {side}.")
        }
        Answer::Unsure => format!(
            "The nearest to {goal} seems to be {force}: {wins} wins and {losses} losses for \
             {side}. More battles would tell how near it is."
        ),
        Answer::BetweenCounts => format!(
            "No whole number gives quite {goal}. The nearest is {force}: {wins} wins and {losses} \
             losses for {side}. \"balazos tune\" can close the gap with a change of profile or gear."
        ),
        Answer::AllDraws => format!(
            "No number of {troops} gives {goal}: every battle is a draw. \"balazos check\" says \
             whether the sides can reach and hurt each other."
        ),
        Answer::TooManyDraws => {
            unreachable("Draws are in the way: raise max_turns, or aim at a lower --target.")
        }
        Answer::NeedsMore => {
            unreachable("Weaken the other side, or use a larger table and deployment zone.")
        }
        Answer::NeedsFewer => unreachable("Strengthen the other side, or put the \"?\" on it."),
    }
}

pub fn notes(found: &FairCount) -> Vec<String> {
    let show = |estimate| Unit::Decimal(2).show_estimate(estimate);
    let point = found.goal.target().map_or("break-even", |_| "target");
    let between = found
        .break_even
        .map(show)
        .map(|here| match found.across_layouts.map(show) {
            None => format!("Between whole numbers, the {point} is at {here}."),
            Some(anywhere) => format!(
                "Between whole numbers, the {point} is at {here}; across layouts, {anywhere}."
            ),
        });
    let later = found.crossings.iter().skip(1).map(usize::to_string);
    let later = about(later, |counts| {
        format!(
            "More is not always better here: the odds cross again at {counts}. Crowds block their \
             own shots and feed the enemy's blasts."
        )
    });
    let length = found.is_reached().then(|| {
        let (length, turn) = (found.nearest().length, found.scenario.rules.turn());
        let spans = [length.median, length.p90].map(|turns| counted(turns.into(), turn));
        length_note(
            length,
            found.nearest().score.draw_rate(),
            &found.scenario,
            spans,
        )
    });
    let mission = found.scenario.mission().map(|_| {
        "A mission can also be tuned by its length, as with \"balazos sweep --vary mission.turns=6..16\"."
            .to_owned()
    });
    let expert = found.scenario.setup.pace().has_expert.then(|| {
        "The rough search was by skilled play. Only the counts in the table were fought by an expert."
            .to_owned()
    });
    [between, later, length, mission, expert]
        .into_iter()
        .flatten()
        .collect()
}

pub fn warnings(found: &FairCount) -> Vec<String> {
    let name = format!("with {}", found.place.counted(found.count));
    let draws = draw_warning([(name, &found.scenario, found.nearest())]);
    let layouts = layout_warning(found.spent.asked, [found.nearest().across_layouts]);
    draws.into_iter().chain(layouts).collect()
}
