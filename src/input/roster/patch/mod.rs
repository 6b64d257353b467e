//! Changes some cells of a workbook, and leaves the rest of its file as it is: formulas, formats,
//! comments, pictures and hidden sheets.

mod ods;
mod xlsx;
mod xml;

use std::collections::{BTreeMap, HashMap};
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::workbook;
use crate::input::file::File;

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Number(f64),
    Text(String),
}

/// The new cells of a sheet, by row and then column, both from 0.
pub type SheetEdits = BTreeMap<usize, BTreeMap<usize, Content>>;

pub struct Edits<'a> {
    /// By the sheet's name. Their rows must exist.
    pub sheets: HashMap<String, SheetEdits>,
    /// Whether a sheet's row and column is read as part of a roster. A formula there keeps its stored
    /// result, and any other is left for the spreadsheet to calculate again.
    pub is_read: &'a dyn Fn(&str, usize, usize) -> bool,
}

/// The new text of some parts of an archive, by their paths in lower case. `None` removes one.
type Changes = HashMap<String, Option<String>>;

/// The file with the edits made. `None` if it is laid out in some way that is not foreseen.
pub fn patched(file: &File, edits: &Edits) -> Option<Vec<u8>> {
    if !file.is_workbook() {
        return Some(ods::patched(xml::text(file.bytes())?, edits).into_bytes());
    }
    let parts = workbook::unpack(file).ok()?;
    let changes = match parts.get(ods::CONTENT) {
        Some(content) => {
            let content = ods::patched(xml::text(content)?, edits);
            Changes::from([(ods::CONTENT.to_owned(), Some(content))])
        }
        None => xlsx::changes(file, &parts, edits)?,
    };
    repacked(file, &changes).ok()
}

/// The extension that a spreadsheet expects of this workbook, whatever it was called.
pub fn extension(file: &File) -> &'static str {
    match workbook::unpack(file) {
        Err(_) => "fods",
        Ok(parts) if parts.contains_key(ods::CONTENT) => "ods",
        Ok(parts) if xlsx::may_have_macros(&parts) => "xlsm",
        Ok(_) => "xlsx",
    }
}

fn repacked(file: &File, changes: &Changes) -> zip::result::ZipResult<Vec<u8>> {
    let mut old = ZipArchive::new(Cursor::new(file.bytes()))?;
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    // These options have a fixed date, so the same edits give the same bytes.
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
    for index in 0..old.len() {
        let part = old.by_index_raw(index)?;
        let path = String::from_utf8_lossy(part.name_raw()).replace('\\', "/");
        match changes.get(&path.to_lowercase()) {
            None => new.raw_copy_file(part)?,
            Some(None) => {}
            Some(Some(text)) => {
                new.start_file(path, options)?;
                new.write_all(text.as_bytes())?;
            }
        }
    }
    Ok(new.finish()?.into_inner())
}
