//! The tactics that are worth trying for a fighter.

use crate::arena::{Aim, Approach, Named, Style};
use crate::games::Tactic;

pub fn offered() -> Vec<Tactic> {
    let styles = each::<Style>("style");
    let approaches = each::<Approach>("approach");
    styles.chain(approaches).chain(each::<Aim>("aim")).collect()
}

/// Every value of a key, the default first.
fn each<T: Named + Default + PartialEq>(key: &'static str) -> impl Iterator<Item = Tactic> {
    let others = T::all().filter(|value| *value != T::default());
    let values = [T::default()].into_iter().chain(others);
    values.map(move |value| Tactic {
        key,
        value: value.name(),
    })
}
