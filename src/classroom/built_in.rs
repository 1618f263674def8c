//! The lessons that come with Glidery.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, File, include_dir};

use super::file::read;
use super::lesson::Lesson;
use crate::task::{Progress, block_on};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// In the order of their files' names. A test sees to it that none is left out as unreadable.
static ORIGINALS: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    let mut files: Vec<&File<'_>> = FILES.files().collect();
    files.sort_by_key(|file| file.path());
    // Their patterns are tiny, so checking them is over too soon to need a job.
    files.iter().filter_map(|file| block_on(read(file.contents(), &Progress::new())).ok().map(Arc::new)).collect()
});

pub(crate) fn built_in() -> &'static [Arc<Lesson>] {
    &ORIGINALS
}

/// As their files have them.
pub(super) fn originals() -> &'static [Arc<Lesson>] {
    &ORIGINALS
}

/// Its place among the built-in lessons, from 0. A copy of one has none.
pub(super) fn position(lesson: &Arc<Lesson>) -> Option<usize> {
    ORIGINALS.iter().position(|known| Arc::ptr_eq(lesson, known))
}
