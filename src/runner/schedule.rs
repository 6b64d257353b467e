//! Cuts a stage's battles into orders, one layout at a time, so that few layouts are in use at once.

use std::ops::Range;
use std::sync::Arc;

use super::order::{Order, Task};
use crate::dice::Seed;
use crate::luck::Weights;
use crate::scenario::Setup;

/// A long run comes back to every layout this often, so that an interrupted one is still spread
/// over them all.
pub const PASS: u64 = 1 << 21;
/// An order has the work of at most this many ordinary battles, or else one battle. Progress is told,
/// and an interruption may lose battles, an order at a time.
const MOST_WORK: u64 = 256;
/// Matches on different tables each fight this many battles before any fights more, so that an
/// interrupted study has something to say of them all.
const FIRST_LOOK: u64 = 2048;

/// A range of one match's battles.
#[derive(Clone)]
pub struct Series {
    pub setup: Arc<Setup>,
    pub seed: Seed,
    pub battles: Range<u64>,
    /// They go round this many of the table's layouts.
    pub layouts: usize,
    /// With one, only the battles that fall on it are fought.
    pub only_layout: Option<usize>,
    /// Whether a later stage is likely to fight on those again.
    pub keeps_layouts: bool,
    /// With none, no ledger of luck is kept.
    pub weights: Option<Weights>,
    pub task: Task,
}

impl Series {
    /// Counted outcomes on all layouts, which are kept.
    pub fn new(setup: Arc<Setup>, seed: Seed, battles: Range<u64>) -> Self {
        Self {
            layouts: setup.layouts(),
            only_layout: None,
            setup,
            seed,
            battles,
            keeps_layouts: true,
            weights: None,
            task: Task::Outcomes,
        }
    }

    fn is_fought_on(&self, layout: usize) -> bool {
        layout < self.layouts && self.only_layout.is_none_or(|only| only == layout)
    }

    fn share(&self, step: &Step) -> Share {
        let battles = part(&self.battles, step.pass * PASS..(step.pass + 1) * PASS);
        let mut share = Share::new(&battles, step.layout, self.layouts);
        share.ordinals = part(&share.ordinals, step.places.clone());
        share
    }
}

/// The `places` of a range, as far as it goes.
fn part(range: &Range<u64>, places: Range<u64>) -> Range<u64> {
    let nth = |n: u64| range.end.min(range.start.saturating_add(n));
    nth(places.start)..nth(places.end)
}

/// Some battles of a series that fall on one layout.
#[derive(Clone, Debug)]
struct Share {
    layout: u64,
    layouts: u64,
    /// Counted among all the layout's battles since battle 0.
    ordinals: Range<u64>,
}

impl Share {
    fn new(battles: &Range<u64>, layout: usize, layouts: usize) -> Self {
        let layout = layout as u64;
        let layouts = layouts as u64;
        let before = |index: u64| {
            let rounds = index / (2 * layouts);
            let rest = index % (2 * layouts);
            2 * rounds + rest.saturating_sub(2 * layout).min(2)
        };
        Self {
            layout,
            layouts,
            ordinals: before(battles.start)..before(battles.end),
        }
    }

    fn len(&self) -> u64 {
        self.ordinals.end - self.ordinals.start
    }

    /// The indices of its `n`th piece of `size` battles.
    fn piece(&self, n: u64, size: u64) -> Vec<u64> {
        let index = |ordinal| 2 * (ordinal / 2 * self.layouts + self.layout) + ordinal % 2;
        part(&self.ordinals, n * size..(n + 1) * size)
            .map(index)
            .collect()
    }
}

/// Some of the battles that fall on one layout in one pass.
#[derive(Clone)]
struct Step {
    pass: u64,
    layout: usize,
    places: Range<u64>,
}

/// Every battle of every series once, for so many `workers`: each table's first layout, and then
/// each table's second.
pub fn orders(series: &[Series], workers: usize) -> impl Iterator<Item = Order> + Send {
    let tables = by_table(series);
    let work = Vec::from_iter(series.iter().map(|one| one.setup.work()));
    let first_look = if tables.len() > 1 { FIRST_LOOK } else { 0 };
    let longest = series.iter().map(|one| one.battles.end - one.battles.start);
    let passes = longest.max().unwrap_or(0).div_ceil(PASS);
    let layouts = series.iter().map(|one| one.layouts).max().unwrap_or(0);
    let steps = (0..passes).flat_map(move |pass| {
        let first = [(0, 0..first_look), (0, first_look..u64::MAX)];
        let later = (1..layouts).map(|layout| (layout, 0..u64::MAX));
        let steps = first.into_iter().chain(later);
        steps.map(move |(layout, places)| Step {
            pass,
            layout,
            places,
        })
    });
    steps.flat_map(move |step| {
        let on_table = |table: &Vec<usize>| {
            let present = table
                .iter()
                .filter(|&&at| series[at].is_fought_on(step.layout));
            let shares = present.map(|&at| (at, series[at].share(&step)));
            Vec::from_iter(shares.filter(|(_, share)| share.len() > 0))
        };
        let cuts = tables
            .iter()
            .map(|table| Cut::all(on_table(table), &work, workers));
        Vec::from_iter(cuts)
            .into_iter()
            .flat_map(move |cuts| in_turn(series, cuts))
    })
}

/// A share, and how many of its battles make an order.
struct Cut {
    series: usize,
    share: Share,
    size: u64,
}

impl Cut {
    /// The `shares` of one layout, cut finely enough to keep all workers on it.
    fn all(shares: Vec<(usize, Share)>, work: &[u64], workers: usize) -> Vec<Self> {
        let battles: u64 = shares.iter().map(|(_, share)| share.len()).sum();
        let most = battles.div_ceil(2 * workers as u64);
        let cut = |(series, share): (usize, Share)| Self {
            series,
            share,
            size: most.min(MOST_WORK / work[series]).max(1),
        };
        shares.into_iter().map(cut).collect()
    }
}

/// The first order of each cut, and then the second of each.
fn in_turn(series: &[Series], cuts: Vec<Cut>) -> impl Iterator<Item = Order> {
    let pieces = cuts.iter().map(|cut| cut.share.len().div_ceil(cut.size));
    let count = cuts.len() as u64;
    (0..pieces.max().unwrap_or(0) * count).filter_map(move |turn| {
        let cut = &cuts[(turn % count) as usize];
        let battles = cut.share.piece(turn / count, cut.size);
        let whole = &series[cut.series];
        (!battles.is_empty()).then(|| Order {
            series: cut.series,
            setup: whole.setup.clone(),
            layout: cut.share.layout as usize,
            keeps_layout: whole.keeps_layouts,
            seed: whole.seed,
            battles,
            weights: whole.weights,
            task: whole.task.clone(),
        })
    })
}

/// The places of the series that share their layouts. Arenas have none, and go together.
fn by_table(series: &[Series]) -> Vec<Vec<usize>> {
    let table = |at: usize| series[at].setup.skirmish().map(|game| &game.table);
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for at in 0..series.len() {
        match groups.iter_mut().find(|group| table(group[0]) == table(at)) {
            Some(group) => group.push(at),
            None => groups.push(vec![at]),
        }
    }
    groups
}

/// Consecutive pieces of `battles`, none longer than `size`.
pub fn passes(battles: Range<u64>, size: u64) -> impl Iterator<Item = Range<u64>> {
    let end = battles.end;
    battles
        .step_by(size as usize)
        .map(move |start| start..end.min(start + size))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::BattleId;
    use crate::input::Draft;

    fn series(layouts: usize, marines: usize, battles: Range<u64>) -> Series {
        let text = format!(
            "table.layouts = {layouts}\n\
             side = [{{ force = '{marines} marine' }}, {{ force = '{marines} cultist' }}]"
        );
        let scenario = Draft::from_text("test", &text).unwrap().resolve().unwrap();
        Series::new(Arc::new(scenario.setup), Seed::new(1), battles)
    }

    #[test]
    fn each_battle_is_ordered_once_and_on_its_own_layout() {
        let all = [
            series(1, 2, 3..PASS + 101),
            series(7, 2, 3..200),
            series(7, 3, 63..66),
            series(3, 2, 5..5),
        ];
        let mut ordered = vec![Vec::new(); all.len()];
        for order in orders(&all, 3) {
            for &index in &order.battles {
                let battle = BattleId {
                    seed: order.seed,
                    index,
                };
                assert_eq!(battle.layout(all[order.series].layouts), order.layout);
            }
            ordered[order.series].extend(order.battles);
        }
        for (mut ordered, series) in ordered.into_iter().zip(all) {
            ordered.sort_unstable();
            assert!(ordered.into_iter().eq(series.battles));
        }
    }

    #[test]
    fn every_table_has_an_early_turn() {
        let all = [series(1, 2, 0..100_000), series(2, 2, 0..100_000)];
        let before = orders(&all, 2).take_while(|order| order.series == 0);
        let battles: usize = before.map(|order| order.battles.len()).sum();
        assert_eq!(battles as u64, FIRST_LOOK);
    }

    #[test]
    fn slow_battles_are_ordered_a_few_at_a_time() {
        let sizes = |marines| {
            let all = [series(1, marines, 0..4096)];
            orders(&all, 2).map(|order| order.battles.len()).max()
        };
        assert_eq!([sizes(5), sizes(100)], [Some(256), Some(4)]);
    }
}
