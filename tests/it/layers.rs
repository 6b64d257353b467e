//! The folders of `src/` import one way, in the order that `docs/architecture.md` draws.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::repository_file;

/// Imports that the order would allow, and the page rules out.
const KEPT_APART: [(&str, &[&str]); 2] = [
    ("study", &["skirmish", "arena"]),
    ("report", &["scenario", "skirmish", "arena", "runner"]),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem() == Some("tests".as_ref()) => Vec::new(),
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) if path.extension() == Some("rs".as_ref()) => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

/// The module after each `crate::`, outside a file's tests.
fn imports(text: &str) -> Vec<&str> {
    fn first_word(path: &str) -> Option<&str> {
        path.trim()
            .split(|c: char| !c.is_ascii_lowercase() && c != '_')
            .next()
    }
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let paths = code
        .split("crate::")
        .skip(1)
        .flat_map(|rest| match rest.strip_prefix('{') {
            Some(group) => group.split('}').next().unwrap().split(',').collect(),
            None => vec![rest],
        });
    paths
        .filter_map(first_word)
        .filter(|word| !word.is_empty())
        .collect()
}

#[test]
fn folders_import_only_from_the_rows_below_them() {
    let page = fs::read_to_string(repository_file("docs/architecture.md")).unwrap();
    let diagram = page.split("```").nth(1).unwrap().lines().skip(1);
    let rows: Vec<&str> = diagram.map(|row| row.split('│').next().unwrap()).collect();
    let row = |name: &str| {
        let row = rows
            .iter()
            .position(|row| row.split(' ').any(|word| word == name));
        row.unwrap_or_else(|| panic!("the diagram lacks {name}"))
    };
    let root = PathBuf::from(repository_file("src"));
    let (mut checked, mut wrong) = (0, Vec::new());
    for file in sources(&root) {
        let top = file.strip_prefix(&root).unwrap().iter().next().unwrap();
        let from = top.to_str().unwrap().trim_end_matches(".rs");
        let text = fs::read_to_string(&file).unwrap().replace('\r', "");
        for to in imports(&text).into_iter().filter(|&to| to != from) {
            let is_kept_apart = KEPT_APART
                .iter()
                .any(|(one, others)| *one == from && others.contains(&to));
            if row(to) <= row(from) || is_kept_apart {
                wrong.push(format!("{} imports {to}", file.display()));
            }
            checked += 1;
        }
    }
    assert!(checked > 100 && wrong.is_empty(), "{wrong:#?}");
}
