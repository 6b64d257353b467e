//! The sentences of `campaign`.

use super::findings::Survival;
use crate::input::campaign::Campaign;
use crate::report::Unit;
use crate::report::format::percent;
use crate::study::variants::MANY_DRAWS;
use crate::text::{list, say};

/// `battle 3 (The bank job)`
fn title(campaign: &Campaign, stage: usize) -> String {
    say!(
        "campaign-battle",
        number = stage + 1,
        name = campaign.battles[stage].scenario.name
    )
}

/// How often the band wins, and which battle to change.
pub fn verdict(campaign: &Campaign, found: &Survival) -> String {
    let wins = say!(
        "campaign-won",
        band = campaign.band_name(),
        won = percent(found.counts.story_won().value)
    );
    let share = |battle: usize| percent(found.end_rate(battle).value);
    let next = match (found.endings.first(), &found.as_deadly[..]) {
        (None, _) => say!("campaign-never-ends"),
        (Some(&only), _) if campaign.battles.len() == 1 => {
            say!("campaign-one-battle", share = share(only))
        }
        (Some(&worst), []) => say!(
            "campaign-ends-at",
            battle = title(campaign, worst),
            share = share(worst)
        ),
        (Some(&worst), &[second]) if found.endings.contains(&second) => say!(
            "campaign-ends-at-two",
            battle = title(campaign, worst),
            share = share(worst),
            other = title(campaign, second),
            other_share = share(second)
        ),
        _ => say!("campaign-ends-anywhere"),
    };
    format!("{wins} {next}")
}

pub fn notes(campaign: &Campaign, found: &Survival) -> Vec<String> {
    let fought = found.counts.battles() as f64 / found.counts.campaigns() as f64;
    let means = [fought, found.victories.value, found.deaths.value];
    let [fights, wins, deaths] = means.map(|mean| Unit::Decimal(1).show(mean));
    let rate = percent(found.counts.completion().value);
    vec![
        say!("campaign-completed", battles = campaign.battles.len(), rate),
        say!("campaign-average", fights, wins, deaths),
    ]
}

pub fn method(found: &Survival) -> Vec<String> {
    let mut method = vec![
        say!("campaign-method-ending"),
        say!("campaign-method-samples", count = found.counts.campaigns()),
        say!("campaign-method-band"),
    ];
    method.extend(
        found
            .growth
            .is_empty()
            .then(|| say!("campaign-method-no-growth")),
    );
    method
}

pub fn draw_warning(campaign: &Campaign, found: &Survival) -> Option<String> {
    let rates = found
        .counts
        .stages
        .iter()
        .map(|stage| stage.score.draw_rate());
    let drawn = rates.enumerate().filter(|&(_, rate)| rate > MANY_DRAWS);
    let drawn = Vec::from_iter(drawn.map(|(stage, rate)| {
        say!(
            "campaign-drawn",
            battle = title(campaign, stage),
            rate = percent(rate)
        )
    }));
    (!drawn.is_empty()).then(|| say!("campaign-many-draws", battles = list(&drawn)))
}
