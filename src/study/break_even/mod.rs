//! Finds how many figures bring a match to its goal. `even` and `value` share this.

mod curve;

use crate::error::{Error, Result};
use crate::games::Studied;
use crate::input::{Draft, Override};
use crate::scenario::{Scenario, with_game};
use crate::stats::{Contrast, Estimate};
use crate::study::subject::Place;
use crate::study::variants::{Goal, Results, Stages, Variants};
use crate::text::say;
pub use curve::Curve;

/// No search goes past this count, even if the game would.
const MOST_FIGURES: usize = 1000;
/// The battles of each count that a search looks at.
const SEARCH_BATTLES: u64 = 1024;
/// The same for a survey, which takes in the largest and slowest battles that there is room for.
const SURVEY_BATTLES: u64 = 256;
/// Enough to climb from one figure to the most, and then to narrow.
const MOST_ROUNDS: usize = 24;
/// The screening stage that searches use.
const SEARCH: u64 = 0;
/// A break-even may lie beyond the counts tried by this ratio.
const REACH: f64 = 1.15;

/// A match in which the count of one entry is open.
#[derive(Clone)]
pub struct OpenCount {
    draft: Draft,
    pub place: Place,
    /// The most figures that the scenario has room for.
    pub most: usize,
    /// How the match was edited, if it was.
    edit: Option<String>,
}

impl OpenCount {
    pub fn new(draft: &Draft, place: Place) -> Result<Self> {
        let mut open = Self {
            draft: draft.clone(),
            place,
            most: MOST_FIGURES,
            edit: None,
        };
        if let Err(error) = open.at(1).and_then(|_| open.at(2)) {
            // If the match is sound as it stands, then the count is all that is wrong.
            return Err(match draft.resolve() {
                Ok(_) => Error::input(say!("match-fixed-count", troop = open.place.title))
                    .help(say!("match-fixed-count-help")),
                Err(_) => error,
            });
        }
        let counts: Vec<_> = (1..=MOST_FIGURES).collect();
        open.most = counts.partition_point(|&count| open.at(count).is_ok());
        Ok(open)
    }

    /// The same count, in an edited match.
    pub fn on(&self, edit: &str, draft: &Draft) -> Self {
        Self {
            draft: draft.clone(),
            edit: Some(edit.to_owned()),
            ..self.clone()
        }
    }

    /// The same count, after settings that leave as much room for it.
    pub fn with(&self, settings: &[Override]) -> Result<Self> {
        Ok(Self {
            draft: self.draft.with(settings)?,
            ..self.clone()
        })
    }

    pub fn draft_at(&self, count: usize) -> Result<Draft> {
        self.draft
            .with(&[self.place.entry.set("count", count as i64)])
    }

    pub fn at(&self, count: usize) -> Result<Scenario> {
        self.draft_at(count)?.resolve()
    }

    fn name_at(&self, count: usize) -> String {
        let force = self.place.counted(count);
        match &self.edit {
            Some(edit) => say!("match-against", edit, enemy = force),
            None => force,
        }
    }

    /// Whether the rules alone show that every battle is a draw, whatever the count.
    pub fn is_futile(&self) -> Result<bool> {
        Ok(with_game!(&self.at(1)?.setup, game => game.is_futile()))
    }

    /// Screens the whole range of counts, unless that is futile.
    pub fn survey(&self, stages: &mut Stages, goal: Goal) -> Result<Curve> {
        if self.is_futile()? {
            return Ok(Curve::new(goal, true, self.most));
        }
        let mut curves = search(stages, std::slice::from_ref(self), goal, None)?;
        Ok(curves.remove(0))
    }
}

/// Screens counts until the crossings of every match are pinned down, all matches in each batch.
/// It works outwards from a `guess`, or surveys the whole range without one.
pub fn search(
    stages: &mut Stages,
    open_counts: &[OpenCount],
    goal: Goal,
    guess: Option<f64>,
) -> Result<Vec<Curve>> {
    let blank = |open: &OpenCount| Curve::new(goal, open.place.side == goal.side, open.most);
    let mut curves: Vec<_> = open_counts.iter().map(blank).collect();
    for round in 0..MOST_ROUNDS {
        let mut variants = Variants::default();
        let mut probes = Vec::new();
        for (open, curve) in open_counts.iter().zip(&curves) {
            let counts = match (round, guess) {
                (0, None) => curve.survey(),
                (0, Some(guess)) => curve.around(guess),
                _ => curve.wanted(),
            };
            probes.push(TriedCounts::new(&mut variants, open, counts)?);
        }
        if variants.count() == 0 {
            break;
        }
        let is_survey = round == 0 && guess.is_none();
        let battles = if is_survey {
            SURVEY_BATTLES
        } else {
            SEARCH_BATTLES
        };
        let results = stages.search(&variants, SEARCH, battles)?;
        for (curve, probes) in curves.iter_mut().zip(probes) {
            for (count, variant) in probes.0 {
                curve.record(count, *results.score(variant));
            }
        }
    }
    Ok(curves)
}

/// Some counts of one match in rising order, each with its variant.
#[derive(Clone, Debug, Default)]
pub struct TriedCounts(Vec<(usize, usize)>);

impl TriedCounts {
    /// Counts that there is no room for are left out.
    pub fn new(
        variants: &mut Variants,
        open: &OpenCount,
        counts: impl IntoIterator<Item = usize>,
    ) -> Result<Self> {
        let counts = counts
            .into_iter()
            .filter(|count| (1..=open.most).contains(count));
        let tried =
            counts.map(|count| Ok((count, variants.add(&open.name_at(count), open.at(count)?))));
        tried.collect::<Result<_>>().map(Self)
    }

    pub fn counts(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().copied()
    }

    pub fn variants(&self) -> Vec<usize> {
        self.0.iter().map(|&(_, variant)| variant).collect()
    }

    /// The count nearest to the goal, with its variant. There must be one.
    pub fn closest(&self, results: &Results, goal: Goal) -> (usize, usize) {
        let distance = |variant| goal.distance(results.score(variant));
        let nearest = self
            .counts()
            .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        nearest.expect("a count was tried")
    }

    /// Whether the odds pass through the goal between two of these counts.
    pub fn bracket(&self, results: &Results, goal: Goal) -> bool {
        let gaps = self.gaps(results, goal);
        gaps.array_windows()
            .any(|[a, b]| a.1.value() * b.1.value() <= 0.0)
    }

    /// The break-even, read off the line through the two nearest counts, which must be linked.
    /// `None` if it lies well outside them, or if the odds do not clearly move with the count.
    pub fn break_even(&self, results: &Results, goal: Goal) -> Option<Contrast> {
        let gaps = self.gaps(results, goal);
        let remoteness = |[a, b]: &[(usize, Contrast); 2]| {
            let (a, b) = (a.1.value(), b.1.value());
            if a * b <= 0.0 {
                0.0
            } else {
                a.abs().min(b.abs())
            }
        };
        let spans = gaps.array_windows();
        let [(a, at_a), (b, at_b)] =
            spans.min_by(|x, y| remoteness(x).total_cmp(&remoteness(y)))?;
        if results
            .estimate(&(at_a.clone() - at_b.clone()))
            .contains(0.0)
        {
            return None;
        }
        let crossing = Contrast::crossing((*a, at_a), (*b, at_b));
        let near = *a as f64 / REACH..=*b as f64 * REACH;
        near.contains(&crossing.value()).then_some(crossing)
    }

    fn gaps(&self, results: &Results, goal: Goal) -> Vec<(usize, Contrast)> {
        let gap = |&(count, variant): &(usize, usize)| {
            let score = results.score(variant);
            goal.miss(score).map(|_| (count, goal.gap(variant, score)))
        };
        self.0.iter().filter_map(gap).collect()
    }
}

/// A break-even's interval, cut to what a number of figures can be.
pub fn as_count(break_even: Estimate) -> Estimate {
    break_even.clamp(0.0, f64::INFINITY)
}
