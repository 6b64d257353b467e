//! Finding the file that a name stands for: the user's, or else a built-in.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use super::file::{File, Shelf};
use super::names::{choices, hint};
use super::origin::Origin;
use super::store::Store;
use crate::error::{Error, Result};
use crate::text::say;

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
        let failure = match store.read(&path, most + 1) {
            Ok(bytes) if bytes.len() as u64 <= most => return Ok(Self::new(store, &path, bytes)),
            Ok(_) => ErrorKind::FileTooLarge.into(),
            Err(failure) => failure,
        };
        let file = path.display().to_string();
        Err(match failure.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
                missing(store, &path, shelves, asker)
            }
            ErrorKind::FileTooLarge => {
                asker.error(say!("input-file-too-large", file, limit = MAX_MEGABYTES))
            }
            ErrorKind::IsADirectory => asker.error(say!("input-file-is-folder", file)),
            ErrorKind::PermissionDenied => asker
                .error(say!("input-file-denied", file))
                .help(say!("input-file-denied-help")),
            _ => asker.error(say!(
                "input-file-unreadable",
                file,
                detail = failure.to_string()
            )),
        })
    }
}

fn missing(store: &Store, path: &Path, shelves: &[Shelf], asker: &Origin) -> Error {
    let built_in = Shelf::names(shelves);
    let built_in: Vec<&str> = built_in.iter().map(String::as_str).collect();
    let mut beside = store.names_in(path.parent().unwrap_or(Path::new("")));
    beside.sort();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let error = asker.error(say!(
        "input-file-missing",
        file = path.display().to_string()
    ));
    match hint(
        &name,
        beside
            .iter()
            .map(String::as_str)
            .chain(built_in.iter().copied()),
    ) {
        Some(likely) => error.help(likely),
        None => error.help(say!(
            "input-file-missing-help",
            choices = choices(&built_in)
        )),
    }
}
