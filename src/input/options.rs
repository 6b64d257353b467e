//! What the options that follow `with` are called, and what they cost.

use super::armies::Offer;
use super::catalogue::{self, Catalogue, Gear, Item, option_cost};
use super::force;
use super::origin::Origin;
use super::schema::{OPTIONS, TRAITS, TROOPS, schema};
use super::value::{Fields, Node};
use crate::distinct::distinct;
use crate::error::{Result, all};
use crate::scenario::Rules;
use crate::skirmish::Mount;

/// What one figure costs.
#[derive(Clone, Debug)]
pub struct FigureCost {
    /// `None` if its troop or an option has no cost.
    pub points: Option<f64>,
    /// Its options that have no cost.
    pub unpriced: Vec<String>,
}

impl Catalogue {
    /// The one spelling of the option that `word` names.
    pub(super) fn option_name(&self, word: &Node) -> Result<String> {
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

    /// For a troop or an entry with these keys. An option is paid for again only if it is carried
    /// again, and gives points back only once.
    pub fn figure_cost(&self, fields: &Fields) -> Result<FigureCost> {
        let mut points = catalogue::cost(fields)?;
        let mut unpriced = Vec::new();
        let taken = self.taken(fields)?;
        if taken.is_empty() {
            return Ok(FigureCost { points, unpriced });
        }
        let offers = self.listed_offers(fields);
        for (at, option) in taken.iter().enumerate() {
            let is_carried = || self.listed_gear().any(|item| item.name == *option);
            match self.cost_among(&offers, option) {
                Some(cost) if taken[..at].contains(option) && (cost < 0.0 || !is_carried()) => {}
                Some(cost) => points = points.map(|points| tidy_sum(points + cost)),
                None => {
                    points = None;
                    unpriced.push(option.clone());
                }
            }
        }
        let unpriced = distinct(unpriced);
        Ok(FigureCost { points, unpriced })
    }

    pub(super) fn is_priced_by_user(&self, option: &str) -> bool {
        self.own_cost_node(option)
            .is_some_and(|cost| !cost.origin.is_default())
    }

    /// The options to which the user has given a cost of their own.
    pub(super) fn priced_by_user(&self) -> Vec<String> {
        let is_own = |node: &&Node| !node.origin.is_default();
        let items = self.listed_gear().chain(self.section(TRAITS));
        let items = items.filter(|item| item.fields.some("cost").filter(is_own).is_some());
        let listed = self.root().table(OPTIONS).ok().flatten();
        let listed = listed.into_iter().flat_map(Fields::iter).filter(is_own);
        let words = items
            .map(|item| &*item.name)
            .chain(listed.map(|node| &*node.key));
        let name = |word| {
            self.option_name(&Node::new(OPTIONS, word, &Origin::Code))
                .ok()
        };
        distinct(words.filter_map(name))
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
        let check = |node: &Node| {
            self.option_name(&node.holding(&*node.key))?;
            option_cost(node)
        };
        all(costs.filter(|node| !node.origin.is_default()).map(check)).map(drop)
    }
}

/// Keeps 0.1 + 0.2 points from being shown as 0.30000000000000004.
pub fn tidy_sum(points: f64) -> f64 {
    (points * 1e6).round() / 1e6
}
