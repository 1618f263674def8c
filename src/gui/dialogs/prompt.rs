//! Dialogs that ask for one line of text.

use egui::Ui;

use super::dialog::{Dialog, Next, accept, focus_once};
use crate::gui::look::{text_field, weak};
use crate::gui::request::Request;
use crate::gui::screen::Screen;
use crate::language::tr;
use crate::life::Point;
use crate::playground::{BenchCommand, Edit, Scene};
use crate::workspace::Command;

pub(crate) struct Prompt {
    title: &'static str,
    advice: &'static str,
    verb: &'static str,
    text: String,
    /// An empty text removes what was there.
    may_be_empty: bool,
    then: Box<dyn Fn(String) -> Request>,
    is_fresh: bool,
}

impl Prompt {
    fn new([title, advice, verb]: [&'static str; 3], then: impl Fn(String) -> Request + 'static) -> Self {
        Self { title, advice, verb, text: String::new(), may_be_empty: false, then: Box::new(then), is_fresh: true }
    }
}

impl Dialog for Prompt {
    fn title(&self) -> &str {
        self.title
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        weak(ui, self.advice);
        focus_once(&text_field(ui, tr!("prompt-text"), &mut self.text, ""), &mut self.is_fresh);
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> Next {
        let text = self.text.trim();
        let verb = if text.is_empty() && self.may_be_empty { tr!("remove") } else { self.verb };
        let text = accept(ui, verb, (!text.is_empty() || self.may_be_empty).then_some(text));
        Next::after_asking(screen, text.map(|text| (self.then)(text.to_owned())))
    }
}

pub(crate) fn go_to() -> Prompt {
    Prompt::new([tr!("prompt-go-to-generation"), tr!("prompt-such-as-5206-100"), tr!("prompt-go")], |text| {
        BenchCommand::GoTo(text).into()
    })
}

pub(crate) fn label(scene: &Scene, at: Point) -> Prompt {
    let old = scene.labels.iter().find(|label| label.at == at);
    let advice = if old.is_some() { tr!("prompt-empty-text-to-remove") } else { tr!("prompt-it-is-saved-with") };
    let prompt = Prompt::new([tr!("prompt-label-this-cell"), advice, tr!("prompt-pin")], move |text| {
        Edit::Label(at, text).into()
    });
    Prompt { text: old.map(|label| label.text.clone()).unwrap_or_default(), may_be_empty: old.is_some(), ..prompt }
}

pub(crate) fn save_to_mine() -> Prompt {
    let words = [tr!("prompt-save-to-library"), tr!("prompt-give-selection-name-it"), tr!("prompt-keep")];
    Prompt::new(words, |name| Command::SaveToMine(name).into())
}
