//! What players must be told to set a scenario up and fight it at a real table.

use crate::arena::{self, Hex};
use crate::replay::Place;
use crate::report::plan::{Goal, Ground, Plan, Spot, Token};
use crate::scenario::{Scenario, Setup};
use crate::side::{PerSide, Side};
use crate::skirmish::{self, Mission};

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
        let role = |one: &str, among_several: &str| match entry.count {
            1 => one.to_owned(),
            _ => among_several.to_owned(),
        };
        let own = [
            has(game.leader()).then(|| role("The leader.", "One is the leader.")),
            has(game.mission_target()).then(|| role("The target.", "One is the target.")),
            entry.ally.then(|| "Allies, who act as NPCs.".to_owned()),
            entry
                .arrives
                .map(|arrival| arrives(arrival.turn, arrival.on)),
            tokens.place(Some(side), entry.at.iter().map(|&at| at.into())),
        ];
        notes[side].push(Vec::from_iter(own.into_iter().flatten()).join(" "));
    }

    let size = format!("The table is {}\" by {}\".", map.width(), map.depth());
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
                _ => format!("{size} This terrain is one example of its kind."),
            },
        },
    }
}

fn arrives(turn: u32, on: u8) -> String {
    match on {
        ..=1 => format!("Reinforcements: they arrive on turn {turn}."),
        _ => format!("Reinforcements: from turn {turn}, they arrive on a roll of {on} or more."),
    }
}

fn terms(game: &skirmish::Setup) -> Vec<String> {
    let mut terms = vec![match game.mission_terms() {
        Some(mission) => format!("Mission: {mission}. Turns of both sides count."),
        None => "Mission: wipe out the enemy.".to_owned(),
    }];
    match game.mission {
        Mission::Annihilate => {}
        Mission::Hold { .. } => terms.push(
            "A marker is controlled by the side with more standing figures near it. Equal is a \
             draw, and wiping out the enemy also wins."
                .to_owned(),
        ),
        _ => terms.push(
            "The other side wins by preventing it. Wiping out the enemy also wins.".to_owned(),
        ),
    }
    if game.entries().any(|(_, entry)| entry.arrives.is_some()) {
        terms.push(
            "Reinforcements come on in their side's zone, unless the map places them.".to_owned(),
        );
    }
    terms.push(match game.player_side() {
        Some(side) => format!("The player side is {}.", game.sides[side].name),
        None => "Neither side has the rules for player characters.".to_owned(),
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
    let mut terms = vec!["The side with the last fighter in the bout wins.".to_owned()];
    let weapons = (game.table.weapons.iter()).map(|(hex, weapon)| (hex, &weapon.name));
    let armour = (game.table.armour.iter()).map(|(hex, piece)| (hex, &piece.armour.name));
    for (hex, name) in weapons.chain(armour) {
        let placed = tokens.place(None, [place(hex)]).unwrap_or_default();
        terms.push(format!("On the sand: {name}. {placed}"));
    }
    if !game.table.pits.is_empty() {
        terms.push(format!("Pits are {} m deep.", game.table.pit_depth));
    }
    Briefing {
        terms,
        notes,
        plan: Plan {
            hexes: true,
            spots: Hex::within(game.table.radius).map(spot).collect(),
            tokens: tokens.all,
            sides,
            caption: format!("The arena is {} hexes across.", 2 * game.table.radius + 1),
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
        (self.all.len() > before).then(|| format!("Place on the map's {number}."))
    }
}
