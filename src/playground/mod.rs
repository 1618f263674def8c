//! One open design, and everything that happens to it. Both front ends drive this, and neither adds any Life.
//!
//! A [`Playground`] is three parts with one job each: the [`Document`] holds the truth, the [`Player`] moves it through
//! time, and the `EditQueue` changes it. A [`Workbench`] adds the camera and the tools.

pub(crate) mod action;
mod budgets;
mod checkpoints;
mod coordinator;
mod document;
mod edit_queue;
mod edits;
mod history;
#[cfg(feature = "gui")]
mod identifier;
mod notice;
mod pace;
mod player;
mod runner;
mod scene;
#[cfg(test)]
mod tests;
mod timeline;
mod undo;
mod workbench;

pub(crate) use action::Action;
pub(crate) use coordinator::Playground;
pub(crate) use document::{Document, Revision};
pub(crate) use edits::Edit;
pub(crate) use history::fresh_id;
#[cfg(feature = "gui")]
pub(crate) use identifier::{Identifier, IdentifyError, Previewer};
pub(crate) use notice::{Activity, Notice};
pub(crate) use pace::Speed;
#[cfg(feature = "gui")]
pub(crate) use pace::describe_rate;
pub(crate) use player::PlaySettings;
pub(crate) use scene::{About, Scene};
pub(crate) use workbench::{BenchCommand, Why, Workbench};
