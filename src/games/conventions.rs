//! The scale on which each game is usually played.

use crate::scenario::Rules;
use crate::skirmish::Rulebook;
use crate::text::say;

/// What `matrix` and `price` assume unless the user says otherwise.
pub struct Conventions {
    /// The standard troop, which costs [`Conventions::ANCHOR_COST`].
    pub anchor: &'static str,
    /// The usual army, in standard troops.
    pub army: usize,
    /// The figures on each side at equal numbers.
    pub figures: usize,
    /// What [`Studied::naive_cost`](super::Studied::naive_cost) adds up.
    pub naive: String,
}

impl Conventions {
    pub const ANCHOR_COST: f64 = 20.0;

    pub fn of(rules: Rules) -> Self {
        let sum = |rulebook: Rulebook| rulebook.attribute_names().join(" + ");
        let (anchor, army, figures, naive) = match rules {
            Rules::SixtyThousandBalazos => ("marine", 8, 5, sum(Rulebook::FarFuture)),
            Rules::SixBalazos => ("good", 6, 5, sum(Rulebook::Western)),
            Rules::LudiGladiatorum => ("murmillo", 4, 1, say!("game-naive-arena")),
        };
        Self {
            anchor,
            army,
            figures,
            naive,
        }
    }
}
