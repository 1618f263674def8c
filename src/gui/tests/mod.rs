//! The window, driven as a user drives it, without a display.

mod classroom;
mod designing;
mod files;
mod monkey;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::app::{App, Start};
use crate::life::{Pattern, Point};
use crate::playground::{Action, Workbench};
use crate::storage::Folders;
use crate::task::Waker;

struct Window {
    harness: Harness<'static, App>,
    home: Arc<tempfile::TempDir>,
}

impl Window {
    fn welcome() -> Self {
        Self::at_home(Arc::new(tempfile::tempdir().unwrap()))
    }

    fn blank() -> Self {
        let mut window = Self::welcome();
        window.command(Key::N);
        window
    }

    /// Another start by the same user.
    fn at_home(home: Arc<tempfile::TempDir>) -> Self {
        let mut app = App::new(Folders::within(home.path(), home.path()), Start::Welcome, &(Arc::new(|| ()) as Waker));
        app.state.settings.system_dialogs = false;
        let frame = |ui: &mut egui::Ui, app: &mut App| {
            app.update(ui.ctx());
            app.show(ui);
        };
        let builder = Harness::builder().with_size([1360.0, 1100.0]).with_step_dt(0.02);
        let mut window =
            Self { harness: builder.with_context_setup(super::look::install).build_ui_state(frame, app), home };
        window.settle();
        window
    }

    fn app(&self) -> &App {
        self.harness.state()
    }

    fn bench(&self) -> &Workbench {
        self.app().state.screen().bench
    }

    fn cells(&self) -> Pattern {
        self.bench().playground.now().pattern.clone()
    }

    fn generation(&self) -> u64 {
        self.bench().playground.now().generation
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Draws frames until three in a row have found nothing unfinished.
    fn settle(&mut self) {
        let mut calm_frames = 0;
        while calm_frames < 3 {
            self.harness.step();
            let app = self.app();
            let is_busy = self.bench().is_busy()
                || app.errands.activity().is_some()
                || app.state.class.as_ref().is_some_and(|class| class.is_marking());
            calm_frames = if is_busy { 0 } else { calm_frames + 1 };
        }
    }

    /// For what comes from another thread in its own time. The limit only keeps a failure from hanging.
    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..6000 {
            if is_done(self) {
                return;
            }
            self.harness.step();
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        panic!("it never happened");
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn see(&mut self, text: &str) {
        self.until(|window| window.shows(text));
    }

    /// Of several with that label, the one in front.
    #[track_caller]
    fn click(&mut self, label: &str) {
        self.until(|window| window.harness.query_all_by_label(label).next().is_some());
        self.harness.get_all_by_label(label).next_back().unwrap().click();
        self.settle();
    }

    #[track_caller]
    fn menu(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click(item);
    }

    #[track_caller]
    fn fill(&mut self, field: &str, text: &str) {
        self.click(field);
        self.command(Key::A);
        self.send(Event::Text(text.to_owned()));
    }

    fn choose_file(&mut self, name: &str) {
        self.fill("Path", self.path(name).to_str().unwrap());
        self.press(Key::Enter);
    }

    fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    fn command(&mut self, key: Key) {
        self.press_with(Modifiers::COMMAND, key);
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn position_of(&self, cell: (i64, i64)) -> Pos2 {
        self.app().canvas.position_of(&self.bench().camera, Point::from(cell))
    }

    fn point_at(&mut self, cell: (i64, i64)) {
        self.send(Event::PointerMoved(self.position_of(cell)));
    }

    fn drag_with(&mut self, button: PointerButton, modifiers: Modifiers, from: (i64, i64), to: (i64, i64)) {
        let (from, to) = (self.position_of(from), self.position_of(to));
        for (pos, pressed) in [(from, true), (to, false)] {
            self.harness.event(Event::PointerMoved(pos));
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
        }
        self.settle();
    }

    fn drag(&mut self, from: (i64, i64), to: (i64, i64)) {
        self.drag_with(PointerButton::Primary, Modifiers::NONE, from, to);
    }

    fn tap(&mut self, cell: (i64, i64)) {
        self.drag(cell, cell);
    }

    fn draw(&mut self, pattern: &Pattern) {
        pattern.cells().for_each(|cell| self.tap((cell.x, cell.y)));
    }
}

#[test]
fn it_opens_on_a_gun_paused_and_then_draws_no_more_frames() {
    let mut window = Window::welcome();
    window.see("Sends 1 glider south-east");
    assert!(window.shows("Press Space to play") && !window.bench().playground.is_playing());
    assert!(window.bench().camera.visible().encloses(window.cells().bounds().unwrap()));
    window.harness.run_steps(30);
    assert_eq!(window.harness.run(), 1);
}

#[test]
fn every_dialog_opens_in_both_themes_and_closes_on_escape() {
    let mut window = Window::welcome();
    for theme in [Action::LightTheme, Action::DarkTheme] {
        window.app().ask(theme);
        use Action::*;
        for action in [Open, SaveAs, Export, AddFolder, Settings, Soup, EditRule, Worksheet, MakeExercise, Help, About]
        {
            window.app().ask(action);
            window.settle();
            assert_eq!(window.app().dialogs.len(), 1, "{action:?}");
            window.press(Key::Escape);
            assert!(window.app().dialogs.is_empty(), "{action:?}");
        }
    }
}

#[test]
fn keys_in_a_text_field_are_only_text() {
    let mut window = Window::welcome();
    window.click("Name");
    window.press(Key::N);
    window.press(Key::Space);
    window.send(Event::Text("!".to_owned()));
    assert!(window.generation() == 0 && !window.bench().playground.is_playing());
    assert!(window.bench().playground.scene().about.name.contains('!') && window.bench().playground.is_edited());
}
