//! Finds the figures that a study is about.

use crate::error::{Error, Result};
use crate::games::menu::{Keys, Menu};
use crate::games::{self, Studied};
use crate::input::{Draft, Entry, fold, suggest};
use crate::report::format::list;
use crate::scenario::{Scenario, with_game};
use crate::side::Side;

/// An entry, and where it stands in the scenario.
#[derive(Clone, Debug)]
pub struct Place {
    pub side: Side,
    pub entry: Entry,
}

impl Place {
    /// Checks the `side` that [`Place::find`] is to be given.
    pub fn check_side(side: Option<u8>) -> Result<()> {
        match side {
            None | Some(1 | 2) => Ok(()),
            Some(side) => {
                Err(Error::input(format!("there is no side {side}")).help("the sides are 1 and 2"))
            }
        }
    }

    pub fn all(draft: &Draft) -> Result<Vec<Self>> {
        let entries = draft.entries()?.0.into_iter().flatten();
        Ok(entries
            .map(|entry| Self {
                side: entry.side,
                entry,
            })
            .collect())
    }

    /// The entries that `word` names, or else all, the most numerous first. They are all on one
    /// side: that numbered `side` if it is given, or else `preferred` if that has any.
    pub fn find(
        draft: &Draft,
        word: Option<&str>,
        side: Option<u8>,
        preferred: Side,
    ) -> Result<Vec<Self>> {
        let mut places = Self::all(draft)?;
        places.retain(|place| side.is_none_or(|side| place.side as u8 + 1 == side));
        if let Some(word) = word {
            places = Self::named(draft, places, word, side)?;
        }
        if places.iter().any(|place| place.side == preferred) {
            places.retain(|place| place.side == preferred);
        }
        places.sort_by_key(|place| std::cmp::Reverse(place.entry.count));
        Ok(places)
    }

    fn named(draft: &Draft, all: Vec<Self>, word: &str, side: Option<u8>) -> Result<Vec<Self>> {
        let catalogue = draft.catalogue()?;
        let troop = catalogue.troop(word).ok().map(|item| &item.name);
        let (named, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|place| {
            fold(&place.label()) == fold(word)
                || (troop.is_some() && place.entry.troop.as_ref() == troop)
        });
        if !named.is_empty() {
            return Ok(named);
        }
        let mut labels: Vec<_> = others.iter().map(Self::label).collect();
        labels.dedup();
        let place = side.map_or("in this match".to_owned(), |side| format!("on side {side}"));
        let help = match suggest(word, labels.iter().map(String::as_str)) {
            Some(label) => format!("did you mean `{label}`?"),
            None => format!("choose among {}", list(&labels)),
        };
        Err(Error::input(format!("there is no `{word}` {place}")).help(help))
    }

    /// What one figure costs, if its troop and all its options have a cost.
    pub fn cost(&self, draft: &Draft) -> Result<Option<f64>> {
        let cost = draft.catalogue()?.figure_cost(&self.entry.fields)?;
        Ok(cost.points)
    }

    /// What the user calls these figures.
    pub fn label(&self) -> String {
        self.entry.called()
    }

    /// The same, for several. A user's names may be in any language, so they are not inflected.
    pub fn plural(&self) -> String {
        let label = self.label();
        games::plural(&label).unwrap_or_else(|| format!("{label} figures"))
    }

    /// `1 cultist`, `20 cultists`.
    pub fn counted(&self, count: usize) -> String {
        match count {
            1 => format!("1 {}", self.label()),
            _ => format!("{count} {}", self.plural()),
        }
    }
}

/// The figures to edit: entries of one side that are all alike.
#[derive(Clone, Debug)]
pub struct Subject {
    /// Never empty.
    places: Vec<Place>,
    /// The traits to offer it, as the user named them.
    traits: Vec<String>,
    pub menu: Menu,
    /// What the user should know about the choice.
    pub notes: Vec<String>,
}

impl Subject {
    /// With no `troop`, it is the most numerous of the player side, or of the first.
    pub fn find(
        draft: &Draft,
        scenario: &Scenario,
        troop: Option<&str>,
        side: Option<u8>,
        traits: &[String],
    ) -> Result<Self> {
        let preferred = scenario.player_side().unwrap_or(Side::First);
        let found = Place::find(draft, troop, side, preferred)?;
        let Some(main) = found.first().filter(|main| main.entry.count != Some(0)) else {
            return Err(Error::input("that troop has no figures in this match")
                .help("give it a count of at least 1"));
        };
        let mut subject = Self {
            places: vec![main.clone()],
            traits: traits.to_vec(),
            menu: menu_of(&main.entry, draft, scenario, traits)?,
            notes: Vec::new(),
        };
        for other in found[1..]
            .iter()
            .filter(|other| other.entry.troop == main.entry.troop)
        {
            if menu_of(&other.entry, draft, scenario, traits)?.matches(&subject.menu) {
                subject.places.push(other.clone());
            } else {
                let (left, edited) = (other.label(), main.label());
                subject.notes.push(format!(
                    "The entry `{left}` has another profile or other gear than `{edited}`, and is \
                     left as it is."
                ));
            }
        }
        Ok(subject)
    }

    pub fn side(&self) -> Side {
        self.places[0].side
    }

    pub fn label(&self) -> String {
        self.places[0].label()
    }

    /// The troop that its entries name, if they name one.
    pub fn troop(&self) -> Option<&str> {
        self.places[0].entry.troop.as_deref()
    }

    pub fn figures(&self) -> usize {
        self.places
            .iter()
            .filter_map(|place| place.entry.count)
            .sum()
    }

    /// `draft` with these keys set on the subject's entries alone.
    pub fn edit(&self, draft: &Draft, keys: &Keys) -> Result<Draft> {
        let mut overrides = Vec::new();
        for place in &self.places {
            overrides.extend(
                keys.iter()
                    .map(|(key, value)| place.entry.set(key, value.clone())),
            );
        }
        draft.with(&overrides)
    }

    /// The subject's menu in a `draft` that it has been edited in.
    pub fn menu_in(&self, draft: &Draft, scenario: &Scenario) -> Result<Menu> {
        let Entry { side, index, .. } = self.places[0].entry;
        menu_of(
            &draft.entries()?[side][index],
            draft,
            scenario,
            &self.traits,
        )
    }
}

fn menu_of(entry: &Entry, draft: &Draft, scenario: &Scenario, traits: &[String]) -> Result<Menu> {
    let catalogue = draft.catalogue()?;
    with_game!(&scenario.setup, game => {
        let mut menu = game.menu(entry, &catalogue)?;
        menu.gear.extend(game.trait_edits(entry, &catalogue, traits)?);
        Ok(menu)
    })
}
