//! A rectangle of the grid, and what can be done to the cells in it.

use super::{Shift, shift_between};
use crate::engine::{RunError, Simulation};
use crate::life::{Pattern, Rect, Rule, Symmetry, TooLarge};
use crate::task::Progress;

#[derive(Clone, Debug)]
pub(crate) struct Selection {
    pub(crate) area: Rect,
    floating: Option<Floating>,
}

/// Cells that were moved stay apart from what they cover, so that nudging them across others picks up none.
#[derive(Clone, Debug)]
struct Floating {
    cells: Pattern,
    beneath: Pattern,
    /// The two together. Once the grid holds anything else, they are out of date.
    whole: Pattern,
}

/// The selection after a change, and the whole grid.
type Changed = (Selection, Pattern);

impl Selection {
    pub(crate) fn new(area: Rect) -> Self {
        Self { area, floating: None }
    }

    fn floating_on(&self, whole: &Pattern) -> Option<&Floating> {
        self.floating.as_ref().filter(|floating| floating.whole.is_same(whole))
    }

    /// The selected cells of `whole`.
    pub(crate) fn cells(&self, whole: &Pattern) -> Result<Pattern, TooLarge> {
        self.floating_on(whole).map_or_else(|| whole.inside(self.area), |floating| Ok(floating.cells.clone()))
    }

    /// What is left when they are taken away.
    pub(crate) fn beneath(&self, whole: &Pattern) -> Result<Pattern, TooLarge> {
        self.floating_on(whole).map_or_else(|| whole.outside(self.area), |floating| Ok(floating.beneath.clone()))
    }

    pub(crate) fn moved(&self, whole: &Pattern, (dx, dy): Shift) -> Result<Changed, TooLarge> {
        self.replaced(whole, self.area.offset(dx, dy), self.cells(whole)?.shifted(dx, dy)?)
    }

    /// Turned or flipped in place.
    pub(crate) fn transformed(&self, whole: &Pattern, symmetry: Symmetry) -> Result<Changed, TooLarge> {
        let image = symmetry.apply_to_rect(self.area);
        // Halves round towards zero, so that two quarter turns do not creep.
        let slack = (i128::from(self.area.width()) - i128::from(image.width())) / 2;
        let (dx, dy) = shift_between(image.top_left(), self.area.top_left());
        let (dx, dy) = (dx + slack, dy - slack);
        self.replaced(whole, image.offset(dx, dy), self.cells(whole)?.transformed(symmetry).shifted(dx, dy)?)
    }

    /// One generation on, as if nothing else were there. The rectangle grows to hold it.
    pub(crate) fn advanced(&self, whole: &Pattern, rule: Rule, progress: &Progress) -> Result<Changed, RunError> {
        let cells = Simulation::run(&self.cells(whole)?, rule, 1, progress)?;
        Ok(self.replaced(whole, cells.bounds().map_or(self.area, |bounds| bounds.union(self.area)), cells)?)
    }

    pub(crate) fn replaced(&self, whole: &Pattern, area: Rect, cells: Pattern) -> Result<Changed, TooLarge> {
        let beneath = self.beneath(whole)?;
        let whole = beneath.union(&cells)?;
        Ok((Self { area, floating: Some(Floating { cells, beneath, whole: whole.clone() }) }, whole))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Point;
    use crate::life::naive::picture;

    #[test]
    fn nudging_across_other_cells_leaves_them_alone() {
        let mut state = (Selection::new(Rect::spanning(Point::new(0, 0), Point::new(1, 0))), picture("O..O"));
        for _ in 0..5 {
            state = state.0.moved(&state.1, (1, 0)).unwrap();
        }
        assert_eq!(state.1, picture("...O.O"));
    }

    #[test]
    fn four_quarter_turns_change_nothing() {
        let start = picture("OOOO./O...O");
        let mut state = (Selection::new(start.bounds().unwrap()), start.clone());
        for turn in 1..=4 {
            state = state.0.transformed(&state.1, Symmetry::TurnRight).unwrap();
            assert_eq!(Some(state.0.area), state.1.bounds());
            assert_eq!(state.1 == start, turn == 4);
        }
    }
}
