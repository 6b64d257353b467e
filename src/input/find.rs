//! Finding the file that a name stands for: the user's, or else a built-in.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use super::file::{File, Shelf};
use super::names::{choices, hint};
use super::origin::Origin;
use super::store::Store;
use crate::error::{Error, Result};

const MAX_MEGABYTES: u64 = 8;

impl File {
    /// The file at `path`, or else the built-in of that name on one of the `shelves`.
    pub fn open(store: &Store, path: &Path, shelves: &[Shelf]) -> Result<Arc<Self>> {
        Self::search(store, path, shelves, &Origin::Code)
    }

    /// As [`File::open`], relative to the file that asks for it.
    pub fn find(name: &Path, shelves: &[Shelf], asker: &Origin) -> Result<Arc<Self>> {
        let store = asker.file().map(|file| file.store.clone());
        Self::search(&store.unwrap_or(Store::in_memory([])), name, shelves, asker)
    }

    fn search(store: &Store, name: &Path, shelves: &[Shelf], asker: &Origin) -> Result<Arc<Self>> {
        let from_built_in = asker.file().is_some_and(|file| file.built_in);
        let folder = asker.file().and_then(|file| file.path.parent());
        let path = folder.unwrap_or(Path::new("")).join(name);
        // A missing `gunfight.toml` is an error, lest it quietly become the built-in `gunfight`.
        let bare = name.components().count() == 1 && name.extension().is_none();
        let may_be_built_in = from_built_in || (bare && !store.is_file(&path));
        let mut built_in = shelves.iter().filter_map(|shelf| shelf.get(name));
        if let Some(file) = built_in.next().filter(|_| may_be_built_in) {
            return Ok(file);
        }
        let most = MAX_MEGABYTES << 20;
        let reason = match store.read(&path, most + 1) {
            Ok(bytes) if bytes.len() as u64 <= most => return Ok(Self::new(store, &path, bytes)),
            Ok(_) => format!("it is over the limit of {MAX_MEGABYTES} MB"),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Err(missing(store, &path, shelves, asker));
            }
            Err(error) => error.to_string(),
        };
        Err(asker.error(format!("cannot read {}: {reason}", path.display())))
    }
}

fn missing(store: &Store, path: &Path, shelves: &[Shelf], asker: &Origin) -> Error {
    let built_in = Shelf::names(shelves);
    let built_in: Vec<&str> = built_in.iter().map(String::as_str).collect();
    let mut beside = store.names_in(path.parent().unwrap_or(Path::new("")));
    beside.sort();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let error = asker.error(format!(
        "there is no file or built-in called \"{}\"",
        path.display()
    ));
    match hint(
        &name,
        beside
            .iter()
            .map(String::as_str)
            .chain(built_in.iter().copied()),
    ) {
        Some(likely) => error.help(likely),
        None => error.help(format!("check the path, or {}", choices(&built_in))),
    }
}
