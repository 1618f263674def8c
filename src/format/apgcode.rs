//! Catagolue's codes for small objects, such as `xq4_153` for the glider: strips five rows high, a digit to a column.

use super::error::FormatError;
use super::loaded::Loaded;
use super::pacing::{WORK_PER_BYTE, finish_cells};
use crate::life::Point;
use crate::life::pattern::Builder;
use crate::task::{Progress, block_on};
use crate::words::quoted;

/// Whether `text` starts as the code of a still life, an oscillator or a spaceship does.
pub(crate) fn is_code(text: &str) -> bool {
    parts(text).is_some()
}

/// The letter for the kind, its number, and the body.
fn parts(code: &str) -> Option<(&str, u64, &str)> {
    let (prefix, body) = code.strip_prefix('x')?.split_once('_')?;
    let (kind, number) = prefix.split_at_checked(1).filter(|(kind, _)| ["s", "p", "q"].contains(kind))?;
    Some((kind, number.parse().ok()?, body))
}

pub(crate) fn read(code: &str) -> Result<Loaded, FormatError> {
    block_on(read_async(code, &Progress::new()))
}

pub(super) async fn read_async(code: &str, progress: &Progress) -> Result<Loaded, FormatError> {
    let (kind, number, body) = parts(code).ok_or_else(|| {
        FormatError::new(format!("{} spells no cells: only apgcodes that start with xs, xp or xq do", quoted(code)))
    })?;
    let mut builder = Builder::default();
    let mut x = 0;
    let mut strip = 0;
    let mut digits = body
        .chars()
        .map(|c| c.to_digit(36).ok_or_else(|| FormatError::new(format!("{c:?} has no meaning in an apgcode"))));
    while let Some(digit) = digits.next() {
        progress.yield_after(5 * WORK_PER_BYTE).await?;
        match digit? {
            32 => x += 2,
            33 => x += 3,
            34 => {
                x +=
                    4 + i64::from(digits.next().ok_or_else(|| FormatError::new("the apgcode is cut short after a y"))??)
            }
            35 => {
                x = 0;
                strip += 1;
            }
            column => {
                for row in (0..5).filter(|row| column >> row & 1 == 1) {
                    builder.add_cell(Point::new(x, 5 * strip + row))?;
                }
                x += 1;
            }
        }
    }
    let mut loaded = Loaded::default();
    loaded.design.pattern = finish_cells(builder, progress).await?;
    let population = loaded.design.pattern.population();
    if body.is_empty() {
        return Err(FormatError::new("the apgcode is cut short after its prefix"));
    }
    if kind == "s" && population != number.into() {
        loaded.warnings.push(format!("the apgcode promises {number} cells but spells {population}"));
    }
    loaded.design.name = code.chars().take(200).collect();
    Ok(loaded)
}
