//! The part of a scenario that belongs to 6 Balazos and 60.000 Balazos.

mod columns;
mod deployment;
mod describe;
mod side;
mod table;
mod troop;

use super::catalogue::{Catalogue, Item};
use super::ruleset::{Column, Keys, Ruleset, Section};
use super::sides::SideDraft;
use super::value::{Node, Table};
use crate::error::Result;
use crate::scenario::{self, Rules};
use crate::side::PerSide;
use crate::skirmish::{BlastRoll, HouseRules, Initiative, MAX_BONUS, Rulebook, Setup};

const MAX_TURNS: u32 = 100_000;

pub struct Skirmish;

impl Ruleset for Skirmish {
    fn sections(&self) -> &'static [Section] {
        &columns::SECTIONS
    }

    fn keys(&self) -> Keys {
        Keys {
            top: &["max_turns", "table", "deployment", "house_rules"],
            side: &["player", "doctrine"],
            entry: &["at", "leader", "ally", "arrives"],
        }
    }

    fn fixed_gear(&self) -> &'static [(&'static str, Column)] {
        &columns::MOUNTS
    }

    fn displaced(&self, table: &str, key: &str) -> &'static [&'static str] {
        match (table, key) {
            ("table", "map") => &table::GENERATED_KEYS,
            ("table", "terrain") => &["map"],
            _ => &[],
        }
    }

    fn check(&self, catalogue: &Catalogue, root: &Table) -> Result<()> {
        for item in catalogue.weapons() {
            troop::weapon(item)?;
        }
        for item in catalogue.troops() {
            troop::troop(&item.name, &item.fields, catalogue)?;
        }
        table::read(root, catalogue.rules())?;
        deployment::read(root)?;
        house_rules(root)?;
        max_turns(root).map(drop)
    }

    fn setup(
        &self,
        catalogue: &Catalogue,
        root: &Table,
        sides: &PerSide<SideDraft>,
        notes: &mut Vec<String>,
    ) -> Result<scenario::Setup> {
        let mut setup = Setup {
            rulebook: rulebook(catalogue),
            table: table::read(root, catalogue.rules())?,
            deployment: deployment::read(root)?,
            house_rules: house_rules(root)?,
            max_turns: max_turns(root)?,
            sides: side::read_both(sides, catalogue, notes)?,
        };
        deployment::fit(&mut setup, root, sides, notes)?;
        Ok(scenario::Setup::Skirmish(setup))
    }

    fn describe(
        &self,
        catalogue: &Catalogue,
        section: &str,
        item: &Item,
    ) -> Result<Vec<(&'static str, String)>> {
        describe::row(catalogue, section, item)
    }
}

fn rulebook(catalogue: &Catalogue) -> Rulebook {
    match catalogue.rules() {
        Rules::SixBalazos => Rulebook::Western,
        _ => Rulebook::FarFuture,
    }
}

/// Refuses `what` in 6 Balazos.
fn far_future_only(what: &str, node: &Node, catalogue: &Catalogue) -> Result<()> {
    match rulebook(catalogue) {
        Rulebook::FarFuture => Ok(()),
        Rulebook::Western => Err(node
            .error(format!("6 Balazos has no {what}"))
            .help("leave it out, or play 60.000 Balazos with rules = \"60000-balazos\"")),
    }
}

fn max_turns(root: &Table) -> Result<u32> {
    root.need("max_turns")?.int(1..=MAX_TURNS)
}

fn house_rules(root: &Table) -> Result<HouseRules> {
    let rules = root.need("house_rules")?.table()?;
    rules.only(&[
        "initiative",
        "blast_roll",
        "leader_ends_battle",
        "cover_bonus",
        "aim_bonus",
        "hit_target",
        "save_target",
    ])?;
    let number = |key| rules.need(key)?.int(-MAX_BONUS..=MAX_BONUS);
    Ok(HouseRules {
        initiative: rules.need("initiative")?.choice(&[
            ("fair", Some(Initiative::Fair)),
            ("written", Some(Initiative::Written)),
            ("auto", None),
        ])?,
        blast_roll: rules
            .need("blast_roll")?
            .choice(&[("shared", BlastRoll::Shared), ("each", BlastRoll::Each)])?,
        leader_ends_battle: rules.need("leader_ends_battle")?.flag()?,
        cover_bonus: number("cover_bonus")?,
        aim_bonus: number("aim_bonus")?,
        hit_target: number("hit_target")?,
        save_target: number("save_target")?,
    })
}
