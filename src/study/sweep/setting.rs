//! Reads one `--vary`.

use crate::error::{Error, Result};
use crate::input::split_outside;
use crate::study::setting_words::SettingWords;
use crate::text::say;

/// A PATH and the values that it takes.
#[derive(Debug)]
pub struct Setting {
    pub path: String,
    /// The path, for a reader.
    pub name: String,
    /// All different. Whole numbers are in rising order.
    pub values: Vec<String>,
}

impl Setting {
    pub fn parse(text: &str, most: usize, words: &SettingWords) -> Result<Self> {
        let no_values = || Error::input(say!("sweep-no-values", text)).help(say!("sweep-forms"));
        let (path, list) = text.split_once('=').ok_or_else(no_values)?;
        let mut values: Vec<String> = Vec::new();
        let items = split_outside(list, ',').into_iter().map(str::trim);
        for item in items.filter(|item| !item.is_empty()) {
            for value in expand(item)? {
                if values.len() == most {
                    return Err(
                        Error::input(say!("sweep-too-many-values", text, limit = most))
                            .help(say!("sweep-too-large-help")),
                    );
                }
                if !values.contains(&value) {
                    values.push(value);
                }
            }
        }
        if values.is_empty() {
            return Err(no_values());
        }
        let mut setting = Self {
            path: path.trim().to_owned(),
            name: words.path(path),
            values,
        };
        if setting.numbers().is_some() {
            setting.values.sort_by_key(|value| whole(value));
        }
        Ok(setting)
    }

    /// Its values, if all are whole numbers.
    pub fn numbers(&self) -> Option<Vec<i32>> {
        self.values.iter().map(|value| whole(value)).collect()
    }
}

fn whole(text: &str) -> Option<i32> {
    text.trim().parse().ok()
}

/// The values of `FROM..TO[:STEP]`, both ends included, or the item itself if it is no range.
fn expand(item: &str) -> Result<Box<dyn Iterator<Item = String>>> {
    let range = item
        .split_once("..")
        .filter(|_| !item.starts_with(['"', '[', '{']));
    let Some((from, rest)) = range else {
        // So that `+1` and `1` are one value.
        let value = whole(item).map_or(item.to_owned(), |number| number.to_string());
        return Ok(Box::new(std::iter::once(value)));
    };
    let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
    match (whole(from), whole(to.trim_start_matches('=')), whole(step)) {
        (Some(from), Some(to), _) if from > to => {
            Err(Error::input(say!("sweep-empty-range", item)).help(say!(
                "sweep-empty-range-help",
                range = format!("{to}..{from}")
            )))
        }
        (Some(from), Some(to), Some(step @ 1..)) => Ok(Box::new(
            (from..=to)
                .step_by(step as usize)
                .map(|value| value.to_string()),
        )),
        _ => Err(Error::input(say!("sweep-bad-range", item)).help(say!("sweep-forms"))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_and_lists_are_read() {
        for (text, values) in [
            ("a=-1..2", &["-1", "0", "1", "2"][..]),
            ("a = 10..=21:5", &["10", "15", "20"]),
            ("a=9, 1..2, 2,", &["1", "2", "9"]),
            ("a=1,+1,2,02", &["1", "2"]),
            ("a=open,dense", &["open", "dense"]),
            (
                "a=[gun, pistol],\"x, y..z\"",
                &["[gun, pistol]", "\"x, y..z\""],
            ),
        ] {
            let setting = Setting::parse(text, 10, &SettingWords::default()).unwrap();
            assert_eq!(setting.path, "a");
            assert_eq!(setting.values, values);
        }
    }

    #[test]
    fn empty_broken_and_huge_ranges_are_refused() {
        for text in [
            "a",
            "a=",
            "a=3..1",
            "a=1..",
            "a=1..3:0",
            "a=0.5..2",
            "a=1..2000000000",
        ] {
            let message = Setting::parse(text, 10, &SettingWords::default())
                .unwrap_err()
                .to_string();
            assert!(message.contains("help:"), "{message}");
        }
    }
}
