//! `balazos odds`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::command::Caller;
use crate::command::args::{InputArgs, OutputArgs, StudyArgs};
use crate::error::Result;
use crate::input::Draft;
use crate::study::odds::Odds;

const EXAMPLES: &str = "\
Examples:
  balazos odds marine cultist
  balazos odds \"marine-heavy with flamer\" terminator --json
  balazos odds \"4 marine + marine-heavy\" \"20 cultist\"
  balazos odds good mediocre --player 1
  balazos odds murmillo thraex";

/// What are the exact chances of one shot, charge, power or blow?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A troop with any gear, or a force: "marine with pistol, melee-weapon"
    #[arg(value_name = "TROOP")]
    first: String,

    /// Its opponent
    #[arg(value_name = "TROOP")]
    second: String,

    /// Also print how the answer was measured
    #[arg(long)]
    details: bool,

    /// Print one JSON object in place of the text
    #[arg(long)]
    json: bool,

    /// Also write a report folder, with the tables as CSV
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Option<PathBuf>,

    // These are accepted so that a script can give the same flags to every command.
    #[arg(long, hide = true)]
    no_report: bool,
    #[arg(long, short, hide = true)]
    quiet: bool,
    #[arg(long, hide = true, default_value_t = 1)]
    seed: u64,
    #[arg(long, hide = true)]
    threads: Option<NonZeroUsize>,

    #[command(flatten)]
    input: InputArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let draft = Draft::open(&self.input.request(caller, &[self.first, self.second])?)?;
        let output = OutputArgs {
            no_report: self.no_report || self.out.is_none(),
            out: self.out,
            details: self.details,
            json: self.json,
            quiet: self.quiet,
        };
        StudyArgs::without_battles(self.seed, output).conduct(caller, &Odds {}, &draft)
    }
}
