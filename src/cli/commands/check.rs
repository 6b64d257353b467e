//! `balazos check`.

use crate::error::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  balazos check my-scenario.toml";

/// Is my scenario or roster right?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

impl Args {
    pub fn execute(self) -> Result<()> {
        Err(Error::fault("`check` is not built yet"))
    }
}
