//! What a front end is given to show.

use crate::words::sentence;

/// Something to tell the user.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) is_problem: bool,
}

impl Notice {
    pub(crate) fn news(text: impl ToString) -> Self {
        Self { text: sentence(&text.to_string()), is_problem: false }
    }

    pub(crate) fn problem(text: impl ToString) -> Self {
        Self { is_problem: true, ..Self::news(text) }
    }
}

/// Unfinished work, for a progress bar.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Activity {
    pub(crate) title: String,
    /// How much is done, from 0 to 1.
    pub(crate) fraction: f32,
}
