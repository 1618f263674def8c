//! All that a step says and asks. Its cells are drawn on the grid.

use egui::{Stroke, Ui};

use super::task;
use crate::classroom::Step;
use crate::classroom::editor::{EditorCommand, LessonEditor};
use crate::gui::look::{card, colours, notes_field, parsed_field, problem, section, text_field, typing_run};
use crate::gui::screen::Screen;

pub(crate) fn show(ui: &mut Ui, screen: &Screen<'_>, editor: &LessonEditor) {
    let mut step: Step = editor.step().clone();
    section(ui, &format!("Step {number}", number = editor.index() + 1), "");
    text_field(ui, "Title of the step", &mut step.title, "Title of the step");
    notes_field(ui, "What you tell the class", &mut step.text, "What you tell the class");
    ui.push_id("task", |ui| task::show(ui, screen, editor, &mut step));
    ui.push_id("fault", |ui| {
        if let Some(fault) = editor.fault(editor.index()) {
            card(ui).stroke(Stroke::new(1.5, colours(ui).bad)).show(ui, |ui| problem(ui, fault));
        }
    });
    section(ui, "Help", "");
    text_field(ui, "Hint", &mut step.hint, "A hint, if they ask for one");
    notes_field(ui, "Afterwards", &mut step.afterwards, "What you say once it is done");
    options(ui, &mut step);
    if step != *editor.step() {
        screen.ask(EditorCommand::ChangeStep { step: Box::new(step), run: typing_run(ui) });
    }
}

fn options(ui: &mut Ui, step: &mut Step) {
    ui.checkbox(&mut step.shows_why, "Start with Why? on");
    ui.checkbox(&mut step.follows, "Follow the pattern");
    section(ui, "Generations a second", "");
    let parse = |text: &str| match text.trim().replace(',', ".").parse::<f64>() {
        _ if text.trim().is_empty() => Ok(None),
        Ok(speed) if speed > 0.0 && speed.is_finite() => Ok(Some(speed)),
        _ => Err("Write a number above 0, or leave it empty for 3".to_owned()),
    };
    let shown: String = step.speed.map(|speed| speed.to_string()).unwrap_or_default();
    step.speed = parsed_field(ui, "Generations a second", shown, parse).unwrap_or(step.speed);
}
