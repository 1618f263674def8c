//! Lessons, their exercises, and worksheets. `docs/teaching.md` describes the lesson format.

pub(crate) mod authoring;
mod class;
mod file;
mod goal;
mod lesson;
mod marking;
mod practice;
#[cfg(test)]
mod tests;
pub(crate) mod worksheet;

pub(crate) use crate::format::ron::is_lesson;
pub(crate) use class::{Class, Course};
pub(crate) use file::{built_in, read};
pub(crate) use lesson::{Lesson, Step, Task};
