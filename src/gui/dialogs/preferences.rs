//! The settings that no menu has room for. Each takes effect at once.

use egui::{Align, Checkbox, Label, Layout, Ui};

use super::Dialog;
use crate::engine::default_memory;
use crate::gui::look::{Push, choice_row, problem, section, text_field, weak};
use crate::gui::request::Request;
use crate::gui::screen::Screen;
use crate::words::{grouped, parse_count};

const LEAST_MEGABYTES: u32 = 16;

pub(crate) struct Preferences {
    memory: String,
}

impl Preferences {
    pub(crate) fn new(screen: &Screen<'_>) -> Self {
        Self { memory: screen.settings.memory_megabytes.map(|size| size.to_string()).unwrap_or_default() }
    }

    fn memory(&mut self, ui: &mut Ui, screen: &Screen<'_>) {
        section(ui, "Engine memory, in MB", "");
        let hint = format!("Automatic: {}", grouped(default_memory() as u64 >> 20));
        let has_changed = text_field(ui, "Engine memory", &mut self.memory, &hint).changed();
        let size = parse_count(&self.memory)
            .ok()
            .and_then(|size| u32::try_from(size).ok())
            .filter(|&size| size >= LEAST_MEGABYTES);
        if size.is_none() && !self.memory.trim().is_empty() {
            problem(ui, &format!("Write a number from {LEAST_MEGABYTES} up, or leave it empty"));
            return;
        }
        weak(ui, "A run takes what it needs, and never more than this.");
        if has_changed {
            screen.ask(Request::configure(move |settings| settings.memory_megabytes = size));
        }
    }
}

impl Dialog for Preferences {
    fn title(&self) -> &str {
        "Settings"
    }

    fn way_out(&self) -> &str {
        "Close"
    }

    fn body(&mut self, ui: &mut Ui, screen: &Screen<'_>) {
        let (mut scale, mut system_dialogs) = (screen.settings.scale, screen.settings.system_dialogs);
        section(ui, "Size of everything", "");
        let scales = [(0.85, "85%"), (1.0, "100%"), (1.25, "125%"), (1.5, "150%"), (2.0, "200%")];
        if choice_row(ui, &mut scale, &scales.map(|(scale, label)| (scale, label, "On top of the system's own scale")))
        {
            screen.ask(Request::configure(move |settings| settings.scale = scale));
        }
        if ui.zoom_factor() < screen.settings.scale {
            weak(ui, &format!("This window has room for {:.0}%. Enlarge it for more.", ui.zoom_factor() * 100.0));
        }
        self.memory(ui, screen);
        section(ui, "Files", "");
        if ui.add(Checkbox::new(&mut system_dialogs, "Use the system's file dialogs")).changed() {
            screen.ask(Request::configure(move |settings| settings.system_dialogs = system_dialogs));
        }
        if !screen.settings.folders.is_empty() {
            section(ui, "Folders in the library", "");
        }
        for folder in screen.settings.folders.iter().cloned() {
            let (size, name) = (egui::vec2(ui.available_width(), 24.0), folder.display().to_string());
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                let remove = || Request::configure(move |settings| settings.folders.retain(|known| *known != folder));
                screen.offer(ui, Push::new("Remove").chip(), "Take it out of the library. Its files stay", remove);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(name).truncate()));
            });
        }
    }
}
