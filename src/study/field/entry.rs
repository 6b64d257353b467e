//! Chooses the troops that take part, and reads each one's profile.

use serde::{Deserialize, Serialize};

use super::Field;
use super::armies::MOST_FIGURES;
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::games::Studied;
use crate::input::{Catalogue, Draft, Item, Override, Request, Value};
use crate::scenario::{Rules, Scenario, with_game};
use crate::study::Job;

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
    fn apply<'a>(&self, catalogue: &'a Catalogue) -> Result<Vec<&'a Item>> {
        let names = |words: &[String]| -> Result<Vec<&String>> {
            let name = |word: &String| Ok(&catalogue.troop(word)?.name);
            words.iter().map(name).collect()
        };
        let (only, without) = (names(&self.only)?, names(&self.without)?);
        let chosen = (catalogue.troops().iter())
            .filter(|troop| only.is_empty() || only.contains(&&troop.name))
            .filter(|troop| !without.contains(&&troop.name));
        Ok(chosen.collect())
    }
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: String,
    pub printed: bool,
    /// What its file says that it costs.
    pub listed: Option<f64>,
    /// Whether `listed` is the cost that comes with the program.
    pub shipped: bool,
}

impl Field {
    /// Gives the journal what the user should know about how the troops were read.
    pub fn read(draft: &Draft, selection: &Selection, job: &Job) -> Result<Self> {
        let (rules, catalogue) = (draft.rules(), draft.catalogue()?);
        let troops = entrants(rules, &catalogue, selection)?;
        let mirrors = troops.iter().map(|troop| mirror_match(draft, &troop.name));
        let mirrors = mirrors.collect::<Result<Vec<_>>>()?;
        let mut notes = draft.idle_changes(&catalogue, troops.iter().map(|troop| &*troop.name));
        let remarks = |mirror: &Scenario| {
            let misread = with_game!(&mirror.setup, game => game.likely_slips());
            [mirror.notes.clone(), misread].concat()
        };
        notes.extend(
            mirrors
                .iter()
                .flat_map(remarks)
                .filter(|note| !draft.notes().contains(note)),
        );
        job.journal.warn(distinct(notes));
        Ok(Self {
            rules,
            context: mirrors[0].context_with(&mirrors),
            troops,
            catalogue,
            room: with_game!(&mirrors[0].setup, game => game.room()).clamp(1, MOST_FIGURES),
            layouts: mirrors[0].layouts(),
            mirrors: mirrors.into_iter().map(|mirror| mirror.setup).collect(),
        })
    }

    /// Plays each troop with its own `settings`, which are for the first side's only entry.
    pub fn play(&mut self, draft: &Draft, settings: &[Vec<Override>]) -> Result<()> {
        let mirror = |(troop, settings): (&Entrant, &Vec<Override>)| {
            duel_of(draft, [(&troop.name, 1); 2])?
                .with(settings)?
                .resolve()
        };
        let mirrors = self.troops.iter().zip(settings).map(mirror);
        let mirrors = mirrors.collect::<Result<Vec<_>>>()?;
        self.context = mirrors[0].context_with(&mirrors);
        self.mirrors = mirrors.into_iter().map(|mirror| mirror.setup).collect();
        Ok(())
    }
}

fn entrants(rules: Rules, catalogue: &Catalogue, selection: &Selection) -> Result<Vec<Entrant>> {
    let request = Request {
        rules: Some(rules),
        ..Request::default()
    };
    let built_in = Draft::without_sides(&request)?.catalogue()?;
    let entrant = |item: &Item| {
        let printed = built_in.troops().iter().find(|own| own.name == item.name);
        Entrant {
            name: item.name.clone(),
            printed: printed.is_some(),
            listed: item.cost,
            shipped: printed.is_some_and(|own| own.cost.is_some() && own.cost == item.cost),
        }
    };
    let mut troops: Vec<_> = (selection.apply(catalogue)?.into_iter().map(entrant)).collect();
    troops.retain(|troop| !(selection.no_printed && troop.printed));
    if !(2..=MOST_TROOPS).contains(&troops.len()) {
        let found = troops.len();
        let message = format!("this takes from 2 to {MOST_TROOPS} troops, and there are {found}");
        return Err(Error::input(message).help("choose them with --only and --without"));
    }
    Ok(troops)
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
        return Err(
            Error::input("troops are compared on equal terms, with no player side")
                .help("leave out --player; `balazos even` balances a fight for a player side"),
        );
    }
    if mirror.mission_side().is_some() {
        return Err(
            Error::input("troops are compared on equal terms, and this mission is one side's")
                .help("leave out [mission], or use kind = \"hold\", which is the same for both; `balazos even` balances a mission"),
        );
    }
    Ok(mirror)
}
