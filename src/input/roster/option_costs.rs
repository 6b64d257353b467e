//! Writes new costs into a troop's cells of options, and keeps all else that they say.
//!
//! There are many ways to write an option. Rather than know them all a second time, this tries each
//! place where the cost could stand, and asks the reader what the cell then says.

use crate::input::armies::{Offer, with_decimal_points};
use crate::input::catalogue::Catalogue;
use crate::input::mention::phrases;
use crate::input::origin::Origin;
use crate::input::schema::OPTIONS;
use crate::input::value::{Fields, Node};

pub struct Writer<'a> {
    pub catalogue: &'a Catalogue,
    /// Of the troop's first cell of options.
    pub origin: Origin,
    /// The decimal mark.
    pub mark: &'a str,
}

impl Writer<'_> {
    /// The cells with these `costs`. An option that none of them lists is added to the last.
    pub fn cells(&self, old: &[&str], costs: &[(String, f64)]) -> Vec<String> {
        if costs.is_empty() {
            return old.iter().map(|&cell| cell.to_owned()).collect();
        }
        let mut cells = Vec::from_iter(old.iter().map(|cell| self.cell(cell, costs)));
        let listed = self.offers(&cells.join("\n"));
        let is_listed = |name: &String, cost: f64| {
            (listed.iter()).any(|offer| offer.name == *name && offer.cost == Some(cost))
        };
        let missing = costs.iter().filter(|(name, cost)| !is_listed(name, *cost));
        if let Some(last) = cells.last_mut() {
            for (name, cost) in missing {
                let kept = last.trim_end_matches([' ', ',', ';']);
                let entry = format!("{name} = {}", self.number(*cost));
                *last = if kept.contains(char::is_alphanumeric) {
                    format!("{kept}, {entry}")
                } else {
                    entry
                };
            }
        }
        cells
    }

    fn cell(&self, old: &str, costs: &[(String, f64)]) -> String {
        // It has the same length, so places in it are places in the cell.
        let pointed = with_decimal_points(old);
        let mut new = String::new();
        let mut copied = 0;
        for phrase in phrases(&pointed) {
            if let Some(start) = pointed[copied..].find(&phrase).map(|at| copied + at) {
                new += &old[copied..start];
                copied = start + phrase.len();
                new += &self.phrase(&old[start..copied], costs);
            }
        }
        new + &old[copied..]
    }

    fn phrase(&self, old: &str, costs: &[(String, f64)]) -> String {
        let mut text = old.to_owned();
        let mut offers = self.offers(old);
        for at in 0..offers.len() {
            let cost = costs.iter().find(|(name, _)| *name == offers[at].name);
            let Some(&(_, cost)) = cost.filter(|(_, cost)| offers[at].cost != Some(*cost)) else {
                continue;
            };
            let mut wanted = offers.clone();
            wanted[at].cost = Some(cost);
            let number = self.number(cost);
            // Where no cost is written, a number is a trait's or a limit's.
            let replaced = offers[at].cost.map(|_| replacements(&text, &number));
            let mut trials = (replaced.into_iter().flatten()).chain(insertions(&text, &number));
            if let Some(found) = trials.find(|trial| self.offers(trial) == wanted) {
                text = found;
                offers = wanted;
            }
        }
        text
    }

    fn offers(&self, cell: &str) -> Vec<Offer> {
        let fields = Fields::from_iter([Node::new(OPTIONS, cell, &self.origin)]);
        self.catalogue.listed_offers(&fields)
    }

    fn number(&self, cost: f64) -> String {
        cost.to_string().replace('.', self.mark)
    }
}

/// The phrase with the `cost` in place of each of its numbers in turn.
fn replacements(phrase: &str, cost: &str) -> Vec<String> {
    let is_of_number = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',');
    let mut trials = Vec::new();
    for (at, _) in phrase.match_indices(|c: char| c.is_ascii_digit()) {
        let (before, rest) = phrase.split_at(at);
        if !before.ends_with(is_of_number) {
            let after = rest.trim_start_matches(is_of_number);
            let unsigned = before.trim_end_matches(['+', '-', '−']);
            let keeps_plus = before.ends_with('+') && !cost.starts_with('-');
            let before = if keeps_plus { before } else { unsigned };
            trials.push(format!("{before}{cost}{after}"));
        }
    }
    trials
}

/// The phrase with the `cost` after each of its words in turn, from the last.
fn insertions(phrase: &str, cost: &str) -> Vec<String> {
    let gaps = phrase
        .rmatch_indices([' ', '+', '/', '|', '(', ')'])
        .map(|(at, _)| at);
    let mut trials = Vec::new();
    for at in std::iter::once(phrase.len()).chain(gaps) {
        let (before, after) = phrase.split_at(at);
        if !before.ends_with(' ') {
            trials.push(format!("{before} = {cost}{after}"));
        }
    }
    trials
}
