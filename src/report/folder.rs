//! The report folder: what goes in it, and how it is written without losing anything.
//!
//! A file may be replaced only if it is still exactly as an earlier report left it, which that
//! report's `study.toml` can tell. Everything else is the user's.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;

use super::{Record, Report, csv, html, markdown, plot};
use crate::error::{Error, Result};

pub const RECORD: &str = "study.toml";
const PAGE: &str = "report.html";
const SUMMARY: &str = "summary.md";
/// Begins the last line of `study.toml`, which holds the fingerprint of the lines before it.
const SEAL: &str = "# fingerprint ";
const LONGEST_NAME: usize = 48;

type Files = BTreeMap<String, Vec<u8>>;

/// A folder that was found fit for a report.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
}

impl Folder {
    /// `reports/<name>-<command>-<hash of the study>`, numbered if the user has edited that one.
    pub fn default_for(name: &str, record: &Record, input: &str) -> Result<Self> {
        let hash = &fingerprint(record.to_toml(input)?.as_bytes())[..8];
        let path = Path::new("reports").join(format!("{}-{}-{hash}", slug(name), record.command));
        Self::writable(first_free(&path, |path| {
            Earlier::in_folder(path).obstacle(&[]).is_none()
        }))
    }

    /// The folder that the user asked for.
    pub fn at(path: &Path) -> Result<Self> {
        match Earlier::in_folder(path).obstacle(&[]) {
            None => Self::writable(path.to_owned()),
            Some(file) => {
                let message = format!(
                    "the report would replace {}, which is your own or has been edited",
                    file.display()
                );
                Err(Error::input(message).help("give --out another folder, or move that file away"))
            }
        }
    }

    /// Tries the path out in a scratch folder, so that a study that fails leaves nothing behind.
    fn writable(path: PathBuf) -> Result<Self> {
        let probe = || {
            let existing = path
                .ancestors()
                .find(|folder| exists(folder))
                .unwrap_or(Path::new(""));
            let base = Path::new(".").join(existing);
            if !base.is_dir() {
                return Err(io::Error::other(format!(
                    "{} is not a folder",
                    existing.display()
                )));
            }
            let scratch = scratch_in(&base)?;
            let missing = path.strip_prefix(existing).unwrap_or(&path);
            let names = missing
                .components()
                .filter_map(|part| Path::new(&part).file_name().map(PathBuf::from));
            fs::create_dir_all(scratch.path().join(names.collect::<PathBuf>()))?;
            fs::write(scratch.path().join(RECORD), SEAL)
        };
        match probe() {
            Ok(()) => Ok(Self { path }),
            Err(error) => Err(Error::input(cannot_write(&path, &error))
                .help("give --out another folder, or use --no-report")),
        }
    }

    /// Writes the report and returns the path of its page. It goes into a subfolder if it would
    /// replace a user's file after all, or if it is partial and would replace a complete one.
    pub fn save(&self, report: &Report, record: &Record, input: &str) -> Result<PathBuf> {
        let files = render(report, record, input)?;
        let failed = |error| {
            Error::fault(cannot_write(&self.path, &error))
                .help("make room, or give --out another folder")
        };
        // Only now can a path such as `new/../old` be looked into.
        fs::create_dir_all(&self.path).map_err(failed)?;
        let names: Vec<_> = files.keys().map(String::as_str).collect();
        let is_free = |path: &Path| {
            let earlier = Earlier::in_folder(path);
            earlier.obstacle(&names).is_none() && !(record.is_partial() && earlier.complete)
        };
        let path = if is_free(&self.path) {
            self.path.clone()
        } else {
            first_free(
                &self.path.join(if record.is_partial() {
                    "partial"
                } else {
                    "report"
                }),
                is_free,
            )
        };
        write(&path, &files).map_err(failed)?;
        Ok(path.join(PAGE))
    }
}

fn render(report: &Report, record: &Record, input: &str) -> Result<Files> {
    let mut files = Files::new();
    for table in &report.tables {
        files.insert(format!("{}.csv", table.file), csv::bytes(table)?);
    }
    let footer = [
        format!("{}. {}.", report.title, report.provenance(record)),
        record.credit(),
    ];
    for chart in &report.charts {
        let canvas = plot::captioned(chart, &footer);
        files.insert(format!("{}.svg", chart.file), canvas.svg()?.into());
        files.insert(format!("{}.png", chart.file), canvas.png()?);
    }
    files.extend(
        report
            .files
            .iter()
            .map(|file| (file.name.clone(), file.contents.clone())),
    );
    files.insert(PAGE.to_owned(), html::text(report, record)?.into());
    files.insert(SUMMARY.to_owned(), markdown::text(report, record).into());

    let mut record = record.clone();
    let fingerprints = files
        .iter()
        .map(|(name, contents)| (name.clone(), fingerprint(contents)));
    record.result.get_or_insert_default().files = fingerprints.collect();
    let text = record.to_toml(input)? + "\n";
    let sealed = format!("{text}{SEAL}{}\n", fingerprint(text.as_bytes()));
    files.insert(RECORD.to_owned(), sealed.into());
    Ok(files)
}

/// Writes everything aside first, so that a full disk leaves the folder as it was.
fn write(folder: &Path, files: &Files) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let scratch = scratch_in(folder)?;
    for (name, contents) in files {
        fs::write(scratch.path().join(name), contents)?;
    }
    let earlier = Earlier::in_folder(folder);
    for name in files.keys() {
        fs::rename(scratch.path().join(name), folder.join(name))?;
    }
    for stale in earlier
        .untouched
        .iter()
        .filter(|name| !files.contains_key(*name))
    {
        fs::remove_file(folder.join(stale))?;
    }
    Ok(())
}

/// What an earlier report left in a folder.
struct Earlier<'a> {
    folder: &'a Path,
    complete: bool,
    /// The files that it wrote, whatever has become of them.
    written: BTreeSet<String>,
    untouched: BTreeSet<String>,
}

impl<'a> Earlier<'a> {
    fn in_folder(folder: &'a Path) -> Self {
        let read = |name: &str| {
            let path = folder.join(name);
            let is_plain = Path::new(name).file_name() == Some(name.as_ref())
                && path.symlink_metadata().ok()?.is_file();
            is_plain.then(|| fs::read(path).ok())?
        };
        let sealed_record = || {
            let text = String::from_utf8(read(RECORD)?).ok()?;
            let (body, seal) = text.rsplit_once(SEAL)?;
            let record = Record::from_toml(RECORD, body).ok()?;
            record
                .result
                .filter(|_| fingerprint(body.as_bytes()) == seal.trim())
        };
        let result = sealed_record();
        let files = || result.iter().flat_map(|result| &result.files);
        let intact = files().filter(|(name, mark)| {
            read(name).is_some_and(|contents| fingerprint(&contents) == **mark)
        });
        Self {
            folder,
            complete: result.as_ref().is_some_and(|result| !result.partial),
            written: files().map(|(name, _)| name.clone()).collect(),
            untouched: intact
                .map(|(name, _)| name.clone())
                .chain(result.iter().map(|_| RECORD.to_owned()))
                .collect(),
        }
    }

    /// A file of the user's that a new report, with these further files, is likely to replace.
    fn obstacle(&self, names: &[&str]) -> Option<PathBuf> {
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

/// `path`, or else the first of `path-2`, `path-3`... that is free.
fn first_free(path: &Path, is_free: impl Fn(&Path) -> bool) -> PathBuf {
    let (mut candidate, mut number) = (path.to_owned(), 1);
    while !is_free(&candidate) {
        number += 1;
        let mut name = path.as_os_str().to_owned();
        name.push(format!("-{number}"));
        candidate = name.into();
    }
    candidate
}

/// A broken link counts.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn scratch_in(folder: &Path) -> io::Result<tempfile::TempDir> {
    // Bare of the scratch folder's path, which would only puzzle the user.
    let scratch = tempfile::Builder::new()
        .prefix(".balazos-")
        .tempdir_in(folder);
    scratch.map_err(|error| error.kind().into())
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write the report to {}: {error}", path.display())
}

/// 64-bit FNV-1a, which no release of Rust will change. It passes over carriage returns, which
/// git may add on Windows.
fn fingerprint(contents: &[u8]) -> String {
    let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let hash = contents
        .iter()
        .filter(|&&byte| byte != b'\r')
        .fold(0xcbf2_9ce4_8422_2325, step);
    // The low half is the one that a change near the end stirs.
    format!("{:016x}", hash.rotate_left(32))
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
    use crate::report::{Column, Findings, Table};

    fn save(folder: &Path, table: &'static str, partial: bool) -> PathBuf {
        let mut report = Report::new("title", "context");
        report
            .tables
            .push(Table::new(table, "", [Column::text("a", "")]));
        let result = Some(Findings {
            partial,
            ..Findings::default()
        });
        let record = Record {
            result,
            ..Record::new("run", 1)
        };
        Folder::at(folder)
            .unwrap()
            .save(&report, &record, "")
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
