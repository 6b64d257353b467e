//! One battle, from deployment to the last figure. Each file is one topic of the rules.

mod crowd;
mod deployment;
mod doctrine;
mod equipment;
mod explain;
mod figure;
mod melee;
mod movement;
mod overwatch;
pub mod parts;
mod procedure;
mod psychic;
mod search;
mod shooting;
mod targeting;
mod turns;
mod vectors;
mod wounds;

use fearless_simd::Level;

use super::event::{Ending, Event, Id, Sink};
use super::setup::{HouseRules, Rulebook, Setup};
use super::table::{Cell, Layout};
use super::troop::Attributes;
use crate::dice::Seed;
use crate::engine::{BattleId, Outcome, Stop};
use crate::side::{PerSide, Side};
use crowd::Crowd;
pub use figure::{Figure, Profile, Status};
use figure::{Streams, Troubles};
use movement::Path;
use search::Search;

/// A battle's own streams of dice follow those of its two sides.
const INITIATIVE_STREAM: u64 = 2;
const ARRIVALS_STREAM: u64 = 3;
const LOTS_STREAM: u64 = 4;

/// A layout that is ready to be fought on.
#[derive(Debug)]
pub struct Ground {
    /// Which of the scenario's layouts it is.
    pub number: usize,
    pub layout: Layout,
}

impl Ground {
    pub fn new(setup: &Setup, number: usize) -> Self {
        Self {
            number,
            layout: Layout::new(setup.table.map(number), Level::new()),
        }
    }
}

/// What starts afresh with every battle, apart from the figures.
#[derive(Clone, Copy, Debug, Default)]
struct State {
    swapped: bool,
    turn: u32,
    activations: u32,
    to_come: PerSide<u32>,
    leader_killed: bool,
    /// Somebody has won.
    over: bool,
    watchers: u32,
    /// A dead player character has left a heavy weapon.
    equipment_dropped: bool,
    all_out: AllOut,
    /// Something was done this turn, or could have been with other dice.
    eventful: bool,
    /// No enemy of the acting figure is at less than this `d2`. Checking it first spares most
    /// searches for a shot or a charge.
    clearance: u16,
}

/// The player side's one all-out charge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum AllOut {
    #[default]
    Unused,
    Now,
    Spent,
}

/// Fights battles of one scenario on one layout. All its memory is allocated by `new`.
pub struct Battle<'a, S> {
    setup: &'a Setup,
    rules: HouseRules,
    layout: &'a Layout,
    /// The top zone, then the bottom one.
    zones: PerSide<Vec<Cell>>,
    swaps_zones: bool,
    starters: Vec<Id>,
    player_side: Option<Side>,
    has_allies: bool,
    leader: Option<Id>,
    /// No figure of the side can have a lower melee bonus.
    least_melee: PerSide<i8>,
    /// The figures' profiles at the start of a battle.
    issued: Vec<Profile<'a>>,
    figures: Vec<Figure<'a>>,
    crowd: Crowd<'a>,
    state: State,
    /// The move being made or thought about.
    path: Path,
    victims: Vec<Id>,
    search: Search,
    /// The figures that could ever take a life, unless all could.
    dangerous: Option<Vec<Id>>,
    stop: &'a Stop,
    pub sink: S,
}

impl<'a, S: Sink> Battle<'a, S> {
    pub fn new(setup: &'a Setup, layout: &'a Layout, sink: S) -> Self {
        let figures = muster(setup);
        let count = figures.len();
        let of = |side: Side| figures.iter().filter(move |figure| figure.side == side);
        Self {
            setup,
            rules: setup.house_rules,
            layout,
            zones: PerSide(
                setup
                    .zones(layout.map())
                    .0
                    .map(|zone| zone.into_iter().map(|at| layout.cell(at)).collect()),
            ),
            swaps_zones: setup.swaps_zones(),
            starters: deployment::starters(&figures),
            player_side: setup.player_side(),
            has_allies: figures
                .iter()
                .any(|figure| Some(figure.side) == setup.player_side() && !figure.player),
            leader: setup.leader(),
            least_melee: PerSide::from_fn(|side| {
                of(side)
                    .map(equipment::least_melee)
                    .min()
                    .unwrap_or(i8::MAX)
            }),
            issued: figures.iter().map(|figure| figure.profile).collect(),
            crowd: Crowd::new(layout, PerSide::from_fn(|side| of(side).count())),
            dangerous: Some(
                (setup.figures().enumerate())
                    .filter(|(_, (side, entry))| setup.can_attack(*side, entry))
                    .map(|(id, _)| id)
                    .collect::<Vec<_>>(),
            )
            .filter(|dangerous| dangerous.len() < count),
            stop: Stop::never(),
            figures,
            state: State::default(),
            path: Path::new(),
            victims: vec![0; count + 1],
            search: Search::new(layout.map().area()),
            sink,
        }
    }

    /// Lets `stop` cut its battles short, after which their outcomes mean nothing.
    pub fn until(self, stop: &'a Stop) -> Self {
        Self { stop, ..self }
    }

    pub fn fight(&mut self, battle: BattleId) -> Outcome {
        let seed = battle.dice_seed();
        self.reset(seed, battle.swaps_ends());
        self.deploy();
        let (acted_first, ending) = self.play_turns(seed);
        let survivors =
            PerSide::from_fn(|side| self.crowd.count(side) as u32 + self.state.to_come[side]);
        let winner = match ending {
            Ending::LeaderKilled => self.player_side.map(|side| !side),
            Ending::WipedOut => Side::BOTH.into_iter().find(|&side| survivors[side] > 0),
            Ending::Stalemate | Ending::TurnLimit => None,
        };
        self.sink.record(Event::End { winner, ending });
        self.tend_the_wounded();
        Outcome {
            winner,
            acted_first,
            turns: if winner.is_some() {
                self.state.turn
            } else {
                self.setup.max_turns
            },
            activations: self.state.activations,
            survivors,
        }
    }

    /// The sink, and the figures as the last battle left them.
    pub fn aftermath(&mut self) -> (&mut S, &[Figure<'a>]) {
        (&mut self.sink, &self.figures)
    }

    /// Gives a figure other attributes for the battles to come.
    pub fn set_attributes(&mut self, id: Id, attributes: Attributes) {
        let issued = &mut self.issued[id];
        if issued.attributes != attributes {
            *issued = Profile::new(issued.troop, attributes, issued.weapons, &self.rules);
            self.figures[id].profile = *issued;
        }
    }

    fn reset(&mut self, seed: Seed, swap: bool) {
        if self.state.equipment_dropped {
            self.figures
                .iter_mut()
                .zip(&self.issued)
                .for_each(|(figure, issued)| figure.profile = *issued);
        }
        self.state = State {
            swapped: swap && self.swaps_zones,
            ..State::default()
        };
        self.crowd.reset(&mut seed.child(LOTS_STREAM).dice());
        let seeds = PerSide::from_fn(|side| seed.child(side as u64));
        for figure in &mut self.figures {
            figure.status = Status::ToCome;
            figure.lives = figure.profile.troop.lives;
            figure.troubles = Troubles::default();
            figure.watching = None;
            figure.dice = Streams::new(seeds[figure.side].child(figure.slot as u64));
        }
        self.state.to_come = PerSide::from_fn(|side| self.crowd.ids(side).len() as u32);
    }

    #[inline]
    fn is_standing(&self, id: Id) -> bool {
        self.figures[id].status == Status::Standing
    }

    /// Charges, psykers, heroes and recovering equipment belong to 60.000 Balazos.
    #[inline]
    fn far_future(&self) -> bool {
        self.setup.rulebook == Rulebook::FarFuture
    }
}

fn muster(setup: &Setup) -> Vec<Figure<'_>> {
    let mut figures = Vec::new();
    for (side, force) in setup.sides.iter() {
        let first = figures.len();
        for entry in &force.entries {
            let troop = &entry.troop;
            let profile = Profile::new(troop, troop.attributes, &troop.weapons, &setup.house_rules);
            for number in 0..entry.count {
                figures.push(Figure {
                    side,
                    entry,
                    slot: figures.len() - first,
                    at: entry.at.get(number).copied(),
                    player: setup.is_player_character(side, entry),
                    status: Status::ToCome,
                    lives: troop.lives,
                    troubles: Troubles::default(),
                    watching: None,
                    dice: Streams::new(Seed::new(0)),
                    profile,
                });
            }
        }
    }
    figures
}
