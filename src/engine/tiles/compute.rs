//! One generation of the awake tiles: the part that is compiled for each SIMD level.

use fearless_simd::{Simd, prelude::*};

use super::Tile;
use super::awake::Awake;
use super::layout::{Layout, Ragged, SELF};
use crate::engine::kernel::{Circuit, Square, Vector, step_among};
use crate::engine::slab::prefetch;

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
    pub(super) scratch: &'a mut Scratch,
    /// Tiles that disturbed a neighbour which does not exist yet.
    pub(super) spreading: &'a mut Vec<(u32, Disturbed)>,
}

/// Tiles are computed this many at a time, and only then are their neighbours woken. A branch on a fresh result would
/// keep the next tile's loads from starting early.
const GROUP: usize = 32;

/// A field of more tiles than this outgrows the CPU's caches, so each tile's cells are sent for some tiles early.
const CACHED_TILES: usize = 6000;
const LOOK_AHEAD: usize = 6;

/// The cells of a tile that changed: all its vectors together, and its first and last.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Changes {
    any: [u64; 8],
    first: [u64; 8],
    last: [u64; 8],
}

impl Pass<'_> {
    #[inline(always)]
    pub(super) fn run<S: Simd>(&mut self, simd: S, circuit: &mut impl Circuit, list: &[u32]) {
        let Scratch { padded, changes } = &mut *self.scratch;
        let mut ahead = list.iter().skip(if self.tiles.len() > CACHED_TILES { LOOK_AHEAD } else { list.len() });
        for group in list.chunks(GROUP) {
            for (&index, changes) in group.iter().zip(changes.iter_mut()) {
                if let Some(&later) = ahead.next() {
                    fetch(&self.tiles[later as usize], self.now, self.next);
                }
                let tile = &self.tiles[index as usize];
                let mut nine = [&self.now[0]; 9];
                for (square, &neighbour) in nine.iter_mut().zip(&tile.neighbours) {
                    *square = &self.now[neighbour as usize];
                }
                let out = &mut self.next[index as usize];
                if tile.is_ragged
                    && let Some(ragged) = self.layout.ragged(tile.place)
                {
                    close_gaps(&ragged, nine, padded);
                    let mut cells = step_among(simd, circuit, padded.each_ref());
                    trim(simd, &ragged, &mut cells);
                    overwrite(simd, out, &cells, changes);
                } else {
                    overwrite(simd, out, &step_among(simd, circuit, nine), changes);
                }
            }
            wake(self.tiles, group, changes, self.awake, self.spreading);
        }
    }
}

/// Kept between passes, since clearing it would cost more than a small pattern's generation.
pub(super) struct Scratch {
    padded: [Square; 9],
    changes: [Changes; GROUP],
}

impl Default for Scratch {
    fn default() -> Self {
        Self { padded: [Square::EMPTY; 9], changes: Default::default() }
    }
}

/// Starts to fetch just the vectors that stepping `tile` will touch.
#[inline(always)]
fn fetch(tile: &Tile, now: &[Square], next: &[Square]) {
    let vector = |squares: &[Square], direction: usize, k: usize| {
        prefetch(
            squares
                .as_ptr()
                .wrapping_add(tile.neighbours[direction] as usize)
                .cast::<[u64; 8]>()
                .wrapping_add(k)
                .cast(),
        );
    };
    for k in 0..8 {
        vector(next, SELF, k);
        for direction in SELF - 1..=SELF + 1 {
            vector(now, direction, k);
        }
    }
    for column in 0..3 {
        vector(now, column, 7);
        vector(now, 6 + column, 0);
    }
}

/// Stores `cells` over `old`.
#[inline(always)]
fn overwrite<S: Simd>(simd: S, old: &mut Square, cells: &[Vector<S>; 8], changes: &mut Changes) {
    (cells[0] ^ old.load(simd, 0)).store_array(&mut changes.first);
    (cells[7] ^ old.load(simd, 7)).store_array(&mut changes.last);
    let mut any = Vector::splat(simd, 0);
    for (k, &rows) in cells.iter().enumerate() {
        any |= rows ^ old.load(simd, k);
        rows.store_array(&mut old.0[k]);
    }
    any.store_array(&mut changes.any);
}

/// Not inlined: compiled for AVX-512, this scalar work is vectorised into something slower.
#[inline(never)]
fn wake(tiles: &[Tile], group: &[u32], changes: &[Changes], awake: &mut Awake, spreading: &mut Vec<(u32, Disturbed)>) {
    for (&index, changes) in group.iter().zip(changes) {
        let tile = &tiles[index as usize];
        let columns = changes.any.iter().fold(0, |columns, lane| columns | lane);
        let disturbed =
            if tile.is_ragged && columns != 0 { ALL } else { disturbed_by(changes.first[0], columns, changes.last[7]) };
        awake.wake_some(&tile.neighbours, disturbed);
        if disturbed & tile.missing != 0 {
            spreading.push((index, disturbed));
        }
    }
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
