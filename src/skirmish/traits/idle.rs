//! Traits that can never apply where they were put.

use super::{Effect, Trait, When, titles};
use crate::distinct::distinct;
use crate::error::{Warning, WarningKind};
use crate::skirmish::setup::{Rulebook, Setup};
use crate::skirmish::troop::{Troop, Weapon};
use crate::text::{list, say};

/// The kinds of roll that a trait can have a part in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Roll {
    Shooting,
    ShotAt,
    Melee,
    Moving,
    Other,
}

fn rolls(effect: Effect) -> &'static [Roll] {
    use Effect::*;
    match effect {
        Shooting | Piercing | RerollHit | NoSaveOn | ExtraHitOn | OverheatsOn | PicksTarget
        | Indirect | Uses => &[Roll::Shooting],
        Save | Evasion | RerollSave | Invulnerable => &[Roll::ShotAt],
        Melee | RerollMelee | Tough => &[Roll::Melee],
        Damage => &[Roll::Shooting, Roll::Melee],
        Ward => &[Roll::ShotAt, Roll::Melee, Roll::Other],
        Movement => &[Roll::Moving],
        Courage | RevivesOn | Scouts => &[Roll::Other],
    }
}

impl Setup {
    /// A warning for each trait of a troop or its weapons of which no effect can ever apply.
    pub fn idle_traits(&self, troop: &Troop) -> Vec<Warning> {
        let weapons =
            (troop.weapons.iter()).map(|weapon| (weapon.title(), &weapon.traits, Some(weapon)));
        let mut warnings = Vec::new();
        for (owner, traits, weapon) in weapons.chain([(troop.title(), &troop.traits, None)]) {
            for rule in titles(traits) {
                let parts = traits.iter().filter(|part| part.title() == rule);
                let reasons = parts.flat_map(|rule| {
                    rule.effects.iter().flat_map(move |&(effect, _)| {
                        let why = move |&roll| self.why_idle(rule, effect, roll, troop, weapon);
                        rolls(effect).iter().map(why)
                    })
                });
                let reasons = reasons.collect::<Option<Vec<_>>>().map(distinct);
                if let Some(reasons) = reasons.filter(|reasons| !reasons.is_empty()) {
                    let why = list(&reasons);
                    let sentence = say!("rules-idle", rule, owner, reasons = why);
                    let item = format!("{owner}, {rule} ({why})");
                    warnings.push(Warning::of(WarningKind::IdleTrait, sentence, item));
                }
            }
        }
        warnings
    }

    fn why_idle(
        &self,
        rule: &Trait,
        effect: Effect,
        roll: Roll,
        troop: &Troop,
        weapon: Option<&Weapon>,
    ) -> Option<String> {
        let (condition, is_shot) = (
            &rule.condition,
            matches!(roll, Roll::Shooting | Roll::ShotAt),
        );
        let in_charge = matches!(condition.when, Some(When::Charging | When::Charged));
        let moves_in = roll == Roll::Moving && condition.when == Some(When::Charging);
        let needs_shot =
            condition.within.or(condition.beyond).is_some() || condition.when == Some(When::Aimed);
        let has_gun = troop.weapons.iter().any(|weapon| weapon.fire.is_some());
        Some(match (roll, weapon) {
            _ if self.rulebook == Rulebook::Western && (roll == Roll::Melee || in_charge) => {
                say!("rules-idle-western")
            }
            _ if effect == Effect::Courage && self.house_rules.morale.is_none() => {
                say!("rules-idle-no-morale")
            }
            _ if in_charge && roll != Roll::Melee && !moves_in => {
                say!("rules-idle-not-in-charge")
            }
            _ if needs_shot && !is_shot => say!("rules-idle-not-a-shot"),
            _ if condition.against.is_some()
                && !is_shot
                && roll != Roll::Melee
                && effect != Effect::Ward =>
            {
                say!("rules-idle-against-nobody")
            }
            _ if rule.aura.is_some() => return None,
            (Roll::Shooting, None) if !has_gun => say!("rules-idle-no-gun"),
            (_, None) => return None,
            _ if !effect.is_of_attacks() => return None,
            (Roll::Shooting, Some(weapon)) => {
                return weapon
                    .fire
                    .is_none()
                    .then(|| say!("rules-idle-does-not-shoot"));
            }
            (_, Some(weapon)) => {
                return (!weapon.is_for_melee()).then(|| say!("rules-idle-not-for-melee"));
            }
        })
    }
}
