//! The `balazos` program: the caller that has a terminal, Ctrl-C and a disk.

mod bench;
mod completions;
mod console;
mod folder;
mod new;
mod progress;
mod terminal;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

use crate::command::{Command, words};
use crate::error::ErrorKind;
use crate::text::{Language, Voice};
use terminal::Terminal;

const FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;
const INTERRUPTED: u8 = 130;

const AFTER_HELP: &str = "\
Examples:
  balazos run
  balazos run \"4 marines + marine-heavy with flamer\" \"20 cultists\"
  balazos even \"5 marine\" \"? cultist\"
  balazos list

`balazos COMMAND --help` has more examples. The same input and seed always give the same numbers.";

/// Fights tabletop battles by the million, to say who wins and what would even the odds.
///
/// It plays 6 Balazos, 60.000 Balazos and Ludi Gladiatorum, and is unofficial.
#[derive(Parser)]
#[command(name = "balazos", bin_name = "balazos", version, max_term_width = 100)]
#[command(after_help = AFTER_HELP)]
enum Cli {
    #[command(flatten)]
    Shared(Box<Command>),
    New(new::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

/// Runs the `balazos` command on this process's arguments.
pub fn main() -> ExitCode {
    let words: Vec<OsString> = env::args_os().collect();
    let language = words::language_in(&words).unwrap_or_else(default_language);
    Voice::of(language).speak(|| run(words))
}

/// The first that there is of `BALAZOS_LANG` and the system's preferred languages.
fn default_language() -> Language {
    let chosen = env::var("BALAZOS_LANG").into_iter();
    let mut locales = chosen.chain(sys_locale::get_locales());
    locales
        .find_map(|locale| language_of(&locale))
        .unwrap_or_default()
}

/// The language of a locale such as `es-MX`. Scripts set `C` to be answered in English.
fn language_of(locale: &str) -> Option<Language> {
    match locale.split(['-', '_']).next()? {
        "C" | "POSIX" => Some(Language::English),
        code => Language::from_str(code, true).ok(),
    }
}

fn run(words: Vec<OsString>) -> ExitCode {
    let result = match Cli::parse_from(words) {
        Cli::Shared(command) => command.execute(&Terminal::default()),
        Cli::New(args) => args.execute(),
        Cli::Bench(args) => args.execute(&Terminal::default()),
        Cli::Completions(args) => args.execute(),
    };
    if let Err(error) = &result {
        console::error(error);
    }
    match result.map_err(|error| error.kind()) {
        _ if progress::interrupted() => INTERRUPTED.into(),
        Ok(()) => ExitCode::SUCCESS,
        Err(ErrorKind::Input) => BAD_INPUT.into(),
        Err(ErrorKind::Fault) => FAILED.into(),
        Err(ErrorKind::Interrupted) => INTERRUPTED.into(),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_flags_are_consistent() {
        super::Cli::command().debug_assert();
    }
}
