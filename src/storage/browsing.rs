//! What lies at a path that is being typed.

use std::path::{Path, PathBuf, is_separator};

use super::files::plainly;

pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    pub(crate) is_folder: bool,
}

#[derive(Default)]
pub(crate) struct Listing {
    /// The folder that is listed: its parent first, then its folders, then its files.
    pub(crate) folder: PathBuf,
    pub(crate) entries: Vec<Entry>,
    pub(crate) fault: Option<String>,
}

/// Where a dialog opens the first time.
pub(crate) fn first_folder() -> PathBuf {
    std::env::current_dir()
        .ok()
        .filter(|folder| folder.parent().is_some())
        .or_else(std::env::home_dir)
        .unwrap_or_default()
}

/// The path that a typed text stands for, and whether that is a folder.
pub(crate) fn resolve(text: &str) -> (PathBuf, bool) {
    // File managers copy a path with quotes round it.
    let typed = text.trim().trim_matches('"');
    // A whole path typed after the suggested folder starts afresh.
    let restart = ["//", "/~/"].into_iter().filter_map(|mark| typed.rfind(mark)).max().filter(|&at| at > 0);
    let typed = restart.map_or(typed, |at| &typed[at + 1..]);
    let path = match (Path::new(typed).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(typed),
    };
    let path = std::path::absolute(&path).unwrap_or_else(|_| first_folder());
    let is_folder = typed.ends_with(is_separator) || path.is_dir();
    (path, is_folder)
}

impl Listing {
    /// With `filters`, only the names that begin with the last part of `text` are listed.
    pub(crate) fn of(text: &str, filters: bool) -> Self {
        let (path, is_folder) = resolve(text);
        let (folder, start) = match path.parent().zip(path.file_name()) {
            Some((folder, name)) if !is_folder => (folder, name.to_string_lossy().to_lowercase()),
            _ => (path.as_path(), String::new()),
        };
        let (found, fault) = match std::fs::read_dir(folder) {
            Ok(found) => (Some(found), None),
            Err(error) => (None, Some(plainly(&error))),
        };
        let entry = |path: PathBuf| Entry { name: super::files::short_name(&path), is_folder: path.is_dir(), path };
        let mut entries: Vec<Entry> = found.into_iter().flatten().flatten().map(|found| entry(found.path())).collect();
        entries.retain(|entry| !entry.name.starts_with('.') || start.starts_with('.'));
        entries.retain(|entry| !filters || entry.name.to_lowercase().starts_with(&start));
        entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
        entries.splice(0..0, folder.parent().map(|parent| Entry { name: "..".to_owned(), ..entry(parent.to_owned()) }));
        Self { folder: folder.to_owned(), entries, fault }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_typed_name_narrows_the_list() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("guns")).unwrap();
        for name in ["Glider.rle", "acorn.rle", ".gone"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        let names = |typed: &str| {
            let listing = Listing::of(&format!("\"{}\"", folder.path().join(typed).display()), true);
            listing.entries.into_iter().map(|entry| entry.name).collect::<Vec<_>>()
        };
        assert_eq!(names(""), ["..", "guns", "acorn.rle", "Glider.rle"]);
        assert_eq!(names("g"), ["..", "guns", "Glider.rle"]);
        #[cfg(unix)]
        assert_eq!(resolve("/suggested//typed/a.rle").0, Path::new("/typed/a.rle"));
    }
}
