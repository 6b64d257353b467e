//! A scenario as the input of a study.

use super::Input;
use crate::error::Result;

#[derive(Clone, Debug)]
pub struct Draft;

impl Input for Draft {
    fn name(&self) -> String {
        String::new()
    }

    fn to_toml(&self) -> Result<String> {
        Ok(String::new())
    }

    fn from_toml(_: &str, _: &str) -> Result<Self> {
        Ok(Self)
    }

    fn changed(&self, _: &[String]) -> Result<Self> {
        Ok(Self)
    }

    fn notes(&self) -> Vec<String> {
        Vec::new()
    }
}
