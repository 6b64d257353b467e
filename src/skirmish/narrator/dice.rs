//! A die and its modifiers, in words.

use crate::skirmish::rolls::Roll;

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
        (true, false) => Some(format!("worse of {dice}")),
        (false, true) => Some(format!("better of {dice}")),
        (true, true) => Some(format!("better of the worse in each pair of {dice}")),
    });
    how.extend(roll.rerolled.map(|first| format!("rerolled from {first}")));
    let by = by.filter(|_| roll.twice || roll.rerolled.is_some());
    if let Some(((label, _), last)) = by.zip(how.last_mut()) {
        *last += &format!(", by {label}");
    }
    if how.is_empty() {
        roll.die.to_string()
    } else {
        format!("{} ({})", roll.die, how.join(", "))
    }
}

/// Such as `die 4 +1 Shooting -1 range = 4`. The first modifier is shown even if it is 0.
pub fn sum(roll: Roll, by: Option<(&str, i16)>, modifiers: &[(i32, &str)]) -> String {
    if modifiers.is_empty() {
        return format!("die {}", die(roll, by));
    }
    let shown = modifiers
        .iter()
        .enumerate()
        .filter(|&(index, &(value, _))| index == 0 || value != 0);
    let terms: String = shown
        .map(|(_, (value, name))| format!(" {value:+} {name}"))
        .collect();
    format!(
        "die {}{terms} = {}",
        die(roll, by),
        total(roll.die, modifiers)
    )
}

pub fn total(die: u8, modifiers: &[(i32, &str)]) -> i32 {
    i32::from(die) + modifiers.iter().map(|(value, _)| value).sum::<i32>()
}

pub fn either(condition: bool, yes: &'static str, no: &'static str) -> &'static str {
    if condition { yes } else { no }
}
