//! Which variants `value` fights.

use super::Yardstick;
use super::changes::{Change, Pairs};
use crate::error::Result;
use crate::input::Draft;
use crate::scenario::Scenario;
use crate::stats::{Contrast, Estimate};
use crate::study::break_even::{Anchors, Curve, Dial, search};
use crate::study::subject::Subject;
use crate::study::variants::{Goal, Results, Stages, Variants};

/// Anchors lie this far to either side of a screened break-even, which is over two of its
/// standard errors.
const SPREAD: f64 = 1.05;
/// Up to this count the odds bend too much to skip a whole number.
const EVERY_COUNT: usize = 8;

/// The variants of one version of the troop.
pub struct Cell {
    /// Against the enemy as given.
    pub variant: usize,
    /// Against the numbers around its break-even.
    anchors: Anchors,
    /// With no break-even in range, whether it would take more enemies than there is room for.
    pub beyond: Option<bool>,
}

/// Two changes alone and together, by their variants.
pub struct Square {
    /// Their places among [`Design::paired`].
    pub attributes: (usize, usize),
    pub corners: [usize; 4],
}

pub struct Design {
    pub variants: Variants,
    pub goal: Goal,
    pub baseline: Cell,
    /// One for each change that the rules allow.
    pub cells: Vec<Option<Cell>>,
    /// The labels of the changes that are tried in pairs.
    pub paired: Vec<String>,
    pub squares: Vec<Square>,
    /// The number of enemies that the pairs face, if it is not the number given.
    pub paired_against: Option<usize>,
}

impl Design {
    pub fn new(
        draft: &Draft,
        subject: &Subject,
        changes: &[Change],
        yardstick: &Yardstick,
        stages: &mut Stages,
    ) -> Result<Self> {
        let goal = Goal::fair(subject.side());
        let as_given = (draft.clone(), draft.resolve()?);
        let edited = changes
            .iter()
            .filter_map(|change| Some((&*change.label, change.edited.as_ref()?)));
        let versions: Vec<_> = std::iter::once(("as it stands", &as_given))
            .chain(edited)
            .collect();

        let mut variants = Variants::default();
        let mut cells: Vec<_> = versions
            .iter()
            .map(|(name, (_, scenario))| Cell::new(&mut variants, name, scenario))
            .collect();
        let mut paired_against = None;
        let mut fair = draft.clone();
        if let Yardstick::Enemies { dial, count, .. } = yardstick {
            let dials: Vec<_> = versions
                .iter()
                .map(|(name, (draft, _))| dial.on(name, draft))
                .collect();
            let curves = search(stages, &dials, goal, Some(*count))?;
            for ((cell, dial), curve) in cells.iter_mut().zip(&dials).zip(&curves) {
                cell.anchor(&mut variants, dial, curve, *count)?;
            }
            // Log-odds are measured best, and mean most, in a fight that could go either way.
            let count = count.round() as usize;
            fair = dial.draft_at(count)?;
            paired_against = Some(count);
        }

        let mut cells = cells.into_iter();
        let baseline = cells.next().expect("the baseline comes first");
        let cell = |change: &Change| change.edited.as_ref().and_then(|_| cells.next());
        let cells: Vec<_> = changes.iter().map(cell).collect();
        variants.link(&baseline.anchors.variants());
        for cell in cells.iter().flatten() {
            variants.link(&[baseline.variant, cell.variant]);
            variants.link(&[baseline.anchors.variants(), cell.anchors.variants()].concat());
        }
        let pairs = Pairs::new(&fair, subject)?;
        let squares = squares(&mut variants, &pairs);
        Ok(Self {
            variants,
            goal,
            baseline,
            cells,
            paired: pairs.labels,
            squares,
            paired_against,
        })
    }

    /// The change in the troop's side's win rate, against the enemy as given.
    pub fn difference(&self, cell: &Cell, results: &Results) -> Estimate {
        results.difference(self.baseline.variant, cell.variant, self.goal.side)
    }

    pub fn break_even(&self, cell: &Cell, results: &Results) -> Option<Contrast> {
        cell.anchors.break_even(results, self.goal)
    }
}

impl Cell {
    fn new(variants: &mut Variants, name: &str, scenario: &Scenario) -> Self {
        Self {
            variant: variants.add(name, scenario.clone()),
            anchors: Anchors::default(),
            beyond: None,
        }
    }

    /// Anchors it around the crossing of `curve` that is nearest to the `baseline`'s.
    fn anchor(
        &mut self,
        variants: &mut Variants,
        dial: &Dial,
        curve: &Curve,
        baseline: f64,
    ) -> Result<()> {
        let remoteness = |count: &f64| (count / baseline).ln().abs();
        let crossings = curve.crossings().into_iter();
        let Some(count) = crossings.min_by(|a, b| remoteness(a).total_cmp(&remoteness(b))) else {
            self.beyond = curve.needs_more();
            return Ok(());
        };
        let low = ((count / SPREAD).floor() as usize).max(1);
        let high = ((count * SPREAD).ceil() as usize).min(dial.most);
        let stride = if high <= EVERY_COUNT { 1 } else { high - low };
        self.anchors = Anchors::new(variants, dial, (low..=high).step_by(stride.max(1)))?;
        Ok(())
    }
}

fn squares(variants: &mut Variants, pairs: &Pairs) -> Vec<Square> {
    let square = |&(a, b, ref both): &(usize, usize, Scenario)| {
        let corners = [&pairs.baseline, &pairs.singles[a], &pairs.singles[b], both];
        let (first, second) = (&pairs.labels[a], &pairs.labels[b]);
        let names = ["no step", first, second, &format!("{first} and {second}")]
            .map(|steps| format!("{steps}, in the trial of pairs"));
        let corners = std::array::from_fn(|at| variants.add(&names[at], corners[at].clone()));
        variants.link(&corners);
        Square {
            attributes: (a, b),
            corners,
        }
    };
    pairs.doubles.iter().map(square).collect()
}
