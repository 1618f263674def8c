//! What a pattern is and will do, and why a cell changes. It all works on copies, and never on the open design.

mod census;
mod clusters;
mod describe;
mod ending;
pub(crate) mod film;
mod growth;
mod identify;
mod names;
mod probe;
#[cfg(test)]
mod tests;
pub(crate) mod why;

pub(crate) use identify::{Budget, identify_within};
pub use identify::{CensusRow, Identity, Kind, identify};
