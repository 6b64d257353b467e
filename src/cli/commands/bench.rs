//! `balazos bench`.

use clap::ValueHint;
use serde_json::json;

use crate::bench::{Bench, Scaling};
use crate::cli::args::{InputArgs, ThreadArgs};
use crate::cli::{console, progress};
use crate::dice::Seed;
use crate::error::Result;
use crate::input::Draft;
use crate::report::FORMAT;

const EXAMPLES: &str = "\
Examples:
  balazos bench
  balazos bench marines-vs-cultists --threads 4";

/// How fast is this machine?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A scenario file, the name of a built-in scenario, or two forces
    #[arg(value_name = "MATCH", value_hint = ValueHint::FilePath, default_value = "benchmark")]
    words: Vec<String>,

    /// Print one JSON object in place of the text
    #[arg(long)]
    json: bool,

    /// Show only the result and any warnings
    #[arg(long, short)]
    quiet: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn execute(self) -> Result<()> {
        let scenario = Draft::open(&self.input.request(&self.words)?)?.resolve()?;
        if cfg!(debug_assertions) {
            console::warn("this is a debug build, which is far slower; build with --release");
        }
        if !self.quiet {
            console::status("Measuring. Leave the machine idle for a few seconds.");
        }
        let (speed, scaling) = progress::with_runner(self.threads.get(), true, |runner| {
            let bench = Bench {
                scenario: &scenario,
                seed: Seed::new(1),
                runner,
            };
            let speed = bench.speed()?;
            Ok((speed, bench.scaling(&speed)?))
        })?;
        if self.json {
            let mut object = json!({ "format": FORMAT, "command": "bench", "name": scenario.name, "context": scenario.context() });
            if let (Some(object), serde_json::Value::Object(figures)) =
                (object.as_object_mut(), speed.json(&scaling))
            {
                object.extend(figures);
            }
            return console::print_json(&object);
        }
        console::print(&format!("{}\n{}", scenario.name, scenario.context()))?;
        console::print("")?;
        console::print_tables(&[speed.table(), Scaling::table(&scaling)])
    }
}
