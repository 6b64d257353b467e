//! The parsers, as the fuzz targets call them. Bad input may be refused, but must never panic,
//! and whatever is accepted must fight, and mean the same once written out and read back.

use crate::dice::Seed;
use crate::engine::{BattleId, Stop};
use crate::error::Result;
use crate::input::{Draft, File, Override, Request};
use crate::scenario::{Scenario, Setup};

/// Larger battles are valid, but too slow to fuzz.
const MOST_FIGURES: usize = 60;

/// The bytes of a scenario file.
pub fn scenario(bytes: &[u8]) {
    // An include would send the fuzzer reading this machine's files.
    let file = File::from_bytes("fuzz.toml", bytes.to_vec());
    if file.text().is_ok_and(|text| !text.contains("include")) {
        exercise(Draft::from_file(&file, &Request::default()));
    }
}

/// A drawn map.
pub fn map(text: &str) {
    let changes = [
        Override::new(["table", "map"], text),
        Override::new(["deployment", "zone_depth"], 1),
    ];
    exercise(small_battle().and_then(|draft| draft.with(&changes)));
}

/// A force.
pub fn force(text: &str) {
    let changes = [Override::new(["side", "1", "force"], text)];
    exercise(small_battle().and_then(|draft| draft.with(&changes)));
}

/// `PATH=VALUE; PATH=VALUE`.
pub fn overrides(text: &str) {
    exercise(small_battle().and_then(|draft| draft.with(&Override::parse_list(text)?)));
}

/// The bytes of a roster in any format.
pub fn roster(bytes: &[u8]) {
    let draft = Draft::including(&File::from_bytes("fuzz.csv", bytes.to_vec()));
    exercise(draft.and_then(|draft| {
        let catalogue = draft.catalogue()?;
        let last = catalogue.troops().last().map_or("", |troop| &troop.name);
        let sides = ["1", "2"].map(|side| Override::new(["side", side, "force"], last));
        draft.with(&sides)
    }));
}

fn small_battle() -> Result<Draft> {
    let text = r#"
        table = { width = 12, depth = 14, layouts = 2 }
        troops.cultist.cost = 5
        side = [
          { name = "Marines", figures = [{ troop = "marine", name = "Sergeant" }, { troop = "marine" }] },
          { force = "3 cultist with pistol" },
        ]"#;
    Draft::from_text("small.toml", text)
}

fn exercise(draft: Result<Draft>) {
    let Ok(draft) = draft else { return };
    let Ok(scenario) = draft.resolve() else {
        return;
    };
    let written = draft.to_toml().expect("what resolves can be written");
    let reread = Draft::from_text("study.toml", &written).and_then(|draft| draft.resolve());
    assert!(
        reread.expect("what is written can be read").setup == scenario.setup,
        "{written}"
    );
    if is_small(&scenario) {
        scenario.warnings();
        for index in 0..2 {
            let seed = Seed::new(1);
            scenario.replay(BattleId { seed, index }, Stop::never());
        }
    }
}

fn is_small(scenario: &Scenario) -> bool {
    let figures: usize = scenario.sides.0.iter().map(|side| side.figures).sum();
    let slow = matches!(&scenario.setup, Setup::Skirmish(game) if game.table.map(0).area() > 600 || game.max_turns > 500);
    figures <= MOST_FIGURES && !slow
}
