//! From the press of a button on the grid to its release.

use super::Workbench;
use crate::editor::{Stamp, Tool, line, straightened};
use crate::life::{Pattern, Point, Rect};
use crate::playground::Notice;
use crate::playground::edits::Edit;
use crate::playground::history::fresh_id;

/// Further out than this, nobody can see which cells they would be drawing.
const FARTHEST_DRAWING: f64 = 1.0 / 16.0;

pub(super) enum Gesture {
    Stroke { id: u64, last: Point, is_alive: bool },
    Line { from: Point, to: Point, is_alive: bool },
    Marquee { from: Point },
    Carry { stamp: Stamp, beneath: Pattern },
}

impl Workbench {
    /// With `shift`, a stroke is a straight line, and a stamp stays in the hand.
    pub(crate) fn press(&mut self, cell: Point, shift: bool) {
        self.point_at(Some(cell));
        if let Some(stamp) = self.stamp.clone() {
            self.stamp.take_if(|_| !shift);
            return self.playground.edit(Edit::place(stamp));
        }
        let scene = self.playground.scene();
        let is_alive = self.tool == Tool::Draw && !scene.now.pattern.is_alive(cell);
        self.gesture = match (self.tool, &scene.selection) {
            (Tool::Draw | Tool::Erase, _) if self.camera.zoom() < FARTHEST_DRAWING => {
                return self.playground.notices.push(Notice::news("Zoom in to draw: the cells are too small to see"));
            }
            (Tool::Draw | Tool::Erase, _) if shift => Some(Gesture::Line { from: cell, to: cell, is_alive }),
            (Tool::Draw | Tool::Erase, _) => Some(Gesture::Stroke { id: fresh_id(), last: cell, is_alive }),
            (Tool::Select, Some(selection)) if selection.area.contains(cell) => {
                match selection.beneath(&scene.now.pattern) {
                    Ok(beneath) => {
                        Some(Gesture::Carry { stamp: Stamp::lifted(scene.subject(), selection.area, cell), beneath })
                    }
                    Err(error) => return self.playground.notices.push(Notice::problem(error)),
                }
            }
            (Tool::Select, _) => Some(Gesture::Marquee { from: cell }),
            (Tool::Pan | Tool::Label, _) => return,
        };
        self.playground.hold(true);
        match self.gesture {
            Some(Gesture::Stroke { id, .. }) => self.playground.edit(Edit::paint(vec![cell], is_alive, Some(id))),
            Some(Gesture::Marquee { .. }) => self.playground.select(None),
            _ => {}
        }
    }

    /// The pointer is over `cell`, or has left the grid.
    pub(crate) fn point_at(&mut self, cell: Option<Point>) {
        let has_moved = std::mem::replace(&mut self.pointer, cell) != cell;
        let Some(cell) = cell.filter(|_| has_moved) else { return };
        match &mut self.gesture {
            Some(Gesture::Stroke { id, last, is_alive }) => {
                let cells = line(std::mem::replace(last, cell), cell).into_iter().flatten().collect();
                self.playground.edit(Edit::paint(cells, *is_alive, Some(*id)));
            }
            Some(Gesture::Line { from, to, .. }) => *to = straightened(*from, cell),
            Some(Gesture::Marquee { from }) => self.playground.select(Some(Rect::spanning(*from, cell))),
            Some(Gesture::Carry { stamp, .. }) => stamp.at = cell,
            None => self.stamp.iter_mut().for_each(|stamp| stamp.at = cell),
        }
    }

    pub(crate) fn release(&mut self) {
        match self.gesture.take() {
            Some(Gesture::Line { from, to, is_alive }) => {
                self.playground.edit(Edit::paint(line(from, to).into_iter().flatten().collect(), is_alive, None));
            }
            Some(Gesture::Carry { stamp, .. }) => self.playground.edit(Edit::move_selection(stamp.shift())),
            Some(Gesture::Stroke { .. } | Gesture::Marquee { .. }) => {}
            None => return,
        }
        self.playground.hold(false);
    }

    pub(crate) fn is_in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// The stamp, or the selection that is being dragged.
    pub(crate) fn ghost(&self) -> Option<&Stamp> {
        if let Some(Gesture::Carry { stamp, .. }) = &self.gesture { Some(stamp) } else { self.stamp.as_ref() }
    }

    /// The cells on the grid, less any that are being dragged.
    pub(crate) fn grounded(&self) -> &Pattern {
        if let Some(Gesture::Carry { beneath, .. }) = &self.gesture { beneath } else { &self.playground.now().pattern }
    }

    /// The straight line that a release would draw.
    pub(crate) fn planned_line(&self) -> Option<impl Iterator<Item = Point>> {
        if let Some(Gesture::Line { from, to, .. }) = self.gesture { line(from, to) } else { None }
    }
}
