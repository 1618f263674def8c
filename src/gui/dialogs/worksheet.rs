//! What a worksheet is to be made from.

use egui::{ComboBox, Ui};

use super::dialog::{Dialog, Next, accept};
use super::path::PathDialog;
use crate::classroom::worksheet::{self, WorksheetError};
use crate::classroom::{self, Course};
use crate::gui::look::{choice_row, problem, section, text_field, weak};
use crate::gui::screen::Screen;
use crate::platform::Job;
use crate::workspace::{Command, Export, ExportPurpose, Product};

#[derive(Clone, Copy, PartialEq)]
enum Basis {
    Lesson,
    Design,
    Seed,
}

pub(crate) struct WorksheetDialog {
    basis: Basis,
    lessons: Vec<Course>,
    chosen: usize,
    seed: String,
    /// It makes the page, and gives its title and its HTML.
    making: Option<Job<Result<(String, String), WorksheetError>>>,
    /// Why the last try made no page.
    fault: Option<String>,
}

impl WorksheetDialog {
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
        Self { basis, lessons, chosen, seed: seed.to_string(), making: None, fault: None }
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

impl Dialog for WorksheetDialog {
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
        if choice_row(ui, &mut self.basis, &bases) {
            self.fault = None;
        }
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
        self.fault.as_ref().map(|fault| problem(ui, &format!("Cannot make a worksheet: {fault}")));
    }

    fn update(&mut self, _: &Screen<'_>) -> Next {
        match Job::take_result(&mut self.making) {
            None => {}
            Some(Ok(Ok((name, html)))) => {
                return Next::open(PathDialog::save(
                    "Save the worksheet",
                    &format!("{name} worksheet"),
                    "html",
                    |path| {
                        let export =
                            Export { path, product: Product::Text(html), purpose: Some(ExportPurpose::Worksheet) };
                        Command::Export(Box::new(export)).into()
                    },
                ));
            }
            Some(Ok(Err(error))) => self.fault = Some(error.to_string()),
            Some(Err(panicked)) => self.fault = Some(panicked.to_string()),
        }
        Next::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> Next {
        if let Some(course) = accept(ui, "Make it", self.course().filter(|_| self.making.is_none())) {
            let (title, start) = (screen.workspace.title(), screen.playground().now().clone());
            self.making = Some(screen.platform.spawn(async move |progress| match course {
                Some(course) => Ok((course.title(), worksheet::of_course(&course, progress).await?)),
                None => Ok((title.clone(), worksheet::of_design(&title, &start, progress).await?)),
            }));
        }
        Next::Stay
    }
}
