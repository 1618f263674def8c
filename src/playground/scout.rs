//! Identifies copies in the background: the design or selection for its card, and a hovering stamp for its preview.

use crate::analysis::{Budget, Identity, Kind, identify_within};
use crate::editor::{Shift, Stamp};
use crate::life::{Keyframe, Pattern, Rect, TooLarge};
use crate::task::{Job, Progress, Waker};

/// A preview takes in the whole of a design of up to this many cells, and of a larger one what is within reach.
const WHOLE_DESIGN: u128 = 2000;
const REACH: i64 = 48;

pub(crate) struct Scout {
    /// What was previewed: the cells beneath, and the stamp and its shift.
    subject: Option<(Keyframe, Pattern, Shift)>,
    job: Option<Job<Identity>>,
    identity: Option<Identity>,
    is_thorough: bool,
    waker: Waker,
}

impl Scout {
    pub(crate) fn new(waker: &Waker) -> Self {
        Self { subject: None, job: None, identity: None, is_thorough: false, waker: waker.clone() }
    }

    /// Takes a quick look. The answer's lifespan is a generation of the design.
    pub(crate) fn look(&mut self, subject: Keyframe) {
        self.forget();
        self.job = Some(Job::spawn(&self.waker, move |progress| identify(&subject, Budget::QUICK, progress)));
    }

    /// If `subject` is too hard to tell, it goes on from `later`, which is that much nearer the end.
    pub(crate) fn look_harder(&mut self, subject: Keyframe, later: Option<Keyframe>) {
        self.is_thorough = true;
        self.job = Some(Job::spawn(&self.waker, move |progress| {
            let first = identify(&subject, Budget::THOROUGH, progress);
            let later = later.filter(|later| first.kind == Kind::Unknown && later.generation > subject.generation);
            later.map_or(first, |later| identify(&later, Budget::THOROUGH, progress))
        }));
    }

    /// Finds out what would become of `beneath` with `stamp` put down on it.
    pub(crate) fn preview(&mut self, beneath: &Keyframe, stamp: &Stamp) {
        let is_known = matches!(&self.subject, Some((known, cells, shift))
            if known.is_same(beneath) && cells.is_same(&stamp.pattern) && *shift == stamp.shift());
        if !is_known {
            self.subject = Some((beneath.clone(), stamp.pattern.clone(), stamp.shift()));
            let (mut subject, stamp) = (beneath.clone(), stamp.clone());
            self.identity = None;
            self.job = Some(Job::spawn(&self.waker, move |progress| {
                // Past the budget there is no answer, so a huge stamp is not even moved.
                let both = (stamp.pattern.population() <= 4 * WHOLE_DESIGN).then(|| neighbourhood(&subject, &stamp));
                let Some(Ok(both)) = both else { return Identity::default() };
                subject.pattern = both;
                identify(&subject, Budget::GLANCE, progress)
            }));
        }
        self.poll();
    }

    pub(crate) fn poll(&mut self) {
        if let Some(result) = self.job.as_ref().and_then(Job::poll) {
            (self.job, self.identity) = (None, Some(result.unwrap_or_default()));
        }
    }

    pub(crate) fn forget(&mut self) {
        (self.subject, self.job, self.identity, self.is_thorough) = (None, None, None, false);
    }

    /// Gives up a harder look, and says whether there was one. The quick one's answer stands.
    pub(crate) fn cancel(&mut self) -> bool {
        let was_looking = self.job.take_if(|_| self.is_thorough).is_some();
        if was_looking {
            self.is_thorough = false;
            self.identity.get_or_insert_default();
        }
        was_looking
    }

    pub(crate) fn identity(&self) -> Option<&Identity> {
        self.identity.as_ref()
    }

    pub(crate) fn is_thorough(&self) -> bool {
        self.is_thorough
    }

    /// `None` when it is not looking.
    pub(crate) fn progress(&self) -> Option<&Progress> {
        self.job.as_ref().map(Job::progress)
    }
}

fn neighbourhood(beneath: &Keyframe, stamp: &Stamp) -> Result<Pattern, TooLarge> {
    let reach = if beneath.pattern.population() > WHOLE_DESIGN { stamp.area().grown(REACH) } else { Rect::UNIVERSE };
    beneath.pattern.inside(reach)?.union(&stamp.placed()?)?.inside(beneath.rule.grid().room())
}

fn identify(subject: &Keyframe, budget: Budget, progress: &Progress) -> Identity {
    let mut identity = identify_within(&subject.pattern, subject.rule, budget, progress);
    // What has settled already may have done so at any earlier generation.
    identity
        .lifespan
        .iter_mut()
        .filter(|lifespan| **lifespan > 0)
        .for_each(|lifespan| *lifespan = lifespan.saturating_add(subject.generation));
    identity
}
