//! What players must be told to set a scenario up and fight it at a real table.

use crate::arena::{self, Hex};
use crate::replay::Place;
use crate::report::plan::{Goal, Ground, Plan, Spot, Token};
use crate::scenario::{Scenario, Setup};
use crate::side::{PerSide, Side};
use crate::skirmish::{self, Mission};
use crate::text::say;

pub struct Briefing {
    pub plan: Plan,
    /// Who wins and how, as sentences.
    pub terms: Vec<String>,
    /// For each entry of each side, what sets it apart besides its profile.
    pub notes: PerSide<Vec<String>>,
}

impl Briefing {
    pub fn of(scenario: &Scenario) -> Self {
        match &scenario.setup {
            Setup::Skirmish(game) => of_skirmish(game, scenario.names()),
            Setup::Arena(game) => of_arena(game, scenario.names()),
        }
    }
}

fn of_skirmish(game: &skirmish::Setup, sides: PerSide<String>) -> Briefing {
    let map = game.table.map(0);
    let objectives = game.objectives(&map, false);
    let goal = |at: Place| {
        if objectives.exits.contains(&at) {
            Some(Goal::Exit)
        } else if objectives.markers.contains(&at) {
            Some(Goal::Marker)
        } else {
            let mut markers = objectives.markers.iter();
            (markers.any(|&marker| objectives.counts_for(marker, at))).then_some(Goal::NearMarker)
        }
    };
    let mut spots = Vec::from_iter(map.cells().map(|at| Spot {
        at: at.into(),
        ground: match map[at].symbol() {
            '#' => Ground::Solid,
            'o' => Ground::Obstacle,
            '~' => Ground::Rough,
            _ => Ground::Open,
        },
        zone: None,
        goal: goal(at.into()),
    }));
    for (side, zone) in game.zones(&map).iter() {
        let mut entries = game.sides[side].entries.iter();
        if entries.any(|entry| entry.count > 0 && entry.at.is_empty()) {
            for &at in zone {
                spots[map.offset(at)].zone = Some(side);
            }
        }
    }

    let mut tokens = Tokens::default();
    let mut notes = PerSide([Vec::new(), Vec::new()]);
    let mut first_figure = 0;
    for (side, entry) in game.entries() {
        let figures = first_figure..first_figure + entry.count;
        first_figure = figures.end;
        let has = |figure: Option<usize>| figure.is_some_and(|it| figures.contains(&it));
        let count = entry.count;
        let own = [
            has(game.leader()).then(|| say!("setup-leader", count)),
            has(game.mission_target()).then(|| say!("setup-target", count)),
            entry.ally.then(|| say!("setup-allies")),
            entry
                .arrives
                .map(|arrival| arrives(arrival.turn, arrival.on)),
            tokens.place(Some(side), entry.at.iter().map(|&at| at.into())),
        ];
        notes[side].push(Vec::from_iter(own.into_iter().flatten()).join(" "));
    }

    let size = say!("setup-size", width = map.width(), depth = map.depth());
    Briefing {
        terms: terms(game),
        notes,
        plan: Plan {
            hexes: false,
            spots,
            tokens: tokens.all,
            sides,
            caption: match game.table.layouts() {
                1 => size,
                _ => format!("{size} {}", say!("setup-example")),
            },
        },
    }
}

fn arrives(turn: u32, on: u8) -> String {
    match on {
        ..=1 => say!("setup-arrive", turn),
        _ => say!("setup-arrive-on-roll", turn, on),
    }
}

fn terms(game: &skirmish::Setup) -> Vec<String> {
    let mut terms = vec![match game.mission_terms() {
        Some(mission) => say!("setup-mission", mission),
        None => say!("setup-wipe-out"),
    }];
    match game.mission {
        Mission::Annihilate => {}
        Mission::Hold { .. } => terms.push(say!("setup-markers")),
        _ => terms.push(say!("setup-prevent")),
    }
    if game.entries().any(|(_, entry)| entry.arrives.is_some()) {
        terms.push(say!("setup-reinforcements"));
    }
    terms.push(match game.player_side() {
        Some(side) => say!("setup-player", side = game.sides[side].name),
        None => say!("setup-no-player"),
    });
    terms
}

fn of_arena(game: &arena::Setup, sides: PerSide<String>) -> Briefing {
    let place = |hex: &Hex| [hex.q, hex.r];
    let zones = PerSide::from_fn(|side| game.zone(side, game.unplaced(side)));
    let spot = |hex: Hex| Spot {
        at: place(&hex),
        ground: if game.table.is_sand(hex) {
            Ground::Open
        } else {
            Ground::Pit
        },
        zone: (Side::BOTH.into_iter())
            .find(|&side| game.unplaced(side) > 0 && zones[side].contains(&hex)),
        goal: None,
    };
    let mut tokens = Tokens::default();
    let mut notes = PerSide([Vec::new(), Vec::new()]);
    for (side, entry) in game.entries() {
        let placed = tokens.place(Some(side), entry.at.iter().map(place));
        notes[side].push(placed.unwrap_or_default());
    }
    let mut terms = vec![say!("setup-last-fighter")];
    let weapons = (game.table.weapons.iter()).map(|(hex, weapon)| (hex, weapon.title()));
    let armour = (game.table.armour.iter()).map(|(hex, piece)| (hex, piece.armour.title()));
    for (hex, name) in weapons.chain(armour) {
        let placed = tokens.place(None, [place(hex)]).unwrap_or_default();
        terms.push(format!("{} {placed}", say!("setup-on-the-sand", name)));
    }
    if !game.table.pits.is_empty() {
        terms.push(say!("setup-pits", depth = game.table.pit_depth));
    }
    Briefing {
        terms,
        notes,
        plan: Plan {
            hexes: true,
            spots: Hex::within(game.table.radius).map(spot).collect(),
            tokens: tokens.all,
            sides,
            caption: say!("setup-arena-size", hexes = 2 * game.table.radius + 1),
        },
    }
}

/// What has a fixed place on the plan, numbered from 1.
#[derive(Default)]
struct Tokens {
    all: Vec<Token>,
}

impl Tokens {
    /// Puts the next number on some places, and says which it is if there are any.
    fn place(&mut self, side: Option<Side>, at: impl IntoIterator<Item = Place>) -> Option<String> {
        let number = self.all.last().map_or(1, |token| token.number + 1);
        let before = self.all.len();
        (self.all).extend(at.into_iter().map(|at| Token { at, side, number }));
        (self.all.len() > before).then(|| say!("setup-place", number))
    }
}
