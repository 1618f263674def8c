//! Dialogs. One is shown at a time, and each ends by asking for what the user chose.

mod exercise;
mod export;
mod help;
mod path;
mod preferences;
mod prompt;
mod question;
mod rule;
mod soup;
mod system;
mod worksheet;

use std::collections::VecDeque;

use egui::{
    Align, Color32, Context, Frame, Id, Key, Layout, Modal, Popup, Response, RichText, ScrollArea, TextStyle, Ui,
};

use super::look::{Push, paragraph};
use super::screen::Screen;
use crate::task::Waker;
pub(super) use exercise::ExerciseMaker;
pub(super) use export::Export;
pub(super) use help::{About, Help};
pub(super) use path::PathDialog;
pub(super) use preferences::Preferences;
pub(super) use prompt::{go_to, label, save_to_mine};
pub(super) use question::Question;
pub(super) use rule::RuleEditor;
pub(super) use soup::SoupDialog;
pub(super) use worksheet::Worksheet;

pub(super) trait Dialog: Send {
    fn title(&self) -> &str;

    fn width(&self) -> f32 {
        420.0
    }

    /// The label of the button that leaves without choosing.
    fn way_out(&self) -> &str {
        "Cancel"
    }

    /// Looks after any work of its own, before it is drawn. Says whether it is finished.
    fn update(&mut self, _: &Screen<'_>, _: &Waker) -> bool {
        false
    }

    /// What lies between the title and the buttons. It scrolls if the window is small.
    fn body(&mut self, ui: &mut Ui, screen: &Screen<'_>);

    /// It has gone, by whatever way.
    fn closed(&mut self, _: &Screen<'_>) {}

    /// The buttons, from the right. Says whether it is finished.
    fn buttons(&mut self, _: &mut Ui, _: &Screen<'_>) -> bool {
        false
    }
}

pub(super) fn show(ctx: &Context, dialogs: &mut VecDeque<Box<dyn Dialog>>, screen: &Screen<'_>, waker: &Waker) {
    let Some(dialog) = dialogs.front_mut() else { return };
    let is_finished = dialog.update(screen, waker) || {
        let (room, frame) = (ctx.content_rect().size(), Frame::window(&ctx.global_style()).inner_margin(20));
        let modal = Modal::new(Id::unique(dialog.title())).frame(frame).backdrop_color(Color32::from_black_alpha(120));
        let is_escaped = !Popup::is_any_open(ctx) && ctx.input(|input| input.key_pressed(Key::Escape));
        let shown = modal.show(ctx, |ui| {
            ui.set_width(dialog.width().min(room.x - 80.0));
            paragraph(ui, RichText::new(dialog.title()).text_style(TextStyle::Heading));
            let height = (room.y - 170.0).max(60.0);
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| dialog.body(ui, screen));
            ui.add_space(8.0);
            let size = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
            let buttons = |ui: &mut Ui| dialog.buttons(ui, screen) | button(ui, dialog.way_out(), false).clicked();
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), buttons).inner
        });
        // A click beside it does not close it: that would lose what was typed.
        shown.inner || is_escaped
    };
    if is_finished {
        dialog.closed(screen);
        dialogs.pop_front();
        ctx.request_repaint();
    }
}

fn button(ui: &mut Ui, label: &str, is_primary: bool) -> Response {
    let push = Push::new(label).primary(is_primary);
    ui.add(if label.len() < 9 { push.width(84.0) } else { push })
}

/// The main button. Enter presses it too, unless another control has the focus. Gives `choice` when it is pressed.
fn accept<T>(ui: &mut Ui, label: &str, choice: Option<T>) -> Option<T> {
    let is_free = ui.memory(|memory| memory.focused().is_none()) && !Popup::is_any_open(ui.ctx());
    let is_entered = is_free && ui.input(|input| input.key_pressed(Key::Enter));
    let is_clicked = ui.add_enabled_ui(choice.is_some(), |ui| button(ui, label, true).clicked()).inner;
    choice.filter(|_| is_clicked || is_entered)
}

/// Gives a field the focus when its dialog opens.
fn focus_once(response: &Response, is_fresh: &mut bool) {
    // The first pass only measures the dialog, and the end of the click that opened it would take the focus away.
    let is_clicking = response.ctx.input(|input| input.pointer.any_down() || input.pointer.any_released());
    if is_clicking && *is_fresh {
        response.ctx.request_repaint();
    } else if response.visible() && std::mem::take(is_fresh) {
        response.request_focus();
    }
}
