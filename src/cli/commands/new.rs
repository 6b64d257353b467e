//! `balazos new`.

use crate::error::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  balazos new";

/// Write a scenario or roster to start from
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

impl Args {
    pub fn execute(self) -> Result<()> {
        Err(Error::fault("`new` is not built yet"))
    }
}
