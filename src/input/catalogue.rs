//! The troops and gear that a draft knows, under every spelling, with `based_on` worked out.

use std::collections::HashMap;

use super::force::POINTS;
use super::layer;
use super::names::{choices, did_you_mean, fold, quoted, same_but_for_plurals, suggest};
use super::origin::Origin;
use super::ruleset::{Column, Section, TROOPS, WEAPONS, ruleset};
use super::value::{Node, Table};
use crate::error::{Error, Result};
use crate::report::format::list;
use crate::scenario::Rules;

/// The longest chain of `based_on`.
const MAX_ANCESTORS: usize = 32;
const MAX_COST: f64 = 1e6;

#[derive(Clone, Debug)]
pub struct Catalogue {
    rules: Rules,
    chapters: Vec<Chapter>,
    root: Table,
}

/// A troop or a piece of gear.
#[derive(Clone, Debug)]
pub struct Item {
    pub name: String,
    /// Whether it comes with the game, even if a file has changed it.
    pub printed: bool,
    /// The name of the last file to define or change it, other than the game's own.
    pub file: Option<String>,
    pub cost: Option<f64>,
    /// Its own keys over those of what it is based on. It inherits neither cost nor aliases.
    pub fields: Table,
    pub origin: Origin,
}

/// Something that can follow `with` in a force.
#[derive(Clone, Copy, Debug)]
pub struct Gear<'a> {
    pub name: &'a str,
    /// The troop key that it changes.
    pub key: &'static str,
}

#[derive(Clone, Debug)]
struct Chapter {
    section: &'static Section,
    names: Names,
    items: Vec<Item>,
}

/// Finds an item's place in its section from any spelling of its name or an alias.
#[derive(Clone, Debug)]
pub struct Names(HashMap<String, usize>);

impl Names {
    pub fn new(items: &Table) -> Result<Self> {
        let mut places: HashMap<_, _> = items.iter().map(|item| fold(&item.key)).zip(0..).collect();
        for (place, item) in items.iter().enumerate() {
            let Some(aliases) = item.table()?.get("aliases") else {
                continue;
            };
            for alias in aliases.words()? {
                if *places.entry(fold(&alias)).or_insert(place) != place {
                    return Err(
                        aliases.error(format!("{} already names something else", quoted(&alias)))
                    );
                }
            }
        }
        Ok(Self(places))
    }

    pub fn exact(&self, word: &str) -> Option<usize> {
        self.0
            .get(word)
            .or_else(|| self.0.get(&fold(word)))
            .copied()
    }

    /// Also takes a plural, if it can be only one item's.
    pub fn find(&self, word: &str) -> Option<usize> {
        self.exact(word).or_else(|| {
            let folded = fold(word);
            let alike = self
                .0
                .iter()
                .filter(|(name, _)| same_but_for_plurals(&folded, name));
            let mut places = alike.map(|(_, place)| *place);
            places
                .next()
                .filter(|first| places.all(|other| other == *first))
        })
    }

    /// Every folded name and alias, in a fixed order.
    fn spellings(&self) -> Vec<&str> {
        let mut all: Vec<_> = self
            .0
            .iter()
            .map(|(name, place)| (place, name.as_str()))
            .collect();
        all.sort();
        all.into_iter().map(|(_, name)| name).collect()
    }
}

impl Catalogue {
    pub(super) fn new(rules: Rules, root: &Table) -> Result<Self> {
        let chapters = ruleset(rules).sections().iter().map(|section| {
            let nodes = root.table(section.key)?.cloned().unwrap_or_default();
            let names = Names::new(&nodes)?;
            let definitions = Definitions {
                rules,
                section,
                names: &names,
                nodes: nodes.iter().as_slice(),
            };
            let items = nodes
                .iter()
                .map(|node| definitions.item(node))
                .collect::<Result<_>>()?;
            Ok(Chapter {
                section,
                names,
                items,
            })
        });
        Ok(Self {
            rules,
            chapters: chapters.collect::<Result<_>>()?,
            root: root.clone(),
        })
    }

    /// The input that it was read from, for the house rules that fill in a profile.
    pub(super) fn root(&self) -> &Table {
        &self.root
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
        self.chapters.iter().map(|chapter| chapter.section.key)
    }

    /// An item's row in a list, as headings and cells.
    pub fn describe(&self, section: &str, item: &Item) -> Result<Vec<(&'static str, String)>> {
        ruleset(self.rules).describe(self, section, item)
    }

    pub fn section(&self, key: &str) -> &[Item] {
        self.chapter(key).map_or(&[], |chapter| &chapter.items)
    }

    pub fn troop(&self, word: &str) -> Result<&Item> {
        self.item(TROOPS, word, &Origin::Code)
    }

    pub fn weapon(&self, word: &str) -> Result<&Item> {
        self.item(WEAPONS, word, &Origin::Code)
    }

    pub fn find(&self, section: &str, word: &str) -> Option<&Item> {
        let chapter = self.chapter(section)?;
        chapter.names.find(word).map(|place| &chapter.items[place])
    }

    /// As [`Catalogue::find`], with an error that points at `origin`.
    pub fn item(&self, section: &str, word: &str, origin: &Origin) -> Result<&Item> {
        let Some(chapter) = self.chapter(section) else {
            return Err(origin.error(format!("{} has no {section}", self.rules.title())));
        };
        self.find(section, word).ok_or_else(|| {
            let known: Vec<&str> = chapter.items.iter().map(|item| &*item.name).collect();
            unknown(
                self.rules,
                chapter.section,
                &chapter.names,
                &known,
                word,
                origin,
            )
        })
    }

    pub fn gear(&self, word: &str) -> Option<Gear<'_>> {
        let listed = self.gear_chapters().find_map(|chapter| {
            let key = chapter.section.key;
            self.find(key, word).map(|item| Gear {
                name: &item.name,
                key,
            })
        });
        listed.or_else(|| {
            let folded = fold(word);
            let named = |gear: &Column| {
                gear.names()
                    .any(|name| same_but_for_plurals(&folded, &fold(name)))
            };
            let (key, gear) = ruleset(self.rules)
                .fixed_gear()
                .iter()
                .find(|(_, gear)| named(gear))?;
            Some(Gear {
                name: gear.key,
                key,
            })
        })
    }

    pub(super) fn unknown_gear(&self, word: &str, origin: &Origin) -> Error {
        let fixed = ruleset(self.rules)
            .fixed_gear()
            .iter()
            .map(|(_, gear)| gear.key);
        let listed = self.gear_chapters().flat_map(|chapter| &chapter.items);
        let known: Vec<&str> = listed.map(|item| &*item.name).chain(fixed).collect();
        let aliases = self
            .gear_chapters()
            .flat_map(|chapter| chapter.names.spellings());
        let likely = suggest(word, known.iter().copied().chain(aliases));
        let help = elsewhere(self.rules, WEAPONS, word).or(likely.map(did_you_mean));
        let error = origin.error(format!("unknown gear {}", quoted(word)));
        error.help(help.unwrap_or_else(|| choices(&known)))
    }

    fn chapter(&self, key: &str) -> Option<&Chapter> {
        self.chapters
            .iter()
            .find(|chapter| chapter.section.key == key)
    }

    fn gear_chapters(&self) -> impl Iterator<Item = &Chapter> {
        self.chapters
            .iter()
            .filter(|chapter| chapter.section.key != TROOPS)
    }
}

fn unknown(
    rules: Rules,
    section: &Section,
    names: &Names,
    known: &[&str],
    word: &str,
    origin: &Origin,
) -> Error {
    let likely = suggest(word, known.iter().copied().chain(names.spellings()));
    let help = elsewhere(rules, section.key, word).or(likely.map(did_you_mean));
    let error = origin.error(format!("unknown {} {}", section.noun, quoted(word)));
    error.help(help.unwrap_or_else(|| choices(known)))
}

/// The remedy for a name that is printed in another game.
fn elsewhere(rules: Rules, section: &str, word: &str) -> Option<String> {
    let prints = |other: Rules| {
        Names::new(layer::defaults(other).ok()?.table(section).ok()??)
            .ok()?
            .find(word)
    };
    let other = Rules::ALL
        .into_iter()
        .find(|&other| other != rules && prints(other).is_some())?;
    Some(format!(
        "that is from {}, and this is {}; for that game use --rules {key}, or rules = \"{key}\" in a file",
        other.title(),
        rules.title(),
        key = other.key(),
    ))
}

/// A section as it was written.
struct Definitions<'a> {
    rules: Rules,
    section: &'static Section,
    names: &'a Names,
    nodes: &'a [Node],
}

impl<'a> Definitions<'a> {
    fn item(&self, node: &'a Node) -> Result<Item> {
        let own = node.table()?;
        let mut fields = Table::default();
        for ancestor in self.ancestry(node)?.iter().rev() {
            fields.remove("cost");
            fields.remove("aliases");
            ancestor
                .table()?
                .iter()
                .for_each(|field| fields.merge(field));
        }
        if own.some("based_on").is_none() {
            self.require(node, &fields)?;
        }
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
            printed: node.origin.is_default(),
            file: file.map(|file| file.name()),
            cost: cost(own)?,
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
                return Err(unknown(
                    self.rules,
                    self.section,
                    self.names,
                    &self.others(last),
                    &word,
                    &base.origin,
                ));
            };
            last = &self.nodes[place];
            let circular = chain.iter().any(|earlier| earlier.key == last.key);
            chain.push(last);
            if circular {
                let names: Vec<&str> = chain.iter().map(|link| &*link.key).collect();
                return Err(base.error(format!("based_on is circular: {}", names.join(" -> "))));
            }
            if chain.len() > MAX_ANCESTORS + 1 {
                return Err(base.error(format!(
                    "based_on goes deeper than the limit of {MAX_ANCESTORS}"
                )));
            }
        }
        Ok(chain)
    }

    fn require(&self, node: &Node, fields: &Table) -> Result<()> {
        let Some(lacking) = lacking(self.section, fields) else {
            return Ok(());
        };
        let (noun, name) = (self.section.noun, quoted(&node.key));
        let remedy = format!(
            "a new {noun} needs based_on, or else {}",
            list(self.section.required)
        );
        let help = match suggest(&node.key, self.others(node)) {
            Some(likely) => format!("{} If not, {remedy}", did_you_mean(likely)),
            None => remedy,
        };
        Err(node
            .error(format!("the new {noun} {name} has no {lacking}"))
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

/// The required keys that `fields` lacks, as a phrase.
pub fn lacking(section: &Section, fields: &Table) -> Option<String> {
    let keys: Vec<&str> = section
        .required
        .iter()
        .copied()
        .filter(|key| !fields.has(key))
        .collect();
    (!keys.is_empty()).then(|| keys.join(" or "))
}

pub fn cost(fields: &Table) -> Result<Option<f64>> {
    fields
        .some("cost")
        .map(|node| node.without(&POINTS).number(0.0..=MAX_COST))
        .transpose()
}
