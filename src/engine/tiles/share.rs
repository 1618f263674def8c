//! One generation of a range of tiles: what one thread does at a time.

use std::ops::Range;

use super::field::Tile;
use super::layout::{Layout, SELF};
use super::ragged::Padding;
use crate::engine::kernel::{Disturbed, Kernel, Square, Strips};
use crate::engine::slab::prefetch;

/// Rough nanoseconds for a tile's generation, beside the kernel's.
pub(in crate::engine) const TILE_COST: u64 = 18;

/// Rough nanoseconds more for a tile at a ragged edge.
const RAGGED_COST: u64 = 80;

/// Tiles are computed this many at a time, and only then are their neighbours woken. A branch on a fresh result would
/// keep the next tile's loads from starting early.
const GROUP: usize = 32;

/// A field of more tiles than this outgrows the processor's caches, so each tile's cells are fetched some tiles early.
const CACHED_TILES: usize = 6000;
const LOOK_AHEAD: usize = 4;

/// Strips to wake in a tile that is in another share, or does not exist yet.
#[derive(Clone, Copy)]
pub(super) struct Wake {
    pub(super) from: u32,
    /// Which of the nine neighbours of `from`.
    pub(super) direction: u8,
    pub(super) strips: Strips,
}

/// What all threads read during a generation.
pub(super) struct Inputs<'a> {
    pub(super) kernel: &'a Kernel,
    pub(super) layout: Layout,
    pub(super) tiles: &'a [Tile],
    pub(super) now: &'a [Square],
    /// In the first generation the other buffer holds no real past, so no tile may fall asleep on it.
    pub(super) is_first_generation: bool,
}

/// A range of tiles. It writes only to their cells and their awake strips, so shares can run side by side.
/// The alignment keeps two threads from writing to one line of the cache.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Share {
    pub(super) tiles: Range<usize>,
    /// False only if all its tiles sleep, so that a large sleeping field is skipped a share at a time.
    pub(super) is_awake: bool,
    /// What it could not wake by itself.
    pub(super) wakes: Vec<Wake>,
    /// The tiles of the last generation, counted from the start of the range, with their awake strips.
    computed: Vec<(usize, Strips)>,
    /// Rough nanoseconds that the last generation took.
    pub(super) work: u64,
    padding: Option<Box<Padding>>,
}

impl Share {
    pub(super) fn tiles_computed(&self) -> usize {
        self.computed.len()
    }

    /// `next` and `awake` are this share's parts of the field's.
    pub(super) fn step(&mut self, inputs: &Inputs<'_>, next: &mut [Square], awake: &mut [Strips]) {
        take_awake(awake, &mut self.computed);
        let Inputs { kernel, now, .. } = *inputs;
        let code = &*kernel.code;
        let start = self.tiles.start;
        let tiles = &inputs.tiles[self.tiles.clone()];
        let look_ahead = if now.len() > CACHED_TILES { LOOK_AHEAD } else { self.computed.len() };
        let mut ahead = self.computed.iter().skip(look_ahead);
        let mut results = [Disturbed::default(); GROUP];
        let mut bands = 0;
        self.work = TILE_COST * self.computed.len() as u64;
        for group in self.computed.chunks(GROUP) {
            for (&(index, strips), result) in group.iter().zip(&mut results) {
                if let Some(&(later, _)) = ahead.next() {
                    fetch(&tiles[later], now, &next[later]);
                }
                let tile = &tiles[index];
                let mut nine = [&Square::EMPTY; 9];
                for (square, &neighbour) in nine.iter_mut().zip(&tile.neighbours) {
                    *square = &now[neighbour as usize];
                }
                *result = if tile.is_ragged != 0
                    && let Some(ragged) = inputs.layout.ragged(tile.place)
                {
                    self.work += RAGGED_COST;
                    self.padding.get_or_insert_default().step(kernel, &ragged, &nine, &mut next[index])
                } else {
                    code.step_tile(&nine, strips, &mut next[index])
                };
            }
            for (&(index, _), result) in group.iter().zip(&results) {
                bands += u64::from(result.bands);
                wake_neighbours(&tiles[index], result, kernel.shape.strips(), start, awake, &mut self.wakes);
            }
        }
        if inputs.is_first_generation {
            for &(index, strips) in &self.computed {
                awake[index] |= strips;
            }
        }
        self.work += bands * kernel.shape.band_rows() as u64 * kernel.cost / 64;
        self.is_awake = !self.computed.is_empty();
    }
}

/// Lists the tiles that have awake strips, and puts them all to sleep.
fn take_awake(awake: &mut [Strips], list: &mut Vec<(usize, Strips)>) {
    const CHUNK: usize = 16;
    list.clear();
    for (chunk_index, chunk) in awake.chunks_mut(CHUNK).enumerate() {
        if chunk.iter().fold(0, |any, strips| any | strips) == 0 {
            continue;
        }
        // Every tile is written down and only the awake ones are counted, since a branch here would be a guess.
        let mut found = [(0, 0); CHUNK];
        let mut count = 0;
        for (offset, strips) in chunk.iter_mut().enumerate() {
            found[count % CHUNK] = (chunk_index * CHUNK + offset, *strips);
            count += usize::from(std::mem::take(strips) != 0);
        }
        list.extend_from_slice(&found[..count]);
    }
}

/// Wakes what a tile `disturbed`. `awake` is for the tiles from `start` on, and the rest is left in `wakes`.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "a tile has at most 16 strips, and nine neighbours")]
fn wake_neighbours(
    tile: &Tile,
    disturbed: &Disturbed,
    strip_count: u32,
    start: usize,
    awake: &mut [Strips],
    wakes: &mut Vec<Wake>,
) {
    for (column, &seen) in disturbed.columns.iter().enumerate() {
        let above = (seen & 1) << (strip_count - 1);
        let beside = seen >> 1 & ((1 << strip_count) - 1);
        let below = seen >> (strip_count + 1);
        for (row, strips) in [above, beside, below].into_iter().enumerate() {
            let direction = 3 * row + column;
            // No share holds tile 0, so a missing neighbour is out of range too.
            if let Some(neighbour) = awake.get_mut((tile.neighbours[direction] as usize).wrapping_sub(start)) {
                *neighbour |= strips as Strips;
            } else if strips != 0 {
                wakes.push(Wake { from: tile.neighbours[SELF], direction: direction as u8, strips: strips as Strips });
            }
        }
    }
}

/// Starts to fetch what stepping `tile` will touch and the tiles just before it have not.
#[inline(always)]
fn fetch(tile: &Tile, now: &[Square], next: &Square) {
    const LINES: usize = size_of::<Square>() / 64;
    let line = |square: *const Square, line: usize| prefetch(square.cast::<i8>().wrapping_add(64 * line));
    let neighbour = |direction: usize| now.as_ptr().wrapping_add(tile.neighbours[direction] as usize);
    for index in 0..LINES {
        line(next, index);
        for direction in SELF - 1..=SELF + 1 {
            line(neighbour(direction), index);
        }
    }
    for column in 0..3 {
        line(neighbour(column), LINES - 1);
        line(neighbour(6 + column), 0);
    }
}
