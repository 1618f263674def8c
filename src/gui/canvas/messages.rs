//! Notices over the grid. News goes by itself; a problem stays until it is dismissed.

use std::time::Duration;

use egui::{Align, Label, Layout, Stroke, Ui};

use super::overlays::pill;
use crate::gui::look::{Icon, Push, colours};
use crate::playground::Notice;

const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub(crate) struct Messages {
    /// The oldest first, each with the time at which it goes.
    shown: Vec<(Notice, Duration)>,
}

impl Messages {
    pub(crate) fn post(&mut self, notice: Notice, now: Duration) {
        let reading_time = Duration::from_millis(3000 + 40 * notice.text.len() as u64);
        let until = if notice.is_problem { Duration::MAX } else { now + reading_time };
        self.shown.retain(|(old, _)| old.is_problem && *old != notice);
        self.shown.push((notice, until));
        self.shown.drain(..self.shown.len().saturating_sub(MOST_SHOWN));
    }

    /// Says whether there were any.
    pub(crate) fn clear(&mut self) -> bool {
        !std::mem::take(&mut self.shown).is_empty()
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        let now = Duration::from_secs_f64(ui.input(|input| input.time).max(0.0));
        self.shown.retain(|(notice, until)| {
            let Some(left) = until.checked_sub(now) else { return false };
            if notice.is_problem {
                return !show_problem(ui, &notice.text);
            }
            ui.request_repaint_after(left);
            pill(ui).show(ui, |ui| ui.add(Label::new(&notice.text).wrap()));
            true
        });
    }
}

/// Says whether it was dismissed.
fn show_problem(ui: &mut Ui, text: &str) -> bool {
    let show = |ui: &mut Ui| {
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() - ui.spacing().interact_size.y - 8.0);
            ui.add(Label::new(text).wrap());
        });
        ui.add(Push::icon(Icon::Cross, "Dismiss").chip()).on_hover_text("Dismiss  (Esc)").clicked()
    };
    let frame = pill(ui).stroke(Stroke::new(1.5, colours(ui).bad));
    frame.show(ui, |ui| ui.with_layout(Layout::left_to_right(Align::Min), show).inner).inner
}
