//! The flags that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::{Caller, parse};
use crate::error::Result;
use crate::input::{Draft, Override, Request, Store, parse_rules};
use crate::scenario::Play;
use crate::side::Side;
use crate::stats::Estimator;
use crate::study::Study;
use crate::study::play::TroopTactics;
use crate::study::sampling::Effort;

/// A MATCH, and the flags of any study of one.
#[derive(Args, Debug)]
pub struct MatchArgs {
    #[arg(value_name = "MATCH", value_hint = ValueHint::FilePath)]
    pub words: Vec<String>,

    #[command(flatten)]
    pub input: InputArgs,

    #[command(flatten)]
    pub study: StudyArgs,
}

impl MatchArgs {
    /// With each side's level of play written out, so that the saved study keeps it.
    pub fn draft(&self, caller: &dyn Caller) -> Result<Draft> {
        self.draft_to_vary(caller)?.with_play_named()
    }

    /// Levels that were not given stay defaults, which a variant changes by giving a side orders.
    pub fn draft_to_vary(&self, caller: &dyn Caller) -> Result<Draft> {
        Draft::open(&self.input.request(caller, &self.words)?)
    }

    pub fn conduct(&self, caller: &dyn Caller, study: &impl Study<Input = Draft>) -> Result<()> {
        self.study.conduct(caller, study, &self.draft(caller)?)
    }
}

/// The flags that change a scenario.
#[derive(Args, Debug)]
#[command(next_help_heading = "scenario")]
pub struct InputArgs {
    #[arg(long, value_name = "NAME")]
    pub rules: Option<String>,

    #[arg(long, value_name = "1|2", value_parser = parse::side)]
    pub player: Option<u8>,

    #[arg(
        long,
        value_name = "LEVEL",
        value_parser = Play::ALL.map(Play::key),
        ignore_case = true,
        hide_possible_values = true
    )]
    pub play: Option<String>,

    #[arg(long, value_name = "FILE")]
    pub include: Vec<PathBuf>,

    #[arg(long, value_name = "PATH=VALUE")]
    pub set: Vec<String>,
}

impl InputArgs {
    pub fn request(&self, caller: &dyn Caller, words: &[String]) -> Result<Request> {
        self.request_in(caller.store(), words)
    }

    pub fn request_in(&self, store: Store, words: &[String]) -> Result<Request> {
        let play = self.play.iter();
        let play = play.map(|level| Override::new(["play"], level.as_str()));
        Ok(Request {
            words: words.to_vec(),
            rules: self.rules.as_deref().map(parse_rules).transpose()?,
            player: self
                .player
                .map(|number| Side::BOTH[usize::from(number) - 1]),
            includes: self.include.clone(),
            sets: play.chain(Override::parse_each(&self.set)?).collect(),
            store,
        })
    }
}

/// The flag of the studies that can look for better tactics first.
#[derive(Args, Debug)]
pub struct TacticsArgs {
    #[arg(
        long,
        value_name = "procedure|best",
        ignore_case = true,
        hide_possible_values = true
    )]
    pub tactics: Option<TroopTactics>,
}

/// The flags of every study.
#[derive(Args, Debug)]
pub struct StudyArgs {
    #[command(flatten)]
    pub effort: EffortArgs,

    #[arg(long, value_name = "N", default_value_t = 1, help_heading = "battles")]
    pub seed: u64,

    #[command(flatten)]
    pub threads: ThreadArgs,

    #[command(flatten)]
    pub output: OutputArgs,
}

impl StudyArgs {
    /// For a study that rolls no dice.
    pub fn without_battles(seed: u64, output: OutputArgs) -> Self {
        Self {
            effort: EffortArgs::default(),
            seed,
            threads: ThreadArgs { threads: Some(1) },
            output,
        }
    }
}

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "battles")]
pub struct EffortArgs {
    #[arg(long, value_name = "N", value_parser = parse::battles)]
    pub battles: Option<u64>,

    #[arg(long, value_name = "PERCENT", value_parser = parse::precision, conflicts_with = "battles")]
    pub precision: Option<f64>,

    #[arg(
        long,
        value_name = "counted|adjusted",
        ignore_case = true,
        hide_possible_values = true
    )]
    pub estimate: Option<Estimator>,
}

impl EffortArgs {
    pub fn get(&self) -> Option<Effort> {
        let battles = self.battles.map(Effort::Battles);
        battles.or(self.precision.map(Effort::Precision))
    }
}

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "battles")]
pub struct ThreadArgs {
    #[arg(long, value_name = "N", value_parser = parse::threads)]
    pub threads: Option<u16>,
}

impl ThreadArgs {
    pub fn get(&self) -> Option<NonZeroUsize> {
        NonZeroUsize::new(self.threads?.into())
    }
}

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "output")]
pub struct OutputArgs {
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,

    #[arg(long)]
    pub no_report: bool,

    #[arg(long)]
    pub details: bool,

    #[arg(long)]
    pub json: bool,

    #[arg(long, short)]
    pub quiet: bool,
}
