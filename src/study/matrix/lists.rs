//! `matrix --by army`: the named lists.

use super::findings::{Kind, List};
use super::{Entries, Matrix, SkilledEntries, every_pair};
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::input::{Draft, Entry, fold};
use crate::study::Job;
use crate::study::field::armies::{EQUAL, gap};
use crate::study::field::{Field, in_full};
use crate::study::profiles::Totalled;
use crate::text::say;

const MOST_LISTS: usize = 120;

pub(super) fn entries(matrix: &Matrix, draft: &Draft, job: &Job) -> Result<Entries> {
    let catalogue = draft.catalogue()?;
    let written = if matrix.armies.is_empty() {
        catalogue.list_names()
    } else {
        matrix.armies.clone()
    };
    if !(2..=MOST_LISTS).contains(&written.len()) {
        let message = say!(
            "matrix-list-count",
            most = MOST_LISTS,
            count = written.len()
        );
        return Err(Error::input(message).help(say!("matrix-list-count-help")));
    }
    let (mut names, mut forces) = (Vec::<String>::new(), Vec::new());
    for text in &written {
        let is_named = |_: &_| catalogue.entries_of(text).is_err();
        let (name, force) = text
            .split_once(':')
            .filter(is_named)
            .unwrap_or((text, text));
        if fold(name).is_empty() || names.iter().any(|other| fold(other) == fold(name)) {
            let error = Error::input(say!("matrix-unnamed-list", list = text));
            return Err(error.help(say!("matrix-unnamed-list-help")));
        }
        names.push(name.trim().to_owned());
        forces.push(catalogue.entries_of(force.trim())?);
    }

    let mut field = Field::of(
        draft,
        &distinct(forces.iter().flatten().map(Entry::kind)),
        1,
        job,
    )?;
    let (mut armies, mut lists) = (Vec::new(), Vec::new());
    let mut left_out = Vec::new();
    for (name, entries) in names.iter().zip(forces) {
        let gear = entries.iter().flat_map(|entry| &entry.gear);
        let parts = entries
            .iter()
            .map(Entry::kind)
            .chain(gear.map(String::as_str));
        left_out.push(matrix.unplayed.of(parts));
        let total = catalogue.total(&entries)?.within(matrix.points);
        armies.push(field.enlist(name, &entries)?);
        lists.push(List {
            force: Entry::force(&entries),
            in_words: catalogue.force_title(&entries),
            points: total.points,
            gain_by_mixing: 0.0,
        });
        job.journal.warn(
            Totalled {
                name: name.clone(),
                entries,
                total,
            }
            .remarks(),
        );
    }
    let points = lists.iter().filter_map(|list| list.points);
    let (least, most) = points.fold((f64::MAX, 0.0), |(least, most), each| {
        (each.min(least), each.max(most))
    });
    if least < most && gap(least, most) > EQUAL {
        job.journal.warn([say!(
            "matrix-unequal-lists",
            least = in_full(least),
            most = in_full(most)
        )]);
    }
    let skilled = field.with_skill().map(|field| SkilledEntries {
        field,
        armies: armies.clone(),
        lists: lists.clone(),
    });
    Ok(Entries {
        left_out,
        skilled,
        field,
        titles: names.clone(),
        names,
        terms: None,
        armies: every_pair(&armies),
        kind: Kind::Lists(lists),
        suited: None,
    })
}
