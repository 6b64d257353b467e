//! The progress bar, the warning about a very long study, and Ctrl-C.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::{INTERRUPTED, console};
use crate::command::Remark;
use crate::engine::Stop;
use crate::report::format::count;
use crate::runner::Progress;

/// This many ordinary battles keep a laptop busy for ten minutes or more.
const MANY_BATTLES: u64 = 100_000_000;
/// Past this many figures, a battle's time grows with their square.
const ORDINARY_SIZE: u64 = 50;
/// The pace is judged too: after so many seconds, a wait of so many more is warned of.
const LONG_WAITS: [(u64, u64); 2] = [(1, 3600), (10, 600)];

static STOP: OnceLock<Arc<Stop>> = OnceLock::new();

pub fn interrupted() -> bool {
    STOP.get().is_some_and(|stop| stop.is_requested())
}

/// The first Ctrl-C asks the work to stop and report; a second one ends it there and then.
pub fn stop_flag() -> Arc<Stop> {
    let flag = STOP.get_or_init(|| {
        let flag = Arc::new(Stop::default());
        let stop = Arc::clone(&flag);
        // If there can be no handler, Ctrl-C still ends the process, only without a report.
        let _ = ctrlc::set_handler(move || {
            if stop.request() {
                std::process::exit(INTERRUPTED.into());
            }
        });
        flag
    });
    Arc::clone(flag)
}

/// The bar, which is cleared away when this is dropped.
pub struct Meter {
    pub bar: ProgressBar,
    warned: AtomicBool,
    /// How many ordinary battles one of these is worth.
    weight: AtomicU64,
    /// When the first battles were done, and how many: what came before was set-up.
    first: OnceLock<(Instant, u64)>,
}

impl Meter {
    pub fn new(quiet: bool) -> Self {
        let target = if quiet {
            ProgressDrawTarget::hidden()
        } else {
            ProgressDrawTarget::stderr_with_hz(10)
        };
        let template = "{bar:30} {percent:>3}%  {human_pos} battles in {elapsed}, {eta} left{msg}";
        let style = ProgressStyle::with_template(template).expect("a valid template");
        let bar = ProgressBar::with_draw_target(None, target).with_style(style);
        // The clock runs even while one long battle does.
        bar.enable_steady_tick(Duration::from_millis(200));
        Self {
            bar,
            weight: AtomicU64::new(1),
            warned: AtomicBool::new(false),
            first: OnceLock::new(),
        }
    }

    fn warn_once(&self, size: impl FnOnce() -> String) {
        if !self.warned.swap(true, Relaxed) {
            let remedy = "Ctrl-C stops it; ask for fewer --battles, a coarser --precision or fewer variants.";
            let warning = format!("this is a large study: {}. {remedy}", size());
            self.bar
                .suspend(|| console::tell(Remark::Warning, &warning));
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

impl Progress for Meter {
    fn expect(&self, battles: u64) {
        if battles.saturating_mul(self.weight.load(Relaxed)) >= MANY_BATTLES {
            self.warn_once(|| format!("about {} battles, which can take hours", count(battles)));
        }
        self.bar.set_length(battles);
    }

    fn size(&self, figures: usize) {
        let weight = (figures as u64).pow(2).div_ceil(ORDINARY_SIZE.pow(2));
        self.weight.store(weight, Relaxed);
        self.expect(self.bar.length().unwrap_or(0));
    }

    fn prepare(&self, done: usize, total: usize) {
        self.bar.set_message(match done + 1 {
            next if next < total => format!("; setting up {next} of {total}"),
            _ => String::new(),
        });
    }

    fn advance(&self, battles: u64) {
        self.bar.inc(battles);
        let (since, before) = self
            .first
            .get_or_init(|| (Instant::now(), self.bar.position()));
        let done = self.bar.position();
        let left = self.bar.length().unwrap_or(0).saturating_sub(done);
        if let Some(time) = long_wait(since.elapsed(), done.saturating_sub(*before), left) {
            self.warn_once(|| format!("about {} to go", HumanDuration(time)));
        }
    }
}

/// The time that the battles `left` will take at the mean pace so far, if that is long. The bar's
/// own estimate follows the last few seconds, and leaps whenever a study pauses between stages.
fn long_wait(elapsed: Duration, done: u64, left: u64) -> Option<Duration> {
    let time = Duration::try_from_secs_f64(elapsed.as_secs_f64() * left as f64 / done as f64);
    let is_long = |time: &Duration| {
        let passed =
            |&(after, wait): &(u64, u64)| elapsed.as_secs() >= after && time.as_secs() > wait;
        LONG_WAITS.iter().any(passed)
    };
    time.ok().filter(is_long)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longer_the_wait_the_sooner_it_is_warned_of() {
        let wait = |seconds, done, left| long_wait(Duration::from_secs(seconds), done, left);
        assert_eq!(wait(20, 1000, 100_000), Some(Duration::from_secs(2000)));
        assert_eq!(wait(20, 1000, 10_000), None);
        assert_eq!(wait(1, 100, 100_000), None);
        assert_eq!(wait(1, 1, 100_000), Some(Duration::from_secs(100_000)));
        assert_eq!(wait(20, 0, 100_000), None);
    }
}
