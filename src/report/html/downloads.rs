//! The folder's other files, carried inside the page.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{Markup, html};

use crate::report::files::Files;
use crate::text::say;

/// The page carries no more than this. The largest files are the ones left out.
const MOST_BYTES: usize = 16 << 20;

pub struct Downloads<'a>(Vec<(&'a str, Option<&'a [u8]>)>);

impl<'a> Downloads<'a> {
    pub fn new(files: &'a Files) -> Self {
        let mut by_size: Vec<_> = files.iter().collect();
        by_size.sort_by_key(|(_, contents)| contents.len());
        let mut total = 0;
        let carried = by_size.into_iter().map(|(name, contents)| {
            total += contents.len();
            (
                name.as_str(),
                (total <= MOST_BYTES).then_some(&contents[..]),
            )
        });
        let mut carried: Vec<_> = carried.collect();
        carried.sort_by_key(|&(name, _)| name);
        Self(carried)
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|&(name, _)| name)
    }

    pub fn link(&self, name: &str, text: &str) -> Markup {
        let file = self.0.iter().find(|file| file.0 == name);
        html! {
            @match file.and_then(|file| file.1) {
                Some(contents) => a download=(name) href={
                    "data:application/octet-stream;base64," (BASE64_STANDARD.encode(contents))
                } { (text) },
                None => span { (say!("report-too-large", name)) },
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_past_the_limit_is_named_and_not_linked() {
        let files = [
            ("big.csv", vec![0; MOST_BYTES]),
            ("small.csv", b"a,b".to_vec()),
        ];
        let files = files
            .map(|(name, contents)| (name.to_owned(), contents))
            .into();
        let link = |name| Downloads::new(&files).link(name, name).into_string();
        assert!(link("small.csv").contains("base64,YSxi"));
        assert!(
            crate::text::says(&link("big.csv"), "report-too-large")
                && !link("big.csv").contains("href")
        );
    }
}
