//! What a panel may see, and the one way in which it can change anything.

use std::cell::RefCell;

use egui::{Response, Ui};

use super::look::Push;
use super::request::Request;
use crate::classroom::Class;
use crate::editor::Tool;
use crate::picture::colouring::Colouring;
use crate::playground::{Action, Playground, Workbench};
use crate::storage::settings::Settings;

pub(super) struct Screen<'a> {
    /// The lesson's, or else the design's.
    pub(super) bench: &'a Workbench,
    pub(super) class: Option<&'a Class>,
    pub(super) settings: &'a Settings,
    /// The lesson's, or else the design's.
    pub(super) title: String,
    pub(super) is_presenting: bool,
    pub(super) shows_library: bool,
    pub(super) requests: &'a RefCell<Vec<Request>>,
}

impl Screen<'_> {
    pub(super) fn ask(&self, request: impl Into<Request>) {
        self.requests.borrow_mut().push(request.into());
    }

    pub(super) fn playground(&self) -> &Playground {
        &self.bench.playground
    }

    /// Whether the window is laid out for a class: large type, and few controls.
    pub(super) fn is_on_stage(&self) -> bool {
        self.is_presenting || self.class.is_some()
    }

    pub(super) fn can(&self, action: Action) -> bool {
        use Action::*;
        match (action, self.class) {
            (Identify | Library, _) if self.is_on_stage() => false,
            // These would act on the design that the lesson hides.
            (Save | SaveAs | Label, Some(_)) | (Check | Hint, None) => false,
            (_, Some(class)) => class.can(action),
            (_, None) => self.bench.can(action),
        }
    }

    /// `None` for an action that is no switch.
    pub(super) fn is_on(&self, action: Action) -> Option<bool> {
        let (bench, settings) = (self.bench, self.settings);
        Some(match action {
            Action::Draw => bench.tool == Tool::Draw,
            Action::Erase => bench.tool == Tool::Erase,
            Action::Select => bench.tool == Tool::Select,
            Action::Pan => bench.tool == Tool::Pan,
            Action::Label => bench.tool == Tool::Label,
            Action::Follow => bench.is_following,
            Action::Why => bench.why.is_on,
            Action::TwoBeats => bench.why.has_two_beats,
            Action::Library => self.shows_library,
            Action::GridLines => settings.grid_lines,
            Action::ColourPlain => settings.colouring == Colouring::Plain,
            Action::ColourBirths => settings.colouring == Colouring::Births,
            Action::ColourAge => settings.colouring == Colouring::Age,
            Action::ReduceFlashing => settings.reduce_flashing,
            Action::DarkTheme => settings.dark_theme,
            Action::LightTheme => !settings.dark_theme,
            Action::Preview => settings.preview_outcomes,
            _ => return None,
        })
    }

    /// What `action` would do now, such as "Undo draw" or "Pause".
    pub(super) fn label(&self, action: Action) -> String {
        let playground = self.playground();
        match (action, playground.undo_name(), playground.redo_name()) {
            (Action::Undo, Some(step), _) | (Action::Redo, _, Some(step)) => {
                format!("{} {}", action.label(), step.to_lowercase())
            }
            (Action::PlayPause, ..) if playground.is_playing() => "Pause".to_owned(),
            (Action::Step, ..) => self.bench.step_label().to_owned(),
            (Action::Present, ..) if self.is_presenting => "Stop presenting".to_owned(),
            _ => action.label().to_owned(),
        }
    }

    /// Adds `push` as the button for `action`, with its tooltip and key.
    pub(super) fn push(&self, ui: &mut Ui, action: Action, push: Push<'_>) -> Response {
        let push = match self.is_on(action) {
            Some(is_on) => push.switch(is_on),
            None => push,
        };
        let response = ui.add_enabled(self.can(action), push);
        if response.clicked() {
            self.ask(action);
        }
        let tooltip = action.entry().tooltip;
        let tooltip = action.key().map_or(tooltip.to_owned(), |key| format!("{tooltip}  ({key})"));
        response.on_hover_text(&tooltip).on_disabled_hover_text(&tooltip)
    }

    /// Adds a button that asks for `request`.
    pub(super) fn offer<R: Into<Request>>(
        &self,
        ui: &mut Ui,
        push: Push<'_>,
        tooltip: &str,
        request: impl FnOnce() -> R,
    ) {
        if ui.add(push).on_hover_text(tooltip).clicked() {
            self.ask(request());
        }
    }
}
