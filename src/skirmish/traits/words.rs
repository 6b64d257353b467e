//! A trait in plain words, made from its definition.

use super::{Aura, Condition, Effect, Reroll, Trait, When};
use crate::text::{list, say};

/// What the traits of one label do together, in a sentence each.
pub fn in_words<'a>(traits: impl IntoIterator<Item = &'a Trait>) -> String {
    let playing = traits.into_iter().filter(|rule| !rule.effects.is_empty());
    Vec::from_iter(playing.map(Trait::in_words)).join(" ")
}

/// A tag as it is shown. Only the two that the built-in traits give are translated.
pub fn tag_title(tag: &str) -> String {
    say!("rules-tag", tag)
}

impl Trait {
    /// One sentence, such as `When charging: +1 in melee.`
    pub fn in_words(&self) -> String {
        let effects =
            (self.effects.iter()).map(|&(effect, value)| self.effect_in_words(effect, value));
        let mut limits = Vec::from_iter(self.aura.as_ref().map(Aura::in_words));
        limits.extend(self.condition.in_words());
        let parts = [limits.join(", "), Vec::from_iter(effects).join("; ")];
        let sentence = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(": ");
        let mut letters = sentence.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters).chain(['.']).collect()
    }

    fn effect_in_words(&self, effect: Effect, value: i16) -> String {
        let roll = if value == 6 {
            "6".to_owned()
        } else {
            format!("{value}+")
        };
        let bonus = format!("{value:+}");
        let penalty = format!("{:+}", -value);
        let ones = Reroll::from_value(value) == Reroll::Ones;
        match effect {
            Effect::Movement => say!("rules-effect-movement", bonus),
            Effect::Shooting => say!("rules-effect-shooting", bonus),
            Effect::Save => say!("rules-effect-save", bonus),
            Effect::Melee => say!("rules-effect-melee", bonus),
            Effect::Courage => say!("rules-effect-courage", bonus),
            Effect::Evasion => say!("rules-effect-evasion", penalty),
            Effect::Piercing => say!("rules-effect-piercing", penalty),
            Effect::Damage if self.is_harmless() => say!("rules-effect-no-damage"),
            Effect::Damage => say!("rules-effect-damage", damage = self.damage.to_string()),
            Effect::RerollHit => say!("rules-effect-reroll-hit", ones),
            Effect::RerollSave => say!("rules-effect-reroll-save", ones),
            Effect::RerollMelee => say!("rules-effect-reroll-melee", ones),
            Effect::NoSaveOn => say!("rules-effect-no-save", roll),
            Effect::ExtraHitOn => say!("rules-effect-extra-hit", roll),
            Effect::OverheatsOn => say!("rules-effect-overheats", face = value),
            Effect::Invulnerable => say!("rules-effect-invulnerable", roll),
            Effect::Ward => say!("rules-effect-ward", roll),
            Effect::RevivesOn => say!("rules-effect-revives", roll),
            Effect::Tough => say!("rules-effect-tough"),
            Effect::PicksTarget => say!("rules-effect-picks-target"),
            Effect::Indirect => say!("rules-effect-indirect"),
            Effect::Scouts => say!("rules-effect-scouts", inches = value),
            Effect::Uses => say!("rules-effect-uses", count = value),
        }
    }
}

impl Aura {
    fn in_words(&self) -> String {
        let enemies = self.affects_enemies;
        let inches = self.radius;
        match &self.only {
            Some(tag) => say!("rules-aura-only", enemies, inches, tag = tag_title(tag)),
            None => say!("rules-aura", enemies, inches),
        }
    }
}

impl Condition {
    fn in_words(&self) -> Option<String> {
        let when = |when| match when {
            When::Charging => say!("rules-when-charging"),
            When::Charged => say!("rules-when-charged"),
            When::Aimed => say!("rules-when-aimed"),
            When::InCover => say!("rules-when-in-cover"),
            When::Wounded => say!("rules-when-wounded"),
        };
        let against = |tag| say!("rules-when-against", tag = tag_title(tag));
        let parts = [
            self.when.map(when),
            self.beyond.map(|inches| say!("rules-when-beyond", inches)),
            self.within.map(|inches| say!("rules-when-within", inches)),
            self.against.as_deref().map(against),
            self.friends.map(|friends| {
                say!(
                    "rules-when-friends",
                    count = friends.count,
                    inches = friends.within
                )
            }),
        ];
        let parts = Vec::from_iter(parts.into_iter().flatten());
        (!parts.is_empty()).then(|| list(&parts))
    }
}
