//! Zeroed memory straight from the system, for the engines' arenas.
//!
//! Unlike a `Vec`, it goes back to the system as soon as it is dropped, which keeps the memory cap honest, and on Linux
//! it can ask for huge pages, which spare the hash tables most of their page faults and TLB misses.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

use super::RunError;
use crate::task::Progress;

const HUGE_PAGE: usize = 2 << 20;

pub(super) struct Slab<T> {
    map: MmapMut,
    len: usize,
    item: PhantomData<T>,
}

impl<T: Pod> Slab<T> {
    pub(super) fn zeroed(len: usize) -> Result<Self, RunError> {
        let map = MmapMut::map_anon(Self::bytes_for(len)).map_err(|_| RunError::SystemMemory)?;
        #[cfg(target_os = "linux")]
        if map.len() >= HUGE_PAGE {
            // Only advice: without huge pages it works the same.
            let _ = map.advise(memmap2::Advice::HugePage);
        }
        Ok(Self { map, len, item: PhantomData })
    }

    /// What a slab of `len` items takes once it is all in use.
    pub(super) fn bytes_for(len: usize) -> usize {
        let bytes = len.saturating_mul(size_of::<T>()).min(isize::MAX as usize);
        if bytes >= HUGE_PAGE / 4 { bytes.next_multiple_of(HUGE_PAGE) } else { bytes.max(1) }
    }

    /// A slab of `len` items that starts with the first `used` of these.
    pub(super) fn resized(&self, len: usize, used: usize, progress: &Progress) -> Result<Self, RunError> {
        let mut resized = Self::zeroed(len)?;
        let stride = HUGE_PAGE / size_of::<T>();
        for (to, from) in resized[..used].chunks_mut(stride).zip(self[..used].chunks(stride)) {
            RunError::check(progress)?;
            to.copy_from_slice(from);
        }
        Ok(resized)
    }
}

impl<T: Pod> Deref for Slab<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.map[..self.len * size_of::<T>()])
    }
}

impl<T: Pod> DerefMut for Slab<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.map[..self.len * size_of::<T>()])
    }
}

/// Asks the CPU to start fetching a line of memory. It is only a hint, so any address will do.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn prefetch(address: *const i8) {
    fearless_simd::kernel!(
        #[inline(always)]
        fn hint(sse2: Sse2, address: *const i8) {
            core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(address);
        }
    );
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        hint(sse2, address);
    }
}

#[cfg(not(target_arch = "x86_64"))]
pub(super) fn prefetch(_: *const i8) {}
