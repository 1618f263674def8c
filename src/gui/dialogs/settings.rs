//! The settings that no menu has room for. Each takes effect at once.

use egui::{Align, Checkbox, Label, Layout, Ui};

use super::dialog::Dialog;
use crate::gui::look::{Button, choice_row, drop_down, problem, section, text_field, weak};
use crate::gui::request::Request;
use crate::gui::screen::Screen;
use crate::language::{Language, tr};
use crate::storage::settings::ScrollAction;
use crate::words::{grouped, parse_count};

const LEAST_MEGABYTES: u32 = 16;

/// The texts of the fields, which may be half typed.
pub(crate) struct SettingsDialog {
    memory: String,
    threads: String,
    site_address: String,
}

/// A whole number from `least` up, or nothing to leave it to Glidery. Gives the new value when it has changed.
fn number_field<T: TryFrom<u64>>(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    hint: &str,
    least: u32,
) -> Option<Option<T>> {
    let has_changed = text_field(ui, name, text, hint).changed();
    let number =
        parse_count(text).ok().filter(|&number| number >= least.into()).and_then(|number| number.try_into().ok());
    if number.is_none() && !text.trim().is_empty() {
        problem(ui, &tr!("settings-write-number-from-up", least));
        return None;
    }
    has_changed.then_some(number)
}

impl SettingsDialog {
    pub(crate) fn new(screen: &Screen<'_>) -> Self {
        let settings = screen.settings;
        Self {
            memory: settings.memory_megabytes.map(|size| size.to_string()).unwrap_or_default(),
            threads: settings.threads.map(|count| count.to_string()).unwrap_or_default(),
            site_address: settings.site_address.clone().unwrap_or_default(),
        }
    }

    fn engine(&mut self, ui: &mut Ui, screen: &Screen<'_>) {
        let is_browser = screen.platform.host.is_browser;
        let automatic = grouped(screen.platform.memory.default_engine_bytes() as u64 >> 20);
        section(ui, tr!("settings-engine-memory-in-mb"), "");
        let hint = tr!("settings-automatic-message", automatic);
        if let Some(size) = number_field(ui, tr!("settings-engine-memory"), &mut self.memory, &hint, LEAST_MEGABYTES) {
            screen.ask(Request::configure(move |settings| settings.memory_megabytes = size));
        }
        weak(ui, tr!("settings-run-takes-what-it"));
        if is_browser {
            weak(ui, &tr!("settings-browser-gives-it-at", automatic));
        }
        // A page has only one thread.
        if !is_browser {
            section(ui, tr!("settings-engine-threads"), "");
            if let Some(count) = number_field(
                ui,
                tr!("settings-engine-threads"),
                &mut self.threads,
                tr!("settings-automatic-one-for-each"),
                1,
            ) {
                screen.ask(Request::configure(move |settings| settings.threads = count));
            }
        }
    }

    fn links(&mut self, ui: &mut Ui, screen: &Screen<'_>) {
        section(ui, tr!("settings-address-for-links"), "");
        let hint = screen.platform.host.address.as_deref().unwrap_or(tr!("settings-where-your-glidery-site"));
        if text_field(ui, tr!("settings-address-for-links"), &mut self.site_address, hint).changed() {
            let address = Some(self.site_address.trim().to_owned()).filter(|address| !address.is_empty());
            screen.ask(Request::configure(move |settings| settings.site_address = address));
        }
    }
}

fn language(ui: &mut Ui, screen: &Screen<'_>) {
    section(ui, tr!("settings-language"), "");
    let names: Vec<&str> =
        std::iter::once(tr!("settings-as-system")).chain(Language::all().iter().map(Language::name)).collect();
    let mut place: usize =
        screen.settings.language.as_deref().and_then(Language::of_tag).map_or(0, |it| it.index() + 1);
    if drop_down(ui, tr!("settings-language"), &mut place, &names) {
        let code: Option<String> = place.checked_sub(1).map(|index| Language::all()[index].code().to_owned());
        screen.ask(Request::configure(move |settings| settings.language = code));
    }
    if Language::current().index() > 0 {
        weak(ui, tr!("language-origin"));
    }
}

fn scale(ui: &mut Ui, screen: &Screen<'_>) {
    section(ui, tr!("settings-size-of-everything"), "");
    let scales = [(0.85, "85%"), (1.0, "100%"), (1.25, "125%"), (1.5, "150%"), (2.0, "200%")];
    let mut scale = screen.settings.scale;
    if choice_row(ui, &mut scale, &scales.map(|(scale, label)| (scale, label, tr!("settings-on-top-of-systems")))) {
        screen.ask(Request::configure(move |settings| settings.scale = scale));
    }
    if ui.zoom_factor() < screen.settings.scale {
        weak(ui, &tr!("settings-this-window-has-room", percent = (ui.zoom_factor() * 100.0).round()));
    }
}

fn scrolling(ui: &mut Ui, screen: &Screen<'_>) {
    section(ui, tr!("settings-scrolling-on-grid"), "");
    let options = [
        (ScrollAction::Automatic, tr!("settings-automatic"), tr!("settings-wheel-zooms-and-two")),
        (ScrollAction::Zoom, tr!("settings-zooms"), tr!("settings-scrolling-always-zooms")),
        (ScrollAction::Pan, tr!("settings-pans"), tr!("settings-scrolling-pans-and-zooms")),
    ];
    let mut scrolling = screen.settings.scrolling;
    if choice_row(ui, &mut scrolling, &options) {
        screen.ask(Request::configure(move |settings| settings.scrolling = scrolling));
    }
}

fn files(ui: &mut Ui, screen: &Screen<'_>) {
    section(ui, tr!("settings-files"), "");
    let mut system_dialogs = screen.settings.system_dialogs;
    if ui.add(Checkbox::new(&mut system_dialogs, tr!("settings-use-systems-file-dialogs"))).changed() {
        screen.ask(Request::configure(move |settings| settings.system_dialogs = system_dialogs));
    }
    if !screen.settings.folders.is_empty() {
        section(ui, tr!("settings-folders-in-library"), "");
    }
    for folder in screen.settings.folders.iter().cloned() {
        let name = folder.display().to_string();
        ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width(), 24.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                let remove = || Request::configure(move |settings| settings.folders.retain(|known| *known != folder));
                screen.offer(ui, Button::new(tr!("remove")).chip(), tr!("settings-take-it-out-of"), remove);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(name).truncate()));
            },
        );
    }
}

impl Dialog for SettingsDialog {
    fn title(&self) -> &str {
        tr!("settings-settings")
    }

    fn dismiss_label(&self) -> &str {
        tr!("close")
    }

    fn body(&mut self, ui: &mut Ui, screen: &Screen<'_>) {
        language(ui, screen);
        scale(ui, screen);
        scrolling(ui, screen);
        self.engine(ui, screen);
        self.links(ui, screen);
        if !screen.platform.host.is_browser {
            files(ui, screen);
        }
    }
}
