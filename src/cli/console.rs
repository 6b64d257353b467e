//! Standard output for results; standard error for everything else.

use std::io::{self, IsTerminal, Write};

use crate::command::Remark;
use crate::error::{Error, Result, cause_of};
use crate::report::format::printable_lines;
use crate::report::terminal::Style;
use crate::text::say;

/// Prints a result, with control characters neutralised and one final newline.
pub fn print(text: &str) -> Result<()> {
    write(&(printable_lines(text) + "\n"))
}

/// Prints text that is already safe. A reader that has left, as `head` does, is no error.
pub fn write(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::fault(say!(
            "cli-cannot-print",
            cause = cause_of(&error)
        ))),
        _ => Ok(()),
    }
}

pub fn stdout_style() -> Style {
    style(io::stdout().is_terminal())
}

fn stderr_style() -> Style {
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
    to_stderr(
        &stderr_style().alarm(&(say!("cli-error") + " ")),
        &error.to_string(),
    );
}

pub fn tell(remark: Remark, text: &str) {
    match remark {
        Remark::Note => to_stderr(&stderr_style().bold(&(say!("cli-note") + " ")), text),
        Remark::Warning => to_stderr(&stderr_style().caution(&(say!("cli-warning") + " ")), text),
        Remark::Status => to_stderr("", text),
    }
}

fn to_stderr(label: &str, text: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{label}{}", printable_lines(text));
}
