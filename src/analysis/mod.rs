//! What a pattern is and will do, and why a cell changes. It all works on copies, and never on the open design.
//!
//! Whatever can take long is `async` and yields through its [`Progress`](crate::Progress), so that it can be cancelled
//! and can share a browser's only thread.

pub(crate) mod animation;
mod any_rule;
mod apgcode;
mod ash;
mod budget;
mod cell_set;
mod census;
#[cfg(any(test, feature = "gui"))]
mod classify;
mod clusters;
mod describe;
mod ending;
mod glider;
mod growth_check;
mod identify;
mod identity;
#[cfg(any(test, feature = "gui"))]
mod keyframe;
mod look_ahead;
mod mismatch;
mod motion;
mod names;
mod periodic;
mod populations;
#[cfg(any(test, feature = "gui"))]
mod preview;
mod reflection;
mod runner;
mod settling;
mod shifts;
mod source;
pub(crate) mod stepped_animation;
#[cfg(test)]
mod tests;
mod trace;
pub(crate) mod why;

pub(crate) use budget::Budget;
#[cfg(any(test, feature = "gui"))]
pub(crate) use classify::classify;
pub(crate) use glider::Glider;
pub use identify::identify;
pub(crate) use identify::{identify_async, identify_from};
pub use identity::{CensusRow, Identity, Kind};
#[cfg(feature = "gui")]
pub(crate) use keyframe::identify_keyframe_async;
#[cfg(feature = "gui")]
pub(crate) use preview::{MOST_PREVIEWED_CELLS, Preview, preview_async};
pub(crate) use runner::{CELL_WORK, Cycle, Runner};
pub(crate) use settling::{Settled, Settler};
