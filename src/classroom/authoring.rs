//! Makes a lesson file from a design, so that a teacher need not type RON.

use super::checking::{StepFault, check, destiny_of};
use super::destiny::identify;
use super::file;
use super::goal::Goal;
use super::lesson::{Lesson, Step, Task};
use crate::analysis::Kind;
use crate::life::Keyframe;
use crate::task::Progress;

/// A pupil is asked for a pattern that lasts half as long as the teacher's, and for no more than this.
const LONGEST_ASKED_FOR: u64 = 100;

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
    pub(crate) async fn finish(self, start: &Keyframe, progress: &Progress) -> Result<(Lesson, String), StepFault> {
        let (rule, mut pattern) = (start.rule, start.pattern.clone());
        let cells = u64::try_from(pattern.population()).unwrap_or(u64::MAX);
        let task = match self.exercise {
            _ if cells == 0 => return Err(StepFault::NoCells),
            Exercise::Predict => Task::Predict,
            Exercise::Classify => Task::Classify(destiny_of(&pattern, rule, progress).await?),
            Exercise::Build => {
                let identity = identify(&pattern, rule, progress).await?;
                let goal = match identity.kind {
                    Kind::StillLife => Goal::StillLife { cells },
                    Kind::Oscillator => Goal::Oscillator { period: identity.period.unwrap_or(2) },
                    Kind::Spaceship | Kind::Puffer | Kind::Gun => Goal::Moves,
                    Kind::Dies => Goal::Vanishes { cells },
                    _ => Goal::Unsettled {
                        cells,
                        at: (identity.lifespan.unwrap_or(identity.examined) / 2).min(LONGEST_ASKED_FOR),
                    },
                };
                Task::Build { goal, solution: std::mem::take(&mut pattern) }
            }
        };
        let title = if self.title.trim().is_empty() { "Exercise".to_owned() } else { self.title };
        let step =
            Step { title: title.clone(), text: self.text, hint: self.hint, rule, pattern, task, ..Step::default() };
        check(&step, progress).await?;
        let lesson = Lesson { title, summary: String::new(), steps: vec![step] };
        let text = file::write(&lesson)?;
        Ok((lesson, text))
    }
}
