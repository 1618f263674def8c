//! Makes nodes so that equal ones are shared, and holds the result to the limits.

use std::collections::hash_map::Entry;
use std::hash::{Hash, Hasher};

use foldhash::{HashMap, HashSet};

use super::{Pattern, Rows, Tree};
use crate::life::TooLarge;
use crate::life::limits::{MAX_LEAVES, MAX_NODES};

#[derive(Default)]
pub(crate) struct NodeInterner {
    leaves: HashSet<ByRows>,
    branches: HashMap<[usize; 4], Tree>,
}

impl NodeInterner {
    pub(crate) fn leaf(&mut self, rows: Rows) -> Result<Tree, TooLarge> {
        if let Some(known) = self.leaves.get(&rows) {
            return Ok(known.0.clone());
        }
        let leaf = Tree::leaf(rows);
        if !leaf.is_empty() {
            if self.leaves.len() == MAX_LEAVES {
                return Err(TooLarge::Pattern);
            }
            self.leaves.insert(ByRows(leaf.clone()));
        }
        Ok(leaf)
    }

    pub(crate) fn branch(&mut self, children: [Tree; 4]) -> Result<Tree, TooLarge> {
        let is_full = self.branches.len() == MAX_NODES;
        match self.branches.entry(children.each_ref().map(Tree::id)) {
            Entry::Occupied(known) => Ok(known.get().clone()),
            Entry::Vacant(slot) if *slot.key() == [0; 4] => Ok(Tree::Empty),
            Entry::Vacant(_) if is_full => Err(TooLarge::Pattern),
            Entry::Vacant(slot) => Ok(slot.insert(Tree::branch(children)).clone()),
        }
    }

    /// A branch whose four children `child` makes, in order.
    pub(crate) fn branch_with<E: From<TooLarge>>(
        &mut self,
        mut child: impl FnMut(&mut Self, usize) -> Result<Tree, E>,
    ) -> Result<Tree, E> {
        let children = [child(self, 0)?, child(self, 1)?, child(self, 2)?, child(self, 3)?];
        Ok(self.branch(children)?)
    }

    /// The pattern whose root, centred on the origin, is `root`.
    pub(crate) fn finish(self, root: Tree, level: u32) -> Result<Pattern, TooLarge> {
        Pattern::from_root(root, level, self.leaves.len() * Tree::LEAF_BYTES + self.branches.len() * Tree::BRANCH_BYTES)
    }
}

/// A leaf that is looked up by its cells, without a second copy of them as the key.
struct ByRows(Tree);

impl std::borrow::Borrow<Rows> for ByRows {
    fn borrow(&self) -> &Rows {
        self.0.rows_or_dead()
    }
}

impl Hash for ByRows {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.rows_or_dead().hash(state);
    }
}

impl PartialEq for ByRows {
    fn eq(&self, other: &Self) -> bool {
        self.0.rows() == other.0.rows()
    }
}

impl Eq for ByRows {}
