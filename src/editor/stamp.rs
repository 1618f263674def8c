//! Cells that hover over the grid until they are put down.

use super::{Shift, shift_between};
use crate::engine::{RunError, Simulation};
use crate::life::{Pattern, Point, Rect, Rule, Symmetry, TooLarge};
use crate::task::Progress;

/// The cells stay where they were made, and only the offset follows the pointer, so a huge stamp moves freely.
#[derive(Clone, Debug)]
pub(crate) struct Stamp {
    pub(crate) name: String,
    pub(crate) pattern: Pattern,
    bounds: Rect,
    /// The cell of `pattern` that is held, and the cell of the grid that it is over.
    handle: Point,
    pub(crate) at: Point,
}

impl Stamp {
    /// `None` if nothing lives in it.
    pub(crate) fn new(name: impl Into<String>, pattern: Pattern, at: Point) -> Option<Self> {
        let bounds = pattern.bounds()?;
        Some(Self { name: name.into(), pattern, bounds, handle: bounds.centre(), at })
    }

    /// Picks up `pattern`, which lies in `area`, by the cell `handle`, without moving it.
    pub(crate) fn lifted(pattern: Pattern, area: Rect, handle: Point) -> Self {
        Self { name: "the selection".to_owned(), pattern, bounds: area, handle, at: handle }
    }

    pub(crate) fn shift(&self) -> Shift {
        shift_between(self.handle, self.at)
    }

    /// Where it would land.
    pub(crate) fn area(&self) -> Rect {
        let (dx, dy) = self.shift();
        self.bounds.offset(dx, dy)
    }

    pub(crate) fn placed(&self) -> Result<Pattern, TooLarge> {
        let (dx, dy) = self.shift();
        self.pattern.shifted(dx, dy)
    }

    pub(crate) fn transformed(self, symmetry: Symmetry) -> Self {
        let (bounds, handle) = (symmetry.apply_to_rect(self.bounds), symmetry.apply(self.handle));
        Self { pattern: self.pattern.transformed(symmetry), bounds, handle, ..self }
    }

    /// One generation on; `None` if nothing would be left.
    pub(crate) fn next_phase(self, rule: Rule, progress: &Progress) -> Result<Option<Self>, RunError> {
        let pattern = Simulation::run(&self.pattern, rule.unbounded(), 1, progress)?;
        Ok(pattern.bounds().map(|bounds| {
            // An oscillator should not jiggle, and a spaceship should not fly out of the hand.
            let handle = if bounds.contains(self.handle) { self.handle } else { bounds.centre() };
            Self { pattern, bounds, handle, ..self }
        }))
    }
}
