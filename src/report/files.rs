//! The files of a report, by name.

use std::collections::BTreeMap;

use super::{Record, Report, csv, html, markdown, plot};
use crate::error::Result;

pub const RECORD: &str = "study.toml";
pub const PAGE: &str = "report.html";
pub const SUMMARY: &str = "summary.md";
/// Begins the last line of `study.toml`, which holds the fingerprint of the lines before it.
pub const SEAL: &str = "# fingerprint ";

pub type Files = BTreeMap<String, Vec<u8>>;

/// `input` is what the study was asked about, as TOML.
pub fn render(report: &Report, record: &Record, input: &str) -> Result<Files> {
    let mut files = Files::new();
    for table in &report.tables {
        files.insert(format!("{}.csv", table.file), csv::bytes(table)?);
    }
    let footer = [report.provenance(record), record.credit()];
    for chart in &report.charts {
        let mut canvas = plot::captioned(chart, &footer);
        let svg = format!("{}.svg", chart.file);
        files.insert(svg.clone(), canvas.svg().into());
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
    let page = html::text(report, record, &files);
    files.remove(RECORD);
    files.insert(PAGE.to_owned(), page.into());
    files.extend(report.private_files.clone());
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

/// 64-bit FNV-1a, which no release of Rust will change. It passes over carriage returns, which
/// git may add on Windows.
pub fn fingerprint(contents: &[u8]) -> String {
    let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let hash = contents
        .iter()
        .filter(|&&byte| byte != b'\r')
        .fold(0xcbf2_9ce4_8422_2325, step);
    // The low half is the one that a change near the end stirs.
    format!("{:016x}", hash.rotate_left(32))
}
