//! Runs the `console` blocks of the READMEs and the tutorial, and checks what they print.
//!
//! They fight tens of millions of battles, so a plain `cargo test` leaves them out:
//!
//! ```sh
//! cargo test --release --test manual
//! ```
//!
//! With `TRYCMD=overwrite` set, it writes the new output into the pages instead. It keeps each
//! `...` whose next line is still printed, so follow one with a heading, not with a figure. With
//! `BALAZOS` set to the full path of a built program, it runs that one.

use std::env;
use std::path::{Path, PathBuf};

#[test]
fn the_manual_shows_real_output() {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = tempfile::tempdir().unwrap();
    // This is the only test of its process, so nothing else depends on the working folder.
    env::set_current_dir(&folder).unwrap();

    let cases = trycmd::TestCases::new();
    if let Some(program) = env::var_os("BALAZOS") {
        cases.register_bin("balazos", PathBuf::from(program));
    }
    cases
        .env("BALAZOS_LANG", "en")
        .case(repository.join("README.md"))
        .case(repository.join("README.es.md"))
        .case(repository.join("docs/tutorial.md"))
        .run();
    env::set_current_dir(repository).unwrap();
}
