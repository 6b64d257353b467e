//! The report folder: how it is written without losing anything.
//!
//! A file may be replaced only if it is still exactly as an earlier report of the same study left
//! it, which that report's `study.toml` can tell. Everything else stays, as does the study's input.

mod earlier;
mod staging;
mod subject;

use std::path::{Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result, cause_of};
use crate::input::disk;
use crate::report::Record;
use crate::report::files::{Files, PAGE, RECORD, SEAL, SUMMARY, fingerprint};
use crate::text::say;
use earlier::Earlier;
use staging::Staging;
use subject::Subject;

const LONGEST_NAME: usize = 48;

/// A folder that was found fit for a report.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    subject: Subject,
}

impl Folder {
    /// `reports/<name>-<command>-<hash of the study>`, numbered if the user has edited that one.
    pub fn default_for(name: &str, record: &Record, input: &str) -> Result<Self> {
        let hash = &fingerprint(record.to_toml(input)?.as_bytes())[..8];
        let path = Path::new("reports").join(format!("{}-{}-{hash}", slug(name), record.command));
        let free = numbered(path).find(|path| obstacle(path).is_none());
        let subject = Subject::new(&record.command, input);
        Self::writable(free.expect("the numbers never run out"), subject)
    }

    /// The folder that the user asked for.
    pub fn at(path: &Path, record: &Record, input: &str) -> Result<Self> {
        if let Some(file) = obstacle(path) {
            let message = say!("cli-would-replace", file = file.to_string_lossy());
            return Err(Error::input(message).help(say!("cli-would-replace-help")));
        }
        let subject = Subject::new(&record.command, input);
        if let Some(command) = Earlier::in_folder(path).other_than(&subject) {
            let message = say!("cli-other-study", folder = path.to_string_lossy(), command);
            let example = path.join(&record.command);
            let help = say!("cli-other-study-help", example = example.to_string_lossy());
            return Err(Error::input(message).help(help));
        }
        Self::writable(path.to_owned(), subject)
    }

    /// Tries the path out in a scratch folder, so that a study that fails leaves nothing behind.
    fn writable(path: PathBuf, subject: Subject) -> Result<Self> {
        let probe = || {
            let existing = path
                .ancestors()
                .find(|folder| exists(folder))
                .unwrap_or(Path::new(""));
            let base = Path::new(".").join(existing);
            if !base.is_dir() {
                return Err(io::Error::other(say!(
                    "cli-not-a-folder",
                    path = existing.to_string_lossy()
                )));
            }
            let missing = path.strip_prefix(existing).unwrap_or(&path);
            let names = missing
                .components()
                .filter_map(|part| Path::new(&part).file_name().map(PathBuf::from));
            Staging::open(&base)?.try_out(&names.collect::<PathBuf>())
        };
        match probe() {
            Ok(()) => Ok(Self { path, subject }),
            Err(error) => {
                Err(Error::input(cannot_write(&path, &error)).help(say!("cli-unfit-folder-help")))
            }
        }
    }

    /// Writes the report and returns the path of its page. It goes into a subfolder if it would
    /// replace an input, another file of the user's or another study after all, or if it is partial
    /// and would replace a complete one.
    pub fn save(&self, files: &Files, partial: bool) -> Result<PathBuf> {
        let failed = |error| {
            Error::fault(cannot_write(&self.path, &error)).help(say!("cli-failed-save-help"))
        };
        let names: Vec<_> = files.keys().map(String::as_str).collect();
        let is_free = |path: &Path| {
            let changes_input = files.iter().any(|(name, contents)| {
                let file = path.join(name);
                disk::was_read(&file) && !fs::read(file).is_ok_and(|old| old == *contents)
            });
            let earlier = Earlier::in_folder(path);
            let loses_battles = partial && earlier.complete;
            earlier.obstacle(&names).is_none()
                && earlier.other_than(&self.subject).is_none()
                && !changes_input
                && !loses_battles
        };
        let aside = if partial { "partial" } else { "report" };
        let places = std::iter::once(self.path.clone()).chain(numbered(self.path.join(aside)));
        // In this order, since another writer may make the folder between the two looks.
        for path in places.filter(|path| !exists(path) || path.is_dir()) {
            // Only now can a path such as `new/../old` be looked into.
            fs::create_dir_all(&path).map_err(failed)?;
            let staging = Staging::open(&path).map_err(failed)?;
            if is_free(&path) {
                staging.write(files).map_err(failed)?;
                return Ok(path.join(PAGE));
            }
        }
        unreachable!("the numbers never run out")
    }
}

/// Finishes the report of a writer that was killed, so that it can be read.
pub fn recover(folder: &Path) {
    // A folder that cannot be written in is read as it is.
    let _ = Staging::open(folder);
}

/// A file of the user's that any report would replace.
fn obstacle(folder: &Path) -> Option<PathBuf> {
    let _no_other_writer = Staging::open(folder);
    Earlier::in_folder(folder).obstacle(&[])
}

/// `path`, `path-2`, `path-3`...
fn numbered(path: PathBuf) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(move |number| {
        let mut name = path.as_os_str().to_owned();
        if number > 1 {
            name.push(format!("-{number}"));
        }
        name.into()
    })
}

/// A broken link counts.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    say!(
        "cli-cannot-report",
        folder = path.to_string_lossy(),
        cause = cause_of(error)
    )
}

/// Plain letters, digits and hyphens, which every file system takes.
fn slug(name: &str) -> String {
    let unaccented = name
        .nfkd()
        .filter(|&c| !unicode_normalization::char::is_combining_mark(c));
    let lower = unaccented.collect::<String>().to_ascii_lowercase();
    let words: Vec<_> = lower
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let slug = words.join("-");
    match slug[..slug.len().min(LONGEST_NAME)].trim_end_matches('-') {
        "" => "study".to_owned(),
        slug => slug.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::{Column, Report, SavedResult, Table, files::render};

    pub(super) fn files(table: &'static str, partial: bool) -> Files {
        let mut report = Report::new(table, "context");
        report
            .tables
            .push(Table::new(table, "", [Column::text("a", "")]));
        let result = Some(SavedResult {
            partial,
            ..SavedResult::default()
        });
        let record = Record {
            result,
            ..Record::new("run", 1)
        };
        render(&report, &record, "").unwrap()
    }

    fn save(folder: &Path, table: &'static str, partial: bool) -> PathBuf {
        Folder::at(folder, &Record::new("run", 1), "")
            .unwrap()
            .save(&files(table, partial), partial)
            .unwrap()
    }

    #[test]
    fn names_stay_inside_the_folder() {
        assert_eq!(slug("../Señor <b>X</b>\0"), "senor-b-x-b");
        assert_eq!(slug("軍"), "study");
        assert_eq!(slug(&"a".repeat(999)).len(), LONGEST_NAME);
    }

    #[test]
    fn a_new_report_clears_away_only_the_old_one() {
        let folder = tempfile::tempdir().unwrap();
        let has = |name| folder.path().join(name).exists();
        fs::write(folder.path().join("notes.csv"), "mine").unwrap();
        save(folder.path(), "old", false);
        assert_eq!(save(folder.path(), "new", false), folder.path().join(PAGE));
        assert!(has("notes.csv") && has("new.csv") && !has("old.csv"));
    }

    #[test]
    fn a_report_steps_aside_for_a_users_file_and_for_a_complete_report() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("troops.csv"), "mine").unwrap();
        assert_eq!(
            save(folder.path(), "troops", false),
            path("report").join(PAGE)
        );
        assert_eq!(fs::read(path("troops.csv")).unwrap(), b"mine");
        assert_eq!(
            save(&path("report"), "troops", true),
            path("report").join("partial").join(PAGE)
        );
    }
}
