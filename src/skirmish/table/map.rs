//! The grid: cells, their terrain and the distance between them.

use std::ops::{Add, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

/// The longest side of a table. With [`MAX_CELLS`] it keeps squared distances within 16 bits.
pub const MAX_SIDE: usize = 240;
/// The largest table. Its lookup tables take two bytes for each pair of cells.
pub const MAX_CELLS: usize = 14_400;

/// A cell, or the offset between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Pos {
    pub x: i16,
    pub y: i16,
}

/// The offsets to the 8 neighbours, straight ones first.
pub const NEIGHBOURS: [Pos; 8] = [
    Pos::new(0, -1),
    Pos::new(-1, 0),
    Pos::new(1, 0),
    Pos::new(0, 1),
    Pos::new(-1, -1),
    Pos::new(1, -1),
    Pos::new(-1, 1),
    Pos::new(1, 1),
];

impl Pos {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// The squared distance between centres, on which every range is tested.
    pub fn d2(self, other: Self) -> u16 {
        let offset = other - self;
        offset.dot(offset) as u16
    }

    /// Whether this offset points within 45 degrees, inclusive, of `axis`.
    pub fn in_arc(self, axis: Self) -> bool {
        self.dot(axis) >= self.cross(axis).abs()
    }

    pub fn dot(self, other: Self) -> i32 {
        i32::from(self.x) * i32::from(other.x) + i32::from(self.y) * i32::from(other.y)
    }

    pub fn cross(self, other: Self) -> i32 {
        i32::from(self.x) * i32::from(other.y) - i32::from(self.y) * i32::from(other.x)
    }
}

impl Add for Pos {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl From<[i16; 2]> for Pos {
    fn from([x, y]: [i16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for [i16; 2] {
    fn from(at: Pos) -> Self {
        [at.x, at.y]
    }
}

/// The `d2` of two bases that are `inches` apart. The book measures between base edges, which is
/// an inch less than between centres.
pub const fn d2_at(inches: u32) -> u16 {
    if inches >= 255 {
        u16::MAX
    } else {
        ((inches + 1) * (inches + 1)) as u16
    }
}

/// The distance between base edges, for people to read.
pub fn inches(d2: u16) -> f64 {
    (f64::from(d2).sqrt() - 1.0).max(0.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Terrain {
    Open,
    Rough,
    Obstacle,
    Solid,
}

impl Terrain {
    /// Its character on a drawn map.
    pub fn symbol(self) -> char {
        match self {
            Self::Open => '.',
            Self::Rough => '~',
            Self::Obstacle => 'o',
            Self::Solid => '#',
        }
    }

    /// What it multiplies the cost of entering a cell by.
    #[inline]
    pub fn slowness(self) -> u8 {
        if self == Self::Open { 1 } else { 2 }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        [Self::Open, Self::Rough, Self::Obstacle, Self::Solid]
            .into_iter()
            .find(|terrain| terrain.symbol() == symbol)
    }
}

/// The terrain of one layout.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    width: i16,
    depth: i16,
    terrain: Vec<Terrain>,
}

impl Map {
    /// Bare ground, within [`MAX_SIDE`] and [`MAX_CELLS`].
    pub fn open(width: u8, depth: u8) -> Self {
        let terrain = vec![Terrain::Open; usize::from(width) * usize::from(depth)];
        Self {
            width: width.into(),
            depth: depth.into(),
            terrain,
        }
    }

    pub fn width(&self) -> i16 {
        self.width
    }

    pub fn depth(&self) -> i16 {
        self.depth
    }

    pub fn area(&self) -> usize {
        self.terrain.len()
    }

    /// Every cell's terrain, in reading order.
    pub fn terrain(&self) -> &[Terrain] {
        &self.terrain
    }

    pub fn contains(&self, at: Pos) -> bool {
        (0..self.width).contains(&at.x) && (0..self.depth).contains(&at.y)
    }

    /// Whether a figure could stand there.
    pub fn passable(&self, at: Pos) -> bool {
        self.contains(at) && self[at] != Terrain::Solid
    }

    /// A cell's place in reading order.
    pub fn offset(&self, at: Pos) -> usize {
        (at.y * self.width + at.x) as usize
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.depth).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// The map as it is drawn in a scenario file.
    pub fn rows(&self) -> Vec<String> {
        self.terrain
            .chunks(self.width as usize)
            .map(|row| row.iter().map(|cell| cell.symbol()).collect())
            .collect()
    }

    /// What a step to a neighbour costs in half inches, or `None` if it cannot be made.
    pub fn step_cost(&self, from: Pos, to: Pos) -> Option<u8> {
        let flanks = [Pos::new(from.x, to.y), Pos::new(to.x, from.y)];
        let open = self.passable(to) && flanks.iter().all(|&flank| self.passable(flank));
        open.then(|| step_length(to - from) * self[to].slowness())
    }
}

/// The length in half inches of a step to a neighbour.
pub const fn step_length(step: Pos) -> u8 {
    if step.x != 0 && step.y != 0 { 3 } else { 2 }
}

impl Index<Pos> for Map {
    type Output = Terrain;

    fn index(&self, at: Pos) -> &Terrain {
        &self.terrain[self.offset(at)]
    }
}

impl IndexMut<Pos> for Map {
    fn index_mut(&mut self, at: Pos) -> &mut Terrain {
        let offset = self.offset(at);
        &mut self.terrain[offset]
    }
}
