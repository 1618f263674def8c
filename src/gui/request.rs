//! Everything that a panel, a dialog or a finished errand can ask of the app.

use std::path::PathBuf;
use std::sync::Arc;

use egui::ColorImage;

use super::dialogs::Dialog;
use super::errand::Errand;
use crate::analysis::why::Card;
use crate::classroom::Course;
use crate::format::Loaded;
use crate::library::Source;
use crate::life::{Point, Rect};
use crate::playground::edits::Edit;
use crate::playground::{About, Action, Notice, Revision, Speed};
use crate::storage::autosave::Orphan;
use crate::storage::files::Fingerprint;
use crate::storage::settings::Settings;

pub(super) enum Request {
    Act(Action),
    Say(Vec<Notice>),
    Show(Box<dyn Dialog>),
    Run(Errand),
    /// Cancels whatever the progress bar shows.
    Stop,
    Configure(Box<dyn FnOnce(&mut Settings) + Send>),
    Bench(BenchRequest),
    File(FileRequest),
    Class(ClassRequest),
    CopyText(String, Notice),
    CopyPicture(ColorImage),
    /// Shows an HTML file in the browser.
    Browse(PathBuf),
    /// The clipboard's text has arrived.
    Paste(String),
    /// The library's shelf of the user's own patterns has changed.
    Shelve(Notice),
}

/// For the workbench in view: the lesson's, or else the design's.
pub(super) enum BenchRequest {
    Press { cell: Point, shift: bool },
    PointAt(Option<Point>),
    Release,
    Resize([f64; 2]),
    Pan([f64; 2]),
    Zoom { factor: f64, at: [f64; 2] },
    Frame(Rect),
    SetSpeed(Speed),
    GoTo(String),
    Scrub { generation: u64, is_first: bool },
    Edit(Edit),
    Stir { area: Rect, density: f64, seed: u64 },
    Describe(About),
    Highlight(Option<Card>),
    PickUp(Arc<Loaded>),
}

pub(super) enum FileRequest {
    Open(Source),
    Place(Source),
    /// Do this if no work is unsaved, and else ask first.
    Replace(Replacement),
    /// The user lets the unsaved work go, so the postponed replacement can happen.
    Discard,
    /// With `then_replace`, the postponed replacement follows a successful save.
    Save {
        then_replace: bool,
    },
    SaveTo {
        path: PathBuf,
        then_replace: bool,
    },
    Saved(Saved),
    /// The search for work that a crash left behind is over.
    Found(Option<Box<Orphan>>, Vec<String>),
    DiscardOrphan,
}

/// Whatever ends the open design.
pub(super) enum Replacement {
    Design(Box<Loaded>, Option<Origin>),
    /// The work that was found after a crash.
    Orphan,
    Quit,
}

/// The file that a design came from or went to, as it was then.
#[derive(Clone)]
pub(super) struct Origin {
    pub(super) path: PathBuf,
    pub(super) fingerprint: Option<Fingerprint>,
}

pub(super) struct Saved {
    pub(super) origin: Origin,
    /// Which of the designs opened in this window it was.
    pub(super) opening: u64,
    pub(super) revision: Revision,
    pub(super) then_replace: bool,
    /// What the file had no room for.
    pub(super) warnings: Vec<String>,
}

pub(super) enum ClassRequest {
    Start(Course),
    GoTo(usize),
    Choose(usize),
    Reveal,
    /// On to the next built-in lesson, or else out.
    Finish,
    Leave,
}

impl Request {
    pub(super) fn show(dialog: impl Dialog + 'static) -> Self {
        Self::Show(Box::new(dialog))
    }

    pub(super) fn configure(change: impl FnOnce(&mut Settings) + Send + 'static) -> Self {
        Self::Configure(Box::new(change))
    }
}

macro_rules! request_from {
    ($($source:ty => $wrap:expr;)*) => {$(
        impl From<$source> for Request {
            fn from(value: $source) -> Self {
                $wrap(value)
            }
        }
    )*};
}

request_from! {
    Action => Self::Act;
    Notice => |notice| Self::Say(vec![notice]);
    Errand => Self::Run;
    BenchRequest => Self::Bench;
    Edit => |edit| Self::Bench(BenchRequest::Edit(edit));
    FileRequest => Self::File;
    Replacement => |replacement| Self::File(FileRequest::Replace(replacement));
    ClassRequest => Self::Class;
}
