//! The files that are built in.

use std::path::Path;

use serde::Deserialize;

use super::data::{Bytes, NamedFile};
use crate::error::{Error, Result};
use crate::input::Shelf;

#[derive(Deserialize)]
pub struct BuiltIn {
    name: String,
}

/// A built-in scenario, campaign, roster or template.
pub fn built_in(BuiltIn { name }: BuiltIn) -> Result<NamedFile> {
    let mut shelves = Shelf::LISTED.into_iter().chain([Shelf::Templates]);
    let file = shelves.find_map(|shelf| shelf.get(Path::new(&name)));
    let file =
        file.ok_or_else(|| Error::fault(format!("there is no built-in called \"{name}\"")))?;
    Ok(NamedFile {
        name: file.name(),
        data: Bytes(file.bytes().to_vec()),
    })
}
