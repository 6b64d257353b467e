//! Which troops may be in one army.

use std::collections::HashMap;

use super::Unread;
use crate::distinct::distinct;
use crate::error::Result;
use crate::input::catalogue::{Catalogue, Item};
use crate::input::mention::split_outside_brackets;
use crate::input::names::{fold, quoted, same_but_for_plurals};
use crate::input::schema::TROOPS;
use crate::input::value::{Fields, Node};
use crate::text::{list, say};

pub const FACTION: &str = "faction";
/// What may stand between two factions, or within the name of one.
const JOINS: [&str; 8] = ["/", "|", " and ", " & ", " or ", " y ", " e ", " o "];
/// Shorter names may well differ by one letter.
const SHORTEST_SLIP: usize = 5;

/// Troops that may be in one army: their names, or their places among some troops.
#[derive(Clone, Debug)]
pub struct Faction<T = usize> {
    /// `None` for those that name no faction.
    pub name: Option<String>,
    pub troops: Vec<T>,
}

impl Catalogue {
    /// In the order written. The troops that name none come last, as one; but the built-in ones
    /// stand apart if that would oblige them to take a homebrew troop.
    pub fn factions(&self) -> Vec<Faction<String>> {
        let spellings = Spellings::of(self);
        let mut factions = Vec::<Faction<String>>::new();
        let mut others = Vec::new();
        for troop in self.troops() {
            let names = spellings.meant_by(&troop.fields);
            if names.is_empty() {
                others.push(troop);
            }
            for name in names.into_iter().map(Some) {
                match factions.iter_mut().find(|faction| faction.name == name) {
                    Some(faction) => faction.troops.push(troop.name.clone()),
                    None => factions.push(Faction {
                        name,
                        troops: vec![troop.name.clone()],
                    }),
                }
            }
        }
        let obliges = others
            .iter()
            .any(|troop| !troop.printed && self.count(troop).min > 0);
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

    /// A warning for each faction that may not be the one that was meant.
    pub(super) fn doubtful_factions(&self) -> Vec<String> {
        let spellings = Spellings::of(self);
        let mut doubts = Vec::new();
        let is_sure = |name: &String| {
            let mut slashed = spellings
                .meanings
                .iter()
                .filter(|(phrase, _)| phrase.contains('/'));
            spellings.is_shared(name) || slashed.any(|(_, names)| names.contains(name))
        };
        for (phrase, names) in &spellings.meanings {
            if names.len() > 1 && !names.iter().all(is_sure) {
                doubts.push(say!(
                    "input-faction-split",
                    phrase = quoted(phrase),
                    factions = list(names)
                ));
            }
        }
        let names = distinct(spellings.meanings.iter().flat_map(|(_, names)| names));
        for (at, name) in names.iter().enumerate() {
            for other in names[..at].iter().filter(|other| is_slip(name, other)) {
                doubts.push(say!(
                    "input-factions-alike",
                    first = quoted(other),
                    second = quoted(name)
                ));
            }
        }
        doubts
    }

    /// Where factions each have a troop of one name, it goes by its faction and that name.
    pub(in crate::input) fn namesake(&self, faction: &str, word: &str) -> Option<&Item> {
        self.find(TROOPS, &qualified(faction, word))
    }
}

/// Such as `Hill clans Captain`.
pub fn qualified(faction: &str, troop: &str) -> String {
    format!("{faction} {troop}")
}

/// What stands between the commas of a troop's `faction`.
pub fn written(troop: &Fields) -> Vec<String> {
    read(troop, &mut Unread::default())
}

pub(super) fn read(troop: &Fields, unread: &mut Unread) -> Vec<String> {
    let names = |node: &Node| -> Result<Vec<String>> {
        let name = |word: &String| node.holding(without_stops(word)).name();
        node.words()?.iter().map(name).collect()
    };
    let node = troop.get(FACTION);
    node.and_then(|node| unread.keep(node, names(node)))
        .unwrap_or_default()
}

fn without_stops(name: &str) -> &str {
    name.trim_matches([' ', '.', ':', '*', '"'])
}

fn is_same(a: &str, b: &str) -> bool {
    same_but_for_plurals(&fold(a), &fold(b)) || same_but_for_plurals(&fold(b), &fold(a))
}

/// Names that differ in a number or a last lone letter, such as `Team A` and `Team B`, are meant to.
fn is_slip(a: &str, b: &str) -> bool {
    let stem = |name: &str| {
        let folded = fold(name).replace(char::is_numeric, "");
        String::from_iter(folded.split('-').filter(|word| word.len() > 2))
    };
    let [a, b] = [a, b].map(stem);
    a.len().max(b.len()) >= SHORTEST_SLIP && strsim::osa_distance(&a, &b) == 1
}

/// The factions that each phrase of a roster stands for. `Orks and Goblins` is two if either is
/// also named elsewhere, and otherwise one.
struct Spellings {
    meanings: Vec<(String, Vec<String>)>,
    /// How many different phrases have each part.
    parts: Vec<(String, usize)>,
}

impl Spellings {
    fn of(catalogue: &Catalogue) -> Self {
        let troops = catalogue.troops().iter();
        let mut uses = HashMap::<String, usize>::new();
        for phrase in troops.flat_map(|troop| written(&troop.fields)) {
            *uses.entry(phrase).or_default() += 1;
        }
        // The commonest spelling is kept, whatever the order of the rows.
        let mut phrases = Vec::from_iter(uses.keys());
        phrases.sort_by_key(|&phrase| (std::cmp::Reverse(uses[phrase]), phrase));
        let parts_of = |phrase: &str| split_outside_brackets(phrase, &JOINS);
        let mut spellings = Self {
            meanings: Vec::new(),
            parts: Vec::new(),
        };
        let mut counted: Vec<Vec<String>> = Vec::new();
        for phrase in &phrases {
            let parts = parts_of(phrase);
            let is_alike = |other: &Vec<String>| {
                other.len() == parts.len() && other.iter().zip(&parts).all(|(a, b)| is_same(a, b))
            };
            if !counted.iter().any(is_alike) {
                parts.iter().for_each(|part| spellings.count(part));
                counted.push(parts);
            }
        }
        let mut kept: Vec<String> = Vec::new();
        for phrase in phrases {
            let mut names: Vec<String> = parts_of(phrase);
            if !names.iter().any(|name| spellings.is_shared(name)) {
                names = vec![phrase.clone()];
            }
            for name in &mut names {
                match kept.iter().find(|known| is_same(known, name)) {
                    Some(known) => name.clone_from(known),
                    None => kept.push(name.clone()),
                }
            }
            spellings.meanings.push((phrase.clone(), names));
        }
        spellings
    }

    fn count(&mut self, part: &str) {
        match self
            .parts
            .iter_mut()
            .find(|(known, _)| is_same(known, part))
        {
            Some((_, phrases)) => *phrases += 1,
            None => self.parts.push((part.to_owned(), 1)),
        }
    }

    fn is_shared(&self, part: &str) -> bool {
        let mut parts = self.parts.iter();
        parts.any(|(known, phrases)| *phrases > 1 && is_same(known, part))
    }

    fn meant_by(&self, troop: &Fields) -> Vec<String> {
        let phrases = written(troop);
        let meanings = self.meanings.iter();
        let own = meanings.filter(|(phrase, _)| phrases.contains(phrase));
        distinct(own.flat_map(|(_, names)| names).cloned())
    }
}
