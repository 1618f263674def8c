//! Identifies copies in the background: the design or selection for its card, and a hovering stamp for its preview.

use crate::analysis::{Budget, Identity, identify_within};
use crate::editor::{Shift, Stamp};
use crate::life::{Keyframe, Pattern, Rect, TooLarge};
use crate::task::{Job, Progress, Waker};

/// A preview takes in the whole of a design of up to this many cells, and of a larger one what is within reach.
const WHOLE_DESIGN: u128 = 2000;
const REACH: i64 = 48;

pub(crate) struct Scout {
    /// What was asked about.
    subject: Option<(Keyframe, Option<(Pattern, Shift)>)>,
    job: Option<Job<Identity>>,
    identity: Option<Identity>,
    is_thorough: bool,
    waker: Waker,
}

impl Scout {
    pub(crate) fn new(waker: &Waker) -> Self {
        Self { subject: None, job: None, identity: None, is_thorough: false, waker: waker.clone() }
    }

    /// Takes a quick look at `subject`, unless that is what it has looked at. Its lifespan is a generation of the design.
    pub(crate) fn watch(&mut self, subject: &Keyframe) {
        if !self.subject.as_ref().is_some_and(|(known, _)| known.is_same(subject) || is_small_and_equal(known, subject))
        {
            self.look(subject.clone(), Budget::QUICK);
        }
        self.poll();
    }

    pub(crate) fn look_harder(&mut self) {
        if let Some((subject, _)) = self.subject.take() {
            self.look(subject, Budget::THOROUGH);
        }
    }

    fn look(&mut self, subject: Keyframe, budget: Budget) {
        (self.subject, self.is_thorough) = (Some((subject.clone(), None)), budget == Budget::THOROUGH);
        self.identity.take_if(|_| !self.is_thorough);
        self.job = Some(Job::spawn(&self.waker, move |progress| identify(&subject, budget, progress)));
    }

    /// Finds out what would become of `beneath` with `stamp` put down on it.
    pub(crate) fn preview(&mut self, beneath: &Keyframe, stamp: &Stamp) {
        let is_known = matches!(&self.subject, Some((known, Some((cells, shift))))
            if known.is_same(beneath) && cells.is_same(&stamp.pattern) && *shift == stamp.shift());
        if !is_known {
            self.subject = Some((beneath.clone(), Some((stamp.pattern.clone(), stamp.shift()))));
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

    /// Gives up the harder look. The quick one's answer stands.
    pub(crate) fn cancel(&mut self) {
        if std::mem::take(&mut self.is_thorough) {
            self.job = None;
            self.identity.get_or_insert_default();
        }
    }

    pub(crate) fn identity(&self) -> Option<&Identity> {
        self.identity.as_ref()
    }

    /// The generation that the subject was taken from.
    pub(crate) fn generation(&self) -> u64 {
        self.subject.as_ref().map_or(0, |(subject, _)| subject.generation)
    }

    pub(crate) fn is_thorough(&self) -> bool {
        self.is_thorough
    }

    /// `None` when it is not looking.
    pub(crate) fn progress(&self) -> Option<&Progress> {
        self.job.as_ref().map(Job::progress)
    }
}

/// A selection's cells are cut out anew each time, so they are the same without being clones.
fn is_small_and_equal(a: &Keyframe, b: &Keyframe) -> bool {
    a.generation == b.generation
        && a.pattern.population() == b.pattern.population()
        && (a.pattern.population() > 1 << 20 || a == b)
}

fn neighbourhood(beneath: &Keyframe, stamp: &Stamp) -> Result<Pattern, TooLarge> {
    let reach = if beneath.pattern.population() > WHOLE_DESIGN { stamp.area().grown(REACH) } else { Rect::UNIVERSE };
    beneath.pattern.inside(reach)?.union(&stamp.placed()?)?.inside(beneath.rule.grid().room())
}

fn identify(subject: &Keyframe, budget: Budget, progress: &Progress) -> Identity {
    let mut identity = identify_within(&subject.pattern, subject.rule, budget, progress);
    identity.lifespan = identity.lifespan.map(|lifespan| lifespan.saturating_add(subject.generation));
    identity
}
