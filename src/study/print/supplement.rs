//! A roster, with a chapter for each faction.

use super::stock::Stock;
use super::{Pages, Words, house_rules, wording};
use crate::distinct::distinct;
use crate::error::{Error, Result, Warning};
use crate::input::{Catalogue, Draft, Entry, Excerpt, Item};
use crate::report::{Cell, Chapter, Column, Shown, Table, Unit, table_of};
use crate::study::field::Selection;
use crate::study::profiles::{self, Totalled};
use crate::study::wording::about;
use crate::text::say;

/// What is printed of a roster.
pub struct Supplement {
    pub catalogue: Catalogue,
    /// No more than is printed, as TOML.
    pub input: String,
    troops: Vec<Item>,
    lists: Vec<Totalled>,
    /// The gear that the input adds or changes, and that none of its troops names.
    spare_gear: Vec<String>,
    house_rules: Table,
}

impl Supplement {
    /// A troop that is left out takes its lists with it, and any gear that is only its own.
    pub fn choose(draft: &Draft, selection: &Selection) -> Result<Self> {
        let catalogue = draft.catalogue()?;
        let troops = Vec::from_iter(selection.apply(&catalogue)?.into_iter().cloned());
        if troops.is_empty() {
            return Err(Error::input(say!("print-no-troops")).help(say!("field-choose-troops")));
        }
        let refused = selection.without.iter().map(|word| catalogue.troop(word));
        let refused = refused.collect::<Result<Vec<_>>>()?;
        let own = catalogue.troops().iter().filter(|troop| !troop.printed);
        let mut left_out = Vec::from_iter(own.chain(refused).map(|troop| &*troop.name));
        left_out.retain(|name| troops.iter().all(|troop| troop.name != *name));

        let mut kept = Excerpt::of(draft)?;
        let mut gone = kept.clone();
        troops.iter().for_each(|troop| kept.add_with_options(troop));
        left_out.iter().for_each(|name| gone.add(name));
        for list in profiles::named_lists(&catalogue, None)? {
            if (list.entries.iter()).any(|entry| left_out.contains(&entry.kind())) {
                gone.add(&list.name);
            } else {
                kept.add(&list.name);
            }
        }
        let built_in = house_rules::built_in(draft)?;
        let mut spare_gear = catalogue.own_gear();
        spare_gear.retain(|name| kept.has(name) || !gone.has(name));
        spare_gear.extend(changed_gear(&catalogue, &built_in.catalogue()?)?);
        spare_gear.iter().for_each(|name| kept.add(name));

        let input = kept.into_table().to_string();
        // Judged among what is printed, a list cannot be said to lack a troop that is left out.
        let printed = Draft::from_text("supplement.toml", &input)?.catalogue()?;
        let mut supplement = Self {
            lists: profiles::named_lists(&printed, None)?,
            house_rules: house_rules::table(draft.rules(), &house_rules::changed(draft)?),
            spare_gear: Vec::new(),
            catalogue,
            input,
            troops,
        };
        let named = supplement.whole()?.gear;
        spare_gear.retain(|name| !named.contains(name));
        supplement.spare_gear = spare_gear;
        Ok(supplement)
    }

    pub fn words(&self) -> Result<Words> {
        let mut words = Words::default();
        self.whole()?.gather(&mut words)?;
        Ok(words)
    }

    pub fn warnings(&self) -> Vec<String> {
        let unread = (self.troops.iter()).flat_map(|troop| self.catalogue.unread(troop));
        let unpriced = self.troops.iter().filter(|troop| troop.cost.is_none());
        Warning::for_study(unread)
            .into_iter()
            .chain(self.lists.iter().flat_map(Totalled::remarks))
            .chain(about(unpriced.map(Item::title), |troops| {
                say!("print-no-cost", troops)
            }))
            .collect()
    }

    pub fn pages(&self, title: &str, words: &Words) -> Result<Pages> {
        let mut factions = self.catalogue.factions();
        for faction in &mut factions {
            (faction.troops).retain(|name| self.troops.iter().any(|troop| troop.name == *name));
        }
        factions.retain(|faction| !faction.troops.is_empty());
        let last = factions.len() - 1;
        let home = |list: &Totalled| {
            let leader = list.entries[0].kind().to_owned();
            let own = (factions.iter()).position(|faction| faction.troops.contains(&leader));
            own.unwrap_or(last)
        };
        let unnamed = if last == 0 {
            title.to_owned()
        } else {
            say!("print-other-troops")
        };
        let mut chapters = Vec::new();
        for (at, faction) in factions.iter().enumerate() {
            let mut troops = self.troops.clone();
            troops.retain(|troop| faction.troops.contains(&troop.name));
            let lists = Vec::from_iter(self.lists.iter().filter(|list| home(list) == at));
            let mut stock = self.stock(troops, &lists)?;
            if at == last {
                stock.gear.extend_from_slice(&self.spare_gear);
            }
            let mut chapter = self.chapter(&stock, &lists, words)?;
            chapter.title = faction.name.as_deref().unwrap_or(&unnamed).to_owned();
            for column in (chapter.tables.iter_mut()).flat_map(|table| &mut table.columns) {
                if ["faction", "legal"].contains(&&*column.key) {
                    column.shown = Shown::Csv;
                }
            }
            chapters.push(chapter);
        }
        let lists = Vec::from_iter(&self.lists);
        Ok(Pages {
            title: title.to_owned(),
            game: self.catalogue.rules().title(),
            verdict: say!(
                "print-supplement",
                troops = self.troops.len(),
                chapters = chapters.len()
            ),
            tables: self.chapter(&self.whole()?, &lists, words)?.tables,
            chapters,
        })
    }

    fn whole(&self) -> Result<Stock<'_>> {
        let mut stock = self.stock(self.troops.clone(), &Vec::from_iter(&self.lists))?;
        stock.gear.extend_from_slice(&self.spare_gear);
        Ok(stock)
    }

    /// Some `troops`, with the gear that they have or may take, or that the `lists` give anybody.
    fn stock(&self, troops: Vec<Item>, lists: &[&Totalled]) -> Result<Stock<'_>> {
        let mut gear = Vec::new();
        for troop in &troops {
            gear.extend(self.catalogue.carried(troop)?);
            let offers = self.catalogue.offers(troop);
            gear.extend(offers.into_iter().map(|offer| offer.name));
        }
        let entries = lists.iter().flat_map(|list| &list.entries);
        gear.extend(entries.flat_map(|entry| entry.gear.clone()));
        Ok(Stock {
            catalogue: &self.catalogue,
            troops,
            gear: distinct(gear),
        })
    }

    /// It has no title yet.
    fn chapter(&self, stock: &Stock, lists: &[&Totalled], words: &Words) -> Result<Chapter> {
        let mut rows = stock.profiles(words)?;
        let options = profiles::options(&self.catalogue, &say!("heading-options"), &stock.troops);
        if !options.rows.is_empty() {
            rows.drop_costs_of_gear();
        }
        let mut tables = rows.tables(self.catalogue.rules());
        tables.insert(1, options);
        let limits = profiles::tag_limits(&self.catalogue, &Vec::from_iter(&stock.troops));
        tables.extend([
            limits,
            self.house_rules.clone(),
            list_table(&self.catalogue, lists),
        ]);
        Ok(Chapter {
            tables,
            footer: wording::footer(say!("print-footer-costs"), rows.has_unplayed),
            ..Chapter::default()
        })
    }
}

/// The game's own weapons and armour whose profiles are not those of the `built_in` catalogue.
fn changed_gear(catalogue: &Catalogue, built_in: &Catalogue) -> Result<Vec<String>> {
    let rows = |catalogue| -> Result<Vec<profiles::Row>> {
        let sections = profiles::gear(catalogue, |item| item.printed)?;
        let mut rows = Vec::from_iter(sections.into_iter().flat_map(|(_, rows)| rows));
        profiles::without(&mut rows, "cost");
        profiles::without(&mut rows, profiles::SHOWN_AS);
        Ok(rows)
    };
    let usual = rows(built_in)?;
    let changed = rows(catalogue)?
        .into_iter()
        .filter(|row| !usual.contains(row));
    Ok(changed.map(|row| row[0].1.clone()).collect())
}

/// With what is wrong with each list, if anything is with any.
fn list_table(catalogue: &Catalogue, lists: &[&Totalled]) -> Table {
    let any_faults = lists.iter().any(|list| !list.total.faults.is_empty());
    let unit = Unit::exact(lists.iter().filter_map(|list| list.total.points));
    table_of! {
        "lists", say!("heading-lists"), for list in lists;
        Column::text("name", say!("profile-column-name")) => &list.name,
        Column::number("points", say!("heading-points"), unit) => list.total.points,
        Column::text("legal", say!("profile-column-legal")) => list.total.faults.is_empty(),
        Column::text("force", say!("field-force"))
            => Cell::tagged(Entry::force(&list.entries), catalogue.force_title(&list.entries)),
        Column::text("faults", say!("profile-column-notes")).shown(Shown::Page.only_if(any_faults))
            => wording::not_legal(&list.total.faults),
    }
}
