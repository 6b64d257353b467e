//! Good input with a few slips made at random, through the checks of the fuzz targets.

use proptest::prelude::{Strategy, any};
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::EXAMPLE;
use crate::internal::fuzz;

const SLIPS: [&str; 36] = [
    "",
    "",
    " ",
    "\n",
    "\r",
    "\t",
    "\0",
    ",",
    ";",
    ".",
    "+",
    "-",
    "=",
    "?",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "#",
    "A",
    "B",
    "o",
    "0",
    "1",
    "9",
    "99999999999999999999",
    "1e999",
    "nan",
    "é",
    "\u{301}",
    "💀",
    " with ",
    "pts",
    "none",
];

/// Calls `read` on many copies of the `samples`, each with up to three short stretches replaced.
fn mangle(samples: &'static [&'static str], cases: u32, read: fn(&str)) {
    let slips = proptest::collection::vec((any::<Index>(), 0..3_usize, select(&SLIPS[..])), 0..4);
    let texts = (select(samples), slips).prop_map(|(sample, slips)| {
        let mut text: Vec<char> = sample.chars().collect();
        for (place, length, slip) in slips {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + length), slip.chars());
        }
        String::from_iter(text)
    });
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&texts, |text| {
        read(&text);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn forces() {
    let samples = &[
        "4 marines + marine-heavy with flamer, bike",
        "20pts cultist",
        "2 Exterminadores con 2 pistolas",
    ];
    mangle(samples, 400, fuzz::force);
}

#[test]
fn overrides() {
    let samples = &[
        "side.2.cultist.count=4; troops.marine.save=4",
        "side.1.player=true; side.Marines.Sergeant.at=[[1,2]]",
        "side.2.figures.1.arrives={turn=2,on=3}; deployment.gap=2",
        "weapons.x.based_on=gun; weapons.x.shots=2; side.1.marine.weapons=[x,pistol]",
    ];
    mangle(samples, 400, fuzz::overrides);
}

#[test]
fn maps() {
    mangle(
        &["AAA.~\n.#o#.\n..BBB", "...#\n.~~.\no...", "AAA#BBB"],
        400,
        fuzz::map,
    );
}

#[test]
fn rosters() {
    let samples = &[
        "name,based_on,save,weapons,cost\norc,cultist,+1,\"pistol, axe\",7.5\nweapon,melee\naxe,2",
        "sep=;\nNombre;Piernas;Gatillo;Oraciones;Héroe\nPeón;1;2,0;3;sí",
    ];
    mangle(samples, 300, |text| fuzz::roster(text.as_bytes()));
}

#[test]
fn scenarios() {
    mangle(&[EXAMPLE], 200, |text| fuzz::scenario(text.as_bytes()));
}
