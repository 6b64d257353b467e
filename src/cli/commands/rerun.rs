//! `balazos rerun`.

use crate::error::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  balazos rerun my-report";

/// Repeat a saved study, and show what has changed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

impl Args {
    pub fn execute(self) -> Result<()> {
        Err(Error::fault("`rerun` is not built yet"))
    }
}
