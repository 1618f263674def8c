//! The design's name, author and notes, and its file.

use egui::{Popup, ScrollArea, Ui};

use super::menus::recent_files;
use crate::gui::look::{Button, Icon, notes_field, section, share, text_field, weak};
use crate::gui::screen::Screen;
use crate::language::tr;
use crate::playground::BenchCommand;
use crate::playground::action::{FileAction, WindowAction};
use crate::playground::{About, Action};

/// A longer text, such as a whole article in a file's comments, would be laid out anew in every frame.
const LONGEST_EDITED: usize = 50_000;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>) {
    section(ui, tr!("design-design"), "");
    let shown = &screen.playground().scene().about;
    if shown.name.len() + shown.author.len() + shown.description.len() > LONGEST_EDITED {
        weak(ui, tr!("design-notes-are-too-long"));
    } else {
        let mut about = About::clone(shown);
        text_field(ui, tr!("design-name"), &mut about.name, tr!("design-name"));
        text_field(ui, tr!("design-author"), &mut about.author, tr!("design-author"));
        let notes = ScrollArea::vertical().id_salt("notes").max_height(104.0).min_scrolled_height(104.0);
        notes.show(ui, |ui| notes_field(ui, tr!("design-notes"), &mut about.description, tr!("design-notes")));
        if about != **shown {
            screen.ask(BenchCommand::Describe(about));
        }
    }
    let third = share(ui, 3);
    let button = |ui: &mut Ui, action: Action| screen.button(ui, action, Button::new(action.label()).width(third));
    ui.horizontal(|ui| {
        button(ui, FileAction::New.into());
        button(ui, WindowAction::Open.into());
        let recent = Button::new(tr!("design-recent")).with_icon(Icon::Down).width(third);
        let recent = ui
            .add_enabled(!screen.settings.recent_files.is_empty(), recent)
            .on_hover_text(tr!("design-open-recent-file"));
        Popup::menu(&recent).show(|ui| recent_files(ui, screen));
    });
    ui.horizontal(|ui| {
        [FileAction::Save.into(), FileAction::SaveAs.into(), WindowAction::Export.into()]
            .map(|action| button(ui, action))
    });
}
