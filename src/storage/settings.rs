//! What is remembered from one start to the next.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{self, FileError};
use crate::format::ron::syntax::{self, Version};
use crate::format::{FormatError, text};
use crate::picture::colouring::Colouring;
use crate::task::Progress;

/// This is the file's schema too: a field may be added, with a default, but never renamed or given a new meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: Version<1>,
    pub(crate) dark_theme: bool,
    pub(crate) grid_lines: bool,
    pub(crate) colouring: Colouring,
    pub(crate) reduce_flashing: bool,
    pub(crate) preview_outcomes: bool,
    pub(crate) system_dialogs: bool,
    /// Generations a second.
    pub(crate) speed: f64,
    /// The size of everything, on top of the system's scale.
    pub(crate) scale: f32,
    /// `None` leaves the engine's cap to Glidery.
    pub(crate) memory_megabytes: Option<u32>,
    pub(crate) offer_first_lesson: bool,
    /// The folders in the library.
    pub(crate) folders: Vec<PathBuf>,
    /// Designs that were saved, the latest first. The library lists them under Mine.
    pub(crate) saved_designs: Vec<PathBuf>,
    /// Files that were opened or saved, the latest first.
    pub(crate) recent_files: Vec<PathBuf>,
    pub(crate) last_folder: Option<PathBuf>,
    /// For each lesson's title, the steps that are done, counted from 0.
    pub(crate) lessons: BTreeMap<String, BTreeSet<usize>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            dark_theme: true,
            grid_lines: true,
            colouring: Colouring::default(),
            reduce_flashing: false,
            preview_outcomes: true,
            system_dialogs: true,
            speed: 10.0,
            scale: 1.0,
            memory_megabytes: None,
            offer_first_lesson: true,
            folders: Vec::new(),
            saved_designs: Vec::new(),
            recent_files: Vec::new(),
            last_folder: None,
            lessons: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub(crate) const SCALES: std::ops::RangeInclusive<f32> = 0.5..=3.0;

    /// A damaged file is set aside, with a notice, and the defaults stand in.
    pub(crate) fn load(path: &Path) -> (Self, Option<String>) {
        match Self::read(path) {
            Ok(settings) => (settings, None),
            Err(FileError::System(error))
                if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
            {
                (Self::default(), None)
            }
            Err(error) => (Self::default(), Some(super::set_aside(path, "The settings file", &error))),
        }
    }

    fn read(path: &Path) -> Result<Self, FileError> {
        let progress = &Progress::new();
        let text = text::decode(files::read_bytes(path, progress)?.into(), progress)?;
        let settings: Self = syntax::parse::<_, 1>(&text, progress)?;
        match settings.speed > 0.0 && Self::SCALES.contains(&settings.scale) && settings.memory_megabytes != Some(0) {
            true => Ok(settings),
            false => Err(FormatError::new("the speed, scale or memory is out of range").into()),
        }
    }

    /// Writes what has changed since `base` into the file, so that what another window has put there stays.
    pub(crate) fn save_changes(&self, base: &Self, path: &Path) -> Result<(), FileError> {
        let Ok(mut merged) = Self::read(path) else { return self.save(path) };
        macro_rules! take_if_changed {
($($field:ident)*) => {$(
if self.$field != base.$field {
merged.$field.clone_from(&self.$field);
}
)*};
}
        take_if_changed!(dark_theme grid_lines colouring reduce_flashing preview_outcomes system_dialogs);
        take_if_changed!(speed scale memory_megabytes offer_first_lesson last_folder);
        for (theirs, ours, before) in [
            (&mut merged.folders, &self.folders, &base.folders),
            (&mut merged.saved_designs, &self.saved_designs, &base.saved_designs),
            (&mut merged.recent_files, &self.recent_files, &base.recent_files),
        ] {
            if ours != before {
                theirs.retain(|path| !before.contains(path) && !ours.contains(path));
                theirs.splice(0..0, ours.iter().cloned());
            }
        }
        for (title, steps) in &self.lessons {
            merged.lessons.entry(title.clone()).or_default().extend(steps);
        }
        merged.save(path)
    }

    fn save(&self, path: &Path) -> Result<(), FileError> {
        // RON has no spelling for a path that is not Unicode, and one such path must not cost all the settings.
        let mut settings = self.clone();
        for paths in [&mut settings.folders, &mut settings.saved_designs, &mut settings.recent_files] {
            paths.retain(|path| path.to_str().is_some());
        }
        settings.last_folder.take_if(|path| path.to_str().is_none());
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        Ok(files::replace(path, syntax::print(&settings)?.as_bytes())?)
    }

    pub(crate) fn note_opened(&mut self, path: &Path) {
        put_first(&mut self.recent_files, path, 10);
    }

    pub(crate) fn note_saved(&mut self, path: &Path) {
        self.note_opened(path);
        put_first(&mut self.saved_designs, path, 500);
    }

    pub(crate) fn add_folder(&mut self, path: PathBuf) {
        self.folders.extend((!self.folders.contains(&path)).then_some(path));
    }
}

fn put_first(paths: &mut Vec<PathBuf>, path: &Path, most: usize) {
    paths.retain(|known| known != path);
    paths.insert(0, path.to_owned());
    paths.truncate(most);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_come_back_as_they_were_saved() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/settings.ron");
        assert_eq!(Settings::load(&path), (Settings::default(), None));
        let mut settings = Settings { dark_theme: false, speed: f64::INFINITY, ..Settings::default() };
        settings.lessons.insert("Neighbours".to_owned(), [0, 2].into());
        settings.save(&path).unwrap();
        assert_eq!(Settings::load(&path), (settings, None));
    }

    #[test]
    fn two_windows_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let (path, base) = (folder.path().join("settings.ron"), Settings::default());
        let (mut first, mut second) =
            (Settings { speed: 30.0, ..base.clone() }, Settings { dark_theme: false, ..base.clone() });
        first.note_saved(Path::new("a.ron"));
        second.note_saved(Path::new("b.ron"));
        first.save_changes(&base, &path).unwrap();
        second.save_changes(&base, &path).unwrap();
        let both = Settings::load(&path).0;
        assert_eq!((both.speed, both.dark_theme), (30.0, false));
        assert_eq!(both.saved_designs, [Path::new("b.ron"), Path::new("a.ron")]);
    }

    #[test]
    fn a_damaged_file_is_set_aside_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.ron");
        for text in ["(dark_theme: fal", "(scale: NaN)", "\0\0\0"] {
            std::fs::write(&path, text).unwrap();
            let (settings, notice) = Settings::load(&path);
            assert_eq!((settings, path.exists()), (Settings::default(), false));
            assert_eq!(std::fs::read_to_string(notice.unwrap().split_once("aside as ").unwrap().1).unwrap(), text);
        }
    }

    #[test]
    fn the_frozen_sample_of_version_1_opens_whole() {
        let settings = Settings::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/settings-v1.ron"));
        let expected = Settings {
            version: Version,
            dark_theme: false,
            grid_lines: false,
            colouring: Colouring::Age,
            reduce_flashing: true,
            preview_outcomes: false,
            system_dialogs: false,
            speed: 60.0,
            scale: 1.25,
            memory_megabytes: Some(512),
            offer_first_lesson: false,
            folders: vec!["collections/wiki".into()],
            saved_designs: vec!["designs/gun.ron".into()],
            recent_files: vec!["downloads/acorn.rle".into()],
            last_folder: Some("designs".into()),
            lessons: [("Neighbours".to_owned(), [0, 1, 3].into())].into(),
        };
        assert_eq!(settings.unwrap(), expected);
    }
}
