//! Puts a report into its folder, one writer at a time, and finishes for a writer that was killed.
//!
//! The new report is written whole into a hidden subfolder. The old one is then moved aside before
//! the new one is moved in, so the folder never holds files of both. If any file will not move, those
//! that did are moved back.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, iter};

use super::earlier::Earlier;
use super::{Files, RECORD, exists};
use crate::error::cause_of;
use crate::input::disk;
use crate::text::say;

const LOCK: &str = ".balazos-lock";
const STAGE: &str = ".balazos-writing";
/// Lists the files of the old report that were the new one's input.
const KEPT: &str = ".kept";
/// Holds the old report until the new one is in.
const ASIDE: &str = ".old";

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
                return Err(io::Error::other(say!("cli-in-the-way", file = LOCK)));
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
        if staging
            .stage()
            .symlink_metadata()
            .is_ok_and(|stage| stage.is_dir())
        {
            move_all(&staging.moves()?, |from, to| fs::rename(from, to))?;
            staging.discard()?;
        }
        Ok(staging)
    }

    /// Whether `below` could be made in the folder, and written in.
    pub fn try_out(&self, below: &Path) -> io::Result<()> {
        let trial = self.stage().join("trial").join(below);
        let tried = fs::create_dir_all(&trial).and_then(|()| fs::write(trial.join(RECORD), "?"));
        tried.and(self.discard())
    }

    /// If it fails, the folder is as it was.
    pub fn write(&self, files: &Files) -> io::Result<()> {
        self.write_with(files, |from, to| fs::rename(from, to))
    }

    fn write_with(
        &self,
        files: &Files,
        rename: impl Fn(&Path, &Path) -> io::Result<()>,
    ) -> io::Result<()> {
        let earlier = Earlier::in_folder(&self.folder).untouched;
        let inputs = Vec::from_iter(earlier.into_iter().filter(|name| self.is_input(name)));
        fs::create_dir(self.stage())?;
        let write = || {
            fs::write(self.stage().join(KEPT), inputs.join("\n"))?;
            for name in record_last(files.keys()) {
                fs::write(self.stage().join(name), &files[name])?;
            }
            move_all(&self.moves()?, rename)
        };
        let written = write();
        // What cannot be cleared away now is left to the next writer.
        let _ = self.discard();
        written
    }

    /// What is left to do to move in a staged report: nothing, unless its record, which is written
    /// last, is whole. The moves can be cut short at any point and listed again.
    fn moves(&self) -> io::Result<Vec<Move>> {
        let stage = self.stage();
        let new = Earlier::in_folder(&stage).untouched;
        if new.is_empty() {
            return Ok(Vec::new());
        }
        fs::create_dir_all(stage.join(ASIDE))?;
        let kept = fs::read_to_string(stage.join(KEPT))?;
        let mut old = Earlier::in_folder(&self.folder).untouched;
        old.retain(|name| !kept.lines().any(|kept| kept == name) && !self.is_input(name));
        let is_free = |name: &&str| old.contains(*name) || !exists(&self.folder.join(name));
        let outward = record_last(&old).map(|name| Move {
            from: self.folder.join(name),
            to: stage.join(ASIDE).join(name),
        });
        let inward = record_last(&new).filter(is_free).map(|name| Move {
            from: stage.join(name),
            to: self.folder.join(name),
        });
        Ok(outward.chain(inward).collect())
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

struct Move {
    from: PathBuf,
    to: PathBuf,
}

/// Makes all the moves or none. Windows will not move a file that a spreadsheet has open.
fn move_all(moves: &[Move], rename: impl Fn(&Path, &Path) -> io::Result<()>) -> io::Result<()> {
    for (done, Move { from, to }) in moves.iter().enumerate() {
        if let Err(error) = rename(from, to) {
            for Move { from, to } in moves[..done].iter().rev() {
                rename(to, from)?;
            }
            let file = from.file_name().unwrap_or_default().to_string_lossy();
            let message = say!("cli-cannot-replace", file, cause = cause_of(&error));
            return Err(io::Error::new(error.kind(), message));
        }
    }
    Ok(())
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
    fn a_file_that_will_not_move_is_named_and_leaves_the_old_report_whole() {
        let [old, new] = ["old", "new"].map(|table| files(table, false));
        for stuck in old.keys().chain(new.keys()) {
            let folder = tempfile::tempdir().unwrap();
            let staging = Staging::open(folder.path()).unwrap();
            staging.write(&old).unwrap();
            let rename = |from: &Path, to: &Path| {
                if from.ends_with(stuck) {
                    return Err(io::ErrorKind::PermissionDenied.into());
                }
                fs::rename(from, to)
            };
            let error = staging.write_with(&new, rename).unwrap_err();
            drop(staging);
            assert!(error.to_string().starts_with(stuck), "{error}");
            assert!(contents(folder.path()) == old, "{stuck}");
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
