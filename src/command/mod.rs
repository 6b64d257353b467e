//! The commands that every caller has, one file each: words in, an answer out. What their
//! arguments mean is in `locales/en/help.ftl`.

pub mod args;
mod army;
mod caller;
mod campaign;
mod check;
mod compare;
mod conduct;
mod even;
mod list;
mod matrix;
mod odds;
mod parse;
mod price;
mod print;
mod replay;
mod rerun;
mod roster;
mod run;
mod sweep;
mod tactics;
mod tune;
mod value;
pub mod words;

use crate::error::Result;
pub use caller::{Caller, Output, Remark, Save};

#[derive(clap::Parser)]
#[command(name = "balazos", bin_name = "balazos", arg = words::language_flag())]
pub enum Command {
    Run(run::Args),
    Replay(replay::Args),
    Odds(odds::Args),
    Compare(compare::Args),
    Sweep(sweep::Args),
    Even(even::Args),
    Value(value::Args),
    Matrix(matrix::Args),
    Price(price::Args),
    Army(army::Args),
    Print(print::Args),
    Tune(tune::Args),
    Tactics(tactics::Args),
    Campaign(campaign::Args),
    Rerun(rerun::Args),
    Check(check::Args),
    List(list::Args),
}

impl Command {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        match self {
            Self::Run(args) => args.execute(caller),
            Self::Replay(args) => args.execute(caller),
            Self::Odds(args) => args.execute(caller),
            Self::Compare(args) => args.execute(caller),
            Self::Sweep(args) => args.execute(caller),
            Self::Even(args) => args.execute(caller),
            Self::Value(args) => args.execute(caller),
            Self::Matrix(args) => args.execute(caller),
            Self::Price(args) => args.execute(caller),
            Self::Army(args) => args.execute(caller),
            Self::Print(args) => args.execute(caller),
            Self::Tune(args) => args.execute(caller),
            Self::Tactics(args) => args.execute(caller),
            Self::Campaign(args) => args.execute(caller),
            Self::Rerun(args) => args.execute(caller),
            Self::Check(args) => args.execute(caller),
            Self::List(args) => args.execute(caller),
        }
    }
}
