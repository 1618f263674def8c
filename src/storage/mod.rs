//! What Glidery keeps on disk: designs, settings and autosaves.

pub(crate) mod autosave;
pub(crate) mod browsing;
pub(crate) mod files;
pub(crate) mod settings;

use std::path::{Path, PathBuf};

/// Where this user's things are kept.
#[derive(Clone, Debug)]
pub(crate) struct Folders {
    pub(crate) settings: PathBuf,
    pub(crate) autosaves: PathBuf,
    /// The library's shelf of the user's own patterns.
    pub(crate) mine: PathBuf,
}

impl Folders {
    /// The platform's usual places. A user without a home gets the temporary folder.
    pub(crate) fn of_user() -> Self {
        match directories::ProjectDirs::from("", "", "Glidery") {
            Some(folders) => Self::within(folders.config_dir(), folders.data_dir()),
            None => Self::within(&std::env::temp_dir().join("glidery"), &std::env::temp_dir().join("glidery")),
        }
    }

    pub(crate) fn within(config: &Path, data: &Path) -> Self {
        Self { settings: config.join("settings.ron"), autosaves: data.join("autosave"), mine: data.join("mine") }
    }
}

/// Moves a file that cannot be read out of the way, and says so. It is never deleted: it may be mended by hand.
fn set_aside(path: &Path, what: &str, cause: &impl std::fmt::Display) -> String {
    let aside = files::unused_name(&path.with_extension("damaged"));
    match std::fs::rename(path, &aside) {
        Ok(()) => format!("{what} could not be read ({cause}), and was set aside as {}", aside.display()),
        Err(_) => format!("{what} {} could not be read: {cause}", path.display()),
    }
}
