//! The troops and gear that a draft knows, under every spelling, with `based_on` worked out.

use std::sync::Arc;

use super::index::NameIndex;
use super::layer;
use super::mention::{Number, label};
use super::names::{choices, fold, hint, quoted, same_but_for_plurals};
use super::origin::Origin;
use super::read::POINTS;
use super::schema::{Column, OPTIONS, Section, TRAITS, TROOPS, UNREAD, WEAPONS, schema};
use super::titles::{self, Names};
use super::value::{Fields, Node};
use crate::error::{Error, Mistakes, Result};
use crate::scenario::Rules;
use crate::text::{Title, alternatives, list, say};

/// The longest chain of `based_on`.
const MAX_ANCESTORS: usize = 32;
const MAX_COST: f64 = 1e6;
const NOT_INHERITED: [&str; 6] = ["cost", "aliases", "min", "max", "squad", OPTIONS];

#[derive(Clone, Debug)]
pub struct Catalogue {
    rules: Rules,
    listings: Arc<[Listing]>,
    root: Fields,
}

/// A troop or a piece of gear.
#[derive(Clone, Debug)]
pub struct Item {
    pub name: String,
    pub title: Title,
    /// Whether it comes with the game, even if a file has changed it.
    pub printed: bool,
    /// The name of the last file to define or change it, other than the game's own.
    pub file: Option<String>,
    pub cost: Option<f64>,
    /// Its own keys over those of what it is based on. It inherits none of [`NOT_INHERITED`].
    pub fields: Fields,
    pub origin: Origin,
}

/// Something that can follow `with` in a force. A name that a trait shares is the other thing's.
#[derive(Clone, Copy, Debug)]
pub struct Gear<'a> {
    pub name: &'a str,
    /// The troop key that it changes.
    pub key: &'static str,
    /// A trait's.
    pub number: Option<Number>,
}

impl Gear<'_> {
    pub fn label(&self) -> String {
        label(self.name, self.number)
    }
}

#[derive(Clone, Debug)]
struct Listing {
    section: &'static Section,
    names: NameIndex,
    items: Vec<Item>,
}

impl Catalogue {
    pub(super) fn new(rules: Rules, root: &Fields) -> Result<Self> {
        let mut mistakes = Mistakes::default();
        let catalogue = Self::despite(&mut mistakes, rules, root);
        mistakes.and(catalogue)
    }

    /// An item that has `mistakes` is listed all the same, so that what names it is not blamed.
    pub(super) fn despite(mistakes: &mut Mistakes, rules: Rules, root: &Fields) -> Result<Self> {
        let listings = schema(rules).sections.iter().map(|section| {
            let nodes = root.table(section.key)?.cloned().unwrap_or_default();
            let names = NameIndex::new(&nodes, mistakes);
            let definitions = Definitions {
                rules,
                section,
                names: &names,
                nodes: nodes.iter().as_slice(),
                given: Names::of(root),
            };
            let items = nodes
                .iter()
                .map(|node| definitions.item(node, mistakes))
                .collect::<Result<_>>()?;
            Ok(Listing {
                section,
                names,
                items,
            })
        });
        Ok(Self {
            rules,
            listings: listings.collect::<Result<_>>()?,
            root: root.clone(),
        })
    }

    /// The input that it was read from.
    pub(super) fn root(&self) -> &Fields {
        &self.root
    }

    /// A top-level table, such as `house_rules`. A key that the game's defaults lack is a mistake.
    pub(super) fn settings(&self, key: &str, mistakes: &mut Mistakes) -> Result<&Fields> {
        let table = self.root.need(key)?.table()?;
        let defaults = layer::defaults(self.rules)?;
        let known = defaults.need(key)?.table()?.iter().map(|node| &*node.key);
        mistakes.keep(table.only(&Vec::from_iter(known)));
        Ok(table)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn troops(&self) -> &[Item] {
        self.section(TROOPS)
    }

    pub fn weapons(&self) -> &[Item] {
        self.section(WEAPONS)
    }

    /// The keys of its sections, such as `troops` and `weapons`.
    pub fn sections(&self) -> impl Iterator<Item = &'static str> {
        self.listings.iter().map(|listing| listing.section.key)
    }

    pub fn section(&self, key: &str) -> &[Item] {
        self.listing(key).map_or(&[], |listing| &listing.items)
    }

    pub fn troop(&self, word: &str) -> Result<&Item> {
        self.item(TROOPS, word, &Origin::Code)
    }

    pub fn weapon(&self, word: &str) -> Result<&Item> {
        self.item(WEAPONS, word, &Origin::Code)
    }

    pub fn find(&self, section: &str, word: &str) -> Option<&Item> {
        let listing = self.listing(section)?;
        listing.names.find(word).map(|place| &listing.items[place])
    }

    /// As [`Catalogue::find`], with an error that points at `origin`.
    pub fn item(&self, section: &str, word: &str, origin: &Origin) -> Result<&Item> {
        let Some(listing) = self.listing(section) else {
            return Err(origin.error(say!("input-no-section", game = self.rules.title(), section)));
        };
        self.find(section, word).ok_or_else(|| {
            let known: Vec<&str> = listing.items.iter().map(|item| &*item.name).collect();
            let (kind, aliases) = ((section, listing.section.noun), listing.names.spellings());
            unknown(self.rules, kind, &known, aliases, word, origin)
        })
    }

    pub fn gear(&self, word: &str) -> Option<Gear<'_>> {
        let listed = self.gear_listings().find_map(|listing| {
            let key = listing.section.key;
            self.find(key, word).map(|item| Gear {
                name: &item.name,
                key,
                number: None,
            })
        });
        let fixed = || {
            let folded = fold(word);
            let named = |gear: &Column| {
                gear.names()
                    .any(|name| same_but_for_plurals(&folded, &fold(name)))
            };
            let all = schema(self.rules).fixed_gear;
            let (key, gear) = all.iter().find(|(_, gear)| named(gear))?;
            Some(Gear {
                name: gear.key,
                key,
                number: None,
            })
        };
        listed.or_else(fixed).or_else(|| {
            self.listing(TRAITS)?;
            self.mention(word).map(|mention| Gear {
                name: &mention.item.name,
                key: TRAITS,
                number: mention.number,
            })
        })
    }

    pub(super) fn unknown_gear(&self, word: &str, origin: &Origin) -> Error {
        let fixed = schema(self.rules)
            .fixed_gear
            .iter()
            .map(|(_, gear)| gear.key);
        let known: Vec<&str> = self
            .listed_gear()
            .map(|item| &*item.name)
            .chain(fixed)
            .collect();
        let aliases = self
            .gear_listings()
            .chain(self.listing(TRAITS))
            .flat_map(|listing| listing.names.spellings());
        unknown(self.rules, (WEAPONS, "gear"), &known, aliases, word, origin)
    }

    /// Every folded name and alias of a section.
    pub(super) fn spellings(&self, section: &str) -> Vec<&str> {
        (self.listing(section)).map_or_else(Vec::new, |listing| listing.names.spellings())
    }

    fn listing(&self, key: &str) -> Option<&Listing> {
        self.listings
            .iter()
            .find(|listing| listing.section.key == key)
    }

    /// Its weapons and armour.
    pub fn listed_gear(&self) -> impl Iterator<Item = &Item> {
        self.gear_listings().flat_map(|listing| &listing.items)
    }

    fn gear_listings(&self) -> impl Iterator<Item = &Listing> {
        self.listings
            .iter()
            .filter(|listing| ![TROOPS, TRAITS].contains(&listing.section.key))
    }
}

/// The error for a `word` that names no `noun` of the section with this `key`.
fn unknown<'a>(
    rules: Rules,
    (key, noun): (&str, &str),
    known: &[&'a str],
    aliases: impl IntoIterator<Item = &'a str>,
    word: &str,
    origin: &Origin,
) -> Error {
    let likely = hint(word, known.iter().copied().chain(aliases));
    let help = elsewhere(rules, key, word).or(likely);
    let error = origin.error(say!("input-unknown-item", noun, name = quoted(word)));
    error.help(help.unwrap_or_else(|| choices(known)))
}

/// The remedy for a name that is printed in another game.
fn elsewhere(rules: Rules, section: &str, word: &str) -> Option<String> {
    let prints = |other: Rules| NameIndex::of(&layer::defaults(other).ok()?, section).find(word);
    let other = Rules::ALL
        .into_iter()
        .find(|&other| other != rules && prints(other).is_some())?;
    Some(say!(
        "input-other-game",
        other = other.title(),
        game = rules.title(),
        key = other.key()
    ))
}

/// A section as it was written.
struct Definitions<'a> {
    rules: Rules,
    section: &'static Section,
    names: &'a NameIndex,
    nodes: &'a [Node],
    given: Names,
}

impl<'a> Definitions<'a> {
    fn item(&self, node: &'a Node, mistakes: &mut Mistakes) -> Result<Item> {
        let own = node.table()?;
        let mut fields = Fields::default();
        let ancestry = mistakes.keep(self.ancestry(node));
        for ancestor in ancestry.unwrap_or_else(|| vec![node]).iter().rev() {
            NOT_INHERITED.iter().for_each(|key| fields.remove(key));
            ancestor
                .table()?
                .iter()
                .for_each(|field| fields.merge(field));
        }
        if own.some("based_on").is_none() {
            mistakes.keep(self.require(node, &fields));
        }
        let cost = match self.section.key {
            TROOPS => cost(own),
            _ => own.some("cost").map(option_cost).transpose(),
        };
        let origins = own
            .iter()
            .rev()
            .map(|field| &field.origin)
            .chain([&node.origin]);
        let file = origins
            .filter_map(Origin::file)
            .find(|file| !file.is_default());
        Ok(Item {
            name: node.key.to_string(),
            title: titles::of_item(self.rules, self.section.key, node, self.given),
            printed: node.origin.is_default(),
            file: file.map(|file| file.name()),
            cost: mistakes.keep(cost).flatten(),
            fields,
            origin: node.origin.clone(),
        })
    }

    /// `node`, what it is based on, what that is based on, and so on.
    fn ancestry(&self, node: &'a Node) -> Result<Vec<&'a Node>> {
        let (mut chain, mut last) = (vec![node], node);
        while let Some(base) = last.table()?.some("based_on") {
            let word = base.text()?;
            let Some(place) = self.names.find(&word) else {
                let kind = (self.section.key, self.section.noun);
                let (known, aliases) = (self.others(last), self.names.spellings());
                return Err(unknown(
                    self.rules,
                    kind,
                    &known,
                    aliases,
                    &word,
                    &base.origin,
                ));
            };
            last = &self.nodes[place];
            let circular = chain.iter().any(|earlier| earlier.key == last.key);
            chain.push(last);
            if circular {
                let names: Vec<&str> = chain.iter().map(|link| &*link.key).collect();
                let error = base.error(say!("input-circular-base", chain = names.join(" -> ")));
                return Err(error.help(say!("input-circular-base-help")));
            }
            if chain.len() > MAX_ANCESTORS + 1 {
                let error = base.error(say!("input-deep-base", limit = MAX_ANCESTORS));
                return Err(error.help(say!("input-deep-base-help")));
            }
        }
        Ok(chain)
    }

    fn require(&self, node: &Node, fields: &Fields) -> Result<()> {
        let Some(lacking) = lacking(self.section, fields) else {
            return Ok(());
        };
        let (noun, name) = (self.section.noun, quoted(&node.key));
        let remedy = say!(
            "input-new-item-needs",
            noun,
            keys = list(self.section.required)
        );
        let help = match hint(&node.key, self.others(node)) {
            Some(likely) => say!("input-hint-or-else", likely, remedy),
            None => remedy,
        };
        Err(node
            .error(say!("input-new-item-lacks", noun, name, lacking))
            .help(help))
    }

    fn others(&self, node: &Node) -> Vec<&'a str> {
        self.nodes
            .iter()
            .map(|other| &*other.key)
            .filter(|name| *name != &*node.key)
            .collect()
    }
}

/// The required keys that `fields` lacks, as a phrase. A key that could not be read may be any of them.
pub fn lacking(section: &Section, fields: &Fields) -> Option<String> {
    let keys: Vec<&str> = section
        .required
        .iter()
        .copied()
        .filter(|key| !fields.has(key))
        .collect();
    (!keys.is_empty() && !fields.has(UNREAD)).then(|| alternatives(&keys))
}

pub fn cost(fields: &Fields) -> Result<Option<f64>> {
    fields
        .some("cost")
        .map(|node| node.without(&POINTS).number(0.0..=MAX_COST))
        .transpose()
}

/// A drawback may give points back.
pub fn option_cost(node: &Node) -> Result<f64> {
    node.without(&POINTS).number(-MAX_COST..=MAX_COST)
}
