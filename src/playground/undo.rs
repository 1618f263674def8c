//! Undo and redo as stacks of whole states, which is cheap because patterns share what did not change.

use std::collections::VecDeque;

use crate::task::discard;

const MOST_BYTES: usize = 256 << 20;
/// Charged for each step, so that tiny ones are bounded in number too.
const OVERHEAD_BYTES: usize = 4 << 10;

pub(super) trait Weighed: Send + 'static {
    /// About how many bytes it alone keeps alive.
    fn bytes(&self) -> usize;
}

struct Step<T> {
    name: &'static str,
    state: T,
}

pub(super) struct Undo<T> {
    past: VecDeque<Step<T>>,
    future: Vec<Step<T>>,
    past_bytes: usize,
}

impl<T> Default for Undo<T> {
    fn default() -> Self {
        Self { past: VecDeque::new(), future: Vec::new(), past_bytes: 0 }
    }
}

impl<T: Weighed> Undo<T> {
    /// Notes that the step `name` is leaving the state `before`. The latest step is kept whatever its size.
    pub(super) fn record(&mut self, name: &'static str, before: T) {
        if !self.future.is_empty() {
            discard(std::mem::take(&mut self.future));
        }
        self.push(Step { name, state: before });
    }

    fn push(&mut self, step: Step<T>) {
        while self.past_bytes + step.state.bytes() > MOST_BYTES
            && let Some(oldest) = self.past.pop_front()
        {
            self.past_bytes -= oldest.state.bytes() + OVERHEAD_BYTES;
            discard(oldest);
        }
        self.past_bytes += step.state.bytes() + OVERHEAD_BYTES;
        self.past.push_back(step);
    }

    pub(super) fn undo(&mut self, present: T) -> Option<T> {
        let Step { name, state } = self.past.pop_back()?;
        self.past_bytes -= state.bytes() + OVERHEAD_BYTES;
        self.future.push(Step { name, state: present });
        Some(state)
    }

    pub(super) fn redo(&mut self, present: T) -> Option<T> {
        let Step { name, state } = self.future.pop()?;
        self.push(Step { name, state: present });
        Some(state)
    }

    pub(super) fn undo_name(&self) -> Option<&'static str> {
        self.past.back().map(|step| step.name)
    }

    pub(super) fn redo_name(&self) -> Option<&'static str> {
        self.future.last().map(|step| step.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Weighed for usize {
        fn bytes(&self) -> usize {
            *self
        }
    }

    #[test]
    fn the_oldest_steps_go_when_the_bytes_run_out_but_never_the_latest() {
        let mut undo = Undo::default();
        for megabytes in [1, 200, 2, 100] {
            undo.record("Edit", megabytes << 20);
        }
        assert_eq!([undo.undo(0), undo.undo(0), undo.undo(0)], [Some(100 << 20), Some(2 << 20), None]);
        undo.record("Edit", 999 << 20);
        assert_eq!((undo.redo_name(), undo.undo(0)), (None, Some(999 << 20)));
    }
}
