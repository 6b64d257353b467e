//! The lines for attacks, wounds and effects.

use serde_json::json;

use super::lines::{Line, Teller, plural};
use super::{dice, limb_name};
use crate::arena::body::Limb;
use crate::arena::bout::{CHOKE, Cost, Hold, Id, ItemId, Manoeuvre, Scene};
use crate::arena::event::{Clash, Wound};
use crate::arena::gear::{Effect, Rolled};
use crate::arena::hex::Arc;
use crate::arena::named::Named;
use crate::arena::roll::{Grade, Roll};
use crate::arena::rules::{Action, Mishap, Rules};
use crate::arena::sheet::Stat;

/// Whether an attack does anything: a blow with a weapon that has no damage needs a special.
pub(super) fn lands(clash: Clash, scene: &Scene, rules: &Rules) -> bool {
    let is_blow = matches!(clash.attack.manoeuvre, Manoeuvre::Strike | Manoeuvre::Throw);
    let is_harmless = scene[clash.attack.item].weapon.damage.is_none()
        && clash.roll.grade(rules.house.rounding) < Grade::Special;
    clash.won() && !(is_blow && is_harmless)
}

impl Teller<'_> {
    pub(super) fn clash(&self, clash: Clash) -> Line {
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
            _ if !lands(clash, self.scene, self.rules) => {
                format!("The {} needs a special", weapon.name)
            }
            _ => "A hit".to_owned(),
        }
    }

    pub(super) fn contest(
        &self,
        id: Id,
        kind: &str,
        deed: &str,
        roll: Roll,
        against: Option<Roll>,
    ) -> Line {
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

    pub(super) fn pull_out(&self, id: Id, victim: Id, item: ItemId, roll: Roll) -> Line {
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

    pub(super) fn hold(&self, id: Id, hold: Hold) -> Line {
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

    pub(super) fn mishaps(&self, id: Id, fumble: bool, die: Option<u8>, row: &[Mishap]) -> Line {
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

    pub(super) fn wound(&self, wound: Wound) -> Line {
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

    pub(super) fn disarmed(&self, fighter: Id, item: ItemId, die: u8) -> Line {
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

    pub(super) fn wear(
        &self,
        fighter: Id,
        item: ItemId,
        by: ItemId,
        rolled: Rolled,
        lost: u8,
    ) -> Line {
        let (left, weapon) = (self.scene[item].durability, self.item(item));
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

    pub(super) fn reroll(&self, die: u8, row: usize) -> Line {
        let location = &self.rules.locations.rows()[row];
        let text = format!(
            "Location {die}, the {}, cannot be hit and is rolled again.",
            location.label()
        );
        (
            text,
            json!({ "type": "reroll", "die": die, "location": location.name }),
        )
    }

    pub(super) fn maim(&self, fighter: Id, limb: Limb, severed: bool) -> Line {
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

    pub(super) fn push(&self, fighter: Id, die: u8, moved: u8) -> Line {
        let at = self.scene[fighter].at;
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

    pub(super) fn pit(&self, fighter: Id, rolled: Rolled) -> Line {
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

    pub(super) fn choke(&self, fighter: Id, die: u8) -> Line {
        let choked = self.scene[fighter]
            .held
            .and_then(|hold| hold.choked)
            .unwrap_or(0);
        let left = (self.scene[fighter].sheet.stats[Stat::Constitution] - choked).max(0);
        let words = format!("chokes: {CHOKE} + D10 rolls {die}, leaving constitution {left}");
        self.of(
            fighter,
            "choke",
            words,
            json!({ "die": die, "constitution": left }),
        )
    }
}
