//! `print`: a roster as the pages of a supplement, or a scenario or campaign as a handout.

mod handout;
mod house_rules;
mod stock;
mod supplement;
mod wording;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::draft::{chosen_troops, unrecorded};
use super::field::Selection;
use super::{Draft, Input, Job, Study};
use crate::error::Result;
use crate::input::campaign::Campaign;
use crate::input::{Excerpt, File, Kind};
use crate::report::{Chapter, Record, Report, Shown, Table, paper};
use crate::stats::Estimator;
use crate::text::say;
use handout::Handout;
use supplement::Supplement;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Print {
    title: String,
    troops: Selection,
    words: Words,
}

/// What is printed and plays no part in a battle, and so is not in the saved input.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Words {
    /// By troop or weapon, the special rules that a sheet has and no battle plays.
    other_rules: BTreeMap<String, Vec<String>>,
    /// By special rule, the designer's own text.
    descriptions: BTreeMap<String, String>,
    /// The `description` of each chapter of a handout.
    stories: Vec<String>,
}

/// What is to be printed.
pub enum Matter {
    Troops(Draft),
    Scenario(Draft),
    Campaign(Campaign),
}

pub struct Pages {
    title: String,
    game: &'static str,
    verdict: String,
    chapters: Vec<Chapter>,
    /// Those of all the chapters together.
    tables: Vec<Table>,
}

impl Print {
    /// `troops` chooses among those of a roster.
    pub fn new(title: String, troops: Selection, matter: &Matter) -> Result<Self> {
        let words = match matter {
            Matter::Troops(draft) => Supplement::choose(draft, &troops)?.words()?,
            Matter::Scenario(draft) => Handout::of_scenario(draft)?.words()?,
            Matter::Campaign(campaign) => Handout::of_campaign(campaign).words()?,
        };
        Ok(Self {
            title,
            troops,
            words,
        })
    }
}

impl Study for Print {
    const COMMAND: &'static str = "print";
    const ESTIMATOR: Option<Estimator> = None;
    type Input = Matter;
    type Findings = Pages;

    fn find(&self, matter: &Matter, job: &Job) -> Result<Pages> {
        match matter {
            Matter::Troops(draft) => {
                let supplement = Supplement::choose(draft, &self.troops)?;
                job.journal.warn(supplement.warnings());
                supplement.pages(&self.title, &self.words)
            }
            Matter::Scenario(draft) => Handout::of_scenario(draft)?.pages(&self.title, &self.words),
            Matter::Campaign(all) => Handout::of_campaign(all).pages(&self.title, &self.words),
        }
    }

    fn report(&self, _: &Matter, pages: Pages) -> Report {
        let mut report = Report::new(&pages.title, say!("print-for-game", game = pages.game));
        report.verdict = pages.verdict;
        report.page = Some(paper(&pages.title, &report.context, &pages.chapters));
        for table in pages.tables {
            if !table.rows.is_empty() {
                report.add_rows(table.file, &table);
                report.tables.push(table.shown(Shown::Page));
            }
        }
        report
    }
}

impl Input for Matter {
    fn name(&self) -> String {
        match self {
            Self::Troops(draft) | Self::Scenario(draft) => draft.name(),
            Self::Campaign(campaign) => campaign.name.clone(),
        }
    }

    fn to_toml(&self, record: &mut Record) -> Result<String> {
        match self {
            Self::Troops(draft) => {
                let print: Print = record.options.clone().try_into().map_err(unrecorded)?;
                let supplement = Supplement::choose(draft, &print.troops)?;
                chosen_troops(&supplement.catalogue, record)?;
                Ok(supplement.input)
            }
            Self::Scenario(draft) => Ok(Excerpt::of(draft)?.into_table().to_string()),
            Self::Campaign(campaign) => campaign.to_toml(),
        }
    }

    fn from_toml(file: &Arc<File>) -> Result<Self> {
        Ok(match file.kind()? {
            Kind::Troops => Self::Troops(Input::from_toml(file)?),
            Kind::Scenario => Self::Scenario(Input::from_toml(file)?),
            Kind::Campaign => Self::Campaign(Input::from_toml(file)?),
        })
    }

    fn changed(&self, settings: &[String]) -> Result<Self> {
        Ok(match self {
            Self::Troops(draft) => Self::Troops(draft.changed(settings)?),
            Self::Scenario(draft) => Self::Scenario(draft.changed(settings)?),
            Self::Campaign(campaign) => Self::Campaign(campaign.changed(settings)?),
        })
    }

    fn notes(&self) -> Vec<String> {
        match self {
            Self::Troops(draft) | Self::Scenario(draft) => Input::notes(draft),
            Self::Campaign(campaign) => campaign.notes(),
        }
    }
}
