//! What is the same in every battle of a scenario on one layout.

use std::rc::Rc;

use super::shortcuts::Bounds;
use super::{Figure, Profile};
use crate::side::{PerSide, Side};
use crate::skirmish::event::Id;
use crate::skirmish::setup::{HouseRules, Initiative, Rulebook, Setup};
use crate::skirmish::table::{Cell, Layout};

pub struct Constants<'a> {
    pub setup: &'a Setup,
    pub rules: HouseRules,
    pub initiative: Initiative,
    /// Charges, psykers, heroes and recovering equipment belong to 60.000 Balazos.
    pub far_future: bool,
    pub layout: &'a Layout,
    /// The top zone, then the bottom one.
    pub zones: PerSide<Vec<Cell>>,
    pub swaps_zones: bool,
    /// Those on the table from the start. Figures with a cell of their own go first, so that
    /// nobody takes it.
    pub starters: Vec<Id>,
    pub player_side: Option<Side>,
    pub has_allies: bool,
    pub leader: Option<Id>,
    /// The figures' profiles at the start of a battle.
    pub issued: Vec<Rc<Profile<'a>>>,
    pub bounds: Bounds,
}

impl<'a> Constants<'a> {
    pub fn new(setup: &'a Setup, layout: &'a Layout, figures: &[Figure<'a>]) -> Self {
        let (player_side, zones) = (setup.player_side(), setup.zones(layout.map()));
        let mut starters = Vec::from_iter(0..figures.len());
        starters.retain(|&id| figures[id].entry.arrives.is_none());
        starters.sort_by_key(|&id| figures[id].entry.at.is_empty());
        let usual = player_side.map_or(Initiative::Fair, |_| Initiative::Written);
        let is_ally = |figure: &Figure<'_>| Some(figure.side) == player_side && !figure.player;
        Self {
            setup,
            rules: setup.house_rules,
            initiative: setup.house_rules.initiative.unwrap_or(usual),
            far_future: setup.rulebook == Rulebook::FarFuture,
            layout,
            zones: PerSide::from_fn(|end| zones[end].iter().map(|&at| layout.cell(at)).collect()),
            swaps_zones: setup.swaps_zones(),
            starters,
            player_side,
            has_allies: figures.iter().any(is_ally),
            leader: setup.leader(),
            issued: figures.iter().map(|one| one.profile.clone()).collect(),
            bounds: Bounds::new(setup, figures),
        }
    }
}
