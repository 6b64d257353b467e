//! The files that this process has read as input, which no report may remove or change.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

static READ: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn read() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    READ.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn remember(path: &Path) {
    read().extend(path.canonicalize());
}

/// Whether the file was read, by this or any other path.
pub fn includes(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| read().contains(&path))
}
