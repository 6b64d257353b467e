//! The disk as a source of input. It remembers what was read, which no report may remove or change.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::store::Storage;

fn files_read() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static READ: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    READ.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether this process has read the file, by this or any other path.
pub fn was_read(path: &Path) -> bool {
    path.canonicalize()
        .is_ok_and(|path| files_read().contains(&path))
}

#[derive(Debug)]
pub struct Disk;

impl Storage for Disk {
    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        files_read().extend(path.canonicalize());
        let mut bytes = Vec::new();
        fs::File::open(path)?.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn identity(&self, path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or_else(|_| path.to_owned())
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(Path::new(".").join(folder))
            .into_iter()
            .flatten();
        (entries.flatten().take(10_000))
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .collect()
    }
}
