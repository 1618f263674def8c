//! The timeline under the grid, with the population graph on it.

use egui::{Align2, FontId, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2};

use crate::gui::look::colours;
use crate::gui::screen::Screen;
use crate::language::tr;
use crate::playground::BenchCommand;
use crate::playground::{Playground, Revision};
use crate::words::brief;

/// The axis shows at least this many generations.
const SHORTEST: u64 = 60;
/// The graph has this many columns, and at most so many dots for edits.
const COLUMNS: u64 = 200;
const MOST_DOTS: usize = 500;

#[derive(Default)]
pub(crate) struct TimelinePanel {
    /// During a drag: the axis, which must not stretch under the pointer, and the generation last asked for.
    drag: Option<(Axis, u64)>,
    graph: Option<Graph>,
}

/// The points of the graph, and what they were worked out from.
struct Graph {
    points: Vec<(u64, u128)>,
    revision: Revision,
    samples_taken: u64,
}

#[derive(Clone, Copy)]
struct Axis {
    first: u64,
    last: u64,
}

#[expect(clippy::cast_possible_truncation, reason = "shares are from 0 to 1, and generations stay on the axis")]
impl Axis {
    fn share_of(self, generation: u64) -> f32 {
        (generation.saturating_sub(self.first) as f64 / (self.last - self.first).max(1) as f64).min(1.0) as f32
    }

    fn generation_at(self, share: f32) -> u64 {
        let offset = (f64::from(share.clamp(0.0, 1.0)) * (self.last - self.first) as f64).round() as u64;
        self.first.saturating_add(offset).min(self.last)
    }
}

impl TimelinePanel {
    pub(crate) fn show(&mut self, ui: &mut Ui, screen: &Screen<'_>) {
        let (playground, colours) = (screen.playground(), colours(ui));
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let (first, last) = playground.timeline().extent();
        let axis = self.drag.map_or(Axis { first, last: last.max(first.saturating_add(SHORTEST)) }, |(axis, _)| axis);
        let here = playground.destination();
        response.widget_info(|| WidgetInfo::slider(true, here as f64, tr!("timeline-timeline")));
        let graph = Rect::from_min_max(rect.min + egui::vec2(6.0, 15.0), rect.max - egui::vec2(6.0, 19.0));
        let generation_at = |position: Pos2| axis.generation_at((position.x - graph.left()) / graph.width());

        let held = response.interact_pointer_pos().map(generation_at);
        if let Some(generation) = held.filter(|&held| self.drag.is_none_or(|(_, asked)| asked != held)) {
            screen.ask(BenchCommand::Scrub { generation, is_first: self.drag.is_none() });
        }
        self.drag = held.filter(|_| response.is_pointer_button_down_on()).map(|generation| (axis, generation));

        let (painter, font) = (ui.painter(), FontId::proportional(11.0));
        let x_of = |generation: u64| graph.left() + axis.share_of(generation) * graph.width();
        let samples = self.graph_of(playground);
        let most = samples.iter().map(|sample| sample.1).max().unwrap_or(0);
        let height = |population: u128| graph.height() * (population as f32 / most.max(1) as f32);
        let line: Vec<Pos2> =
            samples.iter().map(|&(at, population)| pos2(x_of(at), graph.bottom() - height(population))).collect();
        painter.hline(graph.x_range(), graph.bottom(), Stroke::new(1.0, colours.line));
        for (part, strength) in [(rect.with_max_x(x_of(here)), 1.0), (rect.with_min_x(x_of(here)), 0.35)] {
            // As segments: a mitred path spikes where the population zigzags.
            let stroke = Stroke::new(1.3, colours.good.gamma_multiply(strength));
            ui.painter_at(part).extend(line.array_windows().map(|&ends| Shape::line_segment(ends, stroke)));
        }
        for edit in playground.timeline().keyframe_generations().skip(1).take(MOST_DOTS) {
            painter.circle_filled(pos2(x_of(edit), graph.bottom()), 2.5, colours.text);
        }
        painter.vline(x_of(here), graph.y_range(), Stroke::new(2.0, colours.accent));
        painter.circle_filled(pos2(x_of(here), graph.bottom()), 5.0, colours.accent);

        let hovered = response
            .hover_pos()
            .map(|position| tr!("timeline-generation", generation_at = brief(generation_at(position))));
        for (corner, text) in [
            (Align2::LEFT_TOP, tr!("timeline-population-0-to", most = brief(most))),
            (Align2::LEFT_BOTTOM, brief(axis.first)),
            (Align2::CENTER_BOTTOM, hovered.unwrap_or_default()),
            (Align2::RIGHT_BOTTOM, brief(axis.last)),
        ] {
            painter.text(corner.pos_in_rect(&rect), corner, text, font.clone(), colours.weak);
        }
        response.on_hover_text(tr!("timeline-drag-through-time-dots"));
    }

    /// It looks at every sample, so that it misses no peak. In play it does so only when a column's worth is new.
    fn graph_of(&mut self, playground: &Playground) -> &[(u64, u128)] {
        let timeline = playground.timeline();
        let (revision, samples_taken) = (playground.document.revision(), timeline.samples_taken());
        let slack = if playground.player.is_playing() { samples_taken / (2 * COLUMNS) } else { 0 };
        self.graph.take_if(|graph| graph.revision != revision || graph.samples_taken.abs_diff(samples_taken) > slack);
        &self.graph.get_or_insert_with(|| Graph { points: timeline.graph(COLUMNS), revision, samples_taken }).points
    }
}
