//! The one error type.

mod diagnostic;
mod mistakes;
mod system;
mod warning;

use std::collections::HashSet;
use std::fmt;

pub use diagnostic::{Diagnostic, Place, letters};
pub use mistakes::{Mistakes, all, both};
pub use system::cause_of;
pub use warning::{Warning, WarningKind};

use crate::text::{Voice, say};

/// The most mistakes that an error spells out.
const LISTED: usize = 50;

/// A result whose error is fit to show a user.
pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong and, where there is one, the remedy. An error about the input holds every
/// mistake that was found in it.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    /// What was being done, such as "in the variant `x`".
    context: Option<String>,
    /// At least one.
    diagnostics: Vec<Diagnostic>,
    /// What may explain them all.
    notes: Vec<String>,
    /// That of its messages, which its places and labels keep wherever it is shown.
    voice: Voice,
}

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file, force or setting is wrong.
    Input,
    /// Something failed while running, such as a write to a full disk.
    Fault,
    /// The user stopped the work before there was anything to report.
    Interrupted,
}

impl Error {
    fn of(kind: ErrorKind, diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            kind,
            context: None,
            diagnostics,
            notes: Vec::new(),
            voice: Voice::current(),
        }
    }

    fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let diagnostic = Diagnostic {
            place: None,
            message: message.into(),
            remedy: None,
        };
        Self::of(kind, vec![diagnostic])
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn fault(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Fault, message)
    }

    pub(crate) fn interrupted() -> Self {
        Self::new(ErrorKind::Interrupted, say!("error-interrupted"))
    }

    /// Says where the mistake is.
    pub(crate) fn at(mut self, place: Option<Place>) -> Self {
        for diagnostic in &mut self.diagnostics {
            diagnostic.place.clone_from(&place);
        }
        self
    }

    /// Gives the remedy, in place of any other.
    pub(crate) fn help(mut self, remedy: impl Into<String>) -> Self {
        let remedy = Some(remedy.into());
        for diagnostic in &mut self.diagnostics {
            diagnostic.remedy.clone_from(&remedy);
        }
        self
    }

    pub(crate) fn context(mut self, context: impl Into<String>) -> Self {
        self.context = Some(context.into());
        self
    }

    pub(crate) fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    pub(crate) fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    pub(crate) fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The first mistake, without its place or remedy.
    pub(crate) fn message(&self) -> &str {
        &self.diagnostics[0].message
    }

    /// The first mistake and its remedy in one line, without its place.
    pub(crate) fn summary(&self) -> String {
        match &self.diagnostics[0].remedy {
            Some(remedy) => format!("{}; {remedy}", self.message()),
            None => self.message().to_owned(),
        }
    }

    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(context) = &self.context {
            write!(f, "{context}: ")?;
        }
        let mut remedies = HashSet::new();
        for (index, diagnostic) in self.diagnostics.iter().take(LISTED).enumerate() {
            if index > 0 {
                writeln!(f)?;
            }
            // A remedy that serves a whole column is given once.
            if remedies.insert(&diagnostic.remedy) {
                write!(f, "{diagnostic}")?;
            } else {
                diagnostic.write_problem(f)?;
            }
        }
        let found = self.diagnostics.len();
        if found > LISTED {
            write!(f, "\n{}", say!("error-first-of", listed = LISTED, found))?;
        }
        for note in &self.notes {
            write!(f, "\n{}", say!("error-note", note))?;
        }
        Ok(())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.voice.speak(|| self.write(f))
    }
}

impl std::error::Error for Error {}
