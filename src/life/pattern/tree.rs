//! The nodes of the quadtree. A node does not know its level or place; a walk carries them.

use std::sync::Arc;

/// A leaf is 2^5 cells a side.
pub(crate) const LEAF_LEVEL: u32 = 5;
/// The level of a root that spans the universe.
pub(crate) const MAX_LEVEL: u32 = 63;

/// The cells of a leaf: a word to a row, top first, with the leftmost cell in the lowest bit.
pub(crate) type Rows = [u32; 32];

/// A square of cells. A leaf or branch always holds a live cell.
#[derive(Clone, Default)]
pub(crate) enum Tree {
    #[default]
    Empty,
    Leaf(Arc<Leaf>),
    Branch(Arc<Branch>),
}

pub(crate) struct Leaf {
    rows: Rows,
    population: u32,
}

pub(crate) struct Branch {
    /// North-west, north-east, south-west, south-east: bit 0 of the index is x, and bit 1 is y.
    children: [Tree; 4],
    population: u128,
    leaves: u64,
}

static NO_CHILDREN: [Tree; 4] = [Tree::Empty, Tree::Empty, Tree::Empty, Tree::Empty];

impl Tree {
    /// A node with its reference counts and the allocator's header.
    pub(crate) const LEAF_BYTES: usize = size_of::<Leaf>() + 28;
    pub(crate) const BRANCH_BYTES: usize = size_of::<Branch>() + 32;

    pub(crate) fn leaf(rows: Rows) -> Self {
        match rows.iter().map(|row| row.count_ones()).sum() {
            0 => Self::Empty,
            population => Self::Leaf(Arc::new(Leaf { rows, population })),
        }
    }

    pub(crate) fn branch(children: [Self; 4]) -> Self {
        // Saturating, because a file can spell a tree past the universe before it is refused.
        let population = children.iter().map(Self::population).fold(0, u128::saturating_add);
        let leaves = children.iter().map(Self::leaves).fold(0, u64::saturating_add);
        if population == 0 { Self::Empty } else { Self::Branch(Arc::new(Branch { children, population, leaves })) }
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    pub(crate) fn population(&self) -> u128 {
        match self {
            Self::Empty => 0,
            Self::Leaf(leaf) => leaf.population.into(),
            Self::Branch(branch) => branch.population,
        }
    }

    /// How many leaves it would have if nothing were shared; it saturates.
    pub(crate) fn leaves(&self) -> u64 {
        match self {
            Self::Empty => 0,
            Self::Leaf(_) => 1,
            Self::Branch(branch) => branch.leaves,
        }
    }

    /// The key of memos: unique among live nodes, and 0 for empty. A memo must not outlive the nodes that it names.
    pub(crate) fn id(&self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Leaf(leaf) => Arc::as_ptr(leaf).addr(),
            Self::Branch(branch) => Arc::as_ptr(branch).addr(),
        }
    }

    pub(crate) fn rows(&self) -> Option<&Rows> {
        if let Self::Leaf(leaf) = self { Some(&leaf.rows) } else { None }
    }

    pub(crate) fn rows_or_dead(&self) -> &Rows {
        self.rows().unwrap_or(&[0; 32])
    }

    pub(crate) fn children(&self) -> &[Self; 4] {
        if let Self::Branch(branch) = self { &branch.children } else { &NO_CHILDREN }
    }

    /// The same cells in the middle of a square of twice the side.
    pub(crate) fn padded(&self) -> Self {
        Self::branch(std::array::from_fn(|quarter| {
            let mut children = NO_CHILDREN.clone();
            children[3 - quarter] = self.children()[quarter].clone();
            Self::branch(children)
        }))
    }

    /// The middle square of half the side, if it holds every live cell.
    pub(super) fn middle_if_all(&self) -> Option<Self> {
        let inner = |quarter: usize| &self.children()[quarter].children()[3 - quarter];
        let outer_is_empty = |quarter: usize| {
            let children = self.children()[quarter].children();
            (0..4).all(|child| child == 3 - quarter || children[child].is_empty())
        };
        (0..4).all(outer_is_empty).then(|| Self::branch(std::array::from_fn(|quarter| inner(quarter).clone())))
    }

    /// In a root of `root_level`, the square of a lower `level` that is `column` and `row` such squares from the origin.
    pub(crate) fn square(&self, root_level: u32, level: u32, column: i128, row: i128) -> &Self {
        let depth = root_level - level;
        let (x, y) = (column + (1 << (depth - 1)), row + (1 << (depth - 1)));
        if (x | y) >> depth != 0 {
            return &NO_CHILDREN[0];
        }
        (0..depth).rev().fold(self, |tree, bit| {
            &tree.children()[usize::from(x >> bit & 1 == 1) + 2 * usize::from(y >> bit & 1 == 1)]
        })
    }
}
