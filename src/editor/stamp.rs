//! Cells that hover over the grid until they are put down.

use super::{Shift, shift_between};
use crate::engine::{EngineSettings, RunError, Simulation};
use crate::language::tr;
use crate::life::{Keyframe, Pattern, PatternError, Point, Rect, Rule, Symmetry};
use crate::task::Progress;

/// The cells stay where they were made, and only the offset follows the pointer, so a huge stamp moves freely.
#[derive(Clone, Debug)]
pub(crate) struct Stamp {
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub(crate) name: String,
    pub(crate) pattern: Pattern,
    bounds: Rect,
    /// The cell of `pattern` that is held, and the cell of the grid that it is over.
    handle: Point,
    pub(crate) at: Point,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum StampChange {
    Transform(Symmetry),
    /// One generation on.
    NextPhase,
}

impl Stamp {
    /// `None` if nothing lives in it.
    pub(crate) fn new(name: impl Into<String>, pattern: Pattern, at: Point) -> Option<Self> {
        let bounds = pattern.bounds()?;
        Some(Self { name: name.into(), pattern, bounds, handle: bounds.centre(), at })
    }

    /// Picks up `pattern`, which lies in `area`, by the cell `handle`, without moving it.
    pub(crate) fn lifted(pattern: Pattern, area: Rect, handle: Point) -> Self {
        Self { name: tr!("stamp-selection").to_owned(), pattern, bounds: area, handle, at: handle }
    }

    pub(crate) fn shift(&self) -> Shift {
        shift_between(self.handle, self.at)
    }

    /// Where it would land.
    pub(crate) fn area(&self) -> Rect {
        let (dx, dy) = self.shift();
        self.bounds.offset(dx, dy)
    }

    /// Its cells, where they would land.
    pub(crate) async fn placed(&self, progress: &Progress) -> Result<Pattern, PatternError> {
        let (dx, dy) = self.shift();
        self.pattern.shifted_async(dx, dy, progress).await
    }

    /// `None` if nothing would be left of it.
    pub(crate) async fn changed(
        &self,
        change: StampChange,
        rule: Rule,
        engine: EngineSettings,
        progress: &Progress,
    ) -> Result<Option<Self>, RunError> {
        match change {
            StampChange::Transform(symmetry) => Ok(Some(Self {
                pattern: self.pattern.transformed_async(symmetry, progress).await?,
                bounds: symmetry.apply_to_rect(self.bounds),
                handle: symmetry.apply(self.handle),
                ..self.clone()
            })),
            StampChange::NextPhase => {
                let start = Keyframe::new(0, rule.unbounded(), self.pattern.clone());
                let pattern = Simulation::run_async(&start, 1, engine, progress).await?;
                let Some(bounds) = pattern.bounds() else { return Ok(None) };
                // An oscillator should not jiggle, and a spaceship should not fly out of the hand.
                let handle = if bounds.contains(self.handle) { self.handle } else { bounds.centre() };
                Ok(Some(Self { pattern, bounds, handle, ..self.clone() }))
            }
        }
    }

    /// A change that would leave nothing of it is passed over.
    pub(crate) async fn after_changes(
        mut self,
        changes: &[StampChange],
        rule: Rule,
        engine: EngineSettings,
        progress: &Progress,
    ) -> Result<Self, RunError> {
        for &change in changes {
            self = self.changed(change, rule, engine, progress).await?.unwrap_or(self);
        }
        Ok(self)
    }
}
