//! One `[[scenario]]` of a campaign.

use super::forces::Forces;
use crate::error::{Error, Result};
use crate::input::document;
use crate::input::draft::Draft;
use crate::input::excerpt::Excerpt;
use crate::input::file::Shelf;
use crate::input::open::{Request, named_file};
use crate::input::overrides::Override;
use crate::input::play::PLAY;
use crate::input::value::{Fields, Node, Value};
use crate::scenario::{Rules, Scenario};
use crate::side::Side;
use crate::skirmish::Setup;
use crate::text::say;

/// The most battles in one campaign, repeats included.
pub const MAX_BATTLES: usize = 100;
/// The scenario keys that stand at the top for every battle, or in an entry for its own.
pub const SHARED_KEYS: [&str; 10] = [
    "built_in_costs",
    "include",
    "max_turns",
    "table",
    "deployment",
    "house_rules",
    "troops",
    "weapons",
    "traits",
    "mission",
];
const OWN_KEYS: [&str; 4] = ["name", "description", "file", "repeat"];

/// One battle of a campaign.
#[derive(Clone, Debug)]
pub struct Stage {
    pub scenario: Scenario,
    pub setup: Setup,
    /// The side that the band is on.
    pub band: Side,
}

#[derive(Clone, Debug)]
pub struct Chapter {
    pub stage: Stage,
    /// How many times running it is fought.
    pub repeat: usize,
    /// With the band as it sets out.
    pub draft: Draft,
    /// Everything but the sides.
    setting: Draft,
    forces: Forces,
}

impl Chapter {
    /// Later wins: the campaign's `shared` keys, the entry's file, its own keys, the overrides.
    pub fn read(entry: &Node, shared: &Fields, band: &Node, request: &Request) -> Result<Self> {
        let mut own = match &entry.value {
            Value::Text(_) => Fields::from_iter([entry.renamed("file")]),
            _ => entry.table()?.clone(),
        };
        own.only(&[&OWN_KEYS[..], &Forces::KEYS, &SHARED_KEYS].concat())?;
        let (mut force_edits, mut sets) = (Vec::new(), Vec::new());
        for change in &request.sets {
            match change.path().next().unwrap_or_default() {
                "side" | "battles" | "file" => return Err(misplaced(change)),
                key if key == "band" || Forces::KEYS.contains(&key) => force_edits.push(change),
                key if OWN_KEYS.contains(&key) => own.set(change.nested(0)),
                _ => sets.push(change.clone()),
            }
        }
        let request = Request {
            sets,
            ..request.clone()
        };

        let file = own.get("file").map(|name| scenario_file(name, shared));
        let mut file = file.transpose()?.unwrap_or_default();
        let sides = file.clone();
        file.remove("side");
        let mut layer = own.clone();
        layer.retain(|node| {
            SHARED_KEYS.contains(&&*node.key) || matches!(&*node.key, "name" | "description")
        });
        let mut layers = vec![shared.clone(), file, layer];
        let setting = Draft::from_layers(&layers, &request)?;
        if setting.rules() == Rules::LudiGladiatorum {
            let error = entry.error(say!("input-arena-campaign"));
            return Err(error.help(say!("input-arena-campaign-help")));
        }

        let catalogue = setting.catalogue()?;
        let mut forces = Forces::new(band, &sides, &catalogue)?;
        forces.lay(&own);
        for edit in force_edits {
            forces.edit(edit, &catalogue)?;
        }
        layers.push(Fields::from_iter([forces.sides(entry, &catalogue)?]));
        let draft = Draft::from_layers(&layers, &request)?;
        let mut scenario = draft.resolve()?;
        let band = forces.band_side()?;
        if !layers.iter().any(|layer| layer.has("name")) {
            scenario.name.clone_from(&scenario.sides[!band].name);
        }
        let setup = scenario.setup.skirmish().cloned();
        Ok(Self {
            stage: Stage {
                setup: setup.ok_or_else(|| Error::fault(say!("input-arena-campaign")))?,
                scenario,
                band,
            },
            repeat: own.int("repeat", 1..=MAX_BATTLES)?.unwrap_or(1),
            draft,
            setting,
            forces,
        })
    }

    /// The entry with every key written out, and the band beside them. It has the troops of `all`
    /// the campaign's chapters, so that they can share one table of them, and no others.
    pub fn to_toml(&self, all: &[Self]) -> Result<toml::Table> {
        let mut excerpt = Excerpt::of(&self.setting)?;
        for chapter in all {
            excerpt.add_named_in(&chapter.forces.keys().to_toml().into());
            excerpt.add_troops_of(&chapter.draft);
        }
        let mut setting = excerpt.into_table();
        setting.retain(|key, _| SHARED_KEYS.contains(&key) || key == "name");
        setting.insert("repeat".into(), (self.repeat as i64).into());
        setting.extend(self.forces.keys().to_toml());
        let play = self.stage.scenario.setup.play();
        setting.insert(PLAY.into(), play[self.stage.band].key().into());
        if let Some(toml::Value::Table(enemy)) = setting.get_mut("enemy") {
            enemy.insert(PLAY.into(), play[!self.stage.band].key().into());
        }
        Ok(setting)
    }
}

/// The keys of the scenario file that `name` names.
fn scenario_file(name: &Node, shared: &Fields) -> Result<Fields> {
    let file = named_file(name, Shelf::Scenarios)?;
    let whole = document::parse_named(&file)?;
    let keys = whole.as_ref().map(Node::table).transpose()?;
    let Some(keys) = keys.filter(|keys| keys.has("side")).cloned() else {
        let error = name.error(say!("input-chapter-not-scenario", file = file.shown()));
        return Err(error.help(say!("input-chapter-not-scenario-help")));
    };
    if let (Some(own), Some(campaign)) = (keys.get("rules"), shared.get("rules"))
        && own.rules()? != campaign.rules()?
    {
        let message = say!(
            "input-chapter-other-game",
            file = file.shown(),
            game = own.rules()?.title()
        );
        return Err(name.error(message).help(say!("input-one-game-help")));
    }
    Ok(keys)
}

fn misplaced(change: &Override) -> Error {
    let help = match change.path().next() {
        Some("side") => say!("input-set-side-help"),
        Some("battles") => say!("input-set-battles-help"),
        _ => say!("input-set-file-help"),
    };
    let error = change.origin().error(say!("input-not-in-campaign"));
    error.help(help)
}
