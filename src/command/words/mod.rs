//! Reads a command line's words. Its help and its mistakes are in the language that it asks for.

mod help;
mod mistake;

use std::ffi::{OsStr, OsString};

use clap::builder::EnumValueParser;
use clap::error::ErrorKind;
use clap::{Arg, Parser, ValueEnum};

use crate::error::Result;
use crate::text::Language;
pub use help::described;

/// What some words ask for.
pub enum Asked<C> {
    Command(C),
    /// Help or the version, which clap hands over as an error that is ready to print.
    Help(clap::Error),
}

/// The first word is the program's name.
pub fn read<C: Parser>(words: &[OsString]) -> Result<Asked<C>> {
    let undescribed = match C::try_parse_from(words) {
        Ok(command) => return Ok(Asked::Command(command)),
        Err(error) => error,
    };
    // The help is put together only now, so that a command that needs none starts quickly.
    let mut program = described(C::command());
    let error = program
        .try_get_matches_from_mut(words)
        .err()
        .unwrap_or(undescribed);
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        return Ok(Asked::Help(error));
    }
    let named = words
        .iter()
        .find_map(|word| program.find_subcommand(word)?.get_bin_name());
    Err(mistake::worded(&error, named.unwrap_or("balazos")))
}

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
