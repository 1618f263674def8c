//! Makes a lesson file from the cells on the grid.

use egui::Ui;

use super::dialog::{Dialog, Next, accept};
use super::path::PathDialog;
use crate::classroom::authoring::{Draft, Exercise};
use crate::classroom::{Lesson, StepFault};
use crate::gui::look::{choice_row, notes_field, problem, section, text_field, weak};
use crate::gui::screen::Screen;
use crate::life::Keyframe;
use crate::platform::Job;
use crate::workspace::{Command, Export, ExportPurpose, Product};

pub(crate) struct ExerciseDialog {
    draft: Draft,
    start: Keyframe,
    /// It tries the exercise, and gives the lesson and its file.
    trying: Option<Job<Result<(Lesson, String), StepFault>>>,
    /// Why the last try made no exercise.
    fault: Option<String>,
}

impl ExerciseDialog {
    pub(crate) fn new(screen: &Screen<'_>) -> Self {
        let scene = screen.playground().scene();
        let draft = Draft { title: scene.about.name.clone(), ..Draft::default() };
        Self { draft, start: Keyframe::new(0, scene.now.rule, scene.subject()), trying: None, fault: None }
    }

    fn fail(&mut self, cause: &dyn std::error::Error) -> Next {
        self.fault = Some(cause.to_string());
        Next::Stay
    }
}

impl Dialog for ExerciseDialog {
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

    fn update(&mut self, _: &Screen<'_>) -> Next {
        let (lesson, text) = match Job::take_result(&mut self.trying) {
            None => return Next::Stay,
            Some(Ok(Ok(made))) => made,
            Some(Ok(Err(fault))) => return self.fail(&fault),
            Some(Err(panicked)) => return self.fail(&panicked),
        };
        let write = |path| {
            let export = Export { path, product: Product::Text(text), purpose: Some(ExportPurpose::Exercise) };
            Command::Export(Box::new(export)).into()
        };
        let dialog = PathDialog::save("Save the exercise", &format!("{} exercise", lesson.title), "ron", write);
        Next::open(dialog.going_back_to(Self {
            draft: self.draft.clone(),
            start: self.start.clone(),
            trying: None,
            fault: None,
        }))
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> Next {
        if accept(ui, "Make it", self.trying.is_none().then_some(())).is_some() {
            let (draft, start) = (self.draft.clone(), self.start.clone());
            self.trying = Some(screen.platform.spawn(async move |progress| draft.finish(&start, progress).await));
        }
        Next::Stay
    }
}
