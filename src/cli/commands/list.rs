//! `balazos list`.

use crate::error::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  balazos list";

/// Show the built-in scenarios, troops and weapons
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

impl Args {
    pub fn execute(self) -> Result<()> {
        Err(Error::fault("`list` is not built yet"))
    }
}
