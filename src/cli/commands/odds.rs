//! `balazos odds`.

use crate::error::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  balazos odds marine cultist";

/// What are the exact chances of one shot, charge or power?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

impl Args {
    pub fn execute(self) -> Result<()> {
        Err(Error::fault("`odds` is not built yet"))
    }
}
