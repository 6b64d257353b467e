//! `balazos completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::{Cli, console};
use crate::error::Result;

const EXAMPLES: &str = "\
Examples:
  mkdir -p ~/.local/share/bash-completion/completions
  balazos completions bash > ~/.local/share/bash-completion/completions/balazos

  mkdir -p ~/.config/fish/completions
  balazos completions fish > ~/.config/fish/completions/balazos.fish

In PowerShell this lasts until the window closes. To keep it, put the line in your profile:
  balazos completions powershell | Out-String | Invoke-Expression";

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
