//! The mouse and the trackpad on the grid.
//!
//! It reads the raw events: a stroke then starts at the press and not some points later, and misses no sample.

use egui::{Event, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Rect, Ui, Vec2};

use super::local;
use crate::editor::Tool;
use crate::gui::request::BenchRequest;
use crate::gui::screen::Screen;
use crate::life::{Point, View};

#[derive(Default)]
pub(super) struct Pointer {
    position: Option<Pos2>,
    /// The button that is down on the grid, and whether it pans.
    held: Option<(PointerButton, bool)>,
    /// Doublings that the wheel has asked for and the view has yet to make, and where.
    zoom_to_come: (f64, [f64; 2]),
    last_view: Option<View>,
}

impl Pointer {
    pub(super) fn is_panning(&self) -> bool {
        matches!(self.held, Some((_, true)))
    }

    pub(super) fn sense(
        &mut self,
        ui: &Ui,
        screen: &Screen<'_>,
        canvas: Rect,
        labels: &[(Rect, Point)],
        is_blocked: bool,
    ) {
        let (bench, size) = (screen.bench, local(canvas, canvas.max));
        if bench.camera.size() != size.map(|side| side.max(1.0)) {
            screen.ask(BenchRequest::Resize(size));
        }
        let is_over = |position: Pos2| {
            !is_blocked
                && canvas.contains(position)
                && ui.layer_id_at(position).is_none_or(|layer| layer == ui.layer_id())
        };
        let cell_at = |position: Pos2| bench.camera.cell_at(local(canvas, canvas.clamp(position)));
        let pan = |by: Vec2| screen.ask(BenchRequest::Pan([f64::from(-by.x), f64::from(-by.y)]));
        // When the view moves under a pointer that stands still, it is over another cell.
        let has_view_moved = self.last_view.replace(bench.camera.view()) != Some(bench.camera.view());
        if let Some(position) = self.position.filter(|_| has_view_moved && bench.pointer.is_some()) {
            screen.ask(BenchRequest::PointAt(Some(cell_at(position))));
        }
        for event in ui.input(|input| input.events.clone()) {
            match (event, self.position) {
                (Event::PointerMoved(position), before) => {
                    self.position = Some(position);
                    match (self.held, before) {
                        (Some((_, true)), Some(before)) => pan(position - before),
                        (Some(_), _) => screen.ask(BenchRequest::PointAt(Some(cell_at(position)))),
                        (None, _) => screen.ask(BenchRequest::PointAt(is_over(position).then(|| cell_at(position)))),
                    }
                }
                (Event::PointerGone, _) if self.held.is_none() => screen.ask(BenchRequest::PointAt(None)),
                (Event::PointerButton { pos, button, pressed: true, modifiers }, _)
                    if self.held.is_none() && is_over(pos) =>
                {
                    let pans = button != PointerButton::Primary || (bench.tool == Tool::Pan && bench.ghost().is_none());
                    (self.held, self.position) = (Some((button, pans)), Some(pos));
                    let flag = labels.iter().rfind(|(flag, _)| bench.tool == Tool::Label && flag.contains(pos));
                    if !pans {
                        let cell = flag.map_or(cell_at(pos), |&(_, cell)| cell);
                        screen.ask(BenchRequest::Press { cell, shift: modifiers.shift });
                    }
                }
                (Event::PointerButton { pos, button, pressed: false, .. }, _) => {
                    if let Some((_, false)) = self.held.take_if(|(held, _)| *held == button) {
                        screen.ask(BenchRequest::PointAt(Some(cell_at(pos))));
                        screen.ask(BenchRequest::Release);
                    }
                }
                (Event::WindowFocused(false), _) if self.held.take().is_some() => screen.ask(BenchRequest::Release),
                (Event::Zoom(factor), Some(position)) if is_over(position) => {
                    screen.ask(BenchRequest::Zoom { factor: factor.into(), at: local(canvas, position) });
                }
                (Event::MouseWheel { unit, delta, source, modifiers, .. }, Some(position)) if is_over(position) => {
                    let delta = delta * if unit == MouseWheelUnit::Point { 1.0 } else { POINTS_A_LINE };
                    if !zooms(unit, source, modifiers) || delta.x.abs() > delta.y.abs() {
                        pan(delta);
                        continue;
                    }
                    // Far out there are some fifty doublings to cross.
                    let pace = if bench.camera.zoom() < 0.01 { 1.0 } else { 0.3 };
                    let doublings = self.zoom_to_come.0 + pace * f64::from(delta.y / POINTS_A_LINE);
                    self.zoom_to_come = (doublings, local(canvas, position));
                }
                _ => {}
            }
        }
        self.glide(ui, screen);
    }

    fn glide(&mut self, ui: &Ui, screen: &Screen<'_>) {
        let (doublings, at) = self.zoom_to_come;
        if doublings != 0.0 {
            let share = 1.0 - (-22.0 * f64::from(ui.input(|input| input.stable_dt))).exp();
            let now = if doublings.abs() < 0.01 { doublings } else { doublings * share };
            self.zoom_to_come.0 -= now;
            screen.ask(BenchRequest::Zoom { factor: now.exp2(), at });
        }
    }
}

const POINTS_A_LINE: f32 = 40.0;

/// A wheel zooms, and two fingers pan unless Ctrl is down.
fn zooms(unit: MouseWheelUnit, source: MouseWheelSource, modifiers: Modifiers) -> bool {
    modifiers.command
        || source == MouseWheelSource::Wheel
        || (source == MouseWheelSource::Unknown && unit != MouseWheelUnit::Point)
}
