//! `balazos campaign`.

use crate::command::Caller;
use crate::command::args::{InputArgs, StudyArgs};
use crate::error::Result;
use crate::input::campaign::Campaign;
use crate::study::campaign::Campaigns;

const EXAMPLES: &str = "\
Examples:
  balazos campaign road-to-sonora
  balazos campaign hive-purge --campaigns 10k --set band.play=procedure
  balazos new my-campaign.toml --from road-to-sonora
  balazos campaign my-campaign.toml --set \"scenario.2.enemy=6 mediocre\"";

/// Does the band win, how long does it last, and how does it grow?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("estimate", |arg| arg.hide(true)))]
#[command(mut_arg("player", |arg| arg.hide(true)))]
#[command(mut_arg("battles", |arg| arg.visible_alias("campaigns").help(
    "How many times to play the whole campaign: 100000, 1e5 or 100k [default: 50k by the procedure, and fewer with skilled play]"
)))]
pub struct Args {
    /// A campaign file, or the name of a built-in one (see `balazos list campaigns`)
    #[arg(value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    file: String,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    study: StudyArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let campaign = Campaign::open(&self.file, &self.input.request(caller, &[])?)?;
        self.study.conduct(caller, &Campaigns {}, &campaign)
    }
}
