//! The recursion: the future of a node's middle, from the futures of nine and then four smaller nodes.
//!
//! It never allocates or collects. When an arena is full or it is time to yield it returns, and on the way out each
//! frame pins the nodes that it had made. Their results survive a collection, so the same step, begun again, runs
//! straight back to where it stopped.

use super::arena::{Id, Table};
use super::base::Base;
use super::node::Node;
use crate::life::pattern::LEAF_LEVEL;
use crate::task::WORK_BETWEEN_YIELDS;

/// Why a step returned early.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Halt {
    NodesFull,
    LeavesFull,
    TimeToYield,
}

/// Rough nanoseconds for each half of the step of a node above the base.
const HALF_STEP_COST: u64 = 140;

/// A root is above the base, and above a pattern's leaves, whatever the size of HashLife's own.
const SMALLEST_ROOT: u32 = LEAF_LEVEL + 2;

pub(super) struct Stepper<'a, B: Base> {
    pub(super) nodes: Table<'a, Node>,
    pub(super) leaves: Table<'a, B::Leaf>,
    pub(super) base: &'a mut B,
    pub(super) pinned: &'a mut Vec<Id>,
    /// Rough nanoseconds since it began.
    pub(super) work: u64,
    /// The step is 2^`exponent` generations; a node too small for that goes as far as it can.
    pub(super) exponent: u32,
}

impl<B: Base> Stepper<'_, B> {
    /// Steps a root that is centred on the origin, and gives the new root and its level.
    pub(super) fn step_root(&mut self, mut root: Id, mut level: u32) -> Result<(Id, u32), Halt> {
        while level < self.exponent + 2 || level <= SMALLEST_ROOT || self.middle_if_all(root).is_none() {
            root = self.padded(root, level)?;
            level += 1;
        }
        // The cells are now in the middle half. They may spread by a quarter, so the result must cover this whole root.
        root = self.padded(root, level)?;
        self.pinned.push(root);
        root = self.result(root, level + 1)?;
        while let Some(middle) = self.middle_if_all(root).filter(|_| level > SMALLEST_ROOT) {
            root = self.node(middle, false)?;
            level -= 1;
        }
        Ok((root, level))
    }

    fn padded(&mut self, root: Id, level: u32) -> Result<Id, Halt> {
        let [nw, ne, sw, se] = self.children(root);
        let corners = [[0, 0, 0, nw], [0, 0, ne, 0], [0, sw, 0, 0], [se, 0, 0, 0]];
        let corners = self.nodes_of(corners, level == B::LEVEL)?;
        self.node(corners, false)
    }

    /// The four squares round the middle of `root`, if they hold every live cell.
    fn middle_if_all(&self, root: Id) -> Option<[Id; 4]> {
        match self.children(root).map(|child| self.children(child)) {
            [[0, 0, 0, nw], [0, 0, ne, 0], [0, sw, 0, 0], [se, 0, 0, 0]] => Some([nw, ne, sw, se]),
            _ => None,
        }
    }

    #[inline(always)]
    fn children(&self, id: Id) -> [Id; 4] {
        self.nodes.items[id as usize].children()
    }

    #[inline(always)]
    fn node(&mut self, children: [Id; 4], is_base: bool) -> Result<Id, Halt> {
        if children == [0; 4] {
            return Ok(0);
        }
        let node = Node::new(children, is_base);
        self.nodes.intern(&node, self.nodes.prepare(&node)).ok_or(Halt::NodesFull)
    }

    /// Looks several nodes up together, so that their waits for memory overlap.
    #[inline(always)]
    fn nodes_of<const N: usize>(&mut self, children: [[Id; 4]; N], is_base: bool) -> Result<[Id; N], Halt> {
        let mut hashes = [0; N];
        let mut ids = [0; N];
        for index in 0..N {
            hashes[index] = self.nodes.prepare(&Node::new(children[index], is_base));
        }
        for hash in hashes {
            self.nodes.prefetch_item(hash);
        }
        for index in 0..N {
            if children[index] != [0; 4] {
                ids[index] =
                    self.nodes.intern(&Node::new(children[index], is_base), hashes[index]).ok_or(Halt::NodesFull)?;
            }
        }
        Ok(ids)
    }

    /// The middle half of a node above the base, one step on.
    #[inline(always)]
    fn result(&mut self, id: Id, level: u32) -> Result<Id, Halt> {
        match self.nodes.items[id as usize].result(self.exponent.min(level - 2)) {
            Some(result) => Ok(result),
            None if id == 0 => Ok(0),
            None if level == B::LEVEL + 1 => self.compute::<true>(id, level),
            None => self.compute::<false>(id, level),
        }
    }

    /// `ABOVE_BASE` says that the node's children are base nodes.
    fn compute<const ABOVE_BASE: bool>(&mut self, id: Id, level: u32) -> Result<Id, Halt> {
        if self.work > WORK_BETWEEN_YIELDS {
            return Err(Halt::TimeToYield);
        }
        self.work += HALF_STEP_COST;
        let [nw, ne, sw, se] = self.children(id);
        let [a, b, c, d] = [self.children(nw), self.children(ne), self.children(sw), self.children(se)];
        let [north, west, middle, east, south] = self.nodes_of(
            [
                [a[1], b[0], a[3], b[2]],
                [a[2], a[3], c[0], c[1]],
                [a[3], b[2], c[1], d[0]],
                [b[2], b[3], d[0], d[1]],
                [c[1], d[0], c[3], d[2]],
            ],
            ABOVE_BASE,
        )?;
        let nine = [nw, north, ne, west, middle, east, sw, south, se];
        let result = self.finish::<ABOVE_BASE>(&nine, level).inspect_err(|_| self.pinned.extend(nine))?;
        self.nodes.items[id as usize].set_result(self.exponent.min(level - 2), result);
        Ok(result)
    }

    #[inline(always)]
    fn finish<const ABOVE_BASE: bool>(&mut self, nine: &[Id; 9], level: u32) -> Result<Id, Halt> {
        let r = self.results::<ABOVE_BASE, 9>(nine, level - 1)?;
        let four =
            [[r[0], r[1], r[3], r[4]], [r[1], r[2], r[4], r[5]], [r[3], r[4], r[6], r[7]], [r[4], r[5], r[7], r[8]]];
        let quarters = if self.exponent >= level - 2 {
            self.work += HALF_STEP_COST;
            let four = self.nodes_of(four, ABOVE_BASE)?;
            self.results::<ABOVE_BASE, 4>(&four, level - 1).inspect_err(|_| self.pinned.extend(four))?
        } else if ABOVE_BASE {
            let mut middles = [0; 4];
            for (middle, leaves) in middles.iter_mut().zip(four) {
                let leaf = self.step_leaves(leaves, 0);
                *middle = self.leaf(&leaf, self.leaves.prepare(&leaf))?;
            }
            middles
        } else {
            // A plain loop, since `map` is not inlined here.
            let mut middles = [[0; 4]; 4];
            for (middle, [nw, ne, sw, se]) in middles.iter_mut().zip(four) {
                *middle = [self.children(nw)[3], self.children(ne)[2], self.children(sw)[1], self.children(se)[0]];
            }
            self.nodes_of(middles, level == B::LEVEL + 2)?
        };
        self.node(quarters, ABOVE_BASE)
    }

    #[inline(always)]
    fn results<const BASE: bool, const N: usize>(&mut self, ids: &[Id; N], level: u32) -> Result<[Id; N], Halt> {
        let exponent = self.exponent.min(if BASE { B::LEVEL } else { level } - 2);
        let mut results = [0; N];
        let mut missing = 0u32;
        for index in 0..N {
            let known = self.nodes.items[ids[index] as usize].result(exponent);
            results[index] = known.unwrap_or(0);
            missing |= u32::from(known.is_none() & (ids[index] != 0)) << index;
        }
        if missing == 0 {
            return Ok(results);
        }
        if BASE {
            self.base_cases(ids, &mut results, missing, exponent)?;
            return Ok(results);
        }
        // A node with no result yet will need its children, which may be anywhere in memory.
        for index in set_bits(missing) {
            self.children(ids[index]).into_iter().for_each(|child| self.nodes.prefetch_id(child));
        }
        for index in set_bits(missing) {
            results[index] = self.result(ids[index], level)?;
        }
        Ok(results)
    }

    /// Steps the base nodes that `missing` has a bit for. Each leaf is looked up only after the next has been
    /// computed, by when its slot has arrived from memory.
    fn base_cases(&mut self, ids: &[Id], results: &mut [Id], mut missing: u32, exponent: u32) -> Result<(), Halt> {
        let mut waiting: Option<(usize, B::Leaf, u64)> = None;
        while missing != 0 || waiting.is_some() {
            let mut computed = None;
            if missing != 0 {
                let index = missing.trailing_zeros() as usize;
                missing &= missing - 1;
                let leaf = self.step_leaves(self.children(ids[index]), 1 << exponent);
                computed = Some((index, leaf, self.leaves.prepare(&leaf)));
            }
            if let Some((index, leaf, hash)) = &waiting {
                results[*index] = self.leaf(leaf, *hash)?;
                self.nodes.items[ids[*index] as usize].set_result(exponent, results[*index]);
            }
            waiting = computed;
        }
        Ok(())
    }

    #[inline(always)]
    fn step_leaves(&mut self, [nw, ne, sw, se]: [Id; 4], generations: u32) -> B::Leaf {
        let all = &*self.leaves.items;
        let leaves = [&all[nw as usize], &all[ne as usize], &all[sw as usize], &all[se as usize]];
        let (middle, work) = self.base.step(leaves, generations);
        self.work += work;
        middle
    }

    #[inline(always)]
    fn leaf(&mut self, leaf: &B::Leaf, hash: u64) -> Result<Id, Halt> {
        if B::is_empty(leaf) { Ok(0) } else { self.leaves.intern(leaf, hash).ok_or(Halt::LeavesFull) }
    }
}

/// The places of the bits that are set, from the lowest.
#[inline(always)]
fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
