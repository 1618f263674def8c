//! The three ways in which a RON file spells cells: rows, points, or a root in the file's table of squares.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::squares::{SquaresIn, SquaresOut, Trees};
use super::syntax::{charge, for_each};
use crate::format::FormatError;
use crate::life::pattern::Builder;
use crate::life::{Pattern, Point, Rect, TooLarge};
use crate::task::Progress;

#[derive(Serialize)]
#[serde(rename = "Cells")]
pub(crate) enum CellsOut {
    Rows { x: i64, y: i64, rows: Vec<String> },
    Points(Vec<(i64, i64)>),
    Tree { root: u32 },
}

impl CellsOut {
    /// Whichever form a person would rather read, or failing that the compact one.
    pub(super) fn new(pattern: &Pattern, squares: &mut SquaresOut<'_>) -> Result<Self, FormatError> {
        let Some(bounds) = pattern.bounds() else { return Ok(Self::Rows { x: 0, y: 0, rows: Vec::new() }) };
        let is_small = bounds.width() <= 256 && bounds.height() <= 256;
        Ok(if is_small && u128::from(bounds.width() * bounds.height()) <= 4096 + 100 * pattern.population() {
            Self::rows(pattern, bounds)
        } else if pattern.population() <= 500 {
            let mut points: Vec<(i64, i64)> = pattern.cells().map(|cell| (cell.x, cell.y)).collect();
            points.sort_unstable_by_key(|&(x, y)| (y, x));
            Self::Points(points)
        } else {
            Self::Tree { root: squares.add(pattern)? }
        })
    }

    pub(crate) fn rows(pattern: &Pattern, area: Rect) -> Self {
        let (min, max) = (area.top_left(), area.bottom_right());
        let row =
            |y: i64| (min.x..=max.x).map(|x| if pattern.is_alive(Point::new(x, y)) { 'O' } else { '.' }).collect();
        Self::Rows { x: min.x, y: min.y, rows: (min.y..=max.y).map(row).collect() }
    }
}

#[derive(Deserialize)]
#[serde(rename = "Cells", deny_unknown_fields)]
pub(crate) enum CellsIn {
    Rows {
        #[serde(default)]
        x: i64,
        #[serde(default)]
        y: i64,
        #[serde(deserialize_with = "read_rows")]
        rows: Pattern,
    },
    Points(#[serde(deserialize_with = "read_points")] Pattern),
    Tree {
        root: u32,
    },
}

impl CellsIn {
    /// For a file that has no table of squares.
    pub(crate) fn into_plain_pattern(self) -> Result<Pattern, FormatError> {
        self.into_pattern(&SquaresIn::default().into_trees(&Progress::new())?)
    }

    pub(super) fn into_pattern(self, squares: &Trees) -> Result<Pattern, FormatError> {
        match self {
            Self::Rows { x, y, rows } => Ok(charged(rows.translated(x, y))?),
            Self::Points(pattern) => Ok(pattern),
            Self::Tree { root } => squares.pattern(root),
        }
    }
}

fn charged(pattern: Result<Pattern, TooLarge>) -> Result<Pattern, TooLarge> {
    pattern.and_then(|pattern| charge(pattern.weight()).map(|()| pattern))
}

fn read_rows<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Pattern, D::Error> {
    let (mut builder, mut y) = (Builder::default(), 0);
    for_each(deserializer, |row: String| {
        for (x, c) in (0..).zip(row.chars()) {
            match c {
                'O' | 'o' | '*' => builder.add_cell(Point::new(x, y))?,
                '.' | ' ' => {}
                _ => {
                    return Err(FormatError::new(format!(
                        "{c:?} in row {} is no cell: a dot or a space is dead, and O or * is alive",
                        y + 1
                    )));
                }
            }
        }
        y += 1;
        Ok(())
    })?;
    charged(builder.finish()).map_err(de::Error::custom)
}

fn read_points<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Pattern, D::Error> {
    let mut builder = Builder::default();
    for_each(deserializer, |point: (i64, i64)| Ok(builder.add_cell(point.into())?))?;
    charged(builder.finish()).map_err(de::Error::custom)
}
