//! A question with a few answers. Enter gives the first.

use egui::Ui;

use super::{Dialog, accept, button};
use crate::gui::look::paragraph;
use crate::gui::request::Request;
use crate::gui::screen::Screen;

pub(crate) struct Question {
    title: String,
    text: String,
    answers: Vec<(&'static str, Request)>,
    way_out: &'static str,
}

impl Question {
    pub(crate) fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), answers: Vec::new(), way_out: "Cancel" }
    }

    pub(crate) fn answer(mut self, label: &'static str, request: impl Into<Request>) -> Self {
        self.answers.push((label, request.into()));
        self
    }

    pub(crate) fn declined_by(self, way_out: &'static str) -> Self {
        Self { way_out, ..self }
    }
}

impl Dialog for Question {
    fn title(&self) -> &str {
        &self.title
    }

    fn way_out(&self) -> &str {
        self.way_out
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        paragraph(ui, &self.text);
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> bool {
        let press = |(index, (label, _)): (usize, &(&str, Request))| match index {
            0 => accept(ui, label, Some(0)),
            _ => button(ui, label, false).clicked().then_some(index),
        };
        let chosen = self.answers.iter().enumerate().filter_map(press).max();
        chosen.map(|index| screen.ask(self.answers.swap_remove(index).1)).is_some()
    }
}
