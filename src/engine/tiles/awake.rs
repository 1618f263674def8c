//! The set of tiles to compute in the next generation.

/// Up to this many tiles, looking through every group costs less than marking the groups.
const FEW: usize = 4096;

/// A byte for each tile, and one for each group of 64, so that a large sleeping field is skipped a group at a time.
/// Bits would be smaller, but setting several in one word makes each wait for the last.
#[derive(Default)]
pub(super) struct Awake {
    tiles: Vec<u8>,
    groups: Vec<u8>,
}

impl Awake {
    pub(super) fn make_room(&mut self, capacity: usize) {
        self.mark_groups_if_few();
        self.tiles.resize(capacity.next_multiple_of(64), 0);
        self.groups.resize((self.tiles.len() / 64).next_multiple_of(8), 0);
    }

    fn mark_groups_if_few(&mut self) {
        if self.tiles.len() <= FEW {
            self.groups[..self.tiles.len() / 64].fill(1);
        }
    }

    /// Waking tile 0, the shared empty one, does nothing.
    #[inline(always)]
    pub(super) fn wake(&mut self, tile: u32) {
        self.tiles[tile as usize] = 1;
        self.groups[tile as usize / 64] = 1;
    }

    /// Wakes those of `nine` that `chosen` has a bit for.
    #[inline(always)]
    pub(super) fn wake_some(&mut self, nine: &[u32; 9], chosen: u16) {
        let (tiles, groups) = (&mut *self.tiles, &mut *self.groups);
        for (direction, &tile) in nine.iter().enumerate() {
            tiles[tile as usize] |= u8::from(chosen >> direction & 1 == 1);
        }
        if tiles.len() > FEW {
            nine.iter().for_each(|&tile| groups[tile as usize / 64] = 1);
        }
    }

    pub(super) fn contains(&self, tile: u32) -> bool {
        self.tiles[tile as usize] != 0
    }

    /// Moves the set into `list`, in memory order.
    pub(super) fn drain_into(&mut self, list: &mut Vec<u32>) {
        list.clear();
        self.tiles[0] = 0;
        self.mark_groups_if_few();
        for (first_group, groups) in (0..).step_by(8).zip(self.groups.as_chunks_mut().0) {
            for group in set_bits(take_bits(groups)).map(|bit| first_group + bit) {
                let eights = self.tiles[group as usize * 64..][..64].as_chunks_mut().0;
                let bits = eights.iter_mut().rev().fold(0, |bits, eight| bits << 8 | take_bits(eight));
                list.extend(set_bits(bits).map(|bit| group * 64 + bit));
            }
        }
    }
}

/// Clears eight bytes that are each 0 or 1, and gives them as eight bits.
fn take_bits(bytes: &mut [u8; 8]) -> u64 {
    u64::from_le_bytes(std::mem::take(bytes)).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    (0..bits.count_ones()).map(move |_| {
        let bit = bits.trailing_zeros();
        bits &= bits.wrapping_sub(1);
        bit
    })
}
