//! The tactics that are worth trying for a fighter.

use crate::arena::{Named, Style};
use crate::games::Tactic;

pub fn offered() -> Vec<Tactic> {
    each("style", |style| match style {
        Style::Aggressive => "fight aggressively",
        Style::Balanced => "fight in the balanced style",
        Style::Defensive => "fight defensively",
    })
    .collect()
}

/// Every value of a key, the default first.
fn each<T: Named + Default + PartialEq>(
    key: &'static str,
    advice: fn(T) -> &'static str,
) -> impl Iterator<Item = Tactic> {
    let others = T::all().filter(|value| *value != T::default());
    let values = [T::default()].into_iter().chain(others);
    values.map(move |value| Tactic {
        key,
        value: value.name(),
        advice: advice(value),
    })
}
