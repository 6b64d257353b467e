//! `balazos completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::{Cli, console};
use crate::command::words::described;
use crate::error::Result;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "SHELL", ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub fn execute(self) -> Result<()> {
        // `generate` panics if it cannot write, as to a closed pipe.
        let mut script = Vec::new();
        let mut program = described(Cli::command());
        clap_complete::generate(self.shell, &mut program, "balazos", &mut script);
        console::write(&String::from_utf8_lossy(&script))
    }
}
