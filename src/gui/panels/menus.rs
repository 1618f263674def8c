//! The menu bar, from the table of actions.

use egui::containers::menu::menu_style;
use egui::{Align, Align2, Button, Layout, MenuBar, Style, Ui, vec2};

use crate::gui::look::{Icon, Push, colours, truncated};
use crate::gui::request::FileRequest;
use crate::gui::screen::Screen;
use crate::library::Source;
use crate::playground::Action::{self, *};
use crate::storage::files;

type Groups = &'static [&'static [Action]];

const MENUS: [(&str, Groups); 7] = [
    ("File", &[&[New, Open, OpenClipboard], &[Save, SaveAs, Export], &[AddFolder, Settings], &[Quit]]),
    ("Edit", &[&[Undo, Redo], &[Cut, Copy, Paste, Duplicate], &[Draw, Erase, Select, Pan, Label], &[Soup, Clear]]),
    (
        "Selection",
        &[
            &[SelectAll, Shrink],
            &[TurnLeft, TurnRight, FlipX, FlipY, NextPhase],
            &[ClearInside, ClearOutside, FillRandom],
            &[SaveToMine],
        ],
    ),
    (
        "View",
        &[
            &[ZoomIn, ZoomOut, Fit, Follow],
            &[ColourPlain, ColourBirths, ColourAge],
            &[GridLines, ReduceFlashing, Library],
            &[DarkTheme, LightTheme],
            &[Present],
        ],
    ),
    ("Run", &[&[PlayPause, Step, StepBack, Rewind, RewindFully, GoTo], &[Faster, Slower], &[EditRule]]),
    ("Analyse", &[&[Identify, Preview], &[Why, TwoBeats], &[Worksheet, MakeExercise]]),
    ("Help", &[&[Help, About]]),
];

pub(crate) fn show(ui: &mut Ui, screen: &Screen<'_>) {
    let bar = ui.max_rect();
    let style = |style: &mut Style| {
        menu_style(style);
        (style.spacing.button_padding, style.spacing.interact_size.y) = (vec2(8.0, 3.0), 24.0);
        style.spacing.item_spacing = vec2(2.0, 1.0);
    };
    ui.add_space(2.0);
    MenuBar::new().style(style).config(egui::containers::menu::MenuConfig::new().style(style)).ui(ui, |ui| {
        for (title, groups) in MENUS {
            ui.menu_button(title, |ui| menu(ui, screen, groups));
        }
        let left = ui.cursor().left();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().interact_size.y = 24.0;
            let right = screen.push(ui, Present, Push::new("Present")).rect.left();
            title(ui, screen, bar.with_min_x(left + 12.0).with_max_x(right - 12.0), bar.center().x);
        });
    });
}

/// In the middle of the window if it can be, and always within `room`.
fn title(ui: &Ui, screen: &Screen<'_>, room: egui::Rect, middle: f32) {
    let is_edited = screen.class.is_none() && screen.playground().is_edited();
    let text = format!("{}{}", screen.title, if is_edited { " · edited" } else { "" });
    let galley = truncated(ui, &text, 13.0, colours(ui).weak, room.width().max(0.0));
    let centre = egui::pos2(middle.max(room.left() + galley.size().x / 2.0), room.center().y);
    ui.painter().galley(Align2::CENTER_CENTER.anchor_size(centre, galley.size()).min, galley, colours(ui).weak);
}

fn menu(ui: &mut Ui, screen: &Screen<'_>, groups: Groups) {
    ui.set_min_width(230.0);
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &action in *group {
            item(ui, screen, action);
            if action == Open {
                ui.add_enabled_ui(!screen.settings.recent_files.is_empty(), |ui| {
                    ui.menu_button((indent(), "Open recent"), |ui| recent_files(ui, screen));
                });
            }
        }
    }
}

/// Room for a tick.
fn indent() -> egui::Atom<'static> {
    egui::AtomExt::atom_size(egui::Atom::default(), vec2(12.0, 12.0))
}

fn item(ui: &mut Ui, screen: &Screen<'_>, action: Action) {
    let label = screen.label(action);
    let button = Button::new((indent(), &label)).shortcut_text(action.key().unwrap_or_default());
    let response =
        ui.add_enabled(screen.can(action), button).accessible_name(label).on_hover_text(action.entry().tooltip);
    if screen.is_on(action) == Some(true) {
        Icon::Tick.paint(ui.painter(), response.rect.left_center() + vec2(14.0, 0.0), 13.0, colours(ui).accent);
    }
    if response.clicked() {
        screen.ask(action);
    }
}

pub(super) fn recent_files(ui: &mut Ui, screen: &Screen<'_>) {
    ui.set_min_width(180.0);
    for path in &screen.settings.recent_files {
        if ui.button(files::short_name(path)).on_hover_text(path.display().to_string()).clicked() {
            screen.ask(FileRequest::Open(Source::File(path.clone())));
        }
    }
}
