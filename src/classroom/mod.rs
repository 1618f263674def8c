//! Lessons, their exercises, and worksheets. `docs/teaching.md` describes the lesson format.

#[cfg(any(test, feature = "gui"))]
pub(crate) mod authoring;
mod checking;
mod class;
mod course;
mod destiny;
mod file;
mod goal;
mod lesson;
mod marking;
mod practice;
#[cfg(test)]
mod tests;
pub(crate) mod worksheet;

pub(crate) use crate::format::ron::is_lesson;
#[cfg(feature = "gui")]
pub(crate) use checking::StepFault;
pub(crate) use class::Class;
pub(crate) use course::Course;
pub(crate) use file::{built_in, read, write};
pub(crate) use lesson::Lesson;
#[cfg(any(test, feature = "gui"))]
pub(crate) use lesson::Task;
