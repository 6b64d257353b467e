//! The tables and JSON of `campaign`.

use serde::Serialize;
use serde_json::Value;

use super::findings::{Character, Survival};
use super::{charts, wording};
use crate::games::campaign::{ATTRIBUTES, Chronicle, Gains, attribute_name, founders};
use crate::input::campaign::Campaign;
use crate::report::Shown::{Csv, Page, Terminal};
use crate::report::Unit::{Decimal, Percent};
use crate::report::{Brief, Cell, Column, Report, Table, table_of};
use crate::scenario::SideSummary;
use crate::text::say;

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
    let mut report = Report::new(campaign.title(), campaign.context());
    report.battles = counts.battles();
    report.verdict = wording::verdict(campaign, found);
    report.notes = wording::notes(campaign, found);
    report
        .warnings
        .extend(wording::draw_warning(campaign, found));
    report.method = wording::method(found);
    report.charts = charts::all(campaign, found);
    let survived = found.battles_survived;
    let won = counts.story_won();
    report.add_headline("win_rate", say!("campaign-campaigns-won"), Percent, won);
    report.add_headline(
        "completion_rate",
        say!("campaign-campaigns-completed"),
        Percent,
        completion,
    );
    report.add_headline(
        "battles_survived",
        say!("campaign-battles-survived"),
        Decimal(2),
        survived,
    );
    report.add_headline(
        "victories",
        say!("campaign-battles-won"),
        Decimal(2),
        found.victories,
    );
    report.add_headline("deaths", say!("campaign-deaths"), Decimal(2), found.deaths);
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
    report.tables.extend(growth);
    let [scenarios, _] = outline(campaign);
    report.tables.push(scenarios.shown(Page));
    report
}

/// The battles and the band, as they were read.
pub fn outline(campaign: &Campaign) -> [Table; 2] {
    let founders = founders(&campaign.battles[0].setup);
    let force = |side: &SideSummary| Cell::tagged(&side.force, &side.force_title);
    let scenarios = table_of! {
        "scenarios", say!("campaign-scenarios"), for (at, stage) in campaign.battles.iter().enumerate();
        Column::count("battle", "#") => at + 1,
        Column::text("scenario", say!("campaign-scenario")) => &stage.scenario.name,
        Column::text("enemy", say!("heading-enemy")) => force(&stage.scenario.sides[!stage.band]),
        Column::count("allies", say!("campaign-allies"))
            => stage.scenario.sides[stage.band].figures - founders.len(),
        Column::text("table", say!("campaign-table")) => stage.setup.table.to_string(),
    };
    let band = table_of! {
        "band", campaign.band_name(), for founder in founders;
        Column::text("name", say!("heading-name")) => founder.name,
        Column::text("profile", say!("campaign-profile")) => founder.profile,
    };
    [scenarios, band]
}

fn rate(key: &str, heading: String) -> Column {
    Column::estimate(key, heading, Percent).brief(Brief::Value)
}

fn mean(key: &str, heading: String) -> Column {
    Column::estimate(key, heading, Decimal(2)).brief(Brief::Value)
}

fn survival(campaign: &Campaign, found: &Survival) -> Table {
    let counts = &found.counts;
    table_of! {
    "survival", say!("campaign-by-battle"), for (at, battle) in found.battles.iter().enumerate();
        Column::count("battle", "#") => at + 1,
        Column::text("scenario", say!("campaign-scenario")) => &campaign.battles[at].scenario.name,
        Column::count("campaigns", say!("campaign-campaigns")).shown(Csv) => counts.campaigns(),
        Column::count("fought", say!("campaign-fought")).shown(Page) => counts.stages[at].score.battles(),
        Column::estimate("survival_rate", say!("campaign-still-going"), Percent)
            => counts.share(counts.stages[at].going_on()),
        rate("end_rate", say!("campaign-ends-here")) => found.end_rate(at),
        rate("leader_risk", say!("campaign-risk")) => battle.map(|battle| battle.risk),
        rate("win_rate", say!("campaign-battle-won")) => battle.map(|battle| battle.wins),
        rate("draw_rate", say!("campaign-battle-drawn")).shown(Page) => battle.map(|battle| battle.draws),
        mean("mean_deaths", say!("campaign-deaths")) => battle.map(|battle| battle.deaths),
    }
}

fn band(found: &Survival) -> Table {
    let shown = Terminal.only_if(!found.growth.is_empty());
    let attribute =
        |at: usize| mean(&ATTRIBUTES[at].to_lowercase(), attribute_name(at)).shown(shown);
    let start =
        |[movement, shooting, save]: [_; 3]| say!("campaign-start", movement, shooting, save);
    table_of! {
    "band", say!("campaign-band", grows = !found.growth.is_empty()),
        for Character { founder, deaths, dies, outlives_leader, sees_the_end, alive_if_completed, attributes } in &found.band;
        Column::text("name", say!("heading-name")) => &founder.name,
        Column::text("leader", say!("heading-leader")) => founder.leader,
        mean("mean_deaths", say!("campaign-deaths-in-place")).shown(Page) => *deaths,
        Column::count("completed", say!("campaign-campaigns-completed")).shown(Csv) => found.counts.completed(),
        rate("founder_survival_rate", say!("campaign-alive-if-completed")).shown(Csv) => *alive_if_completed,
        rate("death_rate", say!("campaign-dies")) => *dies,
        rate("outlives_leader_rate", say!("campaign-outlives-leader")) => *outlives_leader,
        rate("sees_the_end_rate", say!("campaign-sees-the-end")) => *sees_the_end,
        Column::text("start", say!("campaign-starts-as")).shown(shown) => start(founder.grown(Gains::default())),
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
        "totals", say!("campaign-totals"), for (name, (value, count)) in rows.into_iter().flatten();
        Column::text("measure", say!("heading-measure")) => name,
        Column::count("value", say!("heading-value")) => value,
        Column::count("count", say!("campaign-campaigns")) => count,
        Column::estimate("rate", say!("heading-rate"), Percent) => counts.share(count),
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
        "growth", say!("campaign-growth"), for (who, attribute, (fought, &mean)) in rows;
        Column::count("battles_fought", say!("campaign-battles-fought")) => fought,
        Column::text("who", say!("campaign-who")) => who,
        Column::text("attribute", say!("campaign-attribute")) => attribute.to_lowercase(),
        Column::estimate("mean", say!("campaign-mean"), Decimal(2)) => mean,
    }
    .shown(Csv)
}
