//! The two ends of one piece of background work.

use std::sync::{Arc, mpsc};

use crate::language::tr;
use crate::task::Progress;

/// The work ended without a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("job-work-stopped-unexpectedly-which"))]
pub(crate) struct Panicked;

/// Work that is under way. It cannot be waited for, only polled. Dropping it cancels the work.
pub(crate) struct Job<T> {
    progress: Progress,
    result: mpsc::Receiver<T>,
}

impl<T> Job<T> {
    pub(super) fn new(result: mpsc::Receiver<T>) -> Self {
        Self { progress: Progress::new(), result }
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// `None` while it runs. The result is given once, so drop the job when it comes.
    pub(crate) fn poll(&self) -> Option<Result<T, Panicked>> {
        match self.result.try_recv() {
            Ok(value) => Some(Ok(value)),
            Err(mpsc::TryRecvError::Empty) => None,
            Err(mpsc::TryRecvError::Disconnected) => Some(Err(Panicked)),
        }
    }

    /// Takes a finished job out of `job`, and gives its result.
    pub(crate) fn take_result(job: &mut Option<Self>) -> Option<Result<T, Panicked>> {
        let result = job.as_ref()?.poll()?;
        *job = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// The work's end of a job. However it goes, by a panic too, it wakes the front end.
pub(super) struct Reply<T> {
    sender: Option<mpsc::Sender<T>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl<T> Reply<T> {
    pub(super) fn new(sender: mpsc::Sender<T>, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { sender: Some(sender), wake }
    }

    pub(super) fn send(self, value: T) {
        if let Some(sender) = &self.sender {
            // Nobody listens if the job was dropped.
            let _ = sender.send(value);
        }
    }
}

impl<T> Drop for Reply<T> {
    fn drop(&mut self) {
        // The channel closes first, so that the frame which this asks for finds the job ended.
        self.sender = None;
        (self.wake)();
    }
}
