//! The commands, one file each.

mod bench;
mod campaign;
mod check;
mod compare;
mod completions;
mod even;
mod list;
mod matrix;
mod new;
mod odds;
mod price;
mod replay;
mod rerun;
mod run;
mod sweep;
mod tune;
mod value;

use crate::error::Result;

#[derive(clap::Subcommand)]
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
    Tune(tune::Args),
    Campaign(campaign::Args),
    Rerun(rerun::Args),
    Check(check::Args),
    List(list::Args),
    New(new::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn execute(self) -> Result<()> {
        match self {
            Self::Run(args) => args.execute(),
            Self::Replay(args) => args.execute(),
            Self::Odds(args) => args.execute(),
            Self::Compare(args) => args.execute(),
            Self::Sweep(args) => args.execute(),
            Self::Even(args) => args.execute(),
            Self::Value(args) => args.execute(),
            Self::Matrix(args) => args.execute(),
            Self::Price(args) => args.execute(),
            Self::Tune(args) => args.execute(),
            Self::Campaign(args) => args.execute(),
            Self::Rerun(args) => args.execute(),
            Self::Check(args) => args.execute(),
            Self::List(args) => args.execute(),
            Self::New(args) => args.execute(),
            Self::Bench(args) => args.execute(),
            Self::Completions(args) => args.execute(),
        }
    }
}
