//! Standard output for results; standard error for everything else.

use std::io::{self, IsTerminal, Write};

use serde_json::Value;

use crate::error::{Error, Result};
use crate::report::format::printable_lines;
use crate::report::terminal::Style;
use crate::report::{Table, terminal};

/// Prints a result, with control characters neutralised and one final newline.
pub fn print(text: &str) -> Result<()> {
    write(&(printable_lines(text) + "\n"))
}

pub fn print_tables(tables: &[Table]) -> Result<()> {
    let shown = tables
        .iter()
        .filter(|table| !table.rows.is_empty())
        .map(|table| {
            let whole = Table {
                terminal_rows: usize::MAX,
                ..table.clone()
            };
            terminal::table(&whole, stdout_style())
                .trim_end()
                .to_owned()
                + "\n"
        });
    write(&shown.collect::<Vec<_>>().join("\n"))
}

pub fn print_json(object: &Value) -> Result<()> {
    write(&crate::report::json::text(object))
}

/// Prints text that is already safe. A reader that has left, as `head` does, is no error.
pub fn write(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::fault(format!(
            "cannot write to standard output: {error}"
        ))),
        _ => Ok(()),
    }
}

pub fn stdout_style() -> Style {
    style(io::stdout().is_terminal())
}

pub fn stderr_style() -> Style {
    style(io::stderr().is_terminal())
}

fn style(is_terminal: bool) -> Style {
    let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let term = std::env::var("TERM").ok();
    // The old Windows console would print the codes; Windows Terminal and Git Bash announce themselves.
    let capable = match term.as_deref() {
        Some(term) => term != "dumb",
        None => std::env::var_os("WT_SESSION").is_some(),
    };
    Style {
        colour: is_terminal && capable && !declined,
    }
}

pub fn error(error: &Error) {
    tell(&stderr_style().alarm("error: "), &error.to_string());
}

pub fn warn(text: &str) {
    tell(&stderr_style().caution("warning: "), text);
}

pub fn note(text: &str) {
    tell(&stderr_style().bold("note: "), text);
}

/// A line of progress, such as where the report went.
pub fn status(text: &str) {
    tell("", text);
}

fn tell(label: &str, text: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{label}{}", printable_lines(text));
}
