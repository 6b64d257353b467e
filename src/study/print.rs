//! `print`: a roster as the pages of a supplement.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::field::Selection;
use super::profiles::{self, Row, Totalled, without};
use super::wording::about;
use super::{Draft, Job, Study};
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::input::{Catalogue, Item, TRAITS, TROOPS};
use crate::report::format::counted;
use crate::report::{Chapter, Report, Shown, Table, paper};
use crate::stats::Estimator;

const FOOTER: &str = "A cost is for one figure with the gear in its profile; each option adds its own. \
    Costs, options and special rules are homebrew, and in no rulebook.";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Print {
    pub title: String,
    pub troops: Selection,
    /// By troop or weapon, the special rules that a sheet has and no battle plays.
    pub other_rules: BTreeMap<String, String>,
}

impl Study for Print {
    const COMMAND: &'static str = "print";
    const ESTIMATOR: Option<Estimator> = None;
    type Input = Draft;
    /// A chapter for each faction, and the tables of the whole.
    type Findings = (Vec<Chapter>, Vec<Table>);

    fn find(&self, draft: &Draft, job: &Job) -> Result<Self::Findings> {
        let catalogue = &draft.catalogue()?;
        let (troops, lists) = (
            self.troops.apply(catalogue)?,
            profiles::named_lists(catalogue, None)?,
        );
        if troops.is_empty() {
            return Err(Error::input("there are no troops to print")
                .help("choose them with --only and --without"));
        }
        job.journal
            .warn(troops.iter().flat_map(|troop| catalogue.unread(troop)));
        job.journal.warn(lists.iter().flat_map(Totalled::remarks));
        let unpriced = troops
            .iter()
            .filter(|troop| troop.cost.is_none())
            .map(|troop| &troop.name);
        job.journal.warn(about(unpriced, |troops| {
            format!("there is no cost for {troops}; `balazos price` works them out")
        }));

        let mut factions = Vec::new();
        for faction in catalogue.factions() {
            let own = Vec::from_iter(
                troops
                    .iter()
                    .copied()
                    .filter(|troop| faction.troops.contains(&troop.name)),
            );
            factions.extend((!own.is_empty()).then_some((faction.name, own)));
        }
        let home = |list: &Totalled| {
            let leads = |(_, own): &(_, Vec<&Item>)| {
                own.iter().any(|troop| troop.name == list.entries[0].kind())
            };
            factions
                .iter()
                .position(leads)
                .unwrap_or(factions.len() - 1)
        };
        let chapter = |(at, (name, own)): (usize, &(Option<String>, Vec<&Item>))| {
            let unnamed = if factions.len() == 1 {
                &self.title
            } else {
                "Other troops"
            };
            let lists = Vec::from_iter(lists.iter().filter(|list| home(list) == at));
            Ok(Chapter {
                title: name.as_deref().unwrap_or(unnamed).to_owned(),
                tables: self.tables(catalogue, own, &lists, at + 1 == factions.len(), &troops)?,
            })
        };
        let mut chapters = factions
            .iter()
            .enumerate()
            .map(chapter)
            .collect::<Result<Vec<_>>>()?;
        for column in chapters
            .iter_mut()
            .flat_map(|chapter| &mut chapter.tables)
            .flat_map(|table| &mut table.columns)
        {
            if ["faction", "legal"].contains(&&*column.key) {
                column.shown = Shown::Csv;
            }
        }
        Ok((
            chapters,
            self.tables(catalogue, &troops, &Vec::from_iter(&lists), true, &troops)?,
        ))
    }

    fn report(&self, draft: &Draft, (chapters, mut tables): Self::Findings) -> Report {
        let game = draft.rules().title();
        let mut report = Report::new(&self.title, format!("for {game}"));
        let troops = counted(tables[0].rows.len() as u64, "troop");
        report.verdict = format!(
            "The report's page has {troops} in {}. Open it in a browser, and print it.",
            counted(chapters.len() as u64, "chapter")
        );
        report.page = Some(paper(&self.title, &report.context, &chapters, FOOTER));
        tables.retain(|table| !table.rows.is_empty());
        for table in tables {
            report.add_json(json!({ table.file: table.to_json() }));
            report.tables.push(table.shown(Shown::Page));
        }
        report
    }
}

impl Print {
    /// Some `troops`, with the gear and traits that they have or may take. The `last` tables also
    /// have the roster's gear that none of `all` the troops names.
    fn tables(
        &self,
        catalogue: &Catalogue,
        troops: &[&Item],
        lists: &[&Totalled],
        last: bool,
        all: &[&Item],
    ) -> Result<Vec<Table>> {
        let named = |troops: &[&Item]| -> Result<Vec<String>> {
            let mut names = Vec::new();
            for troop in troops {
                names.extend(catalogue.carried(troop)?);
                names.extend(catalogue.offers(troop).into_iter().map(|offer| offer.name));
            }
            Ok(distinct(names))
        };
        let (mut names, anywhere) = (named(troops)?, named(all)?);
        names.extend(
            catalogue
                .own_gear()
                .into_iter()
                .filter(|name| last && !anywhere.contains(name)),
        );

        let options = profiles::options(catalogue, "Options", troops.iter().copied());
        let lists_options = !options.rows.is_empty();
        let rows =
            self.with_rules_together(profiles::rows(catalogue, TROOPS, troops.iter().copied())?);
        let mut tables = vec![profiles::table(TROOPS, "Troops", &rows), options];
        for (section, mut rows) in profiles::gear(catalogue, |item| names.contains(&item.name))? {
            if lists_options {
                without(&mut rows, "cost");
            }
            tables.push(profiles::table(
                section,
                section,
                &self.with_rules_together(rows),
            ));
        }
        let own = catalogue
            .traits_in_words(troops.iter().copied())
            .into_iter()
            .map(|[_, label, words]| [label, words]);
        let mut rules = distinct(
            own.chain(
                names
                    .iter()
                    .flat_map(|name| catalogue.traits_of_option(name)),
            ),
        );
        rules.sort();
        let rules = Vec::from_iter(
            rules
                .into_iter()
                .map(|[label, words]| vec![("rule", label), ("meaning", words)]),
        );
        tables.push(profiles::table(TRAITS, "Special rules", &rules));
        tables.push(profiles::lists("Lists", lists.iter().copied()));
        Ok(tables)
    }

    /// Paper is narrow, so all of an item's rules share a column, with those that no battle plays.
    fn with_rules_together(&self, mut rows: Vec<Row>) -> Vec<Row> {
        let is_rules =
            |(heading, _): &(&str, String)| ["special", "traits", "tags"].contains(heading);
        for row in &mut rows {
            let Some(at) = row.iter().position(is_rules) else {
                continue;
            };
            let cells = Vec::from_iter(
                row.extract_if(.., |cell| is_rules(cell))
                    .map(|(_, text)| text),
            );
            let rules = cells.iter().flat_map(|text| text.split(" + "));
            let mut rules =
                distinct(rules.chain(self.other_rules.get(&row[0].1).map(String::as_str)));
            rules.retain(|rule| !rule.is_empty());
            row.insert(at, ("rules", rules.join(", ")));
        }
        rows
    }
}
