//! Collects cells in any order, then builds the tree from the bottom up.

use foldhash::HashMap;

use super::{LEAF_LEVEL, NodeInterner, Pattern, Rows, SMALLEST_ROOT, Tree};
use crate::life::limits::{EDGE, MAX_LEAVES, coordinate};
use crate::life::{Point, TooLarge};

/// A leaf's column and row, in squares of 32 cells from the origin.
type Place = (i64, i64);

#[derive(Default)]
pub(crate) struct Builder {
    leaves: Vec<(Place, Rows)>,
    index: HashMap<Place, usize>,
    last: usize,
}

impl Builder {
    pub(crate) fn add_cell(&mut self, cell: Point) -> Result<(), TooLarge> {
        self.add_word(cell.x >> LEAF_LEVEL, cell.y, 1 << (cell.x & 31))
    }

    /// Adds `length` live cells from (`x`, `y`) rightwards.
    pub(crate) fn add_run(&mut self, x: i128, y: i128, length: u64) -> Result<(), TooLarge> {
        if length > 32 * MAX_LEAVES as u64 {
            return Err(TooLarge::Listing);
        }
        let (first, last, y) = (coordinate(x)?, coordinate(x + i128::from(length) - 1)?, coordinate(y)?);
        for column in first >> LEAF_LEVEL..=last >> LEAF_LEVEL {
            let (from, to) = ((first - (column << 5)).max(0), (last - (column << 5)).min(31));
            self.add_word(column, y, u32::MAX << from & u32::MAX >> (31 - to))?;
        }
        Ok(())
    }

    /// Adds the cells of `word` to row `y`, from x = 32 `column` rightwards.
    #[inline(always)]
    pub(crate) fn add_word(&mut self, column: i64, y: i64, word: u32) -> Result<(), TooLarge> {
        if word != 0 {
            self.rows_at((column, y >> LEAF_LEVEL))?[usize::from((y & 31) as u8)] |= word;
        }
        Ok(())
    }

    #[inline]
    fn rows_at(&mut self, place: Place) -> Result<&mut Rows, TooLarge> {
        // Files are read row by row, so the leaf after the last one is nearly always the one wanted.
        self.last += 1;
        if self.leaves.get(self.last).is_none_or(|(next, _)| *next != place) {
            self.last = self.find_or_make(place)?;
        }
        Ok(&mut self.leaves[self.last].1)
    }

    fn find_or_make(&mut self, place: Place) -> Result<usize, TooLarge> {
        if let Some(&index) = self.index.get(&place) {
            return Ok(index);
        }
        let places = -EDGE >> LEAF_LEVEL..EDGE >> LEAF_LEVEL;
        if !places.contains(&place.0) || !places.contains(&place.1) {
            return Err(TooLarge::Coordinate);
        }
        if self.leaves.len() == MAX_LEAVES {
            return Err(TooLarge::Listing);
        }
        self.index.insert(place, self.leaves.len());
        self.leaves.push((place, [0; 32]));
        Ok(self.leaves.len() - 1)
    }

    pub(crate) fn finish(self) -> Result<Pattern, TooLarge> {
        let mut interner = NodeInterner::default();
        let leaves: Result<_, _> =
            self.leaves.iter().map(|(place, rows)| Ok((*place, interner.leaf(*rows)?))).collect();
        drop(self);
        Pattern::from_squares(interner, leaves?, LEAF_LEVEL)
    }
}

impl Pattern {
    /// Joins squares of one `level`, each at its own column and row in such squares from the origin.
    pub(crate) fn from_squares(
        mut interner: NodeInterner,
        mut squares: Vec<(Place, Tree)>,
        level: u32,
    ) -> Result<Self, TooLarge> {
        let reach = squares.iter().fold(0, |bits, ((x, y), _)| bits | (x ^ (x >> 63)) | (y ^ (y >> 63)));
        let depth = (65 - reach.leading_zeros()).max(SMALLEST_ROOT.saturating_sub(level));
        for ((x, y), _) in &mut squares {
            (*x, *y) = (*x + (1 << (depth - 1)), *y + (1 << (depth - 1)));
        }
        let root = join(&mut interner, &mut squares, depth)?;
        interner.finish(root, level + depth)
    }
}

fn join(interner: &mut NodeInterner, squares: &mut [(Place, Tree)], depth: u32) -> Result<Tree, TooLarge> {
    if squares.is_empty() || depth == 0 {
        return Ok(squares.first_mut().map(|(_, tree)| std::mem::take(tree)).unwrap_or_default());
    }
    let quarter_of = |((x, y), _): &(Place, Tree)| {
        usize::from(x >> (depth - 1) & 1 == 1) + 2 * usize::from(y >> (depth - 1) & 1 == 1)
    };
    squares.sort_unstable_by_key(quarter_of);
    interner.branch_with(|interner, quarter| {
        let from = squares.partition_point(|square| quarter_of(square) < quarter);
        let to = squares.partition_point(|square| quarter_of(square) <= quarter);
        join(interner, &mut squares[from..to], depth - 1)
    })
}
