//! What XLSX and ODS share: an archive of XML parts.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use quick_xml::XmlVersion;
use quick_xml::events::BytesStart;
use zip::ZipArchive;

use crate::error::{Error, Result};
use crate::input::file::File;
use crate::text::say;

/// A few kilobytes of zip can unpack to gigabytes.
const MAX_UNPACKED: u64 = 64 << 20;

/// The parts of an archive, by their paths in lower case.
pub type Parts = HashMap<String, Vec<u8>>;

pub fn unreadable(file: &File) -> Error {
    file.error(say!("input-damaged"))
        .help(say!("input-damaged-help"))
}

pub fn unpack(file: &File) -> Result<Parts> {
    let mut archive = ZipArchive::new(Cursor::new(file.bytes())).map_err(|_| unreadable(file))?;
    let (mut parts, mut left) = (Parts::new(), MAX_UNPACKED);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| unreadable(file))?;
        let path = String::from_utf8_lossy(part.name_raw()).replace('\\', "/");
        let mut bytes = Vec::new();
        let size = part
            .take(left + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| unreadable(file))?;
        left = left.checked_sub(size as u64).ok_or_else(|| {
            file.error(say!("input-unpacked-too-large", limit = MAX_UNPACKED >> 20))
        })?;
        parts.insert(path.to_lowercase(), bytes);
    }
    Ok(parts)
}

/// The attribute of that name, in whatever namespace. Of two, the last.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let all = tag.attributes().flatten();
    let found = all.filter(|attribute| attribute.key.local_name().as_ref() == name);
    let value = found.last()?.normalized_value(XmlVersion::Implicit1_0);
    Some(value.ok()?.into_owned())
}

pub fn count(tag: &BytesStart, name: &str) -> Option<usize> {
    attribute(tag, name).map(|text| text.trim().parse().unwrap_or(usize::MAX))
}
