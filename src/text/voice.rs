//! The language that a thread speaks, and where its words will be shown.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

/// A language of the reports and messages. It changes no number, key, id or CSV heading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    #[value(name = "en", help = "English")]
    English,
    /// Spanish.
    #[serde(rename = "es")]
    #[value(name = "es", help = "Español")]
    Spanish,
}

impl Language {
    /// `en` or `es`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }
}

/// Where words are shown, and so which remedies the reader has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    /// The command and the library, which have flags.
    #[default]
    Command,
    /// The web page, which has controls.
    Page,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    pub language: Language,
    pub medium: Medium,
}

thread_local! {
    static CURRENT: Cell<Voice> = Cell::default();
}

impl Voice {
    pub fn of(language: Language) -> Self {
        Self {
            language,
            medium: Medium::Command,
        }
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Does `work` with this as the thread's voice. Text made there keeps its language, so none
    /// may be cached from one question to the next.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Voice);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        work()
    }
}
