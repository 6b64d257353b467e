//! `matrix`: every troop, list or faction against every other.

mod calls;
mod charts;
mod factions;
mod findings;
mod json;
mod lists;
mod report;
mod stages;
mod verdict;
mod wording;

use serde::{Deserialize, Serialize};

use super::field::armies::PriceList;
use super::field::round_robin::RoundRobin;
use super::field::{Field, Selection, check_points};
use super::play::{Suited, TroopTactics};
use super::{Job, Study};
use crate::dice::Seed;
use crate::error::{Error, Result};
use crate::games::Conventions;
use crate::input::Draft;
use crate::report::Report;
use crate::side::PerSide;
use crate::stats::balance::{Army, Costs, Duels};
use crate::study::Unplayed;
use crate::text::say;
use findings::{Kind, List, Skilled, Standings, ratings_and_mix};

/// With neither size given, it is at equal points if every troop has a cost.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Matrix {
    pub by: By,
    /// Each `NAME: FORCE`, besides the input's named lists.
    pub armies: Vec<String>,
    pub points: Option<f64>,
    pub figures: Option<usize>,
    pub tactics: Option<TroopTactics>,
    pub troops: Selection,
    #[serde(default)]
    pub unplayed: Unplayed,
}

/// What meets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum By {
    #[default]
    Troop,
    #[value(alias = "list")]
    Army,
    Faction,
}

/// What is equal on the two sides.
pub enum Terms {
    Points { points: f64, costs: Costs },
    Numbers(usize),
}

/// What is to meet, before any of it has.
struct Entries {
    field: Field,
    names: Vec<String>,
    titles: Vec<String>,
    terms: Option<Terms>,
    /// In the order of [`Duels::pairs`].
    armies: Vec<PerSide<Army>>,
    kind: Kind,
    /// For each of `names`, the rules that it has and that no battle plays.
    left_out: Vec<Vec<String>>,
    suited: Option<Suited>,
    skilled: Option<SkilledEntries>,
}

/// The lists that meet again with both sides skilled.
struct SkilledEntries {
    field: Field,
    armies: Vec<Army>,
    lists: Vec<List>,
}

impl Study for Matrix {
    const COMMAND: &'static str = "matrix";
    type Input = Draft;
    type Findings = (Standings, Option<Suited>);

    fn check(&self) -> Result<()> {
        if self.points.is_some() && self.figures.is_some() {
            return Err(Error::input(say!("matrix-points-and-figures"))
                .help(say!("matrix-points-and-figures-help")));
        }
        let misfits = [
            (self.by != By::Army && !self.armies.is_empty(), "--army"),
            (self.by != By::Troop && self.figures.is_some(), "--figures"),
            (
                self.by != By::Troop && self.tactics == Some(TroopTactics::Best),
                "--tactics best",
            ),
        ];
        if let Some((_, flag)) = misfits.iter().find(|(is_given, _)| *is_given) {
            let message = say!("matrix-misfit", flag, noun = self.by.noun());
            return Err(Error::input(message).help(say!("matrix-misfit-help")));
        }
        check_points(self.points)
    }

    fn find(&self, draft: &Draft, job: &Job) -> Result<Self::Findings> {
        let [first_seed, battle_seed, resample_seed] =
            [0, 1, 2].map(|n| Seed::new(job.seed).child(n));
        let entries = match self.by {
            By::Troop => self.troops(draft, job, first_seed)?,
            By::Army => lists::entries(self, draft, job)?,
            By::Faction => factions::entries(self, draft, job, first_seed)?,
        };
        let results = stages::fight(&entries.field, entries.armies, job, battle_seed)?;
        let round_robin = RoundRobin::new(self.by.noun(), entries.names.len(), results);
        let (ratings, nash) = ratings_and_mix(&round_robin, job, resample_seed)?;
        let mut context = entries.field.context();
        let mut skilled = None;
        if let Some(SkilledEntries {
            field,
            armies,
            lists,
        }) = entries.skilled
        {
            job.runner.carry_on()?;
            job.runner.end_part(round_robin.total().battles());
            context = entries.field.context_with(&field);
            let results = stages::fight(&field, every_pair(&armies), job, battle_seed)?;
            let round_robin = RoundRobin::new(self.by.noun(), armies.len(), results);
            skilled = Some(Skilled { round_robin, lists });
        }
        let standings = Standings {
            names: entries.names,
            titles: entries.titles,
            context,
            left_out: entries.left_out,
            is_skilled: entries.field.is_skilled(),
            skilled,
            troops: entries.field.troops,
            kind: entries.kind,
            terms: entries.terms,
            cycles: round_robin.duels.cycles(),
            round_robin,
            ratings,
            nash,
            asked: job.effort,
        };
        Ok((standings, entries.suited))
    }

    fn report(&self, _: &Draft, (standings, suited): Self::Findings) -> Report {
        Suited::amend(suited, report::write(&standings))
    }
}

fn titles(field: &Field, troops: &[usize]) -> Vec<String> {
    Vec::from_iter(troops.iter().map(|&at| field.troops[at].title.clone()))
}

impl By {
    fn noun(self) -> &'static str {
        match self {
            Self::Troop => "troop",
            Self::Army => "list",
            Self::Faction => "faction",
        }
    }
}

/// Each of some lists against each other.
fn every_pair(lists: &[Army]) -> Vec<PerSide<Army>> {
    let pair = |(a, b): (usize, usize)| PerSide([lists[a].clone(), lists[b].clone()]);
    Duels::pairs(lists.len()).map(pair).collect()
}

impl Matrix {
    fn troops(&self, draft: &Draft, job: &Job, seed: Seed) -> Result<Entries> {
        let mut field = Field::read(draft, &self.troops, job)?;
        if let Some(figures) = self.figures {
            Terms::numbers(figures, field.room)?;
        }
        let places = field.harmless(job, seed)?;
        let harmless = titles(&field, &places);
        let (terms, unpriced) = self.terms(&mut field, &places)?;
        let limits = &field.limits(|_| true);
        let duel = |troops: [usize; 2]| match terms {
            Terms::Points { points, ref costs } => PriceList { costs, limits }.duel(troops, points),
            Terms::Numbers(figures) => PerSide(troops.map(|troop| Army::of(troop, figures))),
        };
        let armies = Vec::from_iter(Duels::pairs(field.troops.len()).map(|(a, b)| duel([a, b])));
        if let Terms::Points { costs, .. } = &terms {
            for duel in &armies {
                PriceList { costs, limits }.check_duel(duel, self.points)?;
            }
            let unequal = armies
                .iter()
                .filter(|armies| !PriceList { costs, limits }.equal(armies));
            job.journal.warn(wording::unequal(unequal.count()));
        }
        let suit = || Suited::to_field(&mut field, draft, job, duel);
        let suited = (self.tactics == Some(TroopTactics::Best))
            .then(suit)
            .transpose()?;
        let names = field.names().into_iter().map(str::to_owned).collect();
        let left_out = |troop| self.unplayed.of([troop]);
        Ok(Entries {
            left_out: field.names().into_iter().map(left_out).collect(),
            skilled: None,
            titles: field.titles(),
            field,
            names,
            terms: Some(terms),
            armies,
            kind: Kind::Troops { harmless, unpriced },
            suited,
        })
    }

    /// The terms, and the troops whose lack of a cost ruled out equal points. At equal points, this
    /// takes out the harmless troops that have no cost.
    fn terms(&self, field: &mut Field, harmless: &[usize]) -> Result<(Terms, Vec<String>)> {
        let (priceless, unpriced): (Vec<_>, Vec<_>) = (0..field.troops.len())
            .filter(|&troop| field.troops[troop].listed.is_none_or(|cost| cost == 0.0))
            .partition(|troop| harmless.contains(troop));
        if let Some(figures) = self.figures {
            return Ok((Terms::numbers(figures, field.room)?, Vec::new()));
        }
        // Gladiators meet one against one unless they are given points or costs.
        let usual = Conventions::of(field.rules);
        let is_priced = usual.figures > 1 || field.troops.iter().any(|troop| !troop.shipped);
        if self.points.is_some() || (unpriced.is_empty() && is_priced) {
            field.remove(&priceless)?;
            let costs = field.listed_costs(&field.limits(|_| true))?;
            let points = self.points.unwrap_or_else(|| field.usual_points(&costs));
            return Ok((Terms::Points { points, costs }, Vec::new()));
        }
        let unpriced = titles(field, &unpriced);
        let figures = usual.figures.min(field.room);
        Ok((Terms::Numbers(figures), unpriced))
    }
}

impl Terms {
    fn numbers(figures: usize, room: usize) -> Result<Self> {
        if (1..=room).contains(&figures) {
            return Ok(Self::Numbers(figures));
        }
        Err(Error::input(say!("matrix-figure-count", room, figures))
            .help(say!("matrix-figure-count-help")))
    }
}
