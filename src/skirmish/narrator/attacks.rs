//! The rolls to hit, to save and in melee, in words.

use super::Narrator;
use super::dice::{sum, total};
use crate::skirmish::event::{Id, Shot, Stance};
use crate::skirmish::rolls::{Roll, Save, ToHit};
use crate::skirmish::traits::Effect;
use crate::skirmish::troop::Weapon;
use crate::text::say;

impl Narrator<'_> {
    pub(super) fn to_hit(&self, to_hit: ToHit, roll: Roll, hit: bool) -> String {
        let [_, shooting, _] = self.setup.rulebook.attribute_names();
        let mut modifiers = vec![
            (to_hit.shooting.into(), shooting),
            (to_hit.aim.into(), say!("narrate-for-aim")),
            (-i32::from(to_hit.range), say!("narrate-for-range")),
        ];
        modifiers.extend(self.modifiers(None, Effect::Shooting, Some(Effect::Evasion)));
        let needs = self.setup.house_rules.hit_target;
        let is_natural = hit && total(roll.die, &modifiers) < needs.into();
        let roll = sum(roll, self.best(None, Effect::RerollHit), &modifiers);
        if is_natural {
            say!("narrate-natural-hit", roll, needs)
        } else {
            say!("narrate-to-hit", roll, needs, hit)
        }
    }

    pub(super) fn tell_shot(&self, shot: &Shot<'_>) -> String {
        let (target, range) = (self.name(shot.target), self.range(shot.figure, shot.target));
        let rules = self.because(&[Effect::PicksTarget, Effect::Indirect, Effect::Uses]);
        let mut weapons = self
            .setup
            .entries()
            .flat_map(|(_, entry)| &entry.troop.weapons);
        let weapon = weapons.find(|weapon| weapon.name == shot.weapon);
        let weapon = format!("{}{rules}", weapon.map_or(shot.weapon, Weapon::title));
        let roll = self.to_hit(shot.to_hit, shot.roll, shot.hit);
        if shot.stance == Stance::Watching {
            let name = self.name(shot.figure);
            return say!("narrate-watch-shot", name, weapon, target, range, roll);
        }
        let aims = shot.stance == Stance::Aimed && shot.fire.aims;
        say!("narrate-shot", aims, weapon, target, range, roll)
    }

    pub(super) fn tell_save(&self, figure: Id, roll: Roll, save: Save, saved: bool) -> String {
        let rules = &self.setup.house_rules;
        let [.., attribute] = self.setup.rulebook.attribute_names();
        let cover = if save.cover { rules.cover_bonus } else { 0 };
        let mut modifiers = vec![
            (save.save.into(), attribute),
            (cover.into(), say!("narrate-for-cover")),
        ];
        modifiers.extend(self.modifiers(None, Effect::Save, Some(Effect::Piercing)));
        let needs = rules.save_target;
        let result = match self.best(None, Effect::Invulnerable) {
            Some((rule, _)) if saved && total(roll.die, &modifiers) < needs.into() => {
                say!("narrate-saved-by", rule)
            }
            _ if !saved && roll.die == 1 => say!("narrate-natural-failure"),
            _ => say!("narrate-saved", saved),
        };
        let roll = sum(roll, self.best(None, Effect::RerollSave), &modifiers);
        say!(
            "narrate-save",
            name = self.name(figure),
            roll,
            needs,
            result
        )
    }

    pub(super) fn tell_melee(
        &self,
        fighters: [Id; 2],
        rolls: [Roll; 2],
        bonuses: [i8; 2],
        won: bool,
    ) -> String {
        let [charger, charged] = [0, 1].map(|n| {
            let id = fighters[n];
            let mut modifiers = self.modifiers(Some(id), Effect::Melee, None);
            let own = i32::from(bonuses[n]) - total(0, &modifiers);
            modifiers.insert(0, (own, say!("narrate-for-melee")));
            let by = self.best(Some(id), Effect::RerollMelee);
            format!("{} {}", self.name(id), sum(rolls[n], by, &modifiers))
        });
        let why = if rolls[0].die.abs_diff(rolls[1].die) == 5 {
            "six"
        } else if rolls[0].die as i8 + bonuses[0] == rolls[1].die as i8 + bonuses[1] {
            "tie"
        } else {
            "higher"
        };
        let winner = self.name(fighters[usize::from(!won)]);
        say!("narrate-melee", charger, charged, winner, why)
    }
}
