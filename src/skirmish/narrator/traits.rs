//! The traits that bear on a roll, in words.

use serde::Serialize;

use super::Narrator;
use super::dice::Modifier;
use crate::skirmish::event::Id;
use crate::skirmish::traits::Effect;
use crate::text::say;

/// A trait that the engine has named for the next event.
#[derive(Serialize)]
pub(super) struct Cited {
    pub figure: Id,
    #[serde(rename = "trait")]
    pub label: String,
    /// What people call it.
    #[serde(skip)]
    pub name: String,
    pub effect: Effect,
    #[serde(skip)]
    pub value: i16,
}

impl Narrator<'_> {
    /// What traits add to a die, and what those with the effect `less` take off it.
    pub(super) fn modifiers(
        &self,
        figure: Option<Id>,
        more: Effect,
        less: Option<Effect>,
    ) -> Vec<Modifier> {
        let own = self
            .cited
            .iter()
            .filter(|cited| figure.is_none_or(|id| id == cited.figure));
        let signed = own.filter_map(|cited| match cited.effect {
            effect if effect == more => Some((i32::from(cited.value), cited.name.clone())),
            effect if Some(effect) == less => Some((-i32::from(cited.value), cited.name.clone())),
            _ => None,
        });
        signed.collect()
    }

    /// The trait whose value of an effect holds, and that value.
    pub(super) fn best(&self, figure: Option<Id>, effect: Effect) -> Option<(&str, i16)> {
        let mut own = self
            .cited
            .iter()
            .filter(|cited| figure.is_none_or(|id| id == cited.figure));
        let best = own.find(|cited| cited.effect == effect);
        best.map(|cited| (&*cited.name, cited.value))
    }

    /// Such as ` (sniper)`, for those of these effects that some trait gives.
    pub(super) fn because(&self, effects: &[Effect]) -> String {
        let mut labels = Vec::from_iter(
            effects
                .iter()
                .filter_map(|&effect| Some(self.best(None, effect)?.0)),
        );
        labels.dedup();
        if labels.is_empty() {
            String::new()
        } else {
            format!(" ({})", labels.join(", "))
        }
    }

    /// Such as `die 5, needs 5 for ward(5)`.
    pub(super) fn against_threshold(&self, die: u8, effect: Effect) -> String {
        let (rule, needs) = self.best(None, effect).unwrap_or_default();
        say!("narrate-threshold", die, needs, rule)
    }
}
