//! Lists the files in `configs/` and `locales/`, so that the binary carries whatever is there.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    embed("configs", &["toml", "csv"])?;
    embed("locales", &["ftl"])
}

/// Writes `<folder>.rs`: a slice of each file's name within the folder, and its text.
fn embed(folder: &str, extensions: &[&str]) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    collect(Path::new(folder), "", &mut files)?;
    files.retain(|file| {
        file.rsplit_once('.')
            .is_some_and(|(_, extension)| extensions.contains(&extension))
    });
    files.sort();
    let rows: String = files
        .iter()
        .map(|file| {
            let path = format!("/{folder}/{file}");
            format!("({file:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n")
        })
        .collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join(format!("{folder}.rs")), format!("&[\n{rows}]"))
}

fn collect(folder: &Path, prefix: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            collect(&entry.path(), &format!("{name}/"), files)?;
        } else {
            files.push(name);
        }
    }
    Ok(())
}
