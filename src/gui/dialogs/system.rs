//! The system's own file dialogs.
//!
//! Where there are none, `rfd` answers just as it does for Cancel, and tells the difference only to the log.

use std::cell::Cell;
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub(super) enum Answer {
    Chosen(PathBuf),
    Cancelled,
    Unavailable,
}

thread_local! {
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

struct Listener;

impl log::Log for Listener {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    /// Zenity is its last resort.
    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            HAS_FAILED.set(true);
        }
    }

    fn flush(&self) {}
}

/// Runs `dialog` on this thread, until the user has answered.
pub(super) fn ask(dialog: impl FnOnce() -> Option<PathBuf>) -> Answer {
    const FASTER_THAN_A_PERSON: Duration = Duration::from_millis(200);
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let began = Instant::now();
    match dialog() {
        Some(path) => Answer::Chosen(path),
        None if HAS_FAILED.take() || began.elapsed() < FASTER_THAN_A_PERSON => Answer::Unavailable,
        None => Answer::Cancelled,
    }
}
