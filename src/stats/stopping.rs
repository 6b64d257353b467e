//! When to look at an interval, on the way to a wanted precision.

/// The first look. Fewer battles would judge the width too roughly.
const FIRST: u64 = 2048;
/// A width is trusted to foretell a run at most this many times as long.
const LONGEST_STRIDE: u64 = 16;

/// A fixed ladder of battle counts, each an eighth above the last and each a whole number of
/// rounds: every layout, from both ends.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoints {
    round: u64,
}

impl Checkpoints {
    pub fn new(layouts: usize) -> Self {
        Self {
            round: 2 * layouts.max(1) as u64,
        }
    }

    /// `battles`, rounded up to whole rounds.
    pub fn whole_rounds(self, battles: u64) -> u64 {
        battles.div_ceil(self.round).saturating_mul(self.round)
    }

    pub fn first(self) -> u64 {
        self.whole_rounds(FIRST)
    }

    /// The first checkpoint at or past `battles`.
    pub fn at_least(self, battles: u64) -> u64 {
        let mut checkpoint = self.first();
        while checkpoint < battles {
            checkpoint = self.whole_rounds(checkpoint.saturating_add(checkpoint / 8));
        }
        checkpoint
    }

    /// Where `margin`, reached after `fought` battles, should have shrunk to `wanted`.
    pub fn forecast(self, fought: u64, margin: f64, wanted: f64) -> u64 {
        let excess = margin / wanted;
        self.at_least(((fought as f64 * excess * excess) as u64).max(fought + 1))
    }

    /// The checkpoint to look at next, on the way to `forecast`.
    pub fn next(self, fought: u64, forecast: u64) -> u64 {
        forecast.min(self.at_least(fought.saturating_mul(LONGEST_STRIDE)))
    }
}
