//! The homebrew of a scenario, as reports state and draw it.

use super::mission::Mission;
use super::narrator::cast;
use super::setup::Setup;
use super::table::{Map, d2_at};
use crate::replay::{Objectives, Place};
use crate::side::Side;
use crate::text::counted;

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
            self.has_traits().then(|| "traits".to_owned()),
            rules.morale.map(|needs| format!("morale {needs}+")),
            rules.six_always_hits.then(|| "a 6 always hits".to_owned()),
            self.has_tactics().then(|| "tactics".to_owned()),
        ];
        played.into_iter().flatten().collect()
    }

    /// Who must do what, and by when.
    pub fn mission_terms(&self) -> Option<String> {
        let (turns, name) = (counted(self.max_turns.into(), "turn"), |side| {
            &self.sides[side].name
        });
        Some(match self.mission {
            Mission::Annihilate => return None,
            Mission::Survive { side } => format!("{} must survive {turns}", name(side)),
            Mission::Escape { side, .. } => {
                let figures = counted(self.must_escape() as u64, "figure");
                format!(
                    "{} must get {figures} to an exit within {turns}",
                    name(side)
                )
            }
            Mission::Assassinate { side, .. } => {
                let target = self
                    .mission_target()
                    .map(|id| cast::figures(self).swap_remove(id).name);
                let target = target.as_deref().unwrap_or("the target");
                format!("{} must put out {target} within {turns}", name(side))
            }
            Mission::Hold {
                ref markers,
                radius,
            } => match markers.len() {
                0 | 1 => format!("have more figures within {radius}\" of the marker after {turns}"),
                markers => format!(
                    "control more of {markers} markers, from within {radius}\", after {turns}"
                ),
            },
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
