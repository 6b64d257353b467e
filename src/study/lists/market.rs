//! A roster at its own costs: what can be bought with so many points.

use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::games::Conventions;
use crate::input::{Draft, Entry, fold, remedy, tidy_sum};
use crate::stats::balance::{Army, Costs};
use crate::study::Job;
use crate::study::field::armies::{Builder, Limits, PriceList, describe, gap, in_words};
use crate::study::field::{Field, Selection, in_full};
use crate::study::wording::about;
use crate::text::say;

/// Troops whose middle cost is further from the standard troop's, as a logarithm, are on another scale.
const OTHER_SCALE: f64 = 1.2;

/// What JSON and CSV call the troops that name no faction.
pub const NO_FACTION: &str = "no faction";

pub struct Market {
    pub field: Field,
    pub costs: Costs,
    /// Only the troops and factions that the points can buy.
    pub limits: Limits,
    pub points: f64,
}

impl Market {
    /// The field also has the troops of the `enemy`, which are on sale only if they are selected.
    pub fn open(
        draft: &Draft,
        selection: &Selection,
        enemy: &[Entry],
        points: Option<f64>,
        job: &Job,
    ) -> Result<Self> {
        let catalogue = draft.catalogue()?;
        let on_sale = Vec::from_iter(
            selection
                .apply(&catalogue)?
                .iter()
                .map(|troop| &*troop.name),
        );
        let names = distinct(on_sale.iter().copied().chain(enemy.iter().map(Entry::kind)));
        for troop in &on_sale {
            catalogue.check_count(catalogue.troop(troop)?)?;
        }
        let mut field = Field::of(draft, &names, 1, job)?;
        field.offer_priced_options(job)?;
        let mut limits = field.limits(|name| on_sale.contains(&name));
        let costs = field.listed_costs(&limits)?;
        let points = points.unwrap_or_else(|| usual_points(&field, &costs));

        let all = limits.clone();
        let prices = PriceList {
            costs: &costs,
            limits: &all,
        };
        let mut too_dear = Vec::new();
        for (faction, fitting) in all.factions.iter().zip(&mut limits.factions) {
            let builder = Builder {
                prices,
                faction,
                points,
            };
            fitting
                .troops
                .retain(|&troop| builder.smallest_with(troop).is_some());
            if let Some(list) = fitting
                .troops
                .first()
                .and_then(|&troop| builder.smallest_with(troop))
            {
                check_selection(&field, &list)?;
            }
            let left_out = faction
                .troops
                .iter()
                .filter(|troop| !fitting.troops.contains(troop));
            too_dear.extend(
                left_out
                    .filter(|&&troop| all.max(troop) > 0)
                    .map(|&troop| &field.troops[troop].title),
            );
        }
        prices.check_room(points)?;
        limits.factions.retain(|faction| !faction.troops.is_empty());
        let too_dear = distinct(too_dear);
        if limits.factions.is_empty() {
            let message = say!("field-no-legal-list", points = in_full(points));
            return Err(Error::input(message).help(say!("field-no-legal-list-help")));
        }
        job.journal.warn(about(too_dear, |troops| {
            say!("field-too-dear", points = in_full(points), troops)
        }));
        Ok(Self {
            field,
            costs,
            limits,
            points,
        })
    }

    pub fn prices(&self) -> PriceList<'_> {
        PriceList {
            costs: &self.costs,
            limits: &self.limits,
        }
    }

    /// As JSON, CSV and `--faction` have it.
    pub fn faction_name(&self, faction: usize) -> String {
        match &self.limits.factions[faction].name {
            Some(name) => name.clone(),
            None if self.is_printed(faction) => "built-in troops".to_owned(),
            None => NO_FACTION.to_owned(),
        }
    }

    pub fn faction_title(&self, faction: usize) -> String {
        match &self.limits.factions[faction].name {
            Some(name) => name.clone(),
            None if self.is_printed(faction) => say!("field-built-in-troops"),
            None => say!("field-no-faction"),
        }
    }

    fn is_printed(&self, faction: usize) -> bool {
        let mut troops = self.limits.factions[faction].troops.iter();
        troops.all(|&troop| self.field.troops[troop].printed)
    }

    /// The place of the faction that `word` names.
    pub fn faction(&self, word: &str) -> Result<usize> {
        let factions = &self.limits.factions;
        let found = (0..factions.len()).find(|&at| fold(&self.faction_name(at)) == fold(word));
        found.ok_or_else(|| {
            let named = Vec::from_iter(factions.iter().filter_map(|each| each.name.as_deref()));
            let message = say!("field-unknown-faction", word, points = in_full(self.points));
            Error::input(message).help(match &named[..] {
                [] => say!("field-add-factions"),
                named => remedy(word, named),
            })
        })
    }
}

/// Refuses a choice of troops that lacks one that their faction must take, as one `list` of them shows.
fn check_selection(field: &Field, list: &Army) -> Result<()> {
    let force = describe(list, &field.troops);
    let faults = field
        .catalogue
        .total(&field.catalogue.entries_of(&force)?)?
        .faults;
    match faults.first() {
        Some(fault) => Err(Error::input(say!(
            "field-illegal-selection",
            force = in_words(list, &field.troops),
            fault
        ))
        .help(say!("field-illegal-selection-help"))),
        None => Ok(()),
    }
}

/// The army that `price` takes, though the game's standard troop is not in the field, unless the
/// roster is on another scale.
fn usual_points(field: &Field, costs: &Costs) -> f64 {
    let (own, usual) = (field.usual_points(costs), Conventions::of(field.rules));
    let standard = field
        .catalogue
        .troop(usual.anchor)
        .ok()
        .and_then(|troop| troop.cost);
    let scaled = standard.map(|cost| own * (cost / field.standard_cost(costs)));
    scaled
        .filter(|&points| gap(points, own) < OTHER_SCALE)
        .map_or(own, tidy_sum)
}
