//! What a worksheet is to be made from.

use std::path::PathBuf;

use egui::{ComboBox, Ui};

use super::{Dialog, PathDialog, Question, accept};
use crate::classroom::{self, Course, worksheet};
use crate::gui::errand::Errand;
use crate::gui::look::{choice_row, problem, section, text_field, weak};
use crate::gui::request::Request;
use crate::gui::screen::Screen;

#[derive(Clone, Copy, PartialEq)]
enum Basis {
    Lesson,
    Design,
    Seed,
}

pub(crate) struct Worksheet {
    basis: Basis,
    lessons: Vec<Course>,
    chosen: usize,
    seed: String,
}

impl Worksheet {
    pub(crate) fn new(screen: &Screen<'_>) -> Self {
        let mut lessons: Vec<Course> = classroom::built_in().iter().cloned().map(Course::Lesson).collect();
        let (basis, chosen, seed) = match screen.class.map(|class| class.course()) {
            Some(&Course::Practice { seed }) => (Basis::Seed, 0, seed),
            Some(course) => {
                lessons.extend(course.position().is_none().then(|| course.clone()));
                (Basis::Lesson, course.position().unwrap_or(lessons.len() - 1), 1)
            }
            None => (Basis::Lesson, 0, 1),
        };
        Self { basis, lessons, chosen, seed: seed.to_string() }
    }

    /// `Some(None)` is the open design.
    fn course(&self) -> Option<Option<Course>> {
        match self.basis {
            Basis::Lesson => self.lessons.get(self.chosen).cloned().map(Some),
            Basis::Design => Some(None),
            Basis::Seed => self.seed.trim().parse().ok().map(|seed| Some(Course::Practice { seed })),
        }
    }
}

impl Dialog for Worksheet {
    fn title(&self) -> &str {
        "Worksheet"
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        ui.set_min_height(150.0);
        weak(ui, "One page to open in a browser and print. The answers are on a sheet of their own.");
        let bases = [
            (Basis::Lesson, "A lesson", "Its exercises"),
            (Basis::Design, "This design", "Its next generations"),
            (Basis::Seed, "Practice", "Questions from a seed"),
        ];
        choice_row(ui, &mut self.basis, &bases);
        match self.basis {
            Basis::Lesson => {
                section(ui, "Lesson", "");
                let list = ComboBox::from_id_salt("lesson").width(ui.available_width()).height(400.0);
                let title = |index: usize| self.lessons[index].title();
                list.show_index(ui, &mut self.chosen, self.lessons.len(), title).accessible_name("Lesson");
            }
            Basis::Design => {
                _ = weak(ui, "Pupils work out the next generations of the cells that are on the grid now.")
            }
            Basis::Seed => {
                section(ui, "Seed", "");
                text_field(ui, "Seed of the questions", &mut self.seed, "1");
                self.course().is_none().then(|| problem(ui, "The seed is a whole number, such as 42"));
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> bool {
        let Some(course) = accept(ui, "Make it", self.course()) else { return false };
        let (title, start) = (screen.title.clone(), screen.playground().now().clone());
        screen.ask(Errand::new("Making the worksheet", move |progress| {
            let (name, html) = match course {
                Some(course) => (course.title(), worksheet::of_course(&course, progress)),
                None => (title.clone(), worksheet::of_design(&title, &start, progress)),
            };
            let html = html.map_err(|cause| format!("Cannot make a worksheet: {cause}"))?;
            let write = |path| Errand::write_then(path, |_| Ok(html.into_bytes()), offer_to_print).into();
            Ok(Request::show(PathDialog::save("Save the worksheet", &format!("{name} worksheet"), "html", write)))
        }));
        true
    }
}

fn offer_to_print(path: PathBuf) -> Request {
    let text = format!("Open {} in a browser, and print it from there.", path.display());
    let question = Question::new("The worksheet is ready", text).answer("Open it", Request::Browse(path));
    Request::show(question.declined_by("Close"))
}
