//! The grid: what the pointer does on it, and its layers from the cells up to the toolbars.

mod cells;
mod guides;
mod marks;
mod messages;
mod overlays;
mod pointer;
mod projection;

use egui::{CursorIcon, Id, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};

use super::look::{colours, rgb};
use super::panels::IdentityCard;
use super::screen::Screen;
use crate::editor::{Stamp, Tool};
use crate::life::{Keyframe, Point};
use crate::picture::colouring::Colouring;
use crate::playground::Scout;
use crate::task::Waker;
use cells::{Ink, Layer};
pub(super) use marks::Tally;
use marks::Verdicts;
use messages::Messages;
use pointer::Pointer;
use projection::Projection;

pub(super) struct Canvas {
    pub(super) messages: Messages,
    pub(super) verdicts: Verdicts,
    /// How much larger the type is on the stage.
    pub(super) type_scale: f32,
    rect: Rect,
    pointer: Pointer,
    cells: Layer,
    ghost: Layer,
    /// What was or will be: an outcome, or the start of a prediction.
    faint: Layer,
    pub(super) preview: Scout,
    /// Where each label was painted, and its cell.
    labels: Vec<(Rect, Point)>,
    busy_since: Option<f64>,
    shows_first_hint: bool,
}

impl Canvas {
    pub(super) fn new(waker: &Waker) -> Self {
        Self {
            messages: Messages::default(),
            verdicts: Verdicts::default(),
            type_scale: 1.0,
            rect: Rect::NOTHING,
            pointer: Pointer::default(),
            cells: Layer::default(),
            ghost: Layer::default(),
            faint: Layer::default(),
            preview: Scout::new(waker),
            labels: Vec::new(),
            busy_since: None,
            shows_first_hint: true,
        }
    }

    pub(super) fn sense(&mut self, ui: &Ui, screen: &Screen<'_>, is_blocked: bool) {
        self.rect = ui.max_rect();
        // It takes no focus: the keys that work on it are the window's.
        let response = ui.interact(self.rect, Id::unique("grid"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Grid"));
        self.pointer.sense(ui, screen, self.rect, &self.labels, is_blocked);
        let bench = screen.bench;
        let selected = bench.playground.scene().selected_area().zip(bench.pointer);
        response.on_hover_and_drag_cursor(match bench.tool {
            _ if self.pointer.is_panning() => CursorIcon::Grabbing,
            _ if bench.ghost().is_some() => CursorIcon::Move,
            Tool::Select if selected.is_some_and(|(area, cell)| area.contains(cell)) => CursorIcon::Move,
            Tool::Pan => CursorIcon::Grab,
            Tool::Label => CursorIcon::Text,
            Tool::Draw | Tool::Erase | Tool::Select => CursorIcon::Crosshair,
        });
    }

    pub(super) fn paint(
        &mut self,
        ui: &Ui,
        screen: &Screen<'_>,
        identity: &IdentityCard,
        activity: Option<(String, f32)>,
    ) {
        let (bench, colours) = (screen.bench, colours(ui));
        let view = &Projection::new(ui, self.rect, &bench.camera);
        view.painter.rect_filled(self.rect, 0.0, rgb(colours.grid.background));
        let census = identity.highlighted(screen);

        self.look_ahead(screen);
        let underlay = screen.class.and_then(|class| class.underlay());
        if let Some(start) = underlay {
            self.faint.paint(view, start, (0, 0), &Ink::Flat(colours.weak.gamma_multiply(0.38)));
        } else if let Some(outcome) = self.preview.identity().or(census.map(|(identity, _)| identity)) {
            self.faint.paint(view, &outcome.outcome, (0, 0), &Ink::Flat(colours.bad.gamma_multiply(0.32)));
        }
        // Under the marks, a colour for births would be taken for one more mark.
        let is_plain =
            bench.why.is_on || screen.class.is_some() || !bench.grounded().is_same(&bench.playground.now().pattern);
        let colouring = if is_plain { Colouring::Plain } else { screen.settings.colouring };
        let ink = match underlay {
            Some(_) => Ink::Answer(colours.accent),
            None => Ink::Living {
                past: bench.playground.recent_past(colouring.depth()),
                has_trails: colouring == Colouring::Age,
            },
        };
        self.cells.paint(view, bench.grounded(), (0, 0), &ink);
        if let Some(ghost) = bench.ghost() {
            self.ghost.paint(view, &ghost.pattern, ghost.shift(), &Ink::Flat(colours.accent.gamma_multiply(0.85)));
        }

        let grid = bench.playground.now().rule.grid();
        if screen.settings.grid_lines || screen.class.is_some() {
            guides::lines(view, !screen.is_on_stage());
        }
        guides::edge(view, grid);
        for cell in bench.planned_line().into_iter().flatten().take(20_000) {
            view.painter.rect_filled(view.cell(cell), 0.0, colours.accent);
        }
        self.verdicts.paint(view, screen);
        marks::exercise(view, screen);
        for place in census.into_iter().flat_map(|(_, row)| &row.places) {
            let outline = view.area(*place).expand(3.0);
            view.painter.rect_stroke(outline, 3.0, Stroke::new(1.5, colours.bad), StrokeKind::Outside);
        }
        let selection = bench.playground.scene().selected_area();
        if let Some(area) = bench.ghost().map(Stamp::area).or(selection) {
            guides::marquee(view, area, bench.ghost().is_none());
        }
        self.labels = guides::labels(view, &bench.playground.scene().labels);

        let now = ui.input(|input| input.time);
        self.busy_since = activity.is_some().then(|| self.busy_since.unwrap_or(now));
        // A bar that showed for every small job would only flicker.
        let is_slow = self.busy_since.is_some_and(|since| now - since > 0.25);
        if activity.is_some() {
            ui.request_repaint_after_secs(0.1);
        }
        self.shows_first_hint &= !bench.playground.is_edited() && bench.playground.undo_name().is_none();
        self.show_overlays(ui, screen, identity, activity.filter(|_| is_slow));
    }

    fn look_ahead(&mut self, screen: &Screen<'_>) {
        let bench = screen.bench;
        match bench.ghost().filter(|_| screen.settings.preview_outcomes && screen.class.is_none()) {
            Some(ghost) => {
                let now = bench.playground.now();
                self.preview.preview(&Keyframe::new(now.generation, now.rule, bench.grounded().clone()), ghost);
            }
            None => self.preview.forget(),
        }
    }

    /// Where the middle of `cell` is in the window.
    #[cfg(test)]
    pub(super) fn position_of(&self, camera: &crate::editor::Camera, cell: Point) -> Pos2 {
        let [x, y] = camera.corner(cell.x.into(), cell.y.into()).map(|at| projection::points(at + camera.zoom() / 2.0));
        self.rect.min + egui::vec2(x, y)
    }
}

/// A position in the window, as the camera counts it.
fn local(canvas: Rect, position: Pos2) -> [f64; 2] {
    [f64::from(position.x - canvas.left()), f64::from(position.y - canvas.top())]
}
