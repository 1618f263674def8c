//! A row of the left panel's lists: a tile, a title and a line of detail.

use egui::{Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::gui::look::{colours, truncated};

pub(super) struct Row<'a> {
    pub(super) title: &'a str,
    pub(super) detail: &'a str,
    pub(super) is_chosen: bool,
    pub(super) is_faulty: bool,
}

impl Row<'_> {
    pub(super) const HEIGHT: f32 = 54.0;

    /// Leaves the tile for the caller to paint.
    pub(super) fn show(&self, ui: &mut Ui) -> (Response, Rect) {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), Self::HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, self.is_chosen, self.title));
        let (painter, colours) = (ui.painter(), colours(ui));
        if self.is_chosen || response.hovered() {
            painter.rect_filled(rect, 8.0, colours.button.gamma_multiply(if self.is_chosen { 1.0 } else { 0.5 }));
        }
        if response.has_focus() {
            painter.rect_stroke(rect, 8.0, Stroke::new(2.0, colours.text), StrokeKind::Inside);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let detail_colour = if self.is_faulty { colours.bad } else { colours.weak };
        for (text, size, colour, top) in
            [(self.title, 13.0, colours.text, 10.0), (self.detail, 11.5, detail_colour, 28.0)]
        {
            painter.galley(rect.min + vec2(58.0, top), truncated(ui, text, size, colour, rect.width() - 62.0), colour);
        }
        (response, Rect::from_min_size(rect.min + vec2(4.0, 4.0), vec2(46.0, 46.0)))
    }
}
