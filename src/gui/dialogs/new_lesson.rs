//! What a new lesson starts from.

use egui::Ui;

use super::course_chooser::CourseChooser;
use super::dialog::{Dialog, Next, accept};
use crate::classroom::Lesson;
use crate::gui::look::{choice_row, problem, weak};
use crate::gui::screen::Screen;
use crate::workspace::ClassCommand;

pub(crate) struct NewLessonDialog {
    is_a_copy: bool,
    lessons: CourseChooser,
}

impl NewLessonDialog {
    pub(crate) fn new(screen: &Screen<'_>) -> Self {
        Self { is_a_copy: screen.class.is_some(), lessons: CourseChooser::new(screen, None) }
    }

    fn is_a_copy_of_a_test(&self) -> bool {
        self.is_a_copy && self.lessons.course().is_test()
    }
}

impl Dialog for NewLessonDialog {
    fn title(&self) -> &str {
        "Write a lesson"
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        let starts = [
            (false, "Empty", "Start with one empty step"),
            (true, "From a copy", "Start from a lesson, which stays as it is"),
        ];
        choice_row(ui, &mut self.is_a_copy, &starts);
        if self.is_a_copy {
            self.lessons.show(ui);
        }
        if self.is_a_copy_of_a_test() {
            problem(ui, "This is the pupils' copy of a test, which does not say what is right. Use the teacher's file");
        } else {
            weak(ui, "Your design waits behind the editor. Once saved, the lesson is listed under Lessons.");
        }
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> Next {
        let is_accepted: bool = accept(ui, "Start writing", (!self.is_a_copy_of_a_test()).then_some(())).is_some();
        let lesson =
            || if self.is_a_copy { Lesson::clone(&self.lessons.course().as_lesson()) } else { Lesson::default() };
        Next::after_asking(screen, is_accepted.then(|| ClassCommand::Write(Box::new(lesson()))))
    }
}
