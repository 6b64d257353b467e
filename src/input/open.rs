//! From what the user asked for to a draft: finding the scenario, its includes and its game.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document;
use super::document::is_campaign;
use super::draft::{Draft, rules_among};
use super::file::{File, Shelf};
use super::names::quoted;
use super::origin::Origin;
use super::overrides::Override;
use super::parsed::Source;
use super::store::Store;
use super::value::{Fields, Node, Value};
use crate::error::{Error, Result};
use crate::scenario::Rules;
use crate::side::Side;
use crate::text::say;

const MAX_INCLUDE_DEPTH: usize = 16;
const MAX_INCLUDES: usize = 256;

/// A MATCH, and the flags that go with it.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Nothing, a file, a built-in's name, or two forces.
    pub words: Vec<String>,
    pub rules: Option<Rules>,
    pub player: Option<Side>,
    pub includes: Vec<PathBuf>,
    pub sets: Vec<Override>,
    /// Where the files that it names are.
    pub store: Store,
}

/// What is fought when no MATCH is given.
fn default_scenario(rules: Option<Rules>) -> &'static str {
    match rules {
        Some(Rules::SixBalazos) => "gunfight",
        Some(Rules::LudiGladiatorum) => "murmillo-vs-thraex",
        _ => "marines-vs-cultists",
    }
}

impl Draft {
    pub fn open(request: &Request) -> Result<Self> {
        let open = |word: &str| File::open(&request.store, Path::new(word), &[Shelf::Scenarios]);
        match request.words.as_slice() {
            [] => Self::from_file(&open(default_scenario(request.rules))?, request),
            [word] => Self::from_file(
                &open(word).map_err(|error| lone_force(word, error))?,
                request,
            ),
            [first, second] => Self::assemble(
                &[two_forces(&request.store, [first, second])?],
                request,
                true,
            ),
            words => Err(
                Error::input(say!("input-too-many-words", count = words.len()))
                    .help(say!("input-too-many-words-help")),
            ),
        }
    }

    /// The troops, gear and settings alone. The request's words are not read.
    pub fn without_sides(request: &Request) -> Result<Self> {
        Self::assemble(&[Fields::default()], request, true)
    }

    /// The game's troops with those of one roster, which need not be on disk.
    pub fn including(file: &Arc<File>) -> Result<Self> {
        let sources: Arc<[Source]> = Arc::new([Source::parse(file)?]);
        guess_game(&sources, |rules| {
            Self::layered(rules, sources.clone(), Vec::new())
        })
    }

    /// TOML, with or without sides, and the file name that errors and includes go by.
    pub fn from_text(name: &str, text: &str) -> Result<Self> {
        Self::from_toml(&File::from_bytes(name, text.into()))
    }

    /// A TOML file, with or without sides.
    pub fn from_toml(file: &Arc<File>) -> Result<Self> {
        let whole = document::parse(file)?;
        Self::assemble(&[whole.table()?.clone()], &Request::default(), false)
    }

    /// A scenario written in several tables, each laid over the last.
    pub(super) fn from_layers(layers: &[Fields], request: &Request) -> Result<Self> {
        Self::assemble(layers, request, false)
    }

    pub fn from_file(file: &Arc<File>, request: &Request) -> Result<Self> {
        let Some(whole) = document::parse_named(file)? else {
            return Err(file
                .error(say!("input-not-scenario"))
                .help(say!("input-not-scenario-help")));
        };
        let scenario = whole.table()?.clone();
        if is_campaign(&scenario) {
            let error = file.error(say!("input-is-campaign"));
            return Err(error.help(say!("input-is-campaign-help")));
        }
        let draft = Self::assemble(&[scenario], request, false)?;
        if !draft.has_sides() {
            return Err(file
                .error(say!("input-no-sides"))
                .help(say!("input-no-sides-help")));
        }
        Ok(draft)
    }

    /// With `guess`, input that names no rules may turn out to be for any game.
    fn assemble(layers: &[Fields], request: &Request, guess: bool) -> Result<Self> {
        let mut includes = Includes::default();
        layers.iter().try_for_each(|layer| includes.follow(layer))?;
        for path in &request.includes {
            includes.add(
                &File::open(&request.store, path, &[Shelf::Rosters, Shelf::Scenarios])?,
                &Origin::Code,
            )?;
        }
        let sources: Arc<[Source]> = includes
            .sources
            .into_iter()
            .chain(layers.iter().cloned().map(Source::Toml))
            .collect();
        let rules = rules_among(&request.sets)?
            .or(request.rules)
            .or(written_rules(&sources)?);
        let layered = |rules| {
            let player = request
                .player
                .map(|side| player_overrides(side, &sources))
                .unwrap_or_default();
            Self::layered(
                rules,
                sources.clone(),
                [player, request.sets.clone()].concat(),
            )
        };
        match rules {
            None if guess => guess_game(&sources, layered),
            rules => layered(rules.unwrap_or_default()),
        }
    }
}

/// The file that a node names, relative to the file in which it is written.
pub fn named_file(node: &Node, shelf: Shelf) -> Result<Arc<File>> {
    let name = match &node.value {
        // In double quotes, TOML has already made a tab of the `\t` in `rosters\troops.csv`.
        Value::Text(name) if name.contains(char::is_control) => {
            let error = node.error(say!("input-backslash"));
            return Err(error.help(say!("input-backslash-help")));
        }
        Value::Text(name) => name.trim().replace('\\', "/"),
        _ => return Err(node.expected(say!("input-wanted-file"))),
    };
    File::find(Path::new(&name), &[shelf], &node.origin)
}

fn lone_force(word: &str, error: Error) -> Error {
    let request = Request {
        words: vec![word.to_owned(); 2],
        store: Store::in_memory([]),
        ..Request::default()
    };
    match Draft::open(&request).and_then(|draft| draft.entries()) {
        Ok(_) => Error::input(say!("input-one-force", force = quoted(word)))
            .help(say!("input-one-force-help")),
        Err(_) => error,
    }
}

fn two_forces(store: &Store, forces: [&String; 2]) -> Result<Fields> {
    let side = |word: &String| -> Result<Node> {
        let force = force_named(store, word)?;
        Ok(force.renamed("side").holding(Fields::from_iter([force])))
    };
    let sides = [side(forces[0])?, side(forces[1])?];
    Ok(Fields::from_iter([Node::new(
        "side",
        Value::List(sides.into()),
        &Origin::Code,
    )]))
}

/// The force that a word is, or that the `.txt` file of that name holds.
fn force_named(store: &Store, word: &str) -> Result<Node> {
    let origin = Origin::Typed(word.into());
    let path = Path::new(word);
    if !(word.contains('.') && store.is_file(path)) {
        return Ok(Node::new("force", word, &origin));
    }
    if !word.to_lowercase().ends_with(".txt") {
        return Err(
            Error::input(say!("input-file-as-force", word)).help(say!("input-file-as-force-help"))
        );
    }
    Ok(Node::new(
        "force",
        File::open(store, path, &[])?.text()?,
        &origin,
    ))
}

fn written_rules(sources: &[Source]) -> Result<Option<Rules>> {
    let named = sources.iter().filter_map(|source| match source {
        Source::Toml(table) => table.get("rules"),
        Source::Roster(_) => None,
    });
    Ok(named.map(Node::rules).collect::<Result<Vec<_>>>()?.pop())
}

/// `--player` makes one side the player side, and unmakes the other if it was.
fn player_overrides(side: Side, sources: &[Source]) -> Vec<Override> {
    let seat =
        |side: Side, seated| Override::new(["side", &side.number().to_string(), "player"], seated);
    let other_has_it = || {
        let Source::Toml(scenario) = sources.last()? else {
            return None;
        };
        scenario
            .get("side")?
            .list()
            .ok()?
            .get(!side as usize)?
            .table()
            .ok()?
            .flag("player")
            .ok()?
    };
    let unseat = other_has_it().unwrap_or(false).then(|| seat(!side, false));
    unseat.into_iter().chain([seat(side, true)]).collect()
}

/// The default game, if it reads the input. Otherwise the games that know the most roster columns
/// are tried, and the first that understands the most of the input is taken.
fn guess_game(sources: &[Source], layered: impl Fn(Rules) -> Result<Draft>) -> Result<Draft> {
    let suits = |draft: &Draft| draft.parts_understood() == if draft.has_sides() { 3 } else { 1 };
    if let Some(usual) = layered(Rules::default()).ok().filter(suits) {
        return Ok(usual);
    }
    let understood = |rules: Rules| -> usize {
        let columns = sources.iter().map(|source| match source {
            Source::Roster(book) => book.columns_known_to(rules),
            Source::Toml(_) => 0,
        });
        columns.sum()
    };
    let most = Rules::ALL.map(understood).into_iter().max();
    let candidates: Vec<Rules> = Rules::ALL
        .into_iter()
        .filter(|&rules| Some(understood(rules)) == most)
        .collect();
    let understands = |rules| layered(rules).map_or(0, |draft| draft.parts_understood());
    // If none fits, the likeliest game gets to say what is wrong. Of equals the last is taken.
    let likeliest = candidates
        .into_iter()
        .rev()
        .max_by_key(|&rules| understands(rules));
    let mut draft = layered(likeliest.unwrap_or_default())?;
    if draft.rules() != Rules::default() {
        let title = draft.rules().title();
        draft.notes.push(say!("input-game-guessed", title));
    }
    Ok(draft)
}

/// The included files, each after those that it includes itself.
#[derive(Default)]
struct Includes {
    sources: Vec<Source>,
    /// The chain of files being read.
    open: Vec<Arc<File>>,
    count: usize,
}

impl Includes {
    fn follow(&mut self, table: &Fields) -> Result<()> {
        let Some(include) = table.get("include") else {
            return Ok(());
        };
        for name in include.list().unwrap_or(std::slice::from_ref(include)) {
            self.add(&named_file(name, Shelf::Rosters)?, &name.origin)?;
        }
        Ok(())
    }

    fn add(&mut self, file: &Arc<File>, asker: &Origin) -> Result<()> {
        if self
            .open
            .iter()
            .any(|open| open.identity() == file.identity())
        {
            let chain: Vec<String> = self
                .open
                .iter()
                .chain([file])
                .map(|file| file.name())
                .collect();
            return Err(asker.error(say!("input-circular-include", chain = chain.join(" -> "))));
        }
        self.count += 1;
        if self.open.len() >= MAX_INCLUDE_DEPTH || self.count > MAX_INCLUDES {
            return Err(asker.error(say!(
                "input-too-many-includes",
                files = MAX_INCLUDES,
                depth = MAX_INCLUDE_DEPTH
            )));
        }
        let mut source = Source::parse(file)?;
        if let Source::Toml(table) = &mut source {
            self.open.push(file.clone());
            self.follow(table)?;
            self.open.pop();
            // An included scenario lends its troops and table, but not its battle.
            if table.has("side") {
                table.remove("mission");
            }
            table.retain(|node| !matches!(&*node.key, "name" | "description" | "side"));
        }
        self.sources.push(source);
        Ok(())
    }
}
