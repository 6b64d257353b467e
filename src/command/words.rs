//! A command line's words, and the language that they ask for.

use std::ffi::OsStr;

use clap::builder::EnumValueParser;
use clap::{Arg, ValueEnum};

use crate::text::Language;

/// `--lang`, which every command takes.
pub fn language_flag() -> Arg {
    Arg::new("lang")
        .long("lang")
        .global(true)
        .value_name("en|es")
        .value_parser(EnumValueParser::<Language>::new())
        .ignore_case(true)
        .hide_possible_values(true)
}

/// The value of `--lang`. It is needed before the words are parsed, for their help and errors.
pub fn language_in(words: &[impl AsRef<OsStr>]) -> Option<Language> {
    let words = words.iter().map(|word| word.as_ref().to_str());
    let mut flags = words.take_while(|word| *word != Some("--"));
    let mut language = None;
    while let Some(word) = flags.next() {
        let code = match word {
            Some("--lang") => flags.next().flatten(),
            _ => word.and_then(|word| word.strip_prefix("--lang=")),
        };
        let named = code.and_then(|code| Language::from_str(code, true).ok());
        language = named.or(language);
    }
    language
}
