//! What a hand does on the grid, without any toolkit: the camera, strokes, the selection and the stamp.

mod body;
mod camera;
mod selection;
mod stamp;
mod stroke;
#[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window tells a glider's lane"))]
mod timing;

pub(crate) use body::body_of;
pub(crate) use camera::Camera;
pub(crate) use selection::Selection;
pub(crate) use stamp::{Stamp, StampChange};
pub(crate) use stroke::{line, straightened};
#[cfg(feature = "gui")]
pub(crate) use timing::Glider;
pub(crate) use timing::TimingError;

/// What a press on the grid does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Draw,
    Erase,
    Select,
    Pan,
    Label,
    /// Takes the state to draw from a cell.
    Pick,
}

/// A move in cells, across and down. It is wide enough to cross the universe.
pub(crate) type Shift = (i128, i128);

pub(crate) fn shift_between(from: crate::life::Point, to: crate::life::Point) -> Shift {
    (i128::from(to.x) - i128::from(from.x), i128::from(to.y) - i128::from(from.y))
}
