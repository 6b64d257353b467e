//! Each event as a sentence that a player can check against the rulebook, and as facts.

use serde_json::{Value, json};

use super::status;
use crate::arena::bout::{Id, ItemId, Place, Scene};
use crate::arena::event::{Event, Gait};
use crate::arena::named::Named;
use crate::arena::rules::{Action, Rules};
use crate::replay::Figure;

pub type Line = (String, Value);

pub struct Teller<'a> {
    pub rules: &'a Rules,
    pub scene: &'a Scene<'a>,
    pub figures: &'a [Figure],
    /// The length of the walk so far.
    pub steps: usize,
}

pub fn plural(count: impl Into<usize>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{count} {}", if count == 1 { one } else { many })
}

fn points(count: u8) -> String {
    plural(count, "point", "points")
}

impl Teller<'_> {
    pub(super) fn name(&self, id: Id) -> &str {
        &self.figures[id.index()].name
    }

    pub(super) fn item(&self, item: ItemId) -> &str {
        &self.scene[item].weapon.name
    }

    pub(super) fn cost(&self, action: Action) -> String {
        points(self.rules.costs[action])
    }

    /// A line that begins with a fighter's name.
    pub(super) fn of(&self, id: Id, kind: &str, words: impl AsRef<str>, more: Value) -> Line {
        let mut facts = json!({ "type": kind, "figure": id.index() });
        if let (Value::Object(facts), Value::Object(more)) = (&mut facts, more) {
            facts.extend(more);
        }
        (format!("{} {}.", self.name(id), words.as_ref()), facts)
    }

    /// The same, for something that it does with a weapon.
    fn with_item(&self, id: Id, kind: &str, item: ItemId, words: impl Fn(&str) -> String) -> Line {
        self.of(
            id,
            kind,
            words(self.item(item)),
            json!({ "weapon": self.item(item) }),
        )
    }

    pub fn line(&self, event: Event) -> Line {
        let scene = self.scene;
        let plain = |id, kind, words: &str| self.of(id, kind, words, Value::Null);
        match event {
            Event::Enter { fighter } => self.placed(fighter, "deploy", "enters"),
            Event::Round { number } => (format!("Round {number}"), json!({ "type": "turn" })),
            Event::Initiative {
                fighter,
                die,
                total,
            } => {
                let words = format!(
                    "rolls {die} + {} = {total} for the order",
                    total - i16::from(die)
                );
                self.of(
                    fighter,
                    "initiative",
                    words,
                    json!({ "die": die, "total": total }),
                )
            }
            Event::Activate { fighter } => {
                let left = scene[fighter].budget.points;
                let words = format!("acts with {} ({})", points(left), status(scene, fighter));
                self.of(fighter, "activate", words, json!({ "points": left }))
            }
            Event::KeepBack { fighter } => {
                let left = scene[fighter].budget.points;
                self.of(
                    fighter,
                    "keep_back",
                    format!("keeps {} back", points(left)),
                    json!({ "points": left }),
                )
            }
            Event::Turn { fighter } => self.placed(
                fighter,
                "face",
                &format!("turns for {}", self.cost(Action::Turn)),
            ),
            Event::Step { fighter, gait } => self.step(fighter, gait),
            Event::Stand { fighter } => plain(
                fighter,
                "stand",
                &format!("stands up ({})", self.cost(Action::Stand)),
            ),
            Event::PickUp { fighter, item } => self.with_item(fighter, "pick_up", item, |item| {
                format!("picks up the {item} ({})", self.cost(Action::PickUp))
            }),
            Event::Draw { fighter, item } => self.with_item(fighter, "draw", item, |item| {
                format!("draws the {item} ({})", self.cost(Action::Draw))
            }),
            Event::Don { fighter, piece } => {
                let [take, don] = [Action::PickUp, Action::don(piece.armour.kind)]
                    .map(|action| self.cost(action));
                let words = format!(
                    "picks up the {} ({take}) and puts it on ({don})",
                    piece.name()
                );
                self.of(fighter, "don", words, json!({ "armour": piece.name() }))
            }
            Event::Drop { fighter, item } => {
                self.with_item(fighter, "drop", item, |item| format!("drops the {item}"))
            }
            Event::Attack(clash) => self.clash(clash),
            Event::Wrest {
                fighter,
                target,
                rolls: [roll, against],
            } => {
                let words = format!(
                    "tries to wrench the weapon from {} ({})",
                    self.name(target),
                    self.cost(Action::Attack)
                );
                self.contest(fighter, "wrest", &words, roll, Some(against))
            }
            Event::Disarmed { fighter, item, die } => self.disarmed(fighter, item, die),
            Event::Wear {
                fighter,
                item,
                by,
                rolled,
                lost,
            } => self.wear(fighter, item, by, rolled, lost),
            Event::Break { fighter, item } => self.with_item(fighter, "break", item, |item| {
                format!("is left with a broken {item}")
            }),
            Event::Mishaps {
                fighter,
                fumble,
                die,
                row,
            } => self.mishaps(fighter, fumble, die, row),
            Event::Reroll { die, row } => self.reroll(die, row),
            Event::Wound(wound) => self.wound(wound),
            Event::Maim {
                fighter,
                limb,
                severed,
            } => self.maim(fighter, limb, severed),
            Event::Impale { fighter, item } => self.with_item(fighter, "impaled", item, |item| {
                format!("is impaled: the {item} stays in the wound")
            }),
            Event::PullOut {
                fighter,
                victim,
                item,
                roll,
            } => self.pull_out(fighter, victim, item, roll),
            Event::Push {
                fighter,
                die,
                moved,
            } => self.push(fighter, die, moved),
            Event::Pit { fighter, rolled } => self.pit(fighter, rolled),
            Event::KnockDown { fighter } => plain(fighter, "knocked_down", "falls prone"),
            Event::Hold { fighter, hold } => self.hold(fighter, hold),
            Event::Struggle {
                fighter,
                roll,
                against,
            } => {
                let words = format!("tries to break free ({})", self.cost(Action::BreakHold));
                self.contest(fighter, "struggle", &words, roll, against)
            }
            Event::Release { fighter } => plain(fighter, "released", "is no longer held"),
            Event::Choke { fighter, die } => self.choke(fighter, die),
            Event::StartBleeding { fighter } => plain(
                fighter,
                "bleeding",
                &format!("is bleeding {} a turn", scene[fighter].bleeding),
            ),
            Event::Bleed { fighter } => {
                let loss = scene[fighter].bleeding;
                self.of(
                    fighter,
                    "bleed",
                    format!("bleeds {loss}. {}", self.endurance(fighter)),
                    json!({ "loss": loss }),
                )
            }
            Event::Out { fighter, cause } => self.of(
                fighter,
                "out",
                format!("is out: {}", cause.name()),
                json!({ "cause": cause.name() }),
            ),
            Event::End => self.end(),
        }
    }

    pub(super) fn endurance(&self, id: Id) -> String {
        format!(
            "Endurance {} of {}",
            self.scene[id].endurance.max(0),
            self.scene[id].sheet.endurance
        )
    }

    pub(super) fn whereabouts(&self, item: ItemId) -> String {
        match self.scene[item].place {
            Place::Floor(at) => format!("lands at {at}"),
            _ => "is back in its owner's hand".to_owned(),
        }
    }

    fn placed(&self, id: Id, kind: &str, verb: &str) -> Line {
        let (at, facing) = (self.scene[id].at, self.scene[id].facing.name());
        let words = format!("{verb} at {at}, facing {facing}");
        self.of(
            id,
            kind,
            words,
            json!({ "at": [at.q, at.r], "facing": facing }),
        )
    }

    fn step(&self, id: Id, gait: Gait) -> Line {
        let (at, hexes) = (self.scene[id].at, plural(self.steps, "hex", "hexes"));
        let cost = points(self.rules.costs[Action::Step] * self.steps as u8);
        let words = match gait {
            Gait::Advance => format!("advances {hexes} to {at} ({cost})"),
            Gait::Errand => format!("goes {hexes} to {at}, for gear on the floor ({cost})"),
            Gait::Withdraw => format!("steps back out of reach to {at} ({cost})"),
            Gait::Dodge => format!("slips away to {at}"),
            Gait::Climb => format!(
                "climbs out of the pit to {at} ({})",
                self.cost(Action::Climb)
            ),
        };
        self.of(
            id,
            "move",
            words,
            json!({ "hexes": self.steps, "to": [at.q, at.r] }),
        )
    }

    fn end(&self) -> Line {
        let standing: Vec<Id> = self.scene.ids().filter(|&id| !self.scene[id].out).collect();
        let names: Vec<&str> = standing.iter().map(|&id| self.name(id)).collect();
        let text = match standing.first() {
            None => "Nobody is left: a draw.".to_owned(),
            Some(&id) if self.scene.enemies(id).next().is_some() => {
                "Time is called: a draw.".to_owned()
            }
            Some(_) => format!("The bout is over. Still standing: {}.", names.join(", ")),
        };
        (text, json!({ "type": "end" }))
    }
}
