//! Small staged battles, written as a user would write them, and what happened in each.

use std::ops::Range;

use serde_json::Value;

use crate::dice::Seed;
use crate::engine::{BattleId, Game, Outcome, Stop};
use crate::input::Draft;
use crate::side::Side;
use crate::skirmish::Setup;
use crate::skirmish::battle::Battle;
use crate::skirmish::event::{Event, Sink};

pub const WESTERN: &str = "6-balazos";
pub const FAR_FUTURE: &str = "60000-balazos";

/// Never moves, never has a possible shot, and takes any number of hits.
pub const POST: &str = "movement=0, shooting=0, save=0, lives=100, weapons=['machine-gun']";
/// A post with one life.
pub const DUMMY: &str = "movement=0, shooting=0, save=0, weapons=['machine-gun']";
/// Has no gun, and so runs at the enemy and charges.
pub const RUNNER: &str = "movement=0, shooting=0, save=0, weapons=[]";
/// Never moves, and always hits.
pub const SNIPER: &str = "movement=-6, shooting=12, save=0, lives=100";

const BATTLES: u64 = 4000;

pub fn open(width: usize, depth: usize) -> String {
    vec![".".repeat(width); depth].join("\n")
}

/// One figure on a cell.
pub fn at(x: i16, y: i16, keys: &str) -> String {
    format!("{{ {keys}, at = [[{x}, {y}]] }}")
}

/// The keys of a figure that cannot walk a step, with one of each of these weapons.
pub fn rooted(shooting: i8, weapons: &[&str]) -> String {
    format!("movement=-6, shooting={shooting}, save=0, weapons={weapons:?}")
}

#[derive(Clone)]
pub struct Trial(Draft);

impl Trial {
    pub fn new(rules: &str, map: &str, first: &[String], second: &[String]) -> Self {
        Self::homebrew("", rules, map, first, second)
    }

    /// With further tables of TOML.
    pub fn homebrew(
        tables: &str,
        rules: &str,
        map: &str,
        first: &[String],
        second: &[String],
    ) -> Self {
        let [first, second] = [first, second].map(|figures| figures.join(", "));
        let text = format!(
            "rules = '{rules}'\ntable.map = '''\n{map}'''\n\
             [[side]]\nfigures = [{first}]\n[[side]]\nfigures = [{second}]\n{tables}"
        );
        Self(Draft::from_text("trial.toml", &text).unwrap())
    }

    pub fn set(&self, setting: &str) -> Self {
        Self(self.0.with(&[setting.parse().unwrap()]).unwrap())
    }

    /// Makes the first side the player's.
    pub fn player(&self, doctrine: &str) -> Self {
        self.set("side.1.player=true")
            .set(&format!("side.1.doctrine={doctrine}"))
    }

    pub fn setup(&self) -> Setup {
        self.0.resolve().unwrap().setup.skirmish().unwrap().clone()
    }

    /// Battles of at most so many turns.
    pub fn fight(&self, turns: u32) -> Vec<Log> {
        logs(&self.set(&format!("max_turns={turns}")).setup(), BATTLES)
    }

    /// The battles whose turns went to these sides, numbered 1 and 2, and stopped there.
    pub fn turns(&self, sides: &[u64]) -> Vec<Log> {
        let mut logs = self.fight(sides.len() as u32);
        logs.retain(|log| {
            (log.all("turn").zip(sides)).all(|(turn, side)| turn["side"] == side - 1)
        });
        assert!(logs.len() > 200, "too few battles have the turns {sides:?}");
        logs
    }

    /// The first side's first turn.
    pub fn opening(&self) -> Vec<Log> {
        self.turns(&[1])
    }
}

pub fn battles(count: u64) -> impl Iterator<Item = BattleId> {
    let seed = Seed::new(5);
    (0..count).map(move |index| BattleId { seed, index })
}

pub fn logs(setup: &Setup, count: u64) -> Vec<Log> {
    let ground = setup.ground(0);
    let mut battle = Battle::new(setup, &ground.layout, Recorder::default());
    let fight = |id| {
        let outcome = battle.fight(id);
        let events = std::mem::take(&mut battle.sink.0);
        Log { outcome, events }
    };
    battles(count).map(fight).collect()
}

/// Far quicker than keeping logs.
pub fn winners(setup: &Setup, numbers: Range<u64>) -> Vec<Option<Side>> {
    let mut winners = Vec::new();
    setup.fight(
        &setup.ground(0),
        &mut battles(numbers.end).skip(numbers.start as usize),
        None,
        None,
        Stop::never(),
        &mut |outcome| winners.push(outcome.winner),
    );
    winners
}

#[derive(Default)]
pub struct Recorder(pub Vec<Value>);

impl Sink for Recorder {
    const WANTS_PATHS: bool = true;

    fn record(&mut self, event: Event<'_>) {
        self.0.push(serde_json::json!(event));
    }
}

/// One battle, with its events as the JSON replay has them.
pub struct Log {
    pub outcome: Outcome,
    pub events: Vec<Value>,
}

impl Log {
    pub fn all(&self, kind: &'static str) -> impl Iterator<Item = &Value> {
        self.events
            .iter()
            .filter(move |event| event["type"] == kind)
    }

    pub fn of(&self, figure: usize, kind: &'static str) -> impl Iterator<Item = &Value> {
        self.all(kind)
            .filter(move |event| event["figure"] == figure)
    }

    pub fn first(&self, figure: usize, kind: &'static str) -> Option<&Value> {
        self.of(figure, kind).next()
    }

    pub fn has(&self, figure: usize, kind: &'static str) -> bool {
        self.first(figure, kind).is_some()
    }

    /// One field of each event of a kind.
    pub fn numbers(&self, kind: &'static str, field: &str) -> Vec<i64> {
        self.all(kind).map(|event| number(&event[field])).collect()
    }

    /// What a figure did, in order: the kinds of its events, but for the routine ones.
    pub fn deeds(&self, figure: usize) -> Vec<&str> {
        let own = self.events.iter().filter(|event| event["figure"] == figure);
        let routine = ["deploy", "activate", "move_dice", "ammunition", "save"];
        (own.filter_map(|event| event["type"].as_str()))
            .filter(|kind| !routine.contains(kind))
            .collect()
    }

    /// The two dice of a figure's first movement roll.
    pub fn movement_dice(&self, figure: usize) -> [i64; 2] {
        let rolls = &self.first(figure, "move_dice").unwrap()["rolls"];
        [0, 1].map(|roll| number(&rolls[roll]["die"]))
    }

    /// Where a figure ended up.
    pub fn place(&self, figure: usize) -> [i64; 2] {
        let moved = self.of(figure, "move").last();
        let cell = moved.map_or_else(
            || &self.first(figure, "deploy").unwrap()["at"],
            |step| step["path"].as_array().unwrap().last().unwrap(),
        );
        [number(&cell[0]), number(&cell[1])]
    }

    pub fn won(&self) -> bool {
        self.outcome.winner == Some(Side::First)
    }
}

pub fn number(value: &Value) -> i64 {
    value
        .as_i64()
        .unwrap_or_else(|| panic!("{value} is not a whole number"))
}

/// That something happens with this chance, within 4.5 standard errors: always, if it is 1.
#[track_caller]
pub fn assert_chance(happened: impl IntoIterator<Item = bool>, chance: f64) {
    let (times, trials) = (happened.into_iter()).fold((0.0, 0.0), |(times, trials), happened| {
        (times + f64::from(u8::from(happened)), trials + 1.0)
    });
    assert!(trials >= 100.0, "only {trials} trials");
    let error = (chance * (1.0 - chance) / trials).sqrt();
    assert!(
        (times / trials - chance).abs() <= 4.5 * error,
        "{times} of {trials}, against {chance}"
    );
}

/// The same for one question about each battle.
#[track_caller]
pub fn assert_share(logs: &[Log], chance: f64, happened: impl Fn(&Log) -> bool) {
    assert_chance(logs.iter().map(happened), chance);
}

#[track_caller]
pub fn assert_always(logs: &[Log], holds: impl Fn(&Log) -> bool) {
    assert!(!logs.is_empty());
    if let Some(log) = logs.iter().find(|log| !holds(log)) {
        panic!("not in this battle: {}", Value::from(log.events.clone()));
    }
}
