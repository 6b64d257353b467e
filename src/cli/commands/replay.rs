//! `balazos replay`.

use crate::cli::args::{MatchArgs, StudyArgs};
use crate::cli::conduct::conduct;
use crate::cli::parse;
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

    #[command(flatten)]
    study: StudyArgs,
}

impl Args {
    pub fn execute(self) -> Result<()> {
        let replay = self.battle.map_or(Replay::Find(self.find), Replay::Battle);
        conduct(&replay, &self.matchup.draft()?, &self.study).map(drop)
    }
}
