//! Why a battle ended, in words.

use super::Narrator;
use super::words::cell;
use crate::side::Side;
use crate::skirmish::event::Ending;
use crate::skirmish::table::Pos;
use crate::text::say;

pub(super) fn cause(winner: Option<Side>, ending: Ending) -> String {
    match ending {
        Ending::WipedOut => say!("narrate-end-wiped-out"),
        Ending::LeaderKilled => say!("narrate-end-leader-killed"),
        Ending::Stalemate => say!("narrate-end-stalemate"),
        Ending::TurnLimit => say!("narrate-end-turn-limit"),
        Ending::Survived => say!("narrate-end-survived"),
        Ending::Escaped => say!("narrate-end-escaped"),
        Ending::TooFewLeft => say!("narrate-end-too-few-left"),
        Ending::TargetOut => say!("narrate-end-target-out"),
        Ending::OutOfTime => say!("narrate-end-out-of-time"),
        Ending::Markers => say!("narrate-end-markers", won = winner.is_some()),
    }
}

impl Narrator<'_> {
    pub(super) fn tell_end(&self, winner: Option<Side>, ending: Ending) -> String {
        let cause = cause(winner, ending);
        let mut text = match winner {
            Some(side) => say!("narrate-victory", side = self.side(side), cause),
            None => say!("narrate-draw", cause),
        };
        if ending == Ending::Markers {
            text += &format!(" ({})", self.tell_markers(winner.unwrap_or(Side::First)));
        }
        let is_timed = matches!(
            ending,
            Ending::Survived | Ending::OutOfTime | Ending::Markers
        );
        if is_timed && self.turn < self.setup.max_turns {
            text += &format!(". {}", say!("narrate-ended-early"));
        }
        text
    }

    /// Such as `3 against 1 at [24, 18]`, with those of `side` first.
    fn tell_markers(&self, side: Side) -> String {
        let tally = |&[x, y]: &[i16; 2]| {
            let [own, theirs] = [side, !side].map(|side| {
                let standing = self.known[self.setup.ids(side)]
                    .iter()
                    .filter(|figure| figure.is_standing);
                standing
                    .filter(|figure| self.objectives.counts_for([x, y], figure.at.into()))
                    .count()
            });
            say!("narrate-marker", own, theirs, at = cell(Pos::new(x, y)))
        };
        Vec::from_iter(self.objectives.markers.iter().map(tally)).join("; ")
    }
}
