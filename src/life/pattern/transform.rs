//! Moving, turning and flipping a pattern without expanding it.

use foldhash::HashMap;

use super::{LEAF_LEVEL, NodeInterner, Pattern, Rows, SMALLEST_ROOT, Tree};
use crate::life::limits::{MAX_NODES, coordinate};
use crate::life::{Point, Symmetry, TooLarge};

impl Pattern {
    /// The same cells, `dx` to the right and `dy` down.
    pub fn translated(&self, dx: i64, dy: i64) -> Result<Self, TooLarge> {
        self.shifted(dx.into(), dy.into())
    }

    /// The same cells, with the top-left corner of their bounds at `corner`.
    pub fn moved_to(&self, corner: Point) -> Result<Self, TooLarge> {
        let from = self.bounds().map_or(corner, |bounds| bounds.top_left());
        self.shifted(i128::from(corner.x) - i128::from(from.x), i128::from(corner.y) - i128::from(from.y))
    }

    pub(crate) fn shifted(&self, dx: i128, dy: i128) -> Result<Self, TooLarge> {
        let Some(bounds) = self.bounds().filter(|_| (dx, dy) != (0, 0)) else { return Ok(self.clone()) };
        let mut reach = 0;
        for corner in [bounds.top_left(), bounds.bottom_right()] {
            for moved in [coordinate(i128::from(corner.x) + dx)?, coordinate(i128::from(corner.y) + dy)?] {
                reach |= moved ^ (moved >> 63);
            }
        }
        let level = (65 - reach.leading_zeros()).max(SMALLEST_ROOT);
        let mut interner = NodeInterner::default();
        let root = shifted_root(&mut interner, &self.root_at(level), self.level.max(level), level, (dx, dy))?;
        interner.finish(root, level)
    }

    /// Moves a tree that may be larger than the universe, such as a file's, and makes it a pattern.
    pub(crate) fn from_shifted_root(root: &Tree, level: u32, dx: i128, dy: i128) -> Result<Self, TooLarge> {
        let mut interner = NodeInterner::default();
        let root = shifted_root(&mut interner, &root.padded(), level + 1, level + 1, (dx, dy))?;
        interner.finish(root, level + 1)
    }

    /// Every cell taken where [`Symmetry::apply`] takes it.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut memo = HashMap::default();
        let root = transform(&self.root, symmetry, &mut memo);
        Self { root, level: self.level, weight: memo.len() * Tree::LEAF_BYTES }
    }
}

/// A root of `level` that holds the cells of `source`, which is at least as large, moved by `(dx, dy)`.
fn shifted_root(
    interner: &mut NodeInterner,
    source: &Tree,
    source_level: u32,
    level: u32,
    (dx, dy): (i128, i128),
) -> Result<Tree, TooLarge> {
    let mut shifter = Shifter { x: -dx, y: -dy, memo: HashMap::default() };
    let (column, row) = ((-dx >> (level - 1)) - 1, (-dy >> (level - 1)) - 1);
    interner.branch_with(|interner, quarter| {
        let squares = [0, 1, 2, 3].map(|part: usize| {
            let (across, down) = ((quarter & 1) + (part & 1), (quarter >> 1) + (part >> 1));
            source.square(source_level, level - 1, column + across as i128, row + down as i128)
        });
        shifter.window(interner, squares, level - 1)
    })
}

/// Cuts squares out of a tree at an offset. The offset within a square is the same all across a level,
/// so the four squares under a window decide it.
struct Shifter {
    x: i128,
    y: i128,
    memo: HashMap<[usize; 4], Tree>,
}

impl Shifter {
    fn window(&mut self, interner: &mut NodeInterner, squares: [&Tree; 4], level: u32) -> Result<Tree, TooLarge> {
        let key = squares.map(Tree::id);
        if key == [0; 4] || (self.x | self.y) & ((1 << level) - 1) == 0 {
            return Ok(squares[0].clone());
        }
        if let Some(known) = self.memo.get(&key) {
            return Ok(known.clone());
        }
        if self.memo.len() > 2 * MAX_NODES {
            return Err(TooLarge::Pattern);
        }
        let window = if level == LEAF_LEVEL {
            interner.leaf(self.leaf_window(squares.map(Tree::rows_or_dead)))?
        } else {
            let (left, top) =
                (usize::from(self.x >> (level - 1) & 1 == 1), usize::from(self.y >> (level - 1) & 1 == 1));
            interner.branch_with(|interner, quarter| {
                let under = [0, 1, 2, 3].map(|part: usize| {
                    let (x, y) = (left + (quarter & 1) + (part & 1), top + (quarter >> 1) + (part >> 1));
                    &squares[x / 2 + y / 2 * 2].children()[x % 2 + y % 2 * 2]
                });
                self.window(interner, under, level - 1)
            })?
        };
        self.memo.insert(key, window.clone());
        Ok(window)
    }

    fn leaf_window(&self, leaves: [&Rows; 4]) -> Rows {
        let (left, top) = (u32::from((self.x & 31) as u8), usize::from((self.y & 31) as u8));
        std::array::from_fn(|row| {
            let (west, y) = ((top + row) / 32 * 2, (top + row) % 32);
            leaves[west][y] >> left | leaves[west + 1][y].unbounded_shl(32 - left)
        })
    }
}

fn transform(tree: &Tree, symmetry: Symmetry, memo: &mut HashMap<usize, Tree>) -> Tree {
    if tree.is_empty() {
        return Tree::Empty;
    }
    if let Some(known) = memo.get(&tree.id()) {
        return known.clone();
    }
    let (swap, mirror_x, mirror_y) = symmetry.steps();
    let transformed = if let Some(&rows) = tree.rows() {
        let mut rows = if swap { transposed(rows) } else { rows };
        if mirror_y {
            rows.reverse();
        }
        Tree::leaf(if mirror_x { rows.map(u32::reverse_bits) } else { rows })
    } else {
        Tree::branch(std::array::from_fn(|quarter| {
            let unmirrored = quarter ^ usize::from(mirror_x) ^ (2 * usize::from(mirror_y));
            let source = if swap { [0, 2, 1, 3][unmirrored] } else { unmirrored };
            transform(&tree.children()[source], symmetry, memo)
        }))
    };
    memo.insert(tree.id(), transformed.clone());
    transformed
}

/// Swaps the off-diagonal blocks of each size in turn.
fn transposed(mut rows: Rows) -> Rows {
    for (size, low) in [(16, 0x0000_ffff), (8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)] {
        for y in (0..32).filter(|y| y & size == 0) {
            let difference = (rows[y] >> size ^ rows[y + size]) & low;
            rows[y] ^= difference << size;
            rows[y + size] ^= difference;
        }
    }
    rows
}
