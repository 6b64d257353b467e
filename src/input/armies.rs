//! Factions, limits and named lists: what makes an army legal, and what it comes to.

use std::ops::RangeInclusive;

use super::catalogue::{Catalogue, Item};
use super::names::{fold, quoted};
use super::options::tidy_sum;
use super::origin::Origin;
use super::read::UNLIMITED;
use super::schema::{OPTIONS, TROOPS};
use super::sides::{self, Entry};
use super::value::{Fields, Node};
use crate::distinct::distinct;
use crate::error::{Mistakes, Result, all};
use crate::side::Side;
use crate::skirmish::MAX_FIGURES;
use crate::text::list;

const ARMIES: &str = "armies";
/// The most named lists.
const MAX_LISTS: usize = 120;

/// Troops that may be in one army.
#[derive(Clone, Debug)]
pub struct Faction {
    /// `None` for those that name no faction.
    pub name: Option<String>,
    pub troops: Vec<String>,
}

/// What a list comes to, and what is wrong with it.
#[derive(Clone, Debug)]
pub struct Total {
    /// `None` if a troop has no cost.
    pub points: Option<f64>,
    /// The troops and options that have no cost.
    pub unpriced: Vec<String>,
    /// Each way in which it is not legal, as a clause.
    pub faults: Vec<String>,
}

impl Total {
    /// With a further fault if it comes to more than the `limit`.
    pub fn within(mut self, limit: Option<f64>) -> Self {
        if let Some((points, limit)) = self
            .points
            .zip(limit)
            .filter(|(points, limit)| points > limit)
        {
            self.faults.push(format!(
                "it is {} over {limit} points",
                tidy_sum(points - limit)
            ));
        }
        self
    }
}

impl Catalogue {
    /// The fewest and the most of a troop in an army of its faction.
    pub fn counts(&self, troop: &Item) -> RangeInclusive<usize> {
        read_counts(&troop.fields, &mut Vec::new()).unwrap_or(0..=MAX_FIGURES)
    }

    /// Its factions, and how many an army may have, as further cells of its row.
    pub fn describe_limits(&self, troop: &Item) -> [(&'static str, String); 2] {
        let factions = read_factions(&troop.fields, &mut Vec::new()).unwrap_or_default();
        let counts = match self.counts(troop).into_inner() {
            (0, MAX_FIGURES) => String::new(),
            (min, MAX_FIGURES) => format!("{min} or more"),
            (min, max) if min == max => format!("exactly {min}"),
            (min, max) => format!("{min} to {max}"),
        };
        [("faction", factions.join(", ")), ("per army", counts)]
    }

    /// In the order written. The troops that name none come last, as one; but the built-in ones
    /// stand apart if that would oblige them to take a homebrew troop.
    pub fn factions(&self) -> Vec<Faction> {
        let (mut factions, mut others) = (Vec::<Faction>::new(), Vec::new());
        for troop in self.troops() {
            let names = read_factions(&troop.fields, &mut Vec::new()).unwrap_or_default();
            if names.is_empty() {
                others.push(troop);
            }
            for name in names {
                let is_it =
                    |other: &&mut Faction| other.name.as_deref().map(fold) == Some(fold(&name));
                match factions.iter_mut().find(is_it) {
                    Some(faction) if faction.troops.contains(&troop.name) => {}
                    Some(faction) => faction.troops.push(troop.name.clone()),
                    None => factions.push(Faction {
                        name: Some(name),
                        troops: vec![troop.name.clone()],
                    }),
                }
            }
        }
        let obliges = others
            .iter()
            .any(|troop| !troop.printed && *self.counts(troop).start() > 0);
        let (printed, own): (Vec<&Item>, _) = others
            .into_iter()
            .partition(|troop| obliges && troop.printed);
        let unnamed = [own, printed]
            .into_iter()
            .filter(|troops| !troops.is_empty());
        factions.extend(unnamed.map(|troops| Faction {
            name: None,
            troops: troops.iter().map(|troop| troop.name.clone()).collect(),
        }));
        factions
    }

    /// The names under `[armies]`.
    pub fn list_names(&self) -> Vec<String> {
        self.named_lists()
            .map(|node| node.key.to_string())
            .collect()
    }

    fn named_lists(&self) -> impl DoubleEndedIterator<Item = &Node> {
        let table = self.root().table(ARMIES).ok().flatten();
        table.into_iter().flat_map(Fields::iter)
    }

    /// The force that `word` is the name of.
    pub(super) fn named_list(&self, word: &str) -> Option<&Node> {
        self.named_lists()
            .rfind(|node| fold(&node.key) == fold(word))
    }

    /// The entries of a force that was typed, or of a named list.
    pub fn entries_of(&self, force: &str) -> Result<Vec<Entry>> {
        let origin = Origin::Typed(force.into());
        let fields = Fields::from_iter([Node::new("force", force, &origin)]);
        let side = sides::read(Side::First, &Node::new("side", fields, &origin), self)?;
        side.check_counts().map(|()| side.entries)
    }

    pub fn total(&self, entries: &[Entry]) -> Result<Total> {
        let entries = Vec::from_iter(entries.iter().filter(|entry| entry.figures() > 0));
        let (mut points, mut unpriced, mut faults) = (Some(0.0), Vec::new(), Vec::new());
        for entry in &entries {
            let cost = self.figure_cost(&entry.fields)?;
            unpriced.extend(cost.points.is_none().then(|| entry.kind().to_owned()));
            unpriced.extend(cost.free);
            points =
                (points.zip(cost.points)).map(|(sum, each)| sum + each * entry.figures() as f64);
            faults.extend(self.forbidden_options(entry)?);
        }
        faults.extend(self.faction_faults(&entries));
        Ok(Total {
            points: points.map(tidy_sum),
            unpriced: distinct(unpriced),
            faults: distinct(faults),
        })
    }

    /// Whether any troop of the user's says what it may take.
    pub fn has_own_options(&self) -> bool {
        self.troops().iter().any(Item::has_own_options)
    }

    /// The rulebooks forbid no gear, so only a roster that lists options does.
    fn forbidden_options(&self, entry: &Entry) -> Result<Option<String>> {
        let troop = entry
            .troop
            .as_ref()
            .and_then(|name| self.find(TROOPS, name));
        let is_bound =
            |troop: &&Item| troop.has_own_options() || (!troop.printed && self.has_own_options());
        let Some(troop) = troop.filter(is_bound) else {
            return Ok(None);
        };
        let (offers, mut taken) = (self.offers(troop), self.taken(&entry.fields)?);
        taken.retain(|option| offers.iter().all(|offer| offer.name != *option));
        Ok((!taken.is_empty())
            .then(|| format!("{} may not take {}", troop.name, list(&distinct(taken)))))
    }

    /// Those of the faction that the list comes nearest to.
    fn faction_faults(&self, entries: &[&Entry]) -> Vec<String> {
        let present = distinct(entries.iter().filter_map(|entry| entry.troop.as_ref()));
        let figures = |name: &String| -> usize {
            let own = entries
                .iter()
                .filter(|entry| entry.troop.as_ref() == Some(name));
            own.map(|entry| entry.figures()).sum()
        };
        let miscounted = |name: &String| {
            let (counts, figures) = (self.counts(self.find(TROOPS, name)?), figures(name));
            match counts.into_inner() {
                (min, _) if figures < min => {
                    Some(format!("it has {figures} {name}, and needs {min}"))
                }
                (_, max) if figures > max => {
                    Some(format!("it has {figures} {name}, and may have {max}"))
                }
                _ => None,
            }
        };
        let faults = |faction: &Faction| {
            let strangers =
                Vec::from_iter(present.iter().filter(|name| !faction.troops.contains(name)));
            let mixed = (!strangers.is_empty()).then(|| match &faction.name {
                Some(name) => format!("{name} cannot take {}", list(&strangers)),
                None => format!(
                    "the other troops are not of one faction with {}",
                    list(&strangers)
                ),
            });
            let counted = faction
                .troops
                .iter()
                .chain(strangers.iter().map(|name| **name))
                .filter_map(miscounted);
            (
                strangers.len(),
                Vec::from_iter(mixed.into_iter().chain(counted)),
            )
        };
        let factions = self.factions();
        let nearest = factions
            .iter()
            .map(faults)
            .min_by_key(|(strangers, faults)| (*strangers, faults.len()));
        nearest
            .filter(|_| !present.is_empty())
            .map_or_else(Vec::new, |(_, faults)| faults)
    }

    /// A warning for each of a troop's cells about armies that is passed over.
    pub fn unread(&self, troop: &Item) -> Vec<String> {
        let mut unread = Vec::new();
        drop(self.read_terms(troop, &mut unread));
        unread
    }

    fn read_terms(&self, troop: &Item, unread: &mut Vec<String>) -> Result<()> {
        read_factions(&troop.fields, unread)?;
        read_counts(&troop.fields, unread)?;
        if troop.has_own_options() {
            self.read_offers(&troop.fields, unread)?;
        }
        Ok(())
    }

    pub(super) fn check_armies(&self) -> Result<()> {
        let mut mistakes = Mistakes::default();
        mistakes.keep(self.check_option_costs());
        for troop in self.troops() {
            mistakes.keep(self.read_terms(troop, &mut Vec::new()));
        }
        mistakes.and(self.check_lists())
    }

    fn check_lists(&self) -> Result<()> {
        self.root().table(ARMIES)?;
        if let Some(node) = self.named_lists().nth(MAX_LISTS) {
            return Err(node.error(format!(
                "there are more lists than the limit of {MAX_LISTS}"
            )));
        }
        let check = |node: &Node| {
            let name = Node::new("a list's name", &*node.key, &node.origin).name()?;
            if self.find(TROOPS, &name).is_some() {
                let error =
                    node.error(format!("{} names a troop as well as a list", quoted(&name)));
                return Err(error.help("rename the list"));
            }
            super::force::parse(node, self)
        };
        all(self.named_lists().map(check)).map(drop)
    }

    /// `root`, with what it says of armies as a TOML file would have it.
    pub(super) fn armies_as_played(&self, root: &mut Fields) -> Result<()> {
        for section in self.sections() {
            let item = |item: &Node| {
                let mut fields = item.table()?.clone();
                self.options_as_played(section, &mut fields)?;
                let unread = unread_terms(&fields);
                fields.retain(|node| !unread.contains(&&*node.key));
                Ok(item.holding(fields))
            };
            let items = root.need(section)?;
            let played: Fields = items.table()?.iter().map(item).collect::<Result<_>>()?;
            root.set(items.holding(played));
        }
        if let Some(node) = root.get(OPTIONS) {
            let mut costs = node.table()?.clone();
            costs.retain(|cost| !cost.origin.is_default());
            root.set(node.holding(costs));
        }
        root.retain(|node| &*node.key != OPTIONS || !node.table().is_ok_and(Fields::is_empty));
        Ok(())
    }
}

impl Item {
    /// Whether the user has said what it may take.
    pub fn has_own_options(&self) -> bool {
        self.fields
            .get(OPTIONS)
            .is_some_and(|node| !node.origin.is_default())
    }
}

/// The keys of those of a troop's cells about armies that are passed over.
fn unread_terms(troop: &Fields) -> Vec<&'static str> {
    let is_unread = |keys: &[&str]| {
        let mut cells = troop.clone();
        cells.retain(|node| keys.contains(&&*node.key));
        let mut unread = Vec::new();
        drop(read_factions(&cells, &mut unread));
        drop(read_counts(&cells, &mut unread));
        !unread.is_empty()
    };
    let mut keys = Vec::from_iter(
        ["faction", "min"]
            .into_iter()
            .filter(|key| is_unread(&[key])),
    );
    let limits: &[&str] = if keys.contains(&"min") {
        &["max"]
    } else {
        &["min", "max"]
    };
    keys.extend(is_unread(limits).then_some("max"));
    keys
}

fn read_factions(troop: &Fields, unread: &mut Vec<String>) -> Result<Vec<String>> {
    let names = |node: &Node| {
        let words = node.words()?;
        words
            .iter()
            .map(|word| node.holding(&**word).name())
            .collect()
    };
    let read = troop
        .get("faction")
        .map(|node| node.or_unread(names(node), unread));
    Ok(read.transpose()?.flatten().unwrap_or_default())
}

fn read_counts(troop: &Fields, unread: &mut Vec<String>) -> Result<RangeInclusive<usize>> {
    let (mut min, mut max) = (troop.some("min").cloned(), troop.some("max").cloned());
    // Army books print both at once, as in 0-3.
    if let Some(node) = max.clone()
        && let Some((low, high)) = node
            .text()?
            .split_once(['-', '–'])
            .filter(|(low, _)| !low.is_empty())
    {
        (min, max) = (min.or(Some(node.holding(low))), Some(node.holding(high)));
    }
    let is_limit = |node: &Node| {
        !node
            .text()
            .is_ok_and(|word| UNLIMITED.contains(&&*fold(&word)))
    };
    let mut count = |node: Option<Node>, least| {
        let read = node.map(|node| node.or_unread(node.int(least..=MAX_FIGURES), unread));
        read.transpose().map(Option::flatten)
    };
    let min = count(min, 0)?.unwrap_or(0);
    Ok(min..=count(max.filter(is_limit), min)?.unwrap_or(MAX_FIGURES))
}
