//! The exact chance of each number of kills when several figures fire.

use serde_json::Value;

use crate::report::format::percent;
use crate::report::{Column, Report, Shown, Table, Unit};
use crate::side::{PerSide, Side};

const FILES: PerSide<[&str; 2]> = PerSide([
    ["first_volley", "first_volleys"],
    ["second_volley", "second_volleys"],
]);
const ASSUMED: &str = "In a volley every figure fires all the shots of one weapon from the same range, and \
    at one target until it is out. Blasts, further weapons, a hero's extra shot and guns that run empty are \
    left out. A target given with no number above 1 stands for as many as there are shots.";
/// A volley with more possible results than this lists only those with a chance of [`LIKELY`].
const FEW: usize = 21;
const LIKELY: f64 = 0.000_5;

/// All the figures of a side firing one weapon in one way.
pub struct Volley {
    pub force: String,
    pub weapon: String,
    pub aimed: bool,
    pub range: String,
    /// The chance of each number of kills from 0: in the open, then in cover.
    pub kills: [Vec<f64>; 2],
}

impl Volley {
    pub fn mean(&self) -> f64 {
        (0..)
            .zip(&self.kills[0])
            .map(|(kills, chance)| f64::from(kills) * chance)
            .sum()
    }

    pub fn verdict(&self) -> String {
        format!(
            "The best volley of {} kills {} on average, and at least one {} of the time.",
            self.force,
            Unit::Decimal(2).show(self.mean()),
            percent(at_least(&self.kills[0], 1))
        )
    }
}

/// The chance of each number of kills, up to `most`, among targets of so many `lives`. A shot takes
/// a life with the chance `life`, or `last` if it is the target's last.
pub fn kills(shots: usize, life: f64, last: f64, lives: usize, most: usize) -> Vec<f64> {
    let limit = shots.min(most * lives);
    // By the number of lives taken so far.
    let mut taken = vec![0.0; limit + 1];
    taken[0] = 1.0;
    for fired in 0..shots {
        // Leaving out what cannot matter keeps a volley of thousands quick.
        let matters = |chance: &f64| *chance > 1e-30;
        let least = taken.iter().position(matters).unwrap_or(0);
        let greatest = taken[..=fired.min(limit)]
            .iter()
            .rposition(matters)
            .unwrap_or(0);
        for before in (least..limit.min(greatest + 1)).rev() {
            let chance = if (before + 1).is_multiple_of(lives) {
                last
            } else {
                life
            };
            let moved = taken[before] * chance;
            taken[before + 1] += moved;
            taken[before] -= moved;
        }
    }
    taken.chunks(lives).map(|same| same.iter().sum()).collect()
}

fn at_least(chances: &[f64], kills: usize) -> f64 {
    chances
        .iter()
        .skip(kills)
        .fold(0.0, |sum, chance| sum + chance)
        .min(1.0)
}

/// Adds a table of the first of `volleys` and a file of them all, and gives them all as JSON.
pub fn describe(volleys: &[Volley], side: Side, report: &mut Report) -> Value {
    let all = table(FILES[side][1], "Every volley".to_owned(), volleys, 0.0).shown(Shown::Csv);
    let json = all.to_json();
    if let Some(
        best @ Volley {
            force,
            weapon,
            range,
            ..
        },
    ) = volleys.first()
    {
        let aim = if best.aimed { "aimed" } else { "unaimed" };
        let title = format!("One volley: {force} with {weapon}, {aim}, at range {range}");
        let least = if best.kills[0].len() > FEW {
            LIKELY
        } else {
            0.0
        };
        report
            .tables
            .extend([table(FILES[side][0], title, &volleys[..1], least), all]);
        report.notes.push(ASSUMED.to_owned());
    }
    json
}

fn table(file: &'static str, title: String, volleys: &[Volley], least: f64) -> Table {
    let chance = |key, heading| Column::number(key, heading, Unit::Percent);
    let columns = ["weapon", "aimed", "range"].map(|key| Column::text(key, key).shown(Shown::Csv));
    let columns = columns.into_iter().chain([
        Column::count("kills", "kills"),
        chance("chance", "exactly"),
        chance("at_least", "or more"),
        chance("chance_in_cover", "in cover"),
        chance("at_least_in_cover", "or more"),
    ]);
    let mut table = Table::new(file, title, columns);
    table.terminal_rows = usize::MAX;
    for volley in volleys {
        let [open, cover] = &volley.kills;
        for kills in (0..open.len()).filter(|&kills| open[kills].max(cover[kills]) >= least) {
            let how = [
                (&volley.weapon).into(),
                volley.aimed.into(),
                (&volley.range).into(),
                kills.into(),
            ];
            let chances = [
                open[kills],
                at_least(open, kills),
                cover[kills],
                at_least(cover, kills),
            ];
            table.push(how.into_iter().chain(chances.map(Into::into)));
        }
    }
    table
}
