//! Load a scenario, run it, read the result.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use crate::dice::Seed;
use crate::error::{Error, Result};
use crate::input::{Draft, Request};
use crate::runner::{Batch, Runner, Tally};
use crate::scenario;
use crate::side::Side;
use crate::stats::wilson;
use crate::study::sampling::MOST_BATTLES;
use crate::text::say;

/// Two sides, a table and a set of rules, checked and ready to fight.
#[derive(Clone, Debug)]
pub struct Scenario {
    draft: Draft,
    resolved: scenario::Scenario,
}

impl Scenario {
    /// Opens a scenario file, or the built-in scenario of that name.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let word = path.to_str().ok_or_else(|| {
            Error::input(say!(
                "usage-path-not-unicode",
                path = path.to_string_lossy()
            ))
        })?;
        Self::from_words(&[word])
    }

    /// Reads the text of a scenario file.
    pub fn from_toml(text: &str) -> Result<Self> {
        Self::new(Draft::from_text("scenario", text)?)
    }

    /// Sets two forces against each other, such as `"4 marines + marine-heavy with flamer"`.
    pub fn from_forces(first: &str, second: &str) -> Result<Self> {
        Self::from_words(&[first, second])
    }

    /// A copy with one `PATH=VALUE` setting changed, as `--set` does.
    pub fn with(&self, setting: &str) -> Result<Self> {
        Self::new(self.draft.with(&[setting.parse()?])?)
    }

    /// Its own name, or else its two sides'.
    pub fn name(&self) -> &str {
        &self.resolved.name
    }

    /// A side's own name, or else its force.
    pub fn side_name(&self, side: Side) -> &str {
        &self.resolved.sides[side].name
    }

    /// Fights its battles. The odds are those that `balazos run` gives for the same options.
    pub fn run(&self, options: &RunOptions) -> Result<Odds> {
        let battles = options.battles.unwrap_or(self.resolved.battles);
        if !(1..=MOST_BATTLES).contains(&battles) {
            return Err(Error::input(say!("usage-battles", most = MOST_BATTLES)));
        }
        let runner = Runner::new(options.threads);
        let seed = Seed::new(options.seed);
        let setup = Arc::new(self.resolved.setup.clone());
        let mut fought = runner.paired(&[setup], &Batch::new(seed, 0..battles), &[]);
        Ok(Odds(fought.tallies.remove(0)))
    }

    fn from_words(words: &[&str]) -> Result<Self> {
        let words = words.iter().map(|&word| word.to_owned()).collect();
        Self::new(Draft::open(&Request {
            words,
            ..Request::default()
        })?)
    }

    fn new(draft: Draft) -> Result<Self> {
        Ok(Self {
            resolved: draft.resolve()?,
            draft,
        })
    }
}

/// How to run a [`Scenario`]. Start from the default and change the fields that you need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunOptions {
    /// `None`, the default, fights as many as the scenario says.
    pub battles: Option<u64>,
    /// The same seed gives the same result. The default is 1.
    pub seed: u64,
    /// `None`, the default, uses every core. The result does not depend on it.
    pub threads: Option<NonZeroUsize>,
}

impl Default for RunOptions {
    fn default() -> Self {
        Self {
            battles: None,
            seed: 1,
            threads: None,
        }
    }
}

/// How the battles of a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds(Tally);

impl Odds {
    /// How many were fought.
    pub fn battles(&self) -> u64 {
        self.0.battles()
    }

    /// The battles that `side` won.
    pub fn wins(&self, side: Side) -> Rate {
        Rate::new(self.0.score.wins[side], self.battles())
    }

    /// The battles that nobody won.
    pub fn draws(&self) -> Rate {
        Rate::new(self.0.score.draws, self.battles())
    }

    /// The mean over all battles, won or lost.
    pub fn mean_survivors(&self, side: Side) -> f64 {
        self.0.survivors[side].mean()
    }

    /// The mean length, in turns or in the arena's rounds.
    pub fn mean_turns(&self) -> f64 {
        self.0.turns.mean()
    }
}

/// How often something happened, with its 95% Wilson interval on the layouts played.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rate {
    /// The number of battles.
    pub count: u64,
    /// Their share of all battles, from 0 to 1.
    pub value: f64,
    /// The lower end of the interval.
    pub ci_low: f64,
    /// The upper end of the interval.
    pub ci_high: f64,
}

impl Rate {
    fn new(count: u64, battles: u64) -> Self {
        let rate = wilson(count, battles);
        Self {
            count,
            value: rate.value,
            ci_low: rate.low,
            ci_high: rate.high,
        }
    }
}
