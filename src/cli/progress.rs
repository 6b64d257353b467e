//! The progress bar, the warning about a very long study, and Ctrl-C.

use std::collections::VecDeque;
use std::fmt::Write;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use super::{INTERRUPTED, console};
use crate::command::Remark;
use crate::engine::Stop;
use crate::runner::Progress;
use crate::text::{Voice, say};

/// This many ordinary battles keep a laptop busy for ten minutes or more.
const MANY_BATTLES: u64 = 100_000_000;
/// Past this many figures, a battle's time grows with their square.
const ORDINARY_SIZE: u64 = 50;
/// A wait longer than this is warned of too.
const LONG_WAIT: Duration = Duration::from_secs(600);
/// The pace is measured over laps of at least this long, and judged from this many of the latest.
const LAP: Duration = Duration::from_millis(500);
const LAPS: usize = 8;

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
    pace: Mutex<Pace>,
}

impl Meter {
    pub fn new(quiet: bool) -> Self {
        let target = if quiet {
            ProgressDrawTarget::hidden()
        } else {
            ProgressDrawTarget::stderr_with_hz(10)
        };
        // The bar is drawn by a thread of its own.
        let voice = Voice::current();
        let fought = move |state: &ProgressState, out: &mut dyn Write| {
            let time = in_units(state.elapsed());
            let _ = out.write_str(&voice.speak(|| say!("cli-fought", count = state.pos(), time)));
        };
        let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {fought}{msg}")
            .expect("a valid template")
            .with_key("fought", fought);
        let bar = ProgressBar::with_draw_target(None, target).with_style(style);
        // The clock runs even while one long battle does.
        bar.enable_steady_tick(Duration::from_millis(200));
        Self {
            bar,
            weight: AtomicU64::new(1),
            warned: AtomicBool::new(false),
            pace: Mutex::default(),
        }
    }

    fn warn_once(&self, warning: impl FnOnce() -> String) {
        if !self.warned.swap(true, Relaxed) {
            self.bar
                .suspend(|| console::tell(Remark::Warning, &warning()));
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
            self.warn_once(|| say!("cli-many-battles", count = battles));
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
            next if next < total => say!("cli-setting-up", next, total),
            _ => String::new(),
        });
    }

    fn advance(&self, battles: u64) {
        self.bar.inc(battles);
        let done = self.bar.position();
        let left = self.bar.length().unwrap_or(0).saturating_sub(done);
        let mut pace = self.pace.lock().unwrap_or_else(PoisonError::into_inner);
        if !pace.note(Instant::now(), done) {
            return;
        }
        if let Some(wait) = pace.time_for(left) {
            let time = in_units(wait);
            self.bar.set_message(say!("cli-time-left", time));
            if pace.is_known() && wait > LONG_WAIT {
                self.warn_once(|| say!("cli-long-wait", time));
            }
        }
    }
}

/// `90 s`, `12 min` or `3 h`, which need no translation.
fn in_units(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..120 => format!("{seconds} s"),
        seconds @ 120..7200 => format!("{} min", seconds / 60),
        seconds => format!("{} h", seconds / 3600),
    }
}

/// How fast battles are fought. Setting a layout or a stage up is a pause that slows only the lap
/// that it falls in, so the best of the latest laps leaves it out.
#[derive(Default)]
struct Pace {
    /// When this lap began, and how many battles were done by then.
    lap: Option<(Instant, u64)>,
    /// The seconds that a battle took in each lap.
    laps: VecDeque<f64>,
}

impl Pace {
    /// Notes that `done` battles are done by `now`. Returns whether that ends a lap.
    fn note(&mut self, now: Instant, done: u64) -> bool {
        let (start, before) = *self.lap.get_or_insert((now, done));
        let time = now.saturating_duration_since(start);
        if time < LAP || done <= before {
            return false;
        }
        if self.is_known() {
            self.laps.pop_front();
        }
        (self.laps).push_back(time.as_secs_f64() / (done - before) as f64);
        self.lap = Some((now, done));
        true
    }

    fn is_known(&self) -> bool {
        self.laps.len() == LAPS
    }

    /// `None` after a single lap, which may have been all set-up.
    fn time_for(&self, battles: u64) -> Option<Duration> {
        let best = self.laps.iter().copied().reduce(f64::min)?;
        let time = Duration::try_from_secs_f64(best * battles as f64).ok();
        time.filter(|_| self.laps.len() > 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_leaves_set_up_out_and_follows_a_change_of_pace() {
        let start = Instant::now();
        let mut pace = Pace::default();
        let mut wait_at = |seconds, done| {
            pace.note(start + Duration::from_secs(seconds), done);
            pace.time_for(1024).map(|time| time.as_secs())
        };
        assert_eq!(wait_at(5, 1), None);
        assert_eq!(wait_at(10, 2), None);
        assert_eq!(wait_at(11, 130), Some(8));
        assert_eq!(wait_at(20, 131), Some(8));
        let slower = (1..=LAPS as u64).map(|lap| wait_at(20 + lap, 131 + 2 * lap));
        assert_eq!(Vec::from_iter(slower).pop(), Some(Some(512)));
    }
}
