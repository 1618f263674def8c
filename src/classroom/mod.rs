//! Lessons, from writing one to collecting a class's answers, and worksheets. `docs/teaching.md` describes the round.

#[cfg(any(test, feature = "gui"))]
pub(crate) mod authoring;
mod built_in;
mod checking;
mod class;
pub(crate) mod collection;
mod course;
mod destiny;
pub(crate) mod editor;
pub(crate) mod experiment;
mod file;
mod fingerprint;
mod goal;
pub(crate) mod hand_in;
pub(crate) mod handout;
mod lesson;
mod marking;
mod mistake;
mod practice;
pub(crate) mod results;
#[cfg(test)]
mod tests;
pub(crate) mod worksheet;

pub(crate) use built_in::built_in;
#[cfg(test)]
pub(crate) use built_in::translated_keys;
pub(crate) use checking::{CHOICE_COUNTS, LessonFault, StepFault, checked};
pub(crate) use class::Class;
pub(crate) use course::Course;
pub(crate) use file::{read, read_draft, write};
pub(crate) use goal::Goal;
pub(crate) use lesson::{Choice, Lesson, Step, Task};

pub(crate) use crate::format::ron::is_lesson;
