//! The report folder: what goes in it, and how it is written without losing anything.
//!
//! A file may be replaced only if it is still exactly as an earlier report left it, which that
//! report's `study.toml` can tell. Everything else is the user's, and so is the study's own input.

mod earlier;
mod staging;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;

use super::{Record, Report, csv, html, markdown, plot};
use crate::error::{Error, Result};
use crate::input::sources;
use earlier::Earlier;
use staging::Staging;

pub const RECORD: &str = "study.toml";
const PAGE: &str = "report.html";
const SUMMARY: &str = "summary.md";
/// Begins the last line of `study.toml`, which holds the fingerprint of the lines before it.
const SEAL: &str = "# fingerprint ";
const LONGEST_NAME: usize = 48;

pub(super) type Files = BTreeMap<String, Vec<u8>>;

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
        let free = numbered(path).find(|path| obstacle(path).is_none());
        Self::writable(free.expect("the numbers never run out"))
    }

    /// The folder that the user asked for.
    pub fn at(path: &Path) -> Result<Self> {
        match obstacle(path) {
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
            let missing = path.strip_prefix(existing).unwrap_or(&path);
            let names = missing
                .components()
                .filter_map(|part| Path::new(&part).file_name().map(PathBuf::from));
            Staging::open(&base)?.try_out(&names.collect::<PathBuf>())
        };
        match probe() {
            Ok(()) => Ok(Self { path }),
            Err(error) => Err(Error::input(cannot_write(&path, &error))
                .help("give --out another folder, or use --no-report")),
        }
    }

    /// Writes the report and returns the path of its page. It goes into a subfolder if it would
    /// replace an input or another file of the user's after all, or if it is partial and would
    /// replace a complete one.
    pub fn save(&self, report: &Report, record: &Record, input: &str) -> Result<PathBuf> {
        let files = render(report, record, input)?;
        let failed = |error| {
            Error::fault(cannot_write(&self.path, &error))
                .help("make room, or give --out another folder")
        };
        let names: Vec<_> = files.keys().map(String::as_str).collect();
        let is_free = |path: &Path| {
            let changes_input = files.iter().any(|(name, contents)| {
                let file = path.join(name);
                sources::includes(&file) && !fs::read(file).is_ok_and(|old| old == *contents)
            });
            let earlier = Earlier::in_folder(path);
            let loses_battles = record.is_partial() && earlier.complete;
            earlier.obstacle(&names).is_none() && !changes_input && !loses_battles
        };
        let aside = if record.is_partial() {
            "partial"
        } else {
            "report"
        };
        let places = std::iter::once(self.path.clone()).chain(numbered(self.path.join(aside)));
        for path in places.filter(|path| path.is_dir() || !exists(path)) {
            // Only now can a path such as `new/../old` be looked into.
            fs::create_dir_all(&path).map_err(failed)?;
            let staging = Staging::open(&path).map_err(failed)?;
            if is_free(&path) {
                staging.write(&files).map_err(failed)?;
                return Ok(path.join(PAGE));
            }
        }
        unreachable!("the numbers never run out")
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
        let mut canvas = plot::captioned(chart, &footer);
        let svg = format!("{}.svg", chart.file);
        files.insert(svg.clone(), canvas.svg()?.into());
        plot::note_undrawn_letters(&mut canvas, &svg);
        files.insert(format!("{}.png", chart.file), canvas.png()?);
    }
    files.extend(
        report
            .files
            .iter()
            .map(|file| (file.name.clone(), file.contents.clone())),
    );
    files.insert(SUMMARY.to_owned(), markdown::text(report, record).into());
    // The page's copy of the record cannot hold the page's own fingerprint, so it holds none.
    files.insert(RECORD.to_owned(), record.to_toml(input)?.into());
    let page = html::text(report, record, &files)?;
    files.remove(RECORD);
    files.insert(PAGE.to_owned(), page.into());
    for example in &report.examples {
        let page = example.playback.page(Some(PAGE));
        files.insert(format!("{}.html", example.file), page.into());
    }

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

/// Finishes the report of a writer that was killed, so that it can be read.
pub fn settle(folder: &Path) {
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

    fn study(table: &'static str, partial: bool) -> (Report, Record) {
        let mut report = Report::new(table, "context");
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
        (report, record)
    }

    pub(super) fn files(table: &'static str, partial: bool) -> Files {
        let (report, record) = study(table, partial);
        render(&report, &record, "").unwrap()
    }

    fn save(folder: &Path, table: &'static str, partial: bool) -> PathBuf {
        let (report, record) = study(table, partial);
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
