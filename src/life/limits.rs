//! The limits that keep every input within seconds and a couple of gigabytes.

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
    #[error("too large: coordinates must stay within ±2^62")]
    Coordinate,
    /// The generation would not fit 64 bits.
    #[error("too large: the generation must stay below 2^64")]
    Generation,
    /// A file, uncompressed, would be over 512 MB.
    #[error("too large: a file may hold at most 512 MB, uncompressed")]
    File,
    /// A soup, or a file that lists its cells, covers too much.
    #[error(
        "too large: cells listed one by one may fill at most 2^20 squares of 32x32, as a square of 32,768 a side does"
    )]
    Listing,
    /// The pattern has too much that does not repeat.
    #[error("too large: a pattern may have at most 1,310,720 distinct leaves and 2^22 distinct nodes")]
    Pattern,
    /// A torus or box has a side over a million cells.
    #[error("too large: a torus or box may be at most 1,000,000 cells a side")]
    Grid,
}

/// Why long work on a pattern gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PatternError {
    #[error("cancelled")]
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
pub(crate) fn nearest_coordinate(value: i128) -> i64 {
    coordinate(value).unwrap_or(if value < 0 { -EDGE } else { EDGE - 1 })
}
