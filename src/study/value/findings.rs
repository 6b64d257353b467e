//! What each change turned out to be worth.

use super::NoEnemyCount;
use super::bargains::GoingRate;
use super::changes::{Change, Kind};
use super::design::{Design, Version};
use crate::error::Result;
use crate::games::menu::Attribute;
use crate::input::Draft;
use crate::scenario::Scenario;
use crate::stats::{Estimate, independent_difference};
use crate::study::break_even::as_count;
use crate::study::subject::Subject;
use crate::study::variants::{Measured, Results, Spent};

/// The figures of one change. All are `None` if the rules do not allow it.
pub struct Worth {
    pub change: Change,
    pub variant: Option<usize>,
    pub measured: Option<Measured>,
    /// The change in win rate.
    pub difference: Option<Estimate>,
    pub difference_across_layouts: Option<Estimate>,
    pub break_even: Option<Estimate>,
    /// The change in the break-even.
    pub shift: Option<Estimate>,
    /// The shift, as points for each figure.
    pub points: Option<Estimate>,
    /// The shift or the difference: whichever this study ranks by.
    pub headline: Option<Estimate>,
    pub headline_across_layouts: Option<Estimate>,
    /// Whether it would take more enemies than fit, if no number of them is a fair fight.
    pub beyond: Option<bool>,
    pub no_effect: bool,
}

/// The enemy whose numbers measure worth.
pub struct Enemy {
    /// What JSON calls it, and what people do.
    pub name: String,
    pub title: String,
    /// How many of it are a fair fight for the troop as it stands.
    pub break_even: Estimate,
    pub crosses_again: bool,
    /// How many of it the pairs of steps faced.
    pub paired_against: usize,
    /// The cost of one, shared among the figures that change.
    points_each: Option<f64>,
}

impl Enemy {
    /// `20 cultist`.
    pub fn counted(&self, count: usize) -> String {
        format!("{count} {}", self.title)
    }
}

/// What two changes are worth together, beyond their sum, in log-odds.
pub struct Interaction {
    /// Their places among [`Valuation::paired`].
    pub attributes: (usize, usize),
    pub log_odds: Estimate,
    pub across_layouts: Option<Estimate>,
}

pub struct Valuation {
    pub scenario: Scenario,
    pub subject: Subject,
    pub baseline: Measured,
    /// The enemy that worth is measured in, or why it is measured in win rate.
    pub enemy: std::result::Result<Enemy, NoEnemyCount>,
    pub worths: Vec<Worth>,
    pub going_rate: Option<GoingRate>,
    /// The labels of the steps that were tried in pairs.
    pub paired: Vec<String>,
    pub interactions: Vec<Interaction>,
    pub spent: Spent,
}

impl Valuation {
    pub fn new(
        draft: &Draft,
        subject: Subject,
        changes: Vec<Change>,
        design: Design,
        results: &Results,
        spent: Spent,
    ) -> Result<Self> {
        let enemy = match (
            &design.yardstick,
            design.break_even(&design.baseline, results),
        ) {
            (Ok(rough), Some(break_even)) => Ok(Enemy {
                name: rough.open.place.label(),
                title: rough.open.place.title.clone(),
                break_even: as_count(results.estimate(&break_even)),
                crosses_again: rough.crosses_again,
                paired_against: rough.count.round() as usize,
                points_each: (rough.open.place.cost(draft)?)
                    .map(|cost| cost / subject.figures() as f64),
            }),
            (Ok(_), None) => Err(NoEnemyCount::TooFewBattles),
            (Err(why), _) => Err(*why),
        };
        let mut worths = Vec::new();
        for (change, version) in changes.into_iter().zip(&design.versions) {
            let (version, enemy) = (version.as_ref(), enemy.as_ref().ok());
            worths.push(Worth::new(change, version, enemy, &design, results));
        }
        let interactions = design.squares.iter().map(|square| {
            let contrast = design.goal.interaction(square.corners, results);
            Interaction {
                attributes: square.attributes,
                log_odds: results.estimate(&contrast),
                across_layouts: results.across_layouts(&contrast),
            }
        });
        Ok(Self {
            scenario: draft.resolve()?,
            subject,
            baseline: results.measured(design.baseline.variant, design.goal),
            enemy,
            going_rate: GoingRate::of(&worths),
            worths,
            interactions: interactions.collect(),
            paired: design.paired,
            spent,
        })
    }

    /// The attribute that a change sets, and to what.
    pub fn level(&self, worth: &Worth) -> Option<(&Attribute, i32)> {
        let Kind::Level { attribute, steps } = worth.change.kind else {
            return None;
        };
        let attribute = &self.subject.menu.attributes[attribute];
        Some((attribute, attribute.level + steps * attribute.step))
    }

    pub fn pair(&self, interaction: &Interaction) -> [&String; 2] {
        let (a, b) = interaction.attributes;
        [&self.paired[a], &self.paired[b]]
    }

    pub fn has_points(&self) -> bool {
        self.worths.iter().any(|worth| worth.points.is_some())
    }

    /// The ranked edits: the steps of attributes, and the gear.
    pub fn steps_and_gear(&self) -> (Vec<&Worth>, Vec<&Worth>) {
        let ranked = self.ranked().into_iter();
        ranked.partition(|worth| worth.change.gear().is_none())
    }

    /// The single edits, the most valuable first and those that are not allowed last.
    pub fn ranked(&self) -> Vec<&Worth> {
        let mut ranked =
            Vec::from_iter(self.worths.iter().filter(|worth| worth.change.is_single()));
        ranked.sort_by(|a, b| b.rank().total_cmp(&a.rank()));
        ranked
    }
}

impl Worth {
    fn new(
        change: Change,
        version: Option<&Version>,
        enemy: Option<&Enemy>,
        design: &Design,
        results: &Results,
    ) -> Self {
        let (side, baseline) = (design.goal.side, design.baseline.variant);
        let variant = version.map(|version| version.variant);
        let compared = variant.map(|to| results.compared(baseline, to, side));
        let difference = compared.map(|change| change.here);
        let difference_across_layouts = compared.and_then(|change| change.across_layouts);
        let break_even = version.and_then(|version| design.break_even(version, results));
        let before = design.break_even(&design.baseline, results);
        let contrast = break_even
            .clone()
            .zip(before)
            .map(|(after, before)| after - before);
        let shift = contrast.as_ref().map(|shift| results.estimate(shift));
        let (headline, headline_across_layouts) = match enemy {
            Some(_) => (
                shift,
                contrast.and_then(|shift| results.across_layouts(&shift)),
            ),
            None => (difference, difference_across_layouts),
        };
        let each = enemy.and_then(|enemy| enemy.points_each);
        Self {
            change,
            variant,
            measured: variant.map(|variant| results.measured(variant, design.goal)),
            difference,
            difference_across_layouts,
            break_even: break_even.map(|count| as_count(results.estimate(&count))),
            shift,
            points: shift
                .zip(each)
                .map(|(shift, each)| shift.map(|enemies| enemies * each)),
            headline,
            headline_across_layouts,
            beyond: version.and_then(|version| version.beyond),
            no_effect: compared.is_some_and(|change| change.no_effect),
        }
    }

    fn rank(&self) -> f64 {
        match (self.headline, self.beyond, self.variant) {
            (Some(headline), ..) => headline.value,
            (None, Some(true), _) => f64::MAX,
            (None, _, Some(_)) => f64::MIN,
            (None, _, None) => f64::NEG_INFINITY,
        }
    }

    pub fn is_gain(&self) -> bool {
        match self.headline {
            Some(headline) => headline.low > 0.0,
            None => self.beats_all() || self.difference.is_some_and(|change| change.low > 0.0),
        }
    }

    /// Whether it could be worth as much as `leader`, which ranks above it. One whose break-even
    /// could not be measured has only its win rate to rule it out.
    pub fn rivals(&self, leader: &Self) -> bool {
        let reaches = |own: Option<Estimate>, other: Option<Estimate>| {
            Some(independent_difference(own?, other?).high >= 0.0)
        };
        match (self.headline, self.beyond) {
            (None, Some(beats_all)) => beats_all,
            (Some(_), _) if leader.beats_all() => false,
            _ => reaches(self.headline, leader.headline)
                .or_else(|| reaches(self.difference, leader.difference))
                .unwrap_or(false),
        }
    }

    /// Whether no number of enemies that fits the table is a match for it.
    pub fn beats_all(&self) -> bool {
        self.headline.is_none() && self.beyond == Some(true)
    }

    pub fn is_within_noise(&self) -> bool {
        self.headline.is_some_and(|headline| headline.contains(0.0))
    }

    pub fn is_capped(&self) -> bool {
        self.change.cap.is_some() || self.variant.is_none()
    }
}
