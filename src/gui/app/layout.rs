//! Where the panels go, at the workbench and on the stage.

use egui::{CentralPanel, Frame, Margin, Panel, Popup, ScrollArea, Ui};

use super::App;
use crate::gui::look::{colours, enlarge, raise_contrast};
use crate::gui::panels::{lesson, menus, stage, status, why};
use crate::gui::request::FileRequest;
use crate::gui::{dialogs, keys};
use crate::library::Source;

impl App {
    pub(crate) fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        let is_blocked = !self.dialogs.is_empty() || Popup::is_any_open(ctx);
        if !is_blocked {
            keys::listen(ctx, &self.state.screen());
        }
        // An open dialog is about the design that a dropped file would replace.
        let dropped = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        if let Some(path) = dropped.filter(|_| self.dialogs.is_empty()) {
            self.ask(FileRequest::Open(Source::File(path)));
        }
        self.serve(ctx);

        raise_contrast(ctx, self.state.is_presenting);
        if !self.state.is_presenting {
            let bar = Panel::top("menus").exact_size(34.0).frame(panel(ui, Margin::symmetric(6, 0)));
            bar.show(ui, |ui| menus::show(ui, &self.state.screen()));
        }
        if self.state.screen().is_on_stage() {
            self.set_the_stage(ui)
        } else {
            self.lay_out_the_workbench(ui)
        }
        CentralPanel::no_frame().show(ui, |ui| {
            // Between sensing and painting, so that the cells keep up with the pointer.
            self.canvas.sense(ui, &self.state.screen(), is_blocked);
            self.serve(ctx);
            let activity = self.errands.activity().or_else(|| self.state.screen().playground().activity());
            self.canvas.paint(ui, &self.state.screen(), &self.panels.identity, activity);
        });
        dialogs::show(ctx, &mut self.dialogs, &self.state.screen(), &self.waker);
        self.serve(ctx);
    }

    fn lay_out_the_workbench(&mut self, ui: &mut Ui) {
        let (screen, panels) = (&self.state.screen(), &mut self.panels);
        let is_narrow = ui.available_width() < 1180.0;
        let status_bar = Panel::bottom("status").exact_size(26.0).frame(panel(ui, Margin::symmetric(14, 0)));
        status_bar.show(ui, |ui| status::show(ui, screen));
        if screen.shows_library {
            let left = Panel::left("library").exact_size(if is_narrow { 240.0 } else { 268.0 });
            quiet(left, panel(ui, Margin::same(12))).show(ui, |ui| panels.show_left(ui, screen));
        }
        let right = Panel::right("controls").exact_size(if is_narrow { 264.0 } else { 288.0 });
        quiet(right, panel(ui, Margin::ZERO)).show(ui, |ui| {
            let scroll = ScrollArea::vertical().auto_shrink(false).content_margin(Margin::symmetric(14, 10));
            scroll.show(ui, |ui| panels.show_right(ui, screen, self.canvas.verdicts.tally(screen)));
        });
        let timeline = Panel::bottom("timeline").exact_size(78.0);
        quiet(timeline, panel(ui, Margin::symmetric(16, 5))).show(ui, |ui| panels.timeline.show(ui, screen));
    }

    fn set_the_stage(&mut self, ui: &mut Ui) {
        let (screen, size) = (&self.state.screen(), ui.available_size());
        let room = (size.x / 1024.0).min(size.y / 768.0);
        let scale = if screen.is_presenting { (1.45 * room).clamp(1.1, 2.2) } else { (1.3 * room).clamp(1.15, 1.35) };
        let bar = Panel::bottom("transport").exact_size((54.0 * scale).round());
        quiet(bar, panel(ui, Margin::symmetric(20, 0))).show(ui, |ui| {
            enlarge(ui, scale.min(size.x / 760.0));
            stage::show(ui, screen);
        });
        if screen.class.is_some() || screen.bench.why.is_on {
            let side =
                Panel::right("lesson").exact_size((if screen.class.is_some() { 300.0 } else { 260.0 } * scale).round());
            quiet(side, panel(ui, Margin::ZERO)).show(ui, |ui| {
                enlarge(ui, scale);
                let tally = self.canvas.verdicts.tally(screen);
                let scroll = ScrollArea::vertical().auto_shrink(false).content_margin(Margin::symmetric(20, 16));
                match screen.class {
                    Some(class) => scroll
                        .id_salt((class.course().title(), class.index()))
                        .show(ui, |ui| lesson::show(ui, screen, class, tally)),
                    None => scroll.show(ui, |ui| why::show_on_stage(ui, screen, tally)),
                };
            });
        }
        self.canvas.type_scale = scale;
    }
}

fn panel(ui: &Ui, margin: Margin) -> Frame {
    Frame::new().fill(colours(ui).panel).inner_margin(margin)
}

fn quiet(panel: Panel, frame: Frame) -> Panel {
    panel.resizable(false).show_separator_line(false).frame(frame)
}
