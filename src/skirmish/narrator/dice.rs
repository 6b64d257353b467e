//! A die and its modifiers, in words.

use crate::skirmish::rolls::Roll;
use crate::text::say;

/// What is added to a die, and what it is called.
pub type Modifier = (i32, String);

/// `by` is the trait that had it rolled again, or twice.
pub fn die(roll: Roll, by: Option<(&str, i16)>) -> String {
    let dice = Roll {
        rerolled: None,
        ..roll
    }
    .rolled()
    .map(|die| die.to_string());
    let dice = Vec::from_iter(dice).join(", ");
    let mut how = Vec::from_iter(match (roll.hampered, roll.twice) {
        (false, false) => None,
        (true, false) => Some(say!("narrate-worse-of", dice)),
        (false, true) => Some(say!("narrate-better-of", dice)),
        (true, true) => Some(say!("narrate-better-of-worse", dice)),
    });
    how.extend(roll.rerolled.map(|first| say!("narrate-rerolled", first)));
    let by = by.filter(|_| roll.twice || roll.rerolled.is_some());
    how.extend(by.map(|(rule, _)| say!("narrate-by-rule", rule)));
    if how.is_empty() {
        roll.die.to_string()
    } else {
        format!("{} ({})", roll.die, how.join(", "))
    }
}

/// Such as `die 4 +1 Shooting -1 range = 4`. The first modifier is shown even if it is 0.
pub fn sum(roll: Roll, by: Option<(&str, i16)>, modifiers: &[Modifier]) -> String {
    let rolled = say!("narrate-die", die = die(roll, by));
    if modifiers.is_empty() {
        return rolled;
    }
    let shown = modifiers
        .iter()
        .enumerate()
        .filter(|&(index, &(value, _))| index == 0 || value != 0);
    let terms: String = shown
        .map(|(_, (value, name))| format!(" {value:+} {name}"))
        .collect();
    format!("{rolled}{terms} = {}", total(roll.die, modifiers))
}

pub fn total(die: u8, modifiers: &[Modifier]) -> i32 {
    i32::from(die) + modifiers.iter().map(|(value, _)| value).sum::<i32>()
}
