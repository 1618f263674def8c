//! Unsaved work, kept where the next start finds it after a crash.
//!
//! Each running program owns a slot: a design file, and a lock file that it holds. The system lets go of a lock
//! however its process ends, so a design whose lock can be taken has lost its owner.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::files::{self, FileError};
use crate::format::Format;
use crate::life::Design;
use crate::task::{Job, Progress, Waker};

/// From an edit to its autosave.
const DELAY: Duration = Duration::from_secs(1);
/// After a failure, before it tries again.
const RETRY: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(crate) struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    fn take(path: PathBuf) -> io::Result<Self> {
        let lock = File::options().create(true).append(true).open(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        Self::take(folder.join(format!("{:016x}.ron", rand::random::<u64>())))
    }

    /// Gives up the work in it.
    pub(crate) fn empty(&self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if !self.path.exists() {
            let _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }
}

/// Work that a program left behind. No other window is offered it while this is held.
pub(crate) struct Orphan {
    pub(crate) design: Design,
    pub(crate) slot: Slot,
}

/// The newest work that has lost its owner, with a notice for each damaged file met.
pub(crate) fn find_orphan(folder: &Path, progress: &Progress) -> (Option<Orphan>, Vec<String>) {
    let listing = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<PathBuf> =
        listing.filter(|path| path.extension().is_some_and(|ending| ending == "ron")).collect();
    paths.sort_by_key(|path| std::cmp::Reverse(fs::metadata(path).and_then(|metadata| metadata.modified()).ok()));
    let mut notices = Vec::new();
    for slot in paths.into_iter().filter_map(|path| Slot::take(path).ok()) {
        match files::open(&slot.path, progress) {
            Ok(loaded) => return (Some(Orphan { design: loaded.design, slot }), notices),
            Err(_) if progress.is_cancelled() || !slot.path.exists() => {}
            Err(error) => notices.push(super::set_aside(&slot.path, "An autosave", &error)),
        }
    }
    (None, notices)
}

/// Keeps one slot in step with the open design. `R` tells one revision of it from another.
pub(crate) struct Autosave<R> {
    folder: PathBuf,
    slot: Option<Arc<Slot>>,
    /// What the slot holds, or will once the job is done.
    written: Option<R>,
    job: Option<Job<Result<Duration, FileError>>>,
    due: Option<Duration>,
    not_before: Duration,
    is_failing: bool,
    waker: Waker,
}

impl<R: Copy + PartialEq> Autosave<R> {
    pub(crate) fn new(folder: PathBuf, waker: &Waker) -> Self {
        let (not_before, waker) = (Duration::ZERO, waker.clone());
        Self { folder, slot: None, written: None, job: None, due: None, not_before, is_failing: false, waker }
    }

    /// Carries on in the slot of restored work, so that at no moment is that work without a file.
    pub(crate) fn adopt(&mut self, slot: Slot, revision: R) {
        self.discard();
        (self.slot, self.written) = (Some(Arc::new(slot)), Some(revision));
    }

    /// `unsaved` is the open revision, unless it is safe in a file. Says how soon to call again, or why it has begun
    /// to fail.
    pub(crate) fn update(
        &mut self,
        now: Duration,
        unsaved: Option<R>,
        design: impl FnOnce() -> Design,
    ) -> Result<Option<Duration>, String> {
        if let Some(job) = &self.job {
            let Some(result) = job.poll() else { return Ok(None) };
            self.job = None;
            match result.map_err(|died| died.to_string()).and_then(|saved| saved.map_err(|error| error.to_string())) {
                // A huge design is written at most a fifth of the time.
                Ok(took) => (self.not_before, self.is_failing) = (now + 4 * took, false),
                Err(cause) => return self.fail(now, &cause),
            }
        }
        if unsaved.is_none() {
            self.discard();
        }
        if unsaved == self.written {
            self.due = None;
            return Ok(None);
        }
        let due = self.due.get_or_insert(now + DELAY).to_owned().max(self.not_before);
        if now < due {
            return Ok(Some(due - now));
        }
        let slot = match self.slot() {
            Ok(slot) => slot,
            Err(error) => return self.fail(now, &files::plainly(&error)),
        };
        let design = design();
        (self.written, self.due) = (unsaved, None);
        self.job = Some(Job::spawn(&self.waker, move |progress| {
            let began = Instant::now();
            let saved = files::save(&slot.path, &design, Format::Ron, progress);
            // The work was given up while it was being written.
            if progress.is_cancelled() {
                slot.empty();
            }
            saved.map(|_| began.elapsed())
        }));
        Ok(None)
    }

    fn slot(&mut self) -> io::Result<Arc<Slot>> {
        let slot = self.slot.take().map_or_else(|| Slot::create(&self.folder).map(Arc::new), Ok)?;
        Ok(self.slot.insert(slot).clone())
    }

    /// Writes `design` now, to be left behind, and says where.
    pub(crate) fn keep(&mut self, design: &Design) -> Result<PathBuf, FileError> {
        self.job.take().map(|job| job.wait(Duration::MAX));
        let path = self.slot()?.path.clone();
        files::save(&path, design, Format::Ron, &Progress::new()).map(|_| path)
    }

    fn fail(&mut self, now: Duration, cause: &str) -> Result<Option<Duration>, String> {
        (self.written, self.not_before) = (None, now + RETRY);
        match std::mem::replace(&mut self.is_failing, true) {
            true => Ok(Some(RETRY)),
            false => Err(format!("Cannot autosave in {}: {cause}. Save your design yourself", self.folder.display())),
        }
    }

    /// The work is saved, or the user has let it go.
    pub(crate) fn discard(&mut self) {
        if let Some(job) = self.job.take() {
            job.progress().cancel();
            job.wait(Duration::from_millis(50));
        }
        self.slot.take().inspect(|slot| slot.empty());
        self.written = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn autosave_of(folder: &Path, name: &str) -> Result<Autosave<u8>, String> {
        let mut autosave = Autosave::new(folder.to_owned(), &(Arc::new(|| ()) as Waker));
        let design = || Design { name: name.to_owned(), ..Design::default() };
        assert_eq!(autosave.update(Duration::ZERO, Some(1), design), Ok(Some(DELAY)));
        while autosave.update(DELAY, Some(1), design)?.is_some() || autosave.job.is_some() {}
        Ok(autosave)
    }

    fn orphan(folder: &Path) -> Option<Orphan> {
        find_orphan(folder, &Progress::new()).0
    }

    #[test]
    fn only_work_that_lost_its_owner_is_offered_and_only_to_one_window() {
        let folder = tempfile::tempdir().unwrap();
        let (_alive, crashed) = (autosave_of(folder.path(), "alive"), autosave_of(folder.path(), "crashed"));
        assert!(orphan(folder.path()).is_none());
        drop(crashed);
        let offered = orphan(folder.path()).unwrap();
        assert_eq!(offered.design.name, "crashed");
        assert!(orphan(folder.path()).is_none());
    }

    #[test]
    fn saving_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        autosave_of(folder.path(), "a").unwrap().update(DELAY, None, Design::default).unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_damaged_autosave_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.ron"), "(cells: Ro").unwrap();
        let (found, notices) = find_orphan(folder.path(), &Progress::new());
        assert!(found.is_none() && notices[0].contains("set aside") && folder.path().join("a.damaged").exists());
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_reported() {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert!(autosave_of(&file.path().join("below"), "a").err().unwrap().contains("not a folder"));
    }

    #[test]
    fn the_frozen_sample_of_version_1_is_offered_back() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("00c0ffee00c0ffee.ron"), include_str!("../../tests/frozen/autosave-v1.ron"))
            .unwrap();
        let design = orphan(folder.path()).unwrap().design;
        assert_eq!((design.name.as_str(), design.pattern.population()), ("Half done", 4));
    }
}
