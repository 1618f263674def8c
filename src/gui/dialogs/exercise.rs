//! Makes a lesson file from the cells on the grid.

use std::path::PathBuf;

use egui::Ui;

use super::{Dialog, PathDialog, Question, accept};
use crate::classroom::authoring::{Draft, Exercise};
use crate::gui::errand::Errand;
use crate::gui::look::{choice_row, notes_field, problem, section, text_field, weak};
use crate::gui::request::{FileRequest, Request};
use crate::gui::screen::Screen;
use crate::library::Source;
use crate::life::Keyframe;

pub(crate) struct ExerciseMaker {
    draft: Draft,
    start: Keyframe,
    /// Why the last try made no exercise.
    fault: Option<String>,
}

impl ExerciseMaker {
    pub(crate) fn new(screen: &Screen<'_>) -> Self {
        let scene = screen.playground().scene();
        let draft = Draft { title: scene.about.name.clone(), ..Draft::default() };
        Self { draft, start: Keyframe::new(0, scene.now.rule, scene.subject()), fault: None }
    }
}

impl Dialog for ExerciseMaker {
    fn title(&self) -> &str {
        "Make an exercise"
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        let draft = &mut self.draft;
        let kinds = [
            (Exercise::Predict, "Predict", "Pupils paint the next generation of these cells."),
            (Exercise::Classify, "Classify", "Pupils say what these cells do in the end."),
            (Exercise::Build, "Build", "Pupils build anything that behaves as these cells do."),
        ];
        choice_row(ui, &mut draft.exercise, &kinds);
        kinds.iter().find(|kind| kind.0 == draft.exercise).map(|(.., explanation)| weak(ui, explanation));
        section(ui, "Title", "");
        text_field(ui, "Title", &mut draft.title, "Exercise");
        section(ui, "What you tell the class", "");
        notes_field(ui, "What you tell the class", &mut draft.text, "Optional");
        section(ui, "Hint", "");
        text_field(ui, "Hint", &mut draft.hint, "Optional");
        self.fault.as_ref().map(|fault| problem(ui, &format!("Cannot make it: {fault}")));
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> bool {
        let Some(()) = accept(ui, "Make it", Some(())) else { return false };
        let (draft, start) = (self.draft.clone(), self.start.clone());
        screen.ask(Errand::new("Trying the exercise", move |progress| {
            Ok(match draft.clone().finish(&start, progress) {
                Ok((lesson, text)) => {
                    let write = |path| Errand::write_then(path, |_| Ok(text.into_bytes()), offer_to_try).into();
                    let dialog =
                        PathDialog::save("Save the exercise", &format!("{} exercise", lesson.title), "ron", write);
                    Request::show(dialog.or_else(Request::show(Self { draft, start, fault: None })))
                }
                // What was typed comes back with the reason.
                Err(fault) => Request::show(Self { draft, start, fault: Some(fault) }),
            })
        }));
        true
    }
}

fn offer_to_try(path: PathBuf) -> Request {
    let text = format!("Give your class {}. They open it like any other file.", path.display());
    let question = Question::new("The exercise is ready", text).answer("Try it", FileRequest::Open(Source::File(path)));
    Request::show(question.declined_by("Close"))
}
