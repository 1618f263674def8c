//! What keys and the mouse do in the terminal.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::editor::Tool;
use crate::format::Format;
use crate::library::{self, Entry};
use crate::life::{Design, Rect, Soup, View};
use crate::playground::{Action, Notice, Revision, Speed, Workbench};
use crate::storage::autosave::Autosave;
use crate::storage::{Folders, files};
use crate::task::{Job, Waker};
use crate::words::parse_size;

/// A point of the camera is half a character's height, which is about square. At two a cell, the mouse reaches each.
const DRAWING_ZOOM: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Question {
    Library { chosen: usize },
    Soup,
    GoTo,
    Save,
    Replace(PathBuf),
}

pub(super) struct Prompt {
    pub(super) question: Question,
    pub(super) text: String,
}

/// What to say, and the revision if all of it is in the file.
type Saved = (Notice, Option<Revision>);

pub(super) struct App {
    pub(super) bench: Workbench,
    pub(super) prompt: Option<Prompt>,
    pub(super) notice: Option<Notice>,
    pub(super) is_leaving: bool,
    /// The rows at the top of the screen that show cells.
    pub(super) grid_rows: u16,
    entries: Vec<Entry>,
    saving: Option<Job<Result<Saved, String>>>,
    autosave: Autosave<Revision>,
    waker: Waker,
}

impl App {
    pub(super) fn new(design: &Design, speed: Option<f64>, folders: &Folders, waker: &Waker) -> Self {
        let mut bench = Workbench::new(waker);
        bench.nearest_fit = DRAWING_ZOOM;
        bench.open(&Design { view: None, ..design.clone() }, false);
        speed.into_iter().for_each(|speed| bench.playground.set_speed(Speed::new(speed)));
        let (entries, autosave) = (Entry::all_built_in(), Autosave::new(folders.autosaves.clone(), waker));
        Self {
            bench,
            prompt: None,
            notice: None,
            is_leaving: false,
            grid_rows: 0,
            entries,
            saving: None,
            autosave,
            waker: waker.clone(),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.bench.is_busy() || self.saving.is_some()
    }

    pub(super) fn update(&mut self, now: Duration) {
        self.bench.update(now);
        self.take_saved(Duration::ZERO);
        let playground = &mut self.bench.playground;

        if let Err(cause) = self.autosave.update(now, playground.unsaved(), || playground.design()) {
            self.notice = Some(Notice::problem(cause));
        }
        self.notice = playground.notices.drain(..).next_back().or(self.notice.take());
    }

    /// Leaving asks no questions, so unsaved work is kept, and this says where.
    pub(super) fn leave(&mut self) -> Option<String> {
        self.take_saved(Duration::MAX);
        if !self.bench.playground.is_edited() {
            self.autosave.discard();
            return None;
        }
        Some(match self.autosave.keep(&self.bench.playground.design()) {
            Ok(path) => format!("your unsaved design is kept in {}", path.display()),
            Err(error) => format!("your unsaved design could not be kept: {error}"),
        })
    }

    /// The view with its cells lined up with the characters.
    pub(super) fn aligned_view(&self) -> View {
        let view = self.bench.camera.view();
        let zoom = view.zoom.log2().floor().exp2().min(4.0 * DRAWING_ZOOM);
        let whole = |part: f64| (part * zoom / DRAWING_ZOOM).floor() * DRAWING_ZOOM / zoom;
        View { fraction: (whole(view.fraction.0), whole(view.fraction.1)), zoom, ..view }
    }

    pub(super) fn matches(&self) -> Vec<&Entry> {
        library::search(self.entries.iter(), self.prompt.as_ref().map_or("", |prompt| &prompt.text))
    }

    pub(super) fn handle(&mut self, event: &Event) {
        match *event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) if name_of(key).is_some_and(|name| name == "Ctrl+C") => self.is_leaving = true,
            Event::Key(key) if self.prompt.is_some() => self.answer(key),
            Event::Key(key) => name_of(key).into_iter().for_each(|name| self.press(&name)),
            Event::Mouse(mouse) if self.prompt.is_none() => self.point(mouse),
            _ => {}
        }
    }

    fn press(&mut self, key: &str) {
        use Action::*;
        self.notice = None;
        let title = files::file_stem(&self.bench.playground.scene().about.name);
        let (question, text) = match (key, Action::of_key(key)) {
            ("Q", _) | (_, Some(Quit)) => return self.is_leaving = true,
            (_, Some(Open | Library)) => (Question::Library { chosen: 0 }, String::new()),
            ("U", _) | (_, Some(Soup)) => (Question::Soup, String::new()),
            (_, Some(GoTo)) => (Question::GoTo, String::new()),
            (_, Some(Save)) => (Question::Save, format!("{title}.ron")),
            // The terminal draws no selection, label or overlay.
            (_, None | Some(Select | SelectAll | Pan | Label | Why)) => return,
            (_, Some(action)) if self.bench.can(action) => {
                self.bench.camera.look(self.aligned_view());
                self.bench.perform(action);
                return;
            }
            _ => return,
        };
        self.prompt = Some(Prompt { question, text });
    }

    fn point(&mut self, mouse: MouseEvent) {
        let position = [f64::from(mouse.column) + 0.5, 2.0 * f64::from(mouse.row) + 0.5];
        self.bench.camera.look(self.aligned_view());
        let cell = self.bench.camera.cell_at(position);
        match mouse.kind {
            MouseEventKind::Down(_) if mouse.row >= self.grid_rows => {}
            MouseEventKind::Down(button) => {
                let tool = self.bench.tool;
                self.bench.tool = if button == MouseButton::Left { tool } else { Tool::Erase };
                self.bench.press(cell, false);
                self.bench.tool = tool;
            }
            MouseEventKind::Drag(_) => self.bench.point_at(Some(cell)),
            MouseEventKind::Up(_) => {
                self.bench.release();
                self.bench.point_at(None);
            }
            MouseEventKind::ScrollUp => self.bench.camera.zoom_at(2.0, position),
            MouseEventKind::ScrollDown => self.bench.camera.zoom_at(0.5, position),
            _ => {}
        }
    }

    fn answer(&mut self, key: KeyEvent) {
        let found = self.matches().len();
        let Some(Prompt { question, text }) = &mut self.prompt else { return };
        match (key.code, question) {
            (KeyCode::Enter, _) => return self.prompt.take().into_iter().for_each(|prompt| self.submit(prompt)),
            (KeyCode::Esc, _) => return self.prompt = None,
            (KeyCode::Up, Question::Library { chosen }) => return *chosen = chosen.saturating_sub(1),
            (KeyCode::Down, Question::Library { chosen }) => {
                return *chosen = (*chosen + 1).min(found.saturating_sub(1));
            }
            (KeyCode::Backspace, _) => _ = text.pop(),
            (KeyCode::Char('u'), _) if key.modifiers.contains(KeyModifiers::CONTROL) => text.clear(),
            (KeyCode::Char(typed), _) => text.push(typed),
            _ => return,
        }
        if let Some(Prompt { question: Question::Library { chosen }, .. }) = &mut self.prompt {
            *chosen = 0;
        }
    }

    fn submit(&mut self, Prompt { question, text }: Prompt) {
        match question {
            Question::Library { chosen } => {
                match library::search(self.entries.iter(), &text).get(chosen).and_then(|entry| entry.built_in()) {
                    // As an edit, so that undo brings back what was there.
                    Some(entry) => self.bench.start_from(&entry.design),
                    None => self.notice = Some(Notice::problem("No pattern in the library matches")),
                }
            }
            Question::Soup => {
                let whole = self.bench.playground.now().rule.grid().area().unwrap_or(Rect::centred(40, 20));
                match if text.is_empty() {
                    Ok(whole)
                } else {
                    parse_size(&text).map(|(width, height)| Rect::centred(width, height))
                } {
                    Ok(area) => self.bench.stir(area, Soup::DEFAULT_DENSITY, Soup::fresh_seed()),
                    Err(advice) => self.notice = Some(Notice::problem(advice)),
                }
            }
            Question::GoTo => self.notice = self.bench.playground.go_to(&text).err().map(Notice::problem),
            Question::Save => match files::with_extension(PathBuf::from(text), "ron") {
                path if path.exists() => {
                    self.prompt = Some(Prompt { question: Question::Replace(path), text: String::new() })
                }
                path => self.save(path),
            },
            Question::Replace(path) if text.starts_with(['y', 'Y']) => self.save(path),
            Question::Replace(_) => self.notice = Some(Notice::news("Not saved")),
        }
    }

    fn save(&mut self, path: PathBuf) {
        let (design, revision) = (self.bench.playground.design(), self.bench.playground.revision());
        self.saving = Some(Job::spawn(&self.waker, move |progress| {
            let saved = files::save(&path, &design, Format::Ron, progress);
            saved
                .map_err(|error| format!("Cannot save {}: {error}", path.display()))
                .map(|warnings| (Notice::of_saving(&path, &warnings), warnings.is_empty().then_some(revision)))
        }));
    }

    fn take_saved(&mut self, patience: Duration) {
        let Some(result) = self.saving.as_ref().and_then(|job| job.wait(patience)) else { return };
        self.saving = None;
        self.notice = Some(match result.unwrap_or_else(|died| Err(died.to_string())) {
            Ok((notice, revision)) => {
                self.bench.playground.set_saved(revision);
                notice
            }
            Err(cause) => Notice::problem(cause),
        });
    }
}

/// The key as the table of actions writes it.
fn name_of(key: KeyEvent) -> Option<String> {
    Some(match key.code {
        KeyCode::Char(c) if key.modifiers.contains(KeyModifiers::CONTROL) => format!("Ctrl+{}", c.to_ascii_uppercase()),
        KeyCode::Char(' ') => "Space".to_owned(),
        KeyCode::Char(c) if c.is_ascii_uppercase() => format!("Shift+{c}"),
        KeyCode::Char(c) => c.to_ascii_uppercase().to_string(),
        KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down | KeyCode::Enter | KeyCode::Esc => {
            format!("{:?}", key.code)
        }
        _ => return None,
    })
}
