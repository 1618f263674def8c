//! Work that can take long: its progress, its cancellation, and the thread that it runs on.

use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::task::Poll;
use std::time::Duration;

/// Shared between a piece of work and whoever waits for it: the one reports, the other may cancel.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    fraction: AtomicU32,
    /// The work done since the last yield.
    work: AtomicU64,
}

/// The work between two yields, in rough nanoseconds. A browser's frame has room for several of these.
pub(crate) const WORK_BETWEEN_YIELDS: u64 = 1_000_000;

/// The work was told to stop, and did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub(crate) struct Cancelled;

impl Progress {
    /// Not begun, and not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the work to stop soon.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`Progress::cancel`] was called on this or a clone.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Ordering::Relaxed)
    }

    /// How much is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.0.fraction.load(Ordering::Relaxed))
    }

    pub(crate) fn report(&self, done: u64, total: u64) {
        self.0.fraction.store((done as f32 / total.max(1) as f32).min(1.0).to_bits(), Ordering::Relaxed);
    }

    /// Counts `work`, in rough nanoseconds, and yields to the executor once enough has added up.
    ///
    /// Every long loop calls this. It is what lets work be cancelled, and share a browser's only thread with the page.
    pub(crate) async fn yield_after(&self, work: u64) -> Result<(), Cancelled> {
        // Only the work itself writes the count, so it needs no locked addition.
        let total = self.0.work.load(Ordering::Relaxed).saturating_add(work);
        let is_due = total >= WORK_BETWEEN_YIELDS;
        self.0.work.store(if is_due { 0 } else { total }, Ordering::Relaxed);
        if is_due {
            yield_now().await;
        }
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }
}

async fn yield_now() {
    let mut has_yielded = false;
    std::future::poll_fn(|context| {
        if std::mem::replace(&mut has_yielded, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

pub(crate) use pollster::block_on;

/// Called from another thread when it has something to show, so that an idle window need not poll.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// The work ended without a result: it panicked, or no thread could be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work stopped unexpectedly, which is a fault in Glidery")]
pub(crate) struct Died;

/// Work on a thread of its own. Dropping the job cancels it.
pub(crate) struct Job<T> {
    progress: Progress,
    result: mpsc::Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn spawn(waker: &Waker, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Progress::new();
        let (sender, result) = mpsc::channel();
        let (shared, wake) = (progress.clone(), WakeOnDrop(waker.clone()));
        // If no thread starts, the sender is dropped and `poll` says so.
        let _ = std::thread::Builder::new().spawn(move || {
            let (_wake, sender) = (wake, sender);
            let _ = sender.send(work(&shared));
        });
        Self { progress, result }
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(crate) fn poll(&self) -> Option<Result<T, Died>> {
        self.wait(Duration::ZERO)
    }

    pub(crate) fn wait(&self, patience: Duration) -> Option<Result<T, Died>> {
        match self.result.recv_timeout(patience) {
            Ok(value) => Some(Ok(value)),
            Err(mpsc::RecvTimeoutError::Timeout) => None,
            Err(mpsc::RecvTimeoutError::Disconnected) => Some(Err(Died)),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Wakes the interface when a thread ends, by a panic too.
pub(crate) struct WakeOnDrop(pub(crate) Waker);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        (self.0)();
    }
}

/// Frees `value` on another thread: a million leaves take longer to free than a frame lasts.
pub(crate) fn discard(value: impl Send + 'static) {
    type Rubbish = Box<dyn Send>;
    static BIN: std::sync::LazyLock<mpsc::Sender<Rubbish>> = std::sync::LazyLock::new(|| {
        let (sender, receiver) = mpsc::channel::<Rubbish>();
        let _ = std::thread::Builder::new().spawn(move || receiver.into_iter().for_each(drop));
        sender
    });
    let _ = BIN.send(Box::new(value));
}

#[cfg(test)]
mod tests {
    use super::*;

    const LONG: Duration = Duration::from_secs(60);

    fn waker() -> Waker {
        Arc::new(|| ())
    }

    #[test]
    fn a_job_sees_that_it_is_cancelled() {
        let job = Job::spawn(&waker(), |progress| {
            while !progress.is_cancelled() {
                std::thread::yield_now();
            }
            "stopped"
        });
        assert_eq!(job.poll(), None);
        job.progress().cancel();
        assert_eq!(job.wait(LONG), Some(Ok("stopped")));
    }

    #[test]
    fn a_panic_is_reported() {
        let job: Job<()> = Job::spawn(&waker(), |_| panic!("on purpose"));
        assert_eq!(job.wait(LONG), Some(Err(Died)));
    }
}
