//! `campaign`: how long a band lasts, and how it grows.

mod band;
mod survival;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::sampling::{Effort, Sampling};
use super::{Input, Job, Study};

use crate::dice::Seed;
use crate::error::{Error, Result};
use crate::games::campaign::{Chronicle, founders};
use crate::input::campaign::Campaign;
use crate::input::{File, Override, Request};
use crate::report::{Column, Report, Shown, Table};

/// Plays a campaign many times over. Its effort counts campaigns, not battles.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Play {}

impl Study for Play {
    const COMMAND: &'static str = "campaign";
    type Input = Campaign;

    fn run(&self, campaign: &Campaign, job: &Job) -> Result<Report> {
        job.journal.warn(campaign.warnings());
        let sampling = Sampling {
            effort: job.effort.unwrap_or(Effort::Battles(campaign.campaigns)),
            layouts: campaign.battles[0].scenario.layouts(),
            variants: campaign.battles.len() as u64,
            other_battles: 0,
        };
        let keep = |name, score| job.journal.keep(&campaign.context(), [(name, score)]);
        let chronicle = sampling.run(
            job.runner,
            |range| {
                Ok(Chronicle::play(
                    campaign,
                    job.runner,
                    Seed::new(job.seed),
                    range,
                    &keep,
                ))
            },
            |chronicle| chronicle.completion().margin(),
        )?;
        if chronicle.campaigns() == 0 {
            return Err(Error::interrupted());
        }
        let mut report = Report::new(&campaign.name, campaign.context());
        report.battles = chronicle.battles();

        report.add_json(json!({ "name": campaign.name, "rules": campaign.rules().key() }));
        survival::describe(campaign, &chronicle, &mut report);
        band::describe(campaign, &chronicle, &mut report);
        let [scenarios, _] = outline(campaign);
        report.tables.push(scenarios.shown(Shown::Page));
        Ok(report)
    }
}

/// The battles and the band, as they were read.
pub fn outline(campaign: &Campaign) -> [Table; 2] {
    let columns = [
        Column::count("battle", "#"),
        Column::text("scenario", "Scenario"),
        Column::text("enemy", "Enemy"),
        Column::count("allies", "Allies"),
        Column::text("table", "Table"),
    ];
    let mut scenarios = Table::new("scenarios", "The scenarios", columns);
    let founders = founders(&campaign.battles[0].setup);
    for (stage, number) in campaign.battles.iter().zip(1_u64..) {
        let sides = &stage.scenario.sides;
        scenarios.push([
            number.into(),
            (&stage.scenario.name).into(),
            (&sides[!stage.band].force).into(),
            (sides[stage.band].figures - founders.len()).into(),
            stage.setup.table.to_string().into(),
        ]);
    }
    let columns = [
        Column::text("name", "Name"),
        Column::text("profile", "Profile"),
    ];
    let mut band = Table::new("band", campaign.band_name(), columns);
    for founder in founders {
        band.push([founder.name.into(), founder.profile.into()]);
    }
    [scenarios, band]
}

impl Input for Campaign {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn to_toml(&self) -> Result<String> {
        Campaign::to_toml(self)
    }

    fn from_toml(file: &Arc<File>) -> Result<Self> {
        Self::from_file(file, &Request::default())
    }

    fn changed(&self, settings: &[String]) -> Result<Self> {
        self.with(&Override::parse_each(settings)?)
    }

    fn notes(&self) -> Vec<String> {
        Campaign::notes(self)
    }
}
