//! Small experiments on a pattern: run it, and see whether it comes back.

use crate::engine::{Engine, EngineSettings, RunError, Simulation};
use crate::life::{Grid, Keyframe, Pattern, Point, Rule};
use crate::task::Progress;

/// Experiments are side work, and must not take the memory of a real run.
const MEMORY: usize = 256 << 20;

/// After `period` generations the same cells are back, moved by `shift`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cycle {
    pub(super) period: u64,
    pub(super) shift: (i64, i64),
}

impl Cycle {
    pub(super) fn moves(self) -> bool {
        self.shift != (0, 0)
    }

    /// Cells a generation.
    pub(super) fn velocity(self) -> [f64; 2] {
        [self.shift.0, self.shift.1].map(|cells| cells as f64 / self.period as f64)
    }
}

pub(super) struct Probe<'a> {
    pub(super) rule: Rule,
    pub(super) progress: &'a Progress,
    simulation: Simulation,
}

impl<'a> Probe<'a> {
    pub(super) fn new(rule: Rule, progress: &'a Progress) -> Result<Self, RunError> {
        // Every generation is looked at, which leaves HashLife nothing to skip.
        let settings = EngineSettings { engine: Engine::Tiles, memory: Some(MEMORY) };
        Ok(Self {
            rule,
            progress,
            simulation: Simulation::with_settings(&Keyframe::new(0, rule, Pattern::default()), settings)?,
        })
    }

    pub(super) fn load(&mut self, pattern: &Pattern) -> Result<(), RunError> {
        self.simulation.load(&Keyframe::new(0, self.rule, pattern.clone()))
    }

    /// Runs on, and gives the population.
    pub(super) fn advance(&mut self, generations: u64) -> Result<u128, RunError> {
        let target = self.simulation.generation() + generations;
        while self.simulation.generation() < target {
            RunError::check(self.progress)?;
            self.simulation.stride(target, target, crate::engine::StrideLength::Fastest, self.progress)?;
        }
        Ok(self.simulation.population())
    }

    pub(super) fn pattern(&mut self) -> Result<Pattern, RunError> {
        self.simulation.export(self.progress)
    }

    pub(super) fn after(&mut self, pattern: &Pattern, generations: u64) -> Result<Pattern, RunError> {
        self.load(pattern)?;
        self.advance(generations)?;
        self.pattern()
    }

    /// `pattern` and the generations after it, `count` in all.
    pub(super) fn phases(&mut self, pattern: &Pattern, count: u64) -> Result<Vec<Pattern>, RunError> {
        self.load(pattern)?;
        let mut phases = vec![pattern.clone()];
        for _ in 1..count {
            self.advance(1)?;
            phases.push(self.pattern()?);
        }
        Ok(phases)
    }

    /// The shortest cycle of `pattern`, if it has one of at most `longest` generations. It is confirmed cell by cell.
    pub(super) fn cycle(&mut self, pattern: &Pattern, longest: u64) -> Result<Option<Cycle>, RunError> {
        self.load(pattern)?;
        for period in 1..=longest {
            let population = self.advance(1)?;
            if population == pattern.population() {
                let later = self.pattern()?;
                if let Some(shift) = self.shift_between(pattern, &later, period)? {
                    return Ok(Some(Cycle { period, shift }));
                }
            } else if population == 0 {
                break;
            }
        }
        Ok(None)
    }

    fn shift_between(
        &self,
        before: &Pattern,
        after: &Pattern,
        generations: u64,
    ) -> Result<Option<(i64, i64)>, RunError> {
        let (Some(from), Some(to)) = (before.bounds(), after.bounds()) else { return Ok(Some((0, 0))) };
        let grid = self.rule.grid();
        match grid {
            _ if before == after => Ok(Some((0, 0))),
            Grid::Infinite if (from.width(), from.height()) == (to.width(), to.height()) => {
                let shift = (to.top_left().x - from.top_left().x, to.top_left().y - from.top_left().y);
                Ok((before.translated(shift.0, shift.1)? == *after).then_some(shift))
            }
            // Bounds say nothing on a torus. Some cell has gone where the first one could, so try each such move.
            Grid::Torus { .. } if before.population() <= 2000 => {
                let Some(first) = before.cells().next() else { return Ok(None) };
                let mut shifts: Vec<Point> = (after.cells())
                    .filter_map(|cell| grid.locate(Point::new(cell.x - first.x, cell.y - first.y)))
                    .filter(|shift| shift.x.unsigned_abs().max(shift.y.unsigned_abs()) <= generations)
                    .collect();
                shifts.sort_unstable_by_key(|shift| (shift.x.abs() + shift.y.abs(), *shift));
                let fits = |shift: &Point| {
                    before
                        .cells()
                        .all(|cell| grid.locate(cell.offset(shift.x, shift.y)).is_some_and(|cell| after.is_alive(cell)))
                };
                Ok(shifts.into_iter().find(fits).map(|shift| (shift.x, shift.y)))
            }
            _ => Ok(None),
        }
    }

    /// `pattern` moved by `times` the cycle's shift, round the torus if it is on one.
    pub(super) fn carried(&self, pattern: &Pattern, cycle: Cycle, times: i64) -> Result<Pattern, RunError> {
        let (dx, dy) = (cycle.shift.0 * times, cycle.shift.1 * times);
        let grid = self.rule.grid();
        Ok(if grid == Grid::Infinite || !cycle.moves() {
            pattern.translated(dx, dy)?
        } else {
            Pattern::from_cells(pattern.cells().filter_map(|cell| grid.locate(cell.offset(dx, dy))))?
        })
    }
}
