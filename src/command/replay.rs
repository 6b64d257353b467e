//! `balazos replay`.

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::command::parse;
use crate::error::Result;
use crate::study::replay::{Replay, Wanted};

const EXAMPLES: &str = "\
Examples:
  balazos replay marines-vs-cultists --find loss
  balazos replay \"5 marine\" \"20 cultist\" --battle 41 --seed 7

The log is printed, and report.html in the report folder plays the battle on its map.";

/// What happened in one battle, die by die?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("estimate", |arg| arg.hide(true)))]
pub struct Args {
    /// This battle of the run with the same MATCH and seed, counted from 0
    #[arg(long, value_name = "N", value_parser = parse::battle_index, conflicts_with = "find")]
    battle: Option<u64>,

    /// Or search the run for a battle of this kind
    #[arg(
        long,
        value_name = "KIND",
        default_value = "typical",
        ignore_case = true
    )]
    find: Wanted,

    #[command(flatten)]
    matchup: MatchArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let replay = self.battle.map_or(Replay::Find(self.find), Replay::Battle);
        self.matchup.conduct(caller, &replay)
    }
}
