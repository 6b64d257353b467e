//! Reads the limits on troops and on tags.

use super::Unread;
use super::counts::{Clause, Count, range_in_words};
use crate::error::Result;
use crate::input::catalogue::{Catalogue, Item};
use crate::input::mention::phrases;
use crate::input::names::{fold, quoted, remedy, same_but_for_plurals};
use crate::input::read::UNLIMITED;
use crate::input::schema::{TRAITS, TROOPS};
use crate::input::value::{Fields, Node, Value};
use crate::skirmish::MAX_FIGURES;
use crate::text::say;

pub const LIMITS: &str = "limits";
/// Keys of a troop that a limit may name as it does a tag.
pub const SWITCHES: [&str; 2] = ["hero", "psyker"];

/// How many figures with a tag an army has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TagLimit {
    pub tag: String,
    /// A faction that has no troop with the tag needs none.
    pub min: usize,
    pub max: Option<usize>,
}

impl TagLimit {
    pub fn in_words(&self) -> String {
        range_in_words(self.min, self.max).unwrap_or_else(|| say!("input-any-number"))
    }
}

impl Catalogue {
    /// How many of a troop an army of its faction has.
    pub fn count(&self, troop: &Item) -> Count {
        self.read_count(&troop.fields, &mut Unread::default())
    }

    pub(super) fn read_count(&self, troop: &Fields, unread: &mut Unread) -> Count {
        let mut count = Count::default();
        for node in ["min", "max"].iter().filter_map(|key| troop.some(key)) {
            if let Some(limited) = unread.keep(node, self.limited(count.clone(), node, troop)) {
                count = limited;
            }
        }
        if let Some(node) = troop.some("squad") {
            let most = count.max.unwrap_or(MAX_FIGURES).max(1);
            let least = match node.text().ok().and_then(|text| Clause::parse(&text)) {
                // The sizes of one squad, as in 10-30. An army may have several.
                Some(Clause::Least(least) | Clause::Between(least, _)) => node.holding(least),
                _ => node.clone(),
            };
            count.squad = unread.keep(node, least.int(0..=most)).unwrap_or(0);
        }
        count
    }

    /// `count`, with what a `min` or a `max` says. Either may give both, as in `1-3`.
    fn limited(&self, mut count: Count, node: &Node, troop: &Fields) -> Result<Count> {
        let written_min = count.min;
        let expected = || {
            let wanted = say!(
                "input-wanted-whole",
                least = written_min.to_string(),
                most = MAX_FIGURES.to_string()
            );
            let error = node.expected(wanted);
            error.help(say!("input-troop-limit-help"))
        };
        for clause in clauses(node).ok_or_else(expected)? {
            match clause {
                Clause::Number(least) if &*node.key == "min" => count.min = least,
                Clause::Number(most) | Clause::Most(most) => count.max = Some(most),
                Clause::Least(least) => count.min = count.min.max(least),
                Clause::Between(least, most) => {
                    count.min = count.min.max(least);
                    count.max = Some(most);
                }
                Clause::Per(ratio, name) if &*node.key == "max" => {
                    count.per = Some(ratio);
                    count.per_of = match name {
                        Some(name) => Some(self.troop_or_tag(&name, node, troop)?),
                        None => None,
                    };
                }
                Clause::Per(..) | Clause::All => return Err(expected()),
            }
        }
        if count.max.is_some_and(|max| max < count.min) {
            return Err(expected());
        }
        Ok(count)
    }

    /// The one spelling of the troop or tag that `word` names. A troop of the same faction as the
    /// one `beside` it comes first.
    fn troop_or_tag(&self, word: &str, node: &Node, beside: &Fields) -> Result<String> {
        let factions = super::factions::written(beside);
        let namesake = factions
            .iter()
            .find_map(|faction| self.namesake(faction, word));
        if let Some(troop) = namesake.or_else(|| self.find(TROOPS, word)) {
            return Ok(troop.name.clone());
        }
        let items = self.troops().iter().chain(self.section(TRAITS));
        let cells = items.filter_map(|item| item.fields.get("tags")?.words().ok());
        let tags = Vec::from_iter(cells.flatten().chain(SWITCHES.map(str::to_owned)));
        let wanted = self.tag(word);
        let mut spelt = tags.iter().map(|tag| self.tag(tag));
        spelt
            .find(|tag| same_but_for_plurals(&wanted, tag))
            .ok_or_else(|| {
                let troops = self.troops().iter().map(|troop| &troop.name);
                let known = Vec::from_iter(tags.iter().chain(troops).map(String::as_str));
                node.error(say!("input-no-such-tag", name = quoted(word)))
                    .help(remedy(word, &known))
            })
    }

    /// Those under `[limits]`, by name.
    pub fn tag_limits(&self) -> Vec<TagLimit> {
        self.read_tag_limits(&mut Unread::default())
    }

    pub(super) fn read_tag_limits(&self, unread: &mut Unread) -> Vec<TagLimit> {
        let table = self.root().table(LIMITS).ok().flatten();
        let nodes = table.into_iter().flat_map(Fields::iter);
        let read =
            nodes.filter_map(|node| unread.keep(&node.holding(&*node.key), self.tag_limit(node)));
        let mut limits = Vec::from_iter(read);
        limits.sort_by_key(|limit| fold(&limit.tag));
        limits
    }

    /// `hq = 1` for exactly one, `heavy = "0-1"` or `elite = { max = 3 }`.
    fn tag_limit(&self, node: &Node) -> Result<TagLimit> {
        let none = Fields::default();
        let cells = match &node.value {
            Value::Table(table) => {
                table.only(&["min", "max"])?;
                Vec::from_iter(
                    ["min", "max"]
                        .iter()
                        .filter_map(|key| table.some(key))
                        .cloned(),
                )
            }
            _ if matches!(clauses(node).as_deref(), Some([Clause::Number(_)])) => {
                vec![node.renamed("min"), node.renamed("max")]
            }
            _ => vec![node.renamed("max")],
        };
        let mut count = Count::default();
        for cell in &cells {
            count = self.limited(count, cell, &none)?;
        }
        if count.per.is_some() {
            let error = node.error(say!("input-tag-ratio"));
            return Err(error.help(say!("input-tag-ratio-help")));
        }
        Ok(TagLimit {
            tag: self.troop_or_tag(&node.key, node, &none)?,
            min: count.min,
            max: count.max,
        })
    }
}

/// `None` unless all of the text is understood.
pub fn clauses(node: &Node) -> Option<Vec<Clause>> {
    if let Ok(number) = node.int(0..=MAX_FIGURES) {
        return Some(vec![Clause::Number(number)]);
    }
    let text = node.line().ok()?;
    if UNLIMITED.contains(&&*fold(&text)) {
        return Some(Vec::new());
    }
    let parts = phrases(&text.replace(['(', ')'], ";"));
    let read: Vec<Clause> = parts
        .iter()
        .map(|part| Clause::parse(part))
        .collect::<Option<_>>()?;
    // Two bare numbers are a decimal, as in 1,5.
    let numbers = read
        .iter()
        .filter(|clause| matches!(clause, Clause::Number(_)));
    (numbers.count() < 2).then_some(read)
}
