//! The entries of a cell that holds a list: weapons, traits or options. One that is not changed
//! stays as it was written, whether or not it is understood.

use serde::{Deserialize, Serialize};

use super::fields::{Control, Kind};
use super::played::summary;
use crate::arena::Flank;
use crate::input::arena;
use crate::input::armies::{Offer, Replaces, with_decimal_points};
use crate::input::catalogue::Catalogue;
use crate::input::force;
use crate::input::mention::{label, phrases, without_remarks};
use crate::input::origin::Origin;
use crate::input::schema::{OPTIONS, TRAITS, TROOPS, schema};
use crate::input::value::{Fields, Node};
use crate::scenario::Rules;
use crate::text::say;

#[derive(Serialize)]
pub struct Entry {
    pub text: String,
    /// None if it is not understood, and several for a choice among options.
    pub pieces: Vec<Piece>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Piece {
    title: String,
    meaning: String,
    /// What an option costs if the troop does not say.
    usual_cost: Option<f64>,
    terms: Terms,
}

/// All that may be written of a weapon, a trait or an option.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Terms {
    name: String,
    /// That of a trait that takes one.
    number: Option<String>,
    cost: Option<f64>,
    max: Option<usize>,
    /// So many figures in every so many may take it.
    per: Option<[usize; 2]>,
    all: bool,
    /// The name of some gear, or nothing if it is carried as well as all the rest.
    replaces: Option<String>,
}

/// An entry to write: as it is, or from the terms of one thing or of several to choose among.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum NewEntry {
    Text(String),
    Terms(Vec<Terms>),
}

impl NewEntry {
    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Terms(choice) => {
                let texts = Vec::from_iter(choice.iter().map(Terms::text));
                texts.join(&format!(" {} ", say!("form-cell-or")))
            }
        }
    }
}

impl Terms {
    fn text(&self) -> String {
        let number = self.number.as_deref().filter(|it| !it.trim().is_empty());
        let mut text = label(&self.name, number);
        if let Some(cost) = self.cost {
            text += &format!(" = {cost}");
        }
        let per = |[some, every]: [usize; 2]| {
            say!(
                "form-cell-per",
                some = some.to_string(),
                every = every.to_string()
            )
        };
        let replaces = |name: &String| match name.as_str() {
            "" => say!("form-cell-additional"),
            _ => say!("form-cell-replaces", name),
        };
        let remarks = [
            self.max
                .map(|most| say!("form-cell-max", most = most.to_string())),
            self.per.map(per),
            self.all.then(|| say!("form-cell-all")),
            self.replaces.as_ref().map(replaces),
        ];
        let remarks = Vec::from_iter(remarks.into_iter().flatten());
        if !remarks.is_empty() {
            text += &format!(" ({})", remarks.join(", "));
        }
        text
    }
}

impl Control {
    /// What stands between the entries of its cell.
    pub fn separator(self) -> &'static str {
        match self {
            Self::Items(section) if section != TRAITS => " + ",
            _ => ", ",
        }
    }
}

fn node(key: &str, text: &str) -> Node {
    Node::new(key, text, &Origin::Code)
}

impl Catalogue {
    /// Each entry of a list, as it was written.
    pub(super) fn entry_texts(&self, control: Control, list: &Node) -> Vec<String> {
        let text = list.text().unwrap_or_default();
        match control {
            _ if list.unless_none().is_none() => Vec::new(),
            Control::Items(TRAITS) => {
                let phrases = self.trait_phrases(list).unwrap_or_default();
                phrases.iter().filter_map(|it| it.text().ok()).collect()
            }
            // A name may itself hold a comma.
            _ if self.gear(&text).is_some_and(|gear| gear.key != TRAITS) => vec![text],
            Control::Options => {
                let split = |phrase: String| match &self.offers_in(&phrase)[..] {
                    several @ [first, _, ..] if first.group.is_none() => several
                        .iter()
                        .map(|it| self.offered(it).terms.text())
                        .collect(),
                    _ => vec![phrase],
                };
                let phrases = phrases(&with_decimal_points(&text)).into_iter();
                phrases.flat_map(split).collect()
            }
            _ => list.words().unwrap_or_default(),
        }
    }

    pub(super) fn entry(&self, kind: Kind, control: Control, text: String) -> Entry {
        let titled = |title| Piece {
            title,
            ..Piece::default()
        };
        let pieces = match control {
            Control::Options => self
                .offers_in(&text)
                .iter()
                .map(|it| self.offered(it))
                .collect(),
            Control::Items(TRAITS) => match self.trait_label(&node(TRAITS, &text)) {
                Ok(label) => vec![self.trait_piece(&label)],
                Err(_) => Vec::from_iter(switch_in(kind, &text).map(|key| Piece {
                    meaning: kind.meaning(key),
                    ..titled(kind.label(key))
                })),
            },
            Control::Choices(set) if set.words().contains(&text.as_str()) => {
                vec![titled(set.title(&text))]
            }
            Control::Choices(_) => vec![titled(text.clone())],
            _ if self.rules() == Rules::LudiGladiatorum => self.worn_pieces(&text),
            _ => {
                let gear = force::gear(&node("", &text), self).unwrap_or_default();
                gear.iter().map(|gear| self.piece(&gear.label())).collect()
            }
        };
        Entry { text, pieces }
    }

    /// A fighter's gear, which may be for one flank, as `left-manica` is.
    fn worn_pieces(&self, text: &str) -> Vec<Piece> {
        let worn = arena::pieces(&node("", text), self).unwrap_or_default();
        let pieces = worn.into_iter().map(|(flank, gear)| {
            let mut piece = self.piece(&gear.label());
            if let Some(flank) = flank {
                let right = flank == Flank::Right;
                piece.title = say!("arena-piece", armour = piece.title, right);
            }
            piece
        });
        pieces.collect()
    }

    /// What to show for an entry of a fighter's list.
    pub(super) fn worn_title(&self, text: &str) -> String {
        match &self.worn_pieces(text)[..] {
            [piece] => piece.title.clone(),
            _ => text.to_owned(),
        }
    }

    fn offers_in(&self, phrase: &str) -> Vec<Offer> {
        self.listed_offers(&Fields::from_iter([node(OPTIONS, phrase)]))
    }

    fn offered(&self, offer: &Offer) -> Piece {
        let piece = self.piece(&offer.name);
        Piece {
            usual_cost: self.own_cost(&offer.name),
            terms: Terms {
                cost: offer.cost,
                max: offer.limit.max,
                per: offer.limit.per.map(|ratio| [ratio.so_many, ratio.per]),
                all: offer.limit.all,
                replaces: match &offer.replaces {
                    Replaces::Usual => None,
                    Replaces::Nothing => Some(String::new()),
                    Replaces::Gear(name) => Some(self.spelling(name)),
                },
                ..piece.terms
            },
            ..piece
        }
    }

    /// Anything that can follow `with`, by its one name.
    fn piece(&self, name: &str) -> Piece {
        if self.gear(name).is_some_and(|gear| gear.key == TRAITS) {
            return self.trait_piece(name);
        }
        Piece {
            title: self.gear_title(name),
            meaning: self.gear_meaning(name),
            usual_cost: None,
            terms: Terms {
                name: self.spelling(name),
                ..Terms::default()
            },
        }
    }

    fn trait_piece(&self, label: &str) -> Piece {
        let Some(mention) = self.mention(label) else {
            return Piece::default();
        };
        let traits = self.skirmish_traits(label).unwrap_or_default();
        let meaning = match crate::skirmish::traits::in_words(&traits) {
            _ if mention.number.is_none() => self.trait_meaning(mention.item).unwrap_or_default(),
            words => words,
        };
        Piece {
            title: mention.item.title().to_owned(),
            meaning,
            usual_cost: None,
            terms: Terms {
                name: mention.item.title().to_owned(),
                number: mention.number.map(|number| number.to_string()),
                ..Terms::default()
            },
        }
    }

    /// What a weapon, a piece of armour, a mount or a switch such as `hero` does.
    pub fn gear_meaning(&self, name: &str) -> String {
        let Some(gear) = self.gear(name) else {
            return String::new();
        };
        let kind = |section| {
            let section = schema(self.rules()).section(section)?;
            let rules = self.rules();
            Some(Kind { rules, section })
        };
        match kind(gear.key).zip(self.find(gear.key, gear.name)) {
            Some((kind, item)) => summary(self, kind, item),
            None => kind(TROOPS)
                .map(|it| it.meaning(gear.key))
                .unwrap_or_default(),
        }
    }

    /// The title of some gear, unless a sheet would not be understood with that.
    pub(super) fn spelling(&self, name: &str) -> String {
        let title = self.gear_title(name);
        let is_understood = self.gear(&title).is_some_and(|gear| gear.name == name);
        if is_understood {
            title
        } else {
            name.to_owned()
        }
    }
}

/// The flag that a word among the traits, such as Hero, sets.
pub fn switch_in(kind: Kind, phrase: &str) -> Option<&'static str> {
    let key = kind.section.column(&without_remarks(phrase).0)?;
    let mut fields = kind.fields().into_iter();
    let is_flag = fields.any(|field| field.key == key && field.control == Control::Flag);
    (is_flag && kind.section.key != TRAITS).then_some(key)
}
