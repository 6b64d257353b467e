//! The part of a scenario that belongs to 6 Balazos and 60.000 Balazos.

mod definition;
mod deployment;
mod describe;
mod exchange;
mod expansion;
pub mod mission;
mod side;
mod table;
pub mod tactics;
mod traits;
mod troop;

pub use describe::Explained;
pub use describe::row;
pub use expansion::trait_title;
pub use side::force;
pub use traits::as_played;
pub use troop::troop;

use super::catalogue::Catalogue;
use super::sides::SideDraft;
use crate::error::{Mistakes, Result};
use crate::side::PerSide;
use crate::skirmish::{BlastRoll, HouseRules, Initiative, MAX_BONUS, Mission, Setup};

pub fn check(catalogue: &Catalogue, mistakes: &mut Mistakes) {
    mistakes.keep(traits::check(catalogue));
    for item in catalogue.weapons() {
        mistakes.keep(troop::weapon(item, catalogue, &mut Vec::new()));
    }
    for item in catalogue.troops() {
        mistakes.keep(troop::troop(&item.name, &item.fields, catalogue));
        mistakes.keep(tactics::read([&item.fields]));
    }
    mistakes.keep(mission::check(catalogue.root()));
    mistakes.keep(table::read(catalogue.root(), catalogue.rules()));
    mistakes.keep(deployment::read(catalogue));
    mistakes.keep(house_rules(catalogue));
    mistakes.keep(max_turns(catalogue));
}

pub fn setup(
    catalogue: &Catalogue,
    sides: &PerSide<SideDraft>,
    notes: &mut Vec<String>,
) -> Result<Setup> {
    let mut setup = Setup {
        rulebook: troop::rulebook(catalogue),
        table: table::read(catalogue.root(), catalogue.rules())?,
        deployment: deployment::read(catalogue)?,
        house_rules: house_rules(catalogue)?,
        mission: Mission::Annihilate,
        max_turns: max_turns(catalogue)?,
        sides: side::read_both(sides, catalogue, notes)?,
    };
    mission::read(&mut setup, catalogue, notes)?;
    traits::warn_of_missing_tags(&mut setup, catalogue);
    deployment::fit(&mut setup, catalogue, sides, notes)?;
    Ok(setup)
}

fn max_turns(catalogue: &Catalogue) -> Result<u32> {
    catalogue.root().need("max_turns")?.int(1..=side::MAX_TURNS)
}

fn house_rules(catalogue: &Catalogue) -> Result<HouseRules> {
    let mut mistakes = Mistakes::default();
    let rules = catalogue.settings("house_rules", &mut mistakes)?;
    let number = |key| rules.need(key)?.int(-MAX_BONUS..=MAX_BONUS);
    let flag = |key| rules.need(key)?.flag();
    let initiative = rules.need("initiative")?.choice(&[
        ("fair", Some(Initiative::Fair)),
        ("written", Some(Initiative::Written)),
        ("auto", None),
    ]);
    let blast_rolls = [("shared", BlastRoll::Shared), ("each", BlastRoll::Each)];
    let blast_roll = rules.need("blast_roll")?.choice(&blast_rolls);
    let morale = rules
        .some("morale")
        .map(|node| node.without(&["+"]).int(2..=MAX_BONUS));
    let read = HouseRules {
        initiative: mistakes.keep_or_default(initiative),
        blast_roll: mistakes.keep(blast_roll).unwrap_or(BlastRoll::Shared),
        leader_ends_battle: mistakes.keep_or_default(flag("leader_ends_battle")),
        cover_bonus: mistakes.keep_or_default(number("cover_bonus")),
        aim_bonus: mistakes.keep_or_default(number("aim_bonus")),
        hit_target: mistakes.keep_or_default(number("hit_target")),
        save_target: mistakes.keep_or_default(number("save_target")),
        six_always_hits: mistakes.keep_or_default(flag("six_always_hits")),
        morale: mistakes.keep_or_default(morale.transpose()),
    };
    mistakes.or(read)
}
