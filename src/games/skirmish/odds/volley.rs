//! The exact chance of each number of kills when several figures fire.

use serde_json::Value;

use crate::report::format::percent;
use crate::report::{Column, Report, Shown, Table, Unit};
use crate::side::{PerSide, Side};
use crate::skirmish::Amount;
use crate::skirmish::odds::Spread;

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
/// Leaving out chances under this keeps a volley of thousands quick.
const NEGLIGIBLE: f64 = 1e-30;
/// With dice for shots or several lives to a shot, the limit on the most shots times the square of
/// the most lives. The work grows with that.
const MOST_WORK: usize = 10_000;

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

/// [`Volley::kills`] for so many figures with so many `shots` each, unless it is too much work.
/// `losses` are by cover and then by the target's lives left.
pub fn kills(
    figures: usize,
    shots: Amount,
    losses: &[Vec<Spread>; 2],
    targets: Option<usize>,
) -> Option<[Vec<f64>; 2]> {
    let (each, lives) = (shots.spread(), losses[0].len());
    let most_shots = figures * each.most();
    let most_lost = losses
        .iter()
        .flatten()
        .map(Spread::most)
        .fold(1, usize::max);
    if (shots.dice > 0 || most_lost > 1) && most_shots * most_lost * most_lost > MOST_WORK {
        return None;
    }
    let fired = total(&each, figures);
    let limit = (most_shots * most_lost).min(targets.unwrap_or(most_shots) * lives);
    Some(losses.each_ref().map(|losses| {
        let taken = lives_taken(&fired, losses, most_lost, limit);
        taken.chunks(lives).map(|same| same.iter().sum()).collect()
    }))
}

/// The chance of each sum of so many rolls.
fn total(each: &Spread, rolls: usize) -> Vec<f64> {
    (0..rolls).fold(vec![1.0], |sums, _| {
        let mut next = vec![0.0; sums.len() + each.most()];
        for (more, chance) in each.iter() {
            let chance = chance.value();
            (next[more..].iter_mut().zip(&sums)).for_each(|(next, sum)| *next += sum * chance);
        }
        next
    })
}

/// The chance of each number of lives taken, up to `limit`, given that of each number `fired`.
fn lives_taken(fired: &[f64], losses: &[Spread], most_lost: usize, limit: usize) -> Vec<f64> {
    let some = |loss: &Spread| {
        let some = loss.iter().filter(|&(lost, _)| lost > 0);
        Vec::from_iter(some.map(|(lost, chance)| (lost, chance.value())))
    };
    // By the lives that the present target has lost.
    let losses = Vec::from_iter(losses.iter().rev().map(some));
    let (mut taken, mut in_all) = (vec![0.0; limit + 1], vec![0.0; limit + 1]);
    taken[0] = 1.0;
    let (mut least, mut greatest) = (0, 0);
    let matters = |chance: &f64| *chance > NEGLIGIBLE;
    for is_last in &fired[1..] {
        for before in (least..limit.min(greatest + 1)).rev() {
            let chance_before = taken[before];
            for &(lost, chance) in &losses[before % losses.len()] {
                taken[before + lost] += chance_before * chance;
                taken[before] -= chance_before * chance;
            }
        }
        least += taken[least..].iter().position(matters).unwrap_or(0);
        let reached = &taken[..=limit.min(greatest + most_lost)];
        greatest = reached.iter().rposition(matters).unwrap_or(0);
        if matters(is_last) {
            // Rounding can leave a little less than nothing.
            (in_all.iter_mut().zip(&taken))
                .for_each(|(all, taken)| *all += is_last * taken.max(0.0));
        }
    }
    in_all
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
