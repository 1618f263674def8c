//! What the past looked like: the extent of the timeline, its graph, and the generations just gone.

use std::fmt::Write as _;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::Playground;
use crate::life::{Keyframe, Pattern};

/// After a skipped generation, colours stay off for this long rather than flicker.
const PLAIN_AFTER_SKIP: Duration = Duration::from_secs(1);

impl Playground {
    /// The first generation, and the furthest that was reached.
    pub(crate) fn extent(&self) -> (u64, u64) {
        let last = self.history.era_at(u64::MAX);
        let visited = self.recall.populations(last.id, 0..=u64::MAX).next_back().map_or(0, |sample| sample.0);
        (self.history.first_generation(), visited.max(last.start.generation).max(self.scene.now.generation))
    }

    /// The opening, and the generations at which it was edited.
    pub(crate) fn keyframe_generations(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.history.keyframes().map(|keyframe| keyframe.generation)
    }

    /// The opening or edit that the generation shown was run from.
    pub(crate) fn latest_keyframe(&self) -> &Keyframe {
        let generation = self.scene.now.generation;
        self.history.keyframes().rfind(|keyframe| keyframe.generation <= generation).unwrap_or(&self.scene.now)
    }

    /// The visited generations among `generations`, in order, with their populations.
    pub(crate) fn populations(&self, generations: RangeInclusive<u64>) -> impl Iterator<Item = (u64, u128)> {
        let (from, to) = generations.into_inner();
        let eras = self.history.eras();
        let first = eras.partition_point(|era| era.start.generation <= from).saturating_sub(1);
        (first..eras.len()).take_while(move |&index| eras[index].start.generation <= to).flat_map(move |index| {
            let (id, start) = (eras[index].id, &eras[index].start);
            let end = eras.get(index + 1).map_or(to, |next| to.min(next.start.generation - 1));
            let opening = (start.generation >= from).then(|| (start.generation, start.pattern.population()));
            let later = start.generation.checked_add(1).map(|next| self.recall.populations(id, next.max(from)..=end));
            opening.into_iter().chain(later.into_iter().flatten())
        })
    }

    pub(crate) fn populations_as_csv(&self) -> String {
        let mut csv = "generation,population\n".to_owned();
        for (generation, population) in self.populations(0..=u64::MAX) {
            let _ = writeln!(csv, "{generation},{population}");
        }
        csv
    }

    /// Up to `depth` generations before the one shown, the latest first. It stops short of any that was skipped.
    pub(crate) fn recent_past(&self, depth: usize) -> Vec<&Pattern> {
        if self.is_playing() && self.last_skip.is_some_and(|skip| self.now < skip + PLAIN_AFTER_SKIP) {
            return Vec::new();
        }
        let era = self.history.era_at(self.scene.now.generation);
        let pattern_at = |generation: u64| match generation == era.start.generation {
            true => Some(&era.start.pattern),
            false => self.recall.at(era.id, generation),
        };
        (era.start.generation..self.scene.now.generation).rev().map_while(pattern_at).take(depth).collect()
    }
}
