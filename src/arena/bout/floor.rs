//! The floor of the arena, and routes across it.

use crate::arena::hex::{Direction, Directions, Hex};
use crate::arena::setup::Arena;
use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Sand,
    Pit,
    Wall,
}

/// The arena in a square array, with a border of wall.
#[derive(Clone, Debug)]
pub struct Floor {
    half_width: i16,
    tiles: Vec<Tile>,
    occupied: Vec<bool>,
}

impl Floor {
    pub fn new(table: &Arena) -> Self {
        let half_width = table.radius + 1;
        let size = (2 * half_width as usize + 1).pow(2);
        let mut floor = Self {
            half_width,
            tiles: vec![Tile::Wall; size],
            occupied: vec![false; size],
        };
        for hex in Hex::within(table.radius) {
            let index = floor.index(hex);
            floor.tiles[index] = if table.pits.contains(&hex) {
                Tile::Pit
            } else {
                Tile::Sand
            };
        }
        floor
    }

    fn index(&self, hex: Hex) -> usize {
        ((hex.r + self.half_width) * (2 * self.half_width + 1) + hex.q + self.half_width) as usize
    }

    /// `hex` is in the arena or next to it.
    pub fn tile(&self, hex: Hex) -> Tile {
        self.tiles[self.index(hex)]
    }

    /// Whether a fighter would step there.
    pub fn is_free(&self, hex: Hex) -> bool {
        self.tile(hex) == Tile::Sand && !self.occupied[self.index(hex)]
    }

    /// Whether a fighter can be thrown there.
    pub fn has_room(&self, hex: Hex) -> bool {
        self.tile(hex) != Tile::Wall && !self.occupied[self.index(hex)]
    }

    pub fn set_occupied(&mut self, hex: Hex, occupied: bool) {
        let index = self.index(hex);
        self.occupied[index] = occupied;
    }

    pub fn clear(&mut self) {
        self.occupied.fill(false);
    }

    pub fn free_steps(&self, from: Hex) -> Directions {
        Directions::ALL.filter(|side| self.is_free(from.step(side)))
    }
}

/// A shortest way over free hexes, with the scratch space to find one.
#[derive(Clone, Debug, Default)]
pub struct Route {
    /// Without the hex that it starts from.
    pub steps: Vec<Hex>,
    /// For each hex that the search has reached, the step that led to it.
    came_by: Vec<Option<Direction>>,
    queue: Vec<Hex>,
}

impl Route {
    pub fn new(floor: &Floor) -> Self {
        let size = floor.tiles.len();
        Self {
            steps: Vec::with_capacity(size),
            came_by: vec![None; size],
            queue: Vec::with_capacity(size),
        }
    }

    /// Heads straight for `target` until `arrived`, which is a shortest way if nothing blocks it.
    pub fn straight(
        &mut self,
        floor: &Floor,
        from: Hex,
        target: Hex,
        dice: &mut Dice,
        arrived: impl Fn(Hex) -> bool,
    ) -> bool {
        self.steps.clear();
        let mut at = from;
        while !arrived(at) {
            let steps = Directions::toward(target - at).filter(|side| floor.is_free(at.step(side)));
            let Some(side) = steps.pick(dice) else {
                return false;
            };
            at = at.step(side);
            self.steps.push(at);
        }
        true
    }

    /// Searches outwards for the nearest other hex that is a `goal`.
    pub fn search(
        &mut self,
        floor: &Floor,
        from: Hex,
        dice: &mut Dice,
        goal: impl Fn(Hex) -> bool,
    ) -> bool {
        // A random first side and sense of rotation settle ties between equal routes.
        let (first, spin) = (dice.below(6) as u8, [1, 5][dice.below(2)]);
        let sides = [0, 1, 2, 3, 4, 5].map(|n| Direction::default().turned(first + n * spin));
        self.came_by.fill(None);
        self.queue.clear();
        self.queue.push(from);
        let mut next = 0;
        while let Some(&at) = self.queue.get(next) {
            next += 1;
            for side in sides {
                let hex = at.step(side);
                if hex != from && floor.is_free(hex) && self.came_by[floor.index(hex)].is_none() {
                    self.came_by[floor.index(hex)] = Some(side);
                    if goal(hex) {
                        self.trace_back(floor, hex);
                        return true;
                    }
                    self.queue.push(hex);
                }
            }
        }
        false
    }

    fn trace_back(&mut self, floor: &Floor, mut at: Hex) {
        self.steps.clear();
        while let Some(side) = self.came_by[floor.index(at)] {
            self.steps.push(at);
            at = at - side.offset();
        }
        self.steps.reverse();
    }
}
