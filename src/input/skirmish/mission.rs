//! `[mission]`.

use super::deployment::{bare_map, check_cell};
use super::side::{MAX_TURNS, cells};
use crate::error::Result;
use crate::input::catalogue::Catalogue;
use crate::input::layer;
use crate::input::names::{fold, quoted, remedy};
use crate::input::read::INCHES;
use crate::input::schema::TROOPS;
use crate::input::value::{Fields, Node};
use crate::side::Side;
use crate::skirmish::table::{MAX_SIDE, Pos, Table};
use crate::skirmish::{Entry, Mission, Setup, figure_names};
use crate::text::{list, say};

const TURNS: u32 = 12;
const RADIUS: u8 = 3;
/// The most exits or markers: enough for the longest edge.
const MAX_PLACES: usize = MAX_SIDE;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Annihilate,
    Survive,
    Escape,
    Assassinate,
    Hold,
}

const KINDS: [(&str, Kind); 5] = [
    ("annihilate", Kind::Annihilate),
    ("survive", Kind::Survive),
    ("escape", Kind::Escape),
    ("assassinate", Kind::Assassinate),
    ("hold", Kind::Hold),
];

impl Kind {
    fn of(fields: &Fields) -> Result<Self> {
        Ok(fields.choice("kind", &KINDS)?.unwrap_or(Self::Annihilate))
    }

    fn takes(self, key: &str) -> bool {
        let own: &[&str] = match self {
            Self::Annihilate => &[],
            Self::Survive => &["side"],
            Self::Escape => &["side", "figures", "at"],
            Self::Assassinate => &["side", "target"],
            Self::Hold => &["at", "radius"],
        };
        matches!(key, "kind" | "turns") || own.contains(&key)
    }
}

/// What stays of an `old` mission under a `new` layer. Another kind keeps only the turns and the
/// side, and `annihilate` not even those.
pub fn kept(old: &Fields, new: &Fields) -> Fields {
    let mut kept = old.clone();
    if let (Ok(Some(before)), Ok(Some(kind))) =
        (old.choice("kind", &KINDS), new.choice("kind", &KINDS))
        && before != kind
    {
        kept.retain(|node| {
            let shared = matches!(&*node.key, "turns" | "side") && kind.takes(&node.key);
            (shared && kind != Kind::Annihilate) || !before.takes(&node.key)
        });
    }
    kept
}

/// What can be checked without the sides.
pub fn check(root: &Fields) -> Result<()> {
    let Some(node) = root.some("mission") else {
        return Ok(());
    };
    let fields = (node.table()).map_err(|_| node.expected(say!("input-wanted-mission")))?;
    fields.only(&["kind", "side", "turns", "figures", "at", "target", "radius"])?;
    let kind = Kind::of(fields)?;
    if let Some(stray) = fields.iter().find(|node| !kind.takes(&node.key)) {
        let takers = KINDS.iter().filter(|(_, kind)| kind.takes(&stray.key));
        let takers = Vec::from_iter(takers.map(|(name, _)| *name));
        let error = stray.error(say!(
            "input-mission-key",
            kind = KINDS[kind as usize].0,
            key = stray.key
        ));
        return Err(error.help(say!("input-mission-key-help", kinds = list(&takers))));
    }
    fields.int("turns", 1..=MAX_TURNS).map(drop)
}

/// Gives a set-up its mission and that mission's turns. It has passed its [`check`].
pub fn read(setup: &mut Setup, catalogue: &Catalogue, notes: &mut Vec<String>) -> Result<()> {
    let Some(fields) = catalogue
        .root()
        .some("mission")
        .map(Node::table)
        .transpose()?
    else {
        return Ok(());
    };
    let kind = Kind::of(fields)?;
    let side = fields
        .get("side")
        .map_or(Ok(Side::First), |node| side(node, setup))?;
    let places = fields
        .some("at")
        .map_or(Ok(Vec::new()), |at| places(at, setup))?;
    setup.mission = match kind {
        Kind::Annihilate => Mission::Annihilate,
        Kind::Survive => Mission::Survive { side },
        Kind::Escape => Mission::Escape {
            side,
            figures: (fields.get("figures").map(|node| figures(node, setup, side))).transpose()?,
            exits: places,
        },
        Kind::Assassinate => Mission::Assassinate {
            side,
            target: (fields.get("target"))
                .map_or(Ok(0), |node| target(node, setup, !side, catalogue))?,
        },
        Kind::Hold => Mission::Hold {
            markers: places,
            radius: (fields.get("radius")).map_or(Ok(RADIUS), |node| {
                node.without(&INCHES).int(0..=MAX_SIDE as u8)
            })?,
        },
    };
    let usual = (kind != Kind::Annihilate).then_some(TURNS);
    if let Some(turns) = fields.int("turns", 1..=MAX_TURNS)?.or(usual) {
        let unset = layer::defaults(catalogue.rules())?.int("max_turns", 1..=MAX_TURNS)?;
        if setup.max_turns != turns && Some(setup.max_turns) != unset {
            notes.push(say!("input-mission-turns", turns));
        }
        setup.max_turns = turns;
    }
    Ok(())
}

/// By its number or its name, or as the `player` side (the `band`) or that side's `enemy`.
fn side(node: &Node, setup: &Setup) -> Result<Side> {
    let mut options = vec![("1", Side::First), ("2", Side::Second)];
    options.extend(setup.sides.iter().map(|(side, force)| (&*force.name, side)));
    if let Some(player) = setup.player_side() {
        options.extend([("player", player), ("band", player), ("enemy", !player)]);
        // A campaign's band has this name in English, and a file must open in either language.
        options.push(("the band", player));
    }
    node.choice(&options)
}

fn figures(node: &Node, setup: &Setup, side: Side) -> Result<usize> {
    let force = &setup.sides[side];
    (node.int(1..=force.figures()))
        .map_err(|error| error.help(say!("input-too-many-escape", side = quoted(&force.name))))
}

/// The place among a side's figures of the one with that number or name, or the first of that troop.
fn target(node: &Node, setup: &Setup, side: Side, catalogue: &Catalogue) -> Result<usize> {
    let (word, ids) = (node.text()?, setup.ids(side));
    if word.parse::<i64>().is_ok() {
        let help = say!("input-target-number-help");
        return Ok(node.int(1..=ids.len()).map_err(|error| error.help(help))? - 1);
    }
    let entries = Vec::from_iter(setup.figures().map(|(_, entry)| entry));
    let (entries, cast) = (&entries[ids.clone()], &figure_names(setup)[ids]);
    let is_word = |name: &str| fold(name) == fold(&word);
    let troop = catalogue.find(TROOPS, &word).map(|troop| &troop.name);
    let named = |entry: &&Entry| entry.name.as_deref().is_some_and(is_word);
    let found = (entries.iter().position(named))
        .or_else(|| cast.iter().position(|name| is_word(name)))
        .or_else(|| {
            entries
                .iter()
                .position(|entry| Some(&entry.troop.name) == troop)
        });
    found.ok_or_else(|| {
        let names = entries
            .iter()
            .map(|entry| entry.name.as_deref().unwrap_or(&entry.troop.name));
        let mut names = Vec::from_iter(names);
        names.dedup();
        let enemy = quoted(&setup.sides[side].name);
        let error = node.error(say!("input-no-target", enemy, name = quoted(&word)));
        error.help(say!("input-no-target-help", remedy = remedy(&word, &names)))
    })
}

/// Exits or markers. Generated buildings keep off them, and off where a change of ends puts them.
fn places(at: &Node, setup: &mut Setup) -> Result<Vec<Pos>> {
    let (places, map) = (cells(at)?, bare_map(&setup.table));
    if places.len() > MAX_PLACES {
        return Err(at.error(say!("input-too-many-places", limit = MAX_PLACES)));
    }
    for (index, place) in places.iter().enumerate() {
        check_cell(&map, *place, at, places[..index].contains(place))?;
    }
    let forwards = setup.forwards(&map);
    let images = Vec::from_iter(
        places
            .iter()
            .map(|&place| Mission::mirrored(place, forwards, &map)),
    );
    if let Table::Generated { clear, .. } = &mut setup.table {
        clear.extend(places.iter().chain(&images));
    }
    Ok(places)
}
