//! Whole battles, their parts and layout set-up, beside the dice floor.

use std::time::{Duration, Instant};

use balazos::internal::workloads;
use criterion::Criterion;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    workloads::each(&mut |name, work| {
        criterion.bench_function(name, |bencher| {
            bencher.iter_custom(|times| {
                let start = Instant::now();
                work(times);
                start.elapsed()
            });
        });
    })?;
    criterion.final_summary();

    // Criterion times one thing after another. A ratio is steadier when its two halves alternate.
    if std::env::args().skip(1).eq(["--bench"]) {
        print!("{}", workloads::in_dice_floors()?);
    }
    Ok(())
}
