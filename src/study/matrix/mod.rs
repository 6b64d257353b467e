//! `matrix`: every troop against every other.

mod report;

use serde::{Deserialize, Serialize};

use super::field::armies::Market;
use super::field::round_robin::RoundRobin;
use super::field::{Field, Selection, check_points, harmless_note};
use super::sampling::Effort;
use super::variants::layout_warning;
use super::{Job, Study};
use crate::dice::Seed;
use crate::engine::Merge;
use crate::error::{Error, Result};
use crate::games::Conventions;
use crate::input::Draft;
use crate::report::Report;
use crate::report::format::{amount, counted, list};
use crate::side::PerSide;
use crate::stats::Estimate;
use crate::stats::balance::{Army, Duels, Ratings, nash_mix, percentile_intervals, replicates};

/// Each score to within a point.
const USUAL_EFFORT: Effort = Effort::Precision(0.01);
/// The battles that each pairing fights first. An interrupted study reports its finished stages.
const FIRST_STAGE: u64 = 2048;

/// With neither size given, it is at equal points if every troop has a cost.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Matrix {
    pub points: Option<f64>,
    pub figures: Option<usize>,
    pub troops: Selection,
}

/// What is equal on the two sides.
enum Terms {
    Points { points: f64, costs: Vec<f64> },
    Numbers(usize),
}

/// Everything that the report is made from.
struct Standings {
    terms: Terms,
    round_robin: RoundRobin,
    ratings: Vec<Estimate>,
    nash: Vec<Estimate>,
}

impl Study for Matrix {
    const COMMAND: &'static str = "matrix";
    type Input = Draft;

    fn check(&self) -> Result<()> {
        if self.points.is_some() && self.figures.is_some() {
            return Err(
                Error::input("armies cannot be equal in both points and numbers")
                    .help("give either --points or --figures"),
            );
        }
        check_points("--points", self.points)
    }

    fn run(&self, draft: &Draft, job: &Job) -> Result<Report> {
        let mut field = Field::read(draft, &self.troops, job)?;
        let [screen_seed, battle_seed, resample_seed] =
            [0, 1, 2].map(|n| Seed::new(job.seed).child(n));
        let mut report = Report::new("", field.context.clone());
        if let Some(figures) = self.figures {
            Terms::numbers(figures, field.room)?;
        }
        let harmless = field.harmless(job, screen_seed)?;
        let terms = self.terms(&mut field, &harmless, &mut report.notes)?;
        let armies = terms.armies(&field, job);
        let round_robin = fight(&field, armies, job, battle_seed)?;
        let across_layouts = round_robin
            .pairings
            .iter()
            .map(|pairing| pairing.across_layouts);
        report.warnings.extend(
            job.effort
                .and_then(|effort| layout_warning(effort, across_layouts)),
        );
        let standings = Standings::new(terms, round_robin, job, resample_seed)?;
        report::add(&mut report, &standings, &field.names());
        Ok(report)
    }
}

impl Matrix {
    /// At equal points, this takes out the harmless troops that have no cost.
    fn terms(
        &self,
        field: &mut Field,
        harmless: &[usize],
        notes: &mut Vec<String>,
    ) -> Result<Terms> {
        let names = |troops: &[usize]| -> Vec<_> {
            troops
                .iter()
                .map(|&troop| field.troops[troop].name.clone())
                .collect()
        };
        if !harmless.is_empty() {
            notes.push(format!("{}.", harmless_note(&names(harmless))));
        }
        let (priceless, unpriced): (Vec<_>, Vec<_>) = (0..field.troops.len())
            .filter(|&troop| field.troops[troop].listed.is_none_or(|cost| cost == 0.0))
            .partition(|troop| harmless.contains(troop));
        if let Some(figures) = self.figures {
            return Terms::numbers(figures, field.room);
        }
        if unpriced.is_empty() {
            field.remove(&priceless)?;
            let costs: Vec<_> = field
                .troops
                .iter()
                .filter_map(|troop| troop.listed)
                .collect();
            let points = self.points.unwrap_or_else(|| field.usual_points(&costs));
            return Ok(Terms::Points { points, costs });
        }
        let lack = format!("there is no cost for {}", list(&names(&unpriced)));
        let remedy = "\"balazos price\" writes a copy of the roster with costs";
        if self.points.is_some() {
            return Err(Error::input(format!("armies cannot be bought: {lack}")).help(remedy));
        }
        notes.push(format!(
            "This is at equal numbers, because {lack}; {remedy}."
        ));
        Ok(Terms::Numbers(
            Conventions::of(field.rules).figures.min(field.room),
        ))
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

    fn armies(&self, field: &Field, job: &Job) -> Vec<PerSide<Army>> {
        let pairs = Duels::pairs(field.troops.len());
        let (points, costs) = match *self {
            Self::Numbers(figures) => {
                return pairs
                    .map(|(a, b)| PerSide([a, b].map(|troop| Army::of(troop, figures))))
                    .collect();
            }
            Self::Points { points, ref costs } => (points, costs),
        };
        let market = Market {
            costs,
            room: field.room,
        };
        let armies: Vec<_> = pairs.map(|(a, b)| market.duel([a, b], points)).collect();
        let unequal = armies.iter().filter(|armies| !market.equal(armies)).count();
        if unequal > 0 {
            job.journal.warn([format!( "in {} the armies are more than 5% apart in points, because an army is made of whole \
                 figures and holds at most {} here; pairings.csv has the numbers",
                counted(unequal as u64, "pairing"),
                market.room, )]);
        }
        armies
    }

    fn describe(&self) -> String {
        match *self {
            Self::Points { points, .. } => {
                format!("equal points (about {} a side)", amount(points))
            }
            Self::Numbers(figures) => format!("equal numbers ({figures} a side)"),
        }
    }
}

/// Fights in stages that each treble the battles so far.
fn fight(field: &Field, armies: Vec<PerSide<Army>>, job: &Job, seed: Seed) -> Result<RoundRobin> {
    let wanted = field.whole_rounds(job.effort.unwrap_or(USUAL_EFFORT).battles());
    job.runner
        .expect(wanted.saturating_mul(armies.len() as u64));
    let mut fought = field.whole_rounds(FIRST_STAGE).min(wanted);
    let mut results = field.fight(job, &armies, seed.child(0), fought)?;
    while fought < wanted {
        let more = (wanted - fought).min(2 * fought);
        let Ok(stage) = field.fight(job, &armies, seed.child(fought), more) else {
            break;
        };
        results.merge(&stage);
        fought += more;
    }
    Ok(RoundRobin::new(
        field.troops.len(),
        armies.into_iter().zip(results).collect(),
    ))
}

impl Standings {
    fn new(terms: Terms, round_robin: RoundRobin, job: &Job, seed: Seed) -> Result<Self> {
        let mix = |duels: &Duels| {
            nash_mix(duels).ok_or_else(|| Error::fault("the solver found no Nash mix"))
        };
        let (mut ratings, mut mixes) = (Vec::new(), Vec::new());
        for n in replicates(|| job.runner.interrupted()) {
            let duels = round_robin.duels.resampled(seed.child(n));
            ratings.push(Ratings::fit(&duels).0);
            mixes.push(mix(&duels)?);
        }
        Ok(Self {
            terms,
            ratings: percentile_intervals(&round_robin.ratings.0, &ratings),
            nash: percentile_intervals(&mix(&round_robin.duels)?, &mixes),
            round_robin,
        })
    }
}
