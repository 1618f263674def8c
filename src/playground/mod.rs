//! The open design, and everything that happens to it. Both front ends drive this, and neither adds any Life.
//!
//! [`Playground`] lives on the interface's thread and owns the truth, so what you see is what you edit. It sends
//! orders to a worker and takes snapshots back; an edit, a load or an undo drops the order, and its snapshots with it.

pub(crate) mod action;
mod editing;
pub(crate) mod edits;
mod history;
mod pace;
mod recall;
mod running;
mod scene;
mod scout;
#[cfg(test)]
mod tests;
mod timeline;
mod undo;
mod workbench;
mod worker;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub(crate) use action::Action;
pub(crate) use pace::{Speed, describe_rate};
pub(crate) use scene::{About, Scene};
pub(crate) use scout::Scout;
pub(crate) use workbench::{Why, Workbench};

use crate::engine::EngineSettings;
use crate::life::{Design, Keyframe};
use crate::task::{Waker, discard};
use crate::words::sentence;
use editing::{Moment, Pending};
use edits::Edit;
use history::{History, fresh_id};
use recall::Recall;
use running::{Motion, Run};
use undo::Undo;
use worker::Worker;

/// Something to tell the user.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) is_problem: bool,
}

impl Notice {
    pub(crate) fn news(text: impl ToString) -> Self {
        Self { text: sentence(&text.to_string()), is_problem: false }
    }

    /// After a save, with the writer's warnings.
    pub(crate) fn of_saving(path: &std::path::Path, warnings: &[String]) -> Self {
        match warnings {
            [] => Self::news(format!("Saved {}", path.display())),
            _ => Self::problem(format!("Saved {} only in part: {}", path.display(), warnings.join("; "))),
        }
    }

    pub(crate) fn problem(text: impl ToString) -> Self {
        Self { is_problem: true, ..Self::news(text) }
    }
}

/// Stands for what a design holds. It changes with every edit, and comes back with undo; running does not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision(u64);

pub(crate) struct Playground {
    scene: Scene,
    history: History,
    revision: Revision,
    saved: Option<Revision>,
    undo: Undo<Moment>,
    recall: Recall,

    motion: Motion,
    speed: Speed,
    run: Option<Run>,
    worker: Arc<Mutex<Worker>>,
    /// The undo step that the next change of generation will open.
    journey: Option<&'static str>,
    /// A gesture is under way, so the clock stands still.
    is_held: bool,
    now: Duration,
    last_change: Option<Duration>,
    last_skip: Option<Duration>,

    pending: Option<Pending>,
    waiting: VecDeque<Edit>,
    /// The gesture that made the latest undo step. More of it joins that step.
    gesture: Option<u64>,

    pub(crate) engine: EngineSettings,
    /// The picture changes at most three times a second.
    pub(crate) reduces_flashing: bool,
    pub(crate) notices: Vec<Notice>,
    waker: Waker,
}

impl Playground {
    pub(crate) fn new(waker: &Waker) -> Self {
        let revision = Revision(fresh_id());
        Self {
            scene: Scene::default(),
            history: History::starting(Keyframe::default()),
            revision,
            saved: Some(revision),
            undo: Undo::default(),
            recall: Recall::default(),
            motion: Motion::Paused,
            speed: Speed::default(),
            run: None,
            worker: Arc::default(),
            journey: None,
            is_held: false,
            now: Duration::ZERO,
            last_change: None,
            last_skip: None,
            pending: None,
            waiting: VecDeque::new(),
            gesture: None,
            engine: EngineSettings::default(),
            reduces_flashing: false,
            notices: Vec::new(),
            waker: waker.clone(),
        }
    }

    /// Replaces the design, paused. `is_own` says that its name and notes are the user's.
    pub(crate) fn open(&mut self, design: &Design, is_own: bool) {
        let opened = Self {
            scene: Scene::of(design, is_own),
            history: History::of(design),
            speed: design.speed.map_or(self.speed, Speed::new),
            now: self.now,
            engine: self.engine,
            reduces_flashing: self.reduces_flashing,
            notices: std::mem::take(&mut self.notices),
            ..Self::new(&self.waker)
        };
        self.cancel();
        discard(std::mem::replace(self, opened));
    }

    /// Everything that a file keeps, but for the camera.
    pub(crate) fn design(&self) -> Design {
        let Scene { now, labels, about, .. } = &self.scene;
        let mut keyframes: Vec<Keyframe> = self.history.keyframes().cloned().collect();
        if matches!(&keyframes[..], [only] if only.generation == now.generation) {
            keyframes.clear();
        }
        Design {
            name: about.name.clone(),
            author: about.author.clone(),
            description: about.description.clone(),
            tags: about.tags.clone(),
            generation: now.generation,
            keyframes,
            labels: labels.to_vec(),
            speed: Some(self.speed.per_second()),
            ..Design::new(now.pattern.clone(), now.rule)
        }
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The generation shown.
    pub(crate) fn now(&self) -> &Keyframe {
        &self.scene.now
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn is_edited(&self) -> bool {
        self.saved != Some(self.revision)
    }

    /// The open revision, unless it is safe in a file.
    pub(crate) fn unsaved(&self) -> Option<Revision> {
        self.is_edited().then_some(self.revision)
    }

    /// Says which revision is safe in a file, if any.
    pub(crate) fn set_saved(&mut self, revision: Option<Revision>) {
        self.saved = revision;
    }

    /// Takes in finished work and orders more. `now` is from any fixed start. Says how soon it wants to be called
    /// again; for work on other threads, the waker is called instead.
    pub(crate) fn update(&mut self, now: Duration) -> Option<Duration> {
        self.now = now;
        self.work_on_edits(Duration::ZERO);
        self.drive()
    }

    /// Stops whatever is under way. What is shown stays.
    pub(crate) fn cancel(&mut self) {
        self.pause();
        self.pending = None;
        self.waiting.clear();
    }

    /// Whether an edit or a move through time is unfinished.
    pub(crate) fn is_busy(&self) -> bool {
        self.pending.is_some() || matches!(self.motion, Motion::Seeking { .. })
    }

    /// What is unfinished, and how much of it is done.
    pub(crate) fn activity(&self) -> Option<(String, f32)> {
        self.pending.as_ref().map(Pending::activity).or_else(|| self.seek_activity())
    }

    #[cfg(feature = "internals")]
    pub(crate) fn wait_for_the_worker(&self) {
        drop(self.worker.lock());
    }

    /// Waits until nothing is unfinished.
    #[cfg(test)]
    pub(crate) fn settle(&mut self) {
        while self.is_busy() && (self.pending.is_some() || !self.is_held) {
            let now = self.now + self.update(self.now).unwrap_or_default();
            self.now = now;
            std::thread::sleep(Duration::from_micros(200));
        }
    }
}
