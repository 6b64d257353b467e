//! Which variants `value` fights.

use super::changes::Change;
use super::{RoughBreakEven, Yardstick};
use crate::error::Result;
use crate::games::menu::Keys;
use crate::input::Draft;
use crate::scenario::Scenario;
use crate::stats::Contrast;
use crate::study::break_even::{Curve, OpenCount, TriedCounts, search};
use crate::study::subject::Subject;
use crate::study::variants::{Goal, Results, Stages, Variants};
use crate::text::{list, say};

/// The counts tried lie this far to either side of a screened break-even, which is over two of its
/// standard errors.
const SPREAD: f64 = 1.05;
/// Up to this count the odds bend too much to skip a whole number.
const EVERY_COUNT: usize = 8;
/// The most attributes that are tried in pairs.
const MOST_PAIRED: usize = 6;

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
    pub yardstick: Yardstick,
}

impl Design {
    pub fn new(
        draft: &Draft,
        subject: &Subject,
        changes: &[Change],
        yardstick: Yardstick,
        stages: &mut Stages,
    ) -> Result<Self> {
        let goal = Goal::fair(subject.side());
        let as_given = (draft.clone(), draft.resolve()?);
        let edited = changes
            .iter()
            .filter_map(|change| Some((&*change.label, change.edited.as_ref()?)));
        let unchanged = say!("match-as-it-stands");
        let matches: Vec<_> = std::iter::once((&*unchanged, &as_given))
            .chain(edited)
            .collect();

        let mut variants = Variants::default();
        let mut versions: Vec<_> = matches
            .iter()
            .map(|(name, (_, scenario))| Version::new(&mut variants, name, scenario))
            .collect();
        let mut fair = draft.clone();
        if let Ok(RoughBreakEven { open, count, .. }) = &yardstick {
            let open_counts: Vec<_> = matches
                .iter()
                .map(|(name, (draft, _))| open.on(name, draft))
                .collect();
            let curves = search(stages, &open_counts, goal, Some(*count))?;
            for ((version, open), curve) in versions.iter_mut().zip(&open_counts).zip(&curves) {
                version.surround(&mut variants, open, curve, *count)?;
            }
            // Log-odds are measured best, and mean most, in a fight that could go either way.
            fair = open.draft_at(count.round() as usize)?;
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
        let (paired, squares) = squares(&mut variants, &fair, subject)?;
        Ok(Self {
            variants,
            goal,
            baseline,
            versions,
            paired,
            squares,
            yardstick,
        })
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
        let remoteness = |count: &f64| libm::log(count / baseline).abs();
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

/// Adds one step up in each of a few attributes, alone and in pairs. Also gives the steps' labels.
fn squares(
    variants: &mut Variants,
    draft: &Draft,
    subject: &Subject,
) -> Result<(Vec<String>, Vec<Square>)> {
    let resolve = |keys: &Keys| subject.edit(draft, keys)?.resolve();
    let steps = subject.menu.attributes.iter().filter_map(|attribute| {
        let keys = attribute.keys(attribute.level + attribute.step);
        Some((attribute.label_for(1), resolve(&keys).ok()?, keys))
    });
    let (steps, neither) = (Vec::from_iter(steps.take(MOST_PAIRED)), draft.resolve()?);
    let mut squares = Vec::new();
    for (b, (second, with_second, more)) in steps.iter().enumerate() {
        for (a, (first, with_first, keys)) in steps[..b].iter().enumerate() {
            let Ok(both) = resolve(&[&keys[..], more].concat()) else {
                continue;
            };
            let names = [
                &say!("match-as-it-stands"),
                first,
                second,
                &list(&[first, second]),
            ]
            .map(|steps| say!("value-in-pairs", steps));
            let corners = [&neither, with_first, with_second, &both];
            let corners = std::array::from_fn(|at| variants.add(&names[at], corners[at].clone()));
            variants.link(&corners);
            squares.push(Square {
                attributes: (a, b),
                corners,
            });
        }
    }
    Ok((
        steps.into_iter().map(|(label, ..)| label).collect(),
        squares,
    ))
}
