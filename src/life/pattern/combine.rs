//! Adding, removing and cutting out cells. What a change does not touch stays shared with its source.

use foldhash::HashMap;

use super::walk::{child_corner, square};
use super::{LEAF_LEVEL, NodeInterner, Pattern, Tree};
use crate::life::limits::MAX_NODES;
use crate::life::{Point, Rect, TooLarge};

impl Pattern {
    /// The cells that are alive in either.
    pub fn union(&self, other: &Self) -> Result<Self, TooLarge> {
        let mut union = self.combine(other, Operation::Union)?;
        union.weight += other.weight;
        Ok(union)
    }

    /// The cells that are alive here and dead in `other`.
    pub fn difference(&self, other: &Self) -> Result<Self, TooLarge> {
        self.combine(other, Operation::Difference)
    }

    /// The cells inside `area`.
    pub fn inside(&self, area: Rect) -> Result<Self, TooLarge> {
        self.cut(area, true)
    }

    /// The cells outside `area`.
    pub fn outside(&self, area: Rect) -> Result<Self, TooLarge> {
        self.cut(area, false)
    }

    fn combine(&self, other: &Self, operation: Operation) -> Result<Self, TooLarge> {
        let level = self.level.max(other.level);
        let (mut interner, a, b) = (NodeInterner::default(), self.root_at(level), other.root_at(level));
        let root = Combiner { operation, memo: HashMap::default() }.combine(&mut interner, &a, &b)?;
        interner.finish(root, level)
    }

    fn cut(&self, area: Rect, keep_inside: bool) -> Result<Self, TooLarge> {
        let half = 1i64 << (self.level - 1);
        let mut interner = NodeInterner::default();
        let mut cutter = Cutter { area, keep_inside, memo: HashMap::default() };
        let root = cutter.cut(&mut interner, &self.root, Point::new(-half, -half), self.level)?;
        interner.finish(root, self.level)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Union,
    Difference,
}

struct Combiner {
    operation: Operation,
    memo: HashMap<(usize, usize), Tree>,
}

impl Combiner {
    fn combine(&mut self, interner: &mut NodeInterner, a: &Tree, b: &Tree) -> Result<Tree, TooLarge> {
        let is_union = self.operation == Operation::Union;
        if b.is_empty() {
            return Ok(a.clone());
        }
        if a.is_empty() || a.id() == b.id() {
            return Ok(if is_union { b.clone() } else { Tree::Empty });
        }
        if let Some(known) = self.memo.get(&(a.id(), b.id())) {
            return Ok(known.clone());
        }
        if self.memo.len() > 2 * MAX_NODES {
            return Err(TooLarge::Pattern);
        }
        let combined = match (a.rows(), b.rows()) {
            (Some(a), Some(b)) => {
                interner.leaf(std::array::from_fn(|y| if is_union { a[y] | b[y] } else { a[y] & !b[y] }))?
            }
            _ => interner.branch_with(|interner, quarter| {
                self.combine(interner, &a.children()[quarter], &b.children()[quarter])
            })?,
        };
        self.memo.insert((a.id(), b.id()), combined.clone());
        Ok(combined)
    }
}

struct Cutter {
    area: Rect,
    keep_inside: bool,
    /// By node, and by the part of it that the area covers: along a straight edge that repeats.
    memo: HashMap<(usize, Rect), Tree>,
}

impl Cutter {
    fn cut(&mut self, interner: &mut NodeInterner, tree: &Tree, corner: Point, level: u32) -> Result<Tree, TooLarge> {
        let whole = square(corner, level);
        let covered = match whole.intersection(self.area) {
            Some(covered) if covered != whole && !tree.is_empty() => covered,
            covered => return Ok(if covered.is_some() == self.keep_inside { tree.clone() } else { Tree::Empty }),
        };
        let middle = whole.centre();
        let key = (tree.id(), covered.offset(-i128::from(middle.x), -i128::from(middle.y)));
        if let Some(known) = self.memo.get(&key) {
            return Ok(known.clone());
        }
        let part = if level == LEAF_LEVEL {
            let (min, max) = (covered.top_left(), covered.bottom_right());
            let columns = u32::MAX << (min.x & 31) & u32::MAX >> (31 - (max.x & 31));
            let mut rows = *tree.rows_or_dead();
            for (y, row) in (corner.y..).zip(&mut rows) {
                let mask = if (min.y..=max.y).contains(&y) { columns } else { 0 };
                *row &= if self.keep_inside { mask } else { !mask };
            }
            interner.leaf(rows)?
        } else {
            interner.branch_with(|interner, quarter| {
                self.cut(interner, &tree.children()[quarter], child_corner(corner, level, quarter), level - 1)
            })?
        };
        self.memo.insert(key, part.clone());
        Ok(part)
    }
}
