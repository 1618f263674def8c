//! One generation of a tile's awake bands.

use fearless_simd::{Simd, prelude::*};

use super::circuit::{Circuit, Row, Window};
use super::gates::{Vector, lanes_after, lanes_before, load, store};
use super::square::{Shape, Square, Strips};

/// The strips that can see a cell which changed, in the column of tiles to the west, in a tile's own, and in that to
/// the east. Bit 0 is the last strip of the tile above, then come the tile's own, and then the first of the tile below.
#[derive(Clone, Copy, Default)]
pub(in crate::engine) struct Disturbed {
    pub(in crate::engine) columns: [u32; 3],
    /// How many bands were computed.
    pub(in crate::engine) bands: u32,
}

#[inline(always)]
pub(super) fn step_bands<S: Simd>(
    simd: S,
    circuit: &impl Circuit,
    nine: &[&Square; 9],
    awake: Strips,
    next: &mut Square,
) -> Disturbed {
    let lanes = Vector::<S>::LEN;
    let shape = const { Shape::for_lanes(Vector::<S>::LEN) };
    let band_rows = shape.band_rows();
    let across = nine.as_chunks::<3>().0;
    let mut awake = u32::from(awake);
    let mut changed = Changed::default();
    let mut bands = 0;
    while awake != 0 {
        let band = awake.trailing_zeros() as usize / lanes % (64 / band_rows);
        let first_strip = band * lanes;
        awake &= u32::MAX << (first_strip + lanes);
        bands += 1;

        let first = band * band_rows;
        let last = first + band_rows - lanes;
        // The bands above and below are in this row of tiles, except at its top and bottom.
        let squares_above = &across[usize::from(first != 0)];
        let squares_below = &across[1 + usize::from(first + band_rows == 64)];
        let above = row_above(simd, squares_above, (first + 64 - lanes) % 64, &across[1], last);
        let mut window = Window { above, own: row(simd, &across[1], first) };
        let mut any = Vector::<S>::splat(simd, 0);
        for vector in 0..shape.strip_rows() {
            let at = first + vector * lanes;
            let is_last = vector == shape.strip_rows() - 1;
            let below = if is_last {
                row_below(simd, &across[1], first, squares_below, (first + band_rows) % 64)
            } else {
                row(simd, &across[1], at + lanes)
            };
            let rows = window.step(simd, circuit, below);
            let difference = rows ^ load(simd, &next.0, at);
            store::<S>(rows, &mut next.0, at);
            any |= difference;
            if vector == 0 {
                changed.top_row |= lanes_with_a_cell(simd, difference) << first_strip;
            } else if is_last {
                changed.bottom_row |= lanes_with_a_cell(simd, difference) << first_strip;
            }
        }
        changed.anywhere |= lanes_with_a_cell(simd, any) << first_strip;
        changed.west_edge |= lanes_with_last_cell(simd, any << 63) << first_strip;
        changed.east_edge |= lanes_with_last_cell(simd, any) << first_strip;
    }
    Disturbed { columns: changed.disturbed(), bands }
}

/// For each place in a strip, a bit for each strip in which a cell changed there.
#[derive(Default)]
struct Changed {
    anywhere: u32,
    top_row: u32,
    bottom_row: u32,
    west_edge: u32,
    east_edge: u32,
}

impl Changed {
    #[inline(always)]
    fn disturbed(&self) -> [u32; 3] {
        // A strip with a change on an edge and one in its top row is taken to have one in that corner.
        let seeing = |strips: u32| (strips & self.top_row) | strips << 1 | (strips & self.bottom_row) << 2;
        [seeing(self.west_edge), seeing(self.anywhere), seeing(self.east_edge)]
    }
}

#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "a vector has at most eight lanes")]
fn lanes_with_a_cell<S: Simd>(simd: S, rows: Vector<S>) -> u32 {
    let empty = rows.simd_eq(Vector::<S>::splat(simd, 0)).to_bitmask() as u32;
    empty ^ ((1 << Vector::<S>::LEN) - 1)
}

#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "a vector has at most eight lanes")]
fn lanes_with_last_cell<S: Simd>(simd: S, rows: Vector<S>) -> u32 {
    rows.cast_signed().simd_lt(S::i64s::splat(simd, 0)).to_bitmask() as u32
}

#[inline(always)]
fn between<S: Simd>(simd: S, west: Vector<S>, own: Vector<S>, east: Vector<S>) -> Row<S> {
    Row::new(simd, (own << 1) | (west >> 63), own, (own >> 1) | (east << 63))
}

/// The vector `at` of the middle one of three squares that lie side by side.
#[inline(always)]
fn row<S: Simd>(simd: S, squares: &[&Square; 3], at: usize) -> Row<S> {
    between(simd, load(simd, &squares[0].0, at), load(simd, &squares[1].0, at), load(simd, &squares[2].0, at))
}

/// The row above each strip of a band: the last row of the strip before it.
#[inline(always)]
fn row_above<S: Simd>(simd: S, above: &[&Square; 3], above_last: usize, own: &[&Square; 3], own_last: usize) -> Row<S> {
    between(
        simd,
        lanes_before::<S>(load(simd, &above[0].0, above_last), load(simd, &own[0].0, own_last)),
        lanes_before::<S>(load(simd, &above[1].0, above_last), load(simd, &own[1].0, own_last)),
        lanes_before::<S>(load(simd, &above[2].0, above_last), load(simd, &own[2].0, own_last)),
    )
}

/// The row below each strip of a band: the first row of the strip after it.
#[inline(always)]
fn row_below<S: Simd>(
    simd: S,
    own: &[&Square; 3],
    own_first: usize,
    below: &[&Square; 3],
    below_first: usize,
) -> Row<S> {
    between(
        simd,
        lanes_after::<S>(load(simd, &own[0].0, own_first), load(simd, &below[0].0, below_first)),
        lanes_after::<S>(load(simd, &own[1].0, own_first), load(simd, &below[1].0, below_first)),
        lanes_after::<S>(load(simd, &own[2].0, own_first), load(simd, &below[2].0, below_first)),
    )
}
