//! The `tune` study.

use serde::{Deserialize, Serialize};

use super::{Draft, Job, Study};
use crate::error::{Error, Result};

use crate::report::Report;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {}

impl Study for Tune {
    const COMMAND: &'static str = "tune";
    type Input = Draft;

    fn run(&self, _: &Draft, _: &Job) -> Result<Report> {
        Err(Error::fault("`tune` is not built yet"))
    }
}
