//! Why a battle ended, in words.

use super::Narrator;
use super::words::cell;
use crate::side::Side;
use crate::skirmish::event::Ending;
use crate::skirmish::table::Pos;

impl Narrator<'_> {
    pub(super) fn tell_end(&self, winner: Option<Side>, ending: Ending) -> String {
        let mut text = match (winner, self.cause(winner, ending)) {
            (Some(side), cause) => format!("Victory for {}: {cause}", self.side(side)),
            (None, cause) => format!("A draw: {cause}"),
        };
        if ending == Ending::Markers {
            text += &format!(" ({})", self.tell_markers(winner.unwrap_or(Side::First)));
        }
        let is_timed = matches!(
            ending,
            Ending::Survived | Ending::OutOfTime | Ending::Markers
        );
        if is_timed && self.turn < self.setup.max_turns {
            text += ". Nothing could change in the turns that were left";
        }
        text
    }

    pub(super) fn cause(&self, winner: Option<Side>, ending: Ending) -> &'static str {
        match ending {
            Ending::WipedOut => "no enemy is left",
            Ending::LeaderKilled => "the enemy leader is dead",
            Ending::Stalemate => "nothing can change any more",
            Ending::TurnLimit => "the turns have run out",
            Ending::Survived => "it has held out to the last turn",
            Ending::Escaped => "enough have escaped",
            Ending::TooFewLeft => "too few of the enemy are left to escape",
            Ending::TargetOut => "the target is out",
            Ending::OutOfTime => "the enemy has run out of time",
            Ending::Markers if winner.is_some() => "it controls more markers",
            Ending::Markers => "neither side controls more markers",
        }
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
            format!("{own} against {theirs} at {}", cell(Pos::new(x, y)))
        };
        Vec::from_iter(self.objectives.markers.iter().map(tally)).join("; ")
    }
}
