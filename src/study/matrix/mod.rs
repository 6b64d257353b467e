//! `matrix`: every troop against every other.

mod charts;
mod findings;
mod report;
mod wording;

use serde::{Deserialize, Serialize};

use super::estimates::share_won;
use super::field::armies::PriceList;
use super::field::round_robin::RoundRobin;
use super::field::{Field, LayoutScores, Selection, check_points};
use super::play::{Play, Suited};
use super::sampling::Effort;
use super::{Job, Study};
use crate::dice::Seed;
use crate::engine::Merge;
use crate::error::{Error, Result};
use crate::games::Conventions;
use crate::input::Draft;
use crate::report::Report;
use crate::report::format::list;
use crate::side::{PerSide, Side};
use crate::stats::balance::{Army, Duels};
use findings::{Standings, ratings_and_mix};

/// Each score to within a point.
const USUAL_EFFORT: Effort = Effort::Precision(0.01);
/// The battles that each pairing fights first. An interrupted study reports its finished stages.
const FIRST_STAGE: u64 = 2048;
/// A stage overshoots its forecast by this factor, since another would set the layouts up again.
const SPARE: f64 = 1.1;

/// With neither size given, it is at equal points if every troop has a cost.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Matrix {
    pub points: Option<f64>,
    pub figures: Option<usize>,
    pub tactics: Option<Play>,
    pub troops: Selection,
}

/// What is equal on the two sides.
pub enum Terms {
    Points { points: f64, costs: Vec<f64> },
    Numbers(usize),
}

impl Study for Matrix {
    const COMMAND: &'static str = "matrix";
    type Input = Draft;
    type Findings = (Standings, Option<Suited>);

    fn check(&self) -> Result<()> {
        if self.points.is_some() && self.figures.is_some() {
            return Err(
                Error::input("armies cannot be equal in both points and numbers")
                    .help("give either --points or --figures"),
            );
        }
        check_points("--points", self.points)
    }

    fn find(&self, draft: &Draft, job: &Job) -> Result<Self::Findings> {
        let mut field = Field::read(draft, &self.troops, job)?;
        let [screen_seed, battle_seed, resample_seed] =
            [0, 1, 2].map(|n| Seed::new(job.seed).child(n));
        if let Some(figures) = self.figures {
            Terms::numbers(figures, field.room)?;
        }
        let harmless = field.harmless(job, screen_seed)?;
        let harmless_names = names(&field, &harmless);
        let (terms, unpriced) = self.terms(&mut field, &harmless)?;
        let room = field.room;
        let suit = || Suited::to_field(&mut field, draft, job, |troops| terms.duel(troops, room));
        let suited = (self.tactics == Some(Play::Best)).then(suit).transpose()?;
        let round_robin = fight(&field, terms.armies(&field, job), job, battle_seed)?;
        let (ratings, nash) = ratings_and_mix(&round_robin, job, resample_seed)?;
        let standings = Standings {
            troops: field.troops,
            context: field.context,
            harmless: harmless_names,
            unpriced,
            terms,
            cycles: round_robin.duels.cycles(),
            round_robin,
            ratings,
            nash,
            asked: job.effort,
        };
        Ok((standings, suited))
    }

    fn report(&self, _: &Draft, (standings, suited): Self::Findings) -> Report {
        Suited::amend(suited, report::write(&standings))
    }
}

fn names(field: &Field, troops: &[usize]) -> Vec<String> {
    Vec::from_iter(troops.iter().map(|&at| field.troops[at].name.clone()))
}

impl Matrix {
    /// The terms, and the troops whose lack of a cost ruled out equal points. At equal points, this
    /// takes out the harmless troops that have no cost.
    fn terms(&self, field: &mut Field, harmless: &[usize]) -> Result<(Terms, Vec<String>)> {
        let (priceless, unpriced): (Vec<_>, Vec<_>) = (0..field.troops.len())
            .filter(|&troop| field.troops[troop].listed.is_none_or(|cost| cost == 0.0))
            .partition(|troop| harmless.contains(troop));
        if let Some(figures) = self.figures {
            return Ok((Terms::numbers(figures, field.room)?, Vec::new()));
        }
        if unpriced.is_empty() {
            field.remove(&priceless)?;
            let costs: Vec<_> = field
                .troops
                .iter()
                .filter_map(|troop| troop.listed)
                .collect();
            let points = self.points.unwrap_or_else(|| field.usual_points(&costs));
            return Ok((Terms::Points { points, costs }, Vec::new()));
        }
        let unpriced = names(field, &unpriced);
        if self.points.is_some() {
            let troops = list(&unpriced);
            return Err(Error::input(format!(
                "armies cannot be bought: there is no cost for {troops}"
            ))
            .help("\"balazos price\" writes a copy of the roster with costs"));
        }
        let figures = Conventions::of(field.rules).figures.min(field.room);
        Ok((Terms::Numbers(figures), unpriced))
    }
}

impl Terms {
    fn numbers(figures: usize, room: usize) -> Result<Self> {
        if (1..=room).contains(&figures) {
            return Ok(Self::Numbers(figures));
        }
        Err(Error::input(format!(
            "an army holds from 1 to {room} figures here, not {figures}"
        ))
        .help("give fewer --figures"))
    }

    fn duel(&self, troops: [usize; 2], room: usize) -> PerSide<Army> {
        match *self {
            Self::Numbers(figures) => PerSide(troops.map(|troop| Army::of(troop, figures))),
            Self::Points { points, ref costs } => PriceList { costs, room }.duel(troops, points),
        }
    }

    fn armies(&self, field: &Field, job: &Job) -> Vec<PerSide<Army>> {
        let (pairs, room) = (Duels::pairs(field.troops.len()), field.room);
        let armies = Vec::from_iter(pairs.map(|(a, b)| self.duel([a, b], room)));
        if let Self::Points { costs, .. } = self {
            let unequal = armies
                .iter()
                .filter(|armies| !PriceList { costs, room }.equal(armies));
            job.journal.warn(wording::unequal(unequal.count(), room));
        }
        armies
    }
}

/// Fights in stages that each at most treble the battles so far. With the luck taken out, a pairing
/// is left as soon as it has the precision asked for.
fn fight(field: &Field, armies: Vec<PerSide<Army>>, job: &Job, seed: Seed) -> Result<RoundRobin> {
    let effort = job.effort.unwrap_or(USUAL_EFFORT);
    let most = field.whole_rounds(effort.battles());
    let needed = |results: &LayoutScores, fought: u64| match effort {
        Effort::Precision(wanted) if job.adjusts() => {
            let excess = share_won(&results.total(), Side::First).margin() / wanted;
            let forecast = (SPARE * fought as f64 * excess * excess) as u64;
            if excess > 1.0 {
                forecast.min(most)
            } else {
                fought
            }
        }
        _ => most,
    };
    let expected = field.whole_rounds(job.expected(effort));
    job.runner
        .expect(expected.saturating_mul(armies.len() as u64));
    let mut fought = field.whole_rounds(FIRST_STAGE).min(expected);
    let mut results = field.fight(job, &armies, seed.child(0), fought)?;
    let mut open = Vec::from_iter(0..armies.len());
    loop {
        open.retain(|&pairing| needed(&results[pairing], fought) > fought);
        let needs = Vec::from_iter(
            open.iter()
                .map(|&pairing| needed(&results[pairing], fought) - fought),
        );
        let Some(more) = needs.iter().max().map(|&more| more.min(2 * fought)) else {
            break;
        };
        let done = results.iter().map(|each| each.total().battles());
        job.runner
            .expect(done.chain(needs).fold(0, u64::saturating_add));
        let matchups = Vec::from_iter(open.iter().map(|&pairing| armies[pairing].clone()));
        let Ok(stage) = field.fight(job, &matchups, seed.child(fought), more) else {
            break;
        };
        for (&pairing, more) in open.iter().zip(&stage) {
            results[pairing].merge(more);
        }
        fought += field.whole_rounds(more);
    }
    Ok(RoundRobin::new(
        field.troops.len(),
        armies.into_iter().zip(results).collect(),
    ))
}
