//! Reads a battle's log from start to end, and holds every event to what the umpire expects next.

mod actions;
mod attacks;
mod turns;

use serde_json::Value;

use super::trial::{Log, number};
use super::umpire::Umpire;
use crate::skirmish::event::Id;
use crate::skirmish::table::Pos;

pub struct Audit<'a, 's> {
    umpire: &'a mut Umpire<'s>,
    log: &'a Log,
    /// How many events have been read.
    read: usize,
    turn: u32,
    last_attack: u32,
    all_out: bool,
    standoff: bool,
}

impl<'a, 's> Audit<'a, 's> {
    /// The umpire must have been reset for this battle.
    pub fn check(umpire: &'a mut Umpire<'s>, log: &'a Log) {
        Self {
            umpire,
            log,
            read: 0,
            turn: 0,
            last_attack: 0,
            all_out: false,
            standoff: false,
        }
        .battle();
    }

    fn peek(&self) -> &'a Value {
        self.log.events.get(self.read).unwrap_or(&Value::Null)
    }

    /// The next event, if it is of this kind.
    fn take(&mut self, kind: &str) -> Option<&'a Value> {
        let event = Some(self.peek()).filter(|event| event["type"] == kind)?;
        self.read += 1;
        Some(event)
    }

    #[track_caller]
    fn expect(&mut self, kind: &str, figure: Id) -> &'a Value {
        let event = self.peek();
        assert!(
            self.take(kind).is_some() && event["figure"] == figure,
            "{kind} of figure {figure} is due, not {event}"
        );
        event
    }

    fn is_over(&self) -> bool {
        !self.umpire.wins().is_empty()
    }

    fn can_go_on(&self, id: Id) -> bool {
        self.umpire.stands(id) && !self.is_over()
    }

    fn is_all_out(&self, id: Id) -> bool {
        self.all_out && self.umpire.pieces[id].player
    }
}

/// Shows what led up to a failure.
impl Drop for Audit<'_, '_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "{:?}, {:?}",
                self.umpire.setup.mission, self.umpire.setup.house_rules
            );
            for (id, piece) in self.umpire.pieces.iter().enumerate() {
                eprintln!(
                    "{id}: {:?}, {:?}, {:?}",
                    piece.state, piece.entry.tactics, piece.troop
                );
            }
            let events = self.log.events.iter().take(self.read + 1);
            events
                .skip(self.read.saturating_sub(12))
                .for_each(|event| eprintln!("{event}"));
        }
    }
}

fn id(value: &Value) -> Id {
    number(value) as Id
}

fn small(value: &Value) -> u8 {
    number(value).try_into().unwrap()
}

fn pos(value: &Value) -> Pos {
    Pos::new(number(&value[0]) as i16, number(&value[1]) as i16)
}

/// The die that stands: the worse of two if `hampered`, the better of two such if `twice`, and
/// rolled once more exactly if `again` says so of it.
#[track_caller]
fn standing_die(roll: &Value, hampered: bool, twice: bool, again: impl Fn(u8) -> bool) -> u8 {
    let rolled = Vec::from_iter(roll["rolled"].as_array().unwrap().iter().map(small));
    let each = 1 + usize::from(hampered);
    let (first, dice) = rolled.split_at(rolled.len() - each * (1 + usize::from(twice)));
    let die = dice.chunks(each).filter_map(|pair| pair.iter().min()).max();
    let die = *die.unwrap();
    assert!(roll["die"] == die && (1..=6).contains(&die));
    assert_rerolled(first, die, again);
    die
}

#[track_caller]
fn assert_rerolled(first: &[u8], die: u8, again: impl Fn(u8) -> bool) {
    match *first {
        [] => assert!(!again(die), "{die} should have been rolled again"),
        [first] => assert!(again(first), "{first} should have stood"),
        _ => panic!("too many dice"),
    }
}
