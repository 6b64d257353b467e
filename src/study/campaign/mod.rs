//! `campaign`: how long a band lasts, and how it grows.

mod charts;
mod findings;
mod report;
mod wording;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::sampling::{Effort, Sampling};
use super::{Input, Job, Study};

use crate::dice::Seed;
use crate::error::{Error, Result, Warning};
use crate::games::campaign::Chronicle;
use crate::input::campaign::Campaign;
use crate::input::{File, Override, Request};
use crate::report::{Record, Report};
use crate::stats::{Estimate, Estimator};
use findings::Survival;
pub use report::outline;

/// Plays a campaign many times over. Its effort counts campaigns, not battles.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaigns {}

impl Study for Campaigns {
    const COMMAND: &'static str = "campaign";
    const ESTIMATOR: Option<Estimator> = None;
    type Input = Campaign;
    type Findings = Survival;

    fn find(&self, campaign: &Campaign, job: &Job) -> Result<Survival> {
        for stage in &campaign.battles {
            stage.scenario.setup.refuse_expert()?;
        }
        job.journal.warn(campaign.warnings(Warning::for_study));
        let sampling = Sampling {
            effort: job.effort.unwrap_or(Effort::Battles(campaign.campaigns)),
            layouts: campaign.battles[0].scenario.layouts(),
            variants: campaign.battles.len() as u64,
            other_battles: 0,
        };
        let keep = |name, score| job.journal.keep(&campaign.context(), [(name, score)]);
        let chronicle = sampling.run(
            job,
            |range| {
                Ok(Chronicle::play(
                    campaign,
                    job.runner,
                    Seed::new(job.seed),
                    range,
                    &keep,
                ))
            },
            |chronicle| {
                let headlines = [chronicle.story_won(), chronicle.completion()];
                headlines
                    .map(Estimate::margin)
                    .into_iter()
                    .fold(0.0, f64::max)
            },
        )?;
        if chronicle.campaigns() == 0 {
            return Err(Error::interrupted());
        }
        Ok(Survival::new(campaign, chronicle))
    }

    fn report(&self, campaign: &Campaign, findings: Survival) -> Report {
        report::write(campaign, &findings)
    }
}

impl Input for Campaign {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn to_toml(&self, _: &mut Record) -> Result<String> {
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
