//! The tables and JSON of `campaign`.

use serde::Serialize;
use serde_json::Value;

use super::findings::{Character, Survival};
use super::{charts, wording};
use crate::games::campaign::{ATTRIBUTES, Chronicle, Gains, founders};
use crate::input::campaign::Campaign;
use crate::report::Shown::{Csv, Page, Terminal};
use crate::report::Unit::{Decimal, Percent};
use crate::report::{Brief, Column, Report, Table, table_of};

/// The keys of `--json`.
#[derive(Serialize)]
struct Summary<'a> {
    name: &'a str,
    rules: &'static str,
    campaigns: u64,
    battles: u64,
    completed: u64,
    completion_rate: f64,
    ci_low: f64,
    ci_high: f64,
    won: u64,
    win_rate: f64,
    win_rate_ci_low: f64,
    win_rate_ci_high: f64,
    mean_battles_survived: f64,
    median_battles_survived: u32,
    most_often_ends_in: Option<usize>,
    survival: Value,
    mean_victories: f64,
    mean_deaths: f64,
    band: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    growth: Option<Value>,
}

pub fn write(campaign: &Campaign, found: &Survival) -> Report {
    let (counts, completion) = (&found.counts, found.counts.completion());
    let mut report = Report::new(&campaign.name, campaign.context());
    report.battles = counts.battles();
    report.verdict = wording::verdict(campaign, found);
    report.notes.push(wording::note(found));
    report.warnings = wording::warnings(campaign, found);
    report.method = wording::METHOD.map(str::to_owned).into();
    report.charts = charts::all(campaign, found);
    let survived = found.battles_survived;
    let won = counts.story_won();
    report.add_headline("win_rate", "Campaigns won", Percent, won);
    report.add_headline(
        "completion_rate",
        "Campaigns completed",
        Percent,
        completion,
    );
    report.add_headline("battles_survived", "Battles survived", Decimal(2), survived);
    report.add_headline("victories", "Battles won", Decimal(2), found.victories);
    report.add_headline("deaths", "Deaths", Decimal(2), found.deaths);
    let (survival, band) = (survival(campaign, found), band(found));
    let growth = (!found.growth.is_empty()).then(|| growth(found));
    report.add_json(Summary {
        name: &campaign.name,
        rules: campaign.rules().key(),
        campaigns: counts.campaigns(),
        battles: counts.battles(),
        completed: counts.completed(),
        completion_rate: completion.value,
        ci_low: completion.low,
        ci_high: completion.high,
        won: counts.stories_won(),
        win_rate: won.value,
        win_rate_ci_low: won.low,
        win_rate_ci_high: won.high,
        mean_battles_survived: survived.value,
        median_battles_survived: counts.survived.percentile(50),
        most_often_ends_in: found.endings.first().map(|battle| battle + 1),
        survival: survival.to_json(),
        mean_victories: found.victories.value,
        mean_deaths: found.deaths.value,
        band: band.to_json(),
        growth: growth.as_ref().map(Table::to_json),
    });
    report.tables = vec![survival, band, totals(counts)];
    match growth {
        Some(growth) => report.tables.push(growth),
        None => report.method.push(wording::NO_GROWTH.to_owned()),
    }
    let [scenarios, _] = outline(campaign);
    report.tables.push(scenarios.shown(Page));
    report
}

/// The battles and the band, as they were read.
pub fn outline(campaign: &Campaign) -> [Table; 2] {
    let founders = founders(&campaign.battles[0].setup);
    let scenarios = table_of! {
        "scenarios", "The scenarios", for (at, stage) in campaign.battles.iter().enumerate();
        Column::count("battle", "#") => at + 1,
        Column::text("scenario", "Scenario") => &stage.scenario.name,
        Column::text("enemy", "Enemy") => &stage.scenario.sides[!stage.band].force,
        Column::count("allies", "Allies")
            => stage.scenario.sides[stage.band].figures - founders.len(),
        Column::text("table", "Table") => stage.setup.table.to_string(),
    };
    let band = table_of! {
        "band", campaign.band_name(), for founder in founders;
        Column::text("name", "Name") => founder.name,
        Column::text("profile", "Profile") => founder.profile,
    };
    [scenarios, band]
}

fn rate(key: &str, heading: &str) -> Column {
    Column::estimate(key, heading, Percent).brief(Brief::Value)
}

fn mean(key: &str, heading: &str) -> Column {
    Column::estimate(key, heading, Decimal(2)).brief(Brief::Value)
}

fn survival(campaign: &Campaign, found: &Survival) -> Table {
    let counts = &found.counts;
    table_of! {
        "survival", wording::BATTLES_TITLE, for (at, battle) in found.battles.iter().enumerate();
        Column::count("battle", "#") => at + 1,
        Column::text("scenario", "Scenario") => &campaign.battles[at].scenario.name,
        Column::count("campaigns", "Campaigns").shown(Csv) => counts.campaigns(),
        Column::count("fought", "Fought").shown(Page) => counts.stages[at].score.battles(),
        Column::estimate("survival_rate", "Still going", Percent)
            => counts.share(counts.stages[at].going_on()),
        rate("end_rate", "Ends here") => found.end_rate(at),
        rate("leader_risk", "Risk") => battle.map(|battle| battle.risk),
        rate("win_rate", "Won") => battle.map(|battle| battle.wins),
        rate("draw_rate", "Drawn").shown(Page) => battle.map(|battle| battle.draws),
        mean("mean_deaths", "Deaths") => battle.map(|battle| battle.deaths),
    }
}

fn band(found: &Survival) -> Table {
    let shown = Terminal.only_if(!found.growth.is_empty());
    let attribute = |at: usize| mean(&ATTRIBUTES[at].to_lowercase(), ATTRIBUTES[at]).shown(shown);
    let start = |[movement, shooting, save]: [_; 3]| format!("M{movement} Sh{shooting} Sv{save}");
    table_of! {
        "band", wording::band_title(found),
        for Character { founder, deaths, dies, outlives_leader, sees_the_end, alive_if_completed, attributes } in &found.band;
        Column::text("name", "Name") => &founder.name,
        Column::text("leader", "Leader") => founder.leader,
        mean("mean_deaths", "Deaths, with replacements").shown(Page) => *deaths,
        Column::count("completed", "Completed campaigns").shown(Csv) => found.counts.completed(),
        rate("founder_survival_rate", "Alive, if completed").shown(Csv) => *alive_if_completed,
        rate("death_rate", "Dies") => *dies,
        rate("outlives_leader_rate", "Outlives the leader") => *outlives_leader,
        rate("sees_the_end_rate", "Sees the end") => *sees_the_end,
        Column::text("start", "Starts as").shown(shown) => start(founder.grown(Gains::default())),
        attribute(0) => attributes[0],
        attribute(1) => attributes[1],
        attribute(2) => attributes[2],
    }
}

fn totals(counts: &Chronicle) -> Table {
    let measures = [
        ("battles_survived", &counts.survived),
        ("victories", &counts.victories),
        ("deaths", &counts.deaths),
    ];
    let rows = measures.map(|(name, counts)| counts.iter().map(move |row| (name, row)));
    table_of! {
        "totals", "Totals of a campaign", for (name, (value, count)) in rows.into_iter().flatten();
        Column::text("measure", "Measure") => name,
        Column::count("value", "Value") => value,
        Column::count("count", "Campaigns") => count,
        Column::estimate("rate", "Rate", Percent) => counts.share(count),
    }
    .shown(Csv)
}

fn growth(found: &Survival) -> Table {
    let mut rows = Vec::new();
    for (who, group) in ["leader", "others"].into_iter().zip(&found.growth) {
        for (attribute, means) in ATTRIBUTES.into_iter().zip(group) {
            rows.extend(means.iter().enumerate().map(|row| (who, attribute, row)));
        }
    }
    table_of! {
        "growth", "Growth", for (who, attribute, (fought, &mean)) in rows;
        Column::count("battles_fought", "Battles fought") => fought,
        Column::text("who", "Who") => who,
        Column::text("attribute", "Attribute") => attribute.to_lowercase(),
        Column::estimate("mean", "Mean", Decimal(2)) => mean,
    }
    .shown(Csv)
}
