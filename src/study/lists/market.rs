//! A roster at its own costs: what can be bought with so many points.

use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::games::Conventions;
use crate::input::{Draft, Entry, fold, remedy, tidy_sum};
use crate::stats::balance::{Army, Costs};
use crate::study::Job;
use crate::study::field::armies::{Builder, Limits, PriceList, describe, gap};
use crate::study::field::{Field, Selection};
use crate::study::wording::about;

/// Troops whose middle cost is further from the standard troop's, as a logarithm, are on another scale.
const OTHER_SCALE: f64 = 1.2;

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
                    .map(|&troop| all.name(troop)),
            );
        }
        prices.check_room(points)?;
        limits.factions.retain(|faction| !faction.troops.is_empty());
        let too_dear = distinct(too_dear);
        if limits.factions.is_empty() {
            let message = format!("no legal list can be bought with {points} points");
            return Err(
                Error::input(message).help("give more --points, or check the troops' min and max")
            );
        }
        job.journal.warn(about(too_dear, |troops| {
            format!("no legal list of {points} points has room for {troops}")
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

    pub fn faction_name(&self, faction: usize) -> String {
        let faction = &self.limits.factions[faction];
        let is_printed = faction
            .troops
            .iter()
            .all(|&troop| self.field.troops[troop].printed);
        let unnamed = if is_printed {
            "built-in troops"
        } else {
            "no faction"
        };
        faction.name.clone().unwrap_or_else(|| unnamed.to_owned())
    }

    /// The place of the faction that `word` names.
    pub fn faction(&self, word: &str) -> Result<usize> {
        let names = Vec::from_iter((0..self.limits.factions.len()).map(|at| self.faction_name(at)));
        names
            .iter()
            .position(|name| fold(name) == fold(word))
            .ok_or_else(|| {
                let named = Vec::from_iter(
                    self.limits
                        .factions
                        .iter()
                        .filter_map(|faction| faction.name.as_deref()),
                );
                let message = format!(
                    "no faction called \"{word}\" can field a list of {} points",
                    self.points
                );
                Error::input(message).help(match &named[..] {
                    [] => "give the roster a column called faction".to_owned(),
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
        Some(fault) => Err(Error::input(format!(
            "the troops that were chosen make no legal list: in {force}, {fault}"
        ))
        .help("choose the troops that it needs too, or lift that limit with --set")),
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
