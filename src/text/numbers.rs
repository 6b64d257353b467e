//! Each language's marks within a number.

use super::{Language, Voice};

/// `1,000,000`.
pub fn count(number: u64) -> String {
    localised(&number.to_string())
}

/// A number as Rust writes it, such as `-1234.5`, with the current language's marks.
pub fn localised(number: &str) -> String {
    let (thousands, decimal) = match Voice::current().language {
        Language::English => (',', '.'),
        Language::Spanish => ('.', ','),
    };
    let unsigned = number.trim_start_matches(['-', '+']);
    let whole = unsigned.split('.').next().unwrap_or_default();
    let mut written = number[..number.len() - unsigned.len()].to_owned();
    for (place, digit) in whole.chars().enumerate() {
        if place > 0 && (whole.len() - place).is_multiple_of(3) {
            written.push(thousands);
        }
        written.push(digit);
    }
    if let Some((_, fraction)) = unsigned.split_once('.') {
        written.push(decimal);
        written.push_str(fraction);
    }
    written
}
