//! Says what is wrong with a command's words, from the kind and the context of clap's error.

use std::error::Error as _;
use std::num::ParseIntError;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::error::Error;
use crate::text::{alternatives, list, say};

/// `command` is the one whose help would explain it, such as `balazos run`.
pub fn worded(error: &clap::Error, command: &str) -> Error {
    let remedy = remedy(error).unwrap_or_else(|| say!("usage-see-help", command));
    Error::input(problem(error)).help(remedy)
}

fn problem(error: &clap::Error) -> String {
    let arguments = context(error, ContextKind::InvalidArg);
    let argument = list(&arguments);
    let value = context(error, ContextKind::InvalidValue).concat();
    match error.kind() {
        ErrorKind::MissingSubcommand => say!("usage-no-command"),
        ErrorKind::InvalidSubcommand => {
            let word = context(error, ContextKind::InvalidSubcommand).concat();
            say!("usage-unknown-command", word)
        }
        ErrorKind::UnknownArgument => say!("usage-unexpected", word = argument),
        ErrorKind::TooManyValues => say!("usage-unexpected", word = value),
        ErrorKind::MissingRequiredArgument => say!("usage-missing", arguments = argument),
        ErrorKind::InvalidValue if value.is_empty() => say!("usage-no-value", argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            say!("usage-bad-value", value, argument)
        }
        ErrorKind::ArgumentConflict => match context(error, ContextKind::PriorArg) {
            others if others == arguments => say!("usage-repeated", argument),
            others => say!("usage-conflict", argument, others = alternatives(&others)),
        },
        ErrorKind::InvalidUtf8 => say!("usage-not-unicode"),
        _ => say!("usage-unreadable"),
    }
}

fn remedy(error: &clap::Error) -> Option<String> {
    if let Some(cause) = error.source() {
        // Every other parser of a value is ours, and has said what to write.
        return Some(if cause.is::<ParseIntError>() {
            say!("usage-whole-number")
        } else {
            cause.to_string()
        });
    }
    let values = context(error, ContextKind::ValidValue);
    if !values.is_empty() {
        return Some(say!("usage-choose", values = alternatives(&values)));
    }
    let similar = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg];
    let names = similar.map(|kind| context(error, kind)).concat();
    (!names.is_empty()).then(|| say!("usage-did-you-mean", names = alternatives(&names)))
}

fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    }
}
