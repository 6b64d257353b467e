//! The matches that styles are fitted on: some that are built in, and many drawn at random.

use balazos::Side;
use balazos::internal::self_play::Match;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

macro_rules! scenarios {
    ($($name:literal),+) => {
        [$(include_str!(concat!("../../configs/scenarios/", $name, ".toml"))),+]
    };
}

pub const BUILT_IN: [&str; 11] = scenarios!(
    "benchmark",
    "gunfight",
    "high-noon",
    "bank-job",
    "last-stand",
    "marines-vs-cultists",
    "hold-the-line",
    "jailbreak",
    "kill-the-magus",
    "water-rights",
    "jump-assault"
);
/// Few, so that all of them fit in memory.
const LAYOUTS: i64 = 4;

/// Each with roughly what it is worth, to start the search for fair numbers from.
const GUNMEN: [(&str, f64); 4] = [
    ("dreadful", 5.0),
    ("mediocre", 10.0),
    ("good", 16.0),
    ("superior", 24.0),
];
const SOLDIERS: [(&str, f64); 10] = [
    ("cultist", 5.0),
    ("cultist", 5.0),
    ("guardsman", 6.0),
    ("guardsman", 6.0),
    ("marine", 20.0),
    ("marine", 20.0),
    ("cultist-heavy", 12.0),
    ("guardsman-heavy", 13.0),
    ("marine-heavy", 28.0),
    ("terminator", 33.0),
];
const GEAR: [&str; 10] = [
    "weapons = ['pistol', 'melee-weapon']",
    "weapons = ['pistol', 'melee-weapon'], shooting = 1",
    "weapons = ['two-handed-weapon']",
    "weapons = ['melee-weapon'], movement = 5",
    "weapons = ['flamer']",
    "weapons = ['gun', 'grenades']",
    "weapons = ['carbine'], shooting = 1",
    "weapons = ['rifle'], shooting = 1, melee = -1",
    "mount = 'jump-pack'",
    "mount = 'bike'",
];
const ODDITIES: [&str; 4] = [
    "hero = true",
    "psyker = true",
    "lives = 3",
    "weapons = ['machine-gun'], shooting = 2",
];
const WEAPONS: &str = "[weapons.carbine]\nmax_range = 18\nshots = 2\n[weapons.rifle]\nmax_range = 30\ntraits = ['piercing']\n";
const TRAITS: [&str; 20] = [
    "to-hit",
    "piercing",
    "twin-linked",
    "rending",
    "overheats",
    "sniper",
    "indirect",
    "marksman",
    "point-blank",
    "armoured",
    "stealth",
    "camouflage",
    "invulnerable",
    "ward",
    "revives",
    "fast",
    "slow",
    "infiltrate",
    "spotter",
    "surgeon",
];
const MELEE_TRAITS: [&str; 6] = [
    "fighter",
    "furious-charge",
    "counter-attack",
    "horde",
    "banner",
    "terror",
];
const TERRAINS: [&str; 6] = ["open", "light", "medium", "medium", "medium", "dense"];
/// The factors by which the second side is tried, in a search for an even fight.
const SCALES: [f64; 9] = [0.3, 0.45, 0.6, 0.8, 1.0, 1.25, 1.6, 2.2, 3.0];
/// A match is kept if the procedure gives its first side a score this near to a half.
const MOST_LOPSIDED: f64 = 0.3;

pub fn built_in(text: &str, others: &[Match]) -> Result<Match, Box<dyn std::error::Error>> {
    let mut scenario: toml::Table = text.parse()?;
    let table = scenario.entry("table").or_insert(toml::Table::new().into());
    if let Some(table) = table
        .as_table_mut()
        .filter(|table| !table.contains_key("map"))
    {
        table.insert("layouts".to_owned(), LAYOUTS.into());
    }
    Ok(Match::new(&scenario.to_string(), others)?)
}

/// The keys of an entry, and how many figures it has before any scaling.
type Entry = (String, f64);

fn entry(rng: &mut Pcg64Mcg, western: bool, points: f64, is_special: bool) -> Entry {
    let troops: &[_] = if western { &GUNMEN } else { &SOLDIERS };
    let &(troop, worth) = troops.choose(rng).unwrap_or(&troops[0]);
    let mut keys = vec![format!("troop = '{troop}'")];
    if western && rng.random_bool(0.15) {
        keys.push("mount = 'horse'".to_owned());
    } else if !western && is_special && rng.random_bool(0.5) {
        keys.extend(ODDITIES.choose(rng).map(|&keys| keys.to_owned()));
    } else if !western && rng.random_bool(0.55) {
        keys.extend(GEAR.choose(rng).map(|&keys| keys.to_owned()));
    }
    let melee = MELEE_TRAITS.iter().filter(|_| !western);
    let traits = Vec::from_iter(TRAITS.iter().chain(melee));
    let count = rng.random_range(0..5_usize).saturating_sub(2);
    keys.push(format!(
        "traits = {:?}",
        Vec::from_iter(traits.sample(rng, count))
    ));
    (keys.join(", "), points / worth)
}

fn force(rng: &mut Pcg64Mcg, western: bool, points: f64) -> Vec<Entry> {
    let shares: &[f64] = match rng.random_range(0..3) {
        0 => &[1.0],
        1 => &[0.6, 0.4],
        _ => &[0.5, 0.35, 0.15],
    };
    let entry = |&share: &f64| entry(rng, western, share * points, share < 0.2);
    shares.iter().map(entry).collect()
}

fn side(entries: &[Entry], scale: f64, player: bool) -> String {
    let entry = |(keys, count): &Entry| {
        format!("{{ {keys}, count = {} }}", (count * scale).round().max(1.0))
    };
    let entries = Vec::from_iter(entries.iter().map(entry)).join(", ");
    format!("[[side]]\nplayer = {player}\nfigures = [{entries}]\n")
}

fn mission(rng: &mut Pcg64Mcg) -> String {
    let side = rng.random_range(1..=2);
    let keys = match rng.random_range(0..10) {
        0 => format!("kind = 'survive'\nside = {side}"),
        1 => format!("kind = 'escape'\nside = {side}"),
        2 => format!("kind = 'assassinate'\nside = {side}"),
        3 => "kind = 'hold'".to_owned(),
        4 => "kind = 'hold'\nat = [[10, 18], [24, 18], [38, 18]]".to_owned(),
        _ => return String::new(),
    };
    format!("[mission]\n{keys}\nturns = {}\n", rng.random_range(8..=18))
}

/// A random scenario that is not too lopsided under the procedure.
pub fn draw(rng: &mut Pcg64Mcg, others: &[Match]) -> Result<Match, Box<dyn std::error::Error>> {
    loop {
        let western = rng.random_bool(0.25);
        let (rules, weapons) = if western {
            ("6-balazos", "")
        } else {
            ("60000-balazos", WEAPONS)
        };
        let terrain = TERRAINS.choose(rng).unwrap_or(&TERRAINS[0]);
        let morale = if rng.random_bool(0.1) {
            "house_rules.morale = 4\n"
        } else {
            ""
        };
        let head = format!(
            "rules = '{rules}'\n{morale}[table]\nterrain = '{terrain}'\nlayouts = {LAYOUTS}\n{}{weapons}",
            mission(rng)
        );
        let points = rng.random_range(40.0..130.0);
        let first = side(&force(rng, western, points), 1.0, rng.random_bool(0.25));
        let second = force(rng, western, points);
        let mut scales = &SCALES[..];
        while !scales.is_empty() {
            let middle = scales.len() / 2;
            let text = format!("{head}{first}{}", side(&second, scales[middle], false));
            let drawn = Match::new(&text, others)?;
            let score = drawn.score(Side::First, [None, None], 0, 40);
            if (score - 0.5).abs() <= MOST_LOPSIDED {
                return Ok(drawn);
            }
            scales = if score > 0.5 {
                &scales[middle + 1..]
            } else {
                &scales[..middle]
            };
        }
    }
}
