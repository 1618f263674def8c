//! What a reader needs to know beside the file.

use std::path::Path;

use crate::platform::Store;

#[derive(Clone, Copy)]
pub(crate) struct ReadOptions<'a> {
    /// If not, a History or Super pattern without walls is read as the live cells under its base rule.
    pub(crate) keeps_marks: bool,
    /// Where rule files are looked for, if anywhere.
    pub(crate) store: Option<&'a dyn Store>,
    /// The pattern's own file, beside which its rule file may lie.
    pub(crate) path: Option<&'a Path>,
}

impl<'a> ReadOptions<'a> {
    /// For a text that has to stand on its own, such as a link's.
    pub(crate) const ALONE: Self = Self { keeps_marks: true, store: None, path: None };

    pub(crate) fn with_files(store: &'a dyn Store, path: Option<&'a Path>) -> Self {
        Self { keeps_marks: true, store: Some(store), path }
    }
}
