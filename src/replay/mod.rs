//! One battle, told step by step, in a form that both engines fill and every exporter reads.

mod log;
mod names;
mod objectives;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::engine::Outcome;
use crate::side::Side;
pub use log::Log;
pub use names::names;
pub use objectives::Objectives;

/// `[x, y]` from the top left of a square grid, or axial `[q, r]` on hexes.
pub type Place = [i16; 2];

#[derive(Clone, Debug)]
pub struct Replay {
    pub outcome: Outcome,
    /// What decided a mission, such as `enough have escaped`.
    pub decided_by: Option<String>,
    pub board: Board,
    pub figures: Vec<Figure>,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "grid", rename_all = "snake_case")]
pub enum Board {
    /// Rows in the characters of a drawn map.
    Square {
        rows: Vec<String>,
        #[serde(skip_serializing_if = "Objectives::is_empty")]
        objectives: Objectives,
    },
    /// A hexagon of pointy-topped hexes around `[0, 0]`.
    Hex { radius: i16, pits: Vec<Place> },
}

impl Replay {
    /// How many figures of a side never came onto the table.
    pub fn never_arrived(&self, side: Side) -> u32 {
        let is_on_side = |figure: &Figure| figure.side == side;
        let marks = self.events.iter().flat_map(|event| &event.marks);
        let entered = marks.filter(
            |mark| matches!(mark, Mark::Enter { figure, .. } if is_on_side(&self.figures[*figure])),
        );
        (self
            .figures
            .iter()
            .filter(|figure| is_on_side(figure))
            .count()
            - entered.count()) as u32
    }

    /// How many figures of a side left by an exit.
    pub fn escaped(&self, side: Side) -> usize {
        let marks = self.events.iter().flat_map(|event| &event.marks);
        let escapes = |mark: &&Mark| matches!(**mark, Mark::Escape { figure } if self.figures[figure].side == side);
        marks.filter(escapes).count()
    }

    pub fn is_shortened(&self) -> bool {
        let mut kinds = self
            .events
            .iter()
            .filter_map(|event| event.facts.get("type"));
        kinds.any(|kind| kind == log::SHORTENED)
    }
}

#[derive(Clone, Debug)]
pub struct Figure {
    /// Unique within the battle.
    pub name: String,
    pub side: Side,
    /// A few characters for its counter on the map.
    pub badge: String,
    /// Its attributes and gear, in a line.
    pub profile: String,
}

/// One line of the log.
#[derive(Clone, Debug, Serialize)]
pub struct Event {
    /// 0 is deployment.
    pub turn: u32,
    #[serde(skip)]
    pub level: Level,
    /// `type`, and the dice and figures of the event, for programs.
    #[serde(flatten)]
    pub facts: Map<String, Value>,
    /// The same for people, with every die and modifier.
    pub text: String,
    #[serde(skip)]
    pub marks: Vec<Mark>,
}

/// [`Event::facts`], from a struct or a tagged enum.
pub fn facts(of: impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(of) {
        Ok(Value::Object(facts)) => facts,
        other => unreachable!("the facts of a line are no object: {other:?}"),
    }
}

/// How far a line is indented.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Turn,
    Activation,
    Roll,
}

/// What an event draws on the map. Figures are indices into [`Replay::figures`].
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "mark", rename_all = "snake_case")]
pub enum Mark {
    Enter {
        figure: usize,
        at: Place,
    },
    Activate {
        figure: usize,
    },
    /// `path` leaves out the cell it starts from.
    Move {
        figure: usize,
        path: Vec<Place>,
    },
    /// Turns to look at a neighbouring hex; `toward` is the offset to it.
    Face {
        figure: usize,
        toward: Place,
    },
    Shot {
        figure: usize,
        target: usize,
        hit: bool,
    },
    Power {
        figure: usize,
        target: usize,
        hit: bool,
    },
    /// A charge or a blow.
    Strike {
        figure: usize,
        target: usize,
        hit: bool,
    },
    /// `radius` is in cells, centre to centre.
    Blast {
        at: Place,
        radius: u8,
    },
    /// Replaces the figure's wounds and conditions, as shown beside its name.
    Status {
        figure: usize,
        text: String,
    },
    /// A fighter's endurance, and what ails it, as drawn under its counter.
    Health {
        figure: usize,
        left: i16,
        full: i16,
        ailments: String,
    },
    /// The harm that a blow did, and where.
    Wound {
        figure: usize,
        text: String,
    },
    /// The things that now lie on the floor at `at`; empty once picked up.
    Floor {
        at: Place,
        items: Vec<String>,
    },
    Out {
        figure: usize,
    },
    /// One that was out stands up.
    Revive {
        figure: usize,
        at: Place,
    },
    /// This and the next take a figure off the table, and leave no body.
    Escape {
        figure: usize,
    },
    Flee {
        figure: usize,
    },
}
