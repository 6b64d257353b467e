//! What is the same in every battle of a scenario on one layout.

use super::Figure;
use super::query::Goal;
use super::shortcuts::Bounds;
use super::zones::Zones;
use crate::side::{PerSide, Side};
use crate::skirmish::event::Id;
use crate::skirmish::setup::{HouseRules, Initiative, Rulebook, Setup};
use crate::skirmish::table::Layout;
use crate::skirmish::tactics::{Deploy, Tactics};

pub struct Constants<'a> {
    pub setup: &'a Setup,
    pub rules: HouseRules,
    pub initiative: Initiative,
    /// Charges, psykers, heroes and recovering equipment belong to 60.000 Balazos.
    pub far_future: bool,
    pub layout: &'a Layout,
    pub zones: Zones,
    pub swaps_zones: bool,
    /// Those on the table from the start. Figures with a cell of their own go first, so that
    /// nobody takes it, and those who want a friend in front of them go last.
    pub starters: Vec<Id>,
    pub player_side: Option<Side>,
    pub has_allies: bool,
    pub leader: Option<Id>,
    pub bounds: Bounds,
    /// Each side's lives, added up by what they are worth.
    pub strengths: PerSide<u32>,
    pub has_traits: bool,
    /// Somebody does not follow the plain procedure, and so might wait for ever.
    pub may_stand_off: bool,
    /// The exits or markers in reading order: as they are, and after a change of ends.
    pub goals: [Vec<Goal<'a>>; 2],
    pub must_escape: u32,
    pub mission_target: Option<Id>,
}

impl<'a> Constants<'a> {
    pub fn new(setup: &'a Setup, layout: &'a Layout, figures: &[Figure<'a>]) -> Self {
        let player_side = setup.player_side();
        let mut starters = Vec::from_iter(0..figures.len());
        starters.retain(|&id| figures[id].entry.arrives.is_none());
        starters.sort_by_key(|&id| {
            let figure = &figures[id];
            (figure.at.is_none(), figure.tactics.deploy == Deploy::Behind)
        });
        let usual = player_side.map_or(Initiative::Fair, |_| Initiative::Written);
        let is_ally = |figure: &Figure<'_>| Some(figure.side) == player_side && !figure.player;
        Self {
            setup,
            rules: setup.house_rules,
            initiative: setup.house_rules.initiative.unwrap_or(usual),
            far_future: setup.rulebook == Rulebook::FarFuture,
            layout,
            zones: Zones::new(setup, layout, figures),
            swaps_zones: setup.swaps_zones(),
            starters,
            player_side,
            has_allies: figures.iter().any(is_ally),
            leader: setup.leader(),
            bounds: Bounds::new(setup, figures),
            strengths: PerSide::from_fn(|side| {
                let own = figures[setup.ids(side)].iter();
                own.map(|one| u32::from(one.state.lives) * one.life_worth)
                    .sum()
            }),
            has_traits: setup.has_traits(),
            may_stand_off: (figures.iter())
                .any(|one| one.has_player || one.tactics != Tactics::default()),
            goals: [false, true].map(|swapped| {
                let places = setup.mission_places(layout.map(), swapped).into_iter();
                let mut goals = Vec::from_iter(places.map(|at| Goal::new(layout, layout.cell(at))));
                goals.sort_by_key(|goal| goal.cell);
                goals
            }),
            must_escape: setup.must_escape() as u32,
            mission_target: setup.mission_target(),
        }
    }
}
