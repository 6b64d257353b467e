//! Short rounds that find about what each troop is worth, so that later match-ups are close fights.
//!
//! They start from the naive price, and never from the roster's own costs, on which the answer
//! therefore does not depend.

use super::plan::attention;
use super::setting::Setting;
use crate::dice::Seed;
use crate::distinct::distinct;
use crate::engine::Merge;
use crate::error::Result;
use crate::runner::Score;
use crate::stats::balance::{Fought, Worth};
use crate::stats::median;
use crate::study::field::armies::gap;
use crate::study::field::{Choice, Entrant};

const MOST_ROUNDS: u64 = 12;
/// Of one round, for each troop; and the battles of each, if they are counted.
const MATCHUPS: f64 = 24.0;
const BATTLES: u64 = 32;
/// A round has at least this many, since the scale rests on those against the built-in troops.
const FEWEST_MATCHUPS: usize = 96;
/// How unequal the armies may be, as a logarithm.
const SPREAD: f64 = 0.5;
/// Worths have settled when a round moves none by more than this, as a logarithm.
const SETTLED: f64 = 0.2;

pub struct Rough {
    pub worth: Worth,
    /// In the last two rounds.
    pub fought: Vec<Fought>,
    pub total: Score,
}

impl Rough {
    pub fn run(setting: Setting, seed: Seed) -> Result<Self> {
        let Setting { pool, plan, .. } = setting;
        let field = &setting.field.on_few_layouts();
        let troops: f64 = pool.priced().map(|troop| attention(field, troop)).sum();
        let count = FEWEST_MATCHUPS.max((MATCHUPS * troops) as usize);
        let mut rough = Self {
            worth: first_guess(setting),
            fought: Vec::new(),
            total: Score::default(),
        };
        for round in 0..MOST_ROUNDS {
            let seed = seed.child(round);
            let before = rough.worth.costs();
            let points = plan.points(field, &before);
            let matchups = pool.matchups(field, &before, points, SPREAD, count, seed.child(0));
            let on_few_layouts = Setting { field, ..setting };
            let fought = on_few_layouts.fight(matchups, seed.child(1), BATTLES / plan.gain)?;
            fought.iter().for_each(|one| rough.total.merge(&one.score));
            rough.fought.splice(..0, fought);
            rough.fought.truncate(2 * count);
            rough.worth = setting.refit(&rough.worth, &rough.fought);
            let mut moves = rough.worth.costs().troops.into_iter().zip(before.troops);
            if moves.all(|(after, before)| gap(after, before) <= SETTLED) {
                break;
            }
        }
        Ok(rough)
    }
}

/// The naive price, on the scale of the troops that are held.
fn first_guess(setting: Setting) -> Worth {
    let Setting { field, pool, .. } = setting;
    let naive = field.naive_costs().troops;
    let held = |troop: usize| field.troops[troop].listed.filter(|_| pool.held[troop]);
    let troops = 0..naive.len();
    let factors = troops.clone().filter_map(|at| Some(held(at)? / naive[at]));
    let factor = median(&Vec::from_iter(factors.chain([1.0])));
    let guess = Vec::from_iter(troops.map(|at| held(at).unwrap_or(factor * naive[at])));

    let options = field.troops.iter().flat_map(|troop| &troop.options);
    let names = distinct(options.map(|option| &option.name));
    let number = |option: &Choice| names.iter().position(|&name| *name == option.name);
    let numbers = |troop: &Entrant| troop.options.iter().filter_map(number).collect();
    let options = field.troops.iter().map(numbers).collect();
    setting.in_points(Worth::new(&guess, pool.held.clone(), options))
}
