//! Copying as RLE, and pasting whatever the readers know.

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, ViewportCommand};

use super::App;
use crate::format::{self, Format, Loaded};
use crate::gui::errand::Errand;
use crate::gui::request::{BenchRequest, Replacement, Request};
use crate::life::Design;
use crate::playground::{Action, Notice};
use crate::words::counted;

/// More cells than this make an RLE that no forum takes and that is slow to paste, so they go as macrocell.
const MOST_CELLS_AS_RLE: u128 = 2_000_000;

/// The clipboard was asked for its text. An empty one never answers.
pub(super) struct AwaitedPaste {
    opens_a_design: bool,
    until: Duration,
}

impl App {
    pub(super) fn copy(&self) {
        let screen = self.state.screen();
        let scene = screen.playground().scene().clone();
        self.ask(Errand::new("Copying", move |progress| {
            let mut design = Design::new(scene.subject(), scene.now.rule);
            if scene.selection.is_none() {
                design.name.clone_from(&scene.about.name);
            }
            let population = design.pattern.population();
            let as_rle = (population <= MOST_CELLS_AS_RLE).then(|| format::write_with(&design, Format::Rle, progress));
            let (format, written) = match as_rle {
                Some(Ok(written)) => (Format::Rle, Ok(written)),
                _ => (Format::Macrocell, format::write_with(&design, Format::Macrocell, progress)),
            };
            let bytes = written.map_err(|error| format!("Cannot copy: {error}"))?.bytes;
            let notice = Notice::news(format!("Copied {} as {}", counted(population, "cell"), format.name()));
            Ok(Request::CopyText(String::from_utf8_lossy(&bytes).into_owned(), notice))
        }));
    }

    pub(super) fn await_paste(&mut self, ctx: &Context, opens_a_design: bool) {
        self.awaited_paste = Some(AwaitedPaste { opens_a_design, until: self.now + Duration::from_secs(2) });
        ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
    }

    pub(super) fn mind_the_clipboard(&mut self) -> Option<Duration> {
        let left = self.awaited_paste.as_ref()?.until.checked_sub(self.now);
        if left.is_none() {
            self.awaited_paste = None;
            self.say(Notice::news("The clipboard holds no text. Copy a pattern first"));
        }
        left
    }

    pub(super) fn paste(&mut self, text: String) {
        let opens_a_design = self.awaited_paste.take().is_some_and(|paste| paste.opens_a_design);
        if opens_a_design || self.state.screen().can(Action::Paste) {
            self.ask(Errand::new("Reading the clipboard", move |progress| {
                let loaded = format::read_with(text.into_bytes().into(), progress);
                let loaded = loaded.map_err(|error| format!("Cannot paste: {error}"))?;
                Ok(match opens_a_design {
                    true => Replacement::Design(Box::new(loaded), None).into(),
                    false => BenchRequest::PickUp(Arc::new(loaded)).into(),
                })
            }));
        }
    }

    pub(super) fn pick_up(&mut self, Loaded { design, warnings, states_rule, .. }: &Loaded) {
        let bench = self.state.bench_in_view();
        let name: String = design.name.trim().chars().take(40).collect();
        bench.pick_up(if name.is_empty() { "the pattern" } else { &name }, design.pattern.clone());
        let (theirs, ours) = (design.rule.unbounded(), bench.playground.now().rule.unbounded());
        if *states_rule && theirs != ours {
            self.say(Notice::problem(format!(
                "This pattern is for {}, but the design runs {}. To keep its rule, use Open in the library, or File > Open the clipboard",
                theirs.describe(),
                ours.describe()
            )));
        }
        warnings.iter().for_each(|warning| self.say(Notice::problem(warning)));
    }
}
