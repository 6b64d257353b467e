//! The `campaign` study.

use serde::{Deserialize, Serialize};

use super::{Draft, Job, Study};
use crate::error::{Error, Result};

use crate::report::Report;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {}

impl Study for Campaign {
    const COMMAND: &'static str = "campaign";
    type Input = Draft;

    fn run(&self, _: &Draft, _: &Job) -> Result<Report> {
        Err(Error::fault("`campaign` is not built yet"))
    }
}
