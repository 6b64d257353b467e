//! What the runner knows of a game: how to play battle n.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use crate::dice::Seed;
use crate::luck::{Ledger, Weights};
use crate::side::{PerSide, Side};

/// Raised when a release changes what a seed gives.
pub const ENGINE_VERSION: u32 = 3;

/// A request to stop, which battles look at between activations, since one can last minutes.
#[derive(Debug, Default)]
pub struct Stop(AtomicBool);

impl Stop {
    /// For work that nobody can interrupt.
    pub fn never() -> &'static Self {
        static NEVER: Stop = Stop(AtomicBool::new(false));
        &NEVER
    }

    /// Says whether it had been asked for already.
    pub fn request(&self) -> bool {
        self.0.swap(true, Relaxed)
    }

    #[inline(always)]
    pub fn is_requested(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// One battle of a run. Its index alone fixes its layout and ends, so a run of any length
/// fights it in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleId {
    pub seed: Seed,
    pub index: u64,
}

impl BattleId {
    /// The root of all this battle's dice.
    pub fn dice_seed(self) -> Seed {
        self.seed.child(self.index)
    }

    /// Battles go round the layouts in pairs, one from each end.
    pub fn layout(self, layouts: usize) -> usize {
        (self.index / 2 % layouts as u64) as usize
    }

    /// Whether the sides change ends in this battle.
    pub fn swaps_ends(self) -> bool {
        self.index % 2 == 1
    }
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    pub acted_first: Side,
    /// Turns, or rounds in the arena.
    pub turns: u32,
    pub activations: u32,
    pub survivors: PerSide<u32>,
    /// In [`ONE`](crate::luck::ONE)ths of a win for the first side; 0 if no ledger was kept.
    pub luck: i32,
}

/// Integer counts that add up to the same total in any order.
pub trait Merge {
    fn merge(&mut self, other: &Self);
}

/// Implements [`Merge`] for a struct, field by field. To leave a field out does not compile.
macro_rules! merge_fields {
    ($type:ty: $($field:ident),+) => {
        impl $crate::engine::Merge for $type {
            fn merge(&mut self, Self { $($field),+ }: &Self) {
                $(self.$field.merge($field);)+
            }
        }
    };
}
pub(crate) use merge_fields;

macro_rules! merge_by_adding {
    ($($type:ty),+) => {$(
        impl Merge for $type {
            fn merge(&mut self, other: &Self) {
                *self += other;
            }
        }
    )+};
}
merge_by_adding!(u64, i64, i128);

impl<T: Merge> Merge for [T] {
    fn merge(&mut self, other: &Self) {
        for (mine, theirs) in self.iter_mut().zip(other) {
            mine.merge(theirs);
        }
    }
}

impl<T: Merge> Merge for PerSide<T> {
    fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
    }
}

/// Everything in `counts`, added up.
pub fn total<'a, T: Merge + Default + 'a>(counts: impl IntoIterator<Item = &'a T>) -> T {
    let mut total = T::default();
    counts.into_iter().for_each(|each| total.merge(each));
    total
}

/// Fights each battle and reports it, until `stop` cuts one short.
pub fn fight_each(
    battles: &mut dyn Iterator<Item = BattleId>,
    stop: &Stop,
    report: &mut dyn FnMut(Outcome),
    fight: impl FnMut(BattleId) -> Outcome,
) {
    let finished = battles.map(fight).take_while(|_| !stop.is_requested());
    finished.for_each(report);
}

/// A validated scenario that can be fought.
pub trait Game: Sync {
    /// What is worked out once for a layout and shared by all battles on it. Skirmishes on one
    /// table share theirs, so it must not depend on who fights.
    type Ground: Send + Sync;
    /// The game's own counts for the report of `run`.
    type Detail: Merge + Send;

    /// Weights that do fairly well in an even fight, and that a pilot starts from.
    const USUAL_WEIGHTS: Weights;

    /// The number of layouts, at least 1.
    fn layouts(&self) -> usize;

    /// The figures of both sides.
    fn size(&self) -> usize;

    fn ground(&self, layout: usize) -> Self::Ground;

    /// Does now whatever [`Game::ground`] left until it is needed, so that it can be timed.
    fn finish_ground(&self, _ground: &Self::Ground) {}

    fn empty_detail(&self) -> Self::Detail;

    /// Fights battles that all belong to the layout of `ground`, and reports each in order.
    /// The outcomes do not depend on whether `detail` or `luck` is wanted. A battle that `stop`
    /// cuts short is not reported, but leaves `detail` unfit for use.
    fn fight(
        &self,
        ground: &Self::Ground,
        battles: &mut dyn Iterator<Item = BattleId>,
        detail: Option<&mut Self::Detail>,
        luck: Option<&mut Ledger>,
        stop: &Stop,
        report: &mut dyn FnMut(Outcome),
    );
}
