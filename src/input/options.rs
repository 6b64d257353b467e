//! What a troop may take `with`, and what that costs.

use super::catalogue::{self, Catalogue, Gear, Item, option_cost};
use super::force;
use super::mention::phrases;
use super::names::quoted;
use super::origin::Origin;
use super::read::POINTS;
use super::schema::{OPTIONS, TRAITS, TROOPS, schema};
use super::value::{Fields, Node, Value};
use crate::error::Result;
use crate::scenario::Rules;
use crate::skirmish::Mount;

/// The most options that one troop may list.
pub const MAX_OPTIONS: usize = 64;

/// An option that a troop lists.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// As it follows `with`, and a trait with its number.
    pub name: String,
    /// What the troop says that it costs, in place of the option's own cost.
    pub cost: Option<f64>,
}

/// What one figure costs.
#[derive(Clone, Debug)]
pub struct FigureCost {
    /// `None` if its troop has no cost.
    pub points: Option<f64>,
    /// Its options that have no cost, and are left out of `points`.
    pub free: Vec<String>,
}

impl Catalogue {
    /// The options of a troop with these keys. What a sheet's cell has besides goes to `unread`.
    pub(super) fn read_offers(
        &self,
        troop: &Fields,
        unread: &mut Vec<String>,
    ) -> Result<Vec<Offer>> {
        let Some(node) = troop.some(OPTIONS) else {
            return Ok(Vec::new());
        };
        let read: Vec<Result<Option<Offer>>> = match &node.value {
            Value::Table(table) => table.iter().map(|each| self.offer_of_key(each)).collect(),
            Value::List(items) => items
                .iter()
                .map(|each| self.offer_in_words(each).map(Some))
                .collect(),
            _ => (phrases(&with_decimal_points(&node.text()?)).into_iter())
                .flat_map(|phrase| self.offers_in_phrase(&node.holding(phrase)))
                .map(|offer| offer.map(Some))
                .collect(),
        };
        let mut offers: Vec<Offer> = Vec::new();
        for offer in read {
            if let Some(offer) = node.or_unread(offer, unread)?.flatten() {
                offers.retain(|earlier| earlier.name != offer.name);
                offers.push(offer);
            }
        }
        let limit = match offers.len() {
            ..=MAX_OPTIONS => Ok(offers),
            _ => Err(node.error(format!(
                "a troop has more options than the limit of {MAX_OPTIONS}"
            ))),
        };
        Ok(node.or_unread(limit, unread)?.unwrap_or_default())
    }

    pub fn offers(&self, troop: &Item) -> Vec<Offer> {
        (self.read_offers(&troop.fields, &mut Vec::new())).unwrap_or_default()
    }

    /// `jump-pack = 3`; or `true` for its own cost, or `false`.
    fn offer_of_key(&self, node: &Node) -> Result<Option<Offer>> {
        let name = self.option_name(&node.holding(&*node.key))?;
        let cost = match node.value {
            Value::Bool(false) => return Ok(None),
            Value::Bool(true) => None,
            _ => Some(option_cost(node)?),
        };
        // The user's cost for an option counts for more than ours for this troop.
        let is_repriced = || {
            self.own_cost_node(&name)
                .is_some_and(|own| !own.origin.is_default())
        };
        let cost = cost.filter(|_| !(node.origin.is_default() && is_repriced()));
        Ok(Some(Offer { name, cost }))
    }

    /// One option, or several with `+` between them as a sheet joins weapons.
    fn offers_in_phrase(&self, phrase: &Node) -> Vec<Result<Offer>> {
        let (whole, text) = (
            self.offer_in_words(phrase),
            phrase.text().unwrap_or_default(),
        );
        if whole.is_ok() || !text.contains('+') {
            return vec![whole];
        }
        let parts = text.split(if text.contains(" + ") { " + " } else { "+" });
        parts
            .map(|part| self.offer_in_words(&phrase.holding(part)))
            .collect()
    }

    /// `flamer`, `flamer 5`, `flamer (+5 pts)`, `ward 5+` or `ward(5) = 4`. A bare number after a
    /// trait that takes one is the trait's.
    fn offer_in_words(&self, phrase: &Node) -> Result<Offer> {
        let text = phrase.name()?;
        let bare = || {
            self.option_name(phrase)
                .map(|name| Offer { name, cost: None })
        };
        let Some((name, cost, is_marked)) = split_cost(&text) else {
            return bare();
        };
        let priced = || {
            Ok(Offer {
                name: self.option_name(&phrase.holding(name))?,
                cost: Some(option_cost(&phrase.holding(cost))?),
            })
        };
        if is_marked {
            priced()
        } else {
            bare().or_else(|_| priced())
        }
    }

    /// The one spelling of the option that `word` names.
    fn option_name(&self, word: &Node) -> Result<String> {
        let text = word.name()?;
        match self.gear(&text) {
            Some(gear) if gear.key == TRAITS => self.trait_label(word),
            Some(gear) => Ok(gear.name.to_owned()),
            None => Err(self.unknown_gear(&text, &word.origin)),
        }
    }

    /// The options that an entry with these keys takes.
    pub(super) fn taken(&self, entry: &Fields) -> Result<Vec<String>> {
        let Some(with) = entry.get("with") else {
            return Ok(Vec::new());
        };
        let name = |gear: &Gear| self.option_name(&with.holding(gear.label()));
        force::gear(with, self)?.iter().map(name).collect()
    }

    /// What an option costs a troop that lists no cost for it.
    pub fn own_cost(&self, option: &str) -> Option<f64> {
        option_cost(self.own_cost_node(option)?).ok()
    }

    /// An item's cost, wherever the input gives it.
    pub fn listed_cost(&self, section: &str, item: &Item) -> Option<f64> {
        let is_gear = ![TROOPS, TRAITS].contains(&section);
        is_gear
            .then(|| self.own_cost(&item.name))
            .flatten()
            .or(item.cost)
    }

    fn own_cost_node(&self, option: &str) -> Option<&Node> {
        let is_it = |node: &&Node| {
            let spelt = || self.option_name(&node.holding(&*node.key));
            *node.key == *option
                || (!node.origin.is_default() && spelt().is_ok_and(|name| name == option))
        };
        let listed = self.root().table(OPTIONS).ok().flatten();
        listed
            .and_then(|table| table.iter().rfind(is_it))
            .or_else(|| {
                let gear = self.gear(option)?;
                let item = self.find(gear.key, gear.name)?;
                // A trait's cost is for its usual number, if it has one.
                let usual = || self.trait_label(&Node::new(TRAITS, gear.name, &Origin::Code));
                let is_usual = gear.number.is_none() || !usual().is_ok_and(|label| label != option);
                item.fields.some("cost").filter(|_| is_usual)
            })
    }

    /// What `option` costs a troop that has these `offers`.
    pub fn cost_among(&self, offers: &[Offer], option: &str) -> Option<f64> {
        let listed = offers.iter().find(|offer| offer.name == option);
        listed
            .and_then(|offer| offer.cost)
            .or_else(|| self.own_cost(option))
    }

    /// For a troop or an entry with these keys.
    pub fn figure_cost(&self, fields: &Fields) -> Result<FigureCost> {
        let (mut points, mut free) = (catalogue::cost(fields)?, Vec::new());
        let taken = self.taken(fields)?;
        if !taken.is_empty() {
            let offers = self.read_offers(fields, &mut Vec::new())?;
            for option in taken {
                match self.cost_among(&offers, &option) {
                    Some(cost) => points = points.map(|points| tidy_sum(points + cost)),
                    None => free.push(option),
                }
            }
        }
        Ok(FigureCost { points, free })
    }

    /// The weapons and armour that the user's files add to the game.
    pub fn own_gear(&self) -> Vec<String> {
        let own = self.listed_gear().filter(|item| !item.printed);
        own.map(|item| item.name.clone()).collect()
    }

    /// Every option but the traits.
    pub fn all_gear(&self) -> Vec<String> {
        let fixed = schema(self.rules())
            .fixed_gear
            .iter()
            .map(|(_, gear)| gear.key);
        let is_western = self.rules() == Rules::SixBalazos;
        let fixed = fixed.filter(|name| !is_western || *name == Mount::Horse.name());
        let listed = self.listed_gear().map(|item| &*item.name);
        listed.chain(fixed).map(str::to_owned).collect()
    }

    /// Validates the top-level table of costs.
    pub(super) fn check_option_costs(&self) -> Result<()> {
        let costs = self
            .root()
            .table(OPTIONS)?
            .into_iter()
            .flat_map(Fields::iter);
        costs
            .filter(|node| !node.origin.is_default())
            .try_for_each(|node| {
                self.option_name(&node.holding(&*node.key))?;
                option_cost(node).map(drop)
            })
    }

    /// An item's `options` as TOML would have them. Built-in costs of gear are left out: written
    /// down, they would be read back as the user's, which count for more.
    pub(super) fn options_as_played(&self, section: &str, item: &mut Fields) -> Result<()> {
        let is_cost =
            |key: &str| key == OPTIONS || (key == "cost" && ![TROOPS, TRAITS].contains(&section));
        item.retain(|node| !(node.origin.is_default() && is_cost(&node.key)));
        if let Some(node) = item.get(OPTIONS) {
            let offers = self.read_offers(item, &mut Vec::new())?;
            let pairs = offers
                .iter()
                .map(|offer| (&*offer.name, offer.cost.map_or(true.into(), Value::from)));
            item.set(node.holding(Value::table(pairs)));
        }
        Ok(())
    }
}

impl Node {
    /// A sheet made for another game may have anything in a column of this name.
    /// So a mistake in such a cell is a warning, and anywhere else an error.
    pub(super) fn or_unread<T>(
        &self,
        read: Result<T>,
        unread: &mut Vec<String>,
    ) -> Result<Option<T>> {
        match read {
            Err(error) if matches!(self.origin, Origin::Cell { .. }) => {
                let told = error.summary();
                unread.push(
                    self.origin
                        .note(format!("{} is passed over: {told}", quoted(&self.text()?))),
                );
                Ok(None)
            }
            read => read.map(Some),
        }
    }
}

/// Keeps 0.1 + 0.2 points from being shown as 0.30000000000000004.
pub fn tidy_sum(points: f64) -> f64 {
    (points * 1e6).round() / 1e6
}

/// So that the comma of `2,5` does not end a phrase.
fn with_decimal_points(text: &str) -> String {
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
