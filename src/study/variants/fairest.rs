//! Which of some variants is nearest to a fair fight.

use super::{Measured, Requested};

pub struct Fairest {
    /// Among the variants given.
    pub place: usize,
    /// How many that play differently could be as near.
    pub rivals: usize,
}

impl Fairest {
    /// `None` if no battle was decided.
    pub fn among(variants: &[(&Requested, &Measured)]) -> Option<Self> {
        let distance = |place: usize| variants[place].1.distance;
        let decided = (0..variants.len()).filter(|&place| variants[place].1.miss.is_some());
        let place = decided.min_by(|&a, &b| distance(a).value.total_cmp(&distance(b).value))?;
        let (fairest, _) = variants[place];
        let rivals = variants.iter().filter(|(other, measured)| {
            other.variant != fairest.variant && measured.distance.low <= distance(place).high
        });
        Some(Self {
            place,
            rivals: rivals.count(),
        })
    }
}
