//! The rolls to hit, to save and in melee, in words.

use super::Narrator;
use super::dice::{either, sum, total};
use crate::skirmish::event::{Id, Shot, Stance};
use crate::skirmish::rolls::{Roll, Save, ToHit};
use crate::skirmish::traits::Effect;

impl Narrator<'_> {
    pub(super) fn to_hit(&self, to_hit: ToHit, roll: Roll, hit: bool) -> String {
        let mut modifiers = vec![
            (to_hit.shooting.into(), "Shooting"),
            (to_hit.aim.into(), "aimed"),
            (-i32::from(to_hit.range), "range"),
        ];
        modifiers.extend(self.modifiers(None, Effect::Shooting, Some(Effect::Evasion)));
        let needs = self.setup.house_rules.hit_target;
        let by_six = total(roll.die, &modifiers) < needs.into();
        let result = either(hit, either(by_six, "a natural 6 hits", "hit"), "miss");
        format!(
            "{}, needs {needs}: {result}",
            sum(roll, self.best(None, Effect::RerollHit), &modifiers)
        )
    }

    pub(super) fn tell_shot(&self, shot: &Shot<'_>) -> String {
        let fires = match shot.stance {
            Stance::Aimed if shot.fire.aims => "aims and fires".to_owned(),
            Stance::Watching => format!("{}, watching, fires", self.name(shot.figure)),
            _ => "fires".to_owned(),
        };
        let (target, range) = (self.name(shot.target), self.range(shot.figure, shot.target));
        format!(
            "{fires} {}{} at {target}, {range}: {}",
            shot.weapon,
            self.because(&[Effect::PicksTarget, Effect::Indirect, Effect::Uses]),
            self.to_hit(shot.to_hit, shot.roll, shot.hit)
        )
    }

    pub(super) fn tell_save(&self, figure: Id, roll: Roll, save: Save, saved: bool) -> String {
        let rules = &self.setup.house_rules;
        let cover = if save.cover { rules.cover_bonus } else { 0 };
        let mut modifiers = vec![(save.save.into(), "Save"), (cover.into(), "cover")];
        modifiers.extend(self.modifiers(None, Effect::Save, Some(Effect::Piercing)));
        let result = match self.best(None, Effect::Invulnerable) {
            Some((label, _)) if saved && total(roll.die, &modifiers) < rules.save_target.into() => {
                format!("saved by {label}")
            }
            _ => either(
                saved,
                "saved",
                either(roll.die == 1, "a natural 1 fails", "failed"),
            )
            .to_owned(),
        };
        let roll = sum(roll, self.best(None, Effect::RerollSave), &modifiers);
        format!(
            "{} rolls to save: {roll}, needs {}: {result}",
            self.name(figure),
            rules.save_target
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
            modifiers.insert(0, (i32::from(bonuses[n]) - total(0, &modifiers), "melee"));
            format!(
                "{} {}",
                self.name(id),
                sum(
                    rolls[n],
                    self.best(Some(id), Effect::RerollMelee),
                    &modifiers
                )
            )
        });
        let why = if rolls[0].die.abs_diff(rolls[1].die) == 5 {
            " (a 6 beats a 1)"
        } else {
            either(
                rolls[0].die as i8 + bonuses[0] == rolls[1].die as i8 + bonuses[1],
                " (the charger wins ties)",
                "",
            )
        };
        format!(
            "melee: {charger}, against {charged}: {} wins{why}",
            self.name(fighters[usize::from(!won)])
        )
    }
}
