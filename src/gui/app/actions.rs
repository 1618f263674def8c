//! The actions that need the window: files, dialogs and settings. The workbench and the class do the rest.

use egui::{Context, ViewportCommand};

use super::App;
use crate::gui::dialogs::{self, PathDialog};
use crate::gui::request::{ClassRequest, FileRequest, Replacement, Request};
use crate::library::Source;
use crate::picture::colouring::Colouring;
use crate::playground::edits::Edit;
use crate::playground::{Action, Notice};

impl App {
    pub(super) fn perform(&mut self, ctx: &Context, action: Action) {
        use Action::*;
        if !self.state.screen().can(action) {
            return;
        }
        let is_at_the_end = self.state.class.as_ref().is_some_and(|class| class.is_last_step() && class.is_over());
        let settings = &mut self.state.settings;
        match action {
            New => self.ask(Replacement::Design(Box::default(), None)),
            Save => self.ask(FileRequest::Save { then_replace: false }),
            SaveAs => self.save_as(false),
            Quit => self.ask(Replacement::Quit),

            Copy => self.copy(),
            Cut => {
                self.copy();
                self.ask(Edit::clear_inside("Cut"));
            }
            Paste | OpenClipboard => self.await_paste(ctx, action == OpenClipboard),
            Cancel => self.cancel(),

            GridLines => settings.grid_lines ^= true,
            ColourPlain => settings.colouring = Colouring::Plain,
            ColourBirths => settings.colouring = Colouring::Births,
            ColourAge => settings.colouring = Colouring::Age,
            ReduceFlashing => settings.reduce_flashing ^= true,
            DarkTheme | LightTheme => settings.dark_theme = action == DarkTheme,
            Preview => settings.preview_outcomes ^= true,
            Library => self.state.shows_library ^= true,
            Present => {
                self.state.is_presenting ^= true;
                self.state.bench.show_to_a_room(self.state.is_presenting);
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.state.is_presenting));
            }

            GoTo if !self.state.screen().is_on_stage() => self.panels.run.wants_focus = true,
            Identify => self.panels.identity.look_harder(&self.state.screen()),
            Forward if is_at_the_end => self.ask(ClassRequest::Finish),
            _ => match self.dialog_for(action) {
                Some(dialog) => self.ask(dialog),
                None => self.delegate(action),
            },
        }
    }

    fn dialog_for(&self, action: Action) -> Option<Request> {
        let screen = &self.state.screen();
        Some(match action {
            Action::Open => Request::show(PathDialog::open(|path| FileRequest::Open(Source::File(path)).into())),
            Action::AddFolder => {
                Request::show(PathDialog::folder(|path| Request::configure(move |settings| settings.add_folder(path))))
            }
            Action::Export => Request::show(dialogs::Export::new(screen)),
            Action::Settings => Request::show(dialogs::Preferences::new(screen)),
            Action::SaveToMine => dialogs::save_to_mine(screen, self.folders.mine.clone()),
            Action::Soup => Request::show(dialogs::SoupDialog::new(screen)),
            Action::GoTo => dialogs::go_to(),
            Action::EditRule => Request::show(dialogs::RuleEditor::new(screen)),
            Action::Worksheet => Request::show(dialogs::Worksheet::new(screen)),
            Action::MakeExercise => Request::show(dialogs::ExerciseMaker::new(screen)),
            Action::Help => Request::show(dialogs::Help),
            Action::About => Request::show(dialogs::About),
            _ => return None,
        })
    }

    fn delegate(&mut self, action: Action) {
        match &mut self.state.class {
            Some(class) => class.perform(action),
            None => self.state.bench.perform(action),
        }
        if matches!(action, Action::Faster | Action::Slower) {
            self.remember_speed();
        }
    }

    pub(super) fn stop(&mut self) {
        match self.errands.cancel(false) {
            Some(title) => self.say(Notice::news(format!("{title} was cancelled"))),
            None => self.delegate(Action::Cancel),
        }
        self.quits_once_written = false;
    }

    /// Ends one thing, the most fleeting first.
    fn cancel(&mut self) {
        if self.errands.cancel(true).is_some() || self.panels.identity.cancel() {
            return;
        }
        if self.state.screen().bench.has_anything_to_cancel() {
            self.delegate(Action::Cancel);
        } else if !self.canvas.messages.clear() && self.state.is_presenting {
            self.ask(Action::Present);
        }
    }
}
