//! Zones, exits and markers on a table played from top to bottom, and who has won.

use super::{State, Umpire, inches};
use crate::side::Side;
use crate::skirmish::Mission;
use crate::skirmish::event::{Ending, Id};
use crate::skirmish::table::Pos;
use crate::skirmish::tactics::Objective;
use crate::skirmish::traits::Effect;

impl Umpire<'_> {
    /// `First` is the top.
    fn end(&self, side: Side) -> Side {
        if self.swapped { !side } else { side }
    }

    /// What a row towards the enemy adds to y.
    fn forwards(&self, side: Side) -> i16 {
        if self.end(side) == Side::First { 1 } else { -1 }
    }

    pub fn may_start_at(&self, id: Id, at: Pos) -> bool {
        let (zones, side) = (self.setup.zones(&self.map), self.pieces[id].side);
        let scouts = self.most(
            self.role(id, at, super::Doing::Nothing, None),
            Effect::Scouts,
        );
        let behind = |rows: i16| Pos::new(at.x, at.y - rows * self.forwards(side));
        self.free_for(id, at)
            && !zones[!self.end(side)].contains(&at)
            && (0..=scouts).any(|rows| zones[self.end(side)].contains(&behind(rows)))
    }

    /// The nearest cell to `at` that is not solid.
    fn open_by(&self, at: Pos) -> Pos {
        let open = self.map.cells().filter(|&cell| self.map.passable(cell));
        open.min_by_key(|cell| cell.d2(at)).unwrap()
    }

    /// Whether the nth marker from the top is as far from it as the nth from the bottom is from
    /// that, to within a cell.
    fn markers_lie_alike(&self) -> bool {
        let Mission::Hold { markers, .. } = &self.setup.mission else {
            return false;
        };
        let mut rows = Vec::from_iter(markers.iter().map(|at| at.y));
        rows.sort_unstable();
        let mut pairs = rows.iter().zip(rows.iter().rev());
        pairs.all(|(top, bottom)| (top + bottom - (self.map.depth() - 1)).abs() <= 1)
    }

    /// Where a place of the scenario is in this battle.
    fn place(&self, at: Pos) -> Pos {
        let y = if self.swapped && !self.markers_lie_alike() {
            self.map.depth() - 1 - at.y
        } else {
            at.y
        };
        self.open_by(Pos::new(at.x, y))
    }

    pub fn is_exit(&self, id: Id, at: Pos) -> bool {
        match &self.setup.mission {
            Mission::Escape { side, exits, .. } if *side == self.pieces[id].side => {
                let mut farther = self
                    .map
                    .cells()
                    .filter(|cell| (cell.y - at.y) * self.forwards(*side) > 0);
                match exits.is_empty() {
                    true => self.map.passable(at) && !farther.any(|cell| self.map.passable(cell)),
                    false => exits.iter().any(|&exit| self.place(exit) == at),
                }
            }
            _ => false,
        }
    }

    pub fn plays_mission(&self, id: Id) -> bool {
        self.setup.mission != Mission::Annihilate
            && (self
                .setup
                .orders(self.pieces[id].side, self.pieces[id].entry))
            .objective
                == Objective::Play
    }

    pub fn mission_target(&self) -> Option<Id> {
        match self.setup.mission {
            Mission::Assassinate { side, target } => Some(self.setup.ids(!side).start + target),
            _ => None,
        }
    }

    /// Standing, or still to come.
    pub fn left(&self, side: Side) -> usize {
        self.count(side, |state| {
            matches!(state, State::Standing(_) | State::ToCome)
        })
    }

    pub fn escaped(&self, side: Side) -> usize {
        self.count(side, |state| state == State::Escaped)
    }

    /// Every way in which a side has won by now, the decisive ones first.
    pub fn wins(&self) -> Vec<(Side, Ending)> {
        let mut wins = Vec::new();
        if let Some(leader) = self.setup.leader()
            && self.setup.house_rules.leader_ends_battle
            && matches!(self.pieces[leader].state, State::Out { dead: true, .. })
            && !self.awaits_revival(leader)
        {
            return vec![(!self.pieces[leader].side, Ending::LeaderKilled)];
        }
        let mut too_few = None;
        if let Mission::Escape { side, figures, .. } = self.setup.mission {
            let ids = self.setup.ids(side);
            let needed = figures.unwrap_or(ids.len().div_ceil(2));
            if self.escaped(side) >= needed {
                return vec![(side, Ending::Escaped)];
            }
            let may_rise = ids.filter(|&id| self.awaits_revival(id)).count();
            let hopeless =
                self.left(side) == 0 || self.escaped(side) + self.left(side) + may_rise < needed;
            too_few = hopeless.then_some((!side, Ending::TooFewLeft));
        }
        let gone = Side::BOTH.into_iter().filter(|&side| self.left(side) == 0);
        wins.extend(gone.map(|side| (!side, Ending::WipedOut)));
        let decisive = wins.len().max(1);
        wins.extend(too_few);
        let is_out = |&id: &Id| !self.stands(id) && self.pieces[id].state != State::ToCome;
        let target = self.mission_target().filter(is_out);
        wins.extend(target.map(|id| (!self.pieces[id].side, Ending::TargetOut)));
        let winners = Vec::from_iter(wins.iter().take(decisive).map(|&(side, _)| side));
        wins.retain(|(side, _)| winners.contains(side));
        wins
    }

    /// The result of a mission whose last turn has ended.
    pub fn time_up(&self) -> Option<(Option<Side>, Ending)> {
        Some(match &self.setup.mission {
            Mission::Annihilate => return None,
            Mission::Survive { side } => (Some(*side), Ending::Survived),
            Mission::Escape { side, .. } | Mission::Assassinate { side, .. } => {
                (Some(!*side), Ending::OutOfTime)
            }
            Mission::Hold { markers, radius } => {
                let mut places = Vec::from_iter(markers.iter().map(|&at| self.place(at)));
                if places.is_empty() {
                    places.push(self.open_by(Pos::new(self.map.width() / 2, self.map.depth() / 2)));
                }
                let around = |side, marker| {
                    self.count(side, |state| matches!(state, State::Standing(at) if inches(at, marker) <= (*radius).into()))
                };
                let held = |side: Side| {
                    places
                        .iter()
                        .filter(|&&marker| around(side, marker) > around(!side, marker))
                        .count()
                };
                (
                    Side::BOTH
                        .into_iter()
                        .find(|&side| held(side) > held(!side)),
                    Ending::Markers,
                )
            }
        })
    }
}
