//! The one definition of a legal list. `check` judges what was written by it, and the studies make
//! up their armies within it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::counts::Count;
use super::factions::Faction;
use super::figure::Figure;
use super::offers::Offer;
use super::terms::TagLimit;
use crate::distinct::distinct;
use crate::input::catalogue::{Catalogue, Item};
use crate::input::names::fold;
use crate::skirmish::MAX_FIGURES;
use crate::stats::balance::{Army, Costs, Kit};
use crate::text::{list, say};

/// What makes an army of some troops legal.
#[derive(Clone, Debug)]
pub struct Limits {
    /// By name, with those that have none last.
    pub factions: Vec<Faction>,
    pub troops: Vec<TroopLimits>,
    pub tags: Vec<TagLimit>,
    /// The most figures that the table has room for. It is no rule of a list.
    pub room: usize,
    figures: Arc<Figures>,
}

#[derive(Clone, Debug)]
pub struct TroopLimits {
    item: Item,
    pub count: Count,
    /// In the order of a [`Kit`]'s bits.
    pub options: Vec<Offer>,
}

/// Those made so far. A search meets the same few kits over and over, and each is slow to make.
#[derive(Debug)]
struct Figures {
    catalogue: Catalogue,
    made: Mutex<HashMap<Kit, Arc<Figure>>>,
}

/// One way in which an army is not legal. Troops, options and tags are places in the [`Limits`].
#[derive(Clone, Debug)]
pub enum Fault {
    /// Troops that are not of the faction.
    Strangers(Vec<usize>),
    /// With the reason, as a clause.
    Kit(Kit, String),
    TooFew {
        troop: usize,
        least: usize,
    },
    TooMany {
        troop: usize,
        most: usize,
    },
    ShortSquad {
        troop: usize,
    },
    /// There are too few of the figures that the troop's ratio counts.
    OverRatio {
        troop: usize,
        most: usize,
    },
    TooManyTake {
        troop: usize,
        option: usize,
        most: usize,
    },
    NotAllTake {
        troop: usize,
        option: usize,
    },
    TooFewTagged {
        tag: usize,
    },
    TooManyTagged {
        tag: usize,
    },
}

impl Catalogue {
    /// The limits on these troops, each with the options that it may take.
    pub fn limits<'a>(&self, troops: impl IntoIterator<Item = (&'a Item, Vec<Offer>)>) -> Limits {
        let troops = Vec::from_iter(troops.into_iter().map(|(item, options)| TroopLimits {
            item: item.clone(),
            count: self.count(item),
            options,
        }));
        let numbered = |faction: Faction<String>| {
            let is_in = |&troop: &usize| faction.troops.contains(&troops[troop].item.name);
            Faction {
                troops: (0..troops.len()).filter(is_in).collect(),
                name: faction.name,
            }
        };
        let mut factions = Vec::from_iter(self.factions().into_iter().map(numbered));
        factions.retain(|faction| !faction.troops.is_empty());
        factions.sort_by_key(|faction| (faction.name.is_none(), faction.name.as_deref().map(fold)));
        Limits {
            factions,
            troops,
            tags: self.tag_limits(),
            room: MAX_FIGURES,
            figures: Arc::new(Figures {
                catalogue: self.clone(),
                made: Mutex::default(),
            }),
        }
    }
}

impl Limits {
    /// The most figures of a side on any table.
    pub const MOST_FIGURES: usize = MAX_FIGURES;

    pub fn min(&self, troop: usize) -> usize {
        self.troops[troop].count.min
    }

    /// The most of a troop in any army that the table has room for.
    pub fn max(&self, troop: usize) -> usize {
        let max = self.troops[troop].count.max;
        max.map_or(self.room, |max| max.min(self.room))
    }

    /// Why an army is not legal in the faction that it comes nearest to, as clauses.
    pub fn judge(&self, army: &Army, costs: &Costs) -> Vec<String> {
        let judged = self
            .factions
            .iter()
            .map(|faction| (faction, self.faults(faction, army, costs)));
        let distance = |faults: &[Fault]| match faults.first() {
            Some(Fault::Strangers(strangers)) => (strangers.len(), faults.len()),
            _ => (0, faults.len()),
        };
        let Some((faction, faults)) = judged.min_by_key(|(_, faults)| distance(faults)) else {
            return Vec::new();
        };
        distinct(
            faults
                .iter()
                .map(|fault| self.in_words(fault, faction, army)),
        )
    }

    /// Every way in which an army is not a legal list of the faction, whatever its points.
    pub fn faults(&self, faction: &Faction, army: &Army, costs: &Costs) -> Vec<Fault> {
        let kits = army
            .0
            .iter()
            .filter(|(_, count)| *count > 0)
            .map(|&(kit, _)| kit);
        let present = kits.clone().map(|kit| kit.troop);
        let strangers = distinct(present.filter(|troop| !faction.troops.contains(troop)));
        let mut faults = Vec::new();
        if !strangers.is_empty() {
            faults.push(Fault::Strangers(strangers.clone()));
        }
        faults.extend(kits.filter_map(|kit| Some(Fault::Kit(kit, self.kit_fault(kit, costs)?))));
        for &troop in faction.troops.iter().chain(&strangers) {
            faults.extend(self.count_fault(troop, army));
            faults.extend(self.option_faults(troop, army));
        }
        for (tag, limit) in self.tags.iter().enumerate() {
            let tagged = self.tagged(army, &limit.tag);
            let has_tag = |&troop: &usize| self.has_tag(Kit::bare(troop), &limit.tag);
            if limit.max.is_some_and(|max| tagged > max) {
                faults.push(Fault::TooManyTagged { tag });
            } else if tagged < limit.min && faction.troops.iter().any(has_tag) {
                faults.push(Fault::TooFewTagged { tag });
            }
        }
        faults
    }

    /// Why no list may have a figure of this kit. A cost that is not known, and so is NaN, is no fault.
    pub fn kit_fault(&self, kit: Kit, costs: &Costs) -> Option<String> {
        let figure = self.figure(kit);
        if figure.fault.is_some() {
            return figure.fault.clone();
        }
        let troop = self.title(kit.troop);
        for refund in kit
            .taken()
            .filter(|&option| costs.options[kit.troop][option] < 0.0)
        {
            let option = || self.option_title(kit.troop, refund);
            if kit.copies(refund) > 1 {
                return Some(say!("input-only-once", troop, option = option()));
            }
            if self.figure(kit.without(refund)).profile == figure.profile {
                return Some(say!("input-idle-refund", troop, option = option()));
            }
        }
        // The margin keeps a sum of tenths that should be 0 from being more.
        (costs.of(kit) < 1e-9).then(|| say!("input-costs-nothing", figure = self.kit_title(kit)))
    }

    fn count_fault(&self, troop: usize, army: &Army) -> Option<Fault> {
        let count = &self.troops[troop].count;
        let figures = army.count(troop);
        if figures < count.min {
            let least = count.min;
            return Some(Fault::TooFew { troop, least });
        }
        if figures == 0 {
            return None;
        }
        if let Some(most) = count.max.filter(|&max| figures > max) {
            return Some(Fault::TooMany { troop, most });
        }
        if figures < count.squad {
            return Some(Fault::ShortSquad { troop });
        }
        let most = count.per?.allowed_by(self.counted_for(troop, army));
        (figures > most).then_some(Fault::OverRatio { troop, most })
    }

    fn option_faults(&self, troop: usize, army: &Army) -> impl Iterator<Item = Fault> {
        let figures = army.count(troop);
        let options = self.troops[troop].options.iter().enumerate();
        options
            .filter(move |_| figures > 0)
            .filter_map(move |(option, offer)| {
                let most = offer.limit.most(figures);
                if let Some(most) = most.filter(|&most| army.copies(troop, option) > most) {
                    return Some(Fault::TooManyTake {
                        troop,
                        option,
                        most,
                    });
                }
                let is_mixed =
                    offer.limit.all && (1..figures).contains(&army.takers(troop, option));
                is_mixed.then_some(Fault::NotAllTake { troop, option })
            })
    }

    /// Whether a figure of this kit counts towards the ratio of `troop`.
    pub fn counts_for(&self, troop: usize, kit: Kit) -> bool {
        let wanted = self.troops[troop].count.per_of.as_deref();
        kit.troop != troop && wanted.is_none_or(|tag| self.has_tag(kit, tag))
    }

    pub fn counted_for(&self, troop: usize, army: &Army) -> usize {
        army.figures_where(|kit| self.counts_for(troop, kit))
    }

    pub fn has_tag(&self, kit: Kit, tag: &str) -> bool {
        self.figure(kit).is(tag)
    }

    pub fn tagged(&self, army: &Army, tag: &str) -> usize {
        army.figures_where(|kit| self.has_tag(kit, tag))
    }

    fn figure(&self, kit: Kit) -> Arc<Figure> {
        let Figures { catalogue, made } = &*self.figures;
        let mut made = made.lock().unwrap_or_else(PoisonError::into_inner);
        let make = || {
            let troop = &self.troops[kit.troop];
            let options = Vec::from_iter(kit.taken().map(|option| &troop.options[option]));
            Arc::new(catalogue.figure(&troop.item, &options))
        };
        made.entry(kit).or_insert_with(make).clone()
    }

    pub fn name(&self, troop: usize) -> &str {
        &self.troops[troop].item.name
    }

    fn title(&self, troop: usize) -> &str {
        self.troops[troop].item.title()
    }

    fn option_title(&self, troop: usize, option: usize) -> String {
        let name = &self.troops[troop].options[option].name;
        self.figures.catalogue.gear_title(name)
    }

    fn kit_title(&self, kit: Kit) -> String {
        let offers = &self.troops[kit.troop].options;
        let options = Vec::from_iter(kit.taken().map(|option| &offers[option].name));
        self.figures
            .catalogue
            .kit_title(self.name(kit.troop), &options)
    }

    fn in_words(&self, fault: &Fault, faction: &Faction, army: &Army) -> String {
        let has_tagged = |tag: usize| {
            let limit = &self.tags[tag];
            let figures = self.tagged(army, &limit.tag);
            say!(
                "input-tag-count",
                figures,
                tag = limit.tag,
                limit = limit.in_words()
            )
        };
        match *fault {
            Fault::Strangers(ref troops) => {
                let troops = list(&Vec::from_iter(
                    troops.iter().map(|&troop| self.title(troop)),
                ));
                match &faction.name {
                    Some(name) => say!("input-not-of-faction", name, troops),
                    None => say!("input-mixed-factions", troops),
                }
            }
            Fault::Kit(_, ref reason) => reason.clone(),
            Fault::TooFew { troop, least } => say!(
                "input-too-few",
                count = army.count(troop),
                troop = self.title(troop),
                least
            ),
            Fault::TooMany { troop, most } => say!(
                "input-too-many",
                count = army.count(troop),
                troop = self.title(troop),
                most
            ),
            Fault::ShortSquad { troop } => {
                let squad = self.troops[troop].count.squad;
                say!(
                    "input-short-squad",
                    count = army.count(troop),
                    troop = self.title(troop),
                    squad
                )
            }
            Fault::OverRatio { troop, most } => {
                let ratio = self.troops[troop]
                    .count
                    .ratio_in_words()
                    .unwrap_or_default();
                say!(
                    "input-over-ratio",
                    count = army.count(troop),
                    troop = self.title(troop),
                    most,
                    ratio
                )
            }
            Fault::TooManyTake {
                troop,
                option,
                most,
            } => {
                let offer = &self.troops[troop].options[option];
                let copies = army.copies(troop, option);
                say!(
                    "input-too-many-take",
                    count = army.count(troop),
                    troop = self.title(troop),
                    copies,
                    option = self.option_title(troop, option),
                    most,
                    limit = offer.limit.to_string()
                )
            }
            Fault::NotAllTake { troop, option } => {
                let option = self.option_title(troop, option);
                say!(
                    "input-not-all-take",
                    count = army.count(troop),
                    troop = self.title(troop),
                    option
                )
            }
            Fault::TooFewTagged { tag } | Fault::TooManyTagged { tag } => has_tagged(tag),
        }
    }
}
