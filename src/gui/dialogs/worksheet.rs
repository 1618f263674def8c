//! What a worksheet is to be made from.

use egui::Ui;

use super::attempt::Attempt;
use super::course_chooser::CourseChooser;
use super::dialog::{Dialog, Next, accept};
use super::path::PathDialog;
use crate::classroom::Course;
use crate::classroom::worksheet::{Variant, Worksheet, WorksheetError};
use crate::gui::look::{choice_row, section, weak};
use crate::gui::screen::Screen;
use crate::workspace::ExportPurpose;

/// A page to save: the name that is suggested for it, and its HTML.
type Page = (String, String);

pub(crate) struct WorksheetDialog {
    is_of_the_design: bool,
    lessons: CourseChooser,
    variant: Option<Variant>,
    separates_answers: bool,
    /// It gives the worksheet, and the answers if they are to be apart.
    making: Attempt<(Page, Option<Page>), WorksheetError>,
}

impl WorksheetDialog {
    pub(crate) fn new(screen: &Screen<'_>) -> Self {
        let lessons = CourseChooser::new(screen, None);
        Self { is_of_the_design: false, lessons, variant: None, separates_answers: false, making: Attempt::default() }
    }

    fn make(&mut self, screen: &Screen<'_>) {
        let course: Option<Course> = (!self.is_of_the_design).then(|| self.lessons.course());
        let (title, start) = (screen.workspace.title(), screen.playground().now().clone());
        let (variant, separates_answers) = (self.variant, self.separates_answers);
        self.making.start(screen.platform, async move |progress| {
            let sheet: Worksheet = match course {
                Some(course) => Worksheet::of_course(&course, variant, progress).await?,
                None => Worksheet::of_design(&title, &start, variant, progress).await?,
            };
            let name: String = format!("{title} worksheet", title = sheet.title);
            Ok(if separates_answers {
                (
                    (name, sheet.page_of_questions()),
                    Some((format!("{title} answers", title = sheet.title), sheet.page_of_answers()?)),
                )
            } else {
                ((name, sheet.page_with_answers()), None)
            })
        });
    }
}

impl Dialog for WorksheetDialog {
    fn title(&self) -> &str {
        "Worksheet"
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        weak(ui, "A page to open in a browser and print.");
        let bases = [(false, "A lesson", "Its exercises"), (true, "This design", "Its next generations")];
        if choice_row(ui, &mut self.is_of_the_design, &bases) {
            self.making = Attempt::default();
        }
        if self.is_of_the_design {
            weak(ui, "Pupils work out the next generations of the cells that are on the grid now.");
        } else if self.lessons.show(ui) {
            self.making = Attempt::default();
        }
        section(ui, "Version", "");
        let variants = [
            (None, "One for all", "Every pupil gets the same sheet"),
            (Some(Variant::A), "A", "The usual sheet, marked A"),
            (Some(Variant::B), "B", "Other questions, or the same ones turned round and in another order"),
        ];
        choice_row(ui, &mut self.variant, &variants);
        ui.checkbox(&mut self.separates_answers, "Answers in a file of their own");
        self.making.show_fault(ui);
    }

    fn update(&mut self, _: &Screen<'_>) -> Next {
        let Some(((name, html), answers)) = self.making.take_result() else { return Next::Stay };
        let sheet = PathDialog::save_text("Save the worksheet", &name, "html", html, Some(ExportPurpose::Worksheet));
        Next::open(match answers {
            Some((name, html)) => {
                PathDialog::save_text("Save the answers", &name, "html", html, None).followed_by(sheet)
            }
            None => sheet,
        })
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> Next {
        if accept(ui, "Make it", self.making.progress().is_none().then_some(())).is_some() {
            self.make(screen);
        }
        Next::Stay
    }
}
