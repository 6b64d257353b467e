//! `matrix --by army`: the named lists.

use super::findings::{Kind, List};
use super::{Entries, Matrix, SkilledEntries, every_pair, rules_left_out};
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::input::{Draft, Entry, fold};
use crate::study::Job;
use crate::study::field::Field;
use crate::study::field::armies::{EQUAL, gap};
use crate::study::profiles::Totalled;

const MOST_LISTS: usize = 120;

pub(super) fn entries(matrix: &Matrix, draft: &Draft, job: &Job) -> Result<Entries> {
    let catalogue = draft.catalogue()?;
    let written = if matrix.armies.is_empty() {
        catalogue.list_names()
    } else {
        matrix.armies.clone()
    };
    if !(2..=MOST_LISTS).contains(&written.len()) {
        let message = format!(
            "this takes from 2 to {MOST_LISTS} lists, and there are {}",
            written.len()
        );
        return Err(Error::input(message)
            .help("name them under [armies] in a file, or each with --army \"NAME: FORCE\""));
    }
    let (mut names, mut forces) = (Vec::<String>::new(), Vec::new());
    for text in &written {
        let is_named = |_: &_| catalogue.entries_of(text).is_err();
        let (name, force) = text
            .split_once(':')
            .filter(is_named)
            .unwrap_or((text, text));
        if fold(name).is_empty() || names.iter().any(|other| fold(other) == fold(name)) {
            let error = Error::input(format!("the list \"{text}\" has no name of its own"));
            return Err(error.help("write each as \"NAME: FORCE\", with different names"));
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
        left_out.push(rules_left_out(&field, parts));
        let total = catalogue.total(&entries)?.within(matrix.points);
        armies.push(field.enlist(name, &entries)?);
        lists.push(List {
            force: Entry::force(&entries),
            points: total.points,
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
        job.journal.warn([format!(
            "the lists are not equal in points, but cost from {least} to {most}"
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
        names,
        terms: None,
        armies: every_pair(&armies),
        kind: Kind::Lists(lists),
        suited: None,
    })
}
