//! The platform's traits, and the bundle that carries them. The store has a file of its own.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use super::job::Job;
use super::store::Store;
use crate::language::Language;
use crate::task::Progress;

/// Makes a future on the thread that will run it, so that the future itself need not be `Send`.
pub(crate) type Task = Box<dyn FnOnce() -> Pin<Box<dyn Future<Output = ()>>> + Send>;

/// Runs work in the background.
pub(crate) trait Executor: Send + Sync {
    fn spawn(&self, task: Task);

    /// Frees `value` away from the interface: a million leaves take longer to free than a frame lasts.
    fn discard(&self, value: Box<dyn Send>) {
        self.spawn(Box::new(move || Box::pin(async move { drop(value) })));
    }

    /// Returns once the background has had a moment to work. Only a front end that is closing may call it.
    fn wait_a_moment(&self);
}

pub(crate) trait Clock: Send + Sync {
    /// The time since some fixed start. It goes on while the window is hidden.
    fn now(&self) -> Duration;
}

pub(crate) trait MemorySize: Send + Sync {
    /// The bytes of memory that this program may count on sharing with the user's others.
    fn total_bytes(&self) -> u64;

    /// The engine's cap when the user has set none: a quarter of the total, and at most 2 GB.
    fn default_engine_bytes(&self) -> usize {
        const MOST: u64 = 2 << 30;
        usize::try_from((self.total_bytes() / 4).min(MOST)).unwrap_or(usize::MAX)
    }
}

/// The system's own dialogs for choosing a file.
pub(crate) trait FileChooser: Send + Sync {
    /// Returns at once, and calls `reply` when the user has answered.
    fn choose(&self, query: FileQuery, reply: Box<dyn FnOnce(FileChoice) + Send>);
}

#[derive(Clone, Debug)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only a desktop uses it"))]
pub(crate) struct FileQuery {
    pub(crate) title: &'static str,
    pub(crate) purpose: FilePurpose,
    /// The folder that the dialog shows first.
    pub(crate) folder: PathBuf,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FilePurpose {
    Open,
    Folder,
    Save { suggested_name: String },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FileChoice {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no such dialog, so the front end must ask.
    Unavailable,
}

/// The facts about a platform that change what the user is offered.
#[derive(Clone, Debug, Default)]
pub(crate) struct Host {
    /// A page has no folders and cannot quit, and some keys belong to the browser.
    pub(crate) is_browser: bool,
    /// The main modifier is Cmd, and the function keys belong to the system.
    pub(crate) is_apple: bool,
    /// Whether a file that is dropped on the window arrives.
    pub(crate) accepts_drops: bool,
    /// Whether a finger is the main pointer.
    pub(crate) is_touch_screen: bool,
    /// The system's languages, the preferred one first, as tags such as `de-AT`.
    pub(crate) languages: Vec<String>,
    /// A language that was asked for at this start. It comes before the setting.
    pub(crate) asked_language: Option<&'static Language>,
    /// The page's own address, without its fragment.
    pub(crate) address: Option<String>,
}

/// Asks the front end for a frame, so that an idle one need not poll. It may be called from any thread.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Platform {
    pub(crate) executor: Arc<dyn Executor>,
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) store: Arc<dyn Store>,
    pub(crate) file_chooser: Arc<dyn FileChooser>,
    pub(crate) memory: Arc<dyn MemorySize>,
    pub(crate) host: Arc<Host>,
    pub(crate) waker: Waker,
}

impl Platform {
    /// Starts `work` in the background. The front end is woken when it ends.
    pub(crate) fn spawn<T: Send + 'static>(&self, work: impl AsyncFnOnce(&Progress) -> T + Send + 'static) -> Job<T> {
        let (job, reply) = Job::new(self.waker.clone());
        let progress = job.progress().clone();
        self.executor.spawn(Box::new(move || Box::pin(async move { reply.send(work(&progress).await) })));
        job
    }

    pub(crate) fn choose_file(&self, query: FileQuery) -> Job<FileChoice> {
        let (job, reply) = Job::new(self.waker.clone());
        self.file_chooser.choose(query, Box::new(move |choice| reply.send(choice)));
        job
    }
}
