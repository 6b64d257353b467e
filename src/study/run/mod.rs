//! The `run` study.

use serde::{Deserialize, Serialize};

use super::{Draft, Job, Study};
use crate::error::{Error, Result};

use crate::report::Report;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {}

impl Study for Run {
    const COMMAND: &'static str = "run";
    type Input = Draft;

    fn run(&self, _: &Draft, _: &Job) -> Result<Report> {
        Err(Error::fault("`run` is not built yet"))
    }
}
