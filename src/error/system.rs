//! The operating system's errors, which it words in English.

use std::io::{Error, ErrorKind};

use crate::text::say;

/// The common ones in the reader's language, and any other as it came.
pub fn cause_of(error: &Error) -> String {
    match error.kind() {
        _ if error.raw_os_error().is_none() => error.to_string(),
        ErrorKind::NotFound | ErrorKind::NotADirectory => say!("system-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!("system-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("system-full"),
        _ => error.to_string(),
    }
}
