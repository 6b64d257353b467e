//! All that `matrix` and `price` know of each game.

use super::FieldStudy;
use super::entry::Entries;
use crate::engine::Game;
use crate::error::Result;
use crate::input::Draft;
use crate::report::Report;
use crate::scenario::Rules;
use crate::side::{PerSide, Side};
use crate::skirmish::{self, table::Table};
use crate::study::Job;

/// A game's usual scale.
pub struct Customs {
    /// The standard troop, which costs [`Customs::ANCHOR_COST`] unless the user says otherwise.
    pub anchor: &'static str,
    /// The usual army, in standard troops.
    pub army: usize,
    /// The figures on each side at equal numbers.
    pub figures: usize,
    /// What [`Muster::naive_cost`] adds up.
    pub naive: &'static str,
}

impl Customs {
    pub const ANCHOR_COST: f64 = 20.0;

    pub fn of(rules: Rules) -> Self {
        let (anchor, army, figures, naive) = match rules {
            Rules::SixtyThousandBalazos => ("marine", 8, 5, "Movement + Shooting + Save"),
            Rules::SixBalazos => ("good", 6, 5, "Movement + Shooting + Save"),
            Rules::LudiGladiatorum => ("murmillo", 4, 1, "endurance + equipment points"),
        };
        Self {
            anchor,
            army,
            figures,
            naive,
        }
    }
}

/// A game in which armies can be made up. A mirror match of one troop stands for that troop.
pub trait Muster: Game + Clone {
    /// This table and these rules, with so many figures of each troop on each side.
    fn with_armies(&self, armies: PerSide<Vec<(&Self, usize)>>) -> Self;

    /// How many figures a side can deploy on every layout.
    fn room(&self) -> usize;

    /// `None` if the table has only the one layout.
    fn on_unseen_layouts(&self) -> Option<Self>;

    /// The price that a designer might guess without playing.
    fn naive_cost(&self) -> f64;

    /// Whether it has the same gear as `other`, and no lower attribute.
    fn no_worse_than(&self, other: &Self) -> bool;

    /// False if the rules alone show that it cannot hurt anyone.
    fn can_hurt(&self) -> bool;
}

/// Runs `study` on the troops of `draft`, with the engine of its game.
pub fn study_field(study: &impl FieldStudy, draft: &Draft, job: &Job) -> Result<Report> {
    let field = Entries::read(draft, study.selection())?;
    job.journal.warn(field.notes.clone());
    match draft.rules() {
        Rules::LudiGladiatorum => {
            study.on_field(field.of_game(|setup| setup.arena().cloned()), job)
        }
        _ => study.on_field(field.of_game(|setup| setup.skirmish().cloned()), job),
    }
}

fn entry(mirror: &skirmish::Setup) -> &skirmish::Entry {
    &mirror.sides[Side::First].entries[0]
}

impl Muster for skirmish::Setup {
    fn with_armies(&self, armies: PerSide<Vec<(&Self, usize)>>) -> Self {
        let mut game = self.clone();
        for (side, army) in armies.iter() {
            let entries = army.iter().map(|&(mirror, count)| skirmish::Entry {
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

    fn on_unseen_layouts(&self) -> Option<Self> {
        let mut game = self.clone();
        let Table::Generated { seed, .. } = &mut game.table else {
            return None;
        };
        *seed = !*seed;
        (game.table.map(0) != self.table.map(0)).then_some(game)
    }

    fn naive_cost(&self) -> f64 {
        let attributes = entry(self).troop.attributes;
        f64::from(attributes.movement + attributes.shooting + attributes.save)
    }

    fn no_worse_than(&self, other: &Self) -> bool {
        let numbers = |troop: &skirmish::Troop| -> [i16; 8] {
            [
                troop.attributes.movement.into(),
                troop.attributes.shooting.into(),
                troop.attributes.save.into(),
                troop.melee.into(),
                troop.lives.into(),
                troop.hero.into(),
                troop.psyker.into(),
                troop.fires_all.into(),
            ]
        };
        let (own, other) = (&entry(self).troop, &entry(other).troop);
        let no_lower = (numbers(own).into_iter().zip(numbers(other))).all(|(a, b)| a >= b);
        no_lower && own.weapons == other.weapons && own.mount == other.mount
    }

    fn can_hurt(&self) -> bool {
        skirmish::Setup::can_hurt(self, &entry(self).troop)
    }
}
