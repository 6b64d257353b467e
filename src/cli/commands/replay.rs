//! `balazos replay`.

use crate::error::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  balazos replay marines-vs-cultists --find loss";

/// What happened in one battle, die by die?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

impl Args {
    pub fn execute(self) -> Result<()> {
        Err(Error::fault("`replay` is not built yet"))
    }
}
