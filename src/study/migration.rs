//! Brings a `study.toml` of an earlier release up to date. Nothing else knows what those wrote.
//!
//! To add a step:
//!
//! 1. Write a `fn(&mut Saved)` that says in today's keys what the old file meant. It may change the
//!    study's input, its options or its record, and it passes over whatever is missing or damaged,
//!    which the readers after it will name.
//! 2. Add it to the end of [`STEPS`], with the last engine whose files need it.
//! 3. Test it in `tests/it/old_studies.rs`, on a file that the old release wrote. Those are in
//!    `tests/format-1/engine-N/`, and are never edited.

use toml::{Table, Value};

use crate::error::Result;
use crate::report::Record;

type Step = fn(&mut Saved);

/// In order, each with the last `engine_version` whose files need it.
const STEPS: &[(i64, Step)] = &[
    (1, count_wins),
    (1, spell_out_options),
    (1, give_headlines_ids),
    (2, keep_to_the_procedure),
    (2, list_other_rules),
    (2, forget_roster),
    (2, offer_no_traits),
    (2, keep_first_costs),
];

/// A `study.toml` in its three parts.
struct Saved {
    command: String,
    /// All that stands above `[study]`: a scenario, a campaign or troops.
    input: Table,
    /// `[study.options]`.
    options: Table,
    /// The rest of `[study]`.
    record: Table,
}

/// The text of a `study.toml` as this release would have written it, but for the versions that it
/// names. Errors call the file `origin`.
pub fn up_to_date(origin: &str, text: String) -> Result<String> {
    let engine = Record::engine_of(origin, &text)?;
    let mut steps = STEPS.iter().filter(|(last, _)| engine <= *last).peekable();
    // Otherwise the text stays as it is, so that an error names the line that the user sees.
    let Some(mut saved) = steps.peek().and_then(|_| Saved::split(&text)) else {
        return Ok(text);
    };
    steps.for_each(|(_, step)| step(&mut saved));
    Ok(saved.join())
}

impl Saved {
    fn split(text: &str) -> Option<Self> {
        let mut input: Table = text.parse().ok()?;
        let mut record: Table = input.remove("study")?.try_into().ok()?;
        let options = match record.remove("options") {
            Some(options) => options.try_into().ok()?,
            None => Table::new(),
        };
        Some(Self {
            command: record.get("command")?.as_str()?.to_owned(),
            input,
            options,
            record,
        })
    }

    fn join(mut self) -> String {
        self.record.insert("options".into(), self.options.into());
        self.input.insert("study".into(), self.record.into());
        self.input.to_string()
    }

    /// Gives an option the value that the study had before there was a choice.
    fn assume(&mut self, key: &str, value: impl Into<Value>) {
        self.options.entry(key).or_insert(value.into());
    }
}

/// Up to engine 2, the built-in costs had only one edition.
fn keep_first_costs(saved: &mut Saved) {
    saved.input.insert("built_in_costs".into(), 1.into());
}

/// Engine 1 had no adjusted estimate.
fn count_wins(saved: &mut Saved) {
    saved.record.entry("estimate").or_insert("counted".into());
}

/// Engine 1 priced no gear, and its matrices were all of troops.
fn spell_out_options(saved: &mut Saved) {
    match saved.command.as_str() {
        "price" => saved.assume("gear", false),
        "matrix" => {
            saved.assume("by", "troop");
            saved.assume("armies", Value::Array(Vec::new()));
        }
        _ => {}
    }
}

/// Up to engine 2, a player side followed the procedure like any other.
fn keep_to_the_procedure(saved: &mut Saved) {
    let mut sides = Vec::new();
    for (key, value) in &mut saved.input {
        match (key.as_str(), value) {
            ("side", Value::Array(both)) => sides.extend(both),
            ("band", band) => sides.push(band),
            _ => {}
        }
    }
    for side in sides.into_iter().filter_map(Value::as_table_mut) {
        side.entry("play").or_insert("procedure".into());
    }
}

/// Engine 2 wrote down the built-in costs of traits. In a roster that lists no options, they would be
/// read as the user's, and so put every trait on sale.
fn offer_no_traits(saved: &mut Saved) {
    let troops = saved.input.get("troops").and_then(Value::as_table);
    let mut troops = troops.into_iter().flat_map(Table::values);
    let is_of_roster = ["army", "matrix", "price", "print"].contains(&&*saved.command);
    if !is_of_roster || troops.any(|troop| troop.get("options").is_some()) {
        return;
    }
    let traits = saved.input.get_mut("traits").and_then(Value::as_table_mut);
    for (_, keys) in traits.into_iter().flatten() {
        if let Some(keys) = keys.as_table_mut() {
            keys.remove("cost");
        }
    }
}

/// Engine 1 gave its headlines only their English names.
fn give_headlines_ids(saved: &mut Saved) {
    let result = saved.record.get_mut("result");
    let headlines = result.and_then(|result| result.get_mut("headlines")?.as_array_mut());
    let headlines = headlines.into_iter().flatten();
    for (place, headline) in headlines.filter_map(Value::as_table_mut).enumerate() {
        let name = headline.get("name").and_then(Value::as_str);
        let name = name.unwrap_or_default();
        let id = headline_id(&saved.command, place, name).unwrap_or_else(|| name.to_owned());
        headline.entry("id").or_insert(id.into());
    }
}

/// The id of the headline that had this `name`, at this `place` among those of a `command`.
fn headline_id(command: &str, place: usize, name: &str) -> Option<String> {
    let words = Vec::from_iter(name.split(' '));
    let id = match (command, &words[..]) {
        ("run", ["Side", side, "wins"]) => format!("win_rate:{side}"),
        ("run", ["Side", side, "survivors"]) => format!("survivors:{side}"),
        ("run", ["Draws"]) => "draw_rate".into(),
        ("run", ["Mean", _]) => "mean_turns".into(),
        ("odds", ["side", side, .., what]) => format!("{what}:{}", side.strip_suffix(':')?),
        ("compare" | "value", _) if place == 0 => "win_rate".into(),
        ("compare", _) => format!("change:{name}"),
        ("sweep", _) => format!("win_rate:{name}"),
        ("even", ["wins", "at", count]) => format!("win_rate:{count}"),
        ("even" | "value", ["break-even", ..]) => "break_even".into(),
        ("value", _) => match name.rsplit_once(": ")? {
            (edit, "break-even") => format!("shift:{}", edit_id(edit)),
            (edit, _) => format!("difference:{}", edit_id(edit)),
        },
        ("tune", ["as", "it", "stands"]) => "win_rate:".into(),
        ("tune", _) => {
            let edits = Vec::from_iter(name.split(", ").map(edit_id));
            format!("win_rate:{}", edits.join(","))
        }
        ("matrix", _) => format!("rating:{}", name.strip_prefix("Rating of ")?),
        ("price", _) => format!("cost:{}", name.strip_prefix("Cost of ")?),
        ("campaign", ["Campaigns", "completed"]) => "completion_rate".into(),
        ("campaign", ["Battles", "survived"]) => "battles_survived".into(),
        ("campaign", ["Battles", "won"]) => "victories".into(),
        ("campaign", ["Deaths"]) => "deaths".into(),
        _ => return None,
    };
    Some(id)
}

/// `Save +1` is `save+1`, `flamer` is `+flamer`, and `without gun` is `-gun`.
fn edit_id(label: &str) -> String {
    if let Some(gear) = label.strip_prefix("without ") {
        return format!("-{gear}");
    }
    match label.rsplit_once(' ') {
        Some((attribute, steps)) if steps.starts_with(['+', '-']) => {
            format!("{}{steps}", attribute.to_lowercase().replace('-', "_"))
        }
        _ => format!("+{label}"),
    }
}

/// Engine 2's `print` kept the rules that no battle plays as one text for each troop.
fn list_other_rules(saved: &mut Saved) {
    let Some(Value::Table(mut other_rules)) = saved.options.remove("other_rules") else {
        return;
    };
    for (_, rules) in other_rules.iter_mut() {
        if let Some(text) = rules.as_str() {
            *rules = Vec::from_iter(text.split(", ")).into();
        }
    }
    let words = Table::from_iter([("other_rules".to_owned(), other_rules.into())]);
    saved.assume("words", words);
}

/// Engine 2's `price` kept every cell of the roster, private notes and all. The priced copy beside
/// the record has the same cells.
fn forget_roster(saved: &mut Saved) {
    saved.options.remove("roster");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_of_engine_1_become_todays_ids() {
        for (command, place, name, id) in [
            ("odds", 0, "side 1: best shot", "shot:1"),
            ("odds", 1, "side 2: hit", "hit:2"),
            ("compare", 0, "as it stands", "win_rate"),
            ("compare", 1, "tough", "change:tough"),
            ("value", 4, "without gun: win rate", "difference:-gun"),
            ("tune", 2, "Save -1, flamer", "win_rate:save-1,+flamer"),
            ("matrix", 0, "Rating of big boss", "rating:big boss"),
        ] {
            assert_eq!(headline_id(command, place, name).as_deref(), Some(id));
        }
    }
}
