//! The tactics that are worth trying for a fighter.

use crate::arena::{Aim, Approach, Named, Style};
use crate::games::Tactic;

pub fn offered() -> Vec<Tactic> {
    let styles = each("style", |style| match style {
        Style::Adaptive => "defend when it pays",
        Style::Aggressive => "fight aggressively",
        Style::Balanced => "fight in the balanced style",
        Style::Defensive => "fight defensively",
    });
    let approaches = each("approach", |approach| match approach {
        Approach::Wary => "keep out of reach until it can strike well",
        Approach::Rush => "rush in",
    });
    let aims = each("aim", |aim| match aim {
        Aim::Adaptive => "aim when it pays",
        Aim::Never => "never aim",
        Aim::Always => "always aim",
    });
    styles.chain(approaches).chain(aims).collect()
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
