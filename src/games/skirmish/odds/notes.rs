//! What the tables of odds assume, and what they leave out.

use super::attack::{Attack, Gun};
use crate::distinct::distinct;
use crate::skirmish::Amount;
use crate::skirmish::odds::{Uncounted, uncounted};
use crate::text::{list, say};

impl Attack<'_> {
    /// What would make the odds at the table differ from these.
    pub(super) fn cautions(&self) -> Vec<String> {
        let troop = &self.own.entry.troop;
        let name = &self.own.called.title;
        let left_out = distinct(troop.all_traits()).into_iter().filter_map(|rule| {
            let why = match uncounted(rule)? {
                Uncounted::Aura => say!("odds-uncounted-aura"),
                Uncounted::NeedsFriends => say!("odds-uncounted-friends"),
                Uncounted::NeedsWounds => say!("odds-uncounted-wounds"),
                Uncounted::NeedsCover => say!("odds-uncounted-cover"),
                Uncounted::Elsewhere => say!("odds-uncounted-elsewhere"),
            };
            Some(format!("{} ({why})", rule.title()))
        });
        let left_out = Vec::from_iter(left_out);
        let mut notes = Vec::new();
        if !left_out.is_empty() {
            notes.push(say!("odds-uncounted", name, rules = list(&left_out)));
        }
        if self.lacks_a_volley {
            notes.push(say!("odds-volley-left-out", name));
        }
        if self.game.sides[self.side].player {
            notes.push(say!("odds-luck", name, lives = troop.lives));
        }
        if troop.hero {
            notes.push(say!("odds-hero", name));
        }
        notes
    }

    /// What the odds allow for.
    pub(super) fn assumptions(&self) -> Vec<String> {
        let troop = &self.own.entry.troop;
        let name = &self.own.called.title;
        let mut notes: Vec<String> = self.guns().into_iter().filter_map(weapon_note).collect();
        if self.own.figures > 1 {
            notes.push(say!("odds-one-figure"));
        }
        if troop.lives > 1 {
            notes.push(say!("odds-lives", name, lives = troop.lives));
        }
        if troop.fires_all {
            notes.push(say!("odds-fires-all", name));
        }
        if self.is_mixed {
            notes.push(say!("odds-more-in-files"));
        }
        let counted = troop.all_traits().filter(|rule| uncounted(rule).is_none());
        let counted = distinct(counted.map(|rule| rule.title()));
        if !counted.is_empty() {
            notes.push(say!("odds-counted", name, rules = list(&counted)));
        }
        if troop.all_traits().next().is_some() {
            notes.push(say!("odds-alone"));
        }
        if self.shots.iter().any(|shot| shot.overheats.is_possible()) {
            notes.push(say!("odds-overheating", name));
        }
        notes
    }
}

fn weapon_note(Gun { title, fire, .. }: Gun<'_>) -> Option<String> {
    let traits = [
        (fire.shots != Amount::ONE).then(|| say!("odds-gun-shots", shots = fire.shots.to_string())),
        (fire.blast > 0).then(|| say!("odds-gun-blast", inches = fire.blast)),
        fire.ignores_cover.then(|| say!("odds-gun-ignores-cover")),
        fire.fixed.then(|| say!("odds-gun-fixed")),
    ];
    let traits: Vec<String> = traits.into_iter().flatten().collect();
    (!traits.is_empty()).then(|| format!("{title}: {}.", list(&traits)))
}
