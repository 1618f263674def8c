//! One generation of the awake tiles: the part that is compiled for each SIMD level.

use fearless_simd::{Simd, prelude::*};

use super::Tile;
use super::awake::Awake;
use super::layout::{Layout, Ragged, SELF};
use crate::engine::kernel::{Circuit, Square, Vector, step_among};

/// One bit for each of a tile's nine neighbours, itself included, that sees a cell which changed.
pub(super) type Disturbed = u16;
pub(super) const ALL: Disturbed = 511;

pub(super) struct Pass<'a> {
    pub(super) layout: Layout,
    pub(super) tiles: &'a [Tile],
    pub(super) now: &'a [Square],
    /// Holds the generation before `now`, and is overwritten with the one after it.
    pub(super) next: &'a mut [Square],
    pub(super) awake: &'a mut Awake,
    /// Tiles that disturbed a neighbour which does not exist yet.
    pub(super) spreading: &'a mut Vec<(u32, Disturbed)>,
}

impl Pass<'_> {
    #[inline(always)]
    pub(super) fn run<S: Simd>(&mut self, simd: S, circuit: &mut impl Circuit, list: &[u32]) {
        let mut padded = [Square::EMPTY; 9];
        for &index in list {
            let tile = &self.tiles[index as usize];
            let mut nine = [&self.now[0]; 9];
            for (square, &neighbour) in nine.iter_mut().zip(&tile.neighbours) {
                *square = &self.now[neighbour as usize];
            }
            let ragged = if tile.is_ragged { self.layout.ragged(tile.place) } else { None };
            if let Some(ragged) = &ragged {
                close_gaps(ragged, nine, &mut padded);
                nine = padded.each_ref();
            }
            let mut cells = step_among(simd, circuit, nine);
            if let Some(ragged) = &ragged {
                trim(simd, ragged, &mut cells);
            }
            let mut disturbed = overwrite(simd, &mut self.next[index as usize], &cells);
            if disturbed == 0 {
                continue;
            }
            if tile.is_ragged {
                disturbed = ALL;
            }
            for (direction, &neighbour) in tile.neighbours.iter().enumerate() {
                self.awake.wake(neighbour & u32::from(disturbed >> direction & 1).wrapping_neg());
            }
            if disturbed & tile.missing != 0 {
                self.spreading.push((index, disturbed));
            }
        }
    }
}

/// Stores `cells` over `old`, and says who sees a difference.
#[inline(always)]
fn overwrite<S: Simd>(simd: S, old: &mut Square, cells: &[Vector<S>; 8]) -> Disturbed {
    let (top, bottom) = ((cells[0] ^ old.load(simd, 0))[0], (cells[7] ^ old.load(simd, 7))[7]);
    let mut changed = Vector::splat(simd, 0);
    for (k, &rows) in cells.iter().enumerate() {
        changed |= rows ^ old.load(simd, k);
        rows.store_array(&mut old.0[k]);
    }
    let mut columns = 0;
    for lane in *changed {
        columns |= lane;
    }
    disturbed_by(top, columns, bottom)
}

/// `top` and `bottom` are the changes in the first and last row, and `columns` those of all rows together.
#[inline(always)]
pub(super) fn disturbed_by(top: u64, columns: u64, bottom: u64) -> Disturbed {
    let across = |row: u64| u16::from(row & 1 != 0) | u16::from(row != 0) << 1 | u16::from(row >> 63 != 0) << 2;
    across(top) | across(columns) << 3 | across(bottom) << 6
}

/// Copies nine squares so that the cells round a ragged tile lie where the kernel looks for them.
#[inline(always)]
fn close_gaps(ragged: &Ragged, nine: [&Square; 9], padded: &mut [Square; 9]) {
    // Of the squares above and below, the kernel reads one row.
    let mut edge_rows = [[0; 3]; 2];
    for column in 0..3 {
        edge_rows[0][column] = nine[column].row(ragged.north_height - 1);
        edge_rows[1][column] = nine[6 + column].row(0);
    }
    let close = |[west, own, east]: [u64; 3]| {
        [west << (64 - ragged.west_width), own | (east & 1).unbounded_shl(ragged.width), east]
    };
    for k in 0..8 {
        for lane in 0..8 {
            let closed = close([nine[SELF - 1].0[k][lane], nine[SELF].0[k][lane], nine[SELF + 1].0[k][lane]]);
            for column in 0..3 {
                padded[3 + column].0[k][lane] = closed[column];
            }
        }
    }
    let (above, below) = (close(edge_rows[0]), close(edge_rows[1]));
    for column in 0..3 {
        padded[column].set_row(63, above[column]);
        padded[3 + column + ragged.height / 64 * 3].set_row(ragged.height % 64, below[column]);
    }
}

/// Clears what lies beyond a ragged tile's last column and row.
#[inline(always)]
fn trim<S: Simd>(simd: S, ragged: &Ragged, cells: &mut [Vector<S>; 8]) {
    let columns = u64::MAX >> (64 - ragged.width);
    for (k, rows) in cells.iter_mut().enumerate() {
        let mut mask = [0; 8];
        for (lane, mask) in mask.iter_mut().enumerate() {
            *mask = if k + 8 * lane < ragged.height { columns } else { 0 };
        }
        *rows &= Vector::load_array(simd, mask);
    }
}

#[inline(always)]
pub(super) fn population<S: Simd>(simd: S, squares: &[Square]) -> u64 {
    let mut counts = Vector::splat(simd, 0);
    for square in squares {
        for k in 0..8 {
            counts += square.load(simd, k).count_ones();
        }
    }
    counts.reduce_sum()
}
