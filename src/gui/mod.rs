//! The window. It is the only module that names egui.
//!
//! Panels see a read-only [`screen::Screen`] and ask for changes with [`request::Request`]s, which [`app::App`]
//! carries out. Whatever can take long is an [`errand::Errand`], whose result is one more request.

mod app;
mod canvas;
mod dialogs;
mod errand;
#[cfg(feature = "internals")]
pub(crate) mod headless;
mod keys;
mod look;
mod pacing;
mod panels;
mod request;
mod screen;
#[cfg(test)]
mod tests;
mod thumbnails;

use std::mem::ManuallyDrop;
use std::sync::Arc;

use egui::{Context, IconData, RawInput, Ui, ViewportBuilder};

use crate::picture::Palette;
use crate::storage::Folders;
use crate::task::Waker;
use app::App;
pub(crate) use app::Start;
use pacing::Pacing;

/// The least room, in points, in which the panels leave the grid enough.
const SMALLEST: egui::Vec2 = egui::vec2(940.0, 490.0);

/// Opens the window, and returns when it is closed.
pub(crate) fn run(start: Start) -> anyhow::Result<()> {
    let viewport = ViewportBuilder::default()
        .with_title("Glidery")
        .with_app_id("glidery")
        .with_icon(icon())
        .with_inner_size([1360.0, 820.0])
        .with_min_inner_size(SMALLEST);
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let ctx = creation.egui_ctx.clone();
        look::install(&ctx);
        let waker: Waker = Arc::new(move || ctx.request_repaint());
        Ok(Box::new(Native {
            app: ManuallyDrop::new(App::new(Folders::of_user(), start, &waker)),
            pacing: Pacing::default(),
        }))
    });
    eframe::run_native("Glidery", eframe::NativeOptions { viewport, ..Default::default() }, create).map_err(|error| {
        let cause = match error {
            eframe::Error::WinitEventLoop(_) => "there is no display".to_owned(),
            error => error.to_string(),
        };
        anyhow::anyhow!(
            "cannot open a window: {cause}. Without one, try `glidery term`, or the commands run, convert, soup and \
             library; `glidery --help` lists them all"
        )
    })
}

struct Native {
    /// The process ends with the window, and freeing a million leaves first would only keep the user waiting.
    app: ManuallyDrop<App>,
    pacing: Pacing,
}

impl eframe::App for Native {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if self.pacing.pace(&mut input.events) {
            ctx.request_repaint();
        }
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.app.update(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.app.show(ui);
    }

    fn on_exit(&mut self) {
        self.app.close();
    }
}

/// A glider on a rounded tile.
fn icon() -> IconData {
    const SIDE: u32 = 128;
    const GLIDER: [&[u8; 3]; 3] = [b".O.", b"..O", b"OOb"];
    let pixel = |x: u32, y: u32| -> [u8; 4] {
        let cell = |at: u32| at.checked_sub(18).filter(|at| at % 32 < 28).map(|at| at as usize / 32);
        let state = cell(y).zip(cell(x)).and_then(|(row, column)| GLIDER.get(row)?.get(column));
        let [red, green, blue] = match state {
            Some(b'O') => Palette::DARK.cell,
            Some(b'b') => Palette::DARK.born,
            _ => Palette::DARK.background,
        };
        let overhang = |at: u32| 24u32.saturating_sub(at.min(SIDE - 1 - at));
        [red, green, blue, if overhang(x).pow(2) + overhang(y).pow(2) > 24 * 24 { 0 } else { 255 }]
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(|at| pixel(at % SIDE, at / SIDE)).collect(), width: SIDE, height: SIDE }
}
