//! The options that a troop lists, with their costs and limits: reading them, and writing them.

use super::Unread;
use super::counts::{Clause, OptionLimit, Ratio, sounds_like_limit};
use super::terms::clauses;
use crate::error::Result;
use crate::input::catalogue::{Catalogue, Item, option_cost};
use crate::input::mention::{phrases, split_outside_brackets};
use crate::input::names::{fold, quoted};
use crate::input::read::POINTS;
use crate::input::schema::{OPTIONS, TRAITS};
use crate::input::value::{Fields, Node, Value};
use crate::skirmish::MAX_FIGURES;
use crate::text::say;

/// The most options that one troop may list.
pub const MAX_OPTIONS: usize = 64;

const KEYS: [&str; 6] = ["cost", "max", "per", "all", "group", "replaces"];
const OR: [&str; 7] = [" or ", " OR ", " o ", " O ", " u ", "/", "|"];
/// Folded words before the name of what an option replaces.
#[rustfmt::skip]
const REPLACES: [&str; 10] = ["replaces", "replacing", "replace", "instead-of", "in-place-of", "sustituye", "reemplaza", "en-lugar-de", "en-vez-de", "en-lugar-del"];
const ARTICLES: [&str; 9] = ["the", "its", "one", "a", "al", "el", "la", "su", "un"];
const NOTHING: [&str; 5] = ["none", "nothing", "nada", "ninguno", "ninguna"];
const ADDED: [&str; 6] = [
    "add",
    "added",
    "additional",
    "extra",
    "adicional",
    "anadido",
];
const FREE: [&str; 4] = ["free", "gratis", "gratuito", "sin-coste"];

/// An option that a troop may take.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    /// As it follows `with`, and a trait with its number.
    pub name: String,
    /// What the troop says that it costs, in place of the option's own cost.
    pub cost: Option<f64>,
    pub limit: OptionLimit,
    /// A figure takes one option of a group at most.
    pub group: Option<String>,
    pub replaces: Replaces,
}

/// What a figure gives up for an option.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Replaces {
    /// What the game says: for a ranged weapon, the first that the figure has.
    #[default]
    Usual,
    Nothing,
    Gear(String),
}

impl Offer {
    /// With no cost or limit of its own.
    pub fn named(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    /// Its limits and what it replaces, in brackets after a space; or nothing.
    fn remarks(&self) -> String {
        let replaces = match &self.replaces {
            Replaces::Usual => String::new(),
            Replaces::Nothing => say!("input-additional"),
            Replaces::Gear(name) => say!("input-replaces", name),
        };
        let mut parts = vec![self.limit.to_string(), replaces];
        parts.retain(|part| !part.is_empty());
        if parts.is_empty() {
            return String::new();
        }
        format!(" ({})", parts.join(", "))
    }

    /// As TOML has it, under its name.
    pub(super) fn value(&self) -> Value {
        let replaces = match &self.replaces {
            Replaces::Usual => None,
            Replaces::Nothing => Some("none"),
            Replaces::Gear(name) => Some(&**name),
        };
        let values = [
            self.cost.map(Value::from),
            self.limit.max.map(Value::from),
            self.limit.per.map(|ratio| ratio.written().into()),
            self.limit.all.then_some(true.into()),
            self.group.as_deref().map(Value::from),
            replaces.map(Value::from),
        ];
        if values[1..].iter().all(Option::is_none) {
            return self.cost.map_or(true.into(), Value::from);
        }
        let pairs = KEYS.into_iter().zip(values);
        Value::table(pairs.filter_map(|(key, value)| Some((key, value?))))
    }

    /// False if an option cannot be limited so.
    fn limit_by(&mut self, clause: &Clause) -> bool {
        match *clause {
            Clause::Most(most) | Clause::Between(0, most) => self.limit.max = Some(most),
            Clause::Per(ratio, None) => self.limit.per = Some(ratio),
            Clause::All => self.limit.all = true,
            _ => return false,
        }
        true
    }
}

/// Some offers in a line, with `or` between those of a group. `priced` gives a name and its cost.
pub fn in_words(offers: &[Offer], priced: impl Fn(&Offer) -> String) -> String {
    let mut groups: Vec<Vec<&Offer>> = Vec::new();
    for offer in offers {
        let is_its =
            |group: &&mut Vec<&Offer>| offer.group.is_some() && group[0].group == offer.group;
        match groups.iter_mut().find(is_its) {
            Some(group) => group.push(offer),
            None => groups.push(vec![offer]),
        }
    }
    let one = |offer: &&Offer| priced(offer) + &offer.remarks();
    let either = |rest, last| say!("list-or", rest, last);
    let group = |group: &Vec<&Offer>| group.iter().map(one).reduce(either).unwrap_or_default();
    Vec::from_iter(groups.iter().map(group)).join(", ")
}

impl Catalogue {
    /// What a troop may take: the options that it lists. If it lists none and nor does any troop of
    /// the user's, those that the user has given a cost.
    pub fn offers(&self, troop: &Item) -> Vec<Offer> {
        if troop.fields.has(OPTIONS) || self.has_own_options() {
            return self.listed_offers(&troop.fields);
        }
        self.priced_by_user()
            .into_iter()
            .map(Offer::named)
            .collect()
    }

    /// The options of a troop with these keys.
    pub(in crate::input) fn listed_offers(&self, troop: &Fields) -> Vec<Offer> {
        self.read_offers(troop, &mut Unread::default())
    }

    pub(super) fn read_offers(&self, troop: &Fields, unread: &mut Unread) -> Vec<Offer> {
        let mut offers = Vec::new();
        if let Some(node) = troop.get(OPTIONS) {
            self.add_offers(&mut offers, node, unread);
            if offers.len() > MAX_OPTIONS {
                let message = say!("input-too-many-options", limit = MAX_OPTIONS);
                unread.add(
                    node,
                    node.error(message)
                        .help(say!("input-too-many-options-help")),
                );
                offers.clear();
            }
        }
        offers
    }

    /// A table changes what the `offers` already say, so a file of costs keeps a roster's limits.
    fn add_offers(&self, offers: &mut Vec<Offer>, node: &Node, unread: &mut Unread) {
        match &node.value {
            _ if node.unless_none().is_none() => {}
            Value::Table(table) => {
                for key in table.iter() {
                    unread.keep(key, self.change_offer(offers, key));
                }
            }
            Value::List(items) => {
                for item in items {
                    self.add_offers(offers, item, unread);
                }
            }
            _ => {
                let text = with_decimal_points(&node.text().unwrap_or_default());
                // A name may itself hold a comma.
                let is_one = self.gear(&text).is_some_and(|gear| gear.key != TRAITS);
                for phrase in if is_one { vec![text] } else { phrases(&text) } {
                    for offer in self.offers_in_phrase(&node.holding(phrase), unread) {
                        offers.retain(|earlier| earlier.name != offer.name);
                        offers.push(offer);
                    }
                }
            }
        }
    }

    /// `jump-pack = 3`; or `true` for its own cost, or `false`, or a table with its limits.
    fn change_offer(&self, offers: &mut Vec<Offer>, node: &Node) -> Result<()> {
        let name = self.option_name(&node.holding(&*node.key))?;
        match &node.value {
            Value::Bool(false) => offers.retain(|offer| offer.name != name),
            Value::Bool(true) => offer_named(offers, &name).cost = None,
            Value::Table(table) => self.set_keys(offer_named(offers, &name), table)?,
            _ => {
                let cost = option_cost(node)?;
                // The user's cost for an option counts for more than ours for this troop.
                let is_repriced = node.origin.is_default() && self.is_priced_by_user(&name);
                offer_named(offers, &name).cost = (!is_repriced).then_some(cost);
            }
        }
        Ok(())
    }

    fn set_keys(&self, offer: &mut Offer, keys: &Fields) -> Result<()> {
        keys.only(&KEYS)?;
        for node in keys.iter() {
            let given = node.unless_none();
            match &*node.key {
                "cost" => offer.cost = given.map(option_cost).transpose()?,
                "all" => offer.limit.all = node.flag()?,
                "group" => offer.group = given.map(Node::name).transpose()?.map(|name| fold(&name)),
                "replaces" => {
                    offer.replaces =
                        self.replaced(&node.holding(given.map_or(Ok("none".into()), Node::name)?))?
                }
                "max" if given.is_none() => offer.limit.max = None,
                "per" if given.is_none() => offer.limit.per = None,
                key => {
                    let expected = || {
                        node.expected(say!(
                            "input-wanted-whole",
                            least = "0",
                            most = MAX_FIGURES.to_string()
                        ))
                        .help(say!("input-option-limit-help"))
                    };
                    for clause in clauses(node).ok_or_else(expected)? {
                        let clause = match clause {
                            Clause::Number(most) if key == "max" => Clause::Most(most),
                            Clause::Number(per @ 1..) => Clause::Per(Ratio::one_per(per), None),
                            other => other,
                        };
                        offer.limit_by(&clause).then_some(()).ok_or_else(expected)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn replaced(&self, word: &Node) -> Result<Replaces> {
        let text = word.name()?;
        match self.gear(&text) {
            Some(gear) if gear.key != TRAITS && !self.section(gear.key).is_empty() => {
                Ok(Replaces::Gear(gear.name.to_owned()))
            }
            Some(_) => Err(word
                .error(say!("input-replaces-what"))
                .help(say!("input-replaces-what-help"))),
            None if NOTHING.contains(&&*fold(&text)) => Ok(Replaces::Nothing),
            None => Err(self.unknown_gear(&text, &word.origin)),
        }
    }

    /// One option; or a group, with `or` between them; or several, with `+` as a sheet joins weapons.
    fn offers_in_phrase(&self, phrase: &Node, unread: &mut Unread) -> Vec<Offer> {
        let text = phrase.text().unwrap_or_default();
        let whole = self.offer_in_words(phrase);
        let mut parts = split_outside_brackets(&text, &OR);
        let is_group = parts.len() > 1;
        if !is_group {
            let plus = if text.contains(" + ") { " + " } else { "+" };
            parts = split_outside_brackets(&text, &[plus]);
        }
        let parts = Vec::from_iter(parts.into_iter().map(|part| phrase.holding(part)));
        let is_read = |part: &Node| self.offer_in_words(part).is_ok();
        let is_several = match whole {
            _ if parts.len() < 2 => false,
            Ok(_) => is_group && parts.iter().all(is_read),
            Err(_) => parts.iter().any(is_read),
        };
        if !is_several {
            return Vec::from_iter(unread.keep(phrase, whole));
        }
        let read = |part: &Node| unread.keep(part, self.offer_in_words(part));
        let mut offers = Vec::from_iter(parts.iter().filter_map(read));
        let group = offers
            .first()
            .filter(|_| is_group)
            .map(|first| fold(&first.name));
        for offer in &mut offers {
            offer.group.clone_from(&group);
        }
        offers
    }

    /// `flamer`, `flamer 5`, `flamer (+5 pts)`, `ward 5+` or `ward(5) = 4 (max 2)`. A bare number
    /// after a trait that takes one is the trait's.
    fn offer_in_words(&self, phrase: &Node) -> Result<Offer> {
        let mut offer = Offer::default();
        let text = self.without_remarks(&phrase.name()?, phrase, &mut offer)?;
        let bare = || self.option_name(&phrase.holding(&*text));
        offer.name = match split_cost(&text) {
            Some((name, cost, is_marked)) if is_marked || bare().is_err() => {
                let name = self.option_name(&phrase.holding(name))?;
                offer.cost = Some(option_cost(&phrase.holding(cost))?);
                name
            }
            _ => match text.rsplit_once(['=', ':', ' ']) {
                Some((name, last)) if FREE.contains(&&*fold(last)) => {
                    offer.cost = Some(0.0);
                    self.option_name(&phrase.holding(name.trim_end_matches([' ', '=', ':'])))?
                }
                _ => bare()?,
            },
        };
        Ok(offer)
    }

    /// `text` without those remarks in brackets that it gives to the `offer`.
    fn without_remarks(&self, text: &str, phrase: &Node, offer: &mut Offer) -> Result<String> {
        let mut kept = String::new();
        let mut rest = text;
        while let Some(open) = rest.find(['(', '['])
            && let Some(length) = closing_bracket(&rest[open..])
        {
            let close = open + length;
            let so_far = format!("{kept}{}", &rest[..=close]);
            let is_name = self.gear(&so_far).is_some_and(|gear| gear.key != TRAITS);
            let remarks = phrases(&rest[open + 1..close]);
            let mut others = Vec::new();
            for remark in &remarks {
                if is_name || !self.take_remark(&phrase.holding(&**remark), offer)? {
                    others.push(&**remark);
                }
            }
            kept = match others.len() {
                0 => kept + rest[..open].trim_end(),
                left if left == remarks.len() => so_far,
                _ => format!("{kept}{}({})", &rest[..open], others.join(", ")),
            };
            rest = &rest[close + 1..];
        }
        Ok(kept + rest)
    }

    /// False if the remark says nothing of a limit, of what is replaced, or that it is free.
    fn take_remark(&self, remark: &Node, offer: &mut Offer) -> Result<bool> {
        let text = remark.text()?;
        let folded = fold(&text);
        let after = |text: &str, words: &[&str]| {
            let mut rests = words
                .iter()
                .filter_map(|word| text.strip_prefix(word)?.strip_prefix('-'));
            rests.next().map(str::to_owned)
        };
        if let Some(mut name) = after(&folded, &REPLACES) {
            while self.gear(&name).is_none()
                && let Some(shorter) = after(&name, &ARTICLES)
            {
                name = shorter;
            }
            offer.replaces = self.replaced(&remark.holding(name))?;
        } else if ADDED.contains(&&*folded) {
            offer.replaces = Replaces::Nothing;
        } else if FREE.contains(&&*folded) {
            offer.cost = Some(0.0);
        } else {
            let is_limit = match Clause::parse(&text) {
                // What is counted is the troop itself, as in "1 per 10 boys", and not "1 per squad".
                Some(Clause::Per(ratio, _)) => {
                    ratio.per > 1 && offer.limit_by(&Clause::Per(ratio, None))
                }
                // A number alone is a cost or a trait's, but "2 per army" is a limit.
                Some(Clause::Number(most)) => {
                    text.contains(char::is_alphabetic) && offer.limit_by(&Clause::Most(most))
                }
                Some(clause) => offer.limit_by(&clause),
                None => false,
            };
            // Beside a trait it would pass for a remark, and leave the option unlimited.
            if !is_limit && sounds_like_limit(&text) {
                let error = remark.error(say!("input-option-limit", text = quoted(&text)));
                return Err(error.help(say!("input-option-remark-help")));
            }
            return Ok(is_limit);
        }
        Ok(true)
    }
}

/// The offer of that name, which is added if it is new.
fn offer_named<'a>(offers: &'a mut Vec<Offer>, name: &str) -> &'a mut Offer {
    let known = offers.iter().position(|offer| offer.name == name);
    let place = known.unwrap_or_else(|| {
        offers.push(Offer::named(name));
        offers.len() - 1
    });
    &mut offers[place]
}

/// The place of the bracket that closes the one with which `text` begins.
fn closing_bracket(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.find(|c| {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        depth == 0
    })
}

/// So that the comma of `2,5` does not end a phrase.
pub(in crate::input) fn with_decimal_points(text: &str) -> String {
    let is_digit = |at: Option<usize>| {
        at.and_then(|at| text.as_bytes().get(at))
            .is_some_and(u8::is_ascii_digit)
    };
    let is_decimal = |at: usize| is_digit(at.checked_sub(1)) && is_digit(Some(at + 1));
    (text.char_indices())
        .map(|(at, c)| if c == ',' && is_decimal(at) { '.' } else { c })
        .collect()
}

/// A name, the number after it, and whether a `=` or a word for points marks that as a cost.
fn split_cost(text: &str) -> Option<(&str, &str, bool)> {
    let rest = text.trim_end_matches([')', ']', '.', ' ']);
    let ends_with = |unit: &&str| {
        let (before, end) = rest.split_at_checked(rest.len().checked_sub(unit.len())?)?;
        end.eq_ignore_ascii_case(unit).then_some(before.trim_end())
    };
    let before_unit = POINTS.iter().find_map(ends_with);
    let rest = before_unit.unwrap_or(rest);
    let name = rest.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let name = name
        .strip_suffix(['+', '-', '−'])
        .filter(|name| !name.ends_with(char::is_alphanumeric))
        .unwrap_or(name);
    let cost = &rest[name.len()..];
    let is_marked = before_unit.is_some() || name.trim_end().ends_with('=');
    let name = name.trim_end_matches([' ', '(', '[', ':', '=']);
    (cost.contains(|c: char| c.is_ascii_digit()) && !name.is_empty())
        .then_some((name, cost, is_marked))
}
