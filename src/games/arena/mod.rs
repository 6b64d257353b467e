//! Ludi Gladiatorum, for the studies.

mod edits;
mod odds;
mod run;
mod tactics;

use super::menu::Menu;
use super::{Called, Fought, Studied, Tactic};
use crate::arena::{Detail, Entry, Named, Setup, Stat};
use crate::error::Result;
use crate::input::{self, Catalogue};
use crate::report::Report;
use crate::scenario;
use crate::side::{PerSide, Side};

fn entry(mirror: &Setup) -> &Entry {
    &mirror.sides[Side::First][0]
}

impl Studied for Setup {
    fn of(setup: &scenario::Setup) -> Option<&Self> {
        setup.arena()
    }

    fn into_setup(self) -> scenario::Setup {
        scenario::Setup::Arena(self)
    }

    fn detail(detail: scenario::Detail) -> Option<Detail> {
        match detail {
            scenario::Detail::Arena(detail) => Some(detail),
            scenario::Detail::Skirmish(_) => None,
        }
    }

    fn describe_run(&self, detail: &Detail, fought: &Fought, report: &mut Report) {
        run::describe(self, detail, fought, report);
    }

    fn cause_of_draws(&self, _: &Detail, _: &Fought) -> String {
        run::cause_of_draws(self)
    }

    fn describe_odds(&self, names: &PerSide<Vec<Called>>, report: &mut Report) {
        odds::describe(self, names, report);
    }

    fn menu(&self, entry: &input::Entry, catalogue: &Catalogue) -> Result<Menu> {
        let sheet = &self.sides[entry.side][entry.index].sheet;
        edits::menu(catalogue, sheet, !entry.gear.is_empty())
    }

    fn tactics(&self, _: &input::Entry) -> Vec<Tactic> {
        tactics::offered()
    }

    fn with_armies(&self, armies: PerSide<Vec<(&Self, usize)>>) -> Self {
        let team = |&(mirror, count): &(&Self, usize)| Entry {
            count,
            ..entry(mirror).clone()
        };
        Self {
            sides: PerSide::from_fn(|side| armies[side].iter().map(team).collect()),
            ..self.clone()
        }
    }

    fn room(&self) -> usize {
        self.room_for(Side::First).min(self.room_for(Side::Second))
    }

    fn naive_cost(&self) -> f64 {
        let sheet = &entry(self).sheet;
        f64::from(sheet.endurance) + f64::from(sheet.points())
    }

    fn no_worse_than(&self, other: &Self) -> bool {
        let (own, other) = (&entry(self).sheet, &entry(other).sheet);
        let no_lower = Stat::all().all(|stat| own.stats[stat] >= other.stats[stat]);
        // What the hands hold can crowd out something better, so only armour and spares may be added.
        no_lower
            && own.endurance >= other.endurance
            && (own.tactics, own.beast, &own.weapons)
                == (other.tactics, other.beast, &other.weapons)
            && own.spare.starts_with(&other.spare)
            && other.armour.iter().all(|piece| own.armour.contains(piece))
    }

    /// A critical can get through any armour.
    fn troop_can_hurt(&self) -> bool {
        self.can_attack(&entry(self).sheet)
    }
}
