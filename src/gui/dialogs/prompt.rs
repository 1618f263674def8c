//! Dialogs that ask for one line of text.

use std::path::PathBuf;

use egui::Ui;

use super::{Dialog, accept, focus_once};
use crate::format::Format;
use crate::gui::errand::Errand;
use crate::gui::look::{text_field, weak};
use crate::gui::request::{BenchRequest, Request};
use crate::gui::screen::Screen;
use crate::life::{Design, Point};
use crate::playground::edits::Edit;
use crate::playground::{Notice, Scene};
use crate::storage::files;
use crate::words::quoted;

struct Prompt {
    title: &'static str,
    advice: &'static str,
    verb: &'static str,
    text: String,
    may_be_empty: bool,
    then: Option<Box<dyn FnOnce(String) -> Request + Send>>,
    is_fresh: bool,
}

impl Prompt {
    fn new([title, advice, verb]: [&'static str; 3], then: impl FnOnce(String) -> Request + Send + 'static) -> Self {
        Self {
            title,
            advice,
            verb,
            text: String::new(),
            may_be_empty: false,
            then: Some(Box::new(then)),
            is_fresh: true,
        }
    }
}

impl Dialog for Prompt {
    fn title(&self) -> &str {
        self.title
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        weak(ui, self.advice);
        focus_once(&text_field(ui, "Text", &mut self.text, ""), &mut self.is_fresh);
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> bool {
        let is_empty = self.text.trim().is_empty();
        let verb = if is_empty && self.may_be_empty { "Remove" } else { self.verb };
        let then = accept(ui, verb, (!is_empty || self.may_be_empty).then_some(())).and_then(|()| self.then.take());
        then.map(|then| screen.ask(then(self.text.trim().to_owned()))).is_some()
    }
}

pub(crate) fn go_to() -> Request {
    let words = ["Go to a generation", "Such as 5206, +100 or 1e9.", "Go"];
    Request::show(Prompt::new(words, |text| BenchRequest::GoTo(text).into()))
}

pub(crate) fn label(scene: &Scene, at: Point) -> Request {
    let old = scene.labels.iter().find(|label| label.at == at);
    let advice = if old.is_some() { "Empty the text to remove the label." } else { "It is saved with the design." };
    let prompt = Prompt::new(["Label this cell", advice, "Pin"], move |text| Edit::label(at, text).into());
    Request::show(Prompt {
        text: old.map(|label| label.text.clone()).unwrap_or_default(),
        may_be_empty: old.is_some(),
        ..prompt
    })
}

pub(crate) fn save_to_mine(screen: &Screen<'_>, folder: PathBuf) -> Request {
    let scene = screen.playground().scene().clone();
    let words = ["Save to the library", "Give the selection a name. It will be under Mine.", "Keep"];
    Request::show(Prompt::new(words, move |name| {
        Request::Run(Errand::writing(format!("Saving {}", quoted(&name)), move |progress| {
            let path = files::unused_name(&folder.join(files::file_stem(&name)).with_extension("ron"));
            let notice = Notice::news(format!("{} is in the library, under Mine", quoted(&name)));
            let cannot = |cause: String| format!("Cannot save {}: {cause}", path.display());
            let design = Design { name, ..Design::new(scene.subject(), scene.now.rule) };
            std::fs::create_dir_all(&folder).map_err(|error| cannot(files::plainly(&error)))?;
            files::save(&path, &design, Format::Ron, progress).map_err(|error| cannot(error.to_string()))?;
            Ok(Request::Shelve(notice))
        }))
    }))
}
