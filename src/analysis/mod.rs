//! What a pattern is and will do, and why a cell changes. It all works on copies, and never on the open design.
//!
//! Whatever can take long is `async` and yields through its [`Progress`](crate::Progress), so that it can be cancelled
//! and can share a browser's only thread.

pub(crate) mod animation;
mod apgcode;
mod budget;
mod cell_set;
mod census;
mod clusters;
mod describe;
mod ending;
mod growth_check;
mod identify;
mod identity;
mod look_ahead;
mod mismatch;
mod motion;
mod names;
mod periodic;
mod populations;
mod preview;
mod runner;
mod shifts;
mod source;
#[cfg(test)]
mod tests;
pub(crate) mod why;

pub(crate) use budget::Budget;
pub use identify::identify;
pub(crate) use identify::identify_within;
#[allow(unused_imports)]
pub(crate) use identify::{identify_async, identify_keyframe_async};
pub use identity::{CensusRow, Identity, Kind};
#[allow(unused_imports)]
pub(crate) use preview::{MOST_PREVIEWED_CELLS, Preview, preview_async};

/// The earlier names of what is in [`animation`], for the callers that still use them.
pub(crate) mod film {
    pub(crate) use super::animation::{Animation as Film, MOST_FRAMES, whole_area};
}
