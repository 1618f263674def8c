//! The sheet of keys.

use egui::{Align, Layout, RichText, Ui};

use super::dialog::Dialog;
use crate::gui::look::{colours, section};
use crate::gui::screen::Screen;
use crate::language::tr;
use crate::playground::Action;
use crate::playground::action::{EditAction, PlayAction, WindowAction};

/// The least width of a column, in points.
const COLUMN_WIDTH: f32 = 250.0;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Run,
    View,
    Teach,
    Tools,
    Selection,
    Design,
}

/// In three columns, each column has two topics.
fn topics() -> [(Topic, &'static str); 6] {
    [
        (Topic::Run, tr!("help-run")),
        (Topic::View, tr!("help-view")),
        (Topic::Tools, tr!("help-tools")),
        (Topic::Selection, tr!("help-stamp-and-selection")),
        (Topic::Teach, tr!("help-learn-and-teach")),
        (Topic::Design, tr!("help-design")),
    ]
}

impl Topic {
    /// Every action has one, so no key is left out of the sheet.
    fn of(action: Action) -> Self {
        use crate::playground::action::FileAction::{Copy, Cut};
        use crate::playground::action::ViewAction::Why;
        match action {
            Action::Play(PlayAction::Forward | PlayAction::Backward) | Action::Lesson(_) | Action::View(Why) => {
                Self::Teach
            }
            Action::Window(WindowAction::Identify | WindowAction::Present | WindowAction::Rules) => Self::Teach,
            Action::Play(_) | Action::Window(WindowAction::GoTo | WindowAction::StepSize) => Self::Run,
            Action::Window(WindowAction::AdvanceBy) => Self::Selection,
            Action::View(_) | Action::Setting(_) | Action::Window(WindowAction::Library | WindowAction::Help) => {
                Self::View
            }
            Action::Tool(_) => Self::Tools,
            Action::Edit(EditAction::Undo | EditAction::Redo) => Self::Design,
            Action::Edit(_) | Action::File(Cut | Copy) | Action::Window(WindowAction::Paste | WindowAction::Cancel) => {
                Self::Selection
            }
            Action::Tab(_) => Self::View,
            Action::File(_) | Action::Window(_) => Self::Design,
        }
    }

    /// What is done with the mouse, or is no single action.
    fn other_lines(self, screen: &Screen<'_>) -> Vec<(&'static str, &'static str)> {
        match self {
            Self::View => {
                vec![(tr!("help-zoom"), tr!("help-wheel-pinch")), (tr!("help-pan"), tr!("help-right-drag-two-fingers"))]
            }
            Self::Tools => vec![(tr!("help-straight-line"), tr!("help-shift-drag"))],
            Self::Selection => vec![
                (tr!("help-move-it-or-view"), tr!("help-arrows")),
                (tr!("help-place-and-keep-it"), tr!("help-shift-click")),
            ],
            Self::Teach => {
                vec![(tr!("help-answer"), tr!("help-digits")), (tr!("help-switch-cell"), tr!("help-arrows-enter"))]
            }
            Self::Design if screen.platform.host.accepts_drops => {
                vec![(tr!("help-open-file"), tr!("help-drop-it-here"))]
            }
            Self::Design => vec![(tr!("help-dropping-file"), tr!("help-not-on-wayland"))],
            Self::Run => Vec::new(),
        }
    }
}

pub(crate) struct KeysDialog;

impl Dialog for KeysDialog {
    fn title(&self) -> &str {
        tr!("help-keys")
    }

    fn width(&self) -> f32 {
        860.0
    }

    fn dismiss_label(&self) -> &str {
        tr!("close")
    }

    fn body(&mut self, ui: &mut Ui, screen: &Screen<'_>) {
        ui.spacing_mut().item_spacing = egui::vec2(28.0, 2.0);
        ui.spacing_mut().interact_size.y = 17.0;
        let count = [3u8, 2].into_iter().find(|&count| f32::from(count) * COLUMN_WIDTH <= ui.available_width());
        let count = usize::from(count.unwrap_or(1));
        let all = topics();
        ui.columns(count, |columns| {
            for (ui, topics) in columns.iter_mut().zip(all.chunks(all.len() / count)) {
                ui.spacing_mut().item_spacing.x = 4.0;
                for &(topic, title) in topics {
                    ui.add_space(6.0);
                    section(ui, title, "");
                    show_topic(ui, screen, topic);
                }
            }
        });
    }
}

fn show_topic(ui: &mut Ui, screen: &Screen<'_>, topic: Topic) {
    use EditAction::{Down, Left, Right, Up};
    let is_an_arrow = |action: Action| matches!(action, Action::Edit(Left | Right | Up | Down));
    for &action in Action::ALL.iter().filter(|&&action| Topic::of(action) == topic && !is_an_arrow(action)) {
        let keys = action.key_names(&screen.platform.host);
        if !keys.is_empty() {
            line(ui, action.label(), &keys.join(&format!("  {}  ", tr!("or"))));
        }
    }
    for (what, how) in topic.other_lines(screen) {
        line(ui, what, how);
    }
}

fn line(ui: &mut Ui, what: &str, how: &str) {
    ui.horizontal(|ui| {
        ui.label(what.trim_end_matches('…'));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(how).color(colours(ui).accent))
        });
    });
}
