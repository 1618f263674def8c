//! What a lesson file's types do not rule out, so that no pupil meets a question without an answer.

use super::destiny::{Destiny, identify};
use super::lesson::{Step, Task};
use crate::engine::RunError;
use crate::format::FormatError;
use crate::life::{Pattern, Rule, TooLarge};
use crate::task::Progress;
use crate::words::quoted;

/// Cells a side: of a grid on which cells are counted or painted one by one, and of any grid of a lesson.
const LARGEST_EXERCISE: u64 = 40;
pub(super) const LARGEST_START: u64 = 512;
/// Each answer has a digit for a key.
const CHOICE_COUNTS: std::ops::RangeInclusive<usize> = 2..=9;

/// Why a step cannot be set.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StepFault {
    #[error("there are no live cells to ask about")]
    NoCells,
    #[error("give only one of cells, pattern and soup")]
    SeveralStarts,
    #[error("the library has no pattern called {}", quoted(.0))]
    UnknownPattern(String),
    #[error("a soup's sides are from 1 to {LARGEST_START}, and its density from 0 to 1")]
    SoupOutOfRange,
    #[error("a cell lies outside the {0}")]
    OutsideGrid(String),
    #[error("too large: with its margin, this kind of step may be at most {0} cells a side")]
    TooWide(u64),
    #[error("speed must be a number above 0")]
    Speed,
    #[error("Choose needs from 2 to 9 answers, and at least one that is Right")]
    Choices,
    #[error("this pattern has no single ending to ask for: it is empty, mixed or unknown")]
    NoOneDestiny,
    #[error("the solution lies outside the grid")]
    SolutionOutsideGrid,
    #[error("the solution is not {goal}; a pupil would be told: {reply}")]
    WrongSolution { goal: String, reply: String },
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(transparent)]
    Run(#[from] RunError),
}

/// The one right answer to "What does it do in the end?".
pub(super) async fn destiny_of(pattern: &Pattern, rule: Rule, progress: &Progress) -> Result<Destiny, StepFault> {
    Destiny::of(&identify(pattern, rule, progress).await?).ok_or(StepFault::NoOneDestiny)
}

pub(super) async fn check(step: &Step, progress: &Progress) -> Result<(), StepFault> {
    let grid = step.rule.grid();
    if !step.pattern.fits(grid.room()) || !step.task.cell().is_none_or(|cell| grid.room().contains(cell)) {
        return Err(StepFault::OutsideGrid(grid.describe()));
    }
    let largest = if step.task.is_secret() { LARGEST_EXERCISE } else { LARGEST_START };
    if step.area().width().max(step.area().height()) > largest {
        return Err(StepFault::TooWide(largest));
    }
    if !step.speed.is_none_or(|speed| speed > 0.0) {
        return Err(StepFault::Speed);
    }
    match &step.task {
        Task::Choose(choices) if !CHOICE_COUNTS.contains(&choices.len()) || !choices.iter().any(|it| it.is_right) => {
            Err(StepFault::Choices)
        }
        Task::Build { solution, .. } if !solution.fits(grid.room()) => Err(StepFault::SolutionOutsideGrid),
        Task::Build { goal, solution } => {
            let judgement = goal.judge(solution, step.rule, progress).await?;
            if judgement.is_met {
                return Ok(());
            }
            Err(StepFault::WrongSolution { goal: goal.describe(), reply: judgement.reply })
        }
        _ => Ok(()),
    }
}
