//! Keeps the settings, their file and their effects in step.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, Theme};

use super::{App, State};
use crate::playground::Notice;
use crate::storage::files::FileError;
use crate::storage::settings::Settings;
use crate::task::{Job, Waker};

pub(super) struct Preferences {
    path: PathBuf,
    /// What the file holds, or will once the job is done.
    written: Settings,
    job: Option<Job<Result<(), FileError>>>,
    has_complained: bool,
    waker: Waker,
}

impl Preferences {
    pub(super) fn new(path: PathBuf, settings: &Settings, waker: &Waker) -> Self {
        Self { path, written: settings.clone(), job: None, has_complained: false, waker: waker.clone() }
    }

    /// Writes any change in the background. Gives the reason for the first failure.
    fn save(&mut self, settings: &Settings) -> Option<String> {
        let finished = match &self.job {
            Some(job) => job.poll()?.ok(),
            None => None,
        };
        self.job = (*settings != self.written).then(|| {
            let base = std::mem::replace(&mut self.written, settings.clone());
            let (settings, path) = (settings.clone(), self.path.clone());
            Job::spawn(&self.waker, move |_| settings.save_changes(&base, &path))
        });
        let error = finished?.err().filter(|_| !std::mem::replace(&mut self.has_complained, true))?;
        Some(format!("Cannot keep the settings in {}: {error}", self.path.display()))
    }

    pub(super) fn save_now(&mut self, settings: &Settings) {
        self.job.take().map(|job| job.wait(Duration::from_secs(2)));
        if *settings != self.written {
            let _ = settings.save_changes(&self.written, &self.path);
        }
    }
}

impl App {
    pub(super) fn keep_preferences(&mut self, ctx: &Context) {
        let State { bench, class, settings, .. } = &mut self.state;
        if let Some(class) = class.as_ref().filter(|class| class.attempt().is_done)
            && let Some(lesson) = class.course().lesson()
        {
            settings.lessons.entry(lesson.title.clone()).or_default().insert(class.index());
        }
        for bench in [Some(bench), class.as_mut().map(|class| &mut class.bench)].into_iter().flatten() {
            bench.playground.reduces_flashing = settings.reduce_flashing;
            bench.playground.engine.memory =
                settings.memory_megabytes.map(|size| (size as usize).saturating_mul(1 << 20));
        }
        ctx.set_theme(if settings.dark_theme { Theme::Dark } else { Theme::Light });
        let room = ctx.content_rect().size() * ctx.zoom_factor() / crate::gui::SMALLEST;
        // In steps, so that dragging the window's edge does not lay out every glyph anew in each frame.
        ctx.set_zoom_factor(settings.scale.min(((room.min_elem() * 8.0 + 0.01).floor() / 8.0).max(1.0)));
        if let Some(failure) = self.preferences.save(settings) {
            self.say(Notice::problem(failure));
        }
    }

    /// A lesson's speed is the lesson's own affair.
    pub(super) fn remember_speed(&mut self) {
        if self.state.class.is_none() {
            self.state.settings.speed = self.state.bench.playground.speed().per_second();
        }
    }
}
