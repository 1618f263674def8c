//! Makes a lesson file from a design, so that a teacher need not type RON.

use super::file::{self, NO_ONE_DESTINY};
use super::goal::Goal;
use super::lesson::{Destiny, Lesson, Step, Task};
use crate::analysis::{Budget, Kind, identify_within};
use crate::life::Keyframe;
use crate::task::Progress;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Exercise {
    #[default]
    Predict,
    Classify,
    /// The design is the solution, and the goal is whatever it does.
    Build,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    pub(crate) exercise: Exercise,
    pub(crate) title: String,
    pub(crate) text: String,
    pub(crate) hint: String,
}

impl Draft {
    /// The lesson and its file, or why these cells make no such exercise.
    pub(crate) fn finish(self, start: &Keyframe, progress: &Progress) -> Result<(Lesson, String), String> {
        let (rule, mut pattern) = (start.rule, start.pattern.clone());
        let identity = || identify_within(&start.pattern, rule, Budget::QUICK, progress);
        let cells = u64::try_from(pattern.population()).unwrap_or(u64::MAX);
        let task = match self.exercise {
            _ if cells == 0 => return Err("there are no live cells to ask about".to_owned()),
            Exercise::Predict => Task::Predict,
            Exercise::Classify => Task::Classify(Destiny::of(&identity()).ok_or(NO_ONE_DESTINY)?),
            Exercise::Build => {
                let identity = identity();
                let goal = match identity.kind {
                    Kind::StillLife => Goal::StillLife { cells },
                    Kind::Oscillator => Goal::Oscillator { period: identity.period.unwrap_or(2) },
                    Kind::Spaceship | Kind::Puffer | Kind::Gun => Goal::Moves,
                    Kind::Dies => Goal::Vanishes { cells },
                    _ => Goal::Unsettled { cells, at: (identity.lifespan.unwrap_or(identity.examined) / 2).min(100) },
                };
                Task::Build { goal, solution: std::mem::take(&mut pattern) }
            }
        };
        let title = if self.title.trim().is_empty() { "Exercise".to_owned() } else { self.title };
        let step =
            Step { title: title.clone(), text: self.text, hint: self.hint, rule, pattern, task, ..Step::default() };
        file::check(&step, progress)?;
        let lesson = Lesson { title, summary: String::new(), steps: vec![step] };
        let text = file::write(&lesson).map_err(|error| error.to_string())?;
        Ok((lesson, text))
    }
}
