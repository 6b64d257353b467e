//! `play`: how well a side plays. At the top of a scenario it is for each side that names none.

use super::overrides::Override;
use super::schema::skirmish::TACTICS;
use super::sides::SideDraft;
use super::value::{Fields, Node};
use crate::error::Result;
use crate::scenario::Play;
use crate::side::{PerSide, Side};

pub const PLAY: &str = "play";

impl Override {
    /// Has one side play at a level.
    pub fn play(side: Side, level: Play) -> Self {
        Self::new(["side", &side.number().to_string(), PLAY], level.key())
    }
}

pub fn named(side: &Fields) -> Result<Option<Play>> {
    side.choice(PLAY, &Play::ALL.map(|level| (level.key(), level)))
}

/// A person plays the player side, unless it has been given orders for the procedure.
pub fn level(side: &SideDraft) -> Result<Play> {
    let is_player = side.fields.flag("player")?.unwrap_or(false);
    let usual = if is_player && orders(side).is_empty() {
        Play::Skilled
    } else {
        Play::Procedure
    };
    Ok(named(&side.fields)?.unwrap_or(usual))
}

/// Which of a doctrine and tactics the side has. Its allies' tactics do not count.
pub fn orders(side: &SideDraft) -> Vec<&'static str> {
    let entries = side.entries.iter().filter(|entry| {
        let is_ally = matches!(entry.own.flag("ally"), Ok(Some(true)));
        !is_ally && entry.count != Some(0)
    });
    let mut owners = entries.map(|entry| &entry.fields).chain([&side.fields]);
    let doctrine = side.fields.has("doctrine").then_some("doctrine");
    let tactics = owners.any(|owner| owner.some(TACTICS).is_some());
    doctrine
        .into_iter()
        .chain(tactics.then_some(TACTICS))
        .collect()
}

/// Gives the key `play` to each side for which `wants_it` holds.
pub fn give(sides: &mut PerSide<Node>, play: &Node, wants_it: fn(&Fields) -> bool) -> Result<()> {
    sides.0.iter_mut().try_for_each(|side| {
        let mut fields = side.table()?.clone();
        if wants_it(&fields) {
            fields.set(play.clone());
        }
        *side = side.holding(fields);
        Ok(())
    })
}
