//! Finds the figures that a study is about.

use super::wording::about;
use crate::error::{Error, Result};
use crate::games::Studied;
use crate::games::menu::{Keys, Menu};
use crate::input::{Draft, Entry, fold, suggest};
use crate::scenario::{Scenario, with_game};
use crate::side::Side;
use crate::text::{Language, Voice, list, say};

/// An entry, and where it stands in the scenario.
#[derive(Clone, Debug)]
pub struct Place {
    pub side: Side,
    pub entry: Entry,
    /// Whether its side has no other entry.
    pub is_alone: bool,
    /// What people call these figures.
    pub title: String,
}

impl Place {
    /// Checks the `side` that [`Place::find`] is to be given.
    pub fn check_side(side: Option<u8>) -> Result<()> {
        match side {
            None | Some(1 | 2) => Ok(()),
            Some(side) => {
                Err(Error::input(say!("match-no-side", side)).help(say!("match-no-side-help")))
            }
        }
    }

    pub fn all(draft: &Draft) -> Result<Vec<Self>> {
        let sides = draft.entries()?;
        let catalogue = draft.catalogue()?;
        let place = |entry: &Entry| Self {
            side: entry.side,
            entry: entry.clone(),
            is_alone: sides[entry.side].len() == 1,
            title: catalogue.entry_title(entry),
        };
        Ok(sides.0.iter().flatten().map(place).collect())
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
        let message = match side {
            Some(side) => say!("match-no-troop-on-side", word, side),
            None => say!("match-no-troop", word),
        };
        let help = match suggest(word, labels.iter().map(String::as_str)) {
            Some(label) => say!("match-no-troop-near", label),
            None => say!("match-no-troop-help", labels = list(&labels)),
        };
        Err(Error::input(message).help(help))
    }

    /// What one figure costs, if its troop and all its options have a cost.
    pub fn cost(&self, draft: &Draft) -> Result<Option<f64>> {
        let cost = draft.catalogue()?.figure_cost(&self.entry.fields)?;
        Ok(cost.points)
    }

    /// What files and JSON call these figures.
    pub fn label(&self) -> String {
        self.entry.called()
    }

    /// `20 cultist`. Names may be in any language, so they are not inflected.
    pub fn counted(&self, count: usize) -> String {
        format!("{count} {}", self.title)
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
    /// The same, with the names of CSV and JSON.
    untranslated: Menu,
    /// What the user should know about the choice.
    pub note: Option<String>,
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
            return Err(Error::input(say!("match-no-figures")).help(say!("match-no-figures-help")));
        };
        let mut untranslated =
            Voice::of(Language::English).speak(|| menu_of(&main.entry, draft, scenario, traits))?;
        for gear in &mut untranslated.gear {
            gear.words = None;
        }
        let mut subject = Self {
            untranslated,
            places: vec![main.clone()],
            traits: traits.to_vec(),
            menu: menu_of(&main.entry, draft, scenario, traits)?,
            note: None,
        };
        let mut left = Vec::new();
        for other in found[1..]
            .iter()
            .filter(|other| other.entry.troop == main.entry.troop)
        {
            if menu_of(&other.entry, draft, scenario, traits)?.matches(&subject.menu) {
                subject.places.push(other.clone());
            } else {
                left.push(&other.title);
            }
        }
        subject.note = about(left, |left| {
            say!("match-entries-left", left, edited = main.title)
        });
        Ok(subject)
    }

    pub fn side(&self) -> Side {
        self.places[0].side
    }

    pub fn label(&self) -> String {
        self.places[0].label()
    }

    pub fn title(&self) -> &str {
        &self.places[0].title
    }

    /// Names edits as CSV and JSON do, which is the same in any language.
    pub fn untranslated(&self, name: impl FnOnce(&Menu) -> String) -> String {
        Voice::of(Language::English).speak(|| name(&self.untranslated))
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
