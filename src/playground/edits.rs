//! Every edit there is. Each is a named function from one scene to the next, so one mechanism undoes them all.

use std::error::Error;
use std::sync::Arc;

use super::{About, Scene};
use crate::editor::{Selection, Shift, Stamp};
use crate::engine::RunError;
use crate::life::{Design, Keyframe, Label, Pattern, Point, Rect, Rule, Soup, Symmetry};
use crate::task::Progress;
use crate::words::counted;

type Failure = Box<dyn Error>;
type Change = Box<dyn FnOnce(&mut Scene, &Progress) -> Result<(), Failure> + Send>;

pub(crate) struct Edit {
    /// As the Undo menu says it.
    pub(super) name: &'static str,
    /// Edits of one gesture make one undo step.
    pub(super) gesture: Option<u64>,
    starts_afresh: bool,
    change: Change,
}

pub(super) struct Outcome {
    pub(super) scene: Scene,
    /// The timeline begins again here.
    pub(super) starts_afresh: bool,
    pub(super) changes_cells: bool,
    pub(super) remark: Option<String>,
}

impl Edit {
    fn new(
        name: &'static str,
        change: impl FnOnce(&mut Scene, &Progress) -> Result<(), Failure> + Send + 'static,
    ) -> Self {
        Self { name, gesture: None, starts_afresh: false, change: Box::new(change) }
    }

    pub(super) fn apply(self, mut scene: Scene, progress: &Progress) -> Result<Outcome, String> {
        let before = scene.now.clone();
        (self.change)(&mut scene, progress).map_err(|error| error.to_string())?;
        let (grid, mut remark) = (scene.now.rule.grid(), None);
        if !scene.now.pattern.fits(grid.room()) {
            let kept = scene.now.pattern.inside(grid.room()).map_err(|error| error.to_string())?;
            let lost = counted(scene.now.pattern.population() - kept.population(), "cell");
            remark = Some(format!("Dropped {lost} outside the {}. Undo takes that back", grid.describe()));
            scene.now.pattern = kept;
        }
        let changes_cells = scene.now != before;
        Ok(Outcome { scene, starts_afresh: self.starts_afresh, changes_cells, remark })
    }

    /// Brings `cells` to life or kills them, as a part of the stroke `gesture`.
    pub(crate) fn paint(cells: Vec<Point>, is_alive: bool, gesture: Option<u64>) -> Self {
        let edit = Self::new(if is_alive { "Draw" } else { "Erase" }, move |Scene { now, .. }, _| {
            let room = now.rule.grid().room();
            let cells = Pattern::from_cells(cells.into_iter().filter(|&cell| room.contains(cell)))?;
            now.pattern = if is_alive { now.pattern.union(&cells)? } else { now.pattern.difference(&cells)? };
            Ok(())
        });
        Self { gesture, ..edit }
    }

    pub(crate) fn place(stamp: Stamp) -> Self {
        Self::new("Place", move |Scene { now, selection, .. }, _| {
            (now.pattern, *selection) = (now.pattern.union(&stamp.placed()?)?, None);
            Ok(())
        })
    }

    pub(crate) fn set_rule(rule: Rule) -> Self {
        Self::new("Change the rule", move |scene, _| {
            scene.selection.take_if(|_| rule.grid() != scene.now.rule.grid());
            scene.now.rule = rule;
            Ok(())
        })
    }

    pub(crate) fn clear() -> Self {
        Self::afresh("Clear", About::default(), |_, _| Ok(Pattern::default()))
    }

    pub(crate) fn soup(area: Rect, density: f64, seed: u64) -> Self {
        let soup = Soup::new(area).density(density).seed(seed);
        let about = About { name: format!("Soup {seed}"), description: soup.recipe(), ..About::default() };
        Self::afresh("Random soup", about, move |_, progress| stir(soup, progress))
    }

    pub(crate) fn start_from(design: &Design) -> Self {
        let (about, start) = (About::clone(&Scene::of(design, false).about), design.current());
        Self::afresh("Open", about, move |rule, _| {
            *rule = start.rule;
            Ok(start.pattern)
        })
    }

    fn afresh(
        name: &'static str,
        about: About,
        cells: impl FnOnce(&mut Rule, &Progress) -> Result<Pattern, Failure> + Send + 'static,
    ) -> Self {
        let edit = Self::new(name, move |scene, progress| {
            let about = if scene.about.is_own { scene.about.clone() } else { Arc::new(about) };
            let pattern = cells(&mut scene.now.rule, progress)?;
            *scene = Scene { now: Keyframe::new(0, scene.now.rule, pattern), about, ..Scene::default() };
            Ok(())
        });
        Self { starts_afresh: true, ..edit }
    }

    /// Sets the text of the label at `at`. No text removes it.
    pub(crate) fn label(at: Point, text: String) -> Self {
        Self::new("Label", move |scene, _| {
            let labels = Arc::make_mut(&mut scene.labels);
            labels.retain(|label| label.at != at);
            labels.extend((!text.trim().is_empty()).then(|| Label::new(at, text.trim())));
            Ok(())
        })
    }

    fn of_selection(
        name: &'static str,
        change: impl FnOnce(&Selection, &Keyframe, &Progress) -> Result<(Selection, Pattern), Failure> + Send + 'static,
    ) -> Self {
        Self::new(name, move |scene, progress| {
            let (selection, pattern) =
                change(scene.selection.as_ref().ok_or("nothing is selected")?, &scene.now, progress)?;
            (scene.selection, scene.now.pattern) = (Some(selection), pattern);
            Ok(())
        })
    }

    pub(crate) fn move_selection(by: Shift) -> Self {
        Self::of_selection("Move", move |selection, now, _| Ok(selection.moved(&now.pattern, by)?))
    }

    pub(crate) fn transform_selection(symmetry: Symmetry) -> Self {
        let name = if matches!(symmetry, Symmetry::FlipX | Symmetry::FlipY) { "Flip" } else { "Turn" };
        Self::of_selection(name, move |selection, now, _| Ok(selection.transformed(&now.pattern, symmetry)?))
    }

    pub(crate) fn advance_selection() -> Self {
        Self::of_selection("Advance the selection", |selection, now, progress| {
            Ok(selection.advanced(&now.pattern, now.rule, progress)?)
        })
    }

    pub(crate) fn clear_inside(name: &'static str) -> Self {
        Self::of_selection(name, |selection, now, _| {
            Ok((Selection::new(selection.area), selection.beneath(&now.pattern)?))
        })
    }

    pub(crate) fn clear_outside() -> Self {
        Self::of_selection("Clear outside", |selection, now, _| {
            Ok((Selection::new(selection.area), now.pattern.inside(selection.area)?))
        })
    }

    pub(crate) fn fill_selection(density: f64, seed: u64) -> Self {
        Self::of_selection("Fill at random", move |&Selection { area, .. }, now, progress| {
            let cells = stir(Soup::new(area).density(density).seed(seed), progress)?;
            Ok(Selection::new(area).replaced(&now.pattern, area, cells)?)
        })
    }
}

fn stir(soup: Soup, progress: &Progress) -> Result<Pattern, Failure> {
    Ok(soup.pattern_with(progress)?.ok_or(RunError::Cancelled)?)
}
