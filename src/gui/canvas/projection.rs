//! From cells to the window's points.

use egui::{Painter, Pos2, Rect, Ui, vec2};

use crate::editor::Camera;
use crate::gui::look::{Colours, colours};
use crate::life::{self, Point};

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
