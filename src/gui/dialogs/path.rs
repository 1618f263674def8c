//! Choosing a file or folder: in the system's dialog, or where there is none, by typing or clicking a path.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use egui::text::{CCursor, CCursorRange};
use egui::{Button, Key, Response, ScrollArea, TextEdit, Ui};

use super::system::{self, Answer};
use super::{Dialog, accept, button, focus_once};
use crate::gui::look::{card, problem, text_field, weak};
use crate::gui::request::Request;
use crate::gui::screen::Screen;
use crate::storage::browsing::{self, Listing};
use crate::storage::files;
use crate::task::{Job, Waker};

#[derive(Clone)]
enum Purpose {
    Open,
    Folder,
    Save { stem: String, extension: String },
}

enum Mode {
    Fresh,
    System(Job<Answer>),
    Typed,
}

pub(crate) struct PathDialog {
    title: &'static str,
    purpose: Purpose,
    then: Option<Box<dyn FnOnce(PathBuf) -> Request + Send>>,
    /// Asked for if no path is chosen.
    otherwise: Option<Request>,
    mode: Mode,
    text: String,
    /// What is at the typed path, and the job that looks at the latest text.
    listing: Listing,
    looking: Option<(String, Job<Listing>)>,
    wants_focus: bool,
}

impl PathDialog {
    fn new(title: &'static str, purpose: Purpose, then: impl FnOnce(PathBuf) -> Request + Send + 'static) -> Self {
        let (then, text, listing) = (Some(Box::new(then) as _), String::new(), Listing::default());
        Self {
            title,
            purpose,
            then,
            otherwise: None,
            mode: Mode::Fresh,
            text,
            listing,
            looking: None,
            wants_focus: true,
        }
    }

    pub(crate) fn open(then: impl FnOnce(PathBuf) -> Request + Send + 'static) -> Self {
        Self::new("Open a pattern or a lesson", Purpose::Open, then)
    }

    pub(crate) fn folder(then: impl FnOnce(PathBuf) -> Request + Send + 'static) -> Self {
        Self::new("Add a folder to the library", Purpose::Folder, then)
    }

    /// The path that it gives ends in `extension`, and the user has agreed to replace any file there.
    pub(crate) fn save(
        title: &'static str,
        name: &str,
        extension: &str,
        then: impl FnOnce(PathBuf) -> Request + Send + 'static,
    ) -> Self {
        Self::new(title, Purpose::Save { stem: files::file_stem(name), extension: extension.to_owned() }, then)
    }

    pub(crate) fn or_else(self, request: Request) -> Self {
        Self { otherwise: Some(request), ..self }
    }

    fn completed(&self, path: PathBuf) -> PathBuf {
        if let Purpose::Save { extension, .. } = &self.purpose { files::with_extension(path, extension) } else { path }
    }

    fn begin(&mut self, screen: &Screen<'_>, waker: &Waker) {
        let folder = screen.settings.last_folder.clone().unwrap_or_else(browsing::first_folder);
        let name = self.suggested_name();
        self.text = format!("{}{name}", folder.join("").display());
        let (title, purpose) = (self.title, self.purpose.clone());
        let ask_the_system = move || {
            let dialog = rfd::FileDialog::new().set_title(title).set_directory(folder);
            match purpose {
                Purpose::Open => dialog.pick_file(),
                Purpose::Folder => dialog.pick_folder(),
                Purpose::Save { .. } => dialog.set_file_name(name).save_file(),
            }
        };
        self.mode = match screen.settings.system_dialogs {
            true => Mode::System(Job::spawn(waker, |_| system::ask(ask_the_system))),
            false => Mode::Typed,
        };
    }

    fn suggested_name(&self) -> String {
        if let Purpose::Save { stem, extension } = &self.purpose {
            format!("{stem}.{extension}")
        } else {
            String::new()
        }
    }

    fn finish(&mut self, screen: &Screen<'_>, path: PathBuf) -> bool {
        if !matches!(self.purpose, Purpose::Folder) {
            let folder = path.parent().map(Path::to_owned);
            screen.ask(Request::configure(|settings| settings.last_folder = folder));
        }
        self.then.take().map(|then| screen.ask(then(path))).is_some()
    }

    fn look(&mut self, waker: &Waker) {
        if self.looking.as_ref().is_none_or(|(text, _)| *text != self.text) {
            let (text, filters) = (self.text.clone(), !matches!(self.purpose, Purpose::Save { .. }));
            self.looking = Some((text.clone(), Job::spawn(waker, move |_| Listing::of(&text, filters))));
        }
        if let Some(Ok(listing)) = self.looking.as_ref().and_then(|(_, job)| job.wait(Duration::from_millis(10))) {
            self.listing = listing;
        }
    }

    fn entries(&mut self, ui: &mut Ui) {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, 24.0);
        let wants_files = !matches!(self.purpose, Purpose::Folder);
        let entries: Vec<_> = self.listing.entries.iter().filter(|entry| entry.is_folder || wants_files).collect();
        let name = self.suggested_name();
        let height = (ui.content_rect().height() - 270.0).clamp(48.0, 216.0);
        let scroll =
            ScrollArea::vertical().id_salt(&self.listing.folder).max_height(height).min_scrolled_height(height);
        scroll.auto_shrink(false).show_rows(ui, 24.0, entries.len(), |ui, rows| {
            for entry in entries.get(rows).unwrap_or_default() {
                let label =
                    if entry.is_folder { format!("{}{MAIN_SEPARATOR}", entry.name) } else { entry.name.clone() };
                let row = Button::new(label).right_text("").frame_when_inactive(false).truncate();
                if ui.add(row.min_size(egui::vec2(ui.available_width(), 24.0))).clicked() {
                    self.text = match entry.is_folder {
                        true => format!("{}{name}", entry.path.join("").display()),
                        false => entry.path.display().to_string(),
                    };
                    self.wants_focus = true;
                }
            }
        });
    }

    /// So that typing replaces the suggested name and keeps its folder; with no suggestion, typing goes on at the end.
    fn select_the_suggestion(&self, field: &Response) {
        let folder = self.text.strip_suffix(&self.suggested_name()).unwrap_or(&self.text);
        let [from, to] = [folder, &self.text].map(|text| CCursor::new(text.chars().count()));
        let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(from, to)));
        state.store(&field.ctx, field.id);
    }

    /// The path that the button would give, if it can give one.
    fn typed_path(&self) -> Option<PathBuf> {
        let (path, is_folder) = browsing::resolve(&self.text);
        (is_folder == matches!(self.purpose, Purpose::Folder) && !self.text.trim().is_empty())
            .then(|| self.completed(path))
    }

    fn would_replace(&self) -> bool {
        // The disk is asked and not the listing: a name can match in another case, or have just appeared.
        matches!(self.purpose, Purpose::Save { .. }) && self.typed_path().is_some_and(|path| path.exists())
    }
}

impl Dialog for PathDialog {
    fn title(&self) -> &str {
        self.title
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn update(&mut self, screen: &Screen<'_>, waker: &Waker) -> bool {
        match &self.mode {
            Mode::Fresh => self.begin(screen, waker),
            Mode::System(job) => match job.poll() {
                None => {}
                Some(Ok(Answer::Cancelled)) => return true,
                Some(Ok(Answer::Chosen(chosen))) => {
                    let path = self.completed(chosen.clone());
                    if path == chosen || !path.exists() {
                        return self.finish(screen, path);
                    }
                    // The system asked about replacing the name without the extension, not this one.
                    (self.text, self.mode) = (path.display().to_string(), Mode::Typed);
                }
                Some(_) => self.mode = Mode::Typed,
            },
            Mode::Typed => {}
        }
        if matches!(self.mode, Mode::Typed) {
            self.look(waker);
        }
        false
    }

    fn closed(&mut self, screen: &Screen<'_>) {
        self.otherwise.take().filter(|_| self.then.is_some()).into_iter().for_each(|request| screen.ask(request));
    }

    fn body(&mut self, ui: &mut Ui, _: &Screen<'_>) {
        if !matches!(self.mode, Mode::Typed) {
            weak(ui, "Choose in the system's dialog.");
            return;
        }
        let field = text_field(ui, "Path", &mut self.text, "Type a path");
        if self.wants_focus {
            focus_once(&field, &mut self.wants_focus);
            self.select_the_suggestion(&field);
        }
        card(ui).inner_margin(4).show(ui, |ui| self.entries(ui));
        match &self.listing.fault {
            Some(fault) => problem(ui, &format!("Cannot list that folder: {fault}")),
            None if self.would_replace() => problem(ui, "There is a file of that name already"),
            None => weak(ui, "Type a path, or click your way there."),
        };
    }

    fn buttons(&mut self, ui: &mut Ui, screen: &Screen<'_>) -> bool {
        if !matches!(self.mode, Mode::Typed) {
            if button(ui, "Type a path instead", false).clicked() {
                self.mode = Mode::Typed;
            }
            return false;
        }
        let path = match self.purpose {
            // Enter alone never replaces a file.
            _ if self.would_replace() => self.typed_path().filter(|_| button(ui, "Replace", true).clicked()),
            Purpose::Open => accept(ui, "Open", self.typed_path()),
            Purpose::Folder => accept(ui, "Add", self.typed_path()),
            Purpose::Save { .. } => accept(ui, "Save", self.typed_path()),
        };
        // An Enter that chose nothing has taken the focus from the field.
        self.wants_focus |= path.is_none()
            && ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(Key::Enter));
        path.is_some_and(|path| self.finish(screen, path))
    }
}
