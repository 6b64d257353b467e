//! Each event as a sentence that a player can check against the rulebook, and as facts.

use serde_json::{Value, json};

use super::state::State;
use crate::arena::bout::{Id, ItemId, Place, Scene};
use crate::arena::event::{Event, Gait};
use crate::arena::named::Named;
use crate::arena::rules::{Action, Rules};
use crate::replay::Figure;
use crate::text::{message, say};

pub type Line = (String, Value);

pub struct Teller<'a> {
    pub rules: &'a Rules,
    pub scene: &'a Scene<'a>,
    pub figures: &'a [Figure],
    /// The length of the walk so far.
    pub steps: usize,
}

fn points(count: u8) -> String {
    say!("bout-points", count)
}

impl Teller<'_> {
    pub(super) fn name(&self, id: Id) -> &str {
        &self.figures[id.index()].name
    }

    pub(super) fn item(&self, item: ItemId) -> &str {
        self.scene[item].weapon.title()
    }

    /// Its name among the facts.
    pub(super) fn item_id(&self, item: ItemId) -> &str {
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
            json!({ "weapon": self.item_id(item) }),
        )
    }

    pub fn line(&self, event: Event) -> Line {
        let scene = self.scene;
        let plain = |id, kind, words: String| self.of(id, kind, words, Value::Null);
        match event {
            Event::Enter { fighter } => self.placed(fighter, "deploy", |at, facing| {
                say!("bout-enter", at, facing)
            }),
            Event::Round { number } => {
                let text = say!("bout-round", number = number.to_string());
                (text, json!({ "type": "turn" }))
            }
            Event::Initiative {
                fighter,
                die,
                total,
            } => {
                let words = say!(
                    "bout-initiative",
                    die,
                    bonus = total - i16::from(die),
                    total
                );
                self.of(
                    fighter,
                    "initiative",
                    words,
                    json!({ "die": die, "total": total }),
                )
            }
            Event::Activate { fighter } => {
                let count = scene[fighter].budget.points;
                let state = State::of(scene, fighter).in_words(scene);
                let words = say!("bout-activate", count, state);
                self.of(fighter, "activate", words, json!({ "points": count }))
            }
            Event::KeepBack { fighter } => {
                let left = scene[fighter].budget.points;
                let words = say!("bout-keep-back", points = points(left));
                self.of(fighter, "keep_back", words, json!({ "points": left }))
            }
            Event::Turn { fighter } => self.placed(fighter, "face", |at, facing| {
                say!("bout-turn", at, facing, cost = self.cost(Action::Turn))
            }),
            Event::Step { fighter, gait } => self.step(fighter, gait),
            Event::Stand { fighter } => plain(
                fighter,
                "stand",
                say!("bout-stand", cost = self.cost(Action::Stand)),
            ),
            Event::PickUp { fighter, item } => self.with_item(fighter, "pick_up", item, |weapon| {
                say!("bout-pick-up", weapon, cost = self.cost(Action::PickUp))
            }),
            Event::Draw { fighter, item } => self.with_item(fighter, "draw", item, |weapon| {
                say!("bout-draw", weapon, cost = self.cost(Action::Draw))
            }),
            Event::Don { fighter, piece } => {
                let take = self.cost(Action::PickUp);
                let don = self.cost(Action::don(piece.armour.kind));
                let words = say!("bout-don", armour = piece.title(), take, don);
                self.of(fighter, "don", words, json!({ "armour": piece.name() }))
            }
            Event::Drop { fighter, item } => {
                self.with_item(fighter, "drop", item, |weapon| say!("bout-drop", weapon))
            }
            Event::Attack(clash) => self.clash(clash),
            Event::Wrest {
                fighter,
                target,
                rolls: [roll, against],
            } => {
                let cost = self.cost(Action::Attack);
                let words = say!("bout-wrest", enemy = self.name(target), cost);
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
            Event::Break { fighter, item } => {
                self.with_item(fighter, "break", item, |weapon| say!("bout-break", weapon))
            }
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
            Event::Impale { fighter, item } => self.with_item(fighter, "impaled", item, |weapon| {
                say!("bout-impale", weapon)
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
            Event::KnockDown { fighter } => plain(fighter, "knocked_down", say!("bout-knock-down")),
            Event::Hold { fighter, hold } => self.hold(fighter, hold),
            Event::Struggle {
                fighter,
                roll,
                against,
            } => {
                let words = say!("bout-struggle", cost = self.cost(Action::BreakHold));
                self.contest(fighter, "struggle", &words, roll, against)
            }
            Event::Release { fighter } => plain(fighter, "released", say!("bout-release")),
            Event::Choke { fighter, die } => self.choke(fighter, die),
            Event::StartBleeding { fighter } => {
                let loss = scene[fighter].bleeding;
                plain(fighter, "bleeding", say!("bout-start-bleeding", loss))
            }
            Event::Bleed { fighter } => {
                let loss = scene[fighter].bleeding;
                let words = say!("bout-bleed", loss, endurance = self.endurance(fighter));
                self.of(fighter, "bleed", words, json!({ "loss": loss }))
            }
            Event::Out { fighter, cause } => {
                let words = say!("bout-out", cause = cause.label());
                self.of(fighter, "out", words, json!({ "cause": cause.name() }))
            }
            Event::End => self.end(),
        }
    }

    pub(super) fn endurance(&self, id: Id) -> String {
        let fighter = &self.scene[id];
        say!(
            "bout-endurance",
            left = fighter.endurance.max(0),
            full = fighter.sheet.endurance
        )
    }

    /// Where a weapon that has come loose has gone, as a sentence.
    pub(super) fn whereabouts(&self, item: ItemId) -> String {
        let weapon = self.item(item);
        match self.scene[item].place {
            Place::Floor(at) => say!("bout-weapon-lands", weapon, at = at.to_string()),
            _ => say!("bout-weapon-in-hand", weapon),
        }
    }

    /// `words` is given its hex and its facing.
    fn placed(&self, id: Id, kind: &str, words: impl Fn(String, String) -> String) -> Line {
        let at = self.scene[id].at;
        let facing = self.scene[id].facing.name();
        let words = words(
            at.to_string(),
            message(&format!("bout-facing-{facing}"), &[]),
        );
        self.of(
            id,
            kind,
            words,
            json!({ "at": [at.q, at.r], "facing": facing }),
        )
    }

    fn step(&self, id: Id, gait: Gait) -> Line {
        let at = self.scene[id].at;
        let to = at.to_string();
        let hexes = self.steps;
        let cost = points(self.rules.costs[Action::Step] * hexes as u8);
        let words = match gait {
            Gait::Advance => say!("bout-advance", hexes, to, cost),
            Gait::Errand => say!("bout-errand", hexes, to, cost),
            Gait::Withdraw => say!("bout-withdraw", to, cost),
            Gait::Dodge => say!("bout-slip-away", to),
            Gait::Climb => say!("bout-climb", to, cost = self.cost(Action::Climb)),
        };
        self.of(
            id,
            "move",
            words,
            json!({ "hexes": hexes, "to": [at.q, at.r] }),
        )
    }

    fn end(&self) -> Line {
        let standing: Vec<Id> = self.scene.ids().filter(|&id| !self.scene[id].out).collect();
        let names: Vec<&str> = standing.iter().map(|&id| self.name(id)).collect();
        let text = match standing.first() {
            None => say!("bout-end-nobody"),
            Some(&id) if self.scene.enemies(id).next().is_some() => say!("bout-end-time"),
            Some(_) => say!("bout-end", names = names.join(", ")),
        };
        (text, json!({ "type": "end" }))
    }
}
