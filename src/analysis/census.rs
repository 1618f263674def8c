//! Splits what repeats into objects: the smallest parts that would do just the same if the others were taken away.

use foldhash::HashMap;

use super::clusters::{Groups, shape_of};
use super::ending::Fleet;
use super::identify::CensusRow;
use super::names;
use super::probe::Probe;
use crate::engine::RunError;
use crate::life::rule::CENTRE;
use crate::life::{Grid, Pattern, Point, Rect, Rule};

/// Cells times phases. Beyond it there is no census.
const MOST_CELLS: u128 = 3_000_000;

/// The commonest first. `fleets` are in the phase in which the objects' places are wanted.
pub(super) fn take(probe: &Probe<'_>, fleets: &[Fleet]) -> Result<Vec<CensusRow>, RunError> {
    if fleets.iter().flat_map(|fleet| &fleet.phases).map(Pattern::population).sum::<u128>() > MOST_CELLS {
        return Ok(Vec::new());
    }
    let mut on_plane = Probe::new(probe.rule.unbounded(), probe.progress)?;
    let mut rows: Vec<CensusRow> = Vec::new();
    let mut row_of_shape: HashMap<Vec<Point>, usize> = HashMap::default();
    for fleet in fleets {
        for mut cells in objects(probe, fleet)? {
            let place = Pattern::from_cells(cells.iter().copied())?.bounds();
            cells = unwrapped(cells, probe.rule.grid());
            let shape = shape_of(&cells);
            if !row_of_shape.contains_key(&shape) {
                let row = new_row(&mut on_plane, &shape, fleet.cycle.period)?;
                let index = rows.iter().position(|known| known.apgcode == row.apgcode).unwrap_or(rows.len());
                rows.extend((index == rows.len()).then_some(row));
                row_of_shape.insert(shape.clone(), index);
            }
            rows[row_of_shape[&shape]].places.extend(place);
        }
    }
    rows.sort_by(|a, b| (b.places.len(), a.label()).cmp(&(a.places.len(), b.label())));
    Ok(rows)
}

pub(super) fn new_row(on_plane: &mut Probe<'_>, cells: &[Point], longest: u64) -> Result<CensusRow, RunError> {
    let pattern = Pattern::from_cells(cells.iter().copied())?;
    let cycle = on_plane.cycle(&pattern, longest)?;
    let code = cycle
        .map(|cycle| on_plane.phases(&pattern, cycle.period).map(|phases| names::apgcode(&phases, cycle)))
        .transpose()?
        .flatten();
    let name = code.as_ref().and_then(|code| names::of_code(code, on_plane.rule));
    // What leans on a wall or wraps round a torus is no object of the plane. Catagolue writes "ov" for an oversized one.
    Ok(CensusRow { name, apgcode: code.unwrap_or_else(|| format!("ov_s{}", cells.len())), pattern, places: Vec::new() })
}

/// The cells, sorted, and on a torus moved so that no seam cuts through them.
pub(super) fn unwrapped(mut cells: Vec<Point>, grid: Grid) -> Vec<Point> {
    if let Grid::Torus { width, height } = grid {
        let after_widest_gap = |mut values: Vec<i64>, side: i64| {
            values.sort_unstable();
            let before = values.last().map(|last| last - side).into_iter().chain(values.iter().copied());
            before.zip(&values).max_by_key(|&(before, &value)| value - before).map_or(0, |(_, &value)| value)
        };
        let (width, height) = (i64::from(width), i64::from(height));
        let left = after_widest_gap(cells.iter().map(|cell| cell.x).collect(), width);
        let top = after_widest_gap(cells.iter().map(|cell| cell.y).collect(), height);
        cells
            .iter_mut()
            .for_each(|cell| *cell = Point::new((cell.x - left).rem_euclid(width), (cell.y - top).rem_euclid(height)));
    }
    cells.sort_unstable();
    cells
}

/// Each object's cells in the first phase.
fn objects(probe: &Probe<'_>, fleet: &Fleet) -> Result<Vec<Vec<Point>>, RunError> {
    let grid = probe.rule.grid();
    // Every live cell of every phase gets a number.
    let mut count = 0..;
    let numbers: Vec<HashMap<Point, usize>> =
        fleet.phases.iter().map(|phase| phase.cells().zip(&mut count).collect()).collect();
    let mut groups = Groups::new(numbers.iter().map(HashMap::len).sum());
    let mut contested = Vec::new();
    for (time, phase) in fleet.phases.iter().enumerate() {
        RunError::check(probe.progress)?;
        let (dx, dy) = if time + 1 == numbers.len() { fleet.cycle.shift } else { (0, 0) };
        let mut seers: Vec<Point> = phase.cells().flat_map(|cell| around(cell, grid)).flatten().collect();
        seers.sort_unstable();
        seers.dedup();
        for seer in seers {
            let seen = around(seer, grid).map(|cell| numbers[time].get(&cell?).copied());
            let next = grid
                .locate(seer.offset(-dx, -dy))
                .and_then(|cell| numbers[(time + 1) % numbers.len()].get(&cell).copied());
            // A live cell belongs with all that it sees, and so does one about to live.
            match next.or(seen[CENTRE.ilog2() as usize]) {
                Some(own) => {
                    for other in seen.into_iter().flatten() {
                        groups.join(own, other);
                    }
                }
                None if seen.iter().flatten().count() > 1 => contested.push(seen),
                None => {}
            }
        }
    }
    while contested.iter().fold(false, |joined, seen| join_if_suppressed(&mut groups, seen, &probe.rule) | joined) {}
    Ok(groups.split(&fleet.phases[0].cells().collect::<Vec<_>>()))
}

fn around(cell: Point, grid: Grid) -> [Option<Point>; 9] {
    std::array::from_fn(|bit| grid.locate(cell.offset([-1, 0, 1][bit % 3], [-1, 0, 1][bit / 3])))
}

/// `seen` are the neighbours of a cell that stays dead. If one group alone would give it birth, it needs the others.
fn join_if_suppressed(groups: &mut Groups, seen: &[Option<usize>; 9], rule: &Rule) -> bool {
    let leaders = seen.map(|number| number.map(|number| groups.leader(number)));
    let alone =
        |leader: usize| (0..9).filter(|&bit| leaders[bit] == Some(leader)).fold(0, |around, bit| around | 1 << bit);
    let Some(needy) = leaders.into_iter().flatten().find(|&leader| rule.next(alone(leader))) else { return false };
    leaders.into_iter().flatten().fold(false, |joined, other| groups.join(needy, other) | joined)
}

impl CensusRow {
    pub(super) fn moved(mut self, dx: i128, dy: i128) -> Self {
        self.places.iter_mut().for_each(|place: &mut Rect| *place = place.offset(dx, dy));
        self
    }
}
