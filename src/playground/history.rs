//! The keyframes that every generation is a replay from: the opening, and each generation at which the user edited.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::life::{Design, Keyframe};

/// A keyframe, and the generations that follow from it until the next.
pub(super) struct Era {
    /// No other era has it, so what is remembered of this one cannot be taken for another's.
    pub(super) id: u64,
    pub(super) start: Keyframe,
    /// False for the state that a file was saved in, which is kept only to spare the replay.
    is_edit: bool,
}

pub(super) fn fresh_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

fn era(start: Keyframe, is_edit: bool) -> Arc<Era> {
    Arc::new(Era { id: fresh_id(), start, is_edit })
}

/// Never empty, and in rising order of generation.
#[derive(Clone)]
pub(super) struct History(Vec<Arc<Era>>);

impl History {
    pub(super) fn starting(start: Keyframe) -> Self {
        Self(vec![era(start, true)])
    }

    pub(super) fn of(design: &Design) -> Self {
        let mut eras: Vec<Arc<Era>> = design.keyframes.iter().map(|start| era(start.clone(), true)).collect();
        match eras.binary_search_by_key(&design.generation, |era| era.start.generation) {
            Ok(index) => eras[index] = era(design.current(), true),
            Err(index) => eras.insert(index, era(design.current(), index == 0)),
        }
        Self(eras)
    }

    /// Drops whatever lay at or after the edit.
    pub(super) fn edit(&mut self, edited: Keyframe) {
        self.0.retain(|era| era.start.generation < edited.generation);
        self.0.push(era(edited, true));
    }

    fn count_until(&self, generation: u64) -> usize {
        self.0.partition_point(|era| era.start.generation <= generation)
    }

    pub(super) fn era_at(&self, generation: u64) -> &Arc<Era> {
        &self.0[self.count_until(generation).saturating_sub(1)]
    }

    pub(super) fn era_after(&self, generation: u64) -> Option<&Era> {
        self.0.get(self.count_until(generation)).map(Arc::as_ref)
    }

    pub(super) fn eras(&self) -> &[Arc<Era>] {
        &self.0
    }

    pub(super) fn first_generation(&self) -> u64 {
        self.0[0].start.generation
    }

    /// The opening and the edits.
    pub(super) fn keyframes(&self) -> impl DoubleEndedIterator<Item = &Keyframe> {
        self.0.iter().filter(|era| era.is_edit).map(|era| &era.start)
    }
}
