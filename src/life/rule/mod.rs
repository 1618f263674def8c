//! Rules of every family, and the grids that they run on.
//!
//! The cells *around* one are nine, in reading order: the first is the north-west neighbour, and the fifth is the cell
//! itself. With two states they are the bits of a number, from the lowest.

mod background;
mod definition;
mod error;
pub(crate) mod file;
pub(crate) mod gallery;
mod grid;
mod grid_text;
pub(crate) mod hensel;
mod interned;
pub(crate) mod long_range;
mod map;
mod marks;
mod names;
mod neighbourhood;
mod notation;
mod parse;
mod print;
#[cfg(feature = "gui")]
mod random;
mod states;
mod surface;
#[cfg(test)]
mod tests;

pub(crate) use definition::Family;
pub use definition::Rule;
pub use error::RuleError;
pub use grid::Grid;
#[cfg(test)]
pub(crate) use hensel::transformed;
pub(crate) use marks::Marks;
#[cfg(any(test, feature = "gui"))]
pub(crate) use neighbourhood::Neighbourhood;
pub(crate) use neighbourhood::{Around, CENTRE, OWN, offset_of};
pub(crate) use parse::{RuleName, is_file_name};
pub use surface::Surface;
#[cfg(any(test, feature = "gui"))]
pub(crate) use surface::{Edges, Join};
