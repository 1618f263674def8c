//! Compiles a piece of code once for each SIMD level, and runs the copy that a level names.

use fearless_simd::Level;

/// `at_level!(level, simd => code)` runs `code` with the instructions of `level`, and with `simd` as the proof of them.
///
/// It adds the wider levels of x86 to `fearless_simd::dispatch!`, which `.cargo/config.toml` limits to SSE2.
macro_rules! at_level {
    ($level:expr, $simd:pat => $code:expr) => {
        match $level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx512(proof) => $crate::simd::at_level!(@with proof, $simd => $code),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx2(proof) => $crate::simd::at_level!(@with proof, $simd => $code),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Sse4_2(proof) => $crate::simd::at_level!(@with proof, $simd => $code),
            level => fearless_simd::dispatch!(level, $simd => $code),
        }
    };
    (@with $proof:expr, $simd:pat => $code:expr) => {{
        let $simd = $proof;
        fearless_simd::Simd::vectorize(
            $proof,
            #[inline(always)]
            || $code,
        )
    }};
}
pub(crate) use at_level;

/// Whether one instruction looks up a whole vector of bytes in a table of sixteen.
#[inline(always)]
pub(crate) fn has_byte_shuffle(level: Level) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return level.as_sse4_2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    return !level.is_fallback();
}
