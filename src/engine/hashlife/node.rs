//! What HashLife's two arenas hold, and the base case that steps four leaves.
#![expect(clippy::cast_possible_truncation, reason = "rows are packed two to a word")]

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Simd, prelude::*, u64x4};

use super::arena::{ID_BITS, Id, Item, folded_multiply};
use crate::engine::kernel::{Circuit, Vector, step_alone};
use crate::life::pattern::Rows;

/// The level of a node whose children are leaves: 64x64 cells.
pub(super) const BASE_LEVEL: u32 = 6;

/// Marks the first child of a base node, since a leaf and a node can have the same id.
const OF_LEAVES: u32 = 1 << 31;
const ID_MASK: u32 = (1 << ID_BITS) - 1;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Node {
    key: [u32; 4],
    /// The middle half of the node some generations on, under a tag that says how many; 0 if there is none.
    /// A tag costs nothing when the step changes, where untagged results would all have to be swept away.
    tagged_result: u32,
}

impl Node {
    #[inline(always)]
    pub(super) fn new(mut children: [Id; 4], is_base: bool) -> Self {
        children[0] |= if is_base { OF_LEAVES } else { 0 };
        Self { key: children, tagged_result: 0 }
    }

    #[inline(always)]
    pub(super) fn children(&self) -> [Id; 4] {
        [self.key[0] & !OF_LEAVES, self.key[1], self.key[2], self.key[3]]
    }

    pub(super) fn is_base(&self) -> bool {
        self.key[0] & OF_LEAVES != 0
    }

    /// The result after 2^`exponent` generations, if that is the one it holds.
    #[inline(always)]
    pub(super) fn result(&self, exponent: u32) -> Option<Id> {
        (self.tagged_result >> ID_BITS == exponent + 1).then_some(self.tagged_result & ID_MASK)
    }

    #[inline(always)]
    pub(super) fn set_result(&mut self, exponent: u32, result: Id) {
        self.tagged_result = (exponent + 1) << ID_BITS | result;
    }

    /// Whichever result it holds; 0 for none.
    pub(super) fn any_result(&self) -> Id {
        self.tagged_result & ID_MASK
    }

    /// The node after a collection. `new_id` gives `None` for what was freed, which can only be its result.
    pub(super) fn renumbered(&self, new_id: impl Fn(Id) -> Option<Id>) -> Self {
        let mut node = Self::new(self.children().map(|child| new_id(child).unwrap_or(0)), self.is_base());
        node.tagged_result = new_id(self.any_result()).map_or(0, |result| self.tagged_result & !ID_MASK | result);
        node
    }
}

impl Item for Node {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let [a, b, c, d] = self.key.map(u64::from);
        folded_multiply((a | b << 32) ^ 0x9e37_79b9_7f4a_7c15, (c | d << 32) ^ 0xd1b5_4a32_d192_ed03)
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// 32x32 cells, ordered so that four leaves become the kernel's vectors by shifts alone:
/// word `[q][j]` has row `8j + 2q` in its low half and the next row in its high half.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Leaf([[u64; 4]; 4]);

impl Leaf {
    pub(super) fn from_rows(rows: &Rows) -> Self {
        let word = |y: usize| u64::from(rows[y]) | u64::from(rows[y + 1]) << 32;
        Self(std::array::from_fn(|q| std::array::from_fn(|j| word(8 * j + 2 * q))))
    }

    pub(super) fn rows(&self) -> Rows {
        std::array::from_fn(|y| (self.0[y % 8 / 2][y / 8] >> (y % 2 * 32)) as u32)
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) fn population(&self) -> u64 {
        self.0.as_flattened().iter().map(|word| u64::from(word.count_ones())).sum()
    }
}

impl Item for Leaf {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let mut sum = 0u64;
        let (mut first_key, mut second_key) = (0x9e37_79b9_7f4a_7c15u64, 0xd1b5_4a32_d192_ed03u64);
        for &[first, second] in self.0.as_flattened().as_chunks().0 {
            sum = sum.wrapping_add(folded_multiply(first ^ first_key, second ^ second_key));
            (first_key, second_key) =
                (first_key.wrapping_mul(0xaef1_7502_108e_f2d9), second_key.wrapping_mul(0xdb4f_0b91_75ae_2165));
        }
        folded_multiply(sum, first_key)
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        self.0.as_flattened().iter().zip(other.0.as_flattened()).fold(0, |any, (a, b)| any | (a ^ b)) == 0
    }
}

/// The middle 32x32 cells of four leaves, `generations` on: at most 16, or the unknown surroundings would reach them.
#[inline(always)]
pub(super) fn step_leaves<S: Simd>(
    simd: S,
    circuit: &mut impl Circuit,
    [nw, ne, sw, se]: [&Leaf; 4],
    generations: u32,
) -> Leaf {
    const LOW: u64 = 0xffff_ffff;
    let mut cells = [Vector::splat(simd, 0); 8];
    for q in 0..4 {
        let west = u64x4::load_array_ref(simd, &nw.0[q]).combine(u64x4::load_array_ref(simd, &sw.0[q]));
        let east = u64x4::load_array_ref(simd, &ne.0[q]).combine(u64x4::load_array_ref(simd, &se.0[q]));
        cells[2 * q] = (west & LOW) | (east << 32);
        cells[2 * q + 1] = (west >> 32) | (east & !LOW);
    }
    for _ in 0..generations {
        cells = step_alone(simd, circuit, &cells);
    }
    let mut middle = Leaf::zeroed();
    for q in 0..4 {
        let packed = ((cells[2 * q] >> 16) & LOW) | ((cells[2 * q + 1] << 16) & !LOW);
        packed.slide::<2>(packed).split().0.store_array(&mut middle.0[q]);
    }
    middle
}
