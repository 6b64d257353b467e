//! `balazos campaign`.

use crate::command::Caller;
use crate::command::args::{InputArgs, StudyArgs};
use crate::error::Result;
use crate::input::campaign::Campaign;
use crate::study::campaign::Campaigns;

#[derive(clap::Args)]
#[command(mut_arg("estimate", |arg| arg.hide(true)))]
#[command(mut_arg("player", |arg| arg.hide(true)))]
#[command(mut_arg("battles", |arg| arg.visible_alias("campaigns")))]
pub struct Args {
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
