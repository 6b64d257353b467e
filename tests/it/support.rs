//! Runs the binary as a user would, in a folder of its own.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use balazos::internal::text::says;
use serde_json::Value;
use tempfile::TempDir;

/// An empty working folder, removed when dropped.
pub struct Sandbox(TempDir);

/// What a command did.
#[derive(Debug, PartialEq, Eq)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative))
            .unwrap_or_else(|error| panic!("{relative}: {error}"))
    }

    /// The files directly in a folder, by name.
    pub fn files(&self, folder: impl AsRef<Path>) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap);
        entries
            .filter(|entry| entry.path().is_file())
            .map(|entry| {
                (
                    entry.file_name().into_string().unwrap(),
                    fs::read(entry.path()).unwrap(),
                )
            })
            .collect()
    }

    /// `balazos` with these arguments, not yet started.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(assert_cmd::cargo::cargo_bin!("balazos"));
        command.args(args).current_dir(self.0.path());
        command.env("BALAZOS_LANG", "en");
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        let output = self.command(args).output().unwrap();
        Ran {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Runs a command that must succeed.
    #[track_caller]
    pub fn ok(&self, args: &[&str]) -> Ran {
        let ran = self.run(args);
        assert_eq!(ran.status, Some(0), "{args:?}: {}", ran.stderr);
        ran
    }

    /// The answer to a command with `--json --no-report` added.
    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        let flags: &[&str] = match args[0] {
            "check" => &["--json"],
            _ => &["--json", "--no-report"],
        };
        let ran = self.ok(&[args, flags].concat());
        serde_json::from_str(&ran.stdout).unwrap()
    }

    /// The message of a command that must be refused as bad input.
    #[track_caller]
    pub fn refused(&self, args: &[&str]) -> String {
        let ran = self.run(args);
        assert_eq!(ran.status, Some(2), "{args:?}: {}", ran.stderr);
        assert_eq!(ran.stdout, "", "{args:?}");
        ran.stderr
    }
}

/// The full path of a file of this repository.
pub fn repository_file(relative: &str) -> String {
    format!("{}/{relative}", env!("CARGO_MANIFEST_DIR"))
}

/// Small enough to fight in no time, with both results and several layouts.
pub const SMALL_FIGHT: &str = r#"
name = "Small fight"
battles = 600
[table]
width = 16
depth = 20
layouts = 3
[[side]]
name = "Marines"
force = "2 marine"
[[side]]
name = "Cultists"
force = "7 cultist"
"#;

/// A folder that holds it as `s.toml`.
pub fn small_fight() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", SMALL_FIGHT);
    sandbox
}

pub fn number(value: &Value) -> f64 {
    value
        .as_f64()
        .unwrap_or_else(|| panic!("{value} is not a number"))
}

/// Fails unless `text` holds the English message of this id, and each of `data` besides.
#[track_caller]
pub fn assert_says(text: &str, id: &str, data: &[&str]) {
    assert!(says(text, id), "{id} is not in:\n{text}");
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for datum in data {
        assert!(line.contains(datum), "{datum} is not in:\n{text}");
    }
}
