//! The list of lessons, practice, and the teacher's tools.

use egui::{Align2, ScrollArea, Ui};

use crate::classroom::{self, Course};
use crate::gui::look::{Button, Icon, Row, bold, colours, field, section, share, weak};
use crate::gui::screen::Screen;
use crate::playground::action::WindowAction;
use crate::words::counted;
use crate::workspace::ClassCommand;

pub(super) struct Lessons {
    seed: String,
}

impl Default for Lessons {
    fn default() -> Self {
        Self { seed: "1".to_owned() }
    }
}

impl Lessons {
    pub(super) fn show(&mut self, ui: &mut Ui, screen: &Screen<'_>) {
        ScrollArea::vertical()
            .id_salt("lessons")
            .auto_shrink(false)
            .content_margin(egui::Margin { right: 8, ..Default::default() })
            .show(ui, |ui| {
                ui.scope(|ui| list(ui, screen));
                section(ui, "Practice", "");
                weak(ui, "Endless questions. The same seed gives a whole class the same ones.");
                let half = share(ui, 2);
                ui.horizontal(|ui| {
                    let label = ui.label("Seed");
                    let size = [half - label.rect.width() - ui.spacing().item_spacing.x, ui.spacing().interact_size.y];
                    ui.add_sized(size, field(&mut self.seed, "1"))
                        .labelled_by(label.id)
                        .on_hover_text("A whole number");
                    let seed: Option<u64> = self.seed.trim().parse().ok();
                    let button = ui.add_enabled(seed.is_some(), Button::new("Practise").width(half));
                    let button = button
                        .on_hover_text("Start the questions")
                        .on_disabled_hover_text("The seed is a whole number");
                    if let Some(seed) = seed.filter(|_| button.clicked()) {
                        screen.ask(ClassCommand::Start(Course::Practice { seed }));
                    }
                });
                section(ui, "For teachers", "");
                screen.button(
                    ui,
                    WindowAction::Worksheet,
                    Button::new("Print a worksheet…").width(ui.available_width()),
                );
                screen.button(
                    ui,
                    WindowAction::MakeExercise,
                    Button::new("Make an exercise…").width(ui.available_width()),
                );
            });
    }
}

fn list(ui: &mut Ui, screen: &Screen<'_>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (number, lesson) in (1u32..).zip(classroom::built_in()) {
        let steps = lesson.steps.len();
        let done = screen.settings.lessons.get(&lesson.title).map_or(0, |done| done.range(..steps).count());
        let detail = match done {
            0 => counted(steps as u64, "step"),
            _ if done == steps => "Done".to_owned(),
            _ => format!("{done} of {steps} steps done"),
        };
        let (response, tile) =
            Row { title: &lesson.title, detail: &detail, is_chosen: false, is_faulty: false }.show(ui);
        let (painter, colours) = (ui.painter(), colours(ui));
        painter.rect_filled(tile, 6.0, colours.well);
        if done == steps {
            Icon::Tick.paint(painter, tile.center(), 22.0, colours.good);
        } else {
            painter.text(tile.center(), Align2::CENTER_CENTER, number, bold(20.0), colours.accent);
        }
        if response.on_hover_text(&lesson.summary).clicked() {
            screen.ask(ClassCommand::Start(Course::Lesson(lesson.clone())));
        }
    }
}
