//! An arena in which equal items are stored once, with an open-addressed table to find them.
#![expect(clippy::cast_possible_truncation, reason = "ids have 26 bits, and hashes are cut on purpose")]

use bytemuck::Pod;

use crate::engine::error::RunError;
use crate::engine::slab::{CHUNK_BYTES, Slab, prefetch};
use crate::task::Progress;

/// An index into an arena. 0 is the empty square, at every level.
pub(super) type Id = u32;
pub(super) const ID_BITS: u32 = 26;
pub(super) const MAX_CAPACITY: usize = 3 << (ID_BITS - 2);

/// Items are put in the table this many at a time, so that their waits for memory overlap.
const INDEX_BATCH: usize = 32;

/// Rough nanoseconds to put an item in the table.
const INDEX_COST: u64 = 20;

/// Keeps the table at most three quarters full. A sparser one saves probes, but loses more than that in cache misses.
fn slots_for(capacity: usize) -> usize {
    capacity / 3 * 4
}

pub(in crate::engine) trait Item: Pod {
    fn hash(&self) -> u64;
    fn is_same(&self, other: &Self) -> bool;
}

pub(super) struct Arena<T> {
    pub(super) items: Slab<T>,
    pub(super) len: usize,
    /// An id in the low bits, and in the rest more of its hash, so that few wrong items are ever fetched.
    slots: Slab<u32>,
    /// The slots before this one still name items that have since moved.
    stale_slots: usize,
    /// The items before this one are in `slots`.
    indexed: usize,
}

impl<T: Item> Arena<T> {
    /// `capacity` is small, and three times a power of two.
    pub(super) fn new(capacity: usize) -> Self {
        let slots = Slab::small(slots_for(capacity));
        Self { items: Slab::small(capacity), len: 1, slots, stale_slots: 0, indexed: 1 }
    }

    pub(super) fn bytes_for(capacity: usize) -> usize {
        Slab::<T>::bytes_for(capacity).saturating_add(Slab::<u32>::bytes_for(slots_for(capacity)))
    }

    pub(super) fn capacity(&self) -> usize {
        self.items.len()
    }

    /// The old items and the copy of them never take more than a full arena of twice the size, which the caller counts.
    pub(super) async fn resize(&mut self, capacity: usize, progress: &Progress) -> Result<(), RunError> {
        let slots = Slab::starting_with(&[], slots_for(capacity), progress).await?;
        self.items = Slab::starting_with(&self.items[..self.len], capacity, progress).await?;
        self.slots = slots;
        self.stale_slots = 0;
        self.indexed = 1;
        Ok(())
    }

    /// Forgets the table, because items are about to move.
    pub(super) fn clear_index(&mut self) {
        self.stale_slots = self.slots.len();
        self.indexed = 1;
    }

    /// The arena, ready for look-ups. Rebuilding its table can be cancelled, and goes on from there next time.
    pub(super) async fn table(&mut self, progress: &Progress) -> Result<Table<'_, T>, RunError> {
        while self.stale_slots > 0 {
            let from = self.stale_slots.saturating_sub(CHUNK_BYTES / size_of::<u32>());
            self.slots[from..self.stale_slots].fill(0);
            self.stale_slots = from;
            progress.yield_after(CHUNK_BYTES as u64 / 8).await?;
        }
        let id_mask = self.slots.len() as u32 - 1;
        let shift = 64 - self.slots.len().ilog2();
        let mut table = Table {
            items: &mut self.items,
            slots: &mut self.slots,
            len: &mut self.len,
            indexed: &mut self.indexed,
            id_mask,
            shift,
        };
        while *table.indexed < *table.len {
            table.index_batch();
            progress.yield_after(INDEX_BATCH as u64 * INDEX_COST).await?;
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

    /// Puts the next few items that are not in the table into it.
    fn index_batch(&mut self) {
        let ids = *self.indexed..(*self.indexed + INDEX_BATCH).min(*self.len);
        let mut hashes = [0; INDEX_BATCH];
        for (hash, id) in hashes.iter_mut().zip(ids.clone()) {
            *hash = self.prepare(&self.items[id]);
        }
        *self.indexed = ids.end;
        for (hash, id) in hashes.into_iter().zip(ids) {
            let mut slot = self.home(hash);
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (self.slots.len() - 1);
            }
            self.slots[slot] = hash as u32 & !self.id_mask | id as Id;
        }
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
                *self.len = id + 1;
                *self.indexed = id + 1;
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

#[inline(always)]
pub(super) fn hash_of_words(words: &[u64]) -> u64 {
    let mut sum = 0u64;
    let mut first_key = 0x9e37_79b9_7f4a_7c15u64;
    let mut second_key = 0xd1b5_4a32_d192_ed03u64;
    for &[first, second] in words.as_chunks().0 {
        sum = sum.wrapping_add(folded_multiply(first ^ first_key, second ^ second_key));
        first_key = first_key.wrapping_mul(0xaef1_7502_108e_f2d9);
        second_key = second_key.wrapping_mul(0xdb4f_0b91_75ae_2165);
    }
    folded_multiply(sum, first_key)
}
