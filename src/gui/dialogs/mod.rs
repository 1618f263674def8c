//! Dialogs. One is shown at a time, and each ends by asking for what the user chose.

mod about;
mod dialog;
mod exercise;
mod export;
mod help;
mod message;
mod path;
mod patterns;
mod prompt;
mod questions;
mod queue;
mod rule;
mod settings;
mod soup;
mod worksheet;

pub(super) use about::AboutDialog;
pub(super) use exercise::ExerciseDialog;
pub(super) use export::ExportDialog;
pub(super) use help::KeysDialog;
pub(super) use path::PathDialog;
pub(super) use prompt::{go_to, label, save_to_mine};
pub(super) use questions::offer_exported;
pub(super) use queue::Dialogs;
pub(super) use rule::RuleDialog;
pub(super) use settings::SettingsDialog;
pub(super) use soup::SoupDialog;
pub(super) use worksheet::WorksheetDialog;
