//! What the program does with a command's answer, remarks and report.

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::{Arc, Weak};

use super::console;
use super::folder::{self, Folder};
use super::progress::{Meter, stop_flag};
use crate::command::{Caller, Output, Remark, Save};
use crate::error::Result;
use crate::input::Store;
use crate::report::Record;
use crate::runner::Runner;

#[derive(Default)]
pub struct Terminal {
    /// While there is one, it makes way for each remark.
    meter: RefCell<Weak<Meter>>,
}

impl Caller for Terminal {
    fn store(&self) -> Store {
        Store::default()
    }

    fn runner(&self, threads: Option<NonZeroUsize>, quiet: bool) -> Runner {
        let meter = Arc::new(Meter::new(quiet));
        self.meter.replace(Arc::downgrade(&meter));
        Runner::new(threads)
            .with_progress(meter)
            .with_stop(stop_flag())
    }

    fn tell(&self, remark: Remark, text: &str) {
        match self.meter.borrow().upgrade() {
            Some(meter) => meter.bar.suspend(|| console::tell(remark, text)),
            None => console::tell(remark, text),
        }
    }

    fn print(&self, output: Output) -> Result<()> {
        console::write(&output.printed(console::stdout_style()))
    }

    fn reserve(
        &self,
        out: Option<&Path>,
        name: &str,
        record: &Record,
        input: &str,
    ) -> Result<Save<'_>> {
        let folder = match out {
            Some(path) => Folder::at(path, record, input)?,
            None => Folder::default_for(name, record, input)?,
        };
        Ok(Box::new(move |files, record| {
            let page = folder.save(&files, record.is_partial())?;
            Ok(Some(page.display().to_string()))
        }))
    }

    fn recover(&self, folder: &Path) {
        folder::recover(folder);
    }
}
