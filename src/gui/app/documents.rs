//! Opening, saving and restoring designs, so that no work is lost without a question.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, ViewportCommand};

use super::App;
use crate::classroom::{self, Course};
use crate::format::{self, Format, Loaded};
use crate::gui::dialogs::{PathDialog, Question};
use crate::gui::errand::Errand;
use crate::gui::request::{BenchRequest, ClassRequest, FileRequest, Origin, Replacement, Request, Saved};
use crate::library::{self, Source};
use crate::life::Design;
use crate::playground::Notice;
use crate::storage::autosave::{self, Orphan};
use crate::storage::files::{self, FileError, Fingerprint};
use crate::task::Progress;
use crate::words::{counted, grouped, quoted};

impl App {
    pub(super) fn handle_file(&mut self, ctx: &Context, request: FileRequest) {
        match request {
            FileRequest::Open(source) => {
                self.ask(load(source, |loaded, origin| Replacement::Design(Box::new(loaded), origin).into()));
            }
            FileRequest::Place(source) => {
                self.ask(load(source, |loaded, _| BenchRequest::PickUp(Arc::new(loaded)).into()))
            }
            FileRequest::Replace(Replacement::Quit) if self.errands.is_writing() => self.quits_once_written = true,
            FileRequest::Replace(replacement) if self.state.bench.playground.is_edited() => {
                self.postponed = Some(replacement);
                self.ask_about_unsaved_work();
            }
            FileRequest::Replace(replacement) => self.replace(ctx, replacement),
            FileRequest::Discard => self.postponed.take().into_iter().for_each(|next| self.replace(ctx, next)),
            FileRequest::Save { then_replace } => self.save(then_replace),
            FileRequest::SaveTo { path, then_replace } => self.save_to(path, then_replace),
            FileRequest::Saved(saved) => self.note_saved(saved),
            FileRequest::Found(orphan, notices) => {
                notices.iter().for_each(|notice| self.say(Notice::problem(notice)));
                orphan.iter().for_each(|orphan| self.ask(offer_back(orphan)));
                self.orphan = orphan;
            }
            FileRequest::DiscardOrphan => {
                self.orphan.take().inspect(|orphan| orphan.slot.empty());
                self.look_for_orphans();
            }
        }
    }

    fn ask_about_unsaved_work(&self) {
        let title = format!("Save {}?", quoted(&self.state.title()));
        let question = Question::new(title, "It has changes that are in no file yet.")
            .answer("Save", FileRequest::Save { then_replace: true })
            .answer("Don't save", FileRequest::Discard);
        self.ask(Request::show(question));
    }

    fn replace(&mut self, ctx: &Context, replacement: Replacement) {
        match replacement {
            Replacement::Design(loaded, origin) => {
                self.open(&loaded, origin.is_some() && loaded.is_native);
                origin.iter().for_each(|origin| self.state.settings.note_opened(&origin.path));
                self.state.home = origin.filter(|_| loaded.is_native);
            }
            Replacement::Orphan => {
                let Some(Orphan { design, slot }) = self.orphan.take().map(|orphan| *orphan) else { return };
                self.open(&Loaded { design, ..Loaded::default() }, true);
                self.state.bench.playground.set_saved(None);
                self.autosave.adopt(slot, self.state.bench.playground.revision());
            }
            Replacement::Quit => {
                self.is_leaving = true;
                self.state.bench.playground.cancel();
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn open(&mut self, loaded: &Loaded, is_own: bool) {
        self.state.bench.open(&loaded.design, is_own);
        (self.state.class, self.state.home, self.opening) = (None, None, self.opening + 1);
        self.canvas.messages.clear();
        loaded.warnings.iter().for_each(|warning| self.say(Notice::problem(warning)));
    }

    fn save(&mut self, then_replace: bool) {
        let Some(Origin { path, fingerprint }) = self.state.home.clone() else { return self.save_as(then_replace) };
        if Fingerprint::of(&path).is_none_or(|found| Some(found) == fingerprint) {
            return self.save_to(path, then_replace);
        }
        let text = format!("Something else has changed {} since you opened or saved it.", path.display());
        let question = Question::new("The file has changed", text)
            .answer("Save as…", self.dialog_for_saving(then_replace))
            .answer("Overwrite it", FileRequest::SaveTo { path, then_replace });
        self.ask(Request::show(question));
    }

    pub(super) fn save_as(&self, then_replace: bool) {
        self.ask(self.dialog_for_saving(then_replace));
    }

    fn dialog_for_saving(&self, then_replace: bool) -> Request {
        let name = self.state.title();
        Request::show(PathDialog::save("Save the design as RON", &name, "ron", move |path| {
            FileRequest::SaveTo { path, then_replace }.into()
        }))
    }

    fn save_to(&mut self, path: PathBuf, then_replace: bool) {
        let bench = &self.state.bench;
        let (design, revision, opening) = (bench.design(), bench.playground.revision(), self.opening);
        self.ask(Errand::writing(format!("Saving {}", files::short_name(&path)), move |progress| {
            let warnings = files::save(&path, &design, Format::Ron, progress).map_err(|error| {
                format!("Cannot save {}: {error}. The design is still open, and unsaved", path.display())
            })?;
            let origin = Origin { fingerprint: Fingerprint::of(&path), path };
            Ok(FileRequest::Saved(Saved { origin, opening, revision, then_replace, warnings }).into())
        }));
    }

    fn note_saved(&mut self, Saved { origin, opening, revision, then_replace, warnings }: Saved) {
        self.state.settings.note_saved(&origin.path);
        self.ask(Request::Shelve(Notice::of_saving(&origin.path, &warnings)));
        if opening == self.opening {
            self.state.home = Some(origin);
        }
        if opening == self.opening && warnings.is_empty() {
            self.state.bench.playground.set_saved(Some(revision));
            // If it was edited during the save, the question is asked again.
            self.postponed.take().filter(|_| then_replace).into_iter().for_each(|next| self.ask(next));
        }
    }

    pub(super) fn look_for_orphans(&self) {
        let folder = self.folders.autosaves.clone();
        self.ask(Errand::new("Looking for unsaved work", move |progress| {
            let (orphan, notices) = autosave::find_orphan(&folder, progress);
            Ok(FileRequest::Found(orphan.map(Box::new), notices).into())
        }));
    }

    /// Says how soon it wants to be called again.
    pub(super) fn keep_work_safe(&mut self) -> Option<Duration> {
        let bench = &self.state.bench;

        // Under the name in the title, so that Save suggests the same file for what is restored.
        let design = || match (bench.design(), &self.state.home) {
            (design, Some(_)) if design.name.trim().is_empty() => Design { name: self.state.title(), ..design },
            (design, _) => design,
        };
        self.autosave.update(self.now, bench.playground.unsaved(), design).unwrap_or_else(|cause| {
            self.say(Notice::problem(cause));
            Some(Duration::ZERO)
        })
    }
}

fn offer_back(Orphan { design, .. }: &Orphan) -> Request {
    let text = format!(
        "Glidery stopped before {} was saved. It has {}, at generation {}.",
        if design.name.trim().is_empty() { "a design".to_owned() } else { quoted(&design.name) },
        counted(design.pattern.population(), "cell"),
        grouped(design.generation)
    );
    let question = Question::new("Restore your work?", text)
        .answer("Restore", Replacement::Orphan)
        .answer("Discard it", FileRequest::DiscardOrphan);
    Request::show(question.declined_by("Not now"))
}

/// Reads `source` and hands it to `then`. A lesson is started instead.
fn load(source: Source, then: fn(Loaded, Option<Origin>) -> Request) -> Request {
    match source {
        Source::BuiltIn(index) => {
            let design = library::built_in().get(index).map(|entry| entry.design.clone()).unwrap_or_default();
            then(Loaded { design, states_rule: true, ..Loaded::default() }, None)
        }
        Source::File(path) => Request::Run(Errand::new("Opening", move |progress| {
            read(&path, then, progress).map_err(|error| format!("Cannot open {}: {error}", path.display()))
        })),
    }
}

fn read(path: &Path, then: fn(Loaded, Option<Origin>) -> Request, progress: &Progress) -> Result<Request, FileError> {
    let origin = Origin { path: std::path::absolute(path)?, fingerprint: Fingerprint::of(path) };
    let bytes = files::read_bytes(path, progress)?;
    if classroom::is_lesson(&bytes) {
        return Ok(ClassRequest::Start(Course::Lesson(Arc::new(classroom::read(&bytes, progress)?))).into());
    }
    let mut loaded = format::read_with(bytes.into(), progress)?;
    if loaded.design.name.trim().is_empty() && !loaded.is_native {
        loaded.design.name = path.file_prefix().unwrap_or_default().to_string_lossy().into_owned();
    }
    Ok(then(loaded, Some(origin)))
}
