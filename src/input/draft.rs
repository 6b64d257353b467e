//! The layered input, which can still be changed before it is resolved.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use super::catalogue::{Catalogue, Item};
use super::document::FORMAT;
use super::file::COSTS_EDITION;
use super::index::NameIndex;
use super::layer::{self, BUILT_IN_COSTS};
use super::names::{fold, quoted, remedy};
use super::origin::Origin;
use super::overrides::Override;
use super::parsed::Source;
use super::play::{self, PLAY};
use super::schema::{Section, TRAITS, TROOPS, schema};
use super::side_edit;
use super::sides::{self, Entry, SideDraft};
use super::value::{Fields, Node, Value};
use crate::error::{Error, Mistakes, Result};
use crate::scenario::{Pace, Play, Rules, Scenario, SideSummary};
use crate::side::{PerSide, Side};
use crate::text::say;

const DEFAULT_BATTLES: u64 = 250_000;

/// Built-ins, included files, the scenario and overrides, each laid over the last.
#[derive(Clone, Debug)]
pub struct Draft {
    rules: Rules,
    /// Kept, with `overrides`, to be laid again if an override chooses another game.
    sources: Arc<[Source]>,
    overrides: Vec<Override>,
    /// Everything but the overrides under `side`.
    root: Fields,
    /// `root`, once it has passed its check. Drafts that differ only in their sides share it.
    checked: Arc<OnceLock<Catalogue>>,
    pub(super) notes: Vec<String>,
}

impl Draft {
    pub(super) fn layered(
        rules: Rules,
        sources: Arc<[Source]>,
        overrides: Vec<Override>,
    ) -> Result<Self> {
        let root = layer::defaults_with_costs(rules, costs_edition(&sources)?)?;
        let mut draft = Self {
            rules,
            sources,
            overrides: Vec::new(),
            root,
            checked: Arc::default(),
            notes: Vec::new(),
        };
        let mut mistakes = Mistakes::default();
        let laid = draft
            .lay_sources(&mut mistakes)
            .and_then(|()| draft.apply(&overrides, &mut mistakes));
        if laid.is_err() || mistakes.is_empty() {
            return mistakes.and(laid).map(|()| draft);
        }
        let mut later = Mistakes::default();
        let catalogue = draft.read_catalogue(&mut later);
        if let Some(catalogue) = later.keep(catalogue) {
            draft.check_sides(&catalogue, &mut later);
        }
        mistakes.add_later(later);
        mistakes
            .or(draft.clone())
            .map_err(|error| draft.explained(error))
    }

    fn lay_sources(&mut self, mistakes: &mut Mistakes) -> Result<()> {
        for source in self.sources.iter() {
            source.lay_over(&mut self.root, self.rules, &mut self.notes, mistakes)?;
        }
        Ok(())
    }

    /// This draft with `overrides` on top. Some mistakes show only when it is resolved.
    pub fn with(&self, overrides: &[Override]) -> Result<Self> {
        if let Some(rules) = rules_among(overrides)?.filter(|rules| *rules != self.rules) {
            return Self::layered(
                rules,
                self.sources.clone(),
                [&self.overrides, overrides].concat(),
            );
        }
        let mut draft = self.clone();
        let mut mistakes = Mistakes::default();
        let applied = draft.apply(overrides, &mut mistakes);
        mistakes.and(applied).map(|()| draft)
    }

    fn apply(&mut self, overrides: &[Override], mistakes: &mut Mistakes) -> Result<()> {
        for change in overrides {
            let key = change.path().next().unwrap_or_default();
            let node = match (key, schema(self.rules).section(key)) {
                ("side", _) => continue,
                ("include" | "study", _) => {
                    let error = change.origin().error(say!("input-cannot-set", key));
                    return Err(error.help(say!("input-cannot-set-file-help")));
                }
                (BUILT_IN_COSTS, _) => {
                    let error = change.origin().error(say!("input-cannot-set", key));
                    return Err(error.help(say!("input-cannot-set-costs-help")));
                }
                (_, Some(section)) => self.item_change(section, change, overrides)?,
                (_, None) => change.nested(0),
            };
            self.checked = Arc::default();
            layer::lay(
                &mut self.root,
                &Fields::from_iter([node]),
                self.rules,
                mistakes,
            )?;
        }
        self.overrides.extend_from_slice(overrides);
        Ok(())
    }

    /// A change to a troop or to gear. An unknown name is refused as a typo, unless `all` the
    /// overrides together give it a `based_on` or every required key, or arm a figure with it.
    fn item_change(&self, section: &Section, change: &Override, all: &[Override]) -> Result<Node> {
        let path: Vec<&str> = change.path().collect();
        let [_, name, _, ..] = path[..] else {
            return Ok(change.nested(0));
        };
        let items = self.root.table(section.key)?.cloned().unwrap_or_default();
        let known: Vec<&str> = items.iter().map(|item| &*item.key).collect();
        let names = NameIndex::of(&self.root, section.key);
        if names.exact(name).is_some() {
            return Ok(change.nested(0));
        }
        let gives = |key| {
            all.iter()
                .any(|other| match other.path().collect::<Vec<_>>()[..] {
                    [table, item, field] => {
                        table == section.key
                            && fold(item) == fold(name)
                            && section.column(field) == Some(key)
                    }
                    _ => false,
                })
        };
        let carried = || {
            let others = all
                .iter()
                .filter(|other| other.path().next() != Some(section.key));
            others
                .map(|other| fold(&other.to_string()))
                .any(|other| other.contains(&fold(name)))
        };
        let complete = match section.required {
            [] => section.key != TROOPS && carried(),
            required => required.iter().copied().all(gives),
        };
        match names.find(name) {
            _ if gives("based_on") || complete => Ok(change.nested(0)),
            Some(plural) => Ok(change.rebased(2, &[section.key, known[plural]]).nested(0)),
            None => {
                let error = change.origin().error(say!(
                    "input-unknown-item",
                    noun = section.noun,
                    name = quoted(name)
                ));
                let remedy = remedy(name, &known);
                Err(error.help(match section.key {
                    TRAITS => say!("input-new-trait-help", remedy),
                    _ => say!("input-new-item-help", remedy),
                }))
            }
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The scenario's name, or the game's if it has no sides.
    pub fn name(&self) -> String {
        let sides =
            Catalogue::new(self.rules, &self.root).and_then(|catalogue| self.sides(&catalogue));
        let title = sides.and_then(|sides| self.title(&sides));
        title.unwrap_or_else(|_| self.rules.title().to_owned())
    }

    fn title(&self, sides: &PerSide<SideDraft>) -> Result<String> {
        match self.root.get("name") {
            Some(name) => name.name(),
            None => Ok(format!(
                "{} vs {}",
                sides[Side::First].name,
                sides[Side::Second].name
            )),
        }
    }

    /// What the user should know about how the files were read.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The troops and gear. Everything but the sides has been validated.
    pub fn catalogue(&self) -> Result<Catalogue> {
        if let Some(catalogue) = self.checked.get() {
            return Ok(catalogue.clone());
        }
        let mut mistakes = Mistakes::default();
        let catalogue = self.read_catalogue(&mut mistakes);
        if let Ok(catalogue) = &catalogue
            && !mistakes.is_empty()
        {
            self.check_sides(catalogue, &mut mistakes);
        }
        let catalogue = mistakes
            .and(catalogue)
            .map_err(|error| self.explained(error))?;
        Ok(self.checked.get_or_init(|| catalogue).clone())
    }

    fn read_catalogue(&self, mistakes: &mut Mistakes) -> Result<Catalogue> {
        let catalogue = Catalogue::despite(mistakes, self.rules, &self.root)?;
        catalogue.check(mistakes);
        mistakes.keep(self.battles());
        Ok(catalogue)
    }

    /// Finds what is wrong with the sides of a draft that cannot be played, to report with the rest.
    fn check_sides(&self, catalogue: &Catalogue, mistakes: &mut Mistakes) {
        if self.has_sides() {
            let sides = self.edited_sides(catalogue);
            if let Some(sides) = mistakes.keep(sides) {
                let sides = sides::read_both(&sides, catalogue, mistakes);
                catalogue.check_sides(&sides, mistakes);
            }
        }
    }

    /// `error`, with how each roster that it is about was understood.
    fn explained(&self, error: Error) -> Error {
        self.sources
            .iter()
            .fold(error, |error, source| match source {
                Source::Roster(book) => book.explain(error, self.rules),
                Source::Toml(_) => error,
            })
    }

    /// Each side's entries, in the order in which the resolved scenario has them.
    pub fn entries(&self) -> Result<PerSide<Vec<Entry>>> {
        let sides = self.sides(&Catalogue::new(self.rules, &self.root)?)?;
        Ok(PerSide(sides.0.map(|side| side.entries)))
    }

    pub fn resolve(&self) -> Result<Scenario> {
        let catalogue = self.catalogue()?;
        let sides = self.sides(&catalogue)?;
        sides.0.iter().try_for_each(SideDraft::check_counts)?;
        let mut notes = self.notes.clone();
        // `matrix` and `price` make up their sides, and check their whole field of troops instead.
        if self.root.has("side") {
            let entries = sides.0.iter().flat_map(|side| &side.entries);
            let troops = entries.filter_map(|entry| entry.troop.as_deref());
            notes.extend(self.idle_changes(&catalogue, troops));
        }
        let setup = catalogue.setup(&sides, &mut notes)?;
        let mut scenario = Scenario {
            name: self.title(&sides)?,
            rules: self.rules,
            battles: self.battles_at(setup.pace())?,
            sides: PerSide(sides.0.map(|side| SideSummary {
                force: side.summary(),
                force_title: catalogue.side_title(&side),
                figures: side.figures(),
                name: side.name,
            })),
            setup,
            notes,
        };
        catalogue.names().retitle(&mut scenario);
        Ok(scenario)
    }

    /// Notes on overrides of troops other than those that fight, which may be slips.
    pub fn idle_changes<'a>(
        &self,
        catalogue: &Catalogue,
        troops: impl Iterator<Item = &'a str>,
    ) -> Vec<String> {
        let base =
            |troop: &&Item| catalogue.find(TROOPS, &troop.fields.some("based_on")?.text().ok()?);
        let lineage =
            troops.flat_map(|troop| std::iter::successors(catalogue.find(TROOPS, troop), base));
        let present: HashSet<&str> = lineage.map(|troop| &*troop.name).collect();
        let note = |change: &Override| {
            let [TROOPS, name, _] = change.path().collect::<Vec<_>>()[..] else {
                return None;
            };
            let troop = catalogue
                .find(TROOPS, name)
                .filter(|troop| troop.printed && !present.contains(&*troop.name))?;
            Some(
                change
                    .origin()
                    .note(say!("input-idle-change", troop = troop.title())),
            )
        };
        self.overrides.iter().filter_map(note).collect()
    }

    /// One file that needs no other and reopens to the same draft. Troops keep their `based_on`,
    /// so that an override reaches as far as it does here.
    pub fn to_toml(&self) -> Result<String> {
        let node = |key, value: Value| Node::new(key, value, &Origin::Code);
        let mut whole = Fields::from_iter([
            node("format", FORMAT.into()),
            node("rules", self.rules.key().into()),
            node(BUILT_IN_COSTS, costs_edition(&self.sources)?.into()),
        ]);
        let root = Catalogue::new(self.rules, &self.root)?.as_played()?;
        root.iter().for_each(|top| whole.set(top.clone()));
        let pace = self.resolve().map(|scenario| scenario.setup.pace());
        let battles = self.battles_at(pace.unwrap_or_default())?;
        whole.set(node("battles", battles.into()));
        whole.remove("side");
        if self.has_sides() {
            let sides = self.edited_sides(&self.catalogue()?)?;
            whole.set(node("side", Value::List(sides.0.into())));
        }
        Ok(whole.to_toml().to_string())
    }

    /// How well its rules suit it: 1 if its troops can be read, and 1 more for each side that can.
    pub(super) fn parts_understood(&self) -> usize {
        let Ok(catalogue) = Catalogue::new(self.rules, &self.root) else {
            return 0;
        };
        let readable = |sides: PerSide<Node>| {
            sides
                .iter()
                .filter(|(side, node)| sides::read(*side, node, &catalogue).is_ok())
                .count()
        };
        1 + sides::written(&self.root).map_or(0, readable)
    }

    pub(super) fn has_sides(&self) -> bool {
        self.root.has("side") || self.side_edits().next().is_some()
    }

    fn battles(&self) -> Result<u64> {
        self.root
            .get("battles")
            .map_or(Ok(DEFAULT_BATTLES), Node::battles)
    }

    /// A file's number of battles is for the play that the file gives. If a setting makes that
    /// slower, the wait stays as it was, or becomes the default's if that is longer.
    fn battles_at(&self, pace: Pace) -> Result<u64> {
        let usual = pace.battles(DEFAULT_BATTLES);
        if !self.root.has("battles") {
            return Ok(usual);
        }
        let named = self.battles()?;
        let sets = |key| (self.overrides.iter()).any(|change| change.path().last() == Some(key));
        if sets("battles") || !(sets(PLAY) || sets("player")) {
            return Ok(named);
        }
        Ok(pace.battles(named).max(usual.min(named)))
    }

    /// The same draft, with the level of play of each side written out.
    pub fn with_play_named(&self) -> Result<Self> {
        let node = |level: &str| Node::new(PLAY, level, &Origin::Code);
        let mut draft = self.clone();
        if let Some(list) = self.root.get("side") {
            let read = self.sides(&self.catalogue()?)?;
            let mut sides = Vec::new();
            for (side, written) in sides::written(&self.root)?.iter() {
                let mut fields = written.table()?.clone();
                fields.set(node(play::level(&read[side])?.key()));
                sides.push(written.holding(fields));
            }
            draft.root.set(list.holding(Value::List(sides)));
        } else if !self.root.has(PLAY) && !self.has_sides() {
            draft.root.set(node(Play::Procedure.key()));
        }
        Ok(draft)
    }

    fn side_edits(&self) -> impl Iterator<Item = &Override> {
        self.overrides
            .iter()
            .filter(|change| change.path().next() == Some("side"))
    }

    fn edited_sides(&self, catalogue: &Catalogue) -> Result<PerSide<Node>> {
        let mut sides = sides::written(&self.root)?;
        if let Some(level) = self.root.get(PLAY) {
            play::give(&mut sides, level, |side| !side.has(PLAY))?;
        }
        for edit in &self.overrides {
            match edit.path().next() {
                Some("side") => side_edit::apply(&mut sides, edit, catalogue)?,
                Some(PLAY) => play::give(&mut sides, &edit.nested(0), |_| true)?,
                _ => {}
            }
        }
        Ok(sides)
    }

    fn sides(&self, catalogue: &Catalogue) -> Result<PerSide<SideDraft>> {
        let mut mistakes = Mistakes::default();
        let sides = sides::read_both(&self.edited_sides(catalogue)?, catalogue, &mut mistakes);
        if !mistakes.is_empty() {
            catalogue.check_sides(&sides, &mut mistakes);
        }
        mistakes.or(sides).map_err(|error| self.explained(error))
    }
}

/// The last rules that `overrides` set.
pub fn rules_among(overrides: &[Override]) -> Result<Option<Rules>> {
    let last = overrides
        .iter()
        .rfind(|change| change.path().next() == Some("rules"));
    last.map(|change| change.nested(0).rules()).transpose()
}

/// The edition of the built-in costs that the last file to name one asks for, or else the newest.
fn costs_edition(sources: &[Source]) -> Result<usize> {
    let asked = sources.iter().rev().find_map(|source| match source {
        Source::Toml(keys) => keys.get(BUILT_IN_COSTS),
        Source::Roster(_) => None,
    });
    asked.map_or(Ok(COSTS_EDITION), |node| node.int(1..=COSTS_EDITION))
}
