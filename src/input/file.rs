//! Files and their text: the user's, and those of `configs/` that the binary carries.

use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::names::fold;
use super::store::Store;
use crate::error::{Error, Place, Result};
use crate::scenario::Rules;
use crate::text::say;

/// Each file's path under `configs/` and its text, sorted by path.
static CONFIGS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/configs.rs"));

/// A folder of built-in files that are asked for by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Scenarios,
    Rosters,
    Campaigns,
    Templates,
}

impl Shelf {
    pub const LISTED: [Self; 3] = [Self::Scenarios, Self::Campaigns, Self::Rosters];

    fn noun(self) -> &'static str {
        match self {
            Self::Scenarios => "scenario",
            Self::Rosters => "roster",
            Self::Campaigns => "campaign",
            Self::Templates => "template",
        }
    }

    pub fn files(self) -> impl Iterator<Item = Arc<File>> {
        built_ins(format!("{}s/", self.noun()))
    }

    pub fn names(shelves: &[Self]) -> Vec<String> {
        let files = shelves.iter().flat_map(|shelf| shelf.files());
        files.map(|file| file.stem()).collect()
    }

    /// The file of that name, with or without its folder and extension.
    pub fn get(self, name: &Path) -> Option<Arc<File>> {
        let wanted = fold(&name.file_name()?.to_string_lossy());
        self.files().find(|file| {
            [file.stem(), file.name()]
                .iter()
                .any(|name| fold(name) == wanted)
        })
    }
}

fn built_ins(prefix: String) -> impl Iterator<Item = Arc<File>> {
    let inside = CONFIGS
        .iter()
        .filter(move |(path, _)| path.starts_with(&prefix));
    inside.map(|(path, text)| {
        Arc::new(File {
            path: path.into(),
            built_in: true,
            store: Store::in_memory([]),
            bytes: text.as_bytes().into(),
        })
    })
}

/// Raised when a release changes the built-in costs. Those of each earlier edition are kept in a
/// folder of its number, since the forces of a saved study were bought with them.
pub const COSTS_EDITION: usize = 2;

/// A game's bottom layer: its printed troops and defaults, then an `edition` of our costs for them.
pub fn defaults(rules: Rules, edition: usize) -> impl Iterator<Item = Arc<File>> {
    let key = rules.key();
    let shared =
        built_ins("rules/skirmish.".to_owned()).filter(move |_| rules != Rules::LudiGladiatorum);
    let costs = match edition {
        COSTS_EDITION => format!("costs/{key}."),
        _ => format!("costs/{edition}/{key}."),
    };
    shared
        .chain(built_ins(format!("rules/{key}/")))
        .chain(built_ins(costs))
}

pub struct File {
    pub(super) path: PathBuf,
    pub(super) built_in: bool,
    /// Where the files that it names are.
    pub(super) store: Store,
    bytes: Cow<'static, [u8]>,
}

impl File {
    pub fn new(store: &Store, path: &Path, bytes: Vec<u8>) -> Arc<Self> {
        Arc::new(Self {
            path: path.to_owned(),
            built_in: false,
            store: store.clone(),
            bytes: bytes.into(),
        })
    }

    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Arc<Self> {
        Self::new(&Store::default(), Path::new(name), bytes)
    }

    /// How an error refers to it.
    pub fn shown(&self) -> String {
        if self.built_in {
            say!("input-built-in-file", name = self.name())
        } else {
            self.path.display().to_string()
        }
    }

    pub fn name(&self) -> String {
        self.path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    pub fn stem(&self) -> String {
        self.path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(super) fn is_default(&self) -> bool {
        self.built_in && (self.path.starts_with("rules") || self.path.starts_with("costs"))
    }

    /// The same for two paths to one file.
    pub(super) fn identity(&self) -> (bool, PathBuf) {
        (self.built_in, self.store.identity(&self.path))
    }

    /// Whether it is a zip archive (XLSX, ODS) or a compound file (XLS).
    pub(super) fn is_workbook(&self) -> bool {
        self.bytes.starts_with(b"PK\x03\x04") || self.bytes.starts_with(b"\xD0\xCF\x11\xE0")
    }

    /// Whether it is TOML rather than a roster. Notepad adds `.txt` to both, so the text may decide.
    pub fn is_toml(&self) -> bool {
        let extension = self
            .path
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase();
        match extension.to_str() {
            _ if self.is_workbook() => false,
            Some("toml") => true,
            Some("csv" | "tsv" | "xlsx" | "ods" | "xls") => false,
            _ => self.text().is_ok_and(|text| starts_like_toml(&text)),
        }
    }

    /// The likeliest. A byte order mark overrides it when the text is decoded.
    pub(super) fn encoding(&self) -> &'static encoding_rs::Encoding {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&self.bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    }

    /// Its text, whatever the encoding, with `\n` for line ends and plain spaces.
    pub fn text(&self) -> Result<String> {
        let (text, ..) = self.encoding().decode(&self.bytes);
        let text = text
            .trim_start_matches('\u{feff}')
            .trim_end_matches(['\0', '\u{1a}']);
        if text.contains('\0') || text.starts_with("{\\rtf") {
            return Err(self
                .error(say!("input-not-text"))
                .help(say!("input-not-text-help")));
        }
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
        Ok(text.replace('\r', "\n").replace('\u{a0}', " "))
    }

    pub fn error(&self, message: impl fmt::Display) -> Error {
        Error::input(message.to_string()).at(Some(Place::File { file: self.shown() }))
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown())
    }
}

fn starts_like_toml(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    lines
        .find(|line| !line.is_empty() && !line.starts_with('#'))
        .is_some_and(|line| {
            let key = line.split_once('=').map(|(key, _)| key.trim());
            let plain = |key: &str| {
                key.chars()
                    .all(|c| c.is_alphanumeric() || "_-.".contains(c))
            };
            line.starts_with('[')
                || key.is_some_and(|key| plain(key) && !key.eq_ignore_ascii_case("sep"))
        })
}
