//! A workbook as its XML parts, whichever of the formats it is in.

use std::collections::{BTreeMap, HashMap};
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{Content, SheetEdits, ods, xlsx, xml};
use crate::error::Result;
use crate::input::file::File;
use crate::input::roster::formula::{Address, Stored};
use crate::input::roster::workbook::{self, Parts};

/// The new text of some parts of an archive, by their paths in lower case. `None` removes one.
pub type Changes = HashMap<String, Option<String>>;

pub struct Archive<'a> {
    file: &'a File,
    /// A flat ODS has none.
    parts: Option<Parts>,
}

impl<'a> Archive<'a> {
    pub fn open(file: &'a File) -> Result<Self> {
        let parts = file.is_workbook().then(|| workbook::unpack(file));
        Ok(Self {
            file,
            parts: parts.transpose()?,
        })
    }

    /// The content of an ODS, zipped or flat.
    fn open_document(&self) -> Option<&str> {
        match &self.parts {
            Some(parts) => xml::text(parts.get(ods::CONTENT)?),
            None => xml::text(self.file.bytes()),
        }
    }

    /// The extension that a spreadsheet expects of it, whatever it was called.
    pub fn extension(&self) -> &'static str {
        match &self.parts {
            None => "fods",
            Some(parts) if parts.contains_key(ods::CONTENT) => "ods",
            Some(parts) if xlsx::may_have_macros(parts) => "xlsm",
            Some(_) => "xlsx",
        }
    }

    pub fn stored(&self) -> Stored {
        match (self.open_document(), &self.parts) {
            (None, Some(parts)) if !parts.contains_key(ods::CONTENT) => {
                xlsx::stored(self.file, parts)
            }
            (Some(content), _) => ods::stored(content),
            // It is not in UTF-8, and so cannot be patched, but its sheets are wanted all the same.
            (None, parts) => {
                let content = parts.as_ref().and_then(|parts| parts.get(ods::CONTENT));
                let content = content.map_or(self.file.bytes(), Vec::as_slice);
                ods::stored(&String::from_utf8_lossy(content))
            }
        }
    }

    /// The file with the edits made. `None` if it is laid out in some way that is not foreseen.
    pub fn patched(&self, edits: &BTreeMap<Address, Content>, stored: &Stored) -> Option<Vec<u8>> {
        let mut sheets = BTreeMap::<usize, SheetEdits>::new();
        for (cell, content) in edits {
            let row = sheets.entry(cell.sheet).or_default().entry(cell.row);
            row.or_default().insert(cell.column, content.clone());
        }
        let content = self.open_document().map(|old| ods::patched(old, &sheets));
        let changes = match (content, &self.parts) {
            (content, None) => return content.map(String::into_bytes),
            (Some(content), _) => Changes::from([(ods::CONTENT.to_owned(), Some(content))]),
            (None, Some(parts)) => xlsx::changes(parts, &sheets, stored)?,
        };
        self.repacked(&changes).ok()
    }

    fn repacked(&self, changes: &Changes) -> zip::result::ZipResult<Vec<u8>> {
        let mut old = ZipArchive::new(Cursor::new(self.file.bytes()))?;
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
}
