//! What is ruled over the cells: grid lines, the edge of a bounded grid, the selection and labels.

use egui::{FontId, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use super::projection::Projection;
use crate::gui::look::{lay_out, rgb};
use crate::life::{self, Grid, Label, Point};

/// They fade out as the cells grow small. With `marks_tens`, every tenth is stronger.
pub(super) fn lines(view: &Projection<'_>, marks_tens: bool) {
    let strength = ((view.zoom - 4.0) / 6.0).min(1.0);
    if strength <= 0.0 {
        return;
    }
    let line = rgb(view.colours.grid.line);
    let stroke = |at: i64| {
        let colour = if !marks_tens {
            line.lerp_to_gamma(view.colours.weak, 0.15)
        } else if at % 10 == 0 {
            line.lerp_to_gamma(view.colours.weak, 0.06)
        } else {
            line.lerp_to_gamma(rgb(view.colours.grid.background), 0.4)
        };
        Stroke::new(1.0, colour.gamma_multiply(strength))
    };
    let (min, max) = (view.camera.visible().top_left(), view.camera.visible().bottom_right());
    for x in min.x..=max.x {
        view.painter.vline(view.corner(x.into(), min.y.into()).x, view.canvas.y_range(), stroke(x));
    }
    for y in min.y..=max.y {
        view.painter.hline(view.canvas.x_range(), view.corner(min.x.into(), y.into()).y, stroke(y));
    }
}

/// Hides what is outside. A box has a solid wall, and a torus a dashed seam.
pub(super) fn edge(view: &Projection<'_>, grid: Grid) {
    let (inside, all) = (view.area(grid.room()), view.canvas);
    if inside.contains_rect(all) {
        return;
    }
    let shade = view.colours.panel.lerp_to_gamma(view.colours.well, 0.35);
    let sides = [
        all.with_max_x(inside.left()),
        all.with_min_x(inside.right()),
        all.with_max_y(inside.top()),
        all.with_min_y(inside.bottom()),
    ];
    for side in sides.into_iter().filter(Rect::is_positive) {
        view.painter.rect_filled(side, 0.0, shade);
    }
    match grid {
        Grid::Torus { .. } => dashed(view, inside.expand(1.0), Stroke::new(2.0, view.colours.weak), 8.0),
        _ => _ = view.painter.rect_stroke(inside, 0.0, Stroke::new(3.0, view.colours.weak), StrokeKind::Outside),
    }
}

pub(super) fn marquee(view: &Projection<'_>, area: life::Rect, is_filled: bool) {
    let rect = view.area(area).expand(1.0);
    if is_filled {
        view.painter.rect_filled(rect, 0.0, view.colours.accent.gamma_multiply(0.14));
    }
    dashed(view, rect, Stroke::new(1.5, view.colours.accent), 5.0);
}

/// The area in which a puzzle's cells may be changed.
pub(super) fn frame(view: &Projection<'_>, area: life::Rect) {
    dashed(view, view.area(area), Stroke::new(3.0, view.colours.good), 9.0);
}

fn dashed(view: &Projection<'_>, rect: Rect, stroke: Stroke, dash: f32) {
    let corners: [Pos2; 5] =
        [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    view.painter.extend(Shape::dashed_line(&corners, stroke, dash, dash * 0.6));
}

/// Each is a flag on a short pole that stands on its cell. Says where the flags are.
pub(super) fn labels(view: &Projection<'_>, labels: &[Label]) -> Vec<(Rect, Point)> {
    const MOST_SHOWN: usize = 300;
    let (painter, colours, visible) = (&view.painter, view.colours, view.camera.visible());
    let paint = |label: &Label| {
        let foot = view.cell(label.at).center();
        let text: String = label.text.chars().take(300).collect();
        let galley = lay_out(
            painter.ctx(),
            egui::text::LayoutJob::simple(text, FontId::proportional(13.0), colours.text, 240.0),
        );
        let size = galley.size() + vec2(16.0, 8.0);
        let flag = Rect::from_min_size(pos2(foot.x - 10.0, foot.y - 14.0 - size.y), size);
        painter.vline(foot.x, flag.bottom()..=foot.y, Stroke::new(1.5, colours.accent));
        painter.circle_filled(foot, 3.0, colours.accent);
        painter.rect(flag, 6.0, colours.panel, Stroke::new(1.0, colours.accent), StrokeKind::Inside);
        painter.galley(flag.min + vec2(8.0, 4.0), galley, colours.text);
        (flag, label.at)
    };
    labels.iter().filter(|label| visible.contains(label.at)).take(MOST_SHOWN).map(paint).collect()
}
