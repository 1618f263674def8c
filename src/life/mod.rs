//! The vocabulary that every other module speaks.
//!
//! x grows to the right and y downwards, as in every Life file.

pub(crate) mod budget;
mod design;
mod geometry;
pub(crate) mod limits;
#[cfg(test)]
pub(crate) mod naive;
pub(crate) mod pattern;
pub(crate) mod rule;
mod soup;
mod soup_symmetry;

pub use design::{Design, Keyframe, Label, View};
pub use geometry::{Point, Rect, Symmetry};
pub(crate) use limits::PatternError;
pub use limits::TooLarge;
pub use pattern::Pattern;
pub use rule::{Grid, Rule, RuleError, Surface};
pub use soup::Soup;
pub(crate) use soup_symmetry::{SizeMisfit, SoupSymmetry};
