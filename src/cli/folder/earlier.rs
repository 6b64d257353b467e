//! Tells the files of an earlier report from the user's.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::{PAGE, RECORD, SEAL, SUMMARY, Subject, exists, fingerprint};
use crate::report::Record;
use crate::study::migration;

/// What an earlier report left in a folder.
pub struct Earlier<'a> {
    folder: &'a Path,
    pub complete: bool,
    /// Its command, and its record brought up to date.
    study: Option<(String, String)>,
    /// The files that it wrote, whatever has become of them.
    written: BTreeSet<String>,
    pub untouched: BTreeSet<String>,
}

impl<'a> Earlier<'a> {
    pub fn in_folder(folder: &'a Path) -> Self {
        let read = |name: &str| {
            let path = folder.join(name);
            let is_plain = Path::new(name).file_name() == Some(name.as_ref())
                && path.symlink_metadata().ok()?.is_file();
            is_plain.then(|| fs::read(path).ok())?
        };
        let sealed_record = || {
            let text = String::from_utf8(read(RECORD)?).ok()?;
            let (body, seal) = text.rsplit_once(SEAL)?;
            let current = migration::up_to_date(RECORD, body.to_owned()).ok()?;
            let record = Record::from_toml(RECORD, &current).ok()?;
            (fingerprint(body.as_bytes()) == seal.trim()).then_some((record, current))
        };
        let (result, study) = match sealed_record() {
            Some((record, text)) => (record.result, Some((record.command, text))),
            None => (None, None),
        };
        let files = || result.iter().flat_map(|result| &result.files);
        let intact = files().filter(|(name, mark)| {
            read(name).is_some_and(|contents| fingerprint(&contents) == **mark)
        });
        Self {
            folder,
            study,
            complete: result.as_ref().is_some_and(|result| !result.partial),
            written: files().map(|(name, _)| name.clone()).collect(),
            untouched: intact
                .map(|(name, _)| name.clone())
                .chain(result.iter().map(|_| RECORD.to_owned()))
                .collect(),
        }
    }

    /// The command that wrote it, if it is of another study than this.
    pub fn other_than(&self, subject: &Subject) -> Option<&str> {
        let (command, input) = self.study.as_ref()?;
        (!Subject::new(command, input).is_same_as(subject)).then_some(command)
    }

    /// A file of the user's that a new report, with these further files, is likely to replace.
    pub fn obstacle(&self, names: &[&str]) -> Option<PathBuf> {
        if exists(self.folder) && !self.folder.is_dir() {
            return Some(self.folder.to_owned());
        }
        let written = self.written.iter().map(String::as_str);
        let needed = [RECORD, PAGE, SUMMARY]
            .into_iter()
            .chain(written)
            .chain(names.iter().copied());
        let foreign = needed.filter(|name| !self.untouched.contains(*name));
        foreign
            .map(|name| self.folder.join(name))
            .find(|path| exists(path))
    }
}
