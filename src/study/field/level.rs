//! The level at which the armies of a field are played, which is the same for both sides.

use super::Field;
use crate::scenario::{Play, Setup};
use crate::side::Side;

/// Skilled play has this many times fewer battles by default, which doubles each margin. A search
/// that was thinned enough to keep its wait would find poor lists.
const SKILLED_THINNING: u64 = 4;

impl Field {
    pub fn is_skilled(&self) -> bool {
        self.mirrors[0].play()[Side::First] == Play::Skilled
    }

    /// How many times fewer battles a study of it has by default.
    pub fn thinning(&self) -> u64 {
        if self.is_skilled() {
            SKILLED_THINNING
        } else {
            1
        }
    }

    /// The same field with both sides skilled. `None` if that would change nothing.
    pub fn with_skill(&self) -> Option<Self> {
        if self.is_skilled() || !self.mirrors[0].has_levels() {
            return None;
        }
        let mut field = self.clone();
        let played = field.played.iter_mut().map(|scenario| &mut scenario.setup);
        played
            .chain(&mut field.mirrors)
            .for_each(Setup::make_skilled);
        Some(field)
    }

    /// [`Field::context`] for a result that also rests on the same troops at another level.
    pub fn context_with(&self, other: &Self) -> String {
        self.played[0].context_with(self.played.iter().chain(&other.played))
    }
}
