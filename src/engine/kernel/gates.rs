//! Gates of three inputs: one instruction each with AVX-512, and plain logic elsewhere.

use fearless_simd::{Level, Simd};

use super::Vector;

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn ternary_logic<const TABLE: i32>(avx512: Avx512, a: [u64; 8], b: [u64; 8], c: [u64; 8]) -> [u64; 8] {
        use fearless_simd::{prelude::*, u64x8};
        let [a, b, c] = [u64x8::load_array(avx512, a), u64x8::load_array(avx512, b), u64x8::load_array(avx512, c)];
        let out = core::arch::x86_64::_mm512_ternarylogic_epi64::<TABLE>(a.into(), b.into(), c.into());
        u64x8::simd_from(avx512, out).to_array()
    }
);

/// Bit `4a + 2b + c` of `TABLE`, where the CPU has an instruction for it.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, reason = "only x86 has the instruction"))]
fn ternary<S: Simd, const TABLE: i32>(simd: S, a: Vector<S>, b: Vector<S>, c: Vector<S>) -> Option<Vector<S>> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        return Some(fearless_simd::SimdBase::load_array(simd, ternary_logic::<TABLE>(avx512, *a, *b, *c)));
    }
    None
}

#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, reason = "only x86 has the instruction"))]
pub(super) fn has_ternary_logic(level: Level) -> bool {
    #[cfg(target_arch = "x86_64")]
    if level.as_avx512().is_some() {
        return true;
    }
    false
}

#[inline(always)]
pub(super) fn xor3<S: Simd>(simd: S, a: Vector<S>, b: Vector<S>, c: Vector<S>) -> Vector<S> {
    match ternary::<S, 0x96>(simd, a, b, c) {
        Some(out) => out,
        None => a ^ b ^ c,
    }
}

#[inline(always)]
pub(super) fn majority<S: Simd>(simd: S, a: Vector<S>, b: Vector<S>, c: Vector<S>) -> Vector<S> {
    match ternary::<S, 0xe8>(simd, a, b, c) {
        Some(out) => out,
        None => (a & b) | ((a ^ b) & c),
    }
}

#[inline(always)]
pub(super) fn select<S: Simd>(simd: S, choice: Vector<S>, if_set: Vector<S>, if_clear: Vector<S>) -> Vector<S> {
    match ternary::<S, 0xca>(simd, choice, if_set, if_clear) {
        Some(out) => out,
        None => (choice & if_set) | (!choice & if_clear),
    }
}

/// Alive if the nine cells count 3, or count 4 with the cell itself among them. The count is `ones + 2 twos`.
#[inline(always)]
pub(super) fn life<S: Simd>(simd: S, ones: [Vector<S>; 2], twos: [Vector<S>; 2], cell: Vector<S>) -> Vector<S> {
    if let Some(a) = ternary::<S, 0x35>(simd, ones[0], twos[1], cell)
        && let Some(b) = ternary::<S, 0x43>(simd, ones[1], twos[0], twos[1])
        && let Some(next) = ternary::<S, 0x42>(simd, ones[0], a, b)
    {
        return next;
    }
    let (bit0, bit1, bit2) = (ones[0], ones[1] ^ twos[0], twos[1] ^ (ones[1] & twos[0]));
    (bit1 ^ bit2) & !(bit0 ^ bit1) & (bit0 | cell)
}
