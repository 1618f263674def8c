//! Moving through time: play, and going to any generation.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::pace::{Pace, Speed};
use super::worker::{Ending, Order, Outbox, Worker};
use super::{Notice, Playground};
use crate::engine::RunError;
use crate::life::{Keyframe, TooLarge};
use crate::task::{Died, Job};
use crate::words::{CountError, brief, grouped, parse_count};

/// Most orders are done sooner, and are then shown in the frame that gave them.
const PATIENCE: Duration = Duration::from_millis(2);
/// Under the three flashes a second that guidelines on photosensitivity allow.
const CALM_INTERVAL: Duration = Duration::from_millis(350);
/// A long replay leaves a checkpoint within this many generations of its end, so that the next step back is short.
const WAYPOINT_SPACING: u64 = 64;

pub(super) enum Motion {
    Paused,
    Playing(Pace),
    Seeking { target: u64 },
}

/// An order that the worker is carrying out. Dropping it cancels the order.
pub(super) struct Run {
    job: Job<Result<Ending, RunError>>,
    outbox: Arc<Outbox>,
    era: u64,
    until: u64,
}

impl Playground {
    pub(crate) fn is_playing(&self) -> bool {
        matches!(self.motion, Motion::Playing(_))
    }

    pub(crate) fn describe_motion(&self) -> &'static str {
        match self.motion {
            Motion::Paused => "Paused",
            Motion::Playing(_) => "Playing",
            Motion::Seeking { .. } => "Jumping",
        }
    }

    pub(crate) fn play(&mut self) {
        let generation = self.scene.now.generation;
        if self.scene.now.pattern.is_empty() && self.history.era_after(generation).is_none() && !self.is_busy() {
            let advice = match generation > self.history.first_generation() {
                true => "go back to the start, or draw some cells",
                false => "draw some cells, or open a pattern from the library",
            };
            return self.notices.push(Notice::news(format!("Nothing is alive: {advice}")));
        }
        (self.run, self.journey) = (None, Some("Run"));
        self.motion = Motion::Playing(Pace::new(self.speed, self.now, generation));
    }

    pub(crate) fn pause(&mut self) {
        (self.motion, self.run) = (Motion::Paused, None);
    }

    pub(crate) fn speed(&self) -> Speed {
        self.speed
    }

    pub(crate) fn set_speed(&mut self, speed: Speed) {
        if std::mem::replace(&mut self.speed, speed) != speed && self.is_playing() {
            (self.run, self.motion) = (None, Motion::Playing(Pace::new(speed, self.now, self.scene.now.generation)));
        }
    }

    /// The generations a second reached, when that is less than was asked for.
    pub(crate) fn shortfall(&self) -> Option<f64> {
        if let Motion::Playing(pace) = &self.motion { pace.shortfall() } else { None }
    }

    /// Stops the clock for the length of a gesture.
    pub(crate) fn hold(&mut self, is_held: bool) {
        self.is_held = is_held;
        if is_held {
            self.interrupt();
        }
    }

    /// Drops the order, because what it started from is about to change. Play goes on afterwards.
    pub(super) fn interrupt(&mut self) {
        self.run = None;
        if !self.is_playing() {
            self.pause();
        }
    }

    /// The generation that it is at, or on its way to.
    pub(crate) fn destination(&self) -> u64 {
        if let Motion::Seeking { target } = self.motion { target } else { self.scene.now.generation }
    }

    /// Pauses and goes to `target`, as the undo step `name`.
    pub(crate) fn seek(&mut self, target: u64, name: &'static str) {
        self.journey = Some(name);
        self.head_for(target);
    }

    /// Follows a drag along the timeline, which is one undo step from the sample that `is_first`.
    pub(crate) fn scrub(&mut self, target: u64, is_first: bool) {
        if is_first {
            self.journey = Some("Scrub");
        }
        self.head_for(target);
    }

    fn head_for(&mut self, target: u64) {
        let first = self.history.first_generation();
        if target < first {
            self.notices.push(Notice::news(format!("This design starts at generation {}", grouped(first))));
        }
        let target = target.max(first);
        let is_on_the_way = |run: &Run| run.until <= target && run.era == self.history.era_at(target).id;
        if self.is_playing() || !self.run.as_ref().is_some_and(is_on_the_way) {
            self.run = None;
        }
        self.motion = Motion::Seeking { target };
        self.drive();
    }

    /// Goes to what a user typed: `5206`, `1e9`, or `+100` and `-100` from here.
    pub(crate) fn go_to(&mut self, text: &str) -> Result<(), CountError> {
        let (text, here) = (text.trim(), self.destination());
        let target = match (text.strip_prefix('+'), text.strip_prefix(['-', '−'])) {
            (Some(later), _) => here.checked_add(parse_count(later)?).ok_or(CountError::TooLarge)?,
            (_, Some(earlier)) => here.saturating_sub(parse_count(earlier)?),
            _ => parse_count(text)?,
        };
        self.seek(target, "Go to");
        Ok(())
    }

    pub(crate) fn step(&mut self) {
        match self.destination().checked_add(1) {
            Some(target) => self.seek(target, "Step"),
            None => self.fail(RunError::from(TooLarge::Generation)),
        }
    }

    pub(crate) fn can_go_back(&self) -> bool {
        self.destination() > self.history.first_generation()
    }

    pub(crate) fn step_back(&mut self) {
        self.seek(self.destination() - u64::from(self.can_go_back()), "Step back");
    }

    /// Goes to the latest edit before now, so that place, run, back, adjust is a quick loop.
    pub(crate) fn rewind(&mut self) {
        let earlier = self.keyframe_generations().rfind(|&generation| generation < self.destination());
        self.seek(earlier.unwrap_or(self.destination()), "Back to the start");
    }

    pub(super) fn seek_activity(&self) -> Option<(String, f32)> {
        let (Motion::Seeking { target }, Some(run)) = (&self.motion, &self.run) else { return None };
        Some((format!("Going to generation {}", brief(*target)), run.job.progress().fraction()))
    }

    pub(super) fn drive(&mut self) -> Option<Duration> {
        let (now, generation) = (self.now, self.scene.now.generation);
        let is_stopped = self.is_held || self.pending.is_some();
        match &mut self.motion {
            Motion::Playing(pace) if is_stopped => pace.rest(now, generation),
            Motion::Playing(pace) => pace.tick(now, generation),
            Motion::Seeking { .. } => {}
            Motion::Paused => return None,
        }
        if is_stopped {
            return None;
        }
        if let Some(rested) = self.last_change.map(|last| last + CALM_INTERVAL).filter(|_| self.reduces_flashing)
            && now < rested
        {
            return Some(rested - now);
        }
        self.collect(Duration::ZERO);
        if self.run.is_none() {
            self.order_next();
            // Play shows one snapshot a frame, or a generation could pass unseen.
            if self.scene.now.generation == generation {
                self.collect(PATIENCE);
            }
        }
        match (&self.motion, &self.run) {
            (Motion::Playing(pace), None) => Some(pace.time_to_next()),
            (Motion::Seeking { .. }, None) => Some(Duration::ZERO),
            _ => None,
        }
    }

    fn order_next(&mut self) {
        let now = self.scene.now.clone();
        match &mut self.motion {
            Motion::Paused => {}
            Motion::Playing(_) if now.generation == u64::MAX => self.fail(RunError::from(TooLarge::Generation)),
            Motion::Playing(pace) => {
                let next_edit = self.history.era_after(now.generation).map_or(u64::MAX, |era| era.start.generation);
                if let Some(until) = pace.take_due(now.generation) {
                    self.order(now, until.min(next_edit));
                }
            }
            &mut Motion::Seeking { target } => {
                let era = self.history.era_at(target);
                let checkpoint = self.recall.nearest(era.id, target);
                let checkpoint = checkpoint.map(|(at, pattern)| Keyframe::new(at, era.start.rule, pattern.clone()));
                let is_backwards = target < now.generation;
                let start = (checkpoint.into_iter().chain((!is_backwards).then_some(now)))
                    .fold(era.start.clone(), |best, next| if next.generation > best.generation { next } else { best });
                let waypoint = target / WAYPOINT_SPACING * WAYPOINT_SPACING;
                if start.generation == target {
                    self.show(start);
                    self.pause();
                } else if is_backwards && waypoint > start.generation {
                    self.order(start, waypoint);
                } else {
                    self.order(start, target);
                }
            }
        }
    }

    fn order(&mut self, start: Keyframe, until: u64) {
        let (era, is_play) = (self.history.era_at(start.generation).id, self.is_playing());
        let is_new_ground = until > self.extent().1;
        let order = Order {
            stops_at_extinction: is_play && self.history.era_after(start.generation).is_none(),
            sampling: Duration::from_millis(if is_play { 2 } else { 120 * u64::from(is_new_ground) }),
            settings: self.engine,
            start,
            until,
            is_play,
        };
        let outbox = Arc::new(Outbox { post: Mutex::default(), waker: self.waker.clone() });
        let (worker, shared) = (self.worker.clone(), outbox.clone());
        let job = Job::spawn(&self.waker, move |progress| {
            // A cancelled order may hold the lock for a moment yet. One that panicked leaves nothing to trust.
            let mut worker = worker.lock().unwrap_or_else(|poisoned| {
                worker.clear_poison();
                let mut worker = poisoned.into_inner();
                *worker = Worker::default();
                worker
            });
            let began = Instant::now();
            worker.serve(&order, &shared, &|| began.elapsed(), progress)
        });
        self.run = Some(Run { job, outbox, era, until });
    }

    fn collect(&mut self, patience: Duration) {
        let Some(run) = &self.run else { return };
        let (outcome, era) = (run.job.wait(patience), run.era);
        let post = std::mem::take(&mut *run.outbox.open());
        for (generation, population) in post.populations {
            self.recall.note(era, generation, population);
        }
        if let Some(snapshot) = post.snapshot {
            self.recall.keep(era, snapshot.generation, snapshot.pattern.clone());
            let arrival = self.history.era_at(snapshot.generation);
            if arrival.id != era {
                self.show(arrival.start.clone());
            } else if snapshot.generation > self.scene.now.generation || snapshot.generation == self.destination() {
                self.show(snapshot);
            }
        }
        let Some(outcome) = outcome else { return };
        self.run = None;
        match outcome {
            Ok(Ok(Ending::Arrived)) if !self.is_playing() && self.destination() == self.scene.now.generation => {
                self.pause();
            }
            Ok(Ok(Ending::Arrived)) => {}
            Ok(Ok(Ending::Extinct)) => {
                self.pause();
                let generation = grouped(self.scene.now.generation);
                self.notices.push(Notice::news(format!("All cells have died, at generation {generation}")));
            }
            Ok(Err(error)) => self.fail(error),
            Err(Died) => self.fail(format!("{Died}. Your design is safe, and can be saved or run again")),
        }
    }

    fn fail(&mut self, cause: impl std::fmt::Display) {
        self.pause();
        let generation = grouped(self.scene.now.generation);
        self.notices.push(Notice::problem(format!("Stopped at generation {generation}: {cause}")));
    }

    fn show(&mut self, keyframe: Keyframe) {
        if keyframe.generation == self.scene.now.generation {
            return;
        }
        if let Some(name) = self.journey.take() {
            self.record(name, None);
        }
        if keyframe.generation.abs_diff(self.scene.now.generation) > 1 {
            self.last_skip = Some(self.now);
        }
        self.last_change = Some(self.now);
        self.scene.now = keyframe;
    }

    /// Has the worker panic in the middle of an order.
    #[cfg(test)]
    pub(super) fn kill_worker(&mut self) {
        let worker = self.worker.clone();
        let job = Job::spawn(&self.waker, move |_| {
            let _held = worker.lock();
            panic!("on purpose")
        });
        let outbox = Arc::new(Outbox { post: Mutex::default(), waker: self.waker.clone() });
        self.motion = Motion::Seeking { target: u64::MAX };
        self.run = Some(Run { job, outbox, era: 0, until: u64::MAX });
    }
}
