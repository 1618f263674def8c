//! Groups of cells that lie close together, what each would do alone, and whether two will ever meet.

use foldhash::HashMap;

use super::probe::{Cycle, Probe};
use crate::engine::RunError;
use crate::life::{Pattern, Point, Rect};

/// A cluster that is larger, or slower to repeat, is not followed by itself.
const LARGEST_FOLLOWED: usize = 400;
const LONGEST_FOLLOWED: u64 = 60;

/// Sets of indices that can be joined.
pub(super) struct Groups(Vec<usize>);

impl Groups {
    pub(super) fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The least index in the same set.
    pub(super) fn leader(&mut self, mut index: usize) -> usize {
        while self.0[index] != index {
            self.0[index] = self.0[self.0[index]];
            index = self.0[index];
        }
        index
    }

    /// Whether they were apart.
    pub(super) fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.leader(a), self.leader(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }

    /// The sets of the first `cells.len()` indices, as their cells.
    pub(super) fn split(&mut self, cells: &[Point]) -> Vec<Vec<Point>> {
        let mut sets = vec![Vec::new(); cells.len()];
        for (index, &cell) in cells.iter().enumerate() {
            sets[self.leader(index)].push(cell);
        }
        sets.retain(|set| !set.is_empty());
        sets
    }
}

/// The cells, sorted, in chains whose links are at most `reach` apart.
pub(super) fn gather(pattern: &Pattern, reach: i64) -> Vec<Vec<Point>> {
    let mut cells: Vec<Point> = pattern.cells().collect();
    cells.sort_unstable();
    let mut groups = Groups::new(cells.len());
    for dx in 0..=reach {
        let mut first = 0;
        for (index, cell) in cells.iter().enumerate() {
            let (from, to) = (Point::new(cell.x + dx, cell.y - reach), Point::new(cell.x + dx, cell.y + reach));
            first += cells[first..].iter().take_while(|&&other| other < from).count();
            for other in (first..cells.len()).take_while(|&other| cells[other] <= to) {
                groups.join(index, other);
            }
        }
    }
    groups.split(&cells)
}

/// The room that something takes, as a box that glides at a steady velocity.
#[derive(Clone, Copy, Debug)]
pub(super) struct Course {
    min: [f64; 2],
    max: [f64; 2],
    velocity: [f64; 2],
}

impl Course {
    /// Holds each of `boxes`, which are one generation apart. Analysis keeps near the origin, so floats are exact enough.
    pub(super) fn through(boxes: impl Iterator<Item = Rect>, velocity: [f64; 2]) -> Self {
        let mut course = Self { min: [f64::INFINITY; 2], max: [f64::NEG_INFINITY; 2], velocity };
        for (time, bounds) in (0..).map(f64::from).zip(boxes) {
            for corner in [bounds.top_left(), bounds.bottom_right()] {
                for (axis, at) in [corner.x, corner.y].into_iter().enumerate() {
                    course.min[axis] = course.min[axis].min(at as f64 - velocity[axis] * time);
                    course.max[axis] = course.max[axis].max(at as f64 - velocity[axis] * time);
                }
            }
        }
        course
    }

    pub(super) fn of_cells(cells: &[Point], velocity: [f64; 2]) -> Self {
        let corner = |pick: fn(i64, i64) -> i64| {
            cells.iter().copied().reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
        };
        Self::through(std::iter::once(Rect::spanning(corner(i64::min), corner(i64::max))), velocity)
    }

    fn moved(mut self, by: Point) -> Self {
        for (axis, by) in [by.x, by.y].into_iter().enumerate() {
            self.min[axis] += by as f64;
            self.max[axis] += by as f64;
        }
        self
    }

    /// Whether the two, at different velocities, are or will be near enough to share a neighbour.
    pub(super) fn may_meet(&self, other: &Self) -> bool {
        let (mut from, mut until) = (0.0f64, f64::INFINITY);
        for axis in 0..2 {
            let (low, high) = (other.min[axis] - self.max[axis] - 2.01, other.max[axis] - self.min[axis] + 2.01);
            let closing = self.velocity[axis] - other.velocity[axis];
            if closing != 0.0 {
                (from, until) =
                    (from.max((low / closing).min(high / closing)), until.min((low / closing).max(high / closing)));
            } else if low > 0.0 || high < 0.0 {
                return false;
            }
        }
        self.velocity != other.velocity && from <= until
    }
}

pub(super) struct Cluster {
    /// Sorted.
    pub(super) cells: Vec<Point>,
    /// What it does when left alone, if that is to repeat.
    pub(super) cycle: Option<Cycle>,
    pub(super) course: Course,
}

impl Cluster {
    pub(super) fn is_ship(&self) -> bool {
        self.cycle.is_some_and(Cycle::moves)
    }

    /// Its cells, counted from the first.
    pub(super) fn shape(&self) -> Vec<Point> {
        shape_of(&self.cells)
    }
}

pub(super) fn shape_of(cells: &[Point]) -> Vec<Point> {
    cells.iter().map(|cell| Point::new(cell.x - cells[0].x, cell.y - cells[0].y)).collect()
}

/// Remembers what each shape does alone: a soup's thousands of objects are a few dozen shapes.
#[derive(Default)]
pub(super) struct Sorter(HashMap<Vec<Point>, Option<(Cycle, Course)>>);

impl Sorter {
    pub(super) fn clusters(
        &mut self,
        probe: &mut Probe<'_>,
        pattern: &Pattern,
        reach: i64,
    ) -> Result<Vec<Cluster>, RunError> {
        let mut clusters = Vec::new();
        for cells in gather(pattern, reach) {
            let shape = shape_of(&cells);
            if !self.0.contains_key(&shape) {
                self.0.insert(shape.clone(), follow(probe, &shape)?);
            }
            let (cycle, course) = self.0[&shape].unzip();
            let course = course.map_or_else(|| Course::of_cells(&cells, [0.0; 2]), |course| course.moved(cells[0]));
            clusters.push(Cluster { cells, cycle, course });
        }
        Ok(clusters)
    }
}

fn follow(probe: &mut Probe<'_>, cells: &[Point]) -> Result<Option<(Cycle, Course)>, RunError> {
    if cells.len() > LARGEST_FOLLOWED {
        return Ok(None);
    }
    let pattern = Pattern::from_cells(cells.iter().copied())?;
    let Some(cycle) = probe.cycle(&pattern, LONGEST_FOLLOWED)? else { return Ok(None) };
    let phases = probe.phases(&pattern, cycle.period)?;
    Ok(Some((cycle, Course::through(phases.iter().filter_map(Pattern::bounds), cycle.velocity()))))
}
