//! Between HashLife's arenas and the outside: importing and exporting a `Pattern`, and counting cells.

use foldhash::HashMap;

use super::arena::{Id, Table};
use super::node::{BASE_LEVEL, Node};
use super::step::Halt;
use super::store::HashLife;
use crate::engine::error::RunError;
use crate::engine::kernel::{Code, Leaf};
use crate::life::Pattern;
use crate::life::budget::{Budget, Stop, in_slices};
use crate::life::pattern::{LEAF_LEVEL, NODE_COST, NodeInterner, Tree, release};
use crate::task::{Progress, WORK_BETWEEN_YIELDS, block_on};

/// Up to this level a population fits `u64`.
const SMALL_POPULATION_LEVEL: u32 = 31;

/// Rough nanoseconds to visit a node and note it in a memo.
const VISIT_COST: u64 = 100;

impl HashLife {
    /// Makes `pattern` the current one. What was learnt of earlier patterns is kept, if there is room for it.
    pub(super) async fn import_pattern(&mut self, pattern: &Pattern, progress: &Progress) -> Result<(), RunError> {
        if self.compaction.is_some() {
            self.forget_everything();
        }
        self.pinned.clear();
        let (root, level) = pattern.root();
        let mut imported = HashMap::default();
        imported.reserve(usize::try_from(pattern.node_count().branches).unwrap_or(0));
        let mut is_fresh = self.nodes.len == 1;
        loop {
            let nodes = self.nodes.table(progress).await?;
            let leaves = self.leaves.table(progress).await?;
            let mut importer = Importer { nodes, leaves, imported: &mut imported, work: 0 };
            let outcome = importer.import(root, level);
            progress.yield_after(importer.work).await?;
            match outcome {
                Ok(id) => {
                    self.root = id;
                    self.level = level;
                    self.last_size = pattern.node_count();
                    return Ok(());
                }
                Err(Halt::TimeToYield) => {}
                Err(full) if self.grow(full, progress).await? => {}
                Err(_) if is_fresh => return Err(self.out_of_memory()),
                Err(_) => {
                    self.forget_everything();
                    imported.clear();
                    is_fresh = true;
                }
            }
        }
    }

    pub(super) async fn export_pattern(&mut self, progress: &Progress) -> Result<Pattern, RunError> {
        self.finish_compaction(progress).await?;
        let mut interner = NodeInterner::with_room_for(self.last_size.leaves);
        let mut exporter =
            Exporter { nodes: &self.nodes.items, leaves: &self.leaves.items, exported: HashMap::default() };
        exporter.exported.reserve(usize::try_from(self.last_size.branches).unwrap_or(0));
        let root = in_slices(progress, |budget| exporter.export(&mut interner, budget, self.root, self.level)).await?;
        release(exporter.exported.into_values(), progress).await?;
        let pattern = interner.finish(root, self.level, progress).await?;
        self.last_size = pattern.node_count();
        Ok(pattern)
    }

    /// How many leaves the pattern would have if nothing were shared; it saturates.
    pub(super) async fn count_leaves(&mut self, progress: &Progress) -> Result<u64, RunError> {
        fn count(nodes: &[Node], id: Id, memo: &mut HashMap<Id, u64>, budget: &mut Budget) -> Result<u64, Stop> {
            let node = &nodes[id as usize];
            if id == 0 || node.is_base() {
                return Ok(node.children().into_iter().filter(|&leaf| leaf != 0).count() as u64);
            }
            if let Some(&known) = memo.get(&id) {
                return Ok(known);
            }
            budget.spend(VISIT_COST)?;
            let mut sum = 0u64;
            for child in node.children() {
                sum = sum.saturating_add(count(nodes, child, memo, budget)?);
            }
            memo.insert(id, sum);
            Ok(sum)
        }
        self.finish_compaction(progress).await?;
        let mut memo = HashMap::default();
        Ok(in_slices(progress, |budget| count(&self.nodes.items, self.root, &mut memo, budget)).await?)
    }

    pub(super) fn count_cells(&mut self) -> u128 {
        if self.compaction.is_some() {
            // It cannot fail without a cancellation.
            let _ = block_on(self.finish_compaction(&Progress::new()));
        }
        if self.populations.len() < self.nodes.len {
            self.populations.reserve_exact(self.nodes.capacity() - self.populations.len());
            self.populations.resize(self.nodes.len, 0);
        }
        let mut counter = Counter {
            code: &*self.kernel.code,
            nodes: &self.nodes.items,
            leaves: &self.leaves.items,
            small: &mut self.populations,
            large: HashMap::default(),
        };
        counter.count(self.root, self.level)
    }
}

struct Importer<'a> {
    nodes: Table<'a, Node>,
    leaves: Table<'a, Leaf>,
    imported: &'a mut HashMap<usize, Id>,
    /// Rough nanoseconds since it began.
    work: u64,
}

impl Importer<'_> {
    fn import(&mut self, tree: &Tree, level: u32) -> Result<Id, Halt> {
        if tree.is_empty() {
            return Ok(0);
        }
        if let Some(rows) = tree.rows() {
            let leaf = Leaf::from_rows(rows);
            return self.leaves.intern(&leaf, self.leaves.prepare(&leaf)).ok_or(Halt::LeavesFull);
        }
        if let Some(&id) = self.imported.get(&tree.id()) {
            return Ok(id);
        }
        if self.work > WORK_BETWEEN_YIELDS {
            return Err(Halt::TimeToYield);
        }
        self.work += 4 * VISIT_COST;
        let mut children = [0; 4];
        for (id, child) in children.iter_mut().zip(tree.children()) {
            *id = self.import(child, level - 1)?;
        }
        let node = Node::new(children, level == BASE_LEVEL);
        let id = self.nodes.intern(&node, self.nodes.prepare(&node)).ok_or(Halt::NodesFull)?;
        self.imported.insert(tree.id(), id);
        Ok(id)
    }
}

struct Exporter<'a> {
    nodes: &'a [Node],
    leaves: &'a [Leaf],
    exported: HashMap<Id, Tree>,
}

impl Exporter<'_> {
    fn export(&mut self, interner: &mut NodeInterner, budget: &mut Budget, id: Id, level: u32) -> Result<Tree, Stop> {
        if id == 0 {
            return Ok(Tree::Empty);
        }
        if level == LEAF_LEVEL {
            return Ok(interner.leaf(self.leaves[id as usize].rows())?);
        }
        if let Some(tree) = self.exported.get(&id) {
            return Ok(tree.clone());
        }
        budget.spend(4 * NODE_COST)?;
        let children = self.nodes[id as usize].children();
        let tree =
            interner.branch_with(|interner, quarter| self.export(interner, budget, children[quarter], level - 1))?;
        self.exported.insert(id, tree.clone());
        Ok(tree)
    }
}

struct Counter<'a> {
    code: &'a dyn Code,
    nodes: &'a [Node],
    leaves: &'a [Leaf],
    /// By node, and 0 where it is not known yet. It outlives the count, so a later one costs only what is new.
    small: &'a mut [u64],
    large: HashMap<Id, u128>,
}

impl Counter<'_> {
    fn count(&mut self, id: Id, level: u32) -> u128 {
        if level <= SMALL_POPULATION_LEVEL || id == 0 {
            return self.count_small(id).into();
        }
        if let Some(&count) = self.large.get(&id) {
            return count;
        }
        let count = self.nodes[id as usize].children().into_iter().map(|child| self.count(child, level - 1)).sum();
        self.large.insert(id, count);
        count
    }

    #[inline(always)]
    fn count_small(&mut self, id: Id) -> u64 {
        match self.small[id as usize] {
            0 if id != 0 => self.count_afresh(id),
            known => known,
        }
    }

    fn count_afresh(&mut self, id: Id) -> u64 {
        let node = self.nodes[id as usize];
        let mut count = 0;
        for child in node.children() {
            count += if node.is_base() {
                self.code.count_ones(self.leaves[child as usize].words())
            } else {
                self.count_small(child)
            };
        }
        self.small[id as usize] = count;
        count
    }
}
