//! Which battles each style is fitted on.
//!
//! `even` has all matches, against the procedure and against itself. `bold` and `wary` each have
//! the sides of matches for which it is the best of the three, against the procedure.

use balazos::Side;
use balazos::internal::self_play::{Match, Style};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use crate::evolution::{Climb, Weights};

const STEPS: u64 = 40;
/// The share of the trials of `even` that are against itself.
const SELF_PLAY: f64 = 0.3;
/// A built-in scenario counts as so many drawn ones.
const BUILT_IN_WEIGHT: usize = 10;
/// Each change is tried in so many matches, for so many battles each.
const MATCHES_A_TRIAL: usize = 2;
const BATTLES_A_MATCH: u64 = 8;
/// For sharing out the matches: so many battles on each of so many layouts.
const SHARING: (u64, u64) = (16, 4);

/// One side of a match.
#[derive(Clone, Copy)]
struct Seat<'a> {
    game: &'a Match,
    side: Side,
}

pub fn styles(old: &toml::Table, drawn: &[Match], built_in: &[Match]) -> toml::Table {
    let repeated = (0..BUILT_IN_WEIGHT).flat_map(|_| built_in);
    let both_sides = |game| [Side::First, Side::Second].map(|side| Seat { game, side });
    let seats = Vec::from_iter(drawn.iter().chain(repeated).flat_map(both_sides));
    let names = ["even", "bold", "wary"];
    let mut weights =
        names.map(|name| Weights::from_table(old[name].as_table().expect("a style is a table")));
    // Each fit starts from other weights, and so has other dice.
    let seed = weights[0].fingerprint();
    weights[0] = climb(&weights[0], &seats, SELF_PLAY, seed);
    let styles = weights.each_ref().map(Weights::style);
    let best: Vec<usize> = seats
        .par_iter()
        .enumerate()
        .map(|(number, seat)| best_style(*seat, &styles, number as u64))
        .collect();
    for style in 1..names.len() {
        let own = seats.iter().zip(&best).filter(|(_, best)| **best == style);
        let own = Vec::from_iter(own.map(|(seat, _)| *seat));
        println!(
            "{} is best for {} of {} sides",
            names[style],
            own.len(),
            seats.len()
        );
        weights[style] = climb(&weights[style], &own, 0.0, seed.wrapping_add(style as u64));
    }
    let tables = weights.iter().map(|weights| weights.to_table().into());
    names.map(str::to_owned).into_iter().zip(tables).collect()
}

fn best_style(seat: Seat<'_>, styles: &[Style], number: u64) -> usize {
    let (battles, layouts) = SHARING;
    let score = |style: &Style| {
        let on = |layout| {
            seat.game.score(
                seat.side,
                [Some(style), None],
                number * layouts + layout,
                battles,
            )
        };
        (0..layouts).map(on).sum::<f64>()
    };
    let scores = styles.iter().map(score).enumerate();
    scores
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(0, |(style, _)| style)
}

fn climb(start: &Weights, seats: &[Seat<'_>], self_play: f64, seed: u64) -> Weights {
    let mut climb = Climb::new(start.clone(), STEPS, seed);
    while !climb.is_done() {
        let present = climb.present().style();
        climb.step(|rng: &mut Pcg64Mcg| {
            // All have the same task, so that the weights of the others need not be changed.
            let task = seats.choose(rng).and_then(|seat| seat.game.task(seat.side));
            let alike = Vec::from_iter(
                seats
                    .iter()
                    .filter(|seat| seat.game.task(seat.side) == task),
            );
            let mut fights = Vec::new();
            for _ in 0..MATCHES_A_TRIAL {
                let enemy = rng.random_bool(self_play).then_some(&present);
                fights.extend(alike.choose(rng).map(|&&seat| (seat, enemy, rng.random())));
            }
            let score = move |style: &Style| {
                let one = |&(seat, enemy, seed): &(Seat<'_>, _, _)| {
                    seat.game
                        .score(seat.side, [Some(style), enemy], seed, BATTLES_A_MATCH)
                };
                fights.iter().map(one).sum()
            };
            (task, score)
        });
    }
    climb.result()
}
