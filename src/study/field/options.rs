//! The options that the troops of a field may take, and the figures that they make.

use super::armies::Limits;
use super::{Entrant, Field};
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::games::Studied;
use crate::input::{Catalogue, Entry, Item, MAX_OPTIONS, Offer, fold};
use crate::scenario::{Scenario, Setup, with_game};
use crate::stats::balance::{Army, Costs, Kit};
use crate::study::Job;
use crate::study::wording::about;
use crate::text::{list, say};

/// The memory of a fit grows with the square of the options that are priced.
const MOST_PRICED: usize = 600;

/// An option of one troop.
#[derive(Clone, Debug)]
pub struct Choice {
    pub name: String,
    pub title: String,
    /// As a force is written in the thread's language.
    pub in_force: String,
    /// What the input says that it costs this troop.
    pub listed: Option<f64>,
    /// The least and the most that it can be worth: an upgrade takes nothing away, and a drawback
    /// adds nothing.
    pub bounds: [f64; 2],
    /// The troop's other options that it is no worse than.
    pub outranks: Vec<usize>,
    /// Its place among the troop's options as they were written.
    pub written: usize,
    /// `None` if it is not for sale, and is only here because some list names it.
    pub offer: Option<Offer>,
}

impl Field {
    /// Puts on sale the options that each troop lists, if they have a cost.
    pub fn offer_priced_options(&mut self, job: &Job) -> Result<()> {
        let mut without_cost = Vec::new();
        for troop in 0..self.troops.len() {
            let offers = self.catalogue.offers(self.item(troop)?);
            let (priced, free): (Vec<_>, Vec<_>) = (offers.iter().map(|offer| offer.name.clone()))
                .partition(|name| self.catalogue.cost_among(&offers, name).is_some());
            without_cost.extend(free.iter().map(|option| self.catalogue.gear_title(option)));
            self.offer(troop, priced, self.item(troop)?.has_own_options(), job)?;
        }
        job.journal.warn(about(distinct(without_cost), |options| {
            say!("field-free-options", options)
        }));
        Ok(())
    }

    /// Puts on sale the options whose costs are to be found. Beside homebrew troops the built-in
    /// ones are only a standard to measure against, and take none.
    pub fn offer_options_to_price(&mut self, job: &Job) -> Result<()> {
        let items = (0..self.troops.len()).map(|troop| self.item(troop).cloned());
        let items = items.collect::<Result<Vec<_>>>()?;
        let is_own = |item: &Item| !item.printed || item.has_own_options();
        let own_gear = self.catalogue.own_gear();
        let unasked = |item: &Item| match &own_gear[..] {
            _ if self.catalogue.has_own_options() => Vec::new(),
            [] if item.printed => Vec::new(),
            [] => self.catalogue.all_gear(),
            gear => gear.to_vec(),
        };
        let offers = Vec::from_iter(items.iter().map(|item| {
            let listed = self
                .catalogue
                .offers(item)
                .into_iter()
                .map(|offer| offer.name);
            (is_own(item) || !items.iter().any(is_own))
                .then(|| distinct(listed.chain(unasked(item))))
        }));
        let count: usize = offers.iter().flatten().map(Vec::len).sum();
        if !(1..=MOST_PRICED).contains(&count) {
            let message = say!("field-option-count", most = MOST_PRICED, count);
            return Err(Error::input(message).help(say!("field-list-options-or-choose")));
        }
        for (troop, (item, names)) in items.iter().zip(offers).enumerate() {
            self.offer(
                troop,
                names.unwrap_or_default(),
                item.has_own_options(),
                job,
            )?;
        }
        Ok(())
    }

    /// Unless the options were `asked` for, those that the troop cannot take are passed over in
    /// silence, and so are those that it has and that have no cost. They are put in the order of
    /// their names, as the troops are.
    fn offer(
        &mut self,
        troop: usize,
        mut names: Vec<String>,
        asked: bool,
        job: &Job,
    ) -> Result<()> {
        job.runner.prepare(troop, self.troops.len())?;
        let (bare, carried) = (
            self.taking(troop, &[])?,
            self.catalogue.carried(self.item(troop)?)?,
        );
        let offers = self.catalogue.offers(self.item(troop)?);
        let offer = |name: &String| offers.iter().find(|offer| offer.name == *name);
        let written = names.clone();
        names.sort_by_cached_key(|name| fold(name));
        let mut mirrors = Vec::new();
        names.retain(|name| match self.taking(troop, &[name]) {
            Ok(mirror)
                if !asked
                    && offer(name).is_none()
                    && (mirror == bare || carried.contains(name)) =>
            {
                false
            }
            Ok(mirror) => {
                mirrors.push(mirror);
                true
            }
            Err(error) => {
                let troop = &self.troops[troop].title;
                let option = self.catalogue.gear_title(name);
                let why = error.message();
                job.journal
                    .warn(asked.then(|| say!("field-cannot-take", troop, option, why)));
                false
            }
        });
        if names.len() > MAX_OPTIONS {
            let message = say!(
                "field-too-many-options",
                troop = self.troops[troop].title,
                count = names.len(),
                most = MAX_OPTIONS
            );
            return Err(Error::input(message).help(say!("field-list-options")));
        }
        let choice = |(at, name): (usize, &String)| {
            let listed = self.catalogue.cost_among(&offers, name);
            let outranks = |&other: &usize| other != at && no_worse(&mirrors[at], &mirrors[other]);
            Choice {
                listed,
                bounds: [
                    if no_worse(&mirrors[at], &bare) {
                        0.0
                    } else {
                        f64::MIN
                    },
                    if no_worse(&bare, &mirrors[at]) {
                        0.0
                    } else {
                        f64::MAX
                    },
                ],
                outranks: (0..names.len()).filter(outranks).collect(),
                written: written.iter().take_while(|other| *other != name).count(),
                offer: Some(offer(name).cloned().unwrap_or_else(|| Offer::named(name))),
                ..Choice::named(name, &self.catalogue)
            }
        };
        self.troops[troop].options = names.iter().enumerate().map(choice).collect();
        self.note_homebrew(mirrors);
        Ok(())
    }

    /// A list as an army of this field, which must have its troops.
    pub fn enlist(&mut self, name: &str, entries: &[Entry]) -> Result<Army> {
        let mut army = Army::default();
        for entry in entries.iter().filter(|entry| entry.figures() > 0) {
            let troop = (self.position(entry.kind()))
                .ok_or_else(|| Error::fault("a list's troop is not in the field"))?;
            let (mut kit, options) = (Kit::bare(troop), &mut self.troops[troop].options);
            for gear in &entry.gear {
                // A kit holds two of an option, so a list that is not legal may need it in another place.
                let has_room = |&at: &usize| options[at].name == *gear && kit.copies(at) < 2;
                let known = (0..options.len()).find(has_room);
                if known.is_none() {
                    options.push(Choice::named(gear, &self.catalogue));
                }
                if options.len() > MAX_OPTIONS {
                    let message = say!(
                        "field-too-many-in-lists",
                        troop = self.catalogue.troop_title(entry.kind()),
                        most = MAX_OPTIONS
                    );
                    return Err(Error::input(message).help(say!("field-fewer-lists")));
                }
                kit = kit.with_another(known.unwrap_or(options.len() - 1));
            }
            self.note_homebrew(vec![self.mirror(kit)?]);
            army.0.push((kit, entry.figures()));
        }
        let (figures, room) = (army.figures(), self.room);
        if figures > room {
            let message = say!("field-list-too-large", name, figures, room);
            return Err(Error::input(message).help(say!("field-more-room")));
        }
        Ok(army)
    }

    /// The costs in the input. Fails if a troop that is on sale has none.
    pub fn listed_costs(&self, limits: &Limits) -> Result<Costs> {
        let on_sale = distinct(limits.factions.iter().flat_map(|faction| &faction.troops));
        let unpriced = on_sale.into_iter().map(|&troop| &self.troops[troop]);
        let unpriced = unpriced.filter(|troop| troop.listed.is_none_or(|cost| cost == 0.0));
        let unpriced = Vec::from_iter(unpriced.map(|troop| &troop.title));
        if !unpriced.is_empty() {
            let message = say!("field-no-costs", troops = list(&unpriced));
            return Err(Error::input(message).help(say!("field-no-costs-help")));
        }
        let options = |troop: &Entrant| {
            Vec::from_iter(
                troop
                    .options
                    .iter()
                    .map(|option| option.listed.unwrap_or(0.0)),
            )
        };
        Ok(Costs {
            troops: self
                .troops
                .iter()
                .map(|troop| troop.listed.unwrap_or(0.0))
                .collect(),
            options: self.troops.iter().map(options).collect(),
        })
    }

    /// One figure of a kit against another figure.
    pub(super) fn mirror(&self, kit: Kit) -> Result<Setup> {
        self.taking(kit.troop, &self.troops[kit.troop].taken(kit))
    }

    fn taking(&self, troop: usize, options: &[&str]) -> Result<Setup> {
        (self.catalogue).equip(&self.mirrors[troop], &self.troops[troop].name, options)
    }

    fn item(&self, troop: usize) -> Result<&Item> {
        self.catalogue.troop(&self.troops[troop].name)
    }

    /// An option may bring the first trait into play, which the context must then mention.
    fn note_homebrew(&mut self, mirrors: Vec<Setup>) {
        for setup in mirrors {
            self.note_played(Scenario {
                setup,
                ..self.played[0].clone()
            });
        }
    }
}

impl Choice {
    fn named(name: &str, catalogue: &Catalogue) -> Self {
        Self {
            name: name.to_owned(),
            title: catalogue.gear_title(name),
            in_force: catalogue.gear_in_force(name),
            listed: None,
            bounds: [f64::MIN, f64::MAX],
            outranks: Vec::new(),
            written: usize::MAX,
            offer: None,
        }
    }
}

impl Entrant {
    /// The names of a kit's options.
    pub fn taken(&self, kit: Kit) -> Vec<&str> {
        kit.taken()
            .map(|option| &*self.options[option].name)
            .collect()
    }
}

pub(super) fn no_worse(own: &Setup, other: &Setup) -> bool {
    fn compare<G: Studied>(own: &G, other: &Setup) -> bool {
        G::of(other).is_some_and(|other| own.no_worse_than(other))
    }
    with_game!(own, game => compare(game, other))
}
