//! The sentences of `campaign`.

use super::findings::Survival;
use crate::input::campaign::Campaign;
use crate::report::Unit;
use crate::report::format::{counted, percent};
use crate::study::variants::MANY_DRAWS;

pub const METHOD: [&str; 3] = [
    "A campaign ends when its leader dies, in the battle or of its wounds. A battle that is lost or \
     drawn with the leader alive does not end it. It is won if the leader lives through it and the \
     band wins its last battle. Won, Deaths and Risk are of the campaigns that \
     reached that battle; Ends here and Still going are of all campaigns.",
    "One campaign is one sample, and the range beside a figure is its 95% interval. On generated \
     terrain it holds for these very layouts; another terrain_seed shows how much they matter.",
    "Each of the first band dies, is still alive when the leader dies, or sees the end. A dead \
     character's place goes to a fresh one of the same starting profile. Deaths counts all who die \
     in that place. The attributes are the means of whoever holds it at the end of a completed \
     campaign.",
];
pub const NO_GROWTH: &str = "In 60.000 Balazos attributes never grow.";

pub const BATTLES_TITLE: &str =
    "Battle by battle; Risk, Won and Deaths are of the campaigns that get there";

pub fn band_title(found: &Survival) -> &'static str {
    if found.growth.is_empty() {
        "What becomes of the first band"
    } else {
        "What becomes of the first band, and the attributes that complete a campaign"
    }
}

/// `battle 3 (The bank job)`
fn title(campaign: &Campaign, stage: usize) -> String {
    format!(
        "battle {} ({})",
        stage + 1,
        campaign.battles[stage].scenario.name
    )
}

pub fn verdict(campaign: &Campaign, found: &Survival) -> String {
    let rate = percent(found.counts.completion().value);
    let campaigns = counted(found.counts.campaigns(), "campaign");
    let won = percent(found.counts.story_won().value);
    let lives = match campaign.battles.len() {
        1 => {
            return format!(
                "The band wins with its leader alive in {won} of {campaigns}. The leader lives through the battle in {rate}."
            );
        }
        2 => format!("The leader lives through both battles in {rate}, whoever wins the last."),
        all => {
            format!("The leader lives through all {all} battles in {rate}, whoever wins the last.")
        }
    };
    let lives = format!(
        "The band wins its last battle, with its leader alive, in {won} of {campaigns}. {lives}"
    );
    let named = |&battle: &usize| {
        (
            title(campaign, battle),
            percent(found.end_rate(battle).value),
        )
    };
    let Some((battle, share)) = found.endings.first().map(named) else {
        return lives;
    };
    match &found.as_deadly[..] {
        [] => format!("{lives} The end comes most often at {battle}, in {share}."),
        [second] if found.endings.contains(second) => {
            let (other, other_share) = named(second);
            format!(
                "{lives} The end comes most often at {battle}, in {share}, or about as often at \
                 {other}, in {other_share}."
            )
        }
        _ => format!("{lives} No one battle clearly ends it most often."),
    }
}

pub fn note(found: &Survival) -> String {
    let fought = found.counts.battles() as f64 / found.counts.campaigns() as f64;
    let means = [fought, found.victories.value, found.deaths.value];
    let [fights, wins, deaths] = means.map(|mean| Unit::Decimal(1).show(mean));
    format!(
        "In an average campaign the band fights {fights} battles, wins {wins} and buries {deaths} \
         of its own."
    )
}

pub fn warnings(campaign: &Campaign, found: &Survival) -> Vec<String> {
    let rates = found
        .counts
        .stages
        .iter()
        .map(|stage| stage.score.draw_rate());
    let drawn = rates.enumerate().filter(|&(_, rate)| rate > MANY_DRAWS);
    Vec::from_iter(drawn.map(|(stage, rate)| {
        let (battle, draws) = (title(campaign, stage), percent(rate));
        format!(
            "{battle} was drawn {draws} of the time, and the band goes on after a draw. Look for \
             troops that cannot move or hit, a hold doctrine, a wall between the sides or a low \
             max_turns"
        )
    }))
}
