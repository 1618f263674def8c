//! The limits that keep every input within seconds and a couple of gigabytes.

use crate::language::tr;
use crate::task::Cancelled;

/// Coordinates run from `-EDGE` to `EDGE - 1`, so that a population fits `u128`.
pub(crate) const EDGE: i64 = 1 << 62;
pub(crate) const MAX_FILE_BYTES: usize = 512 << 20;
/// The leaves of a soup, or of a pattern that is spelt out cell by cell.
pub(crate) const MAX_LISTED_LEAVES: usize = 1 << 20;
/// The distinct leaves of any pattern. The extra quarter is room for the largest soup to spread when it runs.
pub(crate) const MAX_LEAVES: usize = MAX_LISTED_LEAVES + MAX_LISTED_LEAVES / 4;
pub(crate) const MAX_NODES: usize = 1 << 22;
pub(crate) const MAX_GRID_SIDE: u32 = 1_000_000;

/// A limit that an input or a run would pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TooLarge {
    /// A cell would lie beyond the edge of the universe.
    #[error("{}", tr!("limits-too-large-coordinates-must"))]
    Coordinate,
    /// The generation would not fit 64 bits.
    #[error("{}", tr!("limits-too-large-generation-must"))]
    Generation,
    /// A file, uncompressed, would be over 512 MB.
    #[error("{}", tr!("limits-too-large-file-may"))]
    File,
    /// A soup, or a file that lists its cells, covers too much.
    #[error("{}", tr!("limits-too-large-cells-listed"))]
    Listing,
    /// The pattern has too much that does not repeat.
    #[error("{}", tr!("limits-too-large-pattern-may"))]
    Pattern,
    /// A torus or box has a side over a million cells.
    #[error("{}", tr!("limits-too-large-torus-or"))]
    Grid,
}

/// Why long work on a pattern gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PatternError {
    #[error("{}", tr!("cancelled"))]
    Cancelled,
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

impl From<Cancelled> for PatternError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Narrows the result of coordinate arithmetic, which is done in `i128` so that it cannot wrap.
pub(crate) fn coordinate(value: i128) -> Result<i64, TooLarge> {
    i64::try_from(value).ok().filter(|value| (-EDGE..EDGE).contains(value)).ok_or(TooLarge::Coordinate)
}

/// The coordinate nearest to `value`.
#[inline]
pub(crate) fn nearest_coordinate(value: i128) -> i64 {
    coordinate(value).unwrap_or(if value < 0 { -EDGE } else { EDGE - 1 })
}
