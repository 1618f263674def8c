//! Work that the window sends away, with progress and cancel, and that comes back as a request.

use std::path::PathBuf;
use std::time::Duration;

use super::request::Request;
use crate::playground::Notice;
use crate::storage::files;
use crate::task::{Job, Progress, Waker};

type Outcome = Result<Request, String>;

pub(super) struct Errand {
    /// Such as "Saving". A new errand of the same title replaces an unfinished one.
    title: String,
    writes: bool,
    work: Box<dyn FnOnce(&Progress) -> Outcome + Send>,
}

impl Errand {
    pub(super) fn new(title: impl Into<String>, work: impl FnOnce(&Progress) -> Outcome + Send + 'static) -> Self {
        Self { title: title.into(), writes: false, work: Box::new(work) }
    }

    /// One that writes a file. Quitting waits for it, and only its own Cancel button stops it.
    pub(super) fn writing(title: String, work: impl FnOnce(&Progress) -> Outcome + Send + 'static) -> Self {
        Self { writes: true, ..Self::new(title, work) }
    }

    /// Writes what `make` gives to `path`, atomically, and says so.
    pub(super) fn write(
        path: PathBuf,
        make: impl FnOnce(&Progress) -> Result<Vec<u8>, String> + Send + 'static,
    ) -> Self {
        Self::write_then(path, make, |path| Notice::news(format!("Wrote {}", path.display())).into())
    }

    pub(super) fn write_then(
        path: PathBuf,
        make: impl FnOnce(&Progress) -> Result<Vec<u8>, String> + Send + 'static,
        then: fn(PathBuf) -> Request,
    ) -> Self {
        Self::writing(format!("Writing {}", files::short_name(&path)), move |progress| {
            let cannot = |cause: String| format!("Cannot write {}: {cause}", path.display());
            let bytes = make(progress).map_err(cannot)?;
            if progress.is_cancelled() {
                return Err(cannot("cancelled".to_owned()));
            }
            files::replace(&path, &bytes).map_err(|error| cannot(files::plainly(&error)))?;
            Ok(then(path))
        })
    }
}

struct Running {
    title: String,
    writes: bool,
    job: Job<Outcome>,
}

pub(super) struct Errands {
    running: Vec<Running>,
    waker: Waker,
}

impl Errands {
    pub(super) fn new(waker: &Waker) -> Self {
        Self { running: Vec::new(), waker: waker.clone() }
    }

    pub(super) fn start(&mut self, Errand { title, writes, work }: Errand) {
        self.running.retain(|known| known.title != title);
        self.running.push(Running { title, writes, job: Job::spawn(&self.waker, work) });
    }

    pub(super) fn is_writing(&self) -> bool {
        self.running.iter().any(|errand| errand.writes)
    }

    /// What the finished ones ask for.
    pub(super) fn collect(&mut self, patience: Duration) -> Vec<Request> {
        let mut requests = Vec::new();
        self.running.retain(|Running { title, job, .. }| {
            let Some(result) = job.wait(patience) else { return true };
            let outcome = result.unwrap_or_else(|died| Err(format!("{title}: {died}")));
            requests.push(outcome.unwrap_or_else(|cause| Notice::problem(cause).into()));
            false
        });
        requests
    }

    /// The latest one's title, and how much of it is done.
    pub(super) fn activity(&self) -> Option<(String, f32)> {
        self.running.last().map(|errand| (errand.title.clone(), errand.job.progress().fraction()))
    }

    /// Cancels the latest one, unless it writes and is to be spared. Gives its title.
    pub(super) fn cancel(&mut self, spares_writing: bool) -> Option<String> {
        self.running.pop_if(|errand| !(errand.writes && spares_writing)).map(|errand| errand.title)
    }
}
