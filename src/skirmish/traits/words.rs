//! A trait in plain words, made from its definition.

use super::{Aura, Condition, Effect, Reroll, Trait, When};
use crate::text::{counted, list};

/// What the traits of one label do together, in a sentence each.
pub fn in_words<'a>(traits: impl IntoIterator<Item = &'a Trait>) -> String {
    let playing = traits.into_iter().filter(|rule| !rule.effects.is_empty());
    Vec::from_iter(playing.map(Trait::in_words)).join(" ")
}

impl Trait {
    /// One sentence, such as `When charging: +1 in melee.`
    pub fn in_words(&self) -> String {
        let effects =
            (self.effects.iter()).map(|&(effect, value)| self.effect_in_words(effect, value));
        let mut limits = Vec::from_iter(self.aura.as_ref().map(Aura::in_words));
        limits.extend(self.condition.in_words());
        let parts = [limits.join(", "), Vec::from_iter(effects).join("; ")];
        let mut sentence =
            Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(": ");
        if let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        sentence + "."
    }

    fn effect_in_words(&self, effect: Effect, value: i16) -> String {
        let roll = if value == 6 {
            "6".to_owned()
        } else {
            format!("{value}+")
        };
        let only_ones = Reroll::from_value(value) == Reroll::Ones;
        match effect {
            Effect::Movement => format!("{value:+} to each movement die"),
            Effect::Shooting => format!("{value:+} to hit"),
            Effect::Save => format!("{value:+} to saves"),
            Effect::Melee => format!("{value:+} in melee"),
            Effect::Courage => format!("{value:+} to morale rolls"),
            Effect::Evasion => format!("shots at it are at {:+} to hit", -value),
            Effect::Piercing => format!("saves against its shots are at {:+}", -value),
            Effect::Damage if self.is_harmless() => "damage 0, which does no harm".to_owned(),
            Effect::Damage => format!(
                "damage {}, the lives lost to a failed save or by a tough loser of a melee",
                self.damage
            ),
            Effect::RerollHit if only_ones => "rerolls 1s to hit".to_owned(),
            Effect::RerollHit => "rerolls misses".to_owned(),
            Effect::RerollSave if only_ones => "rerolls 1s to save".to_owned(),
            Effect::RerollSave => "rerolls failed saves".to_owned(),
            Effect::RerollMelee if only_ones => "rerolls 1s in melee".to_owned(),
            Effect::RerollMelee => "keeps the better of two dice in melee".to_owned(),
            Effect::NoSaveOn => format!("a hit with a natural {roll} allows no save"),
            Effect::ExtraHitOn => format!("a hit with a natural {roll} counts twice"),
            Effect::OverheatsOn => format!(
                "a natural {value}{} to hit costs the shooter a life",
                if value > 1 { " or less" } else { "" }
            ),
            Effect::Invulnerable => format!("a natural {roll} saves, whatever the modifiers"),
            Effect::Ward => format!("cancels each point of damage on a {roll}"),
            Effect::RevivesOn => {
                format!("the first time that it is out, it gets up with one life on a {roll}")
            }
            Effect::Tough => "a lost melee costs it only the winner's damage in lives".to_owned(),
            Effect::PicksTarget => "shoots at the enemy worth most, not the nearest".to_owned(),
            Effect::Indirect => {
                "shoots without sight or a clear line, and an unseen target has cover".to_owned()
            }
            Effect::Scouts => format!("deploys up to {value}\" ahead of its zone"),
            Effect::Uses if value == 1 => "fires once a battle".to_owned(),
            Effect::Uses => format!("fires {value} times a battle"),
        }
    }
}

impl Aura {
    fn in_words(&self) -> String {
        let whom = if self.affects_enemies {
            "enemies"
        } else {
            "other friends"
        };
        let only = (self.only.as_ref()).map_or(String::new(), |tag| format!(" ({tag} only)"));
        format!("for {whom}{only} within {}\"", self.radius)
    }
}

impl Condition {
    fn in_words(&self) -> Option<String> {
        let when = |when| match when {
            When::Charging => "when charging",
            When::Charged => "when charged",
            When::Aimed => "on an aimed shot",
            When::InCover => "in cover",
            When::Wounded => "when wounded",
        };
        let parts = [
            self.when.map(when).map(str::to_owned),
            self.beyond.map(|inches| format!("at {inches}\" or more")),
            self.within.map(|inches| format!("at under {inches}\"")),
            self.against
                .as_ref()
                .map(|tag| format!("against any {tag}")),
            self.friends.map(|friends| {
                let count = counted(friends.count.into(), "other friend");
                format!("with {count} within {}\"", friends.within)
            }),
        ];
        let parts = Vec::from_iter(parts.into_iter().flatten());
        (!parts.is_empty()).then(|| list(&parts))
    }
}
