//! The layouts that a worker has set up, kept within a budget of memory.

use std::sync::{Arc, Mutex};

use super::lock;
use crate::engine::Game;
use crate::scenario;
use crate::skirmish::table::Table;
use crate::skirmish::{Ground, Setup};

/// In bytes. It holds the 32 layouts of the usual table. Only layouts that are being fought on can
/// take a worker past it.
pub const BUDGET: usize = 256 << 20;

/// The fewest layouts that a search is content with, if the table has them.
pub const FEWEST_SEARCHED: usize = 4;
/// Each order sets its match up again, which a search repays with this many battles.
const SEARCHED_ON_EACH: u64 = 32;

/// How many layouts one round of a search fights so many `battles` on: as many as are kept from
/// round to round, and as it has the battles for.
pub fn searched_layouts(setup: &scenario::Setup, battles: u64) -> usize {
    let kept = setup
        .skirmish()
        .map_or(1, |game| BUDGET / game.table.layout_bytes());
    let repaid = (battles / SEARCHED_ON_EACH).min(kept as u64) as usize;
    repaid.max(FEWEST_SEARCHED).min(setup.layouts())
}

pub struct Layouts {
    budget: usize,
    entries: Mutex<Vec<Entry>>,
}

struct Entry {
    table: Table,
    ground: Arc<Ground>,
    /// If not, it goes as soon as battles move on to another layout.
    is_kept: bool,
}

impl Entry {
    fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.ground) > 1
    }
}

impl Default for Layouts {
    fn default() -> Self {
        Self::within(BUDGET)
    }
}

impl Layouts {
    pub fn within(budget: usize) -> Self {
        Self {
            budget,
            entries: Mutex::default(),
        }
    }

    pub fn get(&self, game: &Setup, number: usize, keep: bool) -> Arc<Ground> {
        let entries = &mut *lock(&self.entries);
        let is_wanted =
            |entry: &&mut Entry| entry.ground.number == number && entry.table == game.table;
        if let Some(entry) = entries.iter_mut().find(is_wanted) {
            entry.is_kept |= keep;
            return entry.ground.clone();
        }
        let dropped = self.make_room(entries, &game.table);
        let mut ground = game.ground(number);
        if let Some(old) = dropped
            .into_iter()
            .find_map(|entry| Arc::into_inner(entry.ground))
        {
            ground.layout.reuse(old.layout);
        }
        let ground = Arc::new(ground);
        entries.push(Entry {
            table: game.table.clone(),
            ground: ground.clone(),
            is_kept: keep,
        });
        ground
    }

    /// Takes out the layouts that must go to make room for one of `table`: first other tables', and
    /// then the last of its own. Every stage starts again from layout 0, so dropping the oldest
    /// would drop each just before it is needed.
    fn make_room(&self, entries: &mut Vec<Entry>, table: &Table) -> Vec<Entry> {
        let is_done_with = |entry: &mut Entry| !entry.is_kept && !entry.is_in_use();
        let mut dropped = Vec::from_iter(entries.extract_if(.., is_done_with));
        let held = entries.iter().map(|entry| entry.table.layout_bytes());
        let mut needed = held.sum::<usize>() + table.layout_bytes();
        while needed > self.budget {
            let idle = (0..entries.len()).filter(|&at| !entries[at].is_in_use());
            let least_wanted =
                idle.max_by_key(|&at| (entries[at].table != *table, entries[at].ground.number));
            let Some(at) = least_wanted else {
                break;
            };
            needed -= entries[at].table.layout_bytes();
            dropped.push(entries.swap_remove(at));
        }
        dropped
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Draft;

    fn game(terrain_seed: u64) -> Setup {
        let text = format!(
            "table = {{ width = 12, depth = 16, terrain_seed = {terrain_seed} }}\n\
             side = [{{ force = 'marine' }}, {{ force = 'cultist' }}]"
        );
        let scenario = Draft::from_text("test", &text).unwrap().resolve().unwrap();
        scenario.setup.skirmish().unwrap().clone()
    }

    fn with_room_for(layouts: usize) -> Layouts {
        Layouts::within(layouts * game(1).table.layout_bytes())
    }

    /// Goes through so many layouts, and says which of them are still there.
    fn stage(layouts: &Layouts, game: &Setup, count: usize, keep: bool) -> Vec<usize> {
        let made = Vec::from_iter((0..count).map(|n| Arc::downgrade(&layouts.get(game, n, keep))));
        Vec::from_iter((0..count).filter(|&n| made[n].strong_count() > 0))
    }

    #[test]
    fn the_first_layouts_are_kept_as_far_as_the_budget_goes() {
        let layouts = with_room_for(4);
        let first = Arc::downgrade(&layouts.get(&game(1), 0, true));
        assert_eq!(stage(&layouts, &game(1), 8, true), [0, 1, 2, 7]);
        assert_eq!(stage(&layouts, &game(1), 8, true), [0, 1, 2, 7]);
        assert_eq!(first.strong_count(), 1);
        assert_eq!(stage(&layouts, &game(2), 4, true), [0, 1, 2, 3]);
        assert_eq!(first.strong_count(), 0);
    }

    #[test]
    fn a_last_stage_keeps_only_the_layout_in_hand() {
        assert_eq!(stage(&with_room_for(8), &game(1), 8, false), [7]);
    }

    #[test]
    fn a_search_keeps_to_the_layouts_that_fit_and_the_usual_ones_all_do() {
        let searched = |width, battles| {
            let text = format!(
                "table.width = {width}\nside = [{{ force = 'marine' }}, {{ force = 'cultist' }}]"
            );
            let scenario = Draft::from_text("test", &text).unwrap().resolve().unwrap();
            searched_layouts(&scenario.setup, battles)
        };
        assert_eq!(
            [8, 320, 100_000].map(|battles| searched(48, battles)),
            [4, 10, 32]
        );
        assert_eq!([96, 240].map(|width| searched(width, 100_000)), [9, 4]);
    }
}
