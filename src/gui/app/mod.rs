//! All the window's state, and the turn of one frame: take in what has finished, draw, and carry out what was asked.

mod actions;
mod clipboard;
mod documents;
mod layout;
mod preferences;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, ViewportCommand};

use super::canvas::Canvas;
use super::dialogs::{self, Dialog};
use super::errand::Errands;
use super::panels::Panels;
use super::request::{BenchRequest, ClassRequest, FileRequest, Origin, Replacement, Request};
use super::screen::Screen;
use crate::classroom::Class;
use crate::editor::Tool;
use crate::format::Loaded;
use crate::library::{self, Source};
use crate::playground::{Notice, Revision, Speed, Workbench};
use crate::storage::autosave::{Autosave, Orphan};
use crate::storage::settings::Settings;
use crate::storage::{Folders, files};
use crate::task::Waker;
use clipboard::AwaitedPaste;
use preferences::Preferences;

/// What the window opens on.
pub(crate) enum Start {
    Welcome,
    File(PathBuf),
    Design(Box<Loaded>),
}

/// The part of the state that panels may read.
pub(super) struct State {
    /// The open design's.
    pub(super) bench: Workbench,
    pub(super) class: Option<Class>,
    pub(super) settings: Settings,
    pub(super) is_presenting: bool,
    pub(super) shows_library: bool,
    /// The RON file that Save writes to.
    home: Option<Origin>,
    requests: RefCell<Vec<Request>>,
}

impl State {
    pub(super) fn screen(&self) -> Screen<'_> {
        let Self { settings, is_presenting, shows_library, requests, .. } = self;
        let (class, is_presenting, shows_library) = (self.class.as_ref(), *is_presenting, *shows_library);
        let bench = class.map_or(&self.bench, |class| &class.bench);
        Screen {
            bench,
            class,
            settings,
            title: class.map_or_else(|| self.title(), |class| class.course().title()),
            is_presenting,
            shows_library,
            requests,
        }
    }

    /// The open design's name, or failing that its file's.
    fn title(&self) -> String {
        let scene = self.bench.playground.scene();
        match &self.home {
            Some(home) if scene.about.name.trim().is_empty() => files::short_name(&home.path.with_extension("")),
            _ => scene.title(),
        }
    }

    fn bench_in_view(&mut self) -> &mut Workbench {
        self.class.as_mut().map_or(&mut self.bench, |class| &mut class.bench)
    }
}

pub(super) struct App {
    pub(super) state: State,
    pub(super) panels: Panels,
    pub(super) canvas: Canvas,
    pub(super) errands: Errands,
    /// The first is shown, and the rest wait their turn.
    pub(super) dialogs: VecDeque<Box<dyn Dialog>>,

    /// Counts the designs opened, so that a slow save is not credited to the next one.
    opening: u64,
    /// Waits for the user to say what becomes of unsaved work.
    postponed: Option<Replacement>,
    orphan: Option<Box<Orphan>>,
    autosave: Autosave<Revision>,
    preferences: Preferences,
    awaited_paste: Option<AwaitedPaste>,
    quits_once_written: bool,
    pub(super) is_leaving: bool,

    title: String,
    now: Duration,
    folders: Folders,
    waker: Waker,
}

impl App {
    pub(super) fn new(folders: Folders, start: Start, waker: &Waker) -> Self {
        let (settings, damage) = Settings::load(&folders.settings);
        let mut bench = Workbench::new(waker);
        bench.playground.set_speed(Speed::new(settings.speed));
        bench.playground.notices.extend(damage.map(Notice::problem));
        let mut app = Self {
            panels: Panels::new(folders.mine.clone(), waker),
            canvas: Canvas::new(waker),
            errands: Errands::new(waker),
            dialogs: VecDeque::new(),
            opening: 0,
            postponed: None,
            orphan: None,
            autosave: Autosave::new(folders.autosaves.clone(), waker),
            preferences: Preferences::new(folders.settings.clone(), &settings, waker),
            awaited_paste: None,
            quits_once_written: false,
            is_leaving: false,
            title: String::new(),
            now: Duration::ZERO,
            folders,
            waker: waker.clone(),
            state: State {
                bench,
                class: None,
                settings,
                is_presenting: false,
                shows_library: true,
                home: None,
                requests: RefCell::default(),
            },
        };
        match start {
            Start::Welcome => app.welcome(),
            Start::File(path) => app.ask(FileRequest::Open(Source::File(path))),
            Start::Design(loaded) => app.ask(Replacement::Design(loaded, None)),
        }
        app.look_for_orphans();
        app
    }

    fn welcome(&mut self) {
        if let Some(gun) = library::find("Gosper glider gun") {
            let bench = &mut self.state.bench;
            bench.open(&gun.design, false);
            // With room for the gliders that it is about to fire.
            let room = gun.design.pattern.bounds().map(|area| area.union(area.offset(12, 22)).grown(2));
            room.into_iter().for_each(|room| bench.camera.fit(room, bench.nearest_fit));
        }
    }

    pub(super) fn ask(&self, request: impl Into<Request>) {
        self.state.requests.borrow_mut().push(request.into());
    }

    /// All that must go on even while the window is hidden.
    pub(super) fn update(&mut self, ctx: &Context) {
        self.now = Duration::from_secs_f64(ctx.input(|input| input.time).max(0.0));
        if ctx.input(|input| input.viewport().close_requested()) && !self.is_leaving {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.dialogs.clear();
            self.ask(Replacement::Quit);
        }
        self.errands.collect(Duration::ZERO).into_iter().for_each(|request| self.ask(request));
        self.serve(ctx);
        if !self.errands.is_writing() && std::mem::take(&mut self.quits_once_written) {
            self.ask(Replacement::Quit);
            self.serve(ctx);
        }

        let State { bench, class, .. } = &mut self.state;
        let waits = [bench.update(self.now), class.as_mut().and_then(|class| class.update(self.now))];
        self.keep_preferences(ctx);
        let chores = [self.keep_work_safe(), self.mind_the_clipboard()];
        if let Some(wait) = waits.into_iter().chain(chores).flatten().min() {
            ctx.request_repaint_after(wait);
        }
        self.gather_notices();
        self.show_title(ctx);
    }

    fn gather_notices(&mut self) {
        let mut notices = std::mem::take(&mut self.state.bench.playground.notices);
        notices.append(&mut self.state.bench_in_view().playground.notices);
        notices.into_iter().for_each(|notice| self.say(notice));
    }

    fn say(&mut self, notice: Notice) {
        // The window stays for a problem to be read.
        self.quits_once_written &= !notice.is_problem;
        self.canvas.messages.post(notice, self.now);
    }

    fn show_title(&mut self, ctx: &Context) {
        let playground = &self.state.bench.playground;
        let title = format!("{}{} – Glidery", if playground.is_edited() { "*" } else { "" }, self.state.title());
        if title != self.title {
            self.title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    /// Carries out what was asked, and what that asks in turn.
    fn serve(&mut self, ctx: &Context) {
        for request in self.state.requests.take() {
            self.carry_out(ctx, request);
            self.serve(ctx);
            ctx.request_repaint();
        }
    }

    fn carry_out(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Act(action) => self.perform(ctx, action),
            Request::Say(notices) => notices.into_iter().for_each(|notice| self.say(notice)),
            Request::Show(dialog) => self.dialogs.push_back(dialog),
            Request::Run(errand) => {
                self.errands.start(errand);
                // Most are done by then, and the next key then finds the result in place.
                self.errands.collect(Duration::from_millis(8)).into_iter().for_each(|request| self.ask(request));
            }
            Request::Stop => self.stop(),
            Request::Configure(change) => change(&mut self.state.settings),
            Request::Bench(request) => self.work_the_bench(request),
            Request::File(request) => self.handle_file(ctx, request),
            Request::Class(request) => self.teach(request),
            Request::CopyText(text, notice) => {
                ctx.copy_text(text);
                self.say(notice);
            }
            Request::CopyPicture(picture) => {
                ctx.copy_image(picture);
                self.say(Notice::news("Copied the picture"));
            }
            Request::Browse(path) => ctx.open_url(egui::OpenUrl::new_tab(path.display())),
            Request::Paste(text) => self.paste(text),
            Request::Shelve(notice) => {
                self.panels.library.catalogue.refresh_mine();
                self.say(notice);
            }
        }
    }

    fn work_the_bench(&mut self, request: BenchRequest) {
        if let (BenchRequest::Press { cell, shift }, Some(class)) = (&request, &mut self.state.class) {
            return class.press(*cell, *shift);
        }
        if matches!(
            request,
            BenchRequest::Press { .. } | BenchRequest::GoTo(_) | BenchRequest::Edit(_) | BenchRequest::Stir { .. }
        ) {
            self.canvas.messages.move_on(self.now);
        }
        let bench = self.state.bench_in_view();
        match request {
            BenchRequest::Press { cell, .. } if bench.tool == Tool::Label && bench.ghost().is_none() => {
                let dialog = dialogs::label(bench.playground.scene(), cell);
                self.ask(dialog);
            }
            BenchRequest::Press { cell, shift } => bench.press(cell, shift),
            BenchRequest::PointAt(cell) => bench.point_at(cell),
            BenchRequest::Release => bench.release(),
            BenchRequest::Resize(size) => bench.camera.resize(size),
            BenchRequest::Pan(by) => bench.pan(by),
            BenchRequest::Zoom { factor, at } => bench.camera.zoom_at(factor, at),
            BenchRequest::Frame(area) => {
                bench.is_following = false;
                bench.camera.fit(area, bench.camera.zoom().max(bench.nearest_fit));
            }
            BenchRequest::SetSpeed(speed) => {
                bench.playground.set_speed(speed);
                self.remember_speed();
            }
            BenchRequest::GoTo(text) => {
                if let Err(error) = bench.playground.go_to(&text) {
                    self.say(Notice::problem(format!("Cannot go to {}: {error}", crate::words::quoted(&text))));
                }
            }
            BenchRequest::Scrub { generation, is_first } => bench.playground.scrub(generation, is_first),
            BenchRequest::Edit(edit) => bench.playground.edit(edit),
            BenchRequest::Stir { area, density, seed } => bench.stir(area, density, seed),
            BenchRequest::Describe(about) => bench.playground.describe(about),
            BenchRequest::Highlight(card) => bench.why.card = card,
            BenchRequest::PickUp(loaded) => self.pick_up(&loaded),
        }
    }

    fn teach(&mut self, request: ClassRequest) {
        let State { bench, class, settings, .. } = &mut self.state;
        match (request, class.as_mut()) {
            (ClassRequest::Start(course), _) => {
                bench.playground.pause();
                settings.offer_first_lesson = false;
                let done = course.lesson().and_then(|lesson| settings.lessons.get(&lesson.title));
                let is_open = |step: &usize| done.is_none_or(|done| !done.contains(step));
                let first_open = (0..course.length().unwrap_or(0)).find(is_open);
                *class = Some(Class::new(course, first_open.unwrap_or(0), &self.waker));
                self.canvas.messages.clear();
            }
            (ClassRequest::GoTo(index), Some(class)) => class.go_to(index),
            (ClassRequest::Choose(index), Some(class)) => class.choose(index),
            (ClassRequest::Reveal, Some(class)) => class.reveal(),
            (ClassRequest::Finish, Some(current)) => {
                *class = current.course().following().map(|course| Class::new(course, 0, &self.waker));
            }
            (ClassRequest::Leave, _) => *class = None,
            (_, None) => {}
        }
    }

    /// The window is going.
    pub(super) fn close(&mut self) {
        self.state.settings.offer_first_lesson = false;
        self.preferences.save_now(&self.state.settings);
        // When the system closes the window without asking, the next start offers the work back.
        if self.state.bench.playground.is_edited() && !self.is_leaving {
            let _ = self.autosave.keep(&self.state.bench.design());
        } else {
            self.autosave.discard();
        }
    }
}
