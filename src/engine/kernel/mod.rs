//! One bit-sliced circuit that steps 64x64 cells, shared by both engines.
//!
//! A row is a `u64` with its leftmost cell in the lowest bit. Vector k of a square holds rows k, k+8, ... k+56, so that
//! the rows above and below are whole vectors. Everything here must be `#[inline(always)]` and use plain `for` loops:
//! a call that is not inlined loses the CPU features that dispatch switched on, and runs fifty times slower.

mod diagram;
mod gates;

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Level, Simd, prelude::*, u64x8};

use crate::life::Rule;
use diagram::Diagram;
use gates::{life, majority, select, xor3};

pub(super) type Vector<S> = u64x8<S>;

/// What a circuit keeps of eight rows, once it has seen each cell's left and right neighbours.
pub(super) type Summary<S> = [Vector<S>; 3];

/// 64x64 cells in the kernel's order.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Square(pub(super) [[u64; 8]; 8]);

impl Square {
    pub(super) const EMPTY: Self = Self([[0; 8]; 8]);

    #[inline(always)]
    pub(super) fn row(&self, y: usize) -> u64 {
        self.0[y % 8][y / 8]
    }

    #[inline(always)]
    pub(super) fn set_row(&mut self, y: usize, row: u64) {
        self.0[y % 8][y / 8] = row;
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, k: usize) -> Vector<S> {
        Vector::load_array_ref(simd, &self.0[k])
    }
}

/// A rule as logic gates.
pub(super) trait Circuit {
    #[inline(always)]
    fn summarise<S: Simd>(simd: S, left: Vector<S>, centre: Vector<S>, right: Vector<S>) -> Summary<S> {
        [xor3(simd, left, centre, right), majority(simd, left, centre, right), centre]
    }

    /// The next state of the middle eight of `rows`.
    fn next<S: Simd>(&mut self, simd: S, rows: &[Summary<S>; 10]) -> [Vector<S>; 8];
}

/// The count of all nine cells, as two two-bit sums: `ones + 2 twos`.
#[inline(always)]
fn sums<S: Simd>(simd: S, rows: &[Summary<S>; 10], k: usize) -> ([Vector<S>; 2], [Vector<S>; 2]) {
    let (above, own, below) = (&rows[k], &rows[k + 1], &rows[k + 2]);
    (
        [xor3(simd, above[0], own[0], below[0]), majority(simd, above[0], own[0], below[0])],
        [xor3(simd, above[1], own[1], below[1]), majority(simd, above[1], own[1], below[1])],
    )
}

/// B3/S23, in three gates after the sums.
pub(super) struct Life;

impl Circuit for Life {
    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S, rows: &[Summary<S>; 10]) -> [Vector<S>; 8] {
        let mut next = [Vector::splat(simd, 0); 8];
        for (k, next) in next.iter_mut().enumerate() {
            let (ones, twos) = sums(simd, rows, k);
            *next = life(simd, ones, twos, rows[k + 1][2]);
        }
        next
    }
}

/// Any Life-like rule: a multiplexer on the bits of the count of all nine cells.
pub(super) struct Counts {
    /// For each count, all ones if a dead cell is born, and if a live one survives.
    outcomes: [[u64; 2]; 10],
}

impl Counts {
    fn new(birth: u16, survival: u16) -> Self {
        let mask = |counts: u16, count: usize| if counts >> count & 1 == 1 { u64::MAX } else { 0 };
        Self { outcomes: std::array::from_fn(|total| [mask(birth, total), mask(survival << 1, total)]) }
    }

    /// The outcome for the count `even`, or for the next where `odd` is set.
    #[inline(always)]
    fn pair<S: Simd>(&self, simd: S, even: usize, odd: Vector<S>, cell: Vector<S>) -> Vector<S> {
        let [[born, survives], [odd_born, odd_survives]] = [self.outcomes[even], self.outcomes[even + 1]];
        // No cell is alive among 0 or dead among 9, and none is born from 0.
        let if_even = match even {
            0 => Vector::splat(simd, 0),
            _ => select(simd, cell, Vector::splat(simd, survives), Vector::splat(simd, born)),
        };
        let if_odd = match even {
            8 => Vector::splat(simd, odd_survives),
            _ => select(simd, cell, Vector::splat(simd, odd_survives), Vector::splat(simd, odd_born)),
        };
        select(simd, odd, if_odd, if_even)
    }
}

impl Circuit for Counts {
    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S, rows: &[Summary<S>; 10]) -> [Vector<S>; 8] {
        let mut next = [Vector::splat(simd, 0); 8];
        for (k, next) in next.iter_mut().enumerate() {
            let ([odd, two], [other_two, four]) = sums(simd, rows, k);
            let cell = rows[k + 1][2];
            let (twos, carry) = (two ^ other_two, two & other_two);
            let below_four = select(simd, twos, self.pair(simd, 2, odd, cell), self.pair(simd, 0, odd, cell));
            let from_four = self.pair(simd, 4, odd, cell);
            let with_four = select(simd, twos, self.pair(simd, 6, odd, cell), from_four);
            let with_carry = select(simd, four, self.pair(simd, 8, odd, cell), from_four);
            *next = select(simd, carry, with_carry, select(simd, four, with_four, below_four));
        }
        next
    }
}

/// A rule compiled for this CPU.
pub(super) struct Kernel {
    pub(super) level: Level,
    pub(super) circuit: AnyCircuit,
    /// About how many nanoseconds one generation of one square takes. Engines count their work in this unit.
    pub(super) cost: u64,
}

pub(super) enum AnyCircuit {
    Life(Life),
    Counts(Counts),
    Diagram(Diagram),
}

impl Kernel {
    pub(super) fn new(rule: &Rule, level: Level) -> Self {
        let circuit = match rule.counts() {
            _ if rule.unbounded() == Rule::LIFE => AnyCircuit::Life(Life),
            Some((birth, survival)) => AnyCircuit::Counts(Counts::new(birth, survival)),
            None => AnyCircuit::Diagram(Diagram::new(rule)),
        };
        let widest = match &circuit {
            AnyCircuit::Life(_) => 17,
            AnyCircuit::Counts(_) => 42,
            AnyCircuit::Diagram(diagram) => 50 + 12 * diagram.gates() as u64,
        };
        Self { level, circuit, cost: if gates::has_ternary_logic(level) { widest } else { 3 * widest } }
    }
}

/// Runs `$body` compiled for the kernel's CPU level and kind of circuit.
macro_rules! with_circuit {
    ($kernel:expr, $simd:ident, $circuit:ident => $body:expr) => {{
        use $crate::engine::kernel::AnyCircuit;
        let level = $kernel.level;
        match &mut $kernel.circuit {
            AnyCircuit::Life($circuit) => fearless_simd::dispatch!(level, $simd => $body),
            AnyCircuit::Counts($circuit) => fearless_simd::dispatch!(level, $simd => $body),
            AnyCircuit::Diagram($circuit) => fearless_simd::dispatch!(level, $simd => $body),
        }
    }};
}
pub(super) use with_circuit;

/// One generation of a square with nothing known round it, so its outermost cells come out wrong.
#[inline(always)]
pub(super) fn step_alone<S: Simd, C: Circuit>(simd: S, circuit: &mut C, cells: &[Vector<S>; 8]) -> [Vector<S>; 8] {
    let mut rows = [[Vector::splat(simd, 0); 3]; 10];
    for k in 0..8 {
        rows[k + 1] = C::summarise(simd, cells[k] << 1, cells[k], cells[k] >> 1);
    }
    #[expect(clippy::needless_range_loop, reason = "it indexes four rows at once")]
    for plane in 0..3 {
        rows[0][plane] = rows[8][plane].slide::<7>(rows[8][plane]);
        rows[9][plane] = rows[1][plane].slide::<1>(rows[1][plane]);
    }
    circuit.next(simd, &rows)
}

/// One generation of the middle one of nine squares, which are in reading order.
#[inline(always)]
pub(super) fn step_among<S: Simd, C: Circuit>(simd: S, circuit: &mut C, nine: [&Square; 9]) -> [Vector<S>; 8] {
    let mut rows = [[Vector::splat(simd, 0); 3]; 10];
    for (k, row) in rows.iter_mut().enumerate() {
        let mut across = [Vector::splat(simd, 0); 3];
        for (column, part) in across.iter_mut().enumerate() {
            let (north, own, south) = (nine[column], nine[3 + column], nine[6 + column]);
            *part = match k {
                0 => north.load(simd, 7).slide::<7>(own.load(simd, 7)),
                9 => own.load(simd, 0).slide::<1>(south.load(simd, 0)),
                _ => own.load(simd, k - 1),
            };
        }
        let [west, centre, east] = across;
        *row = C::summarise(simd, (centre << 1) | (west >> 63), centre, (centre >> 1) | (east << 63));
    }
    circuit.next(simd, &rows)
}

/// Every SIMD level that this CPU has.
#[cfg(test)]
pub(super) fn every_level() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2), best.as_sse2().map(Level::Sse2)]
            .into_iter()
            .flatten(),
    );
    levels
}
