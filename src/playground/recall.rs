//! What is remembered of the generations visited: their cells and their populations. Any of it may be forgotten.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::life::Pattern;
use crate::task::discard;

const CHECKPOINT_BYTES: usize = 192 << 20;
/// Charged for each checkpoint, so that tiny ones are bounded in number too.
const OVERHEAD_BYTES: usize = 16 << 10;
const MOST_SAMPLES: usize = 400_000;

/// An era's id, and a generation in it.
type Key = (u64, u64);

pub(super) struct Recall {
    checkpoints: BTreeMap<Key, Pattern>,
    bytes: usize,
    budget: usize,
    populations: BTreeMap<Key, u128>,
}

impl Default for Recall {
    fn default() -> Self {
        Self::with_budget(CHECKPOINT_BYTES)
    }
}

fn cost(pattern: &Pattern) -> usize {
    pattern.weight() + OVERHEAD_BYTES
}

impl Recall {
    pub(super) fn with_budget(budget: usize) -> Self {
        Self { checkpoints: BTreeMap::new(), bytes: 0, budget, populations: BTreeMap::new() }
    }

    /// The newest checkpoint is kept whatever its size.
    pub(super) fn keep(&mut self, era: u64, generation: u64, pattern: Pattern) {
        self.note(era, generation, pattern.population());
        self.bytes += cost(&pattern);
        self.bytes -= self.checkpoints.insert((era, generation), pattern).as_ref().map_or(0, cost);
        if self.bytes > self.budget {
            self.thin((era, generation));
        }
    }

    /// Drops the checkpoints whose gap to the one before is smallest for their distance from `present`. What is left
    /// is dense nearby and sparse far away, so that a replay costs in proportion to how far back it goes.
    fn thin(&mut self, present: Key) {
        let mut worth: Vec<(f64, Key)> = Vec::new();
        let mut before: Option<Key> = None;
        for &(era, generation) in self.checkpoints.keys().filter(|&&key| key != present) {
            let gap = before.filter(|before| before.0 == era).map_or(generation, |before| generation - before.1);
            let distance = if era == present.0 { generation.abs_diff(present.1) as f64 } else { 1e20 };
            // Every second one is spared, or a whole even stretch would go at once.
            let is_spared = worth.len().is_multiple_of(2) && era == present.0;
            worth.push((gap as f64 / distance + if is_spared { 1e30 } else { 0.0 }, (era, generation)));
            before = Some((era, generation));
        }
        worth.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut dropped = Vec::new();
        for (_, key) in worth {
            if self.bytes <= self.budget / 4 * 3 {
                break;
            }
            dropped.extend(self.checkpoints.remove(&key).inspect(|pattern| self.bytes -= cost(pattern)));
        }
        discard(dropped);
    }

    pub(super) fn at(&self, era: u64, generation: u64) -> Option<&Pattern> {
        self.checkpoints.get(&(era, generation))
    }

    /// The latest checkpoint that is not after `generation`.
    pub(super) fn nearest(&self, era: u64, generation: u64) -> Option<(u64, &Pattern)> {
        self.checkpoints.range((era, 0)..=(era, generation)).next_back().map(|(key, pattern)| (key.1, pattern))
    }

    pub(super) fn note(&mut self, era: u64, generation: u64, population: u128) {
        self.populations.insert((era, generation), population);
        if self.populations.len() > MOST_SAMPLES {
            // An era's last sample says how far it was run, so it stays.
            let keys: Vec<Key> = self.populations.keys().copied().collect();
            for pair in keys.as_chunks::<2>().0.iter().filter(|pair| pair[0].0 == pair[1].0) {
                self.populations.remove(&pair[0]);
            }
        }
    }

    pub(super) fn populations(
        &self,
        era: u64,
        generations: RangeInclusive<u64>,
    ) -> impl DoubleEndedIterator<Item = (u64, u128)> {
        let keys = (!generations.is_empty()).then(|| (era, *generations.start())..=(era, *generations.end()));
        keys.into_iter().flat_map(|keys| self.populations.range(keys)).map(|(key, &population)| (key.1, population))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_stays_in_budget_dense_near_the_present_and_sparse_far_back() {
        let mut recall = Recall::with_budget(200 * OVERHEAD_BYTES);
        for generation in 1..=20_000 {
            recall.keep(7, generation, Pattern::default());
            assert!(recall.checkpoints.len() <= 200);
        }
        for back in [1, 10, 100, 1000, 10_000] {
            let (found, _) = recall.nearest(7, 20_000 - back).unwrap();
            assert!(20_000 - back - found <= back / 2, "{back}: {found}");
        }
    }
}
