//! "The nearest one that...": choosing among figures, with ties settled at random.

use pulp::Arch;

use crate::skirmish::event::Id;
use crate::skirmish::setup::MAX_FIGURES;

const ID_BITS: u32 = (2 * MAX_FIGURES).ilog2() + 1;

/// A figure's number, beneath random bits that give it its place in ties for the whole battle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tag(u32);

impl Tag {
    #[inline]
    pub fn new(id: Id, random: u64) -> Self {
        Self((random as u32) << ID_BITS | id as u32)
    }

    #[inline]
    pub fn id(self) -> Id {
        (self.0 & ((1 << ID_BITS) - 1)) as Id
    }
}

/// A figure with a score. The least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(i64);

impl Rank {
    const NONE: Self = Self(i64::MAX);

    #[inline]
    pub fn new(score: u16, tag: Tag) -> Self {
        Self(i64::from(score) << 32 | i64::from(tag.0))
    }

    /// Puts it behind all those that are not `second_choice`.
    #[inline]
    pub fn demoted_if(self, second_choice: bool) -> Self {
        Self(self.0 | i64::from(second_choice) << 48)
    }

    #[inline]
    pub fn demoted(self) -> bool {
        self.0 >> 48 != 0
    }

    #[inline]
    pub fn score(self) -> u16 {
        (self.0 >> 32) as u16
    }

    #[inline]
    pub fn id(self) -> Id {
        Tag(self.0 as u32).id()
    }
}

/// Candidates to be tried best first, when the test that decides is too dear to put them all to.
#[derive(Clone, Debug)]
pub struct Shortlist {
    ranks: Box<[Rank]>,
    len: usize,
}

impl Shortlist {
    pub fn new(figures: usize) -> Self {
        Self {
            ranks: vec![Rank::NONE; figures].into(),
            len: 0,
        }
    }

    /// Keeps the ranks that come with `true`, and gives the best. Whether a figure qualifies is
    /// as good as random, so this does not branch on it.
    #[inline]
    pub fn best_of(&mut self, candidates: impl Iterator<Item = (Rank, bool)>) -> Option<Rank> {
        let mut best = Rank::NONE;
        self.len = 0;
        for (slot, (rank, qualifies)) in self.ranks.iter_mut().zip(candidates) {
            *slot = std::hint::select_unpredictable(qualifies, rank, Rank::NONE);
            best = Rank(best.0.min(slot.0));
            self.len += 1;
        }
        (best != Rank::NONE).then_some(best)
    }

    #[inline]
    pub fn after(&self, tried: Rank) -> Option<Rank> {
        let later =
            |rank: &Rank| std::hint::select_unpredictable(*rank > tried, rank.0, Rank::NONE.0);
        let best = self.ranks[..self.len]
            .iter()
            .map(later)
            .fold(Rank::NONE.0, i64::min);
        (best != Rank::NONE.0).then_some(Rank(best))
    }
}

/// The order in which the figures of a turn act.
#[derive(Clone, Debug)]
pub struct Order {
    vectors: Arch,
    unsorted: Vec<Rank>,
    sorted: Vec<Rank>,
}

impl Order {
    /// Ranks are compared this many at a time.
    const BATCH: usize = 8;
    /// Up to here, counting each rank's betters beats a sort, because it never branches on them.
    const FEW: usize = 64;

    pub fn new(figures: usize, vectors: Arch) -> Self {
        Self {
            vectors,
            unsorted: Vec::with_capacity(figures + Self::BATCH),
            sorted: vec![Rank::NONE; figures],
        }
    }

    #[inline]
    pub fn add(&mut self, ranks: impl Iterator<Item = Rank>) {
        self.unsorted.extend(ranks);
    }

    /// Sorts what has been added since last time, and says how many there are.
    #[inline]
    pub fn sort(&mut self) -> usize {
        let len = self.unsorted.len();
        if len > Self::FEW {
            self.sorted[..len].copy_from_slice(&self.unsorted);
            self.sorted[..len].sort_unstable();
        } else {
            self.unsorted.extend([Rank::NONE; Self::BATCH]);
            let (unsorted, sorted) = (&self.unsorted, &mut self.sorted);
            self.vectors.dispatch(
                #[inline(always)]
                move || {
                    for batch in
                        &unsorted.as_chunks::<{ Self::BATCH }>().0[..len.div_ceil(Self::BATCH)]
                    {
                        let mut places = [0_usize; Self::BATCH];
                        for other in &unsorted[..len] {
                            for (place, rank) in places.iter_mut().zip(batch) {
                                *place = place.wrapping_add(usize::from(other.0 < rank.0));
                            }
                        }
                        for (place, &rank) in places.into_iter().zip(batch) {
                            // The padding all lands just past the end.
                            if let Some(slot) = sorted.get_mut(place) {
                                *slot = rank;
                            }
                        }
                    }
                },
            );
        }
        self.unsorted.clear();
        len
    }

    #[inline]
    pub fn get(&self, place: usize) -> Rank {
        self.sorted[place]
    }
}
