//! Each event as a sentence that a player can check against the rulebook, and as facts.

use serde_json::{Value, json};

use super::{dice, limb_name, status};
use crate::arena::bout::{CHOKE, Cost, Hold, Id, ItemId, Manoeuvre, Place, Scene};
use crate::arena::event::{Clash, Event, Gait, Wound};
use crate::arena::gear::Effect;
use crate::arena::hex::Arc;
use crate::arena::named::Named;
use crate::arena::roll::{Grade, Roll};
use crate::arena::rules::{Action, Mishap, Rules};
use crate::arena::sheet::Stat;
use crate::replay::Figure;

type Line = (String, Value);

pub struct Teller<'a> {
    pub rules: &'a Rules,
    pub scene: &'a Scene<'a>,
    pub figures: &'a [Figure],
    /// The length of the walk so far.
    pub steps: usize,
}

fn plural(count: impl Into<usize>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{count} {}", if count == 1 { one } else { many })
}

fn points(count: u8) -> String {
    plural(count, "point", "points")
}

impl Teller<'_> {
    fn name(&self, id: Id) -> &str {
        &self.figures[id.index()].name
    }

    fn item(&self, item: ItemId) -> &str {
        &self.scene[item].weapon.name
    }

    fn cost(&self, action: Action) -> String {
        points(self.rules.costs[action])
    }

    /// A line that begins with a fighter's name.
    fn of(&self, id: Id, kind: &str, words: impl AsRef<str>, more: Value) -> Line {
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
            Event::Disarmed { fighter, item, die } => {
                let words = format!(
                    "is disarmed: D6 rolls {die}, and the {} {}",
                    self.item(item),
                    self.whereabouts(item)
                );
                self.of(
                    fighter,
                    "disarmed",
                    words,
                    json!({ "weapon": self.item(item), "die": die }),
                )
            }
            Event::Wear {
                fighter,
                item,
                by,
                rolled,
                lost,
            } => {
                let (left, weapon) = (scene[item].durability, self.item(item));
                let result = if lost == 0 {
                    "holds".to_owned()
                } else {
                    format!("falls to {left}")
                };
                let words = format!(
                    "tests the {weapon} against the {}: {}, and Res {} {result}",
                    self.item(by),
                    dice::damage(rolled),
                    left + lost
                );
                self.of(fighter, "wear", words, json!({ "weapon": weapon, "dice": dice::faces(&rolled), "lost": lost, "durability": left }))
            }
            Event::Break { fighter, item } => self.with_item(fighter, "break", item, |item| {
                format!("is left with a broken {item}")
            }),
            Event::Mishaps {
                fighter,
                fumble,
                die,
                row,
            } => self.mishaps(fighter, fumble, die, row),
            Event::Reroll { die, row } => {
                let location = &self.rules.locations.rows()[row];
                let text = format!(
                    "Location {die}, the {}, is out of reach and is rolled again.",
                    location.label()
                );
                (
                    text,
                    json!({ "type": "reroll", "die": die, "location": location.name }),
                )
            }
            Event::Wound(wound) => self.wound(wound),
            Event::Maim {
                fighter,
                limb,
                severed,
            } => {
                let words = format!(
                    "has the {} {}",
                    limb_name(limb),
                    if severed { "severed" } else { "crippled" }
                );
                self.of(
                    fighter,
                    "maimed",
                    words,
                    json!({ "limb": limb_name(limb), "severed": severed }),
                )
            }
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
            } => {
                let at = scene[fighter].at;
                let words = format!(
                    "is knocked down and thrown: D3 rolls {die}, and it goes {} to {at}",
                    plural(moved, "hex", "hexes")
                );
                self.of(
                    fighter,
                    "pushed",
                    words,
                    json!({ "die": die, "to": [at.q, at.r] }),
                )
            }
            Event::Pit { fighter, rolled } => {
                let words = format!(
                    "falls into the pit: {}. {}",
                    dice::damage(rolled),
                    self.endurance(fighter)
                );
                self.of(
                    fighter,
                    "pit",
                    words,
                    json!({ "dice": dice::faces(&rolled), "loss": rolled.total() }),
                )
            }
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
            Event::Choke { fighter, die } => {
                let choked = scene[fighter]
                    .held
                    .and_then(|hold| hold.choked)
                    .unwrap_or(0);
                let left = (scene[fighter].sheet.stats[Stat::Constitution] - choked).max(0);
                let words =
                    format!("chokes: {CHOKE} + D10 rolls {die}, leaving constitution {left}");
                self.of(
                    fighter,
                    "choke",
                    words,
                    json!({ "die": die, "constitution": left }),
                )
            }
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

    fn endurance(&self, id: Id) -> String {
        format!(
            "Endurance {} of {}",
            self.scene[id].endurance.max(0),
            self.scene[id].sheet.endurance
        )
    }

    fn whereabouts(&self, item: ItemId) -> String {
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

    fn clash(&self, clash: Clash) -> Line {
        let Clash {
            attacker,
            target,
            attack,
            roll,
            defence,
        } = clash;
        let (enemy, weapon) = (self.name(target), self.item(attack.item));
        let aim = attack
            .aim
            .map(|row| &self.rules.locations.rows()[usize::from(row)]);
        let (kind, deed) = match (attack.manoeuvre, aim) {
            (Manoeuvre::Strike, Some(aim)) => (
                "strike",
                format!("aims the {weapon} at the {} of {enemy}", aim.label()),
            ),
            (Manoeuvre::Strike, None) => ("strike", format!("attacks {enemy} with the {weapon}")),
            (Manoeuvre::Throw, _) => ("throw", format!("throws the {weapon} at {enemy}")),
            (Manoeuvre::Declare(Effect::Hold), _) => ("hold", format!("grabs at {enemy}")),
            (Manoeuvre::Declare(Effect::Strangle), _) => {
                ("strangle", format!("goes for the throat of {enemy}"))
            }
            (Manoeuvre::Declare(_), _) => ("knock-down", format!("tries to throw {enemy} down")),
            (Manoeuvre::Disarm | Manoeuvre::Wrest, _) => (
                "disarm",
                format!("tries to disarm {enemy} with the {weapon}"),
            ),
            (Manoeuvre::Slam, _) => ("slam", format!("tries to slam {enemy} against the ground")),
        };
        let cost = match attack.extra {
            true => "extra action".to_owned(),
            false => self.cost(Action::attack_with(self.scene[attack.item].weapon)),
        };
        let words = format!(
            "{deed} ({cost}): {}. {enemy} {}. {}",
            dice::roll(roll),
            self.answer(clash),
            self.verdict(clash)
        );
        let defence = defence.map(|(_, roll)| dice::roll_facts(roll));
        let facts = json!({
            "target": target.index(), "weapon": weapon, "manoeuvre": kind, "aim": aim.map(|aim| &aim.name),
            "roll": dice::roll_facts(roll), "defence": defence, "hit": clash.won(),
        });
        self.of(attacker, "attack", words, facts)
    }

    fn answer(&self, clash: Clash) -> String {
        let target = &self.scene[clash.target];
        let Some((defence, roll)) = clash.defence else {
            let unseen = target.arc_to(self.scene[clash.attacker].at) != Arc::Front;
            let words = match target.held {
                Some(_) => "is held and cannot defend",
                None if unseen && !self.rules.house.defend_all_round => {
                    "faces away and cannot defend"
                }
                None if target.budget.points == 0 => "has no points to defend with",
                None => "does not defend",
            };
            return words.to_owned();
        };
        let cost = match defence.cost {
            Cost::Points => self.cost(defence.action()),
            Cost::Shield => "free".to_owned(),
            Cost::Extra => "extra action".to_owned(),
        };
        let deed = defence.parry.map_or("dodges".to_owned(), |item| {
            format!("parries with the {}", self.item(item))
        });
        format!("{deed} ({cost}): {}", dice::roll(roll))
    }

    fn verdict(&self, clash: Clash) -> String {
        let (grade, weapon) = (
            clash.roll.grade(self.rules.house.rounding),
            self.scene[clash.attack.item].weapon,
        );
        let is_blow = matches!(clash.attack.manoeuvre, Manoeuvre::Strike | Manoeuvre::Throw);
        match clash.defence {
            _ if !clash.roll.succeeds() => "A miss".to_owned(),
            Some((defence, _)) if !clash.won() => if defence.parry.is_some() {
                "Parried"
            } else {
                "Dodged"
            }
            .to_owned(),
            _ if !is_blow => "It works".to_owned(),
            _ if grade >= Grade::Special => format!("A {}", grade.name()),
            _ if weapon.damage.is_none() => format!("The {} needs a special", weapon.name),
            _ => "A hit".to_owned(),
        }
    }

    fn contest(&self, id: Id, kind: &str, deed: &str, roll: Roll, against: Option<Roll>) -> Line {
        let other = against.map_or(String::new(), |roll| {
            format!(", and the other {}", dice::roll(roll))
        });
        let facts = json!({ "roll": dice::roll_facts(roll), "against": against.map(dice::roll_facts), "success": roll.beats(against) });
        self.of(
            id,
            kind,
            format!("{deed}: {}{other}", dice::roll(roll)),
            facts,
        )
    }

    fn pull_out(&self, id: Id, victim: Id, item: ItemId, roll: Roll) -> Line {
        let place = if victim == id {
            "its own wound"
        } else {
            self.name(victim)
        };
        let deed = format!(
            "pulls at the {} in {place} ({})",
            self.item(item),
            self.cost(Action::PullOut)
        );
        let (mut text, facts) = self.contest(id, "pull_out", &deed, roll, None);
        if roll.succeeds() {
            text += &format!(" It comes out, and {}.", self.whereabouts(item));
        }
        (text, facts)
    }

    fn hold(&self, id: Id, hold: Hold) -> Line {
        let verb = if hold.choked.is_some() {
            "strangled"
        } else {
            "held"
        };
        let with = hold.with.map_or(String::new(), |item| {
            format!(" with the {}", self.item(item))
        });
        let facts = json!({ "by": hold.by.index(), "strangled": hold.choked.is_some() });
        self.of(
            id,
            "held",
            format!("is {verb} by {}{with}", self.name(hold.by)),
            facts,
        )
    }

    fn mishaps(&self, id: Id, fumble: bool, die: Option<u8>, row: &[Mishap]) -> Line {
        let kind = if fumble { "fumble" } else { "critical" };
        let effects: Vec<&str> = row.iter().map(|mishap| mishap.name()).collect();
        let result = if row.is_empty() {
            "nothing more".to_owned()
        } else {
            effects.join(", ").replace('-', " ")
        };
        let words = match die {
            Some(die) => format!("rolls {die} on the {kind} table: {result}"),
            None => format!("has a {kind}: {result}"),
        };
        self.of(id, kind, words, json!({ "die": die, "effects": effects }))
    }

    fn wound(&self, wound: Wound) -> Line {
        let (table, fighter) = (&self.rules.locations, wound.fighter);
        let location = &table.rows()[wound.row];
        let place = wound.location_die.map_or(String::new(), |die| {
            format!(" (D{} rolls {die})", table.die())
        });
        let mut sum = match wound.rolled {
            Some(rolled) => dice::damage(rolled),
            None => format!("maximum damage {}", wound.damage >> u8::from(wound.doubled)),
        };
        if wound.doubled {
            sum += &format!(", doubled to {}", wound.damage);
        }
        sum += &match wound.absorbed {
            _ if wound.ignores_armour => ", ignoring armour".to_owned(),
            0 => ", no armour".to_owned(),
            absorbed => format!(", less {absorbed} armour"),
        };
        if let Some(die) = wound.cover_die {
            let (faces, least) = self.rules.house.locations.partial_cover();
            sum += &format!(" (partly covered on {least}+: D{faces} rolls {die})");
        }
        if location.multiplier != 1 {
            sum += &format!(", x{}", location.multiplier);
        }
        let words = format!(
            "takes {} on the {}{place}: {sum}. {}",
            wound.loss,
            location.label(),
            self.endurance(fighter)
        );
        let facts = json!({
            "by": wound.by.index(), "location": location.name, "location_die": wound.location_die,
            "dice": wound.rolled.as_ref().map(dice::faces), "damage": wound.damage, "absorbed": wound.absorbed,
            "loss": wound.loss, "endurance": self.scene[fighter].endurance.max(0),
        });
        self.of(fighter, "wound", words, facts)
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
