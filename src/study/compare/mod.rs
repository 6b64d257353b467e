//! The `compare` study.

use serde::{Deserialize, Serialize};

use super::{Draft, Job, Study};
use crate::error::{Error, Result};

use crate::report::Report;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Compare {}

impl Study for Compare {
    const COMMAND: &'static str = "compare";
    type Input = Draft;

    fn run(&self, _: &Draft, _: &Job) -> Result<Report> {
        Err(Error::fault("`compare` is not built yet"))
    }
}
