//! A slow second reading of the rules, from the plain definitions, that says what a figure may do.

use std::cell::OnceCell;

use crate::side::Side;
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::table::{Map, Pos, plain};
use crate::skirmish::{Fire, Mount, Setup, Troop};

pub struct Piece {
    pub side: Side,
    pub player: bool,
    pub troop: Troop,
    /// `None` when it is not on the table.
    pub at: Option<Pos>,
    pub empty: bool,
}

pub struct Umpire<'a> {
    pub setup: &'a Setup,
    pub map: Map,
    pub pieces: Vec<Piece>,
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
        }
    }

    pub fn reset(&mut self) {
        let piece = |(side, entry): (Side, &crate::skirmish::Entry)| Piece {
            side,
            player: self.setup.is_player_character(side, entry),
            troop: entry.troop.clone(),
            at: None,
            empty: false,
        };
        self.pieces = self.setup.figures().map(piece).collect();
    }

    /// Panics if the figure is not standing.
    pub fn at(&self, id: Id) -> Pos {
        self.pieces[id]
            .at
            .expect("only a standing figure takes part")
    }

    pub fn standing(&self) -> impl Iterator<Item = (Id, Pos)> + Clone {
        self.pieces
            .iter()
            .enumerate()
            .filter_map(|(id, piece)| Some((id, piece.at?)))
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

    pub fn guns(&self, id: Id) -> impl Iterator<Item = Fire> {
        self.pieces[id]
            .troop
            .weapons
            .iter()
            .filter_map(|weapon| weapon.fire)
    }

    pub fn in_range(fire: &Fire, d2: u16) -> bool {
        fire.max_range
            .is_none_or(|range| f64::from(d2).sqrt() - 1.0 < f64::from(range))
    }

    pub fn hits(&self, id: Id, fire: &Fire, stance: Stance, die: u8, d2: u16) -> bool {
        let rules = &self.setup.house_rules;
        let penalty = ((f64::from(d2).sqrt() - 1.0) / f64::from(fire.range_step)).floor() as i8;
        let aim = if stance == Stance::Aimed && fire.aims {
            rules.aim_bonus
        } else {
            0
        };
        die as i8 + self.pieces[id].troop.attributes.shooting + aim - penalty >= rules.hit_target
    }

    pub fn possible(&self, id: Id, fire: &Fire, stance: Stance, from: Pos, to: Pos) -> bool {
        Self::in_range(fire, from.d2(to))
            && self.hits(id, fire, stance, 6, from.d2(to))
            && plain::sight(&self.map, from, to)
            && plain::crossed(from, to).all(|cell| self.free_for(id, cell))
    }

    pub fn can_fire(&self, id: Id, stance: Stance, from: Pos) -> bool {
        self.guns(id).any(|fire| {
            self.enemies(id)
                .any(|(_, to)| self.possible(id, &fire, stance, from, to))
        })
    }

    pub fn covered(&self, id: Id, fire: &Fire, target: Pos) -> bool {
        !fire.ignores_cover && plain::cover(&self.map, self.at(id), target)
    }

    /// The target and all those that a hit on it reaches, in order of number.
    pub fn caught(&self, id: Id, fire: &Fire, target: Id) -> Vec<Id> {
        let (from, centre) = (self.at(id), self.at(target));
        let reached = |at: Pos| {
            fire.blast > 0
                && f64::from(at.d2(centre)).sqrt() - 1.0 <= f64::from(fire.blast)
                && Self::in_range(fire, from.d2(at))
                && (fire.blast_out_of_sight || plain::sight(&self.map, from, at))
        };
        self.standing()
            .filter(|&(other, at)| other == target || (other != id && reached(at)))
            .map(|(id, _)| id)
            .collect()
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

    /// Whether a charge on foot reaches an enemy.
    pub fn reaches(&self, id: Id, goal: Pos, run: u8) -> bool {
        let route = self.route(id, goal);
        let first = route.iter().position(|&(cell, _)| self.contact(cell, goal));
        self.contact(self.at(id), goal)
            || first.is_some_and(|first| {
                let barred = route[..first]
                    .iter()
                    .any(|&(cell, _)| self.enemies(id).any(|(_, at)| at == cell));
                route[first].1 <= 2 * u32::from(run) && self.free_for(id, route[first].0) && !barred
            })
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
