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

use crate::command::Command;
use crate::command::words::{self, Asked};
use crate::error::{ErrorKind, Result};
use crate::text::{Language, Voice};
use terminal::Terminal;

const FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;
const INTERRUPTED: u8 = 130;

#[derive(Parser)]
#[command(name = "balazos", bin_name = "balazos", version, max_term_width = 100)]
enum Cli {
    #[command(flatten)]
    Shared(Box<Command>),
    New(new::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

impl Cli {
    fn execute(self) -> Result<()> {
        match self {
            Self::Shared(command) => command.execute(&Terminal::default()),
            Self::New(args) => args.execute(),
            Self::Bench(args) => args.execute(&Terminal::default()),
            Self::Completions(args) => args.execute(),
        }
    }
}

/// Runs the `balazos` command on this process's arguments.
pub fn main() -> ExitCode {
    let words: Vec<OsString> = env::args_os().collect();
    let language = words::language_in(&words).unwrap_or_else(default_language);
    Voice::of(language).speak(|| run(&words))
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

fn run(words: &[OsString]) -> ExitCode {
    let result = words::read::<Cli>(words).and_then(|asked| match asked {
        Asked::Command(command) => command.execute(),
        Asked::Help(help) => help.exit(),
    });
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

    use super::*;

    #[test]
    fn the_flags_are_consistent() {
        Cli::command().debug_assert();
    }

    #[test]
    fn every_command_is_listed_and_every_argument_explained() {
        let mut program = words::described(Cli::command());
        let overview = program.render_help().to_string();
        for command in program
            .get_subcommands()
            .filter(|command| command.get_name() != "help")
        {
            let name = command.get_name();
            assert!(overview.contains(&format!("\n  {name} ")), "{name}");
            for argument in command
                .get_arguments()
                .filter(|argument| !argument.is_hide_set())
            {
                let help = argument
                    .get_help()
                    .map(ToString::to_string)
                    .unwrap_or_default();
                assert!(help.starts_with(char::is_alphabetic), "{name} {argument}");
                assert!(argument.get_help_heading().is_some(), "{name} {argument}");
            }
        }
    }

    #[test]
    fn a_locale_is_known_by_its_language() {
        for locale in ["es", "es-MX", "es_ES", "ES"] {
            assert_eq!(language_of(locale), Some(Language::Spanish));
        }
        assert_eq!(language_of("C"), Some(Language::English));
        assert_eq!(language_of("et-EE"), None);
    }
}
