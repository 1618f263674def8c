//! The panels round the grid. Each reads a [`Screen`], keeps only what is half typed or chosen, and asks for the rest.

mod design;
mod identity;
pub(super) mod lesson;
mod lessons;
mod library;
pub(super) mod menus;
mod row;
mod run;
pub(super) mod stage;
pub(super) mod status;
mod timeline;
pub(super) mod why;
mod world;

use std::path::PathBuf;

use egui::Ui;

use super::canvas::Tally;
use super::look::choice_row;
use super::screen::Screen;
use crate::task::Waker;
pub(super) use identity::IdentityCard;

pub(super) struct Panels {
    shows_lessons: bool,
    pub(super) library: library::Library,
    lessons: lessons::Lessons,
    pub(super) run: run::RunControls,
    world: world::World,
    pub(super) identity: IdentityCard,
    pub(super) timeline: timeline::Timeline,
}

impl Panels {
    pub(super) fn new(own_patterns: PathBuf, waker: &Waker) -> Self {
        Self {
            shows_lessons: false,
            library: library::Library::new(own_patterns, waker),
            lessons: lessons::Lessons::default(),
            run: run::RunControls::default(),
            world: world::World::default(),
            identity: IdentityCard::new(waker),
            timeline: timeline::Timeline::default(),
        }
    }

    pub(super) fn show_left(&mut self, ui: &mut Ui, screen: &Screen<'_>) {
        let tabs =
            [(false, "Library", "Patterns to open or place"), (true, "Lessons", "Learn the rules, or teach them")];
        choice_row(ui, &mut self.shows_lessons, &tabs);
        if self.shows_lessons { self.lessons.show(ui, screen) } else { self.library.show(ui, screen) }
    }

    pub(super) fn show_right(&mut self, ui: &mut Ui, screen: &Screen<'_>, tally: Option<Tally>) {
        self.run.show(ui, screen);
        if screen.bench.why.is_on {
            ui.push_id("why", |ui| why::show(ui, screen, tally));
        }
        ui.push_id("world", |ui| self.world.show(ui, screen));
        ui.push_id("identity", |ui| self.identity.show(ui, screen));
        ui.push_id("design", |ui| design::show(ui, screen));
    }
}
