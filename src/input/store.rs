//! Where the user's files are: on disk, or in memory.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

/// Files by path.
pub trait Storage: std::fmt::Debug + Send + Sync + std::panic::RefUnwindSafe {
    fn is_file(&self, path: &Path) -> bool;

    /// No more than the first `most` bytes.
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;

    /// The same for any two paths to one file or folder.
    fn identity(&self, path: &Path) -> PathBuf;

    /// The names in a folder, in any order.
    fn names_in(&self, folder: &Path) -> Vec<String>;
}

/// A shared [`Storage`]. The default is the disk, in a build that has one.
#[derive(Clone, Debug)]
pub struct Store(Arc<dyn Storage>);

impl Store {
    pub fn in_memory(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let by_path = |(name, bytes): (String, _)| (tidy(Path::new(&name)), bytes);
        Self(Arc::new(Memory(files.into_iter().map(by_path).collect())))
    }
}

impl Default for Store {
    fn default() -> Self {
        cfg_select! {
            feature = "disk" => Self(Arc::new(super::disk::Disk)),
            _ => Self::in_memory([]),
        }
    }
}

impl std::ops::Deref for Store {
    type Target = dyn Storage;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

#[derive(Debug)]
struct Memory(BTreeMap<PathBuf, Vec<u8>>);

impl Storage for Memory {
    fn is_file(&self, path: &Path) -> bool {
        self.0.contains_key(&tidy(path))
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let bytes = self.0.get(&tidy(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..bytes.len().min(most as usize)].to_vec())
    }

    fn identity(&self, path: &Path) -> PathBuf {
        tidy(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let folder = tidy(folder);
        let inside = self.0.keys().filter(|path| path.parent() == Some(&folder));
        inside
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
            .collect()
    }
}

/// Without `.` and `..`.
fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => _ = tidy.pop(),
            _ => tidy.push(part),
        }
    }
    tidy
}
