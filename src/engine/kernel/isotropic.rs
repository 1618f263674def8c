//! Any rule on the nine cells, as a table that byte shuffles look up.
//!
//! A vector is stepped in eight passes, one for each bit of a byte. In a pass, the three cells above and the three in
//! the cell's own row choose one of 64 bytes, and the three below choose a bit of that byte.

use fearless_simd::{Simd, prelude::*};

use super::circuit::{Circuit, Row};
use super::gates::Vector;
use crate::life::Rule;

type ByteVector<S> = <S as Simd>::u8s;

/// The most bytes in a vector.
const WIDEST: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Isotropic {
    table: [u8; 64],
    /// The table in sixteens for AVX2, each twice over and in exclusive or with the one before it.
    differences: [[u8; 32]; 4],
    /// Byte n has only bit n % 8 set.
    bits: [u8; WIDEST],
}

impl Isotropic {
    pub(super) fn new(rule: &Rule) -> Self {
        let table: [u8; 64] = std::array::from_fn(|upper_rows| {
            (0..8).fold(0, |byte, below| byte | u8::from(rule.next(upper_rows | below << 6)) << below)
        });
        let differences = std::array::from_fn(|quarter| {
            std::array::from_fn(|byte| {
                let index = 16 * quarter + byte % 16;
                table[index] ^ index.checked_sub(16).map_or(0, |earlier| table[earlier])
            })
        });
        Self { table, differences, bits: std::array::from_fn(|byte| 1 << (byte % 8)) }
    }

    /// The table's entry for each of `indices`, which are below 64.
    #[inline(always)]
    fn look_up<S: Simd>(&self, simd: S, mut indices: ByteVector<S>) -> ByteVector<S> {
        if const { ByteVector::<S>::LEN == 64 } {
            return ByteVector::<S>::from_slice(simd, &self.table).swizzle_dyn(indices);
        }
        #[cfg(target_arch = "x86_64")]
        if const { ByteVector::<S>::LEN == 32 }
            && let Some(avx2) = simd.level().as_avx2()
        {
            return ByteVector::<S>::from_slice(simd, &look_up_avx2(avx2, &self.differences, indices.as_slice()));
        }
        if const { ByteVector::<S>::LEN == 16 } && !simd.level().is_fallback() {
            // An index beyond a sixteen finds 0 in it.
            let mut found = ByteVector::<S>::splat(simd, 0);
            for sixteen in self.table.as_chunks::<16>().0 {
                found |= ByteVector::<S>::from_slice(simd, sixteen).swizzle_dyn_precise(indices);
                indices -= 16;
            }
            return found;
        }
        look_up_one_by_one(&self.table, indices.as_mut_slice());
        indices
    }

    /// Shifts `next` up by one, and puts the next state of each byte's cell `BIT` in the lowest bit.
    #[inline(always)]
    fn step_bit<S: Simd, const BIT: u32>(&self, simd: S, rows: [&Row<S>; 3], next: S::i8s) -> S::i8s {
        let upper_rows = three_cells::<S, BIT, 0>(rows[0]) | three_cells::<S, BIT, 3>(rows[1]);
        let bits = ByteVector::<S>::from_slice(simd, &self.bits[..ByteVector::<S>::LEN]);
        let bit = bits.swizzle_dyn_within_blocks(three_cells::<S, BIT, 0>(rows[2]).to_bytes());
        let is_alive = (self.look_up(simd, upper_rows.to_bytes()) & bit).simd_eq(bit);
        // A true lane is -1.
        next + next - is_alive.to_vector()
    }
}

/// In each byte, the cell `BIT` and its two neighbours in the row, moved to the three bits from `TO` up.
#[inline(always)]
fn three_cells<S: Simd, const BIT: u32, const TO: u32>(row: &Row<S>) -> Vector<S> {
    let (cells, from) = match BIT {
        0 => (row.left, 0),
        7 => (row.right, 5),
        _ => (row.centre, BIT - 1),
    };
    let moved = if from >= TO { cells >> (from - TO) } else { cells << (TO - from) };
    moved & (0x0707_0707_0707_0707 << TO)
}

#[inline(never)]
fn look_up_one_by_one(table: &[u8; 64], indices: &mut [u8]) {
    for index in indices {
        *index = table[usize::from(*index % 64)];
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn look_up_avx2(avx2: Avx2, differences: &[[u8; 32]; 4], indices: &[u8]) -> [u8; 32] {
        use fearless_simd::{prelude::*, u8x32};
        // The shuffle gives 0 for a negative index and otherwise reads its low four bits. So an index finds the
        // differences up to its own sixteen, and they add up to its entry.
        let mut indices = u8x32::from_slice(avx2, indices);
        let mut found = u8x32::splat(avx2, 0);
        for difference in differences {
            let difference = u8x32::load_array_ref(avx2, difference);
            found ^= u8x32::simd_from(avx2, core::arch::x86_64::_mm256_shuffle_epi8(difference.into(), indices.into()));
            indices -= 16;
        }
        found.to_array()
    }
);

impl Circuit for Isotropic {
    const OPERATIONS: u64 = 170;

    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S, above: &Row<S>, own: &Row<S>, below: &Row<S>) -> Vector<S> {
        let rows = [above, own, below];
        let mut next = S::i8s::splat(simd, 0);
        next = self.step_bit::<S, 7>(simd, rows, next);
        next = self.step_bit::<S, 6>(simd, rows, next);
        next = self.step_bit::<S, 5>(simd, rows, next);
        next = self.step_bit::<S, 4>(simd, rows, next);
        next = self.step_bit::<S, 3>(simd, rows, next);
        next = self.step_bit::<S, 2>(simd, rows, next);
        next = self.step_bit::<S, 1>(simd, rows, next);
        self.step_bit::<S, 0>(simd, rows, next).bitcast()
    }
}
