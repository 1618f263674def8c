//! Carries out orders to advance. It knows no threads, and is told the time.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::engine::{EngineSettings, RunError, Simulation, StrideLength};
use crate::life::Keyframe;
use crate::task::{Progress, Waker};

/// Points of the population graph in one order.
const SAMPLES: u64 = 512;

pub(super) struct Order {
    pub(super) start: Keyframe,
    pub(super) until: u64,
    /// Someone is watching, and the run will go on past `until`.
    pub(super) is_play: bool,
    pub(super) stops_at_extinction: bool,
    /// How long it may take short strides for the graph's sake.
    pub(super) sampling: Duration,
    pub(super) settings: EngineSettings,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Arrived,
    Extinct,
}

/// What the worker has for the playground. The newest snapshot wins.
#[derive(Default)]
pub(super) struct Post {
    pub(super) snapshot: Option<Keyframe>,
    pub(super) populations: Vec<(u64, u128)>,
}

pub(super) struct Outbox {
    pub(super) post: Mutex<Post>,
    pub(super) waker: Waker,
}

impl Outbox {
    pub(super) fn open(&self) -> MutexGuard<'_, Post> {
        self.post.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It outlives its orders, so that HashLife keeps what it has learnt.
#[derive(Default)]
pub(super) struct Worker {
    simulation: Option<(Simulation, EngineSettings)>,
    /// The last snapshot, if the simulation still stands there.
    standing: Option<Keyframe>,
}

impl Worker {
    pub(super) fn serve(
        &mut self,
        order: &Order,
        outbox: &Outbox,
        clock: &dyn Fn() -> Duration,
        progress: &Progress,
    ) -> Result<Ending, RunError> {
        RunError::check(progress)?;
        let start = &order.start;
        let goes_on = self.standing.take().is_some_and(|standing| standing.is_same(start));
        self.simulation.take_if(|(_, settings)| *settings != order.settings);
        let (simulation, _) = match &mut self.simulation {
            Some(kept) if goes_on => kept,
            Some(kept) => kept.0.load(start).map(|()| kept)?,
            empty => empty.insert((Simulation::with_settings(start, order.settings)?, order.settings)),
        };
        let mut trip = Trip { simulation, order, outbox, progress, latest: start.clone() };
        let ending = trip.run(clock);
        if ending.is_err_and(|error| error != RunError::Cancelled) {
            // The last whole generation is worth showing, if it can be had.
            let _ = trip.publish();
        }
        self.standing = ending.is_ok().then_some(trip.latest);
        ending
    }
}

struct Trip<'a> {
    simulation: &'a mut Simulation,
    order: &'a Order,
    outbox: &'a Outbox,
    progress: &'a Progress,
    latest: Keyframe,
}

impl Trip<'_> {
    fn run(&mut self, clock: &dyn Fn() -> Duration) -> Result<Ending, RunError> {
        let Order { until, is_play, .. } = *self.order;
        let (from, began) = (self.order.start.generation, clock());
        let (length, horizon, interval) = match is_play {
            true => (StrideLength::Smooth, until.saturating_add(1024), Duration::from_millis(15)),
            false => (StrideLength::Fastest, until, Duration::from_millis(100)),
        };
        let spacing = (until - from).div_ceil(SAMPLES).next_power_of_two();
        let (mut next_export, mut next_sample) = (began + interval, from);
        while self.simulation.generation() < until {
            let is_sampling = clock() < began + self.order.sampling;
            let waypoint = (self.simulation.generation() / spacing + 1).saturating_mul(spacing).min(until);
            self.simulation.stride(if is_sampling { waypoint } else { until }, horizon, length, self.progress)?;
            let generation = self.simulation.generation();
            self.progress.report(generation - from, until - from);
            let is_export_due = clock() >= next_export && self.outbox.open().snapshot.is_none();
            if generation >= next_sample || generation == until || is_export_due {
                let population = self.simulation.population();
                if population == 0 && self.order.stops_at_extinction {
                    self.find_extinction()?;
                    return self.publish().map(|()| Ending::Extinct);
                }
                self.outbox.open().populations.push((generation, population));
                next_sample = waypoint.max(generation).saturating_add(1);
            }
            if is_export_due && generation < until {
                let before = clock();
                self.publish()?;
                (self.outbox.waker)();
                // So exports take at most a fifth of the time.
                next_export = clock() + interval.max(4 * clock().saturating_sub(before));
            }
        }
        self.publish().map(|()| Ending::Arrived)
    }

    fn publish(&mut self) -> Result<(), RunError> {
        let pattern = self.simulation.export(self.progress)?;
        self.latest = Keyframe::new(self.simulation.generation(), self.latest.rule, pattern);
        self.outbox.open().snapshot = Some(self.latest.clone());
        Ok(())
    }

    /// A long stride overshoots the last cell's death. This takes the simulation back to that very generation.
    fn find_extinction(&mut self) -> Result<(), RunError> {
        let (mut alive, mut dead) = (self.latest.clone(), self.simulation.generation());
        loop {
            let half = ((dead - alive.generation) / 2).max(1);
            self.simulation.load(&alive)?;
            self.simulation.advance_with(half, self.progress)?;
            match self.simulation.population() {
                0 if half == 1 => return Ok(()),
                0 => dead = alive.generation + half,
                _ => alive = Keyframe::new(alive.generation + half, alive.rule, self.simulation.export(self.progress)?),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::sync::Arc;

    use super::*;

    /// Serves one order on a clock that moves a millisecond whenever it is read.
    fn serve(name: &str, until: u64, is_play: bool, sampling: Duration) -> (Ending, Post) {
        let start = crate::library::find(name).unwrap().design.current();
        let settings = EngineSettings::default();
        let order = Order { start, until, is_play, stops_at_extinction: is_play, sampling, settings };
        let (outbox, time) = (Outbox { post: Mutex::default(), waker: Arc::new(|| ()) }, Cell::new(0));
        let clock = || Duration::from_millis(time.replace(time.get() + 1));
        let ending = Worker::default().serve(&order, &outbox, &clock, &Progress::new()).unwrap();
        (ending, outbox.post.into_inner().unwrap())
    }

    #[test]
    fn a_fast_run_stops_at_the_very_generation_of_extinction() {
        let (ending, post) = serve("diehard", 1 << 20, true, Duration::ZERO);
        assert_eq!((ending, post.snapshot.unwrap().generation), (Ending::Extinct, 130));
    }

    #[test]
    fn a_short_jump_graphs_every_generation() {
        let (_, post) = serve("diehard", 200, false, Duration::from_secs(99));
        assert!(post.populations.iter().map(|sample| sample.0).eq(1..=200));
        assert_eq!(post.populations[128..130], [(129, 2), (130, 0)]);
    }
}
