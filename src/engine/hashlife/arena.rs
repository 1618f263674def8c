//! An arena in which equal items are stored once, with an open-addressed table to find them.
#![expect(clippy::cast_possible_truncation, reason = "ids have 26 bits, and hashes are cut on purpose")]

use bytemuck::Pod;

use crate::engine::RunError;
use crate::engine::slab::{Slab, prefetch};
use crate::task::Progress;

/// An index into an arena. 0 is the empty square, at every level.
pub(super) type Id = u32;
pub(super) const ID_BITS: u32 = 26;
pub(super) const MAX_CAPACITY: usize = 3 << (ID_BITS - 2);

/// Keeps the table at most three quarters full. A sparser one saves probes, but loses more than that in cache misses.
fn slots_for(capacity: usize) -> usize {
    capacity / 3 * 4
}

pub(super) trait Item: Pod {
    fn hash(&self) -> u64;
    fn is_same(&self, other: &Self) -> bool;
}

pub(super) struct Arena<T> {
    pub(super) items: Slab<T>,
    pub(super) len: usize,
    /// An id in the low bits, and in the rest more of its hash, so that few wrong items are ever fetched.
    slots: Slab<u32>,
    /// The items before this one are in `slots`.
    indexed: usize,
}

impl<T: Item> Arena<T> {
    /// `capacity` is three times a power of two.
    pub(super) fn new(capacity: usize) -> Result<Self, RunError> {
        Ok(Self { items: Slab::zeroed(capacity)?, len: 1, slots: Slab::zeroed(slots_for(capacity))?, indexed: 1 })
    }

    pub(super) fn bytes_for(capacity: usize) -> usize {
        Slab::<T>::bytes_for(capacity) + Slab::<u32>::bytes_for(slots_for(capacity))
    }

    pub(super) fn capacity(&self) -> usize {
        self.items.len()
    }

    /// The old items and the copy of them never take more than a full arena of twice the size, which the caller counts.
    pub(super) fn resize(&mut self, capacity: usize, progress: &Progress) -> Result<(), RunError> {
        let slots = Slab::zeroed(slots_for(capacity))?;
        self.items = self.items.resized(capacity, self.len, progress)?;
        (self.slots, self.indexed) = (slots, 1);
        Ok(())
    }

    /// Forgets the table, after items have moved.
    pub(super) fn clear_index(&mut self) -> Result<(), RunError> {
        (self.slots, self.indexed) = (Slab::zeroed(self.slots.len())?, 1);
        Ok(())
    }

    /// The arena, ready for look-ups. Catching up with a resize can be cancelled, and goes on from there next time.
    pub(super) fn table(&mut self, progress: &Progress) -> Result<Table<'_, T>, RunError> {
        const BATCH: usize = 32;
        let (items, slots) = (&mut *self.items, &mut *self.slots);
        let (id_mask, shift) = (slots.len() as u32 - 1, 64 - slots.len().ilog2());
        let table = Table { items, slots, len: &mut self.len, indexed: &mut self.indexed, id_mask, shift };
        while *table.indexed < *table.len {
            RunError::check(progress)?;
            let ids = *table.indexed..(*table.indexed + BATCH).min(*table.len);
            let mut hashes = [0; BATCH];
            for (hash, id) in hashes.iter_mut().zip(ids.clone()) {
                *hash = table.prepare(&table.items[id]);
            }
            *table.indexed = ids.end;
            for (hash, id) in hashes.into_iter().zip(ids) {
                let mut slot = table.home(hash);
                while table.slots[slot] != 0 {
                    slot = (slot + 1) & (table.slots.len() - 1);
                }
                table.slots[slot] = hash as u32 & !id_mask | id as Id;
            }
        }
        Ok(table)
    }
}

/// An arena borrowed as plain slices. It cannot grow; when it is full, the caller lets go and makes room.
pub(super) struct Table<'a, T> {
    pub(super) items: &'a mut [T],
    slots: &'a mut [u32],
    len: &'a mut usize,
    indexed: &'a mut usize,
    id_mask: u32,
    shift: u32,
}

impl<T: Item> Table<'_, T> {
    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        (hash >> self.shift) as usize
    }

    /// Hashes `item` and starts to fetch its slot, so that several look-ups wait for memory together.
    #[inline(always)]
    pub(super) fn prepare(&self, item: &T) -> u64 {
        let hash = item.hash();
        prefetch(self.slots.as_ptr().wrapping_add(self.home(hash)).cast());
        hash
    }

    /// Starts to fetch the item that `hash` will probably find.
    #[inline(always)]
    pub(super) fn prefetch_item(&self, hash: u64) {
        self.prefetch_id(self.slots[self.home(hash)] & self.id_mask);
    }

    #[inline(always)]
    pub(super) fn prefetch_id(&self, id: Id) {
        let item = self.items.as_ptr().wrapping_add(id as usize).cast::<i8>();
        prefetch(item);
        prefetch(item.wrapping_add(size_of::<T>() - 1));
    }

    /// The id of `item`, which is not empty; `None` if it is new and the arena is full.
    #[inline(always)]
    pub(super) fn intern(&mut self, item: &T, hash: u64) -> Option<Id> {
        let tag = hash as u32 & !self.id_mask;
        let mut slot = self.home(hash);
        loop {
            let entry = self.slots[slot];
            if entry == 0 {
                let id = *self.len;
                *self.items.get_mut(id)? = *item;
                self.slots[slot] = tag | id as Id;
                (*self.len, *self.indexed) = (id + 1, id + 1);
                return Some(id as Id);
            }
            let id = entry ^ tag;
            if self.items.get(id as usize).is_some_and(|known| known.is_same(item)) {
                return Some(id);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }
}

#[inline(always)]
pub(super) fn folded_multiply(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}
