//! What a class works through: a lesson, or endless practice.

use std::sync::Arc;

use super::file::built_in;
use super::lesson::{Lesson, Step};
use super::practice;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Course {
    Lesson(Arc<Lesson>),
    Practice { seed: u64 },
}

impl Course {
    /// `None` past the end.
    pub(super) fn step(&self, index: usize) -> Option<Step> {
        match self {
            Self::Lesson(lesson) => lesson.steps.get(index).cloned(),
            Self::Practice { seed } => Some(practice::question(*seed, index)),
        }
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        if let Self::Lesson(lesson) = self { Some(lesson) } else { None }
    }

    /// The built-in lesson that comes after this one.
    pub(crate) fn following(&self) -> Option<Self> {
        built_in().get(self.position()? + 1).cloned().map(Self::Lesson)
    }

    /// Its place among the built-in lessons, from 0.
    pub(crate) fn position(&self) -> Option<usize> {
        built_in().iter().position(|known| matches!(self, Self::Lesson(lesson) if Arc::ptr_eq(lesson, known)))
    }

    pub(crate) fn title(&self) -> String {
        match (self, self.position()) {
            (Self::Lesson(lesson), Some(position)) => format!("Lesson {} · {}", position + 1, lesson.title),
            (Self::Lesson(lesson), None) => lesson.title.clone(),
            (Self::Practice { seed }, _) => format!("Practice · seed {seed}"),
        }
    }

    /// `None` if it is endless.
    pub(crate) fn length(&self) -> Option<usize> {
        self.lesson().map(|lesson| lesson.steps.len())
    }
}
