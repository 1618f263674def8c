//! The design's name, author and notes, and its file.

use egui::{Popup, ScrollArea, Ui};

use super::menus::recent_files;
use crate::gui::look::{Button, Icon, notes_field, section, share, text_field, weak};
use crate::gui::screen::Screen;
use crate::playground::BenchCommand;
use crate::playground::action::{FileAction, WindowAction};
use crate::playground::{About, Action};

/// A longer text, such as a whole article in a file's comments, would be laid out anew in every frame.
const LONGEST_EDITED: usize = 50_000;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>) {
    section(ui, "Design", "");
    let shown = &screen.playground().scene().about;
    if shown.name.len() + shown.author.len() + shown.description.len() > LONGEST_EDITED {
        weak(ui, "The notes are too long to edit here. They are kept when you save.");
    } else {
        let mut about = About::clone(shown);
        text_field(ui, "Name", &mut about.name, "Name");
        text_field(ui, "Author", &mut about.author, "Author");
        let notes = ScrollArea::vertical().id_salt("notes").max_height(104.0).min_scrolled_height(104.0);
        notes.show(ui, |ui| notes_field(ui, "Notes", &mut about.description, "Notes"));
        if about != **shown {
            screen.ask(BenchCommand::Describe(about));
        }
    }
    let third = share(ui, 3);
    let button = |ui: &mut Ui, action: Action| screen.button(ui, action, Button::new(action.label()).width(third));
    ui.horizontal(|ui| {
        button(ui, FileAction::New.into());
        button(ui, WindowAction::Open.into());
        let recent = Button::new("Recent").with_icon(Icon::Down).width(third);
        let recent =
            ui.add_enabled(!screen.settings.recent_files.is_empty(), recent).on_hover_text("Open a recent file");
        Popup::menu(&recent).show(|ui| recent_files(ui, screen));
    });
    ui.horizontal(|ui| {
        [FileAction::Save.into(), FileAction::SaveAs.into(), WindowAction::Export.into()]
            .map(|action| button(ui, action))
    });
}
