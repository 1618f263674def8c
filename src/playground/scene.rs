//! All that an edit can change, as one value that is cheap to copy.

use std::sync::Arc;

use crate::editor::Selection;
use crate::life::{Design, Keyframe, Label, Pattern, Rect};

#[derive(Clone, Default)]
pub(crate) struct Scene {
    /// The generation shown.
    pub(crate) now: Keyframe,
    pub(crate) selection: Option<Selection>,
    pub(crate) labels: Arc<Vec<Label>>,
    pub(crate) about: Arc<About>,
}

/// What a design's maker says of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct About {
    pub(crate) name: String,
    pub(crate) author: String,
    pub(crate) description: String,
    pub(crate) tags: Vec<String>,
    /// The user wrote or saved it. What came with a library pattern does not outlive those cells.
    pub(crate) is_own: bool,
}

impl Scene {
    pub(super) fn of(design: &Design, is_own: bool) -> Self {
        let Design { name, author, description, tags, labels, .. } = design.clone();
        let about = Arc::new(About { name, author, description, tags, is_own });
        Self { now: design.current(), selection: None, labels: Arc::new(labels), about }
    }

    pub(crate) fn selected_area(&self) -> Option<Rect> {
        self.selection.as_ref().map(|selection| selection.area)
    }

    /// The selected cells, or all of them. There are none if cutting them out would pass a limit.
    pub(crate) fn subject(&self) -> Pattern {
        let whole = &self.now.pattern;
        self.selection.as_ref().map_or_else(|| whole.clone(), |selection| selection.cells(whole).unwrap_or_default())
    }

    /// The name, for a title.
    pub(crate) fn title(&self) -> String {
        let name: String = self.about.name.trim().chars().take(80).collect();
        if name.is_empty() { "Untitled".to_owned() } else { crate::words::one_line(&name) }
    }
}
