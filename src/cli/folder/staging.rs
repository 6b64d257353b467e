//! Puts a report into its folder, one writer at a time, and finishes for a writer that was killed.
//!
//! The new report is written whole into a hidden subfolder. The old one is then cleared away before
//! the new one is moved in, so the folder never holds files of both.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, iter};

use super::earlier::Earlier;
use super::{Files, RECORD, exists};
use crate::input::disk;

const LOCK: &str = ".balazos-lock";
const STAGE: &str = ".balazos-writing";
/// Lists the files of the old report that were the new one's input.
const KEPT: &str = ".kept";

/// The sole right to write in a folder, until it is dropped.
pub struct Staging {
    folder: PathBuf,
    lock: fs::File,
}

impl Staging {
    /// Waits for any other writer.
    pub fn open(folder: &Path) -> io::Result<Self> {
        let mut options = fs::File::options();
        options.read(true).append(true).create(true);
        let path = folder.join(LOCK);
        let lock = loop {
            let found = path.symlink_metadata();
            if found.is_ok_and(|file| !file.is_file() || file.len() > 0) {
                return Err(io::Error::other(format!("{LOCK} is in the way")));
            }
            let lock = options.open(&path)?;
            // Some network drives have no locks, and are still fit for one writer.
            if lock.lock().is_err() || lock.metadata()?.len() == 0 {
                break lock;
            }
        };
        let staging = Self {
            folder: folder.to_owned(),
            lock,
        };
        staging.move_in()?;
        Ok(staging)
    }

    /// Whether `below` could be made in the folder, and written in.
    pub fn try_out(&self, below: &Path) -> io::Result<()> {
        let trial = self.stage().join("trial").join(below);
        let tried = fs::create_dir_all(&trial).and_then(|()| fs::write(trial.join(RECORD), "?"));
        tried.and(self.discard())
    }

    /// A full disk leaves the folder as it was.
    pub fn write(&self, files: &Files) -> io::Result<()> {
        let earlier = Earlier::in_folder(&self.folder).untouched;
        let inputs = earlier.into_iter().filter(|name| self.is_input(name));
        let stage = || {
            fs::create_dir(self.stage())?;
            let kept = inputs.collect::<Vec<_>>().join("\n");
            fs::write(self.stage().join(KEPT), kept)?;
            record_last(files.keys())
                .try_for_each(|name| fs::write(self.stage().join(name), &files[name]))
        };
        let staged = stage();
        staged.and(self.move_in())
    }

    /// Moves in a staged report if its record, which is written last, is whole. It can be cut
    /// short at any point and begun again.
    fn move_in(&self) -> io::Result<()> {
        let stage = self.stage();
        if !stage.symlink_metadata().is_ok_and(|stage| stage.is_dir()) {
            return Ok(());
        }
        let new = Earlier::in_folder(&stage).untouched;
        if !new.is_empty() {
            let kept = fs::read_to_string(stage.join(KEPT))?;
            let is_kept = |name| kept.lines().any(|kept| kept == name) || self.is_input(name);
            let old = Earlier::in_folder(&self.folder).untouched;
            for name in record_last(&old).filter(|name| !is_kept(*name)) {
                match fs::remove_file(self.folder.join(name)) {
                    Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                    _ => {}
                }
            }
            for name in record_last(&new).filter(|name| !exists(&self.folder.join(name))) {
                fs::rename(stage.join(name), self.folder.join(name))?;
            }
        }
        self.discard()
    }

    fn discard(&self) -> io::Result<()> {
        // Without its record, whatever is left of the stage counts for nothing.
        let _ = fs::remove_file(self.stage().join(RECORD));
        fs::remove_dir_all(self.stage())
    }

    fn stage(&self) -> PathBuf {
        self.folder.join(STAGE)
    }

    fn is_input(&self, name: &str) -> bool {
        disk::was_read(&self.folder.join(name))
    }
}

impl Drop for Staging {
    /// Removes the lock's file, and then marks it, so that whoever waits on it opens a new one.
    fn drop(&mut self) {
        if fs::remove_file(self.folder.join(LOCK)).is_ok() {
            let _ = self.lock.write_all(b"removed");
        }
    }
}

/// The record tells a report's files from the user's, so it is the last to go and to be staged.
fn record_last<'a>(names: impl IntoIterator<Item = &'a String>) -> impl Iterator<Item = &'a str> {
    let names = names.into_iter().map(String::as_str);
    let (record, rest): (Vec<_>, Vec<_>) = names.partition(|name| *name == RECORD);
    iter::chain(rest, record)
}

#[cfg(test)]
mod tests {
    use super::super::tests::files;
    use super::*;

    fn contents(folder: &Path) -> Files {
        let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
        let read = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().unwrap();
            (name, fs::read(entry.path()).unwrap_or_default())
        };
        entries.map(read).collect()
    }

    #[test]
    fn a_writer_killed_at_any_step_leaves_one_whole_report_to_the_next() {
        let [old, new] = ["old", "new"].map(|table| files(table, false));
        for done in 0..=old.len() + 2 * new.len() {
            let folder = tempfile::tempdir().unwrap();
            let (folder, stage) = (folder.path(), folder.path().join(STAGE));
            Staging::open(folder).unwrap().write(&old).unwrap();
            fs::write(folder.join(LOCK), "").unwrap();
            fs::create_dir(&stage).unwrap();
            fs::write(stage.join(KEPT), "").unwrap();
            let staged =
                record_last(new.keys()).map(|name| fs::write(stage.join(name), &new[name]));
            let cleared = record_last(old.keys()).map(|name| fs::remove_file(folder.join(name)));
            let moved =
                record_last(new.keys()).map(|name| fs::rename(stage.join(name), folder.join(name)));
            let steps = staged.chain(cleared).chain(moved);
            steps.take(done).for_each(Result::unwrap);

            drop(Staging::open(folder).unwrap());
            let expected = if done < new.len() { &old } else { &new };
            assert!(contents(folder) == *expected, "after {done} steps");
        }
    }

    #[test]
    fn writers_take_turns() {
        let reports = ["a", "b", "c", "d"].map(|table| files(table, false));
        let folder = tempfile::tempdir().unwrap();
        let write = |report| Staging::open(folder.path()).unwrap().write(report).unwrap();
        std::thread::scope(|scope| {
            for report in &reports {
                scope.spawn(move || (0..20).for_each(|_| write(report)));
            }
        });
        assert!(reports.contains(&contents(folder.path())));
    }
}
