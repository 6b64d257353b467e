//! Which variants `value` fights.

use super::Yardstick;
use super::changes::{Change, Pairs};
use crate::error::Result;
use crate::input::Draft;
use crate::scenario::Scenario;
use crate::stats::{Contrast, Estimate};
use crate::study::break_even::{Curve, OpenCount, TriedCounts, search};
use crate::study::subject::Subject;
use crate::study::variants::{Goal, Results, Stages, Variants};

/// The counts tried lie this far to either side of a screened break-even, which is over two of its
/// standard errors.
const SPREAD: f64 = 1.05;
/// Up to this count the odds bend too much to skip a whole number.
const EVERY_COUNT: usize = 8;

/// The variants of one version of the troop.
pub struct Version {
    /// Against the enemy as given.
    pub variant: usize,
    /// Against the numbers around its break-even.
    tried: TriedCounts,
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
    pub baseline: Version,
    /// One for each change that the rules allow.
    pub versions: Vec<Option<Version>>,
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
        let matches: Vec<_> = std::iter::once(("as it stands", &as_given))
            .chain(edited)
            .collect();

        let mut variants = Variants::default();
        let mut versions: Vec<_> = matches
            .iter()
            .map(|(name, (_, scenario))| Version::new(&mut variants, name, scenario))
            .collect();
        let mut paired_against = None;
        let mut fair = draft.clone();
        if let Yardstick::Enemies { open, count, .. } = yardstick {
            let open_counts: Vec<_> = matches
                .iter()
                .map(|(name, (draft, _))| open.on(name, draft))
                .collect();
            let curves = search(stages, &open_counts, goal, Some(*count))?;
            for ((version, open), curve) in versions.iter_mut().zip(&open_counts).zip(&curves) {
                version.surround(&mut variants, open, curve, *count)?;
            }
            // Log-odds are measured best, and mean most, in a fight that could go either way.
            let count = count.round() as usize;
            fair = open.draft_at(count)?;
            paired_against = Some(count);
        }

        let mut versions = versions.into_iter();
        let baseline = versions.next().expect("the baseline comes first");
        let version = |change: &Change| change.edited.as_ref().and_then(|_| versions.next());
        let versions: Vec<_> = changes.iter().map(version).collect();
        variants.link(&baseline.tried.variants());
        for version in versions.iter().flatten() {
            variants.link(&[baseline.variant, version.variant]);
            variants.link(&[baseline.tried.variants(), version.tried.variants()].concat());
        }
        let pairs = Pairs::new(&fair, subject)?;
        let squares = squares(&mut variants, &pairs);
        Ok(Self {
            variants,
            goal,
            baseline,
            versions,
            paired: pairs.labels,
            squares,
            paired_against,
        })
    }

    /// The change in the troop's side's win rate, against the enemy as given.
    pub fn difference(&self, version: &Version, results: &Results) -> Estimate {
        results.difference(self.baseline.variant, version.variant, self.goal.side)
    }

    pub fn break_even(&self, version: &Version, results: &Results) -> Option<Contrast> {
        version.tried.break_even(results, self.goal)
    }
}

impl Version {
    fn new(variants: &mut Variants, name: &str, scenario: &Scenario) -> Self {
        Self {
            variant: variants.add(name, scenario.clone()),
            tried: TriedCounts::default(),
            beyond: None,
        }
    }

    /// Picks counts around the crossing of `curve` that is nearest to the `baseline`'s.
    fn surround(
        &mut self,
        variants: &mut Variants,
        open: &OpenCount,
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
        let high = ((count * SPREAD).ceil() as usize).min(open.most);
        let stride = if high <= EVERY_COUNT { 1 } else { high - low };
        self.tried = TriedCounts::new(variants, open, (low..=high).step_by(stride.max(1)))?;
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
