//! Any command, fought by the page's workers.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;

use super::Host;
use super::data::{Bytes, Command};
use crate::error::Result;
use crate::facade::{Cancel, Question};
use crate::runner::{Progress, Score};
use crate::text::Voice;

#[derive(Serialize)]
pub struct Answer {
    text: String,
    json: String,
    notes: Vec<String>,
    warnings: Vec<String>,
    files: BTreeMap<String, Bytes>,
    partial: bool,
}

pub fn ask(command: Command, host: Arc<dyn Host>) -> Result<Answer> {
    let watcher = Watcher {
        standing: Mutex::default(),
        host: host.clone(),
    };
    let cancel = Cancel::default();
    let mut question = Question::new(command.words)
        .spoken_in(Voice::current())
        .watched_by(watcher)
        .fought_through(host)
        .until(&cancel);
    for (name, data) in command.files {
        question = question.file(name, data.0);
    }
    let answer = question.ask()?;
    let files = answer.files.into_iter();
    Ok(Answer {
        text: answer.text,
        json: answer.json,
        notes: answer.notes,
        warnings: answer.warnings,
        files: files.map(|(name, data)| (name, Bytes(data))).collect(),
        partial: cancel.is_cancelled(),
    })
}

/// How far a study has come. Only `run` has wins and draws to tell.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct Standing {
    pub fought: u64,
    pub expected: u64,
    pub wins: [u64; 2],
    pub draws: u64,
}

struct Watcher {
    standing: Mutex<Standing>,
    host: Arc<dyn Host>,
}

impl Watcher {
    fn change(&self, change: impl FnOnce(&mut Standing)) -> Standing {
        let mut standing = self.standing.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut standing);
        *standing
    }
}

impl Progress for Watcher {
    fn expect(&self, battles: u64) {
        let standing = self.change(|standing| standing.expected = battles);
        self.host.show(standing);
    }

    fn advance(&self, battles: u64) {
        let standing = self.change(|standing| standing.fought += battles);
        self.host.show(standing);
    }

    /// It is shown by the `advance` that follows, so that the wins and the battles agree.
    fn score(&self, score: &Score) {
        self.change(|standing| {
            standing.wins = score.wins.0;
            standing.draws = score.draws;
        });
    }
}
