//! Each command of the manual can be pasted into bash, zsh and PowerShell alike.

use std::fs;
use std::path::PathBuf;

use crate::support::repository_file;

/// Why one of those shells would not take a line as it is meant.
fn fault(line: &str) -> Option<&'static str> {
    let parts = Vec::from_iter(line.split('"'));
    let bare: String = parts.iter().copied().step_by(2).collect();
    let first_word = line.split(' ').next().unwrap_or_default();
    let faults = [
        (bare.contains('#'), "zsh has no comments at its prompt"),
        (line.contains('\\'), "PowerShell has no backslash escapes"),
        (
            line.contains(['$', '`', '!']),
            "it is expanded in quotes too",
        ),
        (
            bare.contains(|c| "?*[](){}<;&@".contains(c)),
            "it needs quotes",
        ),
        (first_word.contains('='), "PowerShell sets no variable so"),
        (parts.len() % 2 == 0, "a quote is left open"),
    ];
    let found = faults.into_iter().find(|(is_there, _)| *is_there);
    found.map(|(_, why)| why)
}

/// The lines of its `sh` blocks, and those of its `console` blocks that follow a prompt.
fn commands(page: &str) -> Vec<&str> {
    let mut commands = Vec::new();
    for block in page.split("```").skip(1).step_by(2) {
        let mut lines = block.lines();
        match lines.next() {
            Some("sh") => commands.extend(lines),
            Some("console") => commands.extend(lines.filter_map(|line| line.strip_prefix("$ "))),
            _ => {}
        }
    }
    commands
}

#[test]
fn every_command_of_the_manual_can_be_pasted() {
    let docs = fs::read_dir(repository_file("docs")).unwrap();
    let mut pages = Vec::from_iter(docs.map(|entry| entry.unwrap().path()));
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));
    pages.push(PathBuf::from(repository_file("README.md")));
    let mut count = 0;
    for page in pages {
        for command in commands(&fs::read_to_string(&page).unwrap()) {
            assert_eq!(fault(command), None, "{}: {command}", page.display());
            count += 1;
        }
    }
    assert!(count > 20, "only {count} commands were found");
}
