//! What Glidery keeps in a [`Store`]: designs, settings and autosaves. Call all of it from a job.

pub(crate) mod autosave;
#[cfg(feature = "gui")]
pub(crate) mod browsing;
pub(crate) mod files;
pub(crate) mod names;
pub(crate) mod pupils;
pub(crate) mod settings;
