//! `balazos odds`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::command::Caller;
use crate::command::args::{InputArgs, OutputArgs, StudyArgs};
use crate::error::Result;
use crate::input::Draft;
use crate::study::odds::Odds;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "TROOP")]
    first: String,

    #[arg(value_name = "TROOP")]
    second: String,

    #[arg(long)]
    details: bool,

    #[arg(long)]
    json: bool,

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
