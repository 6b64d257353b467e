//! `balazos replay`.

use crate::command::Caller;
use crate::command::args::MatchArgs;
use crate::command::parse;
use crate::error::Result;
use crate::study::replay::{Replay, Wanted};

#[derive(clap::Args)]
#[command(mut_arg("estimate", |arg| arg.hide(true)))]
pub struct Args {
    #[arg(long, value_name = "N", value_parser = parse::battle_index, conflicts_with = "find")]
    battle: Option<u64>,

    #[arg(
        long,
        value_name = "KIND",
        default_value = "typical",
        ignore_case = true,
        hide_possible_values = true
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
