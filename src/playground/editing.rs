//! Applying edits, and taking them back.
//!
//! Every edit runs as a job, since flipping a huge soup takes seconds. A small one is done before the frame is drawn.

use std::sync::Arc;
use std::time::Duration;

use super::edits::{Edit, Outcome};
use super::history::{History, fresh_id};
use super::undo::Weighed;
use super::{About, Notice, Playground, Revision, Scene};
use crate::editor::Selection;
use crate::life::Rect;
use crate::task::{Job, discard};

const PATIENCE: Duration = Duration::from_millis(25);

/// A state that undo can return to.
pub(super) struct Moment {
    scene: Scene,
    history: History,
    revision: Revision,
}

impl Weighed for Moment {
    fn bytes(&self) -> usize {
        self.scene.now.pattern.weight() + size_of_val(self.history.eras()) + size_of_val(&self.scene.labels[..])
    }
}

pub(super) struct Pending {
    name: &'static str,
    gesture: Option<u64>,
    job: Job<Result<Outcome, String>>,
}

impl Pending {
    pub(super) fn activity(&self) -> (String, f32) {
        (self.name.to_owned(), self.job.progress().fraction())
    }
}

/// The gesture of typing in the name, author or notes.
const TYPING: u64 = u64::MAX;

impl Playground {
    pub(crate) fn edit(&mut self, edit: Edit) {
        self.interrupt();
        self.waiting.push_back(edit);
        self.work_on_edits(if self.pending.is_some() { Duration::ZERO } else { PATIENCE });
    }

    pub(super) fn work_on_edits(&mut self, patience: Duration) {
        loop {
            if self.pending.is_none() {
                let Some(edit) = self.waiting.pop_front() else { return };
                let (name, gesture, scene) = (edit.name, edit.gesture, self.scene.clone());
                let job = Job::spawn(&self.waker, move |progress| edit.apply(scene, progress));
                self.pending = Some(Pending { name, gesture, job });
            }
            let Some(result) = self.pending.as_ref().and_then(|pending| pending.job.wait(patience)) else { return };
            let Some(Pending { name, gesture, .. }) = self.pending.take() else { return };
            match result.unwrap_or_else(|died| Err(died.to_string())) {
                Ok(outcome) => self.commit(name, gesture, outcome),
                Err(cause) => self.notices.push(Notice::problem(format!("{name} changed nothing: {cause}"))),
            }
        }
    }

    fn commit(&mut self, name: &'static str, gesture: Option<u64>, outcome: Outcome) {
        let Outcome { scene, starts_afresh, changes_cells, remark } = outcome;
        self.notices.extend(remark.map(Notice::news));
        if starts_afresh || changes_cells || scene.labels != self.scene.labels {
            self.record(name, gesture);
            self.revision = Revision(fresh_id());
            if self.is_playing() {
                self.journey = Some("Run");
            }
        }
        if starts_afresh {
            self.history = History::starting(scene.now.clone());
            self.pause();
        } else if changes_cells {
            self.history.edit(scene.now.clone());
        }
        // What was typed while the edit ran is not lost.
        let about = if starts_afresh { scene.about.clone() } else { self.scene.about.clone() };
        self.scene = Scene { about, ..scene };
    }

    /// Opens an undo step, unless `gesture` opened the last one.
    pub(super) fn record(&mut self, name: &'static str, gesture: Option<u64>) {
        if std::mem::replace(&mut self.gesture, gesture) != gesture || gesture.is_none() {
            self.undo.record(name, self.moment());
        }
    }

    fn moment(&self) -> Moment {
        Moment { scene: self.scene.clone(), history: self.history.clone(), revision: self.revision }
    }

    /// It does not disturb a run.
    pub(crate) fn describe(&mut self, about: About) {
        self.record("Describe", Some(TYPING));
        (self.scene.about, self.revision) = (Arc::new(About { is_own: true, ..about }), Revision(fresh_id()));
    }

    /// Selecting changes no design, so it is no undo step.
    pub(crate) fn select(&mut self, area: Option<Rect>) {
        self.scene.selection =
            area.and_then(|area| area.intersection(self.scene.now.rule.grid().room())).map(Selection::new);
    }

    pub(crate) fn undo_name(&self) -> Option<&'static str> {
        self.undo.undo_name()
    }

    pub(crate) fn redo_name(&self) -> Option<&'static str> {
        self.undo.redo_name()
    }

    /// An unfinished edit counts as the latest step.
    pub(crate) fn undo(&mut self) {
        let was_editing = self.pending.is_some();
        self.cancel();
        if !was_editing && let Some(moment) = self.undo.undo(self.moment()) {
            self.restore(moment);
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(moment) = self.undo.redo(self.moment()) {
            self.cancel();
            self.restore(moment);
        }
    }

    fn restore(&mut self, Moment { scene, history, revision }: Moment) {
        discard((std::mem::replace(&mut self.scene, scene), std::mem::replace(&mut self.history, history)));
        (self.revision, self.gesture) = (revision, None);
    }
}
