//! The `even` study.

use serde::{Deserialize, Serialize};

use super::{Draft, Job, Study};
use crate::error::{Error, Result};

use crate::report::Report;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Even {}

impl Study for Even {
    const COMMAND: &'static str = "even";
    type Input = Draft;

    fn run(&self, _: &Draft, _: &Job) -> Result<Report> {
        Err(Error::fault("`even` is not built yet"))
    }
}
