//! All that a step says and asks. Its cells are drawn on the grid.

use egui::{Stroke, Ui};

use super::task;
use crate::classroom::Step;
use crate::classroom::editor::{EditorCommand, LessonEditor};
use crate::gui::look::{card, colours, notes_field, parsed_field, problem, section, text_field, typing_run};
use crate::gui::screen::Screen;
use crate::language::tr;

pub(crate) fn show(ui: &mut Ui, screen: &Screen<'_>, editor: &LessonEditor) {
    let mut step: Step = editor.step().clone();
    section(ui, &tr!("step", number = editor.index() + 1), "");
    text_field(ui, tr!("editor-title-of-step"), &mut step.title, tr!("editor-title-of-step"));
    notes_field(ui, tr!("what-you-tell-class"), &mut step.text, tr!("what-you-tell-class"));
    ui.push_id("task", |ui| task::show(ui, screen, editor, &mut step));
    ui.push_id("fault", |ui| {
        if let Some(fault) = editor.fault(editor.index()) {
            card(ui).stroke(Stroke::new(1.5, colours(ui).bad)).show(ui, |ui| problem(ui, fault));
        }
    });
    section(ui, tr!("editor-help"), "");
    text_field(ui, tr!("hint"), &mut step.hint, tr!("editor-hint-if-they-ask"));
    notes_field(ui, tr!("editor-afterwards"), &mut step.afterwards, tr!("editor-what-you-say-once"));
    options(ui, &mut step);
    if step != *editor.step() {
        screen.ask(EditorCommand::ChangeStep { step: Box::new(step), run: typing_run(ui) });
    }
}

fn options(ui: &mut Ui, step: &mut Step) {
    ui.checkbox(&mut step.shows_why, tr!("editor-start-with-why-on"));
    ui.checkbox(&mut step.follows, tr!("editor-follow-pattern"));
    section(ui, tr!("editor-generations-second"), "");
    let parse = |text: &str| match text.trim().replace(',', ".").parse::<f64>() {
        _ if text.trim().is_empty() => Ok(None),
        Ok(speed) if speed > 0.0 && speed.is_finite() => Ok(Some(speed)),
        _ => Err(tr!("editor-write-number-above-0").to_owned()),
    };
    let shown: String = step.speed.map(|speed| speed.to_string()).unwrap_or_default();
    step.speed = parsed_field(ui, tr!("editor-generations-second"), shown, parse).unwrap_or(step.speed);
}
