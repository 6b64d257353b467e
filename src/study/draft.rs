//! A scenario as the input of a study.

use std::sync::Arc;

use super::Input;
use crate::error::Result;
use crate::input::{Draft, File, Override};

impl Input for Draft {
    fn name(&self) -> String {
        Draft::name(self)
    }

    fn to_toml(&self) -> Result<String> {
        Draft::to_toml(self)
    }

    fn from_toml(file: &Arc<File>) -> Result<Self> {
        Draft::from_toml(file)
    }

    fn changed(&self, settings: &[String]) -> Result<Self> {
        self.with(&Override::parse_each(settings)?)
    }

    fn notes(&self) -> Vec<String> {
        // A study may not need sides, or may have a count to find first.
        let resolved = self.resolve().map(|scenario| scenario.notes);
        resolved.unwrap_or_else(|_| Draft::notes(self).to_vec())
    }
}
