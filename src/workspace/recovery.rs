//! Offering back the work that a crash left behind.

use std::path::Path;
use std::sync::Arc;

use super::contents::Contents;
use super::messages::Question;
use super::state::{AbandonedWork, Outcome, Purpose, Replacement, Subject, Workspace};
use super::tasks::Effect;
use crate::classroom::Course;
use crate::language::tr;
use crate::platform::Store;
use crate::playground::Notice;
use crate::storage::autosave::{self, WorkKind};
use crate::storage::files::Unreadable;
use crate::task::Progress;

impl Workspace {
    /// Only a front end that can ask about it should.
    pub(crate) fn look_for_abandoned_work(&mut self) {
        for kind in [WorkKind::Design, WorkKind::Lesson] {
            let store: Arc<dyn Store> = self.platform.store.clone();
            let (title, purpose) = (
                tr!("recovery-looking-for-unsaved-work").to_owned(),
                Purpose::failing_with(tr!("recovery-cannot-look-for-unsaved")),
            );
            self.start_task(title, Effect::Searches, None, purpose, async move |progress| {
                Ok(search(&store, kind, progress).await)
            });
        }
    }

    pub(super) fn offer_abandoned_work(&mut self, found: Option<Box<AbandonedWork>>, unreadable: &[Unreadable]) {
        for autosave in unreadable {
            self.say(Notice::problem(tr!("recovery-autosave", autosave)));
        }
        let Some(work) = found else { return };
        let (question, is_its_place_free) = match &work.contents {
            Contents::Design(design) => {
                let (name, population) = (design.name.clone(), design.pattern.population());
                let is_welcome: bool = self.welcome == Some(self.document().revision());
                (Question::Restore { name, population, generation: design.generation }, is_welcome)
            }
            Contents::Lesson(lesson) => {
                let title: String = Course::Lesson(lesson.clone()).title();
                (Question::RestoreLesson { title, step_count: lesson.steps.len() }, !self.front().is_lesson())
            }
        };
        // A page is reloaded in passing, and its user expects to find it as it was. A link that it is opening comes first.
        let is_opening: bool = self.class.is_some() || self.tasks.any(|task| task.effect == Effect::Opens);
        if self.platform.host.is_browser && self.welcome.is_some() && is_its_place_free && !is_opening {
            self.restore(work);
            self.say(Notice::news(tr!("recovery-your-unsaved-work-is")));
        } else {
            self.ask(question, Subject::AbandonedWork(work));
        }
    }

    pub(super) fn restore(&mut self, work: Box<AbandonedWork>) {
        self.replace_by(Replacement::Restored { replaces: self.designs[self.shown].id, work });
    }

    /// Deletes the work, and looks for any that is older.
    pub(super) fn discard_abandoned_work(&mut self, work: AbandonedWork) {
        let (store, path, kind) = (self.platform.store.clone(), work.file.path().clone(), work.contents.kind());
        let purpose = Purpose::failing_with(tr!("recovery-cannot-discard-unsaved-work"));
        self.start_task(
            tr!("recovery-discarding").to_owned(),
            Effect::Writes,
            Some(path),
            purpose,
            async move |progress| {
                work.file.delete();
                Ok(search(&store, kind, progress).await)
            },
        );
    }
}

async fn search(store: &Arc<dyn Store>, kind: WorkKind, progress: &Progress) -> Outcome {
    let read = async |path: &Path| Contents::read(kind, &**store, path, progress).await;
    let (found, unreadable) = autosave::find_abandoned(store, kind, read, progress).await;
    Outcome::Searched { found: found.map(Box::new), unreadable }
}
