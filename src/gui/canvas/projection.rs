//! From cells to the window's points, and back.

use egui::{Painter, Pos2, Rect, Ui, vec2};

use crate::editor::Camera;
use crate::gui::look::{Colours, colours};
use crate::life::{self, Point};
use crate::playground::BenchCommand;

pub(super) struct Projection<'a> {
    pub(super) painter: Painter,
    pub(super) camera: &'a Camera,
    pub(super) canvas: Rect,
    pub(super) colours: &'static Colours,
    /// Points a cell.
    pub(super) zoom: f32,
}

#[expect(clippy::cast_possible_truncation, reason = "the camera has already subtracted, so what is on screen is small")]
pub(super) fn points(value: f64) -> f32 {
    value as f32
}

impl<'a> Projection<'a> {
    pub(super) fn new(ui: &Ui, canvas: Rect, camera: &'a Camera) -> Self {
        Self { painter: ui.painter_at(canvas), camera, canvas, colours: colours(ui), zoom: points(camera.zoom()) }
    }

    /// The top-left corner of a cell. One that is far off the screen is brought near, where floats still work.
    pub(super) fn corner(&self, x: i128, y: i128) -> Pos2 {
        const MARGIN: f64 = 400.0;
        let ([x, y], [width, height]) = (self.camera.corner(x, y), self.camera.size());
        self.canvas.min + vec2(points(x.clamp(-MARGIN, width + MARGIN)), points(y.clamp(-MARGIN, height + MARGIN)))
    }

    pub(super) fn area(&self, area: life::Rect) -> Rect {
        let (min, max) = (area.top_left(), area.bottom_right());
        let beyond = self.corner(i128::from(max.x) + 1, i128::from(max.y) + 1);
        Rect::from_min_max(self.corner(min.x.into(), min.y.into()), beyond)
    }

    pub(super) fn cell(&self, cell: Point) -> Rect {
        self.area(life::Rect::spanning(cell, cell))
    }
}

/// From the window's points back to cells, for whatever points at the grid.
pub(super) struct CanvasArea<'a> {
    pub(super) ui: &'a Ui,
    pub(super) rect: Rect,
    pub(super) camera: &'a Camera,
    /// Where each label that can be pressed was painted, and its cell.
    pub(super) labels: &'a [(Rect, Point)],
    /// A dialog or a menu is open.
    pub(super) is_blocked: bool,
}

impl CanvasArea<'_> {
    /// Whether the grid is what lies at `position`, with nothing over it.
    pub(super) fn is_under(&self, position: Pos2) -> bool {
        let is_uncovered = self.ui.layer_id_at(position).is_none_or(|layer| layer == self.ui.layer_id());
        !self.is_blocked && self.rect.contains(position) && is_uncovered
    }

    /// A position in the window, as the camera counts it.
    pub(super) fn local(&self, position: Pos2) -> [f64; 2] {
        [f64::from(position.x - self.rect.left()), f64::from(position.y - self.rect.top())]
    }

    pub(super) fn size(&self) -> [f64; 2] {
        self.local(self.rect.max).map(|side| side.max(1.0))
    }

    pub(super) fn cell_at(&self, position: Pos2) -> Point {
        self.camera.cell_at(self.local(self.rect.clamp(position)))
    }

    /// A press on a label's flag is a press on its cell.
    pub(super) fn cell_to_press(&self, position: Pos2) -> Point {
        self.labels.iter().rfind(|(flag, _)| flag.contains(position)).map_or(self.cell_at(position), |&(_, cell)| cell)
    }

    /// The command that moves the cells by so many points.
    pub(super) fn drag_by(&self, by: egui::Vec2) -> BenchCommand {
        BenchCommand::Pan([f64::from(-by.x), f64::from(-by.y)])
    }
}
