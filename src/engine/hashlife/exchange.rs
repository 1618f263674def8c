//! Between HashLife's arenas and the outside: importing and exporting a `Pattern`, and counting cells.

use foldhash::HashMap;

use super::HashLife;
use super::arena::{Id, Table};
use super::node::{BASE_LEVEL, Leaf, Node};
use super::step::Halt;
use crate::engine::RunError;
use crate::life::Pattern;
use crate::life::pattern::{LEAF_LEVEL, NodeInterner, Tree};
use crate::task::Progress;

/// Up to this level a population fits `u64`.
const SMALL_POPULATION_LEVEL: u32 = 31;

impl HashLife {
    /// Makes `pattern` the current one. What was learnt of earlier patterns is kept, if there is room for it.
    pub(in crate::engine) fn import(&mut self, pattern: &Pattern, progress: &Progress) -> Result<(), RunError> {
        if self.compaction.is_some() {
            self.forget_everything()?;
        }
        self.pinned.clear();
        let (root, level) = pattern.root();
        let (mut imported, mut is_fresh) = (HashMap::default(), self.nodes.len == 1);
        loop {
            let (nodes, leaves) = (self.nodes.table(progress)?, self.leaves.table(progress)?);
            match (Importer { nodes, leaves, imported: &mut imported, progress }).import(root, level) {
                Ok(id) => {
                    (self.root, self.level) = (id, level);
                    return Ok(());
                }
                Err(Halt::Cancelled) => return Err(RunError::Cancelled),
                Err(full) if self.grow(full, progress)? => {}
                Err(_) if is_fresh => return Err(self.out_of_memory()),
                Err(_) => {
                    self.forget_everything()?;
                    (imported, is_fresh) = (HashMap::default(), true);
                }
            }
        }
    }

    pub(in crate::engine) fn export(&mut self, progress: &Progress) -> Result<Pattern, RunError> {
        self.finish_compaction(progress)?;
        let mut interner = NodeInterner::default();
        let (nodes, leaves) = (&*self.nodes.items, &*self.leaves.items);
        let root = Exporter { nodes, leaves, exported: HashMap::default(), progress }.export(
            &mut interner,
            self.root,
            self.level,
        )?;
        Ok(crate::task::block_on(interner.finish(root, self.level, progress))?)
    }

    /// How many leaves the pattern would have if nothing were shared; it saturates.
    pub(in crate::engine) fn leaves_if_expanded(&mut self, progress: &Progress) -> Result<u64, RunError> {
        fn count(nodes: &[Node], id: Id, memo: &mut HashMap<Id, u64>) -> u64 {
            let node = &nodes[id as usize];
            if id == 0 || node.is_base() {
                return node.children().into_iter().filter(|&leaf| leaf != 0).count() as u64;
            }
            if let Some(&known) = memo.get(&id) {
                return known;
            }
            let sum = node.children().into_iter().map(|child| count(nodes, child, memo)).fold(0, u64::saturating_add);
            memo.insert(id, sum);
            sum
        }
        self.finish_compaction(progress)?;
        Ok(count(&self.nodes.items, self.root, &mut HashMap::default()))
    }

    pub(in crate::engine) fn population(&mut self) -> u128 {
        // It cannot fail without a cancellation.
        let _ = self.finish_compaction(&Progress::new());
        if self.populations.len() < self.nodes.len {
            self.populations.reserve_exact(self.nodes.capacity() - self.populations.len());
            self.populations.resize(self.nodes.len, 0);
        }
        let (nodes, leaves) = (&*self.nodes.items, &*self.leaves.items);
        Counter { nodes, leaves, small: &mut self.populations, large: HashMap::default() }.count(self.root, self.level)
    }
}

struct Importer<'a> {
    nodes: Table<'a, Node>,
    leaves: Table<'a, Leaf>,
    imported: &'a mut HashMap<usize, Id>,
    progress: &'a Progress,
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
        if self.progress.is_cancelled() {
            return Err(Halt::Cancelled);
        }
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
    progress: &'a Progress,
}

impl Exporter<'_> {
    fn export(&mut self, interner: &mut NodeInterner, id: Id, level: u32) -> Result<Tree, RunError> {
        if id == 0 {
            return Ok(Tree::Empty);
        }
        if level == LEAF_LEVEL {
            return Ok(interner.leaf(self.leaves[id as usize].rows())?);
        }
        if let Some(tree) = self.exported.get(&id) {
            return Ok(tree.clone());
        }
        RunError::check(self.progress)?;
        let children = self.nodes[id as usize].children();
        let tree = interner.branch_with(|interner, quarter| self.export(interner, children[quarter], level - 1))?;
        self.exported.insert(id, tree.clone());
        Ok(tree)
    }
}

struct Counter<'a> {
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
            count += if node.is_base() { self.leaves[child as usize].population() } else { self.count_small(child) };
        }
        self.small[id as usize] = count;
        count
    }
}
