//! Who is at a shared machine.

use egui::Ui;

use super::dialog::{Dialog, Next, accept, button};
use super::hand_in::name_field;
use super::message::MessageDialog;
use crate::gui::look::{Button, chip_row_spacing, section, weak};
use crate::gui::screen::Screen;
use crate::words::{one_line, quoted};
use crate::workspace::ClassCommand;

pub(crate) struct PupilDialog {
    name: String,
    is_fresh: bool,
}

impl PupilDialog {
    pub(crate) fn new(screen: &Screen<'_>) -> Self {
        Self { name: screen.settings.pupil.clone(), is_fresh: true }
    }
}

impl Dialog for PupilDialog {
    fn title(&self) -> &str {
        "Switch pupil"
    }

    fn width(&self) -> f32 {
        460.0
    }

    fn body(&mut self, ui: &mut Ui, screen: &Screen<'_>) {
        weak(ui, "Each name has its own progress and answers on this machine.");
        section(ui, "Your name", "");
        name_field(ui, &mut self.name, &mut self.is_fresh);
        ui.spacing_mut().item_spacing.y = chip_row_spacing(ui);
        ui.horizontal_wrapped(|ui| {
            for name in screen.settings.pupils.keys() {
                if ui.add(Button::new(name).chip().switch(*name == self.name)).clicked() {
                    self.name.clone_from(name);
                }
            }
        });
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> Next {
        if accept(ui, "Switch", Some(())).is_some() {
            return Next::after_asking(screen, Some(ClassCommand::SwitchPupil(one_line(self.name.trim()))));
        }
        if !button(ui, "Reset the progress…", false).clicked() {
            return Next::Stay;
        }
        let text: String = match screen.settings.pupil.as_str() {
            "" => "All that was done without a name is forgotten, the answers too. That cannot be undone.".to_owned(),
            name => format!(
                "All that {pupil} has done is forgotten, the answers too. That cannot be undone.",
                pupil = quoted(name)
            ),
        };
        Next::open(MessageDialog::new("Reset the progress?", text).answer("Reset it", ClassCommand::ResetProgress))
    }
}
