//! Tells right answers from wrong, and says why. No answer is stored: each comes from the rule.

use super::destiny::Destiny;
use super::lesson::{Choice, Step, Task};
use crate::analysis::why::{Verdict, neighbours};
use crate::engine::RunError;
use crate::life::{Pattern, Point};
use crate::task::Progress;
use crate::words::counted;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Feedback {
    pub(crate) is_right: bool,
    pub(crate) text: String,
    /// In a prediction, the true verdict on each cell that is wrong.
    pub(crate) wrong_cells: Vec<Verdict>,
}

impl Feedback {
    pub(super) fn new(is_right: bool, text: impl Into<String>) -> Self {
        Self { is_right, text: text.into(), wrong_cells: Vec::new() }
    }
}

impl Step {
    /// The answers on offer; none if the answer is drawn.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        let choice = |text: &str, is_right: bool, reply: String| Choice { text: text.to_owned(), is_right, reply };
        match &self.task {
            &Task::Count(cell) => (0..=8)
                .map(|count| {
                    let (is_right, reply) = self.reply_to_count(cell, count);
                    choice(&count.to_string(), is_right, reply)
                })
                .collect(),
            &Task::Fate(cell) => {
                let verdict = Verdict::of(&self.pattern, &self.rule, cell);
                let texts =
                    if verdict.is_alive() { ["It survives", "It dies"] } else { ["It is born", "It stays dead"] };
                let answer = |(text, lives): (&str, bool)| {
                    choice(text, lives == verdict.is_alive_next(), verdict.plain_sentence(&self.rule))
                };
                texts.into_iter().zip([true, false]).map(answer).collect()
            }
            &Task::Classify(destiny) => (Destiny::ALL.into_iter())
                .map(|guess| choice(guess.text(), guess == destiny, reply_to_destiny(guess, destiny).to_owned()))
                .collect(),
            Task::Choose(choices) => choices.clone(),
            Task::Explore | Task::Run(_) | Task::Predict | Task::Build { .. } => Vec::new(),
        }
    }

    /// A wrong count is matched against the usual slips.
    fn reply_to_count(&self, cell: Point, given: u32) -> (bool, String) {
        let verdict = Verdict::of(&self.pattern, &self.rule, cell);
        let live = |keep: &dyn Fn(Point) -> bool| {
            neighbours(cell, &self.rule)
                .into_iter()
                .filter(|&other| keep(other) && self.pattern.is_alive(other))
                .count()
        };
        let reply = if given == verdict.neighbours {
            return (true, format!("It has {}.", counted(given, "live neighbour")));
        } else if given == Verdict::of(&self.pattern, &self.rule.unbounded(), cell).neighbours {
            "The edges are joined here: look for neighbours on the far side too."
        } else if verdict.is_alive() && given == verdict.neighbours + 1 {
            "Did you count the cell itself? A cell is not its own neighbour."
        } else if given as usize == live(&|other| other.x == cell.x || other.y == cell.y) {
            "Cells that touch it only at a corner are neighbours too."
        } else if given > verdict.neighbours {
            "That is too many. Count only the live cells among the eight that touch it."
        } else {
            "There are more. Go round all eight cells that touch it, corners too."
        };
        (false, reply.to_owned())
    }

    fn verdicts(&self) -> Vec<Verdict> {
        Verdict::all_in(&self.pattern, &self.rule, self.area())
    }

    /// A right answer, for a task that is drawn.
    pub(crate) fn solution(&self) -> Pattern {
        match &self.task {
            Task::Build { solution, .. } => solution.clone(),
            _ => next_of(&self.verdicts()),
        }
    }

    pub(super) async fn mark_drawing(&self, drawn: &Pattern, progress: &Progress) -> Result<Feedback, RunError> {
        let Task::Build { goal, .. } = &self.task else { return Ok(self.mark_prediction(drawn)) };
        let judgement = goal.judge(drawn, self.rule, progress).await?;
        Ok(Feedback::new(judgement.is_met, judgement.reply))
    }

    fn mark_prediction(&self, drawn: &Pattern) -> Feedback {
        const MOST_EXPLAINED: usize = 2000;
        let solution = self.solution();
        let missing = solution.cells().filter(|&cell| !drawn.is_alive(cell));
        let mut wrong: Vec<Point> =
            missing.chain(drawn.cells().filter(|&cell| !solution.is_alive(cell))).take(MOST_EXPLAINED).collect();
        wrong.sort_unstable_by_key(|cell| (cell.y, cell.x));
        let on_plane = Verdict::all_in(&self.pattern, &self.rule.unbounded(), self.area());
        let text = if wrong.is_empty() {
            return Feedback::new(true, "Every cell is right.");
        } else if drawn.is_empty() {
            return Feedback::new(false, "You have filled in nothing yet, and some cells will be alive.");
        } else if *drawn == self.one_at_a_time() {
            "That is what comes of changing the cells one at a time. Count on the old grid only: all change together."
                .to_owned()
        } else if *drawn == next_of(&on_plane) {
            "That would be right if the edges were not joined. Cells at one edge have neighbours at the other."
                .to_owned()
        } else {
            format!(
                "{} wrong.",
                if wrong.len() == 1 { "1 cell is".to_owned() } else { format!("{} cells are", wrong.len()) }
            )
        };
        let wrong_cells = wrong.into_iter().map(|cell| Verdict::of(&self.pattern, &self.rule, cell)).collect();
        Feedback { is_right: false, text, wrong_cells }
    }

    /// The classic mistake: each cell, in reading order, is changed before the next is counted.
    pub(super) fn one_at_a_time(&self) -> Pattern {
        let (min, max) = (self.area().top_left(), self.area().bottom_right());
        let cells = (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| Point::new(x, y)));
        cells.fold(self.pattern.clone(), |grid, cell| {
            let verdict = Verdict::of(&grid, &self.rule, cell);
            let dot = Pattern::from_cells([cell]).unwrap_or_default();
            (if verdict.is_alive_next() { grid.union(&dot) } else { grid.difference(&dot) }).unwrap_or(grid)
        })
    }
}

fn next_of(verdicts: &[Verdict]) -> Pattern {
    let living = verdicts.iter().filter(|verdict| verdict.is_alive_next());
    Pattern::from_cells(living.map(|verdict| verdict.cell)).unwrap_or_default()
}

fn reply_to_destiny(guess: Destiny, truth: Destiny) -> &'static str {
    match (guess, truth) {
        _ if guess == truth => "",
        (Destiny::NeverChanges, _) => "Take one step. Is every cell just where it was?",
        (_, Destiny::NeverChanges) => "Take one step. Does anything change at all?",
        (Destiny::ComesToRest, _) => "Let it run for longer. Is there ever something left that stands quite still?",
        (Destiny::Repeats, Destiny::FliesAway) => "It does come back to the same shape. But is it in the same place?",
        (Destiny::Repeats, _) => "Let it run. Does it go round and round the same few shapes, for ever?",
        (Destiny::FliesAway, _) => "Let it run. Does all of it leave the place where it began?",
        (Destiny::Vanishes, _) => "Let it run and watch the population. Does it ever reach 0?",
        (Destiny::Grows, _) => "Let it run and watch the population. Does it keep on rising?",
    }
}
