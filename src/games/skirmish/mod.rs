//! 6 Balazos and 60.000 Balazos, for the studies.

mod edits;
mod endings;
mod odds;
mod run;
mod tactics;
mod trait_edits;
mod upgrades;

use super::menu::{Gear, Menu};
use super::{Called, Fought, Studied, Tactic};
use crate::engine::Game;
use crate::error::{Result, Warning};
use crate::input::{self, Catalogue};
use crate::report::Report;
use crate::scenario;
use crate::side::{PerSide, Side};
use crate::skirmish::table::Table;
use crate::skirmish::{Detail, Entry, Mission, Setup};

fn entry(mirror: &Setup) -> &Entry {
    &mirror.sides[Side::First].entries[0]
}

impl Studied for Setup {
    fn of(setup: &scenario::Setup) -> Option<&Self> {
        setup.skirmish()
    }

    fn into_setup(self) -> scenario::Setup {
        scenario::Setup::Skirmish(self)
    }

    fn detail(detail: scenario::Detail) -> Option<Detail> {
        match detail {
            scenario::Detail::Skirmish(detail) => Some(detail),
            scenario::Detail::Arena(_) => None,
        }
    }

    fn describe_run(&self, detail: &Detail, fought: &Fought, report: &mut Report) {
        run::describe(self, detail, fought, report);
    }

    fn cause_of_draws(&self, detail: &Detail, fought: &Fought) -> String {
        endings::cause_of_draws(self, detail, fought)
    }

    fn describe_odds(&self, names: &PerSide<Vec<Called>>, report: &mut Report) {
        odds::describe(self, names, report);
    }

    fn menu(&self, entry: &input::Entry, catalogue: &Catalogue) -> Result<Menu> {
        let troop = &self.sides[entry.side].entries[entry.index].troop;
        edits::menu(catalogue, self, entry.side, troop)
    }

    fn trait_edits(
        &self,
        entry: &input::Entry,
        catalogue: &Catalogue,
        asked: &[String],
    ) -> Result<Vec<Gear>> {
        let troop = &self.sides[entry.side].entries[entry.index].troop;
        trait_edits::edits(catalogue, self, entry.side, troop, asked)
    }

    fn tactics(&self, entry: &input::Entry) -> Vec<Tactic> {
        tactics::offered(
            self,
            entry.side,
            &self.sides[entry.side].entries[entry.index],
        )
    }

    fn leading_entry(&self, side: Side) -> Option<usize> {
        tactics::leading_entry(self, side)
    }

    fn is_futile(&self) -> bool {
        self.mission == Mission::Annihilate
            && (self.entries()).all(|(_, entry)| entry.count == 0 || !self.can_hurt(&entry.troop))
    }

    fn likely_slips(&self) -> Vec<Warning> {
        Setup::likely_slips(self)
    }

    fn with_armies(&self, armies: PerSide<Vec<(&Self, usize)>>) -> Self {
        let mut game = self.clone();
        for (side, army) in armies.iter() {
            let entries = army.iter().map(|&(mirror, count)| Entry {
                count,
                ..entry(mirror).clone()
            });
            game.sides[side].entries = entries.collect();
        }
        game
    }

    fn room(&self) -> usize {
        let room = |layout| {
            let [top, bottom] = self.zones(&self.table.map(layout)).0;
            let shared = top.iter().filter(|cell| bottom.contains(cell)).count();
            (top.len().min(bottom.len())).min((top.len() + bottom.len() - shared) / 2)
        };
        (0..self.layouts()).map(room).min().unwrap_or(0)
    }

    fn on_unseen_layouts(&self) -> Option<scenario::Setup> {
        let mut game = self.clone();
        let Table::Generated { seed, .. } = &mut game.table else {
            return None;
        };
        *seed = !*seed;
        (game.table.map(0) != self.table.map(0)).then_some(scenario::Setup::Skirmish(game))
    }

    fn naive_cost(&self) -> f64 {
        let attributes = entry(self).troop.attributes;
        f64::from(attributes.movement + attributes.shooting + attributes.save)
    }

    fn no_worse_than(&self, other: &Self) -> bool {
        let (own, other) = (entry(self), entry(other));
        own.tactics == other.tactics && upgrades::no_worse(&own.troop, &other.troop)
    }

    fn tells_apart(&self, others: [&Self; 2]) -> bool {
        let [first, second] = others.map(|other| &entry(other).troop);
        let mut tags = entry(self).troop.all_traits().flat_map(|rule| {
            let only = rule.aura.iter().flat_map(|aura| &aura.only);
            rule.condition.against.iter().chain(only)
        });
        tags.any(|tag| first.is(tag) != second.is(tag))
    }

    fn troop_has_aura(&self) -> bool {
        let mut rules = entry(self).troop.all_traits();
        rules.any(|rule| rule.aura.is_some())
    }

    fn troop_can_hurt(&self) -> bool {
        self.can_hurt(&entry(self).troop)
    }
}
