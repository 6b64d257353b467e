//! Hexes in axial coordinates, and facing.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use crate::dice::Dice;

/// A hex, or the offset between two. `q` grows to the east and `r` to the south-east.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hex {
    pub q: i16,
    pub r: i16,
}

/// One of the six sides of a hex, clockwise from the east.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Direction(u8);

/// A set of directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Directions(u8);

/// Where something stands, as a fighter sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arc {
    /// The three front hexes, and everything beyond them.
    Front,
    Flank,
    /// The rear hex, and the wedge behind it.
    Rear,
}

impl Hex {
    pub const CENTRE: Self = Self::new(0, 0);

    pub const fn new(q: i16, r: i16) -> Self {
        Self { q, r }
    }

    /// Every hex of a hexagon around the centre, in reading order.
    pub fn within(radius: i16) -> impl Iterator<Item = Self> {
        (-radius..=radius)
            .flat_map(move |r| (-radius..=radius).map(move |q| Self::new(q, r)))
            .filter(move |hex| hex.distance(Self::CENTRE) <= radius)
    }

    pub fn distance(self, other: Self) -> i16 {
        let Self { q, r } = other - self;
        q.abs().max(r.abs()).max((q + r).abs())
    }

    pub fn step(self, direction: Direction) -> Self {
        self + direction.offset()
    }

    /// Twice the Euclidean dot product of two offsets.
    fn dot(self, other: Self) -> i32 {
        let [q, r, other_q, other_r] = [self.q, self.r, other.q, other.r].map(i32::from);
        q * other_q + r * other_r + (q + r) * (other_q + other_r)
    }

    /// Whether the line between the centres of `from` and `to` passes through the middle of this
    /// hex. A line along an edge is blocked by neither neighbour.
    pub fn is_between(self, from: Self, to: Self) -> bool {
        let (line, offset) = (to - from, self - from);
        let cross = i32::from(line.q * offset.r - line.r * offset.q);
        (1..line.dot(line)).contains(&line.dot(offset)) && 6 * cross * cross < line.dot(line)
    }
}

impl Add for Hex {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.q + other.q, self.r + other.r)
    }
}

impl Sub for Hex {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.q - other.q, self.r - other.r)
    }
}

impl From<Hex> for [i16; 2] {
    fn from(hex: Hex) -> Self {
        [hex.q, hex.r]
    }
}

impl std::fmt::Display for Hex {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "[{}, {}]", self.q, self.r)
    }
}

impl Direction {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn offset(self) -> Hex {
        const OFFSETS: [Hex; 6] = [
            Hex::new(1, 0),
            Hex::new(0, 1),
            Hex::new(-1, 1),
            Hex::new(-1, 0),
            Hex::new(0, -1),
            Hex::new(1, -1),
        ];
        OFFSETS[usize::from(self.0)]
    }

    pub fn name(self) -> &'static str {
        [
            "east",
            "south-east",
            "south-west",
            "west",
            "north-west",
            "north-east",
        ][usize::from(self.0)]
    }

    /// This direction turned clockwise by `sides` hex sides.
    pub fn turned(self, sides: u8) -> Self {
        Self((self.0 + sides) % 6)
    }

    /// How far `offset` reaches along this direction.
    pub fn alignment(self, offset: Hex) -> i32 {
        self.offset().dot(offset)
    }

    /// Where `offset` lies for a fighter with this facing.
    #[inline]
    pub fn arc(self, offset: Hex) -> Arc {
        let along = |sides| self.turned(sides).alignment(offset);
        if self.alignment(offset) > 0 {
            Arc::Front
        } else if along(3) > along(2).max(along(4)) {
            Arc::Rear
        } else {
            Arc::Flank
        }
    }
}

impl Directions {
    pub const ALL: Self = Self(0b11_1111);

    /// The one or two steps that shorten `offset`.
    pub fn toward(offset: Hex) -> Self {
        let Hex { q, r } = offset;
        let s = -q - r;
        let sides = [(q, s), (r, s), (r, q), (s, q), (s, r), (q, r)]
            .into_iter()
            .rev();
        Self(sides.fold(0, |set, (up, down)| {
            set << 1 | u8::from((up > 0) & (down < 0))
        }))
    }

    fn iter(self) -> impl Iterator<Item = Direction> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let next = (left != 0).then(|| Direction(left.trailing_zeros() as u8));
            left &= left.wrapping_sub(1);
            next
        })
    }

    pub fn filter(self, keep: impl Fn(Direction) -> bool) -> Self {
        Self(
            self.iter()
                .fold(0, |set, side| set | u8::from(keep(side)) << side.0),
        )
    }

    /// Those that score highest.
    pub fn best(self, score: impl Fn(Direction) -> i32) -> Self {
        let (mut best, mut set) = (i32::MIN, 0);
        for side in self.iter() {
            let score = score(side);
            set = if score > best { 0 } else { set } | u8::from(score >= best) << side.0;
            best = best.max(score);
        }
        Self(set)
    }

    /// Any one of them, so that no point of the compass is favoured.
    pub fn pick(self, dice: &mut Dice) -> Option<Direction> {
        self.iter().nth(dice.below(self.0.count_ones() as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_hexes_are_in_front_and_one_is_behind() {
        for facing in Direction::ALL {
            let arcs = [0, 1, 2, 3, 4, 5].map(|sides| facing.arc(facing.turned(sides).offset()));
            use Arc::{Flank, Front, Rear};
            assert_eq!(arcs, [Front, Front, Flank, Rear, Flank, Front]);
        }
    }

    #[test]
    fn the_steps_toward_a_hex_are_those_that_come_nearer() {
        for goal in Hex::within(4) {
            let distance = Hex::CENTRE.distance(goal);
            let nearer = Directions::ALL.filter(|side| side.offset().distance(goal) < distance);
            assert_eq!(Directions::toward(goal), nearer);
        }
    }

    #[test]
    fn a_hexagon_of_radius_six_has_127_hexes() {
        assert_eq!(Hex::within(6).count(), 127);
    }

    #[test]
    fn lines_are_blocked_alike_from_both_ends_and_not_along_an_edge() {
        assert!(Hex::new(1, 0).is_between(Hex::CENTRE, Hex::new(2, 0)));
        assert!(!Hex::new(1, 0).is_between(Hex::CENTRE, Hex::new(1, 1)));
        for to in Hex::within(4) {
            for hex in Hex::within(4) {
                let blocks = hex.is_between(Hex::CENTRE, to);
                assert_eq!(blocks, hex.is_between(to, Hex::CENTRE));
                assert!(!blocks || (hex != to && hex != Hex::CENTRE));
            }
        }
    }
}
