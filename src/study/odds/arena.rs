//! The odds of one attack in the arena, as tables.

use crate::arena::Setup;
use crate::error::{Error, Result};
use crate::report::Report;
use crate::side::PerSide;

pub fn describe(_: &Setup, _: &PerSide<String>, _: &mut Report) -> Result<()> {
    Err(Error::fault("`odds` is not built yet for the arena"))
}
