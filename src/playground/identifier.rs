//! Identifies copies in the background: the design or selection for its card, and a hovering stamp for its preview.

use crate::analysis::{Budget, Identity, Kind, MOST_PREVIEWED_CELLS, Preview, identify_keyframe_async, preview_async};
use crate::editor::Stamp;
use crate::engine::RunError;
use crate::life::Keyframe;
use crate::platform::{Panicked, Platform, Slot};
use crate::task::Progress;

/// Why there is no answer. Running out of budget is an answer, of the kind `Unknown`.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum IdentifyError {
    #[error(transparent)]
    Run(RunError),
    #[error(transparent)]
    Panicked(Panicked),
}

fn flattened<T>(answer: &Result<Result<T, RunError>, Panicked>) -> Result<&T, IdentifyError> {
    let result = answer.as_ref().map_err(|&panicked| IdentifyError::Panicked(panicked))?;
    result.as_ref().map_err(|&error| IdentifyError::Run(error))
}

/// A keyframe as a slot's key. Two are equal only if they are clones, which takes no time to tell.
#[derive(Clone)]
struct Subject(Keyframe);

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_same(&other.0)
    }
}

/// The answers' lifespans are generations of the design.
#[derive(Default)]
pub(crate) struct Identifier {
    quick: Slot<Subject, Result<Identity, RunError>>,
    thorough: Slot<Subject, Result<Identity, RunError>>,
}

impl Identifier {
    /// Takes a quick look at `subject`, unless it has already.
    pub(crate) fn look(&mut self, platform: &Platform, subject: &Keyframe) {
        let identify = async |Subject(subject), progress: &Progress| {
            identify_keyframe_async(&subject, Budget::QUICK, progress).await
        };
        if self.quick.request(platform, Subject(subject.clone()), identify) {
            self.thorough.clear();
        }
        self.quick.poll();
        self.thorough.poll();
    }

    /// If the subject is too hard to tell, it goes on from `later`, which is that much nearer the end.
    pub(crate) fn look_harder(&mut self, platform: &Platform, later: Option<Keyframe>) {
        let Some(subject) = self.quick.key().cloned() else { return };
        self.thorough.clear();
        self.thorough.request(platform, subject, async move |Subject(subject), progress: &Progress| {
            let first = identify_keyframe_async(&subject, Budget::THOROUGH, progress).await?;
            match later.filter(|later| first.kind == Kind::Unknown && later.generation > subject.generation) {
                Some(later) => identify_keyframe_async(&later, Budget::THOROUGH, progress).await,
                None => Ok(first),
            }
        });
    }

    /// Gives up a harder look, and says whether there was one. The quick one's answer stands.
    pub(crate) fn cancel(&mut self) -> bool {
        let was_looking = self.thorough.progress().is_some();
        if was_looking {
            self.thorough.clear();
        }
        was_looking
    }

    /// `None` until there is a first answer.
    pub(crate) fn identity(&self) -> Option<Result<&Identity, IdentifyError>> {
        self.thorough.answer().or(self.quick.answer()).map(flattened)
    }

    pub(crate) fn has_looked_harder(&self) -> bool {
        self.thorough.answer().is_some()
    }

    /// `None` unless a harder look is under way.
    pub(crate) fn thorough_progress(&self) -> Option<&Progress> {
        self.thorough.progress()
    }
}

#[derive(Clone)]
struct Placement {
    beneath: Keyframe,
    stamp: Stamp,
}

impl PartialEq for Placement {
    fn eq(&self, other: &Self) -> bool {
        self.beneath.is_same(&other.beneath)
            && self.stamp.pattern.is_same(&other.stamp.pattern)
            && self.stamp.shift() == other.stamp.shift()
    }
}

/// Finds out what would become of a design with a stamp put down on it.
#[derive(Default)]
pub(crate) struct Previewer(Slot<Placement, Result<Preview, RunError>>);

impl Previewer {
    pub(crate) fn look(&mut self, platform: &Platform, beneath: Keyframe, stamp: &Stamp) {
        let placement = Placement { beneath, stamp: stamp.clone() };
        self.0.request(platform, placement, async |Placement { beneath, stamp }, progress: &Progress| {
            // Past the budget there is no answer, so a huge stamp is not even moved.
            if stamp.pattern.population() > MOST_PREVIEWED_CELLS {
                return Ok(Preview::too_large());
            }
            preview_async(&beneath, &stamp.placed(progress).await?, progress).await
        });
        self.0.poll();
    }

    pub(crate) fn forget(&mut self) {
        self.0.clear();
    }

    pub(crate) fn preview(&self) -> Option<Result<&Preview, IdentifyError>> {
        self.0.answer().map(flattened)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::testing::TestPlatform;

    #[test]
    fn a_look_that_fails_says_so_and_is_not_taken_for_a_verdict() {
        let (test, mut identifier) = (TestPlatform::new(1), Identifier::default());
        let acorn = crate::library::find("acorn").unwrap().design.current();
        identifier.look(&test.platform, &acorn);
        test.executor.kill_all();
        identifier.look(&test.platform, &acorn);
        assert!(matches!(identifier.identity(), Some(Err(IdentifyError::Panicked(_)))));
    }
}
