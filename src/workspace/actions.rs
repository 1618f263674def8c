//! Takes each action and command to its owner.

use super::messages::{ClassCommand, Command};
use super::state::{OpenDesign, Replacement, Workspace};
use crate::classroom::Class;
use crate::picture::colouring::Colouring;
use crate::playground::action::{FileAction, PlayAction, SettingAction, ToolAction, WindowAction};
use crate::playground::{Action, BenchCommand, Edit};

impl Workspace {
    /// Whether `action` would do anything now.
    pub(crate) fn can(&self, action: Action) -> bool {
        if !action.exists_on(&self.platform.host) || self.class.as_ref().is_some_and(|class| class.forbids(action)) {
            return false;
        }
        let (bench, is_in_a_lesson) = (self.bench(), self.class.is_some());
        let has_cells = !bench.playground.now().pattern.is_empty();
        match action {
            // In a lesson, these would act on the design that it hides.
            Action::File(FileAction::Save | FileAction::SaveAs) | Action::Tool(ToolAction::Label) => !is_in_a_lesson,
            Action::File(FileAction::Cut) | Action::Window(WindowAction::SaveToMine) => bench.has_selection(),
            Action::File(FileAction::Copy) | Action::Window(WindowAction::Identify) => has_cells,
            Action::Edit(action) => bench.can_edit(action),
            Action::Play(action) => bench.can_play(action),
            Action::Lesson(action) => self.class.as_ref().is_some_and(|class| class.can_do(action)),
            Action::File(_) | Action::Window(_) | Action::Setting(_) | Action::Tool(_) | Action::View(_) => true,
        }
    }

    /// `None` for an action that is no switch, or whose state the front end keeps.
    pub(crate) fn is_on(&self, action: Action) -> Option<bool> {
        let settings = &self.settings;
        match action {
            Action::Setting(action) => Some(match action {
                SettingAction::GridLines => settings.grid_lines,
                SettingAction::ColourPlain => settings.colouring == Colouring::Plain,
                SettingAction::ColourBirths => settings.colouring == Colouring::Births,
                SettingAction::ColourAge => settings.colouring == Colouring::Age,
                SettingAction::ReduceFlashing => settings.reduce_flashing,
                SettingAction::DarkTheme => settings.dark_theme,
                SettingAction::LightTheme => !settings.dark_theme,
                SettingAction::Preview => settings.preview_outcomes,
            }),
            Action::Tool(action) => Some(self.bench().is_tool_on(action)),
            Action::View(action) => self.bench().is_view_on(action),
            Action::File(_) | Action::Window(_) | Action::Edit(_) | Action::Play(_) | Action::Lesson(_) => None,
        }
    }

    /// Does `action` if it can be done. One that belongs to the front end is handed back for it to do.
    #[must_use]
    pub(crate) fn perform(&mut self, action: Action) -> Option<WindowAction> {
        if !self.can(action) {
            return None;
        }
        let is_at_the_end = self.class.as_ref().is_some_and(|class| class.is_last_step() && class.is_over());
        if is_at_the_end && action == PlayAction::Forward.into() {
            self.teach(ClassCommand::Finish);
            return None;
        }
        if self.class.as_mut().is_some_and(|class| class.intercept(action)) {
            return None;
        }
        match action {
            Action::Window(action) => return Some(action),
            Action::File(action) => self.perform_file(action),
            Action::Setting(action) => self.perform_setting(action),
            Action::Edit(action) => self.bench_mut().perform_edit(action),
            Action::Tool(action) => self.bench_mut().perform_tool(action),
            Action::View(action) => self.bench_mut().perform_view(action),
            Action::Play(action) => self.bench_mut().perform_play(action),
            Action::Lesson(action) => self.class.iter_mut().for_each(|class| class.perform(action)),
        }
        if matches!(action, Action::Play(PlayAction::Faster | PlayAction::Slower)) {
            self.remember_speed();
        }
        self.apply_settings();
        None
    }

    fn perform_file(&mut self, action: FileAction) {
        let id = self.designs[self.shown].id;
        match action {
            FileAction::New => {
                self.replace_by(Replacement::Design { replaces: id, loaded: Box::default(), origin: None })
            }
            FileAction::Save => self.save(id),
            FileAction::SaveAs => self.save_as(id),
            FileAction::Copy => self.copy(),
            FileAction::Cut => {
                self.copy();
                self.bench_mut().playground.edit(Edit::CutSelection);
            }
            FileAction::CopyLink => self.copy_link(),
            FileAction::Quit => self.replace_by(Replacement::Quit),
        }
    }

    fn perform_setting(&mut self, action: SettingAction) {
        let settings = &mut self.settings;
        match action {
            SettingAction::GridLines => settings.grid_lines = !settings.grid_lines,
            SettingAction::ColourPlain => settings.colouring = Colouring::Plain,
            SettingAction::ColourBirths => settings.colouring = Colouring::Births,
            SettingAction::ColourAge => settings.colouring = Colouring::Age,
            SettingAction::ReduceFlashing => settings.reduce_flashing = !settings.reduce_flashing,
            SettingAction::DarkTheme => settings.dark_theme = true,
            SettingAction::LightTheme => settings.dark_theme = false,
            SettingAction::Preview => settings.preview_outcomes = !settings.preview_outcomes,
        }
    }

    /// Stops a task that changes no file, as Esc does. Says whether there was one.
    pub(crate) fn cancel_reading(&mut self) -> bool {
        self.tasks.cancel_latest(true)
    }

    pub(crate) fn handle(&mut self, command: Command) {
        match command {
            Command::Bench(command) => self.work_the_bench(command),
            Command::Class(command) => self.teach(command),
            Command::Open(source, opening) => self.open(source, opening),
            Command::Paste(text, opening) => self.paste(text, opening),
            Command::UseAlternative(index) => self.use_alternative(index),
            Command::SaveToMine(name) => self.save_to_mine(name),
            Command::RemoveFromMine { name, path } => self.ask_to_remove_from_mine(name, path),
            Command::Export(export) => self.export(*export),
            Command::Configure(change) => change(&mut self.settings),
            Command::Answer(answer) => self.answer(answer),
            Command::StopActivity => {
                self.replacing = None;
                if !self.tasks.cancel_latest(false) {
                    self.bench_mut().playground.cancel();
                }
            }
            Command::AddDesign => {
                self.shown = self.designs.len();
                self.designs.push(OpenDesign::new(&self.platform, self.settings.speed));
            }
            Command::ShowDesign(index) => self.shown = index.min(self.designs.len() - 1),
        }
        self.apply_settings();
    }

    fn work_the_bench(&mut self, command: BenchCommand) {
        let sets_the_speed = matches!(command, BenchCommand::SetSpeed(_));
        match (command, &mut self.class) {
            (BenchCommand::Press { cell, shift }, Some(class)) => class.press(cell, shift),
            (command, _) => self.bench_mut().handle(command),
        }
        if sets_the_speed {
            self.remember_speed();
        }
    }

    /// A lesson's speed is the lesson's own affair.
    fn remember_speed(&mut self) {
        if self.class.is_none() {
            self.settings.speed = self.bench().playground.player.speed().per_second();
        }
    }

    fn teach(&mut self, command: ClassCommand) {
        // The step that is being left may have been done in this very frame.
        self.keep_settings();
        match (command, &mut self.class) {
            (ClassCommand::Start(course), _) => self.start_class(course),
            (ClassCommand::GoTo(index), Some(class)) => class.go_to(index),
            (ClassCommand::Choose(index), Some(class)) => class.choose(index),
            (ClassCommand::Reveal, Some(class)) => class.reveal(),
            (ClassCommand::Finish, Some(class)) => {
                self.class = class.course().following().map(|course| Class::new(course, 0, &self.platform));
            }
            (ClassCommand::Leave, Some(_)) => self.class = None,
            (_, None) => {}
        }
    }
}
