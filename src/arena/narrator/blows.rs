//! The lines for attacks, wounds and effects.

use serde_json::json;

use super::dice;
use super::lines::{Line, Teller};
use crate::arena::body::Limb;
use crate::arena::bout::{CHOKE, Cost, Hold, Id, ItemId, Manoeuvre, Scene};
use crate::arena::event::{Clash, Wound};
use crate::arena::gear::{Effect, Rolled};
use crate::arena::hex::Arc;
use crate::arena::named::Named;
use crate::arena::roll::{Grade, Roll};
use crate::arena::rules::{Action, Mishap, Rules};
use crate::arena::sheet::Stat;
use crate::text::{message, say};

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
                say!("bout-aim", weapon, location = aim.label(), enemy),
            ),
            (Manoeuvre::Strike, None) => ("strike", say!("bout-strike", enemy, weapon)),
            (Manoeuvre::Throw, _) => ("throw", say!("bout-throw", enemy, weapon)),
            (Manoeuvre::Declare(Effect::Hold), _) => ("hold", say!("bout-grab", enemy)),
            (Manoeuvre::Declare(Effect::Strangle), _) => ("strangle", say!("bout-strangle", enemy)),
            (Manoeuvre::Declare(_), _) => ("knock-down", say!("bout-throw-down", enemy)),
            (Manoeuvre::Disarm | Manoeuvre::Wrest, _) => {
                ("disarm", say!("bout-disarm", enemy, weapon))
            }
            (Manoeuvre::Slam, _) => ("slam", say!("bout-slam", enemy)),
        };
        let cost = if attack.extra {
            say!("arena-modifier-extra-action")
        } else {
            self.cost(Action::attack_with(self.scene[attack.item].weapon))
        };
        let words = format!(
            "{deed} ({cost}): {}. {enemy} {}. {}",
            dice::roll(roll),
            self.answer(clash),
            self.verdict(clash)
        );
        let defence = defence.map(|(_, roll)| dice::roll_facts(roll));
        let facts = json!({
            "target": target.index(), "weapon": self.item_id(attack.item), "manoeuvre": kind, "aim": aim.map(|aim| &aim.name),
            "roll": dice::roll_facts(roll), "defence": defence, "hit": clash.won(),
        });
        self.of(attacker, "attack", words, facts)
    }

    fn answer(&self, clash: Clash) -> String {
        let target = &self.scene[clash.target];
        let Some((defence, roll)) = clash.defence else {
            let unseen = target.arc_to(self.scene[clash.attacker].at) != Arc::Front;
            return match target.held {
                Some(_) => say!("bout-no-defence-held"),
                None if unseen && !self.rules.house.defend_all_round => {
                    say!("bout-no-defence-unseen")
                }
                None if target.budget.points == 0 => say!("bout-no-defence-spent"),
                None => say!("bout-no-defence"),
            };
        };
        let cost = match defence.cost {
            Cost::Points => self.cost(defence.action()),
            Cost::Shield => say!("bout-free"),
            Cost::Extra => say!("arena-modifier-extra-action"),
        };
        let roll = dice::roll(roll);
        match defence.parry {
            Some(item) => say!("bout-parry", weapon = self.item(item), cost, roll),
            None => say!("bout-dodge", cost, roll),
        }
    }

    fn verdict(&self, clash: Clash) -> String {
        let grade = clash.roll.grade(self.rules.house.rounding);
        let is_blow = matches!(clash.attack.manoeuvre, Manoeuvre::Strike | Manoeuvre::Throw);
        match clash.defence {
            _ if !clash.roll.succeeds() => say!("bout-miss"),
            Some((defence, _)) if !clash.won() => {
                say!("bout-defended", parried = defence.parry.is_some())
            }
            _ if !is_blow => say!("bout-works"),
            _ if grade >= Grade::Special => {
                say!("bout-special", critical = grade == Grade::Critical)
            }
            _ if !lands(clash, self.scene, self.rules) => {
                say!("bout-needs-special", weapon = self.item(clash.attack.item))
            }
            _ => say!("bout-hit"),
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
        let own = dice::roll(roll);
        let rolls = match against {
            Some(other) => say!("bout-opposed", own, other = dice::roll(other)),
            None => own,
        };
        let facts = json!({ "roll": dice::roll_facts(roll), "against": against.map(dice::roll_facts), "success": roll.beats(against) });
        self.of(id, kind, format!("{deed}: {rolls}"), facts)
    }

    pub(super) fn pull_out(&self, id: Id, victim: Id, item: ItemId, roll: Roll) -> Line {
        let weapon = self.item(item);
        let cost = self.cost(Action::PullOut);
        let deed = if victim == id {
            say!("bout-pull-own", weapon, cost)
        } else {
            say!("bout-pull", weapon, victim = self.name(victim), cost)
        };
        let (mut text, facts) = self.contest(id, "pull_out", &deed, roll, None);
        if roll.succeeds() {
            text += &format!(" {} {}.", say!("bout-comes-out"), self.whereabouts(item));
        }
        (text, facts)
    }

    pub(super) fn hold(&self, id: Id, hold: Hold) -> Line {
        let strangled = hold.choked.is_some();
        let by = self.name(hold.by);
        let words = match hold.with {
            Some(item) => say!("bout-held-with", strangled, by, weapon = self.item(item)),
            None => say!("bout-held", strangled, by),
        };
        self.of(
            id,
            "held",
            words,
            json!({ "by": hold.by.index(), "strangled": strangled }),
        )
    }

    pub(super) fn mishaps(&self, id: Id, fumble: bool, die: Option<u8>, row: &[Mishap]) -> Line {
        let kind = if fumble { "fumble" } else { "critical" };
        let effects: Vec<&str> = row.iter().map(|mishap| mishap.name()).collect();
        let in_words = |effect| message(&format!("bout-mishap-{effect}"), &[]);
        let result = if row.is_empty() {
            say!("bout-nothing-more")
        } else {
            Vec::from_iter(effects.iter().map(in_words)).join(", ")
        };
        let words = match die {
            Some(die) => say!("bout-table-roll", die, fumble, result),
            None => say!("bout-table", fumble, result),
        };
        self.of(id, kind, words, json!({ "die": die, "effects": effects }))
    }

    pub(super) fn wound(&self, wound: Wound) -> Line {
        let (table, fighter) = (&self.rules.locations, wound.fighter);
        let location = &table.rows()[wound.row];
        let mut place = location.label();
        if let Some(die) = wound.location_die {
            let dice = format!("D{}", table.die());
            place += &format!(" ({})", say!("bout-dice", dice, sum = die));
        }
        let mut steps = vec![match wound.rolled {
            Some(rolled) => dice::damage(rolled),
            None => say!(
                "bout-maximum",
                damage = wound.damage >> u8::from(wound.doubled)
            ),
        }];
        steps.extend(
            wound
                .doubled
                .then(|| say!("bout-doubled", damage = wound.damage)),
        );
        let mut armour = if wound.ignores_armour {
            say!("bout-ignoring-armour")
        } else {
            say!("bout-armour", absorbed = wound.absorbed)
        };
        if let Some(die) = wound.cover_die {
            let (faces, least) = self.rules.house.locations.partial_cover();
            armour += &format!(" ({})", say!("bout-partly-covered", least, faces, die));
        }
        steps.push(armour);
        steps.extend((location.multiplier != 1).then(|| format!("x{}", location.multiplier)));
        let words = say!(
            "bout-wound",
            loss = wound.loss,
            place,
            sum = steps.join(", "),
            endurance = self.endurance(fighter),
        );
        let facts = json!({
            "by": wound.by.index(), "location": location.name, "location_die": wound.location_die,
            "dice": wound.rolled.as_ref().map(dice::faces), "damage": wound.damage, "absorbed": wound.absorbed,
            "loss": wound.loss, "endurance": self.scene[fighter].endurance.max(0),
        });
        self.of(fighter, "wound", words, facts)
    }

    pub(super) fn disarmed(&self, fighter: Id, item: ItemId, die: u8) -> Line {
        let words = say!("bout-disarmed", die, whereabouts = self.whereabouts(item));
        self.of(
            fighter,
            "disarmed",
            words,
            json!({ "weapon": self.item_id(item), "die": die }),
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
        let words = say!(
            "bout-wear",
            weapon,
            by = self.item(by),
            roll = dice::damage(rolled),
            before = left + lost,
            holds = lost == 0,
            left,
        );
        self.of(fighter, "wear", words, json!({ "weapon": self.item_id(item), "dice": dice::faces(&rolled), "lost": lost, "durability": left }))
    }

    pub(super) fn reroll(&self, die: u8, row: usize) -> Line {
        let location = &self.rules.locations.rows()[row];
        let text = say!("bout-reroll", die, location = location.label());
        (
            text,
            json!({ "type": "reroll", "die": die, "location": location.name }),
        )
    }

    pub(super) fn maim(&self, fighter: Id, limb: Limb, severed: bool) -> Line {
        let words = say!("bout-maim", limb = limb.label(), severed);
        self.of(
            fighter,
            "maimed",
            words,
            json!({ "limb": limb.name(), "severed": severed }),
        )
    }

    pub(super) fn push(&self, fighter: Id, die: u8, moved: u8) -> Line {
        let at = self.scene[fighter].at;
        let words = say!("bout-push", die, hexes = moved, to = at.to_string());
        self.of(
            fighter,
            "pushed",
            words,
            json!({ "die": die, "to": [at.q, at.r] }),
        )
    }

    pub(super) fn pit(&self, fighter: Id, rolled: Rolled) -> Line {
        let words = say!(
            "bout-pit",
            roll = dice::damage(rolled),
            endurance = self.endurance(fighter)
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
        let words = say!("bout-choke", least = CHOKE, die, left);
        self.of(
            fighter,
            "choke",
            words,
            json!({ "die": die, "constitution": left }),
        )
    }
}
