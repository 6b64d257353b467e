//! Fits the skilled player's styles by self-play, starting from those that are shipped.
//!
//! ```sh
//! cargo run --release --example fit_skilled fit      # rewrites the styles, in about ten minutes
//! cargo run --release --example fit_skilled check    # tries them on matches that no fit has seen
//! ```

mod evolution;
mod fit;
mod matches;

use std::error::Error;

use balazos::Side;
use balazos::internal::self_play::Match;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

const STYLES: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/skirmish/battle/players/skilled/styles.toml"
);
const HEADING: &str = "# Written by `cargo run --release --example fit_skilled fit`. weights.rs says what each is.\n\n";
/// The seeds from which matches are drawn, and how many.
const FITTED_ON: (u128, usize) = (5, 400);
const CHECKED_ON: (u128, usize) = (2025, 200);
const CHECKING_BATTLES: u64 = 1000;
/// A loss of more than this, with its whole 95% interval, is a failure.
const TOLERANCE: f64 = 0.02;

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("fit") => refit(),
        Some("check") => check(),
        _ => Err("say `fit` or `check`".into()),
    }
}

fn draw((seed, count): (u128, usize)) -> Result<Vec<Match>, Box<dyn Error>> {
    let mut rng = Pcg64Mcg::new(seed);
    let mut drawn = Vec::new();
    for _ in 0..count {
        drawn.push(matches::draw(&mut rng, &drawn)?);
    }
    Ok(drawn)
}

fn refit() -> Result<(), Box<dyn Error>> {
    let drawn = draw(FITTED_ON)?;
    let built_in = matches::BUILT_IN.map(|text| matches::built_in(text, &drawn));
    let built_in = built_in.into_iter().collect::<Result<Vec<_>, _>>()?;
    let styles = std::fs::read_to_string(STYLES)?.parse()?;
    let fitted = fit::styles(&styles, &drawn, &built_in);
    Ok(std::fs::write(STYLES, format!("{HEADING}{fitted}"))?)
}

/// One side of each match is skilled, as a user would have it, against the procedure.
fn check() -> Result<(), Box<dyn Error>> {
    let drawn = draw(CHECKED_ON)?;
    let gain = |(number, game): (usize, &Match)| {
        let side = [Side::First, Side::Second][number % 2];
        game.gain_of_skill(side, CHECKING_BATTLES)
    };
    let mut gains: Vec<(f64, f64)> = drawn.par_iter().enumerate().map(gain).collect();
    gains.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mean = gains.iter().map(|(gain, _)| gain).sum::<f64>() / gains.len() as f64;
    let failures = gains
        .iter()
        .filter(|(gain, margin)| gain + margin < -TOLERANCE);
    println!(
        "{} matches: skilled play gains {:.1} points on average",
        gains.len(),
        100.0 * mean
    );
    println!(
        "it is clearly over 2 points worse than the procedure in {}",
        failures.count()
    );
    for (gain, margin) in gains.iter().take(3) {
        println!(
            "among the worst: {:+.1} ± {:.1}",
            100.0 * gain,
            100.0 * margin
        );
    }
    Ok(())
}
