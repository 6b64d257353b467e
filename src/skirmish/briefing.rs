//! The homebrew of a scenario, as reports state and draw it.

use super::mission::Mission;
use super::narrator::cast;
use super::setup::Setup;
use super::table::{Map, d2_at};
use crate::replay::{Objectives, Place};
use crate::side::Side;
use crate::text::say;

impl Mission {
    /// Whose mission it is. Both sides hold markers alike.
    pub fn side(&self) -> Option<Side> {
        match *self {
            Self::Annihilate | Self::Hold { .. } => None,
            Self::Survive { side } | Self::Escape { side, .. } | Self::Assassinate { side, .. } => {
                Some(side)
            }
        }
    }
}

impl Setup {
    /// What is in play that the books do not have, apart from a mission.
    pub fn homebrew(&self) -> Vec<String> {
        let rules = &self.house_rules;
        let played = [
            self.has_traits().then(|| say!("rules-homebrew-traits")),
            rules
                .morale
                .map(|needs| say!("rules-homebrew-morale", needs)),
            rules
                .six_always_hits
                .then(|| say!("rules-homebrew-six-hits")),
            self.has_tactics().then(|| say!("rules-homebrew-tactics")),
        ];
        played.into_iter().flatten().collect()
    }

    /// Who must do what, and by when.
    pub fn mission_terms(&self) -> Option<String> {
        let turns = self.max_turns;
        let name = |side: Side| &self.sides[side].name;
        Some(match self.mission {
            Mission::Annihilate => return None,
            Mission::Survive { side } => say!("rules-mission-survive", side = name(side), turns),
            Mission::Escape { side, .. } => {
                let count = self.must_escape();
                say!("rules-mission-escape", side = name(side), count, turns)
            }
            Mission::Assassinate { side, .. } => {
                let target = self.mission_target();
                let target = target.map(|id| cast::figures(self).swap_remove(id).name);
                let target = target.unwrap_or_else(|| say!("rules-mission-target"));
                say!(
                    "rules-mission-assassinate",
                    side = name(side),
                    target,
                    turns
                )
            }
            Mission::Hold {
                ref markers,
                radius,
            } => say!(
                "rules-mission-hold",
                markers = markers.len().max(1),
                radius,
                turns
            ),
        })
    }

    /// What there is to draw of its mission.
    pub fn objectives(&self, map: &Map, swapped: bool) -> Objectives {
        let places = self
            .mission_places(map, swapped)
            .into_iter()
            .map(Place::from)
            .collect();
        match self.mission {
            Mission::Hold { radius, .. } => Objectives {
                markers: places,
                radius: d2_at(radius.into()).isqrt(),
                ..Objectives::default()
            },
            _ => Objectives {
                exits: places,
                target: self.mission_target(),
                ..Objectives::default()
            },
        }
    }
}
