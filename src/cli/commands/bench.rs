//! `balazos bench`.

use crate::error::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  balazos bench";

/// How fast is this machine?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

impl Args {
    pub fn execute(self) -> Result<()> {
        Err(Error::fault("`bench` is not built yet"))
    }
}
