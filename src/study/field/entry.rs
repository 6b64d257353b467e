//! Chooses the troops that take part, and reads each one's profile.

use serde::{Deserialize, Serialize};

use super::armies::Limits;
use super::options::no_worse;
use super::{Choice, Field};
use crate::error::{Error, Result, Warning};
use crate::games::Studied;
use crate::input::{Catalogue, Draft, Item, Override, Request, Value, fold};
use crate::report::Cell;
use crate::scenario::{Rules, Scenario, Setup, with_game};
use crate::study::Job;
use crate::text::say;

/// Pairings grow with the square of this, and a heat map of more cannot be read.
const MOST_TROOPS: usize = 120;

/// Which of the known troops take part. By default, all.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Selection {
    pub only: Vec<String>,
    pub without: Vec<String>,
    pub no_printed: bool,
}

impl Selection {
    pub fn apply<'a>(&self, catalogue: &'a Catalogue) -> Result<Vec<&'a Item>> {
        let names = |words: &[String]| -> Result<Vec<&String>> {
            let name = |word: &String| Ok(&catalogue.troop(word)?.name);
            words.iter().map(name).collect()
        };
        let (only, without) = (names(&self.only)?, names(&self.without)?);
        let chosen = (catalogue.troops().iter())
            .filter(|troop| only.is_empty() || only.contains(&&troop.name))
            .filter(|troop| !without.contains(&&troop.name))
            .filter(|troop| !(self.no_printed && troop.printed));
        Ok(chosen.collect())
    }
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: String,
    pub title: String,
    /// Its place among the troops as they were written or named.
    pub written: usize,
    pub printed: bool,
    /// What its file says that it costs.
    pub listed: Option<f64>,
    /// Whether `listed` is the cost that comes with the program.
    pub shipped: bool,
    /// Empty unless the study offers some.
    pub options: Vec<Choice>,
}

impl Field {
    pub fn read(draft: &Draft, selection: &Selection, job: &Job) -> Result<Self> {
        let catalogue = draft.catalogue()?;
        let names = Vec::from_iter(
            selection
                .apply(&catalogue)?
                .iter()
                .map(|troop| &*troop.name),
        );
        Self::of(draft, &names, 2, job)
    }

    /// Gives the journal what the user should know about how the troops were read. They are put in
    /// the order of their names, so that no draw or die depends on the order of a file.
    pub fn of(draft: &Draft, names: &[&str], fewest: usize, job: &Job) -> Result<Self> {
        if !(fewest..=MOST_TROOPS).contains(&names.len()) {
            let count = names.len();
            let message = say!("field-troop-count", fewest, most = MOST_TROOPS, count);
            return Err(Error::input(message).help(say!("field-choose-troops")));
        }
        let (rules, catalogue) = (draft.rules(), draft.catalogue()?);
        let items = names.iter().map(|name| catalogue.troop(name));
        let items = items.collect::<Result<Vec<_>>>()?;
        let shipped = built_in(rules)?.catalogue()?;
        let entrant = |(written, item): (usize, &&Item)| Entrant::new(item, written, &shipped);
        let mut troops = Vec::from_iter(items.iter().enumerate().map(entrant));
        troops.sort_by_cached_key(|troop| fold(&troop.name));
        let mirrors = troops.iter().map(|troop| mirror_match(draft, &troop.name));
        let mirrors = mirrors.collect::<Result<Vec<_>>>()?;
        let idle = draft.idle_changes(&catalogue, troops.iter().map(|troop| &*troop.name));
        let mut warnings = Vec::from_iter(idle.into_iter().map(Warning::from));
        for mirror in &mirrors {
            let notes = mirror
                .notes
                .iter()
                .filter(|note| !draft.notes().contains(note));
            warnings.extend(notes.cloned().map(Warning::from));
            warnings.extend(with_game!(&mirror.setup, game => game.likely_slips()));
        }
        warnings.extend(items.iter().flat_map(|item| catalogue.unread(item)));
        warnings.extend(catalogue.doubts_about_armies());
        job.journal.warn(Warning::for_study(warnings));
        let mut field = Self {
            rules,
            troops,
            catalogue,
            room: with_game!(&mirrors[0].setup, game => game.room()).clamp(1, Limits::MOST_FIGURES),
            layouts: mirrors[0].layouts(),
            mirrors: Vec::new(),
            played: Vec::new(),
        };
        field.set_mirrors(mirrors);
        Ok(field)
    }

    fn set_mirrors(&mut self, mirrors: Vec<Scenario>) {
        self.mirrors = mirrors.iter().map(|mirror| mirror.setup.clone()).collect();
        mirrors
            .into_iter()
            .for_each(|mirror| self.note_played(mirror));
    }

    pub(super) fn note_played(&mut self, mirror: Scenario) {
        let with_it = Scenario::homebrew(self.played.iter().chain([&mirror]));
        if self.played.is_empty() || with_it != Scenario::homebrew(&self.played) {
            self.played.push(mirror);
        }
    }

    /// Which rules, table and homebrew its results are for.
    pub fn context(&self) -> String {
        self.played[0].context_with(&self.played)
    }

    /// What armies may be made of the troops that `is_on_sale` names.
    pub fn limits(&self, is_on_sale: impl Fn(&str) -> bool) -> Limits {
        let troops = self.troops.iter().filter_map(|troop| {
            let offers = troop
                .options
                .iter()
                .map_while(|option| option.offer.clone());
            Some((self.catalogue.troop(&troop.name).ok()?, offers.collect()))
        });
        let mut limits = self.catalogue.limits(troops);
        for faction in &mut limits.factions {
            faction
                .troops
                .retain(|&troop| is_on_sale(&self.troops[troop].name));
        }
        limits.factions.retain(|faction| !faction.troops.is_empty());
        limits.room = self.room;
        limits
    }

    /// For each troop, whether it is a built-in one with the profile and the cost that it comes with.
    pub fn as_shipped(&self) -> Result<Vec<bool>> {
        let built_in = built_in(self.rules)?;
        let is_same = |(troop, own): (&Entrant, &Setup)| {
            if !troop.shipped {
                return Ok(false);
            }
            let printed = mirror_match(&built_in, &troop.name)?.setup;
            Ok(no_worse(own, &printed) && no_worse(&printed, own))
        };
        self.troops.iter().zip(&self.mirrors).map(is_same).collect()
    }

    /// Plays each troop with its own `settings`, which are for the first side's only entry.
    pub fn play(&mut self, draft: &Draft, settings: &[Vec<Override>]) -> Result<()> {
        let mirror = |(troop, settings): (&Entrant, &Vec<Override>)| {
            duel_of(draft, [(&troop.name, 1); 2])?
                .with(settings)?
                .resolve()
        };
        let mirrors = self.troops.iter().zip(settings).map(mirror);
        let mirrors = mirrors.collect::<Result<_>>()?;
        self.set_mirrors(mirrors);
        Ok(())
    }
}

/// The game's troops and gear as they come with the program.
fn built_in(rules: Rules) -> Result<Draft> {
    let request = Request {
        rules: Some(rules),
        ..Request::default()
    };
    Draft::without_sides(&request)
}

impl Entrant {
    pub fn cell(&self) -> Cell {
        Cell::tagged(&self.name, &self.title)
    }

    fn new(item: &Item, written: usize, built_in: &Catalogue) -> Self {
        let printed = built_in.troops().iter().find(|own| own.name == item.name);
        Self {
            name: item.name.clone(),
            title: item.title().to_owned(),
            written,
            printed: printed.is_some(),
            listed: item.cost,
            shipped: printed.is_some_and(|own| own.cost.is_some() && own.cost == item.cost),
            options: Vec::new(),
        }
    }
}

/// So many of one troop against so many of another.
pub fn duel_of(draft: &Draft, [first, second]: [(&str, usize); 2]) -> Result<Draft> {
    let force = |side, (troop, count): (&str, usize)| {
        let entry = Value::table([("troop", troop.into()), ("count", count.into())]);
        Override::new(["side", side, "figures"], vec![entry])
    };
    draft.with(&[force("1", first), force("2", second)])
}

fn mirror_match(draft: &Draft, troop: &str) -> Result<Scenario> {
    let mirror = duel_of(draft, [(troop, 1); 2])?.resolve()?;
    if mirror.player_side().is_some() {
        return Err(Error::input(say!("field-player-side")).help(say!("field-player-side-help")));
    }
    mirror.setup.refuse_expert()?;
    let [first, second] = mirror.setup.play().0;
    if first != second {
        return Err(Error::input(say!("field-one-level")).help(say!("field-one-level-help")));
    }
    if mirror.mission_side().is_some() {
        return Err(Error::input(say!("field-one-sided-mission"))
            .help(say!("field-one-sided-mission-help")));
    }
    Ok(mirror)
}
