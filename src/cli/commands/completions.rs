//! `balazos completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::{Cli, console};
use crate::error::Result;

const EXAMPLES: &str = "\
Examples:
  balazos completions bash > ~/.local/share/bash-completion/completions/balazos
  balazos completions fish > ~/.config/fish/completions/balazos.fish
  balazos completions powershell >> $PROFILE";

/// Print tab completions for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to write them for
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub fn execute(self) -> Result<()> {
        // `generate` panics if it cannot write, as to a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "balazos", &mut script);
        console::write(&String::from_utf8_lossy(&script))
    }
}
