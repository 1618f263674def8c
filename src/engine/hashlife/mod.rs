//! HashLife: equal squares are stored once, and each remembers its own future.
//!
//! A node of side 2^n decides its middle half for the next 2^(n-2) generations. So whatever repeats, in space or in
//! time, is computed once, and a step of a billion generations can cost less than a thousand steps of one.

mod arena;
mod collect;
mod exchange;
mod node;
mod step;

use super::RunError;
use super::kernel::Kernel;
use crate::life::TooLarge;
use crate::life::pattern::MAX_LEVEL;
use crate::task::Progress;
use arena::{Arena, Id, MAX_CAPACITY};
use collect::{Compaction, Keep};
use node::{BASE_LEVEL, Leaf, Node};
use step::{Halt, Stepper};

/// The largest step is 2^this: a node's tag has room for no more.
pub(super) const MAX_EXPONENT: u32 = 62;

const FIRST_NODES: usize = 3 << 7;
const FIRST_LEAVES: usize = 3 << 5;

/// From this size on, a run of small steps collects instead of growing, so that a long run levels off.
const PLATEAU_BYTES: usize = 96 << 20;

/// A step that has needed this many collections is given up for a shorter one.
const MOST_COLLECTIONS: u32 = 24;

pub(super) struct HashLife {
    nodes: Arena<Node>,
    leaves: Arena<Leaf>,
    /// Centred on the origin.
    root: Id,
    level: u32,
    /// The nodes that the step in flight has made.
    pinned: Vec<Id>,
    compaction: Option<Compaction>,
    populations: Vec<u64>,
    memory: usize,
    /// Rough nanoseconds spent so far.
    work: u64,
}

/// A step that was taken.
pub(super) struct Stepped {
    /// It may be less than was asked for, if memory or the universe had no room for more.
    pub(super) exponent: u32,
    pub(super) work: u64,
    pub(super) collections: u32,
}

impl HashLife {
    pub(super) fn new(memory: usize) -> Result<Self, RunError> {
        Ok(Self {
            nodes: Arena::new(FIRST_NODES)?,
            leaves: Arena::new(FIRST_LEAVES)?,
            root: 0,
            level: BASE_LEVEL,
            pinned: Vec::new(),
            compaction: None,
            populations: Vec::new(),
            memory,
            work: 0,
        })
    }

    fn forget_everything(&mut self) -> Result<(), RunError> {
        *self = Self::new(self.memory)?;
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.root == 0
    }

    pub(super) fn bytes(&self) -> usize {
        bytes_for(self.nodes.capacity(), self.leaves.capacity())
    }

    fn out_of_memory(&self) -> RunError {
        RunError::Memory { bytes: self.memory }
    }

    /// Advances by 2^`exponent` generations or a smaller power of two. After an error the pattern is as it was.
    pub(super) fn step(
        &mut self,
        kernel: &mut Kernel,
        mut exponent: u32,
        progress: &Progress,
    ) -> Result<Stepped, RunError> {
        self.finish_compaction(progress)?;
        let (work_before, lens_before) = (self.work, (self.nodes.len, self.leaves.len));
        let (mut collections, mut collections_at_this_exponent) = (0, 0);
        loop {
            self.pinned.clear();
            let (nodes, leaves) = (self.nodes.table(progress)?, self.leaves.table(progress)?);
            let (pinned, work) = (&mut self.pinned, &mut self.work);
            let mut stepper = Stepper { nodes, leaves, kernel, progress, pinned, work, exponent };
            let obstacle = match stepper.step_root(self.root, self.level) {
                Ok((root, level)) if level <= MAX_LEVEL => {
                    (self.root, self.level) = (root, level);
                    return Ok(Stepped { exponent, work: self.work - work_before, collections });
                }
                Ok(_) => TooLarge::Coordinate.into(),
                Err(Halt::Cancelled) => return Err(RunError::Cancelled),
                Err(full) => {
                    let is_small_step = self.nodes.len.abs_diff(lens_before.0) < self.nodes.capacity() / 16
                        && self.leaves.len.abs_diff(lens_before.1) < self.leaves.capacity() / 16;
                    let levels_off = is_small_step && collections == 0 && self.bytes() >= PLATEAU_BYTES;
                    if !levels_off && self.grow(full, progress)? {
                        continue;
                    }
                    collections += 1;
                    collections_at_this_exponent += 1;
                    let is_thrashing = collections_at_this_exponent > MOST_COLLECTIONS;
                    if (!is_thrashing || exponent == 0 && collections_at_this_exponent < 4 * MOST_COLLECTIONS)
                        && self.make_room(full, progress)?
                    {
                        continue;
                    }
                    self.out_of_memory()
                }
            };
            exponent = exponent.checked_sub(1).ok_or(obstacle)?;
            collections_at_this_exponent = 0;
        }
    }

    /// Enlarges the arena that is full, if the cap and the system allow it.
    fn grow(&mut self, full: Halt, progress: &Progress) -> Result<bool, RunError> {
        let (nodes, leaves) = (self.nodes.capacity(), self.leaves.capacity());
        // Small arenas grow faster, since each growth means a new table.
        for factor in [8, 4, 2] {
            let (nodes, leaves) =
                if full == Halt::NodesFull { (nodes * factor, leaves) } else { (nodes, leaves * factor) };
            let bytes = bytes_for(nodes, leaves);
            if bytes > self.memory
                || nodes.max(leaves) > MAX_CAPACITY
                || factor > 2 && bytes > (self.memory / 16).min(self.bytes() + (10 << 20))
            {
                continue;
            }
            let resized = if full == Halt::NodesFull {
                self.nodes.resize(nodes, progress)
            } else {
                self.leaves.resize(leaves, progress)
            };
            if resized != Err(RunError::SystemMemory) {
                return resized.map(|()| true);
            }
        }
        Ok(false)
    }

    /// Collects, ever more harshly, until the arena that is full has room to work in.
    fn make_room(&mut self, full: Halt, progress: &Progress) -> Result<bool, RunError> {
        let used = |engine: &Self| match full {
            Halt::NodesFull => engine.nodes.len as f64 / engine.nodes.capacity() as f64,
            _ => engine.leaves.len as f64 / engine.leaves.capacity() as f64,
        };
        self.collect(Keep::AllResults, progress)?;
        if used(self) < 0.6 || self.grow(full, progress)? {
            return Ok(true);
        }
        self.collect(Keep::PinnedResults, progress)?;
        if used(self) < 0.6 {
            return Ok(true);
        }
        // The other arena may be holding memory that it no longer needs.
        if full == Halt::NodesFull && self.leaves.len < self.leaves.capacity() / 4 {
            self.leaves.resize(self.leaves.capacity() / 2, progress)?;
        } else if full == Halt::LeavesFull && self.nodes.len < self.nodes.capacity() / 4 {
            self.nodes.resize(self.nodes.capacity() / 2, progress)?;
        }
        Ok(self.grow(full, progress)? || used(self) < 0.95)
    }

    #[cfg(test)]
    pub(super) fn collect_now(&mut self, keep_results: bool) {
        self.collect(if keep_results { Keep::AllResults } else { Keep::PinnedResults }, &Progress::new()).unwrap();
    }
}

/// Both arenas when full, with their tables and the memo of populations.
fn bytes_for(nodes: usize, leaves: usize) -> usize {
    Arena::<Node>::bytes_for(nodes) + nodes * size_of::<u64>() + Arena::<Leaf>::bytes_for(leaves)
}
