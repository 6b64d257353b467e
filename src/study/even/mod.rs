//! `even`: how many make a fair fight, or the fight I want?

mod report;

use serde::{Deserialize, Serialize};

use super::break_even::{Anchors, Curve, Dial};
use super::sampling::Effort;
use super::subject::Place;
use super::variants::{Goal, Results, Stages, Variants};
use super::{Draft, Job, Study};
use crate::error::{Error, Result};
use crate::report::Report;
use crate::side::Side;

/// The default battles of the counts that are published, all together.
const USUAL_TOTAL: u64 = 240_000;
/// The same, when the goal is out of reach and only the nearest count is shown.
const OUT_OF_REACH_TOTAL: u64 = 40_000;
/// The screening stage and size of the scan around a crossing.
const SCAN: u64 = 1;
const SCAN_BATTLES: u64 = 8_192;
/// A win rate this near the goal is as good as on it.
const NEAR_ENOUGH: f64 = 0.025;
/// A crossing this near to halfway between two counts could prove nearer to either.
const TOSS_UP: f64 = 0.25;
/// How often the published counts are moved along, if the goal proves to lie beyond them.
const MOST_MOVES: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Even {
    /// The first side's wins over all battles. `None` asks for a fair fight.
    pub target: Option<f64>,
    /// Whose count to find, in a match with no `?`.
    pub troop: Option<String>,
    pub side: Option<u8>,
}

/// What was confirmed on fresh dice.
struct Findings {
    dial: Dial,
    goal: Goal,
    /// Neighbouring counts around each crossing, or around the nearest miss if there is none.
    windows: Vec<Anchors>,
    results: Results,
    effort: Effort,
}

impl Study for Even {
    const COMMAND: &'static str = "even";
    type Input = Draft;

    fn check(&self) -> Result<()> {
        Goal::new(Side::First, self.target)?;
        Place::check_side(self.side)
    }

    fn run(&self, draft: &Draft, job: &Job) -> Result<Report> {
        let goal = Goal::new(Side::First, self.target)?;
        let dial = Dial::new(draft, self.open_count(draft)?)?;
        job.journal.warn(dial.at(1)?.warnings());
        // One battle from each end is enough to show a draw that the rules make certain.
        let token = dial.is_futile()?.then_some(Effort::Battles(2));
        let job = &Job {
            effort: token.or(job.effort),
            ..*job
        };
        let mut stages = Stages::new(job);
        stages.plan(3, USUAL_TOTAL / 3)?;

        let curve = dial.survey(&mut stages, goal)?;
        let mut centres = scan(&mut stages, &dial, goal, &curve)?;
        let mut usual = USUAL_TOTAL;
        if centres.is_empty() {
            centres.push(curve.closest() as f64);
            let is_far = |(_, score)| goal.distance(score) > 4.0 * NEAR_ENOUGH;
            if curve.scores().all(is_far) {
                usual = OUT_OF_REACH_TOTAL;
            }
        }
        let mut findings = confirm(&mut stages, &dial, goal, &centres, usual)?;
        for _ in 0..MOST_MOVES {
            let moved = findings.better_centres(&centres);
            let same_counts = |(a, b): (&f64, &f64)| a.round() == b.round();
            if moved.iter().zip(&centres).all(same_counts) || stages.interrupted() {
                break;
            }
            centres = moved;
            findings = confirm(&mut stages, &dial, goal, &centres, usual)?;
        }
        Ok(Report {
            battles: stages.fought(),
            ..report::write(&findings, &curve)?
        })
    }
}

impl Even {
    /// The entry marked `?`, or the one named, or else the most numerous of the opposition.
    fn open_count(&self, draft: &Draft) -> Result<Place> {
        let mut marked = Place::all(draft)?;
        marked.retain(|place| place.entry.count.is_none());
        let is_named = self.troop.is_some() || self.side.is_some();
        if marked.len() + usize::from(is_named) > 1 {
            return Err(Error::input("only one count can be found at a time")
                .help("use one `?`, as in \"5 marine\" \"? cultist\", or else --troop"));
        }
        if marked.is_empty() {
            let opposition = !draft.resolve()?.player_side().unwrap_or(Side::First);
            marked = Place::find(draft, self.troop.as_deref(), self.side, opposition)?;
        }
        Ok(marked.swap_remove(0))
    }
}

/// Where each crossing lies, from a closer look at its neighbours.
fn scan(stages: &mut Stages, dial: &Dial, goal: Goal, curve: &Curve) -> Result<Vec<f64>> {
    let mut variants = Variants::default();
    let mut windows = Vec::new();
    for crossing in curve.crossings() {
        let stride = (crossing / 30.0).max(1.0);
        let counts =
            [-1.5, -0.5, 0.5, 1.5].map(|steps| (crossing + steps * stride).round() as usize);
        let window = Anchors::new(&mut variants, dial, counts)?;
        variants.link(&window.variants());
        windows.push((crossing, window));
    }
    if windows.is_empty() {
        return Ok(Vec::new());
    }
    let results = stages.screen(&variants, SCAN, SCAN_BATTLES)?;
    let centre = |(rough, window): &(f64, Anchors)| {
        let crossing = window.break_even(&results, goal);
        crossing.map_or(*rough, |at| at.value())
    };
    Ok(windows.iter().map(centre).collect())
}

/// Measures the count nearest to each centre and its two neighbours. Where two counts are about as
/// near, both get their neighbours.
fn confirm(
    stages: &mut Stages,
    dial: &Dial,
    goal: Goal,
    centres: &[f64],
    usual: u64,
) -> Result<Findings> {
    let mut variants = Variants::default();
    let mut windows = Vec::new();
    for &centre in centres {
        let nearest = |count: f64| (count.round() as usize).clamp(1, dial.most);
        let counts = nearest(centre - TOSS_UP) - 1..=nearest(centre + TOSS_UP) + 1;
        let window = Anchors::new(&mut variants, dial, counts)?;
        variants.link(&window.variants());
        windows.push(window);
    }
    let effort = stages.effort(&variants, usual / variants.count());
    let results = stages.measure(&variants, effort, |results| {
        results.widest_rate(Side::First)
    })?;
    Ok(Findings {
        dial: dial.clone(),
        goal,
        windows,
        results,
        effort,
    })
}

impl Findings {
    /// Moves each centre whose window clearly misses a goal that lies just beyond it.
    fn better_centres(&self, centres: &[f64]) -> Vec<f64> {
        let Self { results, goal, .. } = self;
        let better = |(window, &centre): (&Anchors, &f64)| {
            let (_, closest) = window.closest(results, *goal);
            let miss = goal.miss(results.score(closest));
            if window.bracket(results, *goal) || miss.is_none_or(|miss| miss.contains(0.0)) {
                return centre;
            }
            let beyond = window.break_even(results, *goal);
            beyond.map_or(centre, |at| {
                at.value().round().clamp(1.0, self.dial.most as f64)
            })
        };
        self.windows.iter().zip(centres).map(better).collect()
    }

    /// Whether a count, by its variant, gives the odds that were asked for.
    fn is_near(&self, variant: usize) -> bool {
        self.goal.distance(self.results.score(variant)) <= NEAR_ENOUGH
    }

    /// The windows in which the goal is met or passed through.
    fn answers(&self) -> impl Iterator<Item = &Anchors> {
        let Self { results, goal, .. } = self;
        self.windows.iter().filter(|window| {
            let (_, closest) = window.closest(results, *goal);
            let within_noise = goal
                .miss(results.score(closest))
                .is_some_and(|miss| miss.contains(0.0));
            window.bracket(results, *goal) || self.is_near(closest) || within_noise
        })
    }
}
