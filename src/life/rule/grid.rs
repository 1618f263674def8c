//! The plane, the torus and the box.

use crate::language::tr;
use crate::life::{Point, Rect};

/// Where cells live. A bounded grid lies round the origin, as [`Rect::centred`] places it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grid {
    /// The unbounded plane.
    #[default]
    Infinite,
    /// Opposite edges are joined.
    Torus {
        /// Cells across.
        width: u32,
        /// Cells down.
        height: u32,
    },
    /// Everything outside is dead for ever.
    Box {
        /// Cells across.
        width: u32,
        /// Cells down.
        height: u32,
    },
}

impl Grid {
    pub(crate) fn size(self) -> Option<(u32, u32)> {
        match self {
            Self::Infinite => None,
            Self::Torus { width, height } | Self::Box { width, height } => Some((width, height)),
        }
    }

    /// The cells of a torus or box; `None` for the plane.
    pub fn area(self) -> Option<Rect> {
        self.size().map(|(width, height)| Rect::centred(width, height))
    }

    /// Where live cells may be.
    pub(crate) fn room(self) -> Rect {
        self.area().unwrap_or(Rect::UNIVERSE)
    }

    /// The cell that `cell` stands for: a torus wraps it, and there is none outside a box.
    pub(crate) fn locate(self, cell: Point) -> Option<Point> {
        let room = self.room();
        match self {
            Self::Torus { width, height } => {
                let min = room.top_left();
                Some(min.offset((cell.x - min.x).rem_euclid(width.into()), (cell.y - min.y).rem_euclid(height.into())))
            }
            _ => room.contains(cell).then_some(cell),
        }
    }

    /// Such as "80x15 torus".
    pub(crate) fn describe(self) -> String {
        match self {
            Self::Infinite => tr!("grid-infinite-grid").to_owned(),
            Self::Torus { width, height } => tr!("grid-x-torus", width, height),
            Self::Box { width, height } => tr!("grid-x-box", width, height),
        }
    }
}
