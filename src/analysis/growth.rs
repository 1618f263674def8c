//! Guns and puffers: an engine that repeats while it leaves more and more behind.

use std::collections::BTreeMap;

use super::clusters::{Cluster, ShapeCache, shape_of};
use super::motion::MovingBox;
use super::runner::{Cycle, Runner};
use crate::engine::RunError;
use crate::life::{Pattern, Point, Rect};

/// How many of the clusters that do not repeat alone are tried as a piece of the engine.
const PIECES_TRIED: usize = 3;

pub(super) struct Growth {
    pub(super) cycle: Cycle,
    /// The spaceships sent out in each period: the cells of one, its own cycle, and how many.
    pub(super) ships: Vec<(Vec<Point>, Cycle, usize)>,
}

impl Growth {
    /// `population_period` is the period of the population's steps. What is left behind can oscillate, and an engine can repeat
    /// its counts before its cells, so the true period may divide that or be a multiple of it.
    pub(super) async fn find(
        runner: &mut Runner<'_>,
        shapes: &mut ShapeCache,
        pattern: &Pattern,
        population_period: u64,
        age: u64,
    ) -> Result<Option<Self>, RunError> {
        let mut before = shapes.clusters(runner, pattern, 2).await?;
        before.iter_mut().for_each(|cluster| cluster.cells.sort_unstable());
        before.sort_by_key(|cluster| cluster.cells[0]);
        let mut pieces: Vec<&Cluster> = before.iter().filter(|cluster| cluster.cycle.is_none()).collect();
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.cells.len()));
        pieces.truncate(PIECES_TRIED);
        let divisors = (1..population_period).filter(|&period| population_period.is_multiple_of(period));
        for period in
            divisors.chain((1..=12).map(|times| times * population_period)).take_while(|&period| period <= age / 2)
        {
            let later = runner.after(pattern, period).await?;
            for piece in &pieces {
                for shift in shifts_of(piece, &later, period) {
                    let cycle = Cycle { period, shift };
                    if let Some(growth) = Self::confirm(runner, shapes, (pattern, &before), piece, cycle, age).await? {
                        return Ok(Some(growth));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The cells round the engine must repeat exactly, out to a distance that grows, and nothing may lie in the way.
    async fn confirm(
        runner: &mut Runner<'_>,
        shapes: &mut ShapeCache,
        (pattern, before): (&Pattern, &[Cluster]),
        piece: &Cluster,
        cycle: Cycle,
        age: u64,
    ) -> Result<Option<Self>, RunError> {
        let later = runner.after(pattern, cycle.period).await?;
        let changed = mismatch(pattern, &later, cycle)?;
        let reach = distance(&changed, piece.cells[0]);
        if reach < 16 + 2 * cycle.shift.0.abs().max(cycle.shift.1.abs()) || changed.is_empty() {
            return Ok(None);
        }
        let periods = (age / 2 / cycle.period).max(4);
        let far = runner.after(pattern, periods * cycle.period).await?;

        let engine_then =
            piece.cells[0].offset(cycle.shift.0 * periods.cast_signed(), cycle.shift.1 * periods.cast_signed());
        let mut repeats_further_out = async |cycle: Cycle| -> Result<bool, RunError> {
            Ok(distance(&mismatch(&far, &runner.after(&far, cycle.period).await?, cycle)?, engine_then) > reach)
        };
        if !repeats_further_out(cycle).await? {
            return Ok(None);
        }
        // Smoke that is slow to settle can hide a shorter period until a multiple of it has been found.
        let mut cycle = cycle;
        for part in parts_of(cycle) {
            if repeats_further_out(part).await? {
                cycle = part;
                break;
            }
        }
        let later = runner.after(pattern, cycle.period).await?;
        let after = shapes.clusters(runner, &later, 2).await?;
        let ships = new_ships(before, &after);
        let is_clear = if cycle.moves() {
            let ahead = |cluster: &&Cluster| cluster.cells.iter().any(|&cell| changed.is_alive(cell));
            let near = Rect::spanning(piece.cells[0], piece.cells[0]).grown(reach.min(64) - 1);
            let engine = MovingBox::of_cells(&pattern.cells_in(near).collect::<Vec<_>>(), cycle.velocity());
            before.iter().filter(ahead).all(|other| !engine.may_meet(&other.room))
        } else {
            let leads =
                |cluster: &&Cluster| cluster.is_ship() && cluster.cells.iter().any(|&cell| changed.is_alive(cell));
            !ships.is_empty()
                && after.iter().filter(leads).all(|ship| after.iter().all(|other| !ship.room.may_meet(&other.room)))
        };
        Ok(is_clear.then_some(Self { cycle, ships }))
    }
}

/// The cycles of which `cycle` is a whole multiple, the shortest first.
fn parts_of(Cycle { period, shift: (dx, dy) }: Cycle) -> impl Iterator<Item = Cycle> {
    (2..=period.cast_signed())
        .rev()
        .filter(move |times| [period.cast_signed(), dx, dy].iter().all(|whole| whole % times == 0))
        .map(move |times| Cycle { period: period / times.cast_unsigned(), shift: (dx / times, dy / times) })
}

/// The moves, nearest first, that bring `piece` onto the same cells with the same empty border in `later`.
fn shifts_of(piece: &Cluster, later: &Pattern, period: u64) -> Vec<(i64, i64)> {
    let first = piece.cells[0];
    let reachable = Rect::spanning(first, first).grown(period.cast_signed());
    let mut shifts: Vec<(i64, i64)> = (later.cells_in(reachable))
        .map(|cell| (cell.x - first.x, cell.y - first.y))
        .filter(|&(dx, dy)| piece.cells.iter().all(|cell| later.is_alive(cell.offset(dx, dy))))
        .filter(|&(dx, dy)| {
            let is_own = |cell: Point| piece.cells.binary_search(&cell.offset(-dx, -dy)).is_ok();
            piece.cells.iter().all(|&cell| {
                later.cells_in(Rect::spanning(cell, cell).grown(2).offset(dx.into(), dy.into())).all(is_own)
            })
        })
        .collect();
    shifts.sort_unstable_by_key(|&(dx, dy)| (dx.abs() + dy.abs(), dx, dy));
    shifts.truncate(8);
    shifts
}

/// The cells in which `later`, moved back, differs from `earlier`.
fn mismatch(earlier: &Pattern, later: &Pattern, cycle: Cycle) -> Result<Pattern, RunError> {
    let back = later.translated(-cycle.shift.0, -cycle.shift.1)?;
    Ok(earlier.difference(&back)?.union(&back.difference(earlier)?)?)
}

fn distance(pattern: &Pattern, from: Point) -> i64 {
    pattern.cells().map(|cell| (cell.x - from.x).abs().max((cell.y - from.y).abs())).min().unwrap_or(i64::MAX)
}

/// The kinds of ship of which there are more after a period, told apart by their velocity and period.
fn new_ships(before: &[Cluster], after: &[Cluster]) -> Vec<(Vec<Point>, Cycle, usize)> {
    type PeriodAndShift = (u64, (i64, i64));
    let mut kinds: BTreeMap<PeriodAndShift, (Vec<Point>, isize)> = BTreeMap::new();
    for (clusters, change) in [(after, 1), (before, -1)] {
        for cycle in clusters.iter().filter_map(|cluster| cluster.cycle).filter(|cycle| cycle.moves()) {
            kinds.entry((cycle.period, cycle.shift)).or_default().1 += change;
        }
    }
    // The example is a shape that has become more common, not an escort that flies with the engine.
    for (ship, cycle) in after.iter().filter_map(|cluster| Some((cluster, cluster.cycle?))) {
        let count = |clusters: &[Cluster]| {
            clusters
                .iter()
                .filter(|other| other.cycle == ship.cycle && shape_of(&other.cells) == shape_of(&ship.cells))
                .count()
        };
        if let Some((example, 1..)) = kinds.get_mut(&(cycle.period, cycle.shift)).filter(|kind| kind.0.is_empty())
            && count(after) > count(before)
        {
            *example = shape_of(&ship.cells);
        }
    }
    (kinds.into_iter())
        .filter_map(|((period, shift), (cells, count))| {
            Some((cells, Cycle { period, shift }, usize::try_from(count).ok().filter(|&count| count > 0)?))
        })
        .collect()
}
