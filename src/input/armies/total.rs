//! What a written list comes to, and whether it is legal.

use super::offers::{MAX_OPTIONS, Offer};
use crate::distinct::distinct;
use crate::error::Result;
use crate::input::catalogue::{Catalogue, Item};
use crate::input::options::tidy_sum;
use crate::input::schema::schema;
use crate::input::schema::skirmish::TACTICS;
use crate::input::sides::Entry;
use crate::stats::balance::{Army, Costs, Kit};
use crate::text::{list, localised, say};

/// The keys of a troop that say how it is played, which a list is free to choose.
const CHOICES: [&str; 4] = [TACTICS, "style", "approach", "aim"];

#[derive(Clone, Debug)]
pub struct Total {
    /// `None` if a troop or an option has no cost.
    pub points: Option<f64>,
    /// The troops and options that have no cost.
    pub unpriced: Vec<String>,
    /// Each way in which it is not legal, as a clause.
    pub faults: Vec<String>,
}

impl Total {
    /// With a further fault unless it is known to come to no more than the `limit`.
    pub fn within(mut self, limit: Option<f64>) -> Self {
        match (limit, self.points) {
            (Some(limit), Some(points)) if points > limit => {
                let over = tidy_sum(points - limit);
                self.faults.push(say!(
                    "input-over-points",
                    over = localised(&over.to_string()),
                    limit = localised(&limit.to_string())
                ));
            }
            (Some(_), None) => {
                let unpriced = list(&self.unpriced);
                self.faults.push(say!("input-unpriced", unpriced));
            }
            _ => {}
        }
        self
    }
}

impl Catalogue {
    pub fn total(&self, entries: &[Entry]) -> Result<Total> {
        let entries = Vec::from_iter(entries.iter().filter(|entry| entry.figures() > 0));
        let mut points = Some(0.0);
        let mut unpriced = Vec::new();
        for entry in &entries {
            let cost = self.figure_cost(&entry.fields)?;
            if entry.as_item().cost.is_none() {
                unpriced.push(entry.kind().to_owned());
            }
            unpriced.extend(cost.unpriced);
            points = points
                .zip(cost.points)
                .map(|(sum, each)| sum + each * entry.figures() as f64);
        }
        Ok(Total {
            points: points.map(tidy_sum),
            unpriced: distinct(unpriced),
            faults: self.faults(&entries)?,
        })
    }

    /// What no [`Army`] can say is a fault in itself, and the rest is judged by the limits.
    fn faults(&self, entries: &[&Entry]) -> Result<Vec<String>> {
        let mut faults = Vec::new();
        let mut army = Army::default();
        // For each troop, those of its options that the list takes.
        let mut offers = vec![Vec::<Offer>::new(); self.troops().len()];
        for entry in entries {
            let is_it = |troop: &Item| entry.troop.as_ref() == Some(&troop.name);
            let Some(troop) = self.troops().iter().position(is_it) else {
                faults.push(say!("input-not-a-troop", name = entry.kind()));
                continue;
            };
            faults.extend(self.changed_profile(entry));
            let kit = self.kit(troop, entry, &mut offers[troop], &mut faults)?;
            army.0.push((kit, entry.figures()));
        }
        let option_costs = |offers: &Vec<Offer>| {
            let cost = |offer: &Offer| self.cost_among(offers, &offer.name).unwrap_or(f64::NAN);
            offers.iter().map(cost).collect()
        };
        let troop_costs = self
            .troops()
            .iter()
            .map(|troop| troop.cost.unwrap_or(f64::NAN));
        let costs = Costs {
            troops: troop_costs.collect(),
            options: offers.iter().map(option_costs).collect(),
        };
        if !army.0.is_empty() {
            let limits = self.limits(self.troops().iter().zip(offers));
            faults.extend(limits.judge(&army, &costs));
        }
        Ok(distinct(faults))
    }

    /// An entry's options as places among those `seen`, less any that it may not take.
    fn kit(
        &self,
        troop: usize,
        entry: &Entry,
        seen: &mut Vec<Offer>,
        faults: &mut Vec<String>,
    ) -> Result<Kit> {
        let item = &self.troops()[troop];
        let offers = self.offers(item);
        let mut kit = Kit::bare(troop);
        let mut forbidden = Vec::new();
        let mut taken = self.taken(&entry.fields)?;
        taken.sort();
        for name in taken {
            let Some(offer) = offers.iter().find(|offer| offer.name == name) else {
                forbidden.push(self.gear_title(&name));
                continue;
            };
            if !seen.contains(offer) && seen.len() < MAX_OPTIONS {
                seen.push(offer.clone());
            }
            match seen.iter().position(|other| other == offer) {
                Some(option) if kit.copies(option) < 2 => kit = kit.with_another(option),
                Some(_) => faults.push(say!(
                    "input-more-than-twice",
                    troop = item.title(),
                    name = self.gear_title(&name)
                )),
                None => faults.push(say!(
                    "input-troop-too-many-options",
                    troop = item.title(),
                    limit = MAX_OPTIONS
                )),
            }
        }
        if !forbidden.is_empty() {
            faults.push(say!(
                "input-may-not-take",
                troop = item.title(),
                options = list(&distinct(forbidden))
            ));
        }
        Ok(kit)
    }

    /// A list changes a troop only by its options, which are paid for.
    fn changed_profile(&self, entry: &Entry) -> Option<String> {
        let columns = schema(self.rules()).troops().all_columns();
        let keys = columns.map(|column| column.key);
        let changed =
            Vec::from_iter(keys.filter(|key| entry.own.has(key) && !CHOICES.contains(key)));
        (!changed.is_empty()).then(|| {
            say!(
                "input-changes-profile",
                keys = list(&Vec::from_iter(
                    changed.iter().map(|key| self.key_title(key))
                )),
                troop = self.troop_title(entry.kind())
            )
        })
    }
}
