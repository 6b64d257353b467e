//! A slow second reading of the rules, from the plain definitions, that says what a figure may do.

mod missions;
mod shots;
mod traits;

use std::cell::OnceCell;

use crate::side::Side;
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::table::{Map, Pos, plain};
use crate::skirmish::{Entry, Mount, Setup, Troop};
pub use shots::Shot;
pub use traits::{Doing, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    ToCome,
    Standing(Pos),
    Out { at: Pos, dead: bool },
    Fled,
    Escaped,
}

pub struct Piece<'a> {
    pub side: Side,
    pub player: bool,
    pub entry: &'a Entry,
    /// With any equipment that it has recovered.
    pub troop: Troop,
    pub state: State,
    pub lives: u8,
    /// The number of the weapon behind each of its uses so far.
    pub fired: Vec<usize>,
    pub had_revival: bool,
    pub empty: bool,
    pub arm_wound: bool,
    pub leg_wound: bool,
    pub terrified: bool,
}

/// Between the edges of two bases.
pub fn inches(a: Pos, b: Pos) -> f64 {
    f64::from(a.d2(b)).sqrt() - 1.0
}

pub struct Umpire<'a> {
    pub setup: &'a Setup,
    pub map: Map,
    pub pieces: Vec<Piece<'a>>,
    /// The sides have changed ends.
    pub swapped: bool,
    costs: Vec<OnceCell<Vec<Option<u32>>>>,
}

impl<'a> Umpire<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let map = setup.table.map(0);
        Self {
            setup,
            costs: vec![OnceCell::new(); map.area()],
            map,
            pieces: Vec::new(),
            swapped: false,
        }
    }

    pub fn reset(&mut self, swapped: bool) {
        let piece = |(side, entry): (Side, &'a Entry)| Piece {
            side,
            player: self.setup.is_player_character(side, entry),
            entry,
            troop: entry.troop.clone(),
            state: State::ToCome,
            lives: entry.troop.lives,
            fired: Vec::new(),
            had_revival: false,
            empty: false,
            arm_wound: false,
            leg_wound: false,
            terrified: false,
        };
        self.pieces = self.setup.figures().map(piece).collect();
        self.swapped = swapped;
    }

    /// Panics if the figure is not standing.
    #[track_caller]
    pub fn at(&self, id: Id) -> Pos {
        match self.pieces[id].state {
            State::Standing(at) => at,
            state => panic!("figure {id} takes part, but is {state:?}"),
        }
    }

    pub fn stands(&self, id: Id) -> bool {
        matches!(self.pieces[id].state, State::Standing(_))
    }

    pub fn standing(&self) -> impl Iterator<Item = (Id, Pos)> + Clone {
        let standing = (0..self.pieces.len()).filter(|&id| self.stands(id));
        standing.map(|id| (id, self.at(id)))
    }

    /// How many of a side's figures are in such a state.
    pub fn count(&self, side: Side, counts: impl Fn(State) -> bool) -> usize {
        self.setup
            .ids(side)
            .filter(|&id| counts(self.pieces[id].state))
            .count()
    }

    /// In whose turn it acts.
    pub fn acts_with(&self, id: Id) -> Side {
        let piece = &self.pieces[id];
        let ally = !piece.player && self.setup.sides[piece.side].player;
        if ally { !piece.side } else { piece.side }
    }

    pub fn enemies(&self, id: Id) -> impl Iterator<Item = (Id, Pos)> + Clone {
        self.standing()
            .filter(move |&(other, _)| self.pieces[other].side != self.pieces[id].side)
    }

    pub fn free_for(&self, id: Id, cell: Pos) -> bool {
        self.map.passable(cell) && self.standing().all(|(other, at)| other == id || at != cell)
    }

    pub fn contact(&self, a: Pos, b: Pos) -> bool {
        a.d2(b) < 4 && plain::sight(&self.map, a, b)
    }

    pub fn in_contact(&self, id: Id, cell: Pos) -> bool {
        self.enemies(id).any(|(_, at)| self.contact(cell, at))
    }

    pub fn flies(&self, id: Id) -> bool {
        self.pieces[id].troop.mount == Some(Mount::JumpPack)
    }

    fn costs(&self, goal: Pos) -> &[Option<u32>] {
        self.costs[self.map.offset(goal)].get_or_init(|| plain::costs(&self.map, goal))
    }

    /// The cells of a figure's route on foot, each with the half inches spent so far.
    pub fn route(&self, id: Id, goal: Pos) -> Vec<(Pos, u32)> {
        let (mut route, mut at, mut spent) = (Vec::new(), self.at(id), 0);
        while at != goal
            && let Some(next) = plain::next_step(&self.map, self.costs(goal), at, goal)
        {
            spent += u32::from(self.map.step_cost(at, next).unwrap());
            route.push((next, spent));
            at = next;
        }
        route
    }

    /// The cell from which a charge on foot of so many inches would fight an enemy at `goal`.
    pub fn reaches(&self, id: Id, goal: Pos, run: u8) -> Option<Pos> {
        if self.contact(self.at(id), goal) {
            return Some(self.at(id));
        }
        let route = self.route(id, goal);
        let first = route
            .iter()
            .position(|&(cell, _)| self.contact(cell, goal))?;
        let barred = route[..first]
            .iter()
            .any(|&(cell, _)| self.enemies(id).any(|(_, at)| at == cell));
        let (cell, spent) = route[first];
        (spent <= 2 * u32::from(run) && self.free_for(id, cell) && !barred).then_some(cell)
    }

    /// Where steps 4 and 5 of the procedure take a figure on foot, and whether it then fires:
    /// one answer for each enemy that ties as its quarry. `None` is getting round.
    pub fn advances(&self, id: Id, walk: u8, run: u8, may_shoot: bool) -> Vec<Option<(Pos, bool)>> {
        let cost = |goal: Pos| self.costs(goal)[self.map.offset(self.at(id))];
        let least = self.enemies(id).filter_map(|(_, at)| cost(at)).min();
        let quarries = self
            .enemies(id)
            .filter(|&(_, at)| least.is_some() && cost(at) == least);
        let advance = |(_, quarry): (Id, Pos)| {
            let stretch = |inches: u8| -> Vec<Pos> {
                let open = |&(cell, spent): &(Pos, u32)| {
                    spent <= 2 * u32::from(inches) && !self.in_contact(id, cell)
                };
                self.route(id, quarry)
                    .into_iter()
                    .take_while(open)
                    .map(|(cell, _)| cell)
                    .collect()
            };
            let free = |cell: &&Pos| self.free_for(id, **cell);
            let sheltered = |cell: &&Pos| {
                !plain::sight(&self.map, quarry, **cell) || plain::cover(&self.map, quarry, **cell)
            };
            let (walked, ran) = (stretch(walk), stretch(run));
            let mut firing = walked
                .iter()
                .filter(free)
                .filter(|&&cell| may_shoot && self.can_fire(id, Stance::Unaimed, cell));
            let fires = firing.clone().rfind(sheltered).or(firing.next_back());
            let runs = ran[ran.len() / 2..]
                .iter()
                .filter(free)
                .rfind(sheltered)
                .or(ran.iter().rfind(free));
            fires
                .map(|&cell| (cell, true))
                .or(runs.map(|&cell| (cell, false)))
        };
        quarries.map(advance).collect()
    }
}
