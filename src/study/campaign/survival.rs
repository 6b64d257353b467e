//! How long the leader lasts, and which battle ends the campaign.

use serde_json::json;

use crate::games::campaign::{Chronicle, StageCounts};
use crate::input::campaign::Campaign;
use crate::report::chart::{Axis, Bar, Bars, Curve, Curves, Plot, Reference, Tone};
use crate::report::format::{count, counted, percent};
use crate::report::{Brief, Chart, Column, Report, Shown, Table, Unit};
use crate::stats::{Estimate, mean, paired_difference, wilson};
use crate::study::variants::MANY_DRAWS;

/// The chart of endings has a bar for at most this many battles.
const MOST_BARS: usize = 20;

pub fn describe(campaign: &Campaign, chronicle: &Chronicle, report: &mut Report) {
    let completion = chronicle.completion();
    let survived = mean(chronicle.survived.iter()).clamp(0.0, campaign.battles.len() as f64);
    let (ranked, table) = (by_endings(chronicle), table(campaign, chronicle));
    report.verdict = verdict(campaign, chronicle, &ranked);
    report.add_headline("Campaigns completed", Unit::Percent, completion);
    report.add_headline("Battles survived", Unit::Decimal(2), survived);
    report.add_json(json!({
        "campaigns": chronicle.campaigns(),
        "battles": chronicle.battles(),
        "completed": chronicle.completed(),
        "completion_rate": completion.value,
        "ci_low": completion.low,
        "ci_high": completion.high,
        "mean_battles_survived": survived.value,
        "median_battles_survived": chronicle.survived.percentile(50),
        "most_often_ends_in": ranked.first().map(|stage| stage + 1),
        "survival": table.to_json(),
    }));
    report.tables.push(table);
    report.charts.push(curve(chronicle));
    if !ranked.is_empty() {
        report.charts.push(endings(campaign, chronicle, &ranked));
    }
    for (stage, counts) in chronicle.stages.iter().enumerate() {
        let draws = counts.score.draw_rate();
        if draws > MANY_DRAWS {
            report.warnings.push(format!(
                "{} was drawn {} of the time, and the band goes on after a draw. Look for troops that \
                 cannot move or hit, a hold doctrine, a wall between the sides or a low max_turns",
                title(campaign, stage),
                percent(draws)
            ));
        }
    }
    report.method.extend([
        "A campaign ends when its leader dies, in the battle or of its wounds. A battle that is lost or \
         drawn with the leader alive does not end it. Won, Deaths and Risk are of the campaigns that reached \
         that battle; Ends here and Still going are of all campaigns."
            .to_owned(),
        "One campaign is one sample, and the range beside a figure is its 95% interval. On generated \
         terrain it holds for these very layouts; another terrain_seed shows how much they matter."
            .to_owned(),
    ]);
}

/// `battle 3 (The bank job)`
fn title(campaign: &Campaign, stage: usize) -> String {
    format!(
        "battle {} ({})",
        stage + 1,
        campaign.battles[stage].scenario.name
    )
}

/// The battles that ended any campaign, the one that ended most first.
fn by_endings(chronicle: &Chronicle) -> Vec<usize> {
    let ended = |&stage: &usize| chronicle.stages[stage].ended;
    let mut stages: Vec<usize> = (0..chronicle.stages.len())
        .filter(|stage| ended(stage) > 0)
        .collect();
    stages.sort_by_key(|stage| std::cmp::Reverse(ended(stage)));
    stages
}

fn verdict(campaign: &Campaign, chronicle: &Chronicle, ranked: &[usize]) -> String {
    let battles = match campaign.battles.len() {
        1 => "the battle".to_owned(),
        2 => "both battles".to_owned(),
        battles => format!("all {battles} battles"),
    };
    let mut verdict = format!(
        "The leader lives through {battles} in {} of {}.",
        percent(chronicle.completion().value),
        counted(chronicle.campaigns(), "campaign")
    );
    let ended = |stage: usize| chronicle.stages[stage].ended;
    let told = |stage| {
        let share = percent(chronicle.share(ended(stage)).value);
        format!("{}, in {share}", title(campaign, stage))
    };
    let about_as_often = |first: usize| {
        let is_close = |&other: &usize| {
            other != first
                && paired_difference(ended(first), ended(other), chronicle.campaigns())
                    .contains(0.0)
        };
        Vec::from_iter((0..campaign.battles.len()).filter(is_close))
    };
    if let Some(&first) = ranked.first().filter(|_| campaign.battles.len() > 1) {
        verdict += &match about_as_often(first)[..] {
            [] => format!(" The end comes most often at {}.", told(first)),
            [second] if ended(second) > 0 => format!(
                " The end comes most often at {}, or about as often at {}.",
                told(first),
                told(second)
            ),
            _ => " No one battle clearly ends it most often.".to_owned(),
        };
    }
    verdict
}

fn table(campaign: &Campaign, chronicle: &Chronicle) -> Table {
    let rate = |key, heading| Column::estimate(key, heading, Unit::Percent).brief(Brief::Value);
    let columns = [
        Column::count("battle", "#"),
        Column::text("scenario", "Scenario"),
        Column::count("campaigns", "Campaigns").shown(Shown::Csv),
        Column::count("fought", "Fought").shown(Shown::Page),
        Column::estimate("survival_rate", "Still going", Unit::Percent),
        rate("end_rate", "Ends here"),
        rate("leader_risk", "Risk"),
        rate("win_rate", "Won"),
        rate("draw_rate", "Drawn").shown(Shown::Page),
        Column::estimate("mean_deaths", "Deaths", Unit::Decimal(2)).brief(Brief::Value),
    ];
    let mut table = Table::new("survival", "Battle by battle", columns);
    for ((stage, counts), number) in campaign.battles.iter().zip(&chronicle.stages).zip(1_u64..) {
        let fought = counts.score.battles();
        let of_fought = |count| (fought > 0).then(|| wilson(count, fought)).into();
        let deaths = (fought > 0).then(|| mean(counts.deaths.iter()).clamp(0.0, f64::MAX));
        table.push([
            number.into(),
            (&stage.scenario.name).into(),
            chronicle.campaigns().into(),
            fought.into(),
            chronicle.share(counts.going_on()).into(),
            chronicle.share(counts.ended).into(),
            of_fought(counts.ended),
            of_fought(counts.score.wins[stage.band]),
            of_fought(counts.score.draws),
            deaths.into(),
        ]);
    }
    table
}

fn curve(chronicle: &Chronicle) -> Chart {
    let going = |counts: &StageCounts| chronicle.share(counts.going_on());
    let shares = [Estimate::exact(1.0)]
        .into_iter()
        .chain(chronicle.stages.iter().map(going));
    Chart::new(
        "survival",
        format!(
            "The leader sees it through in {} of campaigns",
            percent(chronicle.completion().value)
        ),
        format!(
            "The share of {} campaigns whose leader is still alive after each battle, with its 95% band.",
            count(chronicle.campaigns())
        ),
        Plot::Curves(Curves {
            x: Axis::new("Battles fought", Unit::Whole),
            y: Axis::new("Campaigns still going", Unit::Percent),
            curves: vec![Curve {
                label: "Leader alive".to_owned(),
                tone: Tone::Series(0),
                points: (0..).map(f64::from).zip(shares).collect(),
            }],
            // Keeps the axis down to nothing.
            horizontal: vec![Reference::new(0.0, "")],
            ..Curves::default()
        }),
    )
}

fn endings(campaign: &Campaign, chronicle: &Chronicle, ranked: &[usize]) -> Chart {
    let mut shown = ranked[..ranked.len().min(MOST_BARS)].to_vec();
    shown.sort_unstable();
    let bar = |&stage: &usize| {
        let counts = &chronicle.stages[stage];
        let label = format!("{}. {}", stage + 1, campaign.battles[stage].scenario.name);
        Bar {
            tone: Tone::Series(usize::from(stage == ranked[0])),
            note: format!(
                "(risk {})",
                percent(wilson(counts.ended, counts.score.battles()).value)
            ),
            ..Bar::new(label, chronicle.share(counts.ended))
        }
    };
    let mut caption = "Where the leader dies, with 95% intervals. The risk is the chance of dying there for a leader \
         who gets that far."
        .to_owned();
    if shown.len() < ranked.len() {
        caption += &format!(" These are the {MOST_BARS} battles that end most campaigns.");
    }
    Chart::new(
        "endings",
        "Which battle ends the campaign",
        caption,
        Plot::Bars(Bars {
            axis: Axis::new("Share of all campaigns", Unit::Percent),
            bars: shown.iter().map(bar).collect(),
            ..Bars::default()
        }),
    )
}
