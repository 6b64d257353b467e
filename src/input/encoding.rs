//! From bytes to text. Excel saves CSV in the code page of Windows, the Mac or DOS, and does not
//! say which.

use std::borrow::Cow;

use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use yore::code_pages::CP850;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unicode = match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            // Code page 850 has every letter of 437, in the same place. Of equals the last is taken.
            let [mac, windows] = [MACINTOSH, WINDOWS_1252].map(|page| page.decode(bytes).0);
            let readings = [CP850.decode(bytes), mac, windows].into_iter();
            return (readings.max_by_key(|text| likelihood(text))).unwrap_or_default();
        }
    };
    // A byte order mark overrules the encoding given.
    unicode.decode(bytes).0
}

/// How much the characters beyond ASCII look like a western language, and Spanish above all.
fn likelihood(text: &str) -> i64 {
    let chars: Vec<char> = format!(" {text}  ").chars().collect();
    let score = |&[before, c, after, then]: &[char; 4]| {
        let in_word = before.is_alphabetic() || after.is_alphabetic();
        let splits_word = before.is_alphabetic() && after.is_alphabetic();
        let fits_capital = in_word && !before.is_lowercase();
        match c {
            _ if c.is_ascii() => 0,
            '’' if after == 's' && !then.is_alphabetic() => 5,
            '\u{a0}' if !after.is_lowercase() => 5,
            '’' | '\u{a0}' => 3,
            _ if "áéíóúñ".contains(c) && in_word => 4,
            _ if "àâãäåæçèêëìîïòôõöøùûüßœ".contains(c) && in_word => 2,
            _ if "ÁÉÍÓÚÑ".contains(c) && fits_capital => 3,
            _ if "ÀÂÃÄÅÆÇÈÊËÌÎÏÒÔÕÖØÙÛÜŒ".contains(c) && fits_capital => 1,
            '¿' | '¡' if !before.is_alphabetic() => 3,
            _ if "‘“”«»–—…•ªº°€£½×™®©".contains(c) && !splits_word => 3,
            _ => -1,
        }
    };
    chars.array_windows().map(score).sum()
}
