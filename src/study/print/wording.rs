//! The sentences of `print`.

use toml::Value;

use crate::report::format::counted;

pub const OTHER_TROOPS: &str = "Other troops";
pub const NOT_PLAYED: &str = "No simulated battle plays this rule.";
pub const COSTS: &str = "A cost is for one figure with the gear in its profile; each option adds its own. \
    Costs, options, special rules and house rules are homebrew, and in no rulebook.";
pub const HOMEBREW: &str =
    "Points, missions, special rules and house rules are homebrew, and in no rulebook.";

const OPEN_IT: &str = "Open it in a browser, and print it.";

pub fn for_game(game: &str) -> String {
    format!("for {game}")
}

pub fn supplement(troops: usize, chapters: usize) -> String {
    let troops = counted(troops as u64, "troop");
    let chapters = counted(chapters as u64, "chapter");
    format!("The report's page has {troops} in {chapters}. {OPEN_IT}")
}

pub fn handout(battles: usize) -> String {
    let battles = counted(battles as u64, "battle");
    format!("The report's page has the table, forces and rules of {battles}. {OPEN_IT}")
}

pub fn no_cost(troops: String) -> String {
    format!("there is no cost for {troops}; `balazos price` works them out")
}

/// A rule that no battle plays.
pub fn marked(rule: &str) -> String {
    format!("{rule}†")
}

pub fn footer(text: &str, has_unplayed: bool) -> String {
    if has_unplayed {
        format!("† No simulated battle plays this rule, so no odds or cost allow for it. {text}")
    } else {
        text.to_owned()
    }
}

/// Empty for a legal list.
pub fn not_legal(faults: &[String]) -> String {
    match faults {
        [] => String::new(),
        _ => format!("Not legal: {}.", faults.join("; ")),
    }
}

pub fn force(side: &str, points: Option<f64>) -> String {
    match points {
        Some(points) => format!("{side}: {points} points"),
        None => side.to_owned(),
    }
}

pub fn campaign(band: &str) -> String {
    format!(
        "The players lead {band} through these battles in order. Each sheet shows the band as it \
         sets out, so carry its losses and experience over from one to the next."
    )
}

pub fn repeated(times: usize) -> Option<String> {
    (times > 1).then(|| format!("Fight this battle {times} times running."))
}

/// What the rule at `path` does with this `value`. `turn` is what the game calls one.
pub fn house_rule(path: &str, value: &Value, usual: Option<&Value>, turn: &str) -> String {
    let value = plain(value);
    let usual = usual.map_or_else(|| "none".to_owned(), plain);
    match (path, value.as_str()) {
        ("morale", _) => format!(
            "When a side with half or fewer of its figures left starts a turn, each of its NPCs \
             rolls a die and adds its courage. Under {value} it flees, and is out."
        ),
        ("six_always_hits", "true") => {
            "A natural 6 hits, whatever the modifiers, at any distance within the weapon's range."
                .to_owned()
        }
        ("hit_target", _) => format!("A shot needs a total of {value}, in place of {usual}."),
        ("save_target", _) => format!("A save needs a total of {value}, in place of {usual}."),
        ("cover_bonus", _) => format!("Cover adds {value} to a save, in place of {usual}."),
        ("aim_bonus", _) => format!("Aiming adds {value} to a shot, in place of {usual}."),
        ("leader_ends_battle", "false") => {
            "The players fight on after their leader's death.".to_owned()
        }
        ("blast_roll", "each") => {
            "Roll to hit each figure in a blast separately, at its own range.".to_owned()
        }
        ("initiative", "fair") => "Either side is as likely to have the first turn. After each \
             turn, the other side has the next on a roll of 3 or more."
            .to_owned(),
        ("initiative", "written") => {
            "Roll for each turn as the rulebook says, with or without a player side.".to_owned()
        }
        ("max_turns", _) => format!("A battle with no mission is a draw after {turn} {value}."),
        _ => format!("This is {value}, in place of {usual}."),
    }
}

/// A value without the quotes and brackets of TOML.
fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(plain)).join(", "),
        Value::Table(table) => {
            let keys = (table.iter()).map(|(key, value)| format!("{key} {}", plain(value)));
            format!("({})", Vec::from_iter(keys).join("; "))
        }
        other => other.to_string(),
    }
}
