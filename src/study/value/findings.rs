//! What each change turned out to be worth.

use super::changes::Change;
use super::design::{Cell, Design};
use super::{Why, Yardstick};
use crate::error::Result;
use crate::input::Draft;
use crate::report::Unit;
use crate::stats::Estimate;
use crate::stats::independent_difference;
use crate::study::break_even::as_count;
use crate::study::subject::Subject;
use crate::study::variants::Results;

/// The figures of one change. All are `None` if the rules do not allow it.
pub struct Worth<'a> {
    pub change: &'a Change,
    pub variant: Option<usize>,
    pub win_rate: Option<Estimate>,
    /// The change in win rate.
    pub difference: Option<Estimate>,
    pub break_even: Option<Estimate>,
    /// The change in the break-even.
    pub shift: Option<Estimate>,
    /// The shift, as points for each figure.
    pub points: Option<Estimate>,
    /// The shift or the difference: whichever this study ranks by.
    pub headline: Option<Estimate>,
    pub headline_across_layouts: Option<Estimate>,
    /// Whether it would take more enemies than fit, if no number of them is a fair fight.
    beyond: Option<bool>,
    no_effect: bool,
}

/// The enemy whose numbers measure worth.
pub struct Enemy {
    pub name: String,
    pub plural: String,
    /// How many of it are a fair fight for the troop as it stands.
    pub break_even: Estimate,
    pub crosses_again: bool,
    cost: Option<f64>,
}

/// What two changes are worth together, beyond their sum, in log-odds.
pub struct Interaction {
    /// Their places among [`Design::paired`].
    pub attributes: (usize, usize),
    pub log_odds: Estimate,
    pub across_layouts: Option<Estimate>,
}

pub struct Findings<'a> {
    pub subject: &'a Subject,
    pub design: &'a Design,
    pub results: &'a Results,
    /// The enemy that worth is measured in, or why it is measured in win rate.
    pub enemy: std::result::Result<Enemy, Why>,
    pub worths: Vec<Worth<'a>>,
    pub interactions: Vec<Interaction>,
}

impl<'a> Findings<'a> {
    pub fn new(
        draft: &Draft,
        subject: &'a Subject,
        changes: &'a [Change],
        yardstick: &Yardstick,
        design: &'a Design,
        results: &'a Results,
    ) -> Result<Self> {
        let enemy = match (yardstick, design.break_even(&design.baseline, results)) {
            (
                Yardstick::Enemies {
                    dial,
                    crosses_again,
                    ..
                },
                Some(break_even),
            ) => Ok(Enemy {
                name: dial.place.label(),
                plural: dial.place.plural(),
                break_even: as_count(results.estimate(&break_even)),
                crosses_again: *crosses_again,
                cost: dial.place.cost(draft)?,
            }),
            (Yardstick::Enemies { .. }, None) => Err(Why::TooFewBattles),
            (Yardstick::WinRate(why), _) => Err(*why),
        };
        let interactions = design.squares.iter().map(|square| {
            let contrast = design.goal.interaction(square.corners, results);
            Interaction {
                attributes: square.attributes,
                log_odds: results.estimate(&contrast),
                across_layouts: results.across_layouts(&contrast),
            }
        });
        let mut findings = Self {
            subject,
            design,
            results,
            enemy,
            worths: Vec::new(),
            interactions: interactions.collect(),
        };
        let cells = changes.iter().zip(&design.cells);
        findings.worths = cells
            .map(|(change, cell)| findings.worth(change, cell.as_ref()))
            .collect();
        Ok(findings)
    }

    fn worth(&self, change: &'a Change, cell: Option<&Cell>) -> Worth<'a> {
        let Self {
            design, results, ..
        } = self;
        let (side, baseline) = (design.goal.side, design.baseline.variant);
        let variant = cell.map(|cell| cell.variant);
        let difference = cell.map(|cell| design.difference(cell, results));
        let break_even = cell.and_then(|cell| design.break_even(cell, results));
        let before = design.break_even(&design.baseline, results);
        let contrast = break_even
            .clone()
            .zip(before)
            .map(|(after, before)| after - before);
        let shift = contrast.as_ref().map(|shift| results.estimate(shift));
        let (headline, headline_across_layouts) = match self.enemy {
            Ok(_) => (
                shift,
                contrast.and_then(|shift| results.across_layouts(&shift)),
            ),
            Err(_) => (
                difference,
                variant.and_then(|to| results.difference_across_layouts(baseline, to, side)),
            ),
        };
        let cost = self.enemy.as_ref().ok().and_then(|enemy| enemy.cost);
        let each = cost.map(|cost| cost / self.subject.figures() as f64);
        Worth {
            change,
            variant,
            win_rate: variant.map(|variant| results.win_rate(variant, side)),
            difference,
            break_even: break_even.map(|count| as_count(results.estimate(&count))),
            shift,
            points: shift
                .zip(each)
                .map(|(shift, each)| shift.map(|enemies| enemies * each)),
            headline,
            headline_across_layouts,
            beyond: cell.and_then(|cell| cell.beyond),
            no_effect: variant
                .is_some_and(|variant| results.tally(variant) == results.tally(baseline)),
        }
    }

    pub fn baseline_rate(&self) -> Estimate {
        self.results
            .win_rate(self.design.baseline.variant, self.design.goal.side)
    }

    /// The single edits, the most valuable first and those that are not allowed last.
    pub fn ranked(&self) -> Vec<&Worth<'a>> {
        let mut ranked: Vec<_> = self
            .worths
            .iter()
            .filter(|worth| worth.change.is_single())
            .collect();
        ranked.sort_by(|a, b| b.rank().total_cmp(&a.rank()));
        ranked
    }

    /// How [`Worth::headline`] is written.
    pub fn unit(&self) -> Unit {
        match &self.enemy {
            Ok(enemy) if enemy.break_even.value < 10.0 => Unit::Signed(2),
            Ok(_) => Unit::Signed(1),
            Err(_) => Unit::Points,
        }
    }

    /// What [`Worth::headline`] counts.
    pub fn measure(&self) -> String {
        match &self.enemy {
            Ok(enemy) => format!("Shift in the break-even number of {}", enemy.plural),
            Err(_) => "Change in win rate (percentage points)".to_owned(),
        }
    }
}

impl Worth<'_> {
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

    /// Whatever qualifies its figures, in a few words.
    pub fn remarks(&self) -> String {
        if self.variant.is_none() {
            return "capped: not allowed".to_owned();
        }
        let finding = match (self.headline, self.beyond) {
            _ if self.no_effect => Some("no effect"),
            (Some(_), _) => self.is_within_noise().then_some("within noise"),
            (None, Some(true)) => Some("beats all that fit"),
            (None, Some(false)) => Some("loses even to one"),
            (None, None) => Some("no clear break-even"),
        };
        let cap = self.change.cap.map(|reason| format!("capped: {reason}"));
        let cause = cap.or_else(|| self.change.remark.clone());
        let remarks: Vec<_> = finding
            .map(str::to_owned)
            .into_iter()
            .chain(cause)
            .collect();
        remarks.join("; ")
    }
}
