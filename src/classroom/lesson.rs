//! What a lesson is made of.

use super::destiny::Destiny;
use super::goal::Goal;
use crate::life::{Pattern, Point, Rect, Rule};
use crate::words::grouped;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub(crate) title: String,
    pub(crate) summary: String,
    /// At least one.
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Step {
    pub(crate) title: String,
    pub(crate) text: String,
    pub(crate) rule: Rule,
    pub(crate) pattern: Pattern,
    pub(crate) task: Task,
    pub(crate) hint: String,
    /// Said once the task is done.
    pub(crate) afterwards: String,
    /// Starts with the counts, marks and rule cards showing.
    pub(crate) shows_why: bool,
    pub(crate) follows: bool,
    pub(crate) speed: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Task {
    /// Nothing is asked.
    #[default]
    Explore,
    /// Reach this generation.
    Run(u64),
    Count(Point),
    Fate(Point),
    /// Paint the next generation.
    Predict,
    /// Say what it does in the end. The answer was found by simulation.
    Classify(Destiny),
    Choose(Vec<Choice>),
    Build {
        goal: Goal,
        solution: Pattern,
    },
}

/// One of the answers on offer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) text: String,
    pub(crate) is_right: bool,
    /// What a pupil who chooses it is told.
    pub(crate) reply: String,
}

impl Task {
    /// Whether running the pattern, or seeing the counts, would give the answer away.
    pub(crate) fn is_secret(&self) -> bool {
        matches!(self, Self::Count(_) | Self::Fate(_) | Self::Predict)
    }

    /// Whether the answer is drawn on the grid.
    pub(crate) fn is_drawn(&self) -> bool {
        matches!(self, Self::Predict | Self::Build { .. })
    }

    /// Whether there is an answer to give.
    pub(crate) fn is_exercise(&self) -> bool {
        !matches!(self, Self::Explore | Self::Run(_))
    }

    /// The cell that is asked about.
    pub(crate) fn cell(&self) -> Option<Point> {
        if let Self::Count(cell) | Self::Fate(cell) = *self { Some(cell) } else { None }
    }

    /// What is asked, where the step's own text need not say it.
    pub(crate) fn question(&self) -> Option<String> {
        Some(match self {
            Self::Explore | Self::Choose(_) => return None,
            Self::Run(1) => "Take one step.".to_owned(),
            Self::Run(generation) => format!("Run it to generation {}.", grouped(*generation)),
            Self::Count(_) => "How many live neighbours has the cell with the question mark?".to_owned(),
            Self::Fate(_) => "What happens to the cell with the question mark?".to_owned(),
            Self::Predict => "Fill in every cell that is alive in the next generation.".to_owned(),
            Self::Classify(_) => "What does it do in the end?".to_owned(),
            Self::Build { goal, .. } => format!("Build {}.", goal.describe()),
        })
    }
}

impl Step {
    /// The cells that the step is about, with room to work in.
    pub(crate) fn area(&self) -> Rect {
        let solution = if let Task::Build { solution, .. } = &self.task { solution.bounds() } else { None };
        let asked = self.task.cell().map(|cell| Rect::spanning(cell, cell));
        let used = [self.pattern.bounds(), solution, asked].into_iter().flatten().reduce(Rect::union);
        let margin = if self.task.is_secret() { 1 } else { 2 };
        self.rule.grid().area().unwrap_or(used.unwrap_or(Rect::centred(5, 5)).grown(margin))
    }
}
