//! `balazos bench`.

use clap::ValueHint;

use crate::bench::{Bench, Scaling};
use crate::command::args::{InputArgs, ThreadArgs};
use crate::command::{Caller, Output, Remark};
use crate::dice::Seed;
use crate::error::Result;
use crate::input::Draft;
use crate::report::format::printable_lines;
use crate::report::terminal;
use crate::text::say;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "MATCH", value_hint = ValueHint::FilePath, default_value = "benchmark")]
    words: Vec<String>,

    #[arg(long)]
    json: bool,

    #[arg(long, short)]
    quiet: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl Args {
    pub fn execute(self, caller: &dyn Caller) -> Result<()> {
        let scenario = Draft::open(&self.input.request(caller, &self.words)?)?.resolve()?;
        if cfg!(debug_assertions) {
            caller.tell(Remark::Warning, &say!("cli-bench-debug"));
        }
        if !self.quiet {
            caller.tell(Remark::Status, &say!("cli-bench-measuring"));
        }
        let bench = Bench {
            scenario: &scenario,
            seed: Seed::new(1),
            runner: &caller.runner(self.threads.get(), true),
        };
        let speed = bench.speed()?;
        let scaling = bench.scaling(&speed)?;
        let heading = printable_lines(&format!("{}\n{}", scenario.name, scenario.context()));
        let tables = [speed.table(), Scaling::table(&scaling)];
        caller.print(Output {
            text: &|style| format!("{heading}\n\n{}", terminal::whole_tables(&tables, style)),
            json: &|| speed.json(&scenario, &scaling),
            as_json: self.json,
        })
    }
}
